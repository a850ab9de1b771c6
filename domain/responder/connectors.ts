// Connectors are guardian's integrations, seen from here. Guardian changes them, when asked.
import { type IntegrationRow, integrations, toIntegration } from '../../db/connections.ts';
import type { TeamDb } from '../../db/team-db.ts';
import type { Exchanges, Schemas } from '../../generated/exchanges.ts';
import { actionSpecs } from '../../generated/playbook-catalog.ts';
import { distinct, pick } from '../../kernel/collections.ts';
import { invalid, notFound } from '../../platform/errors.ts';
import { MAIL_IS_OFF } from '../../platform/network/mailer.ts';
import { VERSION } from '../../platform/package.ts';
import type { Calls } from '../calls.ts';
import type { Program } from './program.ts';

type Connector = Schemas['Connector'];
type Platform = Schemas['NewConnector']['platform'] | 'mail';

const PLATFORMS: Record<Platform, [name: string, Connector['category']]> = {
  github: ['GitHub', 'ticketing'],
  http: ['HTTP', 'orchestration'],
  jira: ['Jira', 'ticketing'],
  mail: ['Mail', 'notification'],
  pagerduty: ['PagerDuty', 'notification'],
  slack: ['Slack', 'notification'],
  splunk: ['Splunk', 'orchestration'],
  teams: ['Microsoft Teams', 'notification'],
  webhook: ['Signed webhook', 'orchestration'],
};

function chosenFrom(
  rows: IntegrationRow[],
  platform: string,
  wanted?: string,
): IntegrationRow | undefined {
  // Turning one off must not send its steps to another service.
  const row = rows.find(
    ({ connector, id, name }) => connector === platform && [undefined, id, name].includes(wanted),
  );
  return row?.status === 'inactive' ? undefined : row;
}

export async function requireConnector(
  db: TeamDb,
  platform: string,
  wanted?: string,
): Promise<IntegrationRow> {
  const row = chosenFrom(await integrations.all(db), platform, wanted);
  if (row) return row;
  const named = wanted === undefined ? '' : ` named "${wanted}"`;
  throw invalid(
    `This needs a connector for ${platform}${named}, which is not set up, or is turned off.`,
  );
}

export class Connectors {
  constructor(
    private readonly calls: Calls,
    private readonly isMailOn: boolean,
  ) {}

  /** Gives what tells, of any program, the connectors that it needs and the team lacks. */
  async lacks(db: TeamDb): Promise<(program: Program) => string[]> {
    const rows = await integrations.all(db);
    const isThere = ({ platform, name }: Program['needs'][number]) =>
      platform === 'mail' ? this.isMailOn : chosenFrom(rows, platform, name) !== undefined;
    return ({ needs }) =>
      distinct(
        needs
          .filter((need) => !isThere(need))
          .map(({ platform, name }) => (name ? `${platform}: ${name}` : platform)),
      );
  }

  async list(
    db: TeamDb,
    { category, status, limit, offset }: Exchanges['listConnectors']['input']['query'],
  ) {
    const rows = await integrations.all(db);
    const all = (Object.keys(PLATFORMS) as Platform[]).flatMap((platform) => {
      const own = rows.filter(({ connector }) => connector === platform);
      return own.length > 0 ? own.map(show) : this.#withoutRecord(platform);
    });
    const wanted = [...all, builtIn()].filter(
      (each) =>
        (category ?? each.category) === each.category && (status ?? each.status) === each.status,
    );
    return { total: wanted.length, results: wanted.slice(offset, offset + limit) };
  }

  async create(
    db: TeamDb,
    { credentials = {}, config, ...given }: Schemas['NewConnector'],
  ): Promise<Connector> {
    const isTracker = PLATFORMS[given.platform][1] === 'ticketing';
    const integration_type = isTracker
      ? 'ticketing'
      : given.platform === 'splunk'
        ? 'siem'
        : 'notification';
    const { body } = await this.#guardian(db).createIntegration({
      body: { ...given, integration_type, credentials, config: { events: [], ...config } },
    });
    return show(await requireRow(db, body.id));
  }

  async update(db: TeamDb, id: string, changes: Schemas['ConnectorChanges']): Promise<Connector> {
    const { events } = toIntegration(await requireRow(db, id)).config;
    const config = changes.config && { events, ...changes.config };
    await this.#guardian(db).updateIntegration({ path: { id }, body: { ...changes, config } });
    return show(await requireRow(db, id));
  }

  async remove(db: TeamDb, id: string): Promise<void> {
    await requireRow(db, id);
    await this.#guardian(db).deleteIntegration({ path: { id } });
  }

  async test(db: TeamDb, id: string): Promise<Schemas['ConnectorTest']> {
    await requireRow(db, id);
    const { body } = await this.#guardian(db).testIntegration({ path: { id } });
    return { id, ...pick(body, 'status', 'message', 'test_time') };
  }

  #guardian(db: TeamDb) {
    return this.calls(db, { role: 'admin' });
  }

  #withoutRecord(platform: Platform): Connector {
    if (platform !== 'mail') return outlineOf(platform);
    return { ...outlineOf(platform), ...(this.isMailOn ? READY : { last_error: MAIL_IS_OFF }) };
  }
}

const READY = { status: 'active', is_configured: true } as const;

async function requireRow(db: TeamDb, id: string): Promise<IntegrationRow> {
  const row = await integrations.find(db, id);
  if (!row?.connector) throw notFound('connector');
  return row;
}

function show(row: IntegrationRow): Connector {
  const shown = pick(toIntegration(row), 'id', 'name', 'status', 'api_url', 'config', 'last_error');
  return {
    ...outlineOf(row.connector as Platform),
    ...shown,
    is_configured: true,
    last_tested: row.last_tested,
  };
}

function outlineOf(platform: Platform): Connector {
  const [name, category] = PLATFORMS[platform];
  return {
    ...{ id: platform, name, category, platform, status: 'inactive', version: VERSION },
    supported_actions: actionSpecs
      .filter(({ connector }) => connector === platform)
      .map(({ id }) => id),
    ...{ is_configured: false, api_url: null, config: {}, last_error: null, last_tested: null },
  };
}

/** Merlon's own intelligence, which is always there. */
function builtIn(): Connector {
  const supported_actions = actionSpecs
    .map(({ id }) => id)
    .filter((id) => /^(data|agents)\./.test(id));
  return {
    ...outlineOf('http'),
    ...READY,
    id: 'merlon',
    name: 'Merlon',
    category: 'threat_intel',
    platform: 'merlon',
    supported_actions,
  };
}
