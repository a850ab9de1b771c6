// Single facts about the installation, which all of its processes need.
import type { SystemDb } from './system-db.ts';

/** `key` is the id of the master secret in use. `failing model` names the model's settings while requests to it fail. */
type Name = 'key' | 'failing model';

export async function read(db: SystemDb, name: Name): Promise<string | undefined> {
  return (await db.column(db.from('installation').where({ name }), 'value'))[0];
}

export async function write(db: SystemDb, name: Name, value: string): Promise<void> {
  await db.change(db.from('installation').insert({ name, value }).onConflict('name').merge());
}
