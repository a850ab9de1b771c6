// Every place where a sealed value is stored. A test holds this list to the schema.
import type { Purpose } from '../platform/keyring.ts';
import type { Row } from './handle.ts';
import type { SystemDb } from './system-db.ts';

export interface SealedColumn {
  table: string;
  column: string;
  key: string[];
  purpose: Purpose;
  /** What the value is bound to, from the parts of its row's key. */
  ownerOf: (key: string[]) => string;
  /** It is this field of the JSON in the column, in the rows that match. */
  within?: { field: string; where: Row };
}

const BATCH = 50;

function column(table: string, name: string, purpose: Purpose, more: Partial<SealedColumn> = {}) {
  const ownerOf = (key: string[]) => key.join('/');
  return { table, column: name, purpose, key: ['team_id', 'id'], ownerOf, ...more };
}

const spaced = { ownerOf: (key: string[]) => key.join(' ') };

export const SEALED_COLUMNS: SealedColumn[] = [
  column('second_factors', 'sealed_secret', 'second-factors', { key: ['user_id'] }),
  column('scanners', 'sealed', 'connections'),
  column('integrations', 'sealed', 'connections'),
  column('sources', 'sealed', 'sources'),
  column('tool_providers', 'sealed_key', 'tools'),
  column('tool_executions', 'sealed_input', 'tools'),
  column('tool_executions', 'sealed_callback', 'tools', {
    ownerOf: (key) => `${key.join('/')}/callback`,
  }),
  column('cloud_accounts', 'sealed', 'cloud', spaced),
  column('cloud_scans', 'sealed_credentials', 'cloud', spaced),
  column('webhooks', 'sealed', 'webhooks'),
  column('subscriptions', 'sealed', 'webhooks'),
  column('upload_chunks', 'sealed', 'uploads', { key: ['team_id', 'import_id', 'position'] }),
  column('jobs', 'payload', 'mail', {
    ownerOf: () => 'letter',
    within: { field: 'sealed', where: { name: 'identity.mail' } },
  }),
];

export interface SealedValue {
  owner: string;
  sealed: Buffer;
  /** Does nothing if the row has changed since it was read. */
  replace(sealed: Buffer): Promise<number>;
}

export async function* readSealed(db: SystemDb, place: SealedColumn): AsyncGenerator<SealedValue> {
  const { table, column, key, within } = place;
  for (let last: Row | undefined; ;) {
    const query = db
      .from(table)
      .select(...key, column)
      .whereNotNull(column)
      .where(within?.where ?? {});
    if (last)
      query.whereRaw(`(${key.join()}) > (${key.map(() => '?').join()})`, valuesOf(last, key));
    const rows = await db.all<Row>(query.orderBy(key).limit(BATCH));
    if (rows.length === 0) return;
    for (const row of rows) {
      const [sealed, storedAs] = unwrap(row[column] as string | Buffer, within?.field);
      yield {
        owner: place.ownerOf(valuesOf(row, key).map(String)),
        sealed,
        replace: (anew) => db.change(db.from(table).where(row).update(column, storedAs(anew))),
      };
    }
    last = rows.at(-1);
  }
}

function valuesOf(row: Row, key: string[]) {
  return key.map((name) => row[name] as string | number);
}

/** The sealed bytes, and how to store others in their place. */
function unwrap(
  stored: string | Buffer,
  field?: string,
): [Buffer, (sealed: Buffer) => string | Buffer] {
  if (Buffer.isBuffer(stored)) return [stored, (sealed) => sealed];
  if (!field) return [Buffer.from(stored, 'base64url'), (sealed) => sealed.toString('base64url')];
  const record = JSON.parse(stored) as Record<string, string>;
  return [
    Buffer.from(record[field] ?? '', 'base64url'),
    (sealed) => JSON.stringify({ ...record, [field]: sealed.toString('base64url') }),
  ];
}
