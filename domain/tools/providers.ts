// The outside providers, each with a team's own key, cache and quota.
import { hash } from 'node:crypto';
import type { TeamDb } from '../../db/team-db.ts';
import * as stored from '../../db/tools/providers.ts';
import type { Schemas } from '../../generated/exchanges.ts';
import { fromNow, now } from '../../platform/clock.ts';
import { notFound, wrongField } from '../../platform/errors.ts';
import type { Keyring } from '../../platform/keyring.ts';
import { type Connection, OutsideError } from '../../plugins/outside.ts';
import {
  type Provider,
  type ProviderReply,
  type ProviderRequest,
  PROVIDERS,
} from '../../plugins/tools/providers.ts';

const KNOWN = new Map<string, Provider>(Object.entries(PROVIDERS));
const LONGEST_CACHED = 2 ** 20;

export class Providers {
  constructor(
    private readonly keyring: Keyring,
    private readonly net: Connection['net'],
  ) {}

  async list(db: TeamDb): Promise<Schemas['ToolProvider'][]> {
    const rows = await stored.providers.all(db);
    return [...KNOWN.keys()].map((id) =>
      describe(
        id,
        rows.find((row) => row.id === id),
      ),
    );
  }

  /** A key is bound to its destination, or whoever can edit could send it anywhere. */
  update(
    db: TeamDb,
    id: string,
    { api_key, url: written, daily_quota }: Schemas['ToolProviderChanges'],
  ) {
    const provider = requireProvider(id);
    if (api_key && !provider.keyHeader)
      throw wrongField('api_key', `is not used by ${provider.name}`);
    const url = typeof written === 'string' ? baseUrlIn(written) : written;
    return db.transaction(async (tx) => {
      await tx.lock('tool providers');
      await stored.ensure(tx, id);
      const old = await stored.providers.find(tx, id);
      const hasMoved = url !== undefined && (url ?? provider.url) !== (old?.url ?? provider.url);
      const kept = hasMoved || api_key === null ? null : undefined;
      const sealed_key = api_key
        ? this.keyring.sealJson('tools', `${db.teamId}/${id}`, api_key)
        : kept;
      await stored.providers.update(
        tx,
        { id },
        { url, sealed_key, daily_quota, paused_until: null },
      );
      return describe(id, await stored.providers.find(tx, id));
    });
  }

  /** Throws an `OutsideError` for anything but a 200 or a 404. Only answers are cached. */
  async ask(db: TeamDb, request: ProviderRequest, signal: AbortSignal): Promise<ProviderReply> {
    const provider = requireProvider(request.provider);
    const row = await stored.providers.find(db, request.provider);
    if (provider.keyHeader && !row?.sealed_key) {
      throw new OutsideError(
        `The team has no key for ${provider.name}. An admin can set one at /api/v1/tools/providers.`,
      );
    }
    const url = row?.url ?? provider.url;
    const id = hash('sha256', JSON.stringify([url, request]));
    const cached = await stored.replies.find(db, id);
    if (cached && cached.expires_at > now())
      return { status: cached.status, body: cached.body, fetched_at: cached.fetched_at };

    await admit(db, request.provider, provider, row);
    const key = row?.sealed_key
      ? this.keyring.openJson<string>('tools', `${db.teamId}/${row.id}`, row.sealed_key)
      : undefined;
    const { askProvider } = await import('../../plugins/tools/ask-provider.ts');
    const connection = { url, credentials: { key }, config: {}, net: this.net, signal };
    const reply = await askProvider(connection, provider, request).catch(async (error: unknown) => {
      const wait = error instanceof OutsideError && error.outlook.retryAfterMs;
      if (wait)
        await stored.providers.update(
          db,
          { id: request.provider },
          { paused_until: fromNow(wait) },
        );
      throw error;
    });
    const isAnswer = provider.isAnswer?.(reply) ?? reply.status === 200;
    if (isAnswer && provider.cacheMs > 0 && reply.body.length <= LONGEST_CACHED)
      await stored.remember(db, { id, ...reply, expires_at: fromNow(provider.cacheMs) });
    return reply;
  }
}

async function admit(
  db: TeamDb,
  id: string,
  provider: Provider,
  row: stored.ProviderRow | undefined,
) {
  if (row?.paused_until && row.paused_until > now())
    throw new OutsideError(
      `${provider.name} is limiting requests, and is left alone until ${row.paused_until}.`,
    );
  const quota = row?.daily_quota ?? provider.dailyQuota;
  if (!(await stored.spend(db, id, quota)))
    throw new OutsideError(
      `The team's quota of ${quota} requests a day to ${provider.name} is spent.`,
    );
}

function describe(id: string, row: stored.ProviderRow | undefined): Schemas['ToolProvider'] {
  const { name, url, keyHeader, dailyQuota } = requireProvider(id);
  return {
    id,
    name,
    url: row?.url ?? url,
    needs_key: keyHeader !== undefined,
    has_key: Boolean(row?.sealed_key),
    daily_quota: row?.daily_quota ?? dailyQuota,
    used_today: row?.day === stored.today() ? row.used : 0,
  };
}

function requireProvider(id: string): Provider {
  const provider = KNOWN.get(id);
  if (!provider) throw notFound('provider');
  return provider;
}

function baseUrlIn(written: string): string {
  const url = URL.parse(written.trim());
  if (
    !url ||
    !/^https?:$/.test(url.protocol) ||
    url.username + url.password + url.search + url.hash
  )
    throw wrongField('url', 'must be an http or https URL, with no password or query in it');
  return url.href.replace(/\/+$/, '');
}
