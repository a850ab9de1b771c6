// A process's entry among those that share a database. It is refused one if its secrets differ from theirs.
import { hostname } from 'node:os';
import type { Database } from '../../db/database.ts';
import * as installation from '../../db/installation.ts';
import * as nodes from '../../db/nodes.ts';
import type { SystemDb } from '../../db/system-db.ts';
import { now } from '../../platform/clock.ts';
import { StartError } from '../../platform/errors.ts';
import { newId } from '../../platform/ids.ts';
import { fingerprintOf, type Keyring } from '../../platform/keyring.ts';
import type { Log } from '../../platform/log.ts';
import { VERSION } from '../../platform/package.ts';
import type { Settings } from '../../platform/settings.ts';
import { isService } from '../../platform/topology.ts';

export const OTHER_KEY =
  'The database was set up with another master secret. Give this process the same SECRET_KEY, or the same secret.key, as the others. If the secret is lost, run `merlon rotate-keys --forget-lost`.';

export class OtherKeyError extends StartError {}

export class Presence {
  readonly #id = newId();
  #timer: NodeJS.Timeout | undefined;
  #lastBeat: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly keyring: Keyring,
    private readonly log: Log,
  ) {}

  /** `isTakingJobs` is asked at each heartbeat. */
  async join(isTakingJobs: () => boolean): Promise<void> {
    const { database, keyring } = this;
    await database.system().transaction(async (tx) => {
      await tx.lock('nodes');
      const inUse = await installation.read(tx, 'key');
      if (inUse && !keyring.knows(inUse)) {
        if (database.isShared) throw new OtherKeyError(OTHER_KEY);
        this.log.warn('the master secret has changed, so stored credentials cannot be opened');
        return;
      }
      if (database.isShared) await this.#enter(tx);
      if (inUse !== keyring.id) await installation.write(tx, 'key', keyring.id);
    });
    if (!database.isShared) return;
    const beat = () => nodes.save(database.system(), this.#row(isTakingJobs()));
    // If the database is away, requests and jobs say so.
    this.#timer = setInterval(
      () => void (this.#lastBeat = beat().catch(() => undefined)),
      nodes.HEARTBEAT_MS,
    );
  }

  async leave(): Promise<void> {
    if (!this.#timer) return;
    clearInterval(this.#timer);
    await this.#lastBeat;
    await nodes.remove(this.database.system(), this.#id).catch(() => undefined);
  }

  async #enter(tx: SystemDb): Promise<void> {
    for (const node of await nodes.live(tx)) {
      const name = differingSecret(node, this.settings, this.keyring);
      if (name) {
        throw new StartError(
          `${name} differs from that of the running ${node.roles} process on ${node.host}. Give all the same, or stop the others first.`,
        );
      }
    }
    await nodes.save(tx, this.#row(true));
  }

  #row(isTakingJobs: boolean): nodes.Node {
    const roles = this.settings.MERLON_ROLE.filter((role) => role !== 'worker' || isTakingJobs);
    return {
      id: this.#id,
      host: hostname(),
      roles: roles.join(),
      version: VERSION,
      fingerprints: JSON.stringify(fingerprintsOf(this.settings, this.keyring)),
      seen_at: now(),
    };
  }
}

export async function countWorkers(db: SystemDb): Promise<number> {
  return (await nodes.live(db)).filter(({ roles }) => roles.split(',').includes('worker')).length;
}

/** The name of a setting in which the node differs. */
export function differingSecret(node: nodes.Node, settings: Settings, keyring: Keyring) {
  const theirs = JSON.parse(node.fingerprints) as Record<string, string>;
  const ours = Object.entries(fingerprintsOf(settings, keyring));
  return ours.find(([name, value]) => name in theirs && theirs[name] !== value)?.[0];
}

function fingerprintsOf(settings: Settings, keyring: Keyring): Record<string, string> {
  const { JWT_SECRET_KEY, CSPM_CREDENTIAL_KEY, GATEWAY_INTERNAL_SECRET } = settings;
  return {
    SECRET_KEY: keyring.id,
    JWT_SECRET_KEY: fingerprintOf(JWT_SECRET_KEY ?? ''),
    CSPM_CREDENTIAL_KEY: fingerprintOf(CSPM_CREDENTIAL_KEY ?? ''),
    // A worker has no use for it, and a service without it refuses all requests.
    ...(GATEWAY_INTERNAL_SECRET &&
      settings.MERLON_ROLE.some(isService) && {
        GATEWAY_INTERNAL_SECRET: fingerprintOf(GATEWAY_INTERNAL_SECRET),
      }),
  };
}
