// Finds out which master secret the stored values are sealed with, and seals them anew.
import { readSealed, SEALED_COLUMNS, type SealedColumn } from '../../db/sealed-values.ts';
import type { SystemDb } from '../../db/system-db.ts';
import { keyIdOf, type Keyring } from '../../platform/keyring.ts';
import type { Settings } from '../../platform/settings.ts';

type CloudKey = Pick<Settings, 'CSPM_CREDENTIAL_KEY'>;

export interface Survey {
  current: number;
  /** Sealed with an earlier secret that the keyring still has. */
  earlier: number;
  /** How many values of each table nothing can open. */
  lost: Record<string, number>;
}

export async function surveySealed(db: SystemDb, keyring: Keyring, settings: CloudKey) {
  const survey: Survey = { current: 0, earlier: 0, lost: {} };
  for await (const { place, state } of eachSealed(db, keyring, settings)) {
    if (state === 'lost') survey.lost[place.table] = (survey.lost[place.table] ?? 0) + 1;
    else survey[state]++;
  }
  return survey;
}

/** It can be cut off and repeated, and servers with the same keyring can go on meanwhile. */
export async function reseal(db: SystemDb, keyring: Keyring, settings: CloudKey): Promise<number> {
  let count = 0;
  for await (const { place, state, value, own } of eachSealed(db, keyring, settings)) {
    if (state !== 'earlier') continue;
    const secret = own.open(place.purpose, value.owner, value.sealed);
    count += await value.replace(own.seal(place.purpose, value.owner, secret));
  }
  return count;
}

export function describeLost({ lost }: Survey): string {
  return Object.entries(lost)
    .map(([table, count]) => `${count} in ${table}`)
    .join(', ');
}

async function* eachSealed(db: SystemDb, keyring: Keyring, settings: CloudKey) {
  for (const place of SEALED_COLUMNS) {
    const own = keyringFor(place, keyring, settings);
    const currentId = own.id;
    for await (const value of readSealed(db, place)) {
      const id = keyIdOf(value.sealed);
      const state = id === currentId ? 'current' : own.knows(id) ? 'earlier' : 'lost';
      yield { place, value, own, state } as const;
    }
  }
}

function keyringFor(
  { purpose }: SealedColumn,
  keyring: Keyring,
  { CSPM_CREDENTIAL_KEY }: CloudKey,
) {
  return purpose === 'cloud' && CSPM_CREDENTIAL_KEY
    ? keyring.sealingWith(CSPM_CREDENTIAL_KEY)
    : keyring;
}
