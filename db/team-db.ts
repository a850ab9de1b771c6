import type { Knex } from 'knex';
import { inBatches } from '../kernel/collections.ts';
import { now } from '../platform/clock.ts';
import type { EventBatch, EventName, Events } from '../platform/events.ts';
import { idSeries } from '../platform/ids.ts';
import type { Action } from './audit-writer.ts';
import {
  Handle,
  type OpenTransaction,
  type Query,
  type Row,
  type Statement,
  type Store,
} from './handle.ts';
import { type Cause, causeFrom, type JobOptions, type JobType, newJobRow } from './job-types.ts';

/** The owner of what belongs to no team: public data, and the platform's jobs and audit log. */
export const PLATFORM_TEAM = '00000000-0000-0000-0000-000000000000';

/** A job that takes events in batches, and is queued only for those that the team has a use for. */
export interface Listener extends JobType<EventBatch> {
  hears(tx: TeamDb, name: EventName): Promise<boolean> | boolean;
}

export type Condition = Record<string, string | number | null> | ((query: Query) => unknown);

const EVENTS_PER_JOB = 50;

// A table named in any way but the ones that this class writes.
const UNSCOPED_TABLE =
  /\b(?:from|join)\s+(?!\(|jsonb?_\w+\(\?\)|["`]\w+["`] where ["`]team_id["`] = \?(?:\)| and \())/i;

/**
 * The only handle that feature code holds. The team's condition lies outside anything that a caller
 * can add, so not even an `orWhere` reaches another team's rows. A transaction in which a handle with
 * an action changes a row also adds that action to the team's audit log.
 */
export class TeamDb extends Handle {
  constructor(
    store: Store,
    readonly teamId: string,
    open?: OpenTransaction,
    action?: Action,
    /** The request, or playbook run, that set off the job that holds this handle. */
    readonly origin?: string,
  ) {
    super(store, open, action);
  }

  from(table: string, alias = table): Query {
    return this.builder.from(this.table(table, alias));
  }

  /** The team's part of a table, to join to. Both databases fold the subquery away. */
  table(name: string, alias = name): Query {
    return this.builder(name).where('team_id', this.teamId).as(alias);
  }

  /** For reading the public data that all teams share. */
  fromShared(table: string): Query {
    return this.builder.from(this.sharedTable(table));
  }

  sharedTable(name: string, alias = name): Query {
    return this.builder(name).where('team_id', PLATFORM_TEAM).as(alias);
  }

  /** `shared` holds further columns, the same for each row. `columns` are by default the first row's keys. */
  async insert(
    table: string,
    rows: readonly object[],
    shared: Row = {},
    columns = Object.keys(rows[0] ?? {}),
  ): Promise<void> {
    refuseTeamColumn(columns);
    await this.#audited(rows[0], (db) =>
      db.insertRows(table, rows, { ...shared, team_id: this.teamId }, columns),
    );
  }

  /** Leaves out the rows whose key exists, and counts the rest. For upkeep, so it is never audited. */
  insertMissing(table: string, rows: readonly object[], shared: Row = {}): Promise<number> {
    const columns = Object.keys(rows[0] ?? {});
    refuseTeamColumn(columns);
    const common = { ...shared, team_id: this.teamId };
    return this.insertRows(table, rows, common, columns, ' on conflict do nothing');
  }

  update(table: string, where: Condition, changes: object): Promise<number> {
    refuseTeamColumn(Object.keys(changes));
    return this.#change(this.#where(table, where).update(changes).toSQL(), where);
  }

  remove(table: string, where: Condition): Promise<number> {
    return this.#change(this.#where(table, where).delete().toSQL(), where);
  }

  /** Inserts the rows of a query. Where the id exists, only the `replaced` columns are set. */
  insertFrom(table: string, columns: string[], source: Query, replaced: string[] = []) {
    const list = columns.map(() => '??').join(', ');
    const sets = replaced.map((column) => `"${column}" = excluded."${column}"`).join(', ');
    // Without a WHERE, SQLite takes ON CONFLICT for a join's ON.
    const sql = `insert into ?? (team_id, ${list}) select ?, ${list} from ? where true
      on conflict (team_id, id) do ${sets ? `update set ${sets}` : 'nothing'}`;
    const bindings = [table, ...columns, this.teamId, ...columns, source.as('source')];
    return this.#change(this.raw(sql, bindings).toSQL());
  }

  /** Copies columns from the query's row with the same id, and stamps the rows that this changes. */
  updateFrom(table: string, columns: string[], source: Query): Promise<number> {
    const sets = columns.map((column) => `"${column}" = source."${column}"`);
    const differences = columns.map((column) => {
      const [ours, theirs] = [`target."${column}"`, `source."${column}"`];
      return `${ours} <> ${theirs} or (${ours} is null) <> (${theirs} is null)`;
    });
    const sql = `update ?? as target set ${sets.join(', ')}, updated_at = ? from ?
      where target.team_id = ? and target.id = source.id and (${differences.join(' or ')})`;
    return this.#change(this.raw(sql, [table, now(), source.as('source'), this.teamId]).toSQL());
  }

  /** Makes this team's transactions that take the same lock run one after another. */
  lock(name: string): Promise<void> {
    return this.currentTransaction().session.lock(`${this.teamId}:${name}`);
  }

  /** For a transaction that joins rows which were loaded a moment ago. */
  expectLargeJoins(): Promise<void> {
    return this.currentTransaction().session.expectLargeJoins();
  }

  /** For a table whose rows only this process will read. Those that it has put there before may go. */
  useAsScratch(table: string): Promise<void> {
    return this.currentTransaction().session.useAsScratch(table);
  }

  /** Once this transaction has committed. */
  wakeWorkers(): void {
    this.currentTransaction().hasQueuedJobs = true;
  }

  /** The job exists if, and only if, this transaction commits. Resolves to its id. */
  async enqueue<Payload>(type: JobType<Payload>, payload: Payload, options: JobOptions = {}) {
    this.wakeWorkers();
    const cause = options.cause ?? (options.isUpkeep ? undefined : this.#cause());
    const row = newJobRow(type, payload, options, cause);
    await this.insert('jobs', [row]);
    return row.id;
  }

  /** Records an event, with one job for each subscriber. */
  emit<Name extends EventName>(name: Name, payload: Events[Name]): Promise<void> {
    return this.emitEach(name, [payload]);
  }

  async emitEach<Name extends EventName>(name: Name, payloads: Events[Name][]): Promise<void> {
    this.currentTransaction();
    const nextId = idSeries();
    const [events, time] = [payloads.map((payload) => ({ id: nextId(), payload })), now()];
    const rows = events.map(({ id, payload }) => ({ id, payload: JSON.stringify(payload) }));
    await this.insert('events', rows, { name, created_at: time });
    for (const type of this.store.jobTypes.filter((each) => each.subscribesTo?.includes(name))) {
      for (const payload of payloads) await this.enqueue(type, payload as never);
    }
    for (const type of this.store.jobTypes.filter(isListener)) {
      if (!(await type.hears(this, name))) continue;
      for (const some of inBatches(events, EVENTS_PER_JOB))
        await this.enqueue(type, { name, time, events: some });
    }
  }

  /** For a change to public data: the event happens in every team. */
  async emitToTeams<Name extends EventName>(name: Name, payload: Events[Name]): Promise<void> {
    if (this.teamId !== PLATFORM_TEAM) throw new Error('Only the platform speaks to all teams.');
    const open = this.currentTransaction();
    const others = 'select id from teams where deleted_at is null and id <> ?';
    for (const { id } of (await open.session.rows(others, [PLATFORM_TEAM])) as { id: string }[]) {
      await new TeamDb(this.store, id, open).emit(name, payload);
    }
  }

  protected copy(open: OpenTransaction | undefined, action: Action | undefined): this {
    return new TeamDb(this.store, this.teamId, open, action, this.origin) as this;
  }

  protected vet(sql: string): void {
    if (UNSCOPED_TABLE.test(sql)) throw new Error(`A table is not bound to the team in: ${sql}`);
  }

  #cause(): Cause | undefined {
    const action = this.currentTransaction().audited.get(this.teamId) ?? this.action;
    return action ?? (this.origin === undefined ? undefined : causeFrom(this.origin));
  }

  #change(statement: Statement, subject?: object): Promise<number> {
    return this.#audited(subject, (db) => db.write(statement));
  }

  /** Unless the action names its resource, that is the first row written. */
  #audited(subject: object | undefined, write: (db: TeamDb) => Promise<number>): Promise<number> {
    const { action, teamId } = this;
    if (!action) return write(this);
    return this.transaction(async (tx) => {
      const [count, { audited }] = [await write(tx), tx.currentTransaction()];
      if (count === 0 || audited.has(teamId)) return count;
      const id = subject && 'id' in subject && typeof subject.id === 'string' ? subject.id : null;
      audited.set(teamId, { ...action, resource_id: action.resource_id ?? id });
      return count;
    });
  }

  #where(table: string, where: Condition): Knex.QueryBuilder {
    return this.builder(table)
      .where('team_id', this.teamId)
      .where((group) => {
        if (typeof where === 'function') where(group);
        else group.where(where);
      });
  }
}

function refuseTeamColumn(columns: string[]): void {
  if (columns.includes('team_id')) throw new Error("A row's team is the handle's to set.");
}

function isListener(type: JobType<never>): type is Listener {
  return 'hears' in type;
}
