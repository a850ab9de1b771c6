// Every change of a job's state is a conditional update, whose row count says who won.
import { entryIn } from '../kernel/collections.ts';
import { fromNow, now } from '../platform/clock.ts';
import type { Query } from './handle.ts';
import type { JobRow, JobType } from './job-types.ts';
import { prepared } from './prepared.ts';
import type { SystemDb } from './system-db.ts';
import type { TeamDb } from './team-db.ts';

export interface Job extends JobRow {
  team_id: string;
}

type Kind = Pick<JobType<never>, 'name' | 'mostAtOnce'>;

/** Takes the next due job of one of these kinds, for one lease. */
export async function claim(db: SystemDb, kinds: readonly Kind[], leaseMs: number) {
  const key = kinds.map(({ name, mostAtOnce = '' }) => `${name}${mostAtOnce}`).join();
  const { any, first } = entryIn(claimQueries, key, () => claimQueriesFor(kinds));
  // Looking first spares an idle worker the write lock.
  if ((await any(db, now())).length === 0) return undefined;
  return db.transaction(async (tx): Promise<Job | undefined> => {
    await tx.lock('claim a job');
    const [job] = await first(tx, now());
    if (!job) return undefined;
    const taken = { state: 'running', attempt: job.attempt + 1 } as const;
    const won = await tx
      .team(job.team_id)
      .update('jobs', { id: job.id, state: 'queued' }, { ...taken, lease_until: fromNow(leaseMs) });
    return won ? { ...job, ...taken } : undefined;
  });
}

/** A worker asks for few different lists of kinds, and for each very often. */
const claimQueries = new Map<string, ReturnType<typeof claimQueriesFor>>();

function claimQueriesFor(kinds: readonly Kind[]) {
  return {
    any: prepared<unknown, SystemDb>((db, time) =>
      claimable(db, kinds, time).select('id').limit(1),
    ),
    first: prepared<Job, SystemDb>((db, time) =>
      claimable(db, kinds, time).orderByRaw('priority desc, run_at, id').limit(1),
    ),
  };
}

function claimable(db: SystemDb, kinds: readonly Kind[], time: string): Query {
  const ahead = db
    .from('jobs as other')
    .whereRaw('other.team_id = jobs.team_id and other.serial_key = jobs.serial_key')
    .whereIn('other.state', ['queued', 'running'])
    .whereRaw(`(other.state = 'running' or other.id < jobs.id)`);
  const query = db
    .from('jobs')
    .where({ state: 'queued' })
    .where('run_at', '<=', time)
    .whereIn(
      'name',
      kinds.map(({ name }) => name),
    )
    .whereNotExists(ahead);
  for (const { name, mostAtOnce } of kinds) {
    if (mostAtOnce === undefined) continue;
    const running = db.from('jobs as busy').where({ 'busy.state': 'running', 'busy.name': name });
    query.whereRaw('(name <> ? or ? < ?)', [name, running.count('*'), mostAtOnce]);
  }
  return query;
}

export function countByState(db: SystemDb) {
  const unfinished = db.from('jobs').whereIn('state', ['queued', 'running', 'failed']);
  return db.all<{ state: string; total: number }>(
    unfinished.select('state').count('* as total').groupBy('state'),
  );
}

/** For how long the job that has been due the longest has waited, unless it waits its turn in a line. */
export async function longestWaitMs(db: SystemDb, kinds: readonly Kind[]): Promise<number> {
  const [since] = await db.column(claimable(db, kinds, now()).orderBy('run_at').limit(1), 'run_at');
  return since ? Date.now() - Date.parse(since) : 0;
}

export function failedSince(db: SystemDb, time: string) {
  const failed = db.from('jobs').where({ state: 'failed' }).where('ended_at', '>', time);
  return db.all<{ name: string; total: number }>(
    failed.select('name').count('* as total').groupBy('name').orderBy('name'),
  );
}

export async function queuedKinds(db: SystemDb): Promise<Kind[]> {
  return db.all(db.from('jobs').distinct('name').where({ state: 'queued' }));
}

const comingDue = prepared<{ run_at: string }, SystemDb>((db, time) =>
  db
    .from('jobs')
    .select('run_at')
    .where({ state: 'queued' })
    .where('run_at', '>', time)
    .orderBy('run_at')
    .limit(1),
);

/** When the first job is due that was not yet at this time. */
export async function nextDueAfter(db: SystemDb, time: string): Promise<string | undefined> {
  return (await comingDue(db, time))[0]?.run_at;
}

export async function isQueued(db: TeamDb, name: string, payload: unknown): Promise<boolean> {
  const waiting = { state: 'queued', name, payload: JSON.stringify(payload) };
  return (await db.one(db.from('jobs').select('id').where(waiting))) !== undefined;
}

export const withLapsedLease = prepared<Job, SystemDb>((db, at) =>
  db.from('jobs').where({ state: 'running' }).where('lease_until', '<', at),
);

/** Locks the job, and says whether its lease is still lapsed. */
export async function isStillLapsed(tx: TeamDb, job: Job, at: string): Promise<boolean> {
  const lapsed = (query: Query) => query.where(heldBy(job)).where('lease_until', '<', at);
  return (await tx.update('jobs', lapsed, { lease_until: null })) === 1;
}

export function renew(db: TeamDb, job: Job, leaseMs: number): Promise<boolean> {
  return changeIfHeld(db, job, { lease_until: fromNow(leaseMs) });
}

export async function wasCompletedBy(db: TeamDb, job: Job): Promise<boolean> {
  return (await db.count(db.from('jobs').where({ ...heldBy(job), state: 'completed' }))) > 0;
}

/** Like `renew`, and forgives the failures so far. */
export function noteProgress(db: TeamDb, job: Job, leaseMs: number): Promise<boolean> {
  return changeIfHeld(db, job, { lease_until: fromNow(leaseMs), failures: 0 });
}

export function postpone(db: TeamDb, job: Job, until: string): Promise<boolean> {
  return changeIfHeld(db, job, { state: 'queued', run_at: until });
}

/** Makes a postponed job due. It also locks a running one, which then cannot postpone itself unawares. */
export async function hasten(tx: TeamDb, id: string): Promise<void> {
  await tx.update('jobs', { id }, { run_at: now() });
  tx.wakeWorkers();
}

export function complete(db: TeamDb, job: Job): Promise<boolean> {
  return changeIfHeld(db, job, { state: 'completed', ended_at: now() });
}

export function fail(db: TeamDb, job: Job, error: string): Promise<boolean> {
  return changeIfHeld(db, job, { state: 'failed', error, ended_at: now() });
}

export function retry(db: TeamDb, job: Job, error: string, delayMs: number): Promise<boolean> {
  const failures = job.failures + 1;
  return changeIfHeld(db, job, { state: 'queued', error, failures, run_at: fromNow(delayMs) });
}

/** Hands the job back without counting a failure. */
export function release(db: TeamDb, job: Job): Promise<boolean> {
  return changeIfHeld(db, job, { state: 'queued' });
}

/** False if the job had ended. A running attempt can write nothing after this commits. */
export async function cancel(db: TeamDb, id: string): Promise<boolean> {
  const unfinished = (query: Query) => query.where({ id }).whereIn('state', ['queued', 'running']);
  return (await db.update('jobs', unfinished, { state: 'cancelled', ended_at: now() })) === 1;
}

async function changeIfHeld(db: TeamDb, job: Job, changes: object): Promise<boolean> {
  return (await db.update('jobs', heldBy(job), changes)) === 1;
}

function heldBy({ id, attempt }: Job) {
  return { id, attempt, state: 'running' };
}
