import type { Knex } from 'knex';
import type { Handle, Query, Statement } from './handle.ts';
import { TeamDb } from './team-db.ts';

const SLOT = '\0slot:';

/**
 * A read that Knex builds once instead of on every call, for the paths that most requests take.
 * `build` runs with stand-ins for the arguments, so it must only pass them on as values.
 */
export function prepared<Row, Db extends Handle = TeamDb>(
  build: (db: Db, ...args: string[]) => Query,
): (db: Db, ...args: string[]) => Promise<Row[]> {
  const templates = new WeakMap<Knex, Statement>();

  function compile(db: Db, argumentCount: number): Statement {
    const slots = Array.from({ length: argumentCount }, (_, index) => `${SLOT}${index + 1}`);
    const standIn = Object.create(db, { teamId: { value: `${SLOT}0` } }) as Db;
    const template = build(standIn, ...slots).toSQL();
    templates.set(db.builder, template);
    return template;
  }

  return (db, ...args) => {
    const { sql, bindings } = templates.get(db.builder) ?? compile(db, args.length);
    const values = [db instanceof TeamDb ? db.teamId : null, ...args];
    const fill = (binding: unknown) =>
      typeof binding === 'string' && binding.startsWith(SLOT)
        ? values[Number(binding.slice(SLOT.length))]
        : binding;
    return db.read<Row>({ sql, bindings: bindings.map(fill) });
  };
}
