import { randomBytes } from 'node:crypto';
import * as apiKeys from '../../db/identity/api-keys.ts';
import type { SystemDb } from '../../db/system-db.ts';
import type { Schemas } from '../../generated/exchanges.ts';
import { now } from '../../platform/clock.ts';
import { conflict, Refusal } from '../../platform/errors.ts';
import { newId } from '../../platform/ids.ts';
import { expiryOf } from '../times.ts';
import { type Acting, holdRole } from './members.ts';
import { hashOf, newSecret } from './secrets.ts';

/** Tells a key from a token, and lets secret scanners find one that has leaked. */
export const KEY_MARK = 'mrl_';

const MOST_ACTIVE = 100;

export function createKey(
  db: SystemDb,
  acting: Acting,
  kind: apiKeys.ApiKey['kind'],
  request: Schemas['NewApiKey'],
): Promise<Schemas['CreatedApiKey']> {
  const prefix = KEY_MARK + randomBytes(6).toString('hex');
  const key = `${prefix}_${newSecret()}`;
  const holder = { user_id: acting.userId, team_id: acting.teamId };
  const record = {
    id: newId(),
    name: request.name.trim(),
    kind,
    prefix,
    ...holder,
    scopes: [...new Set(request.scopes)],
    expires_at: expiryOf(request),
    last_used_at: null,
    created_at: now(),
  };
  return db.transaction(async (tx) => {
    await holdRole(tx, acting);
    if ((await apiKeys.countActive(tx, holder)) >= MOST_ACTIVE) {
      throw conflict(
        `You have ${MOST_ACTIVE} active keys in this team, which is the limit. Revoke one.`,
      );
    }
    await apiKeys.create(tx, record, hashOf(key));
    return { ...record, is_active: true, key };
  });
}

export async function requireKey(db: SystemDb, filter: apiKeys.Filter & { prefix: string }) {
  const [key] = await apiKeys.list(db, filter);
  if (!key) throw new Refusal('NotFound', 'There is no API key with that prefix.');
  return key;
}

export function revokeKey(db: SystemDb, filter: apiKeys.Filter & { prefix: string }) {
  return db.transaction(async (tx): Promise<apiKeys.ApiKey> => {
    const key = await requireKey(tx, filter);
    await apiKeys.revoke(tx, key.team_id, { prefix: key.prefix });
    return { ...key, is_active: false };
  });
}
