// What scanners and integrations share: sealed settings, and the outcome of using them.
import type { ConnectionRow } from '../db/connections.ts';
import type { TeamDb } from '../db/team-db.ts';
import { isShallow } from '../kernel/json.ts';
import { now, SECOND } from '../platform/clock.ts';
import { invalid, invalidFields, Throttled } from '../platform/errors.ts';
import { newId } from '../platform/ids.ts';
import type { Keyring } from '../platform/keyring.ts';
import { type Connection, OutsideError } from '../plugins/outside.ts';

type Secrets = Pick<Connection, 'url' | 'credentials'>;

/** A request's fields, under the names that both kinds of record share. */
export interface Given {
  name?: string;
  enabled?: boolean;
  api_url?: string;
  credentials?: Secrets['credentials'];
  config?: Record<string, unknown>;
}

interface Kind {
  isSupported: boolean;
  isUrlSecret: boolean;
}

const TEST_LIMIT = 30 * SECOND;
const LONGEST_CONFIG = 50_000;

export class Connections {
  constructor(
    private readonly keyring: Keyring,
    private readonly net: Connection['net'],
  ) {}

  newRow(db: TeamDb, given: Given & { name: string }, kind: Kind): ConnectionRow {
    const [id, time] = [newId(), now()];
    const secrets = { url: given.api_url?.trim() ?? '', credentials: given.credentials ?? {} };
    return {
      id,
      name: given.name.trim(),
      ...this.#seal(db, id, secrets, kind),
      config: configOf(given.config ?? {}),
      status: kind.isSupported ? 'active' : 'inactive',
      last_error: null,
      created_at: time,
      updated_at: time,
    };
  }

  /** Secrets are bound to their destination, or whoever can edit could send them anywhere. */
  changesTo(db: TeamDb, row: ConnectionRow, given: Given, kind: Kind): Partial<ConnectionRow> {
    const { name, enabled, credentials, config } = given;
    const url = given.api_url?.trim() === row.api_url ? undefined : given.api_url?.trim();
    if (url !== undefined && !credentials)
      throw invalid('A new api_url needs its credentials to be given again.');
    const isOn = kind.isSupported && (enabled ?? row.status !== 'inactive');
    const isFresh = (credentials ?? config ?? enabled) !== undefined;
    return {
      name: name?.trim(),
      config: config && configOf(config),
      ...(credentials &&
        this.#seal(db, row.id, { url: url ?? this.#open(db, row).url, credentials }, kind)),
      ...(isFresh && { status: isOn ? 'active' : 'inactive', last_error: null }),
      updated_at: now(),
    };
  }

  connect(db: TeamDb, row: ConnectionRow, signal: AbortSignal): Connection {
    const config = JSON.parse(row.config) as Connection['config'];
    return { ...this.#open(db, row), config, net: this.net, signal };
  }

  #seal(db: TeamDb, id: string, secrets: Secrets, { isUrlSecret }: Kind) {
    const sealed = this.keyring.sealJson('connections', `${db.teamId}/${id}`, secrets);
    if (!secrets.url) return { sealed, api_url: null };
    const { origin, pathname } = requireWebUrl(secrets.url);
    return { sealed, api_url: origin + (isUrlSecret ? '' : pathname.replace(/\/$/, '')) };
  }

  #open(db: TeamDb, { id, sealed }: ConnectionRow): Secrets {
    return this.keyring.openJson('connections', `${db.teamId}/${id}`, sealed);
  }
}

/** The result of a connection test, or why it failed. */
export async function tryOut<T>(test: (signal: AbortSignal) => Promise<T>): Promise<T | string> {
  const signal = AbortSignal.timeout(TEST_LIMIT);
  return test(signal).catch((error: unknown) => {
    if (signal.aborted) return `It did not answer within ${TEST_LIMIT / SECOND} seconds.`;
    if (error instanceof OutsideError) return error.message;
    throw error;
  });
}

export function outcomeOf(error: string | null): Pick<ConnectionRow, 'status' | 'last_error'> {
  return { status: error === null ? 'active' : 'error', last_error: error };
}

/** For a job: what may pass is tried again, no sooner than the service asked, and the rest is final. */
export function rethrowForJob(error: unknown): never {
  if (!(error instanceof OutsideError)) throw error;
  const { isPassing, retryAfterMs = 0 } = error.outlook;
  throw isPassing ? new Throttled(error.message, retryAfterMs / SECOND) : invalid(error.message);
}

export function requireWebUrl(text: string, field = 'api_url'): URL {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url;
  const msg = 'must be an http or https URL, with no user name or password in it';
  throw invalidFields([{ type: 'format', loc: ['body', field], msg }]);
}

function configOf(config: Record<string, unknown>): string {
  const text = isShallow(config, 5) ? JSON.stringify(config) : undefined;
  if (text && text.length <= LONGEST_CONFIG) return text;
  const msg = `must have at most ${LONGEST_CONFIG} characters, nested at most five deep`;
  throw invalidFields([{ type: 'size', loc: ['body', 'config'], msg }]);
}
