import { setImmediate as yieldToRequests } from 'node:timers/promises';
import type { Actor } from '../db/audit-writer.ts';
import type { TeamDb } from '../db/team-db.ts';
import type { Client } from '../generated/client.ts';
import type { TeamRole } from '../kernel/roles.ts';
import type { Caller } from './identity/caller.ts';

/** What a job keeps of who asked for it, so that its calls can do no more than they could. */
export type Requester = Pick<Caller, 'userId' | 'key'>;

/**
 * How one service calls another: the typed client, bound to the handle's team. Without a requester
 * it is the service's own upkeep. Work that the calls wait for stops with the signal.
 */
export type Calls = (db: TeamDb, as?: Partial<Requester> & CallOptions) => Client;

interface CallOptions {
  /** By default, `member`. */
  role?: TeamRole;
  /** Each call is then audited as its own operation, and not as the handle's action. */
  actor?: Actor;
  signal?: AbortSignal;
}

export function requesterOf({ userId, key }: Caller): Requester {
  return { userId, key: key && { prefix: key.prefix, scopes: key.scopes } };
}

/** Every page of a list. */
export async function* pagesOf<T>(
  read: (query: {
    limit: number;
    offset: number;
  }) => Promise<{ body: { count: number; results: T[] } }>,
  limit = 1000,
) {
  for (let [offset, count] = [0, 1]; offset < count; offset += limit) {
    const { body } = await read({ limit, offset });
    count = body.count;
    // Whatever was missed would be taken for gone.
    if (body.results.length < Math.min(limit, count - offset)) throw new Error('A page is short.');
    yield body.results;
    await yieldToRequests();
  }
}

export async function allOf<T>(
  read: Parameters<typeof pagesOf<T>>[0],
  limit?: number,
): Promise<T[]> {
  const pages: T[][] = [];
  for await (const page of pagesOf(read, limit)) pages.push(page);
  return pages.flat();
}

/** Within a process, an export arrives as its handler gave it. */
export async function* piecesOf({ body }: { body: unknown }): AsyncGenerator<string> {
  yield* typeof body === 'string' ? [body] : (body as AsyncIterable<string>);
}
