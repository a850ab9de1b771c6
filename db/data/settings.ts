import type { Schemas } from '../../generated/exchanges.ts';
import { prepared } from '../prepared.ts';
import type { TeamDb } from '../team-db.ts';

export type DataSettings = Schemas['DataSettings'];

// Addresses change hands soonest, and a file's hash never does.
const DEFAULT_SETTINGS: DataSettings = {
  expiry_days: {
    ipv4: 30,
    ipv6: 30,
    cidr: 90,
    domain: 180,
    url: 90,
    md5: null,
    sha1: null,
    sha256: null,
    email: 180,
  },
  telemetry_days: 30,
  silent_after_minutes: 60,
};

const ID = 'settings';
const stored = prepared<{ settings: string; revision: number }>((db) =>
  db.from('data_settings').select('settings', 'revision'),
);

/** The revision rises with each change to the settings or the allow-lists. It is 0 before the first. */
export async function read(db: TeamDb): Promise<{ settings: DataSettings; revision: number }> {
  const [row] = await stored(db);
  if (!row) return { settings: DEFAULT_SETTINGS, revision: 0 };
  const changes = JSON.parse(row.settings) as Schemas['DataSettingsChanges'];
  return { settings: merged(DEFAULT_SETTINGS, changes), revision: row.revision };
}

export async function update(tx: TeamDb, changes: Schemas['DataSettingsChanges']) {
  await raiseRevision(tx);
  const settings = merged((await read(tx)).settings, changes);
  await tx.update('data_settings', { id: ID }, { settings: JSON.stringify(settings) });
  return settings;
}

/** Also makes such changes run one after another. */
export async function raiseRevision(tx: TeamDb): Promise<void> {
  await tx.insertMissing('data_settings', [{ id: ID, settings: '{}', revision: 0 }]);
  const next = { revision: tx.raw('revision + 1') };
  await tx.during(undefined).update('data_settings', { id: ID }, next);
}

function merged(base: DataSettings, changes: Schemas['DataSettingsChanges']): DataSettings {
  return { ...base, ...changes, expiry_days: { ...base.expiry_days, ...changes.expiry_days } };
}
