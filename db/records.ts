import type { PageWindow } from './handle.ts';
import type { Condition, TeamDb } from './team-db.ts';

type Filter<Row> = Partial<Row> & PageWindow;

/** The plain reads and writes of a team's table whose rows have an `id` that sorts by age. */
export function recordsOf<Row extends { id: string }>(table: string) {
  const rows = (db: TeamDb, where: object) => db.from(table).where(withValues(where));
  return {
    create: (tx: TeamDb, row: Row) => tx.insert(table, [row]),

    find: (db: TeamDb, id: string) => db.one<Row>(rows(db, { id })),

    /** Oldest first. */
    all: (db: TeamDb, where: Partial<Row> = {}) => db.all<Row>(rows(db, where).orderBy('id')),

    /** Newest first. */
    async page<T>(db: TeamDb, { limit, offset, ...where }: Filter<Row>, show: (row: Row) => T) {
      const found = await db.page<Row>(rows(db, where).orderBy('id', 'desc'), { limit, offset });
      return { total: found.total, results: found.rows.map(show) };
    },

    /** False if no row meets the condition. */
    update: async (tx: TeamDb, where: Condition, changes: Partial<Row>) =>
      (await tx.update(table, where, changes)) > 0,

    increment: (tx: TeamDb, id: string, column: keyof Row & string) =>
      tx.update(table, { id }, { [column]: tx.raw('?? + 1', [column]) }),

    remove: async (tx: TeamDb, id: string) => (await tx.remove(table, { id })) === 1,
  };
}

/** A filter, without the fields that were left unset. */
export function withValues(filter: object): object {
  return Object.fromEntries(Object.entries(filter).filter(([, value]) => value !== undefined));
}
