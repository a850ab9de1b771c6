// A team's few single numbers: its deadline policy, and counts of its tickets and of changes to its findings.
import type { Schemas } from '../../generated/exchanges.ts';
import type { TeamDb } from '../team-db.ts';

export type Policy = Schemas['Policy'];

type Count = 'tickets' | 'revision';

const DEFAULT_POLICY: Policy = { critical_days: 7, high_days: 30, medium_days: 90, low_days: 120 };

export async function policyOf(db: TeamDb): Promise<Policy> {
  const query = db.from('guardian_numbers').whereIn('id', Object.keys(DEFAULT_POLICY));
  const rows = await db.all<{ id: string; value: number }>(query);
  return { ...DEFAULT_POLICY, ...Object.fromEntries(rows.map(({ id, value }) => [id, value])) };
}

export async function setPolicy(tx: TeamDb, changes: Partial<Policy>): Promise<void> {
  await tx.lock('numbers');
  for (const [id, value] of Object.entries(changes)) await set(tx, id, value);
}

export async function nextTicketNumber(tx: TeamDb): Promise<number> {
  await tx.lock('numbers');
  return countUp(tx, 'tickets');
}

export async function countOf(db: TeamDb, id: Count): Promise<number> {
  const [count = 0] = await db.column<number>(db.from('guardian_numbers').where({ id }), 'value');
  return count;
}

/** The caller holds a lock that all who raise this count take. */
export async function countUp(tx: TeamDb, id: Count): Promise<number> {
  const next = (await countOf(tx, id)) + 1;
  await set(tx.during(undefined), id, next);
  return next;
}

async function set(tx: TeamDb, id: string, value: number): Promise<void> {
  if ((await tx.update('guardian_numbers', { id }, { value })) === 0) {
    await tx.insert('guardian_numbers', [{ id, value }]);
  }
}
