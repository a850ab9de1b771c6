import { type IntegrationRow, integrations, inUse, toIntegration } from '../../db/connections.ts';
import { tickets } from '../../db/guardian/tickets.ts';
import * as schedules from '../../db/schedules.ts';
import type { TeamDb } from '../../db/team-db.ts';
import type { Schemas } from '../../generated/exchanges.ts';
import { now } from '../../platform/clock.ts';
import { invalidFields, notFound } from '../../platform/errors.ts';
import type { Connector } from '../../plugins/connectors/connector.ts';
import { connectors } from '../../plugins/connectors/index.ts';
import { setSchedule } from '../jobs/schedules.ts';
import { type Connections, outcomeOf, tryOut } from '../connections.ts';
import { connectorOf } from './notices.ts';
import { READ_TWINS } from './twins.ts';

export class Integrations {
  constructor(private readonly connections: Connections) {}

  create(db: TeamDb, given: Schemas['NewIntegration']): Promise<Schemas['Integration']> {
    const { integration_type, platform } = given;
    requireUrl(given.api_url);
    const connector = connectorFor(platform);
    const row: IntegrationRow = {
      ...this.connections.newRow(db, given, kindOf(connector)),
      integration_type,
      platform,
      connector: connector?.platform ?? null,
      last_error: connector ? null : unsupported(platform),
      last_sync: null,
      last_tested: null,
      synced_items: 0,
    };
    return db.transaction(async (tx) => {
      await integrations.create(tx, row);
      const plan = {
        id: row.id,
        job: READ_TWINS,
        payload: { integrationId: row.id },
        cron: '*/5 * * * *',
      };
      if (connector?.tracker) await setSchedule(tx, plan);
      return toIntegration(row);
    });
  }

  update(
    db: TeamDb,
    id: string,
    given: Schemas['IntegrationChanges'],
  ): Promise<Schemas['Integration']> {
    requireUrl(given.api_url);
    return db.transaction(async (tx) => {
      const row = await requireIntegration(tx, id);
      // It may have been stored before Merlon had its connector.
      const connector = connectorOf(row) ?? connectorFor(row.platform);
      const changes = this.connections.changesTo(tx, row, given, kindOf(connector));
      await integrations.update(
        tx,
        { id },
        { ...changes, integration_type: given.integration_type, connector: connector?.platform },
      );
      if (isAnotherTracker(row, await requireIntegration(tx, id))) await releaseTwins(tx, id);
      return toIntegration(await requireIntegration(tx, id));
    });
  }

  remove(db: TeamDb, id: string): Promise<void> {
    return db.transaction(async (tx) => {
      if (!(await integrations.remove(tx, id))) throw notFound('integration');
      await schedules.remove(tx, id);
      await tickets.update(tx, { integration_id: id }, RELEASED);
    });
  }

  async test(db: TeamDb, id: string): Promise<Schemas['IntegrationTest']> {
    const row = await requireIntegration(db, id);
    const connector = connectorOf(row);
    const result = connector
      ? await tryOut((signal) => connector.test(this.connections.connect(db, row, signal)))
      : unsupported(row.platform);
    const [error, facts] = typeof result === 'string' ? [result, undefined] : [null, result];
    await integrations.update(db, inUse(id), { ...outcomeOf(error), last_tested: now() });
    return {
      integration_id: id,
      status: facts ? 'connected' : 'error',
      platform: row.platform,
      message: facts?.message ?? error ?? '',
      projects_available: facts?.projectsAvailable ?? null,
      test_time: now(),
    };
  }
}

const RELEASED = { integration_id: null, sync_status: 'none', sync_error: null } as const;

export async function requireIntegration(db: TeamDb, id: string): Promise<IntegrationRow> {
  const row = await integrations.find(db, id);
  if (!row) throw notFound('integration');
  return row;
}

function connectorFor(platform: string): Connector | undefined {
  return connectors.find(({ answersTo }) => answersTo.test(platform));
}

/** Issue 34 of another site or repository is somebody else's issue. */
function isAnotherTracker(before: IntegrationRow, after: IntegrationRow): boolean {
  const repositoryOf = (row: IntegrationRow) => toIntegration(row).config.repository;
  return before.api_url !== after.api_url || repositoryOf(before) !== repositoryOf(after);
}

async function releaseTwins(tx: TeamDb, id: string): Promise<void> {
  await tickets.update(
    tx,
    (rows) => rows.where({ integration_id: id }).whereNotNull('external_id'),
    RELEASED,
  );
}

/** An unknown platform's URL may be a secret, as a chat's often is. */
function kindOf(connector: Connector | undefined) {
  return {
    isSupported: connector !== undefined,
    isUrlSecret: !connector || connector.isUrlSecret === true,
  };
}

function requireUrl(url: string | undefined): void {
  if (url?.trim() === '')
    throw invalidFields([{ type: 'required', loc: ['body', 'api_url'], msg: 'must not be blank' }]);
}

function unsupported(platform: string): string {
  return `Merlon has no connector for ${platform}. It has: ${connectors.map((each) => each.platform).join(', ')}.`;
}
