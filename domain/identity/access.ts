import { LRUCache } from 'lru-cache';
import type { Database } from '../../db/database.ts';
import * as apiKeys from '../../db/identity/api-keys.ts';
import * as standing from '../../db/identity/standing.ts';
import { isAtLeast } from '../../kernel/roles.ts';
import { MINUTE, SECOND } from '../../platform/clock.ts';
import { forbidden, unauthenticated } from '../../platform/errors.ts';
import type { Log } from '../../platform/log.ts';
import { AccessCache, type PurgeSource } from './access-cache.ts';
import type { Authenticator, Caller } from './caller.ts';
import { hashOf } from './secrets.ts';
import type { Tokens } from './tokens.ts';

export class Access implements Authenticator {
  readonly #cache: AccessCache;
  /** Keys whose last use is on record to within a minute. */
  readonly #noted = new LRUCache<string, true>({ max: 10_000, ttl: MINUTE });

  constructor(
    private readonly database: Database,
    private readonly tokens: Tokens,
    private readonly log: Log,
    cacheSeconds: number,
    channel?: PurgeSource,
  ) {
    this.#cache = new AccessCache(() => this.revision(), cacheSeconds * SECOND, channel);
    database.on('access', () => this.#cache.purge());
  }

  revision(): Promise<number | undefined> {
    return standing.revision(this.database.system());
  }

  async ofToken(token: string, { acceptsEndedLogin = false } = {}): Promise<Caller> {
    const { sub: userId, jti: id = '', exp } = this.tokens.verify(token);
    const expiresAt = exp * SECOND;
    const load = async (): Promise<Caller> => {
      const rows = await standing.ofLogin(this.database.system(), id, userId);
      const [first] = rows;
      if (first)
        return { ...callerOf(first, rows), login: { id, createdAt: first.created_at }, expiresAt };
      if (!acceptsEndedLogin) throw unauthenticated('This login has ended. Log in again.');
      const login = id ? { id, createdAt: '' } : undefined;
      return { userId, email: null, isSuperuser: false, memberships: [], login, expiresAt };
    };
    return acceptsEndedLogin ? load() : this.#cache.get(token, load);
  }

  async ofKey(key: string): Promise<Caller> {
    const keyHash = hashOf(key);
    const caller = await this.#cache.get(keyHash, () => this.#loadKey(keyHash));
    if (caller.key) this.#noteUse(caller.key.prefix);
    return caller;
  }

  /** For a job that is about to run, and gives the user's role. A logout does not stop it, nor does its key's expiry. */
  async checkRequester(teamId: string, userId: string, keyPrefix: string | null) {
    const db = this.database.system();
    const [membership] = await standing.ofMember(db, userId, teamId);
    if (!membership?.role || !isAtLeast(membership.role, 'member')) {
      throw forbidden('The user who asked for this is no longer an active member of the team.');
    }
    if (isBarred(membership)) {
      throw forbidden(
        'The user who asked for this lacks the second factor that the team requires.',
      );
    }
    if (keyPrefix && (await apiKeys.isRevoked(db, keyPrefix))) {
      throw forbidden('The API key that asked for this has been revoked.');
    }
    return membership.role;
  }

  async #loadKey(keyHash: string): Promise<Caller> {
    const [row] = await standing.ofKey(this.database.system(), keyHash);
    if (!row)
      throw unauthenticated('The API key is unknown or revoked, or its owner is not active.');
    const expiresAt = row.expires_at ? Date.parse(row.expires_at) : Infinity;
    if (expiresAt <= Date.now()) throw unauthenticated('The API key has expired. Create another.');
    const caller = callerOf(row, [row]);
    return {
      ...caller,
      isSuperuser: caller.isSuperuser && row.kind === 'personal',
      key: { prefix: row.prefix, scopes: JSON.parse(row.scopes) as string[] },
      expiresAt,
    };
  }

  /** The request does not wait for this, so that a read never queues behind a long write. */
  #noteUse(prefix: string): void {
    if (this.#noted.has(prefix)) return;
    this.#noted.set(prefix, true);
    apiKeys.noteUse(this.database.system(), prefix).catch((error: unknown) => {
      this.log.warn({ error, prefix }, "a key's last use cannot be recorded");
    });
  }
}

function callerOf(user: standing.Standing, rows: standing.Standing[]) {
  const memberships = rows.flatMap((row) =>
    row.team_id && row.role
      ? [{ teamId: row.team_id, role: row.role, isBarred: isBarred(row) }]
      : [],
  );
  return {
    userId: user.user_id,
    email: user.email,
    isSuperuser: user.is_superuser === 1,
    memberships,
  };
}

function isBarred(row: standing.Standing): boolean {
  return row.requires_second_factor === 1 && row.has_second_factor === 0;
}
