import assert from 'node:assert/strict';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import * as jobs from '../../db/jobs.ts';
import { fromNow, HOUR, now } from '../../platform/clock.ts';
import { forbidden, invalid } from '../../platform/errors.ts';
import { createLog } from '../../platform/log.ts';
import { newTeamDb, openDatabase } from '../../test-support/databases.ts';
import { assertFields, eventually } from '../../test-support/suites.ts';
import { runAttempt } from './attempt.ts';
import { fireDueSchedules, setSchedule } from './schedules.ts';
import { Worker } from './worker.ts';

describe('jobs', () => {
  let definitions, database, db, workers, seen;
  beforeEach(async () => {
    [definitions, workers, seen] = [[], [], []];
    database = await openDatabase(definitions);
    db = await newTeamDb(database);
  });
  afterEach(() => Promise.all(workers.map((worker) => worker.stop(0))));

  function define(fields = {}) {
    const defaults = {
      name: `job ${definitions.length}`,
      weight: 'light',
      timeoutMs: HOUR,
      maxAttempts: 2,
    };
    const onFailure = async (_, __, { message }) => seen.push(`failed: ${message}`);
    definitions.push({
      ...defaults,
      run: async (payload) => seen.push(payload),
      onFailure,
      ...fields,
    });
    return definitions.at(-1);
  }

  async function startWorker(options = {}) {
    const worker = new Worker({
      database,
      definitions,
      log: createLog('silent'),
      pollMs: 10,
      async checkRequester(_, userId) {
        if (userId === 'departed') throw forbidden('The user is no longer an active member.');
      },
      runHeavy: (attempt, signal) =>
        runAttempt(
          database,
          definitions.find(({ name }) => name === attempt.job.name),
          attempt,
          signal,
        ),
      ...options,
    });
    workers.push(worker);
    await worker.start();
    return worker;
  }

  const enqueue = (job, payload = null, options = {}) =>
    db.transaction((tx) => tx.enqueue(job, payload, options));
  const read = (id) => db.one(db.from('jobs').where({ id }));
  const ended = (id) =>
    eventually(
      () => read(id),
      (job) => job.ended_at,
    );
  const untilAborted = async (_, { signal }) => {
    seen.push('started');
    await once(signal, 'abort');
  };

  it('exist only if their transaction commits', async () => {
    const failing = db.transaction(async (tx) => {
      await tx.enqueue(define(), null);
      await tx.emit('guardian.asset.deleted', { asset_id: 'a' });
      throw new Error('on purpose');
    });
    await assert.rejects(failing, /on purpose/);
    await assert.rejects(db.enqueue(define(), null), /needs a transaction/);
    assert.deepEqual([await db.count(db.from('jobs')), await db.count(db.from('events'))], [0, 0]);
  });

  it('are woken by the commit, without a poll', async () => {
    const job = define();
    await startWorker({ pollMs: HOUR });
    assert.equal((await ended(await enqueue(job))).state, 'completed');
  });

  it('run by priority, and not before their delay', async () => {
    const job = define();
    const late = await enqueue(job, 'late', { delayMs: HOUR, priority: 9 });
    const low = await enqueue(job, 'low');
    await enqueue(job, 'high', { priority: 1 });
    await startWorker();
    await ended(low);
    assert.deepEqual([seen, (await read(late)).state], [['high', 'low'], 'queued']);
  });

  it('run once each among several workers', async () => {
    const job = define();
    await Promise.all([startWorker(), startWorker(), startWorker()]);
    const numbers = Array.from({ length: 60 }, (_, n) => n);
    const ids = await db.transaction(async (tx) => {
      const all = [];
      for (const number of numbers) all.push(await tx.enqueue(job, number));
      return all;
    });
    for (const id of ids) await ended(id);
    assert.deepEqual(
      seen.sort((a, b) => a - b),
      numbers,
    );
  });

  it('run one at a time, oldest first, when they share a serial key', async () => {
    const run = async (name) => {
      seen.push(`${name} starts`);
      await sleep(30);
      seen.push(`${name} ends`);
    };
    const job = define({ serialKey: () => 'key', run });
    await enqueue(job, 'a');
    await enqueue(job, 'b', { priority: 1 });
    await startWorker();
    await eventually(() => seen.length === 4);
    assert.deepEqual(seen, ['a starts', 'a ends', 'b starts', 'b ends']);
  });

  it('are not held up by heavy ones', async () => {
    const [heavy, light] = [define({ weight: 'heavy', run: untilAborted }), define()];
    for (let count = 0; count < 12; count++) await enqueue(heavy);
    await startWorker();
    await ended(await enqueue(light, 'light'));
    assert.deepEqual(seen.sort(), ['light', 'started', 'started']);
  });

  it('are retried once after a fault, then fail without showing it', async () => {
    const id = await enqueue(
      define({ maxAttempts: 9, run: () => Promise.reject(new Error('internal detail')) }),
    );
    await startWorker();
    assertFields(await ended(id), { state: 'failed', attempt: 2 });
    assert.deepEqual(seen, [`failed: Merlon failed. Its log has the cause, under job ${id}.`]);
  });

  it('fail at once when their input is refused, or their user has left', async () => {
    const refused = await enqueue(define({ run: () => Promise.reject(invalid('Bad file.')) }));
    const orphaned = await enqueue(define(), 'ran', { userId: 'departed' });
    await startWorker();
    assertFields(await ended(refused), { state: 'failed', attempt: 1, error: 'Bad file.' });
    assert.match((await ended(orphaned)).error, /no longer an active member/);
    assert.ok(!seen.includes('ran'));
  });

  it('end at their timeout, even if they ignore it', async () => {
    const id = await enqueue(
      define({ timeoutMs: 30, maxAttempts: 1, run: () => new Promise(() => undefined) }),
    );
    await startWorker();
    assert.match((await ended(id)).error, /past its limit/);
  });

  it('stop when cancelled, and a finished one keeps its state', async () => {
    const run = (...args) => untilAborted(...args).then(() => seen.push('told'));
    const [running, finished] = [await enqueue(define({ run })), await enqueue(define())];
    await startWorker({ leaseMs: 60 });
    await ended(finished);
    await eventually(() => seen.includes('started'));
    assert.deepEqual(
      [await jobs.cancel(db, running), await jobs.cancel(db, finished)],
      [true, false],
    );
    await eventually(() => seen.includes('told'));
    assert.deepEqual(
      [(await read(running)).state, (await read(finished)).state],
      ['cancelled', 'completed'],
    );
  });

  it('renew their lease while they run', async () => {
    const id = await enqueue(define({ run: untilAborted }));
    await startWorker({ leaseMs: 60 });
    const { lease_until: first } = await eventually(
      () => read(id),
      (job) => job.lease_until,
    );
    assertFields(
      await eventually(
        () => read(id),
        (job) => job.lease_until > first,
      ),
      { state: 'running', attempt: 1 },
    );
  });

  it('are not cut off by a renewal that comes just after their last step', async () => {
    const job = define({
      async run(_, { finish }) {
        await finish(async () => undefined);
        await sleep(400);
      },
    });
    await startWorker({ leaseMs: 600, onAttemptEnd: (_, outcome) => seen.push(outcome) });
    await enqueue(job);
    assert.equal(await eventually(() => seen[0]), 'completed');
  });

  it('pass to another worker when a lease lapses, and the first can then write nothing', async () => {
    const definition = define({ run: (_, { step }) => step(async () => seen.push('wrote')) });
    const id = await enqueue(definition);
    const stale = await jobs.claim(database.system(), [definition], -1);
    await startWorker();
    assertFields(await ended(id), { state: 'completed', attempt: 2 });
    await db.update('jobs', { id }, { state: 'running', lease_until: fromNow(HOUR) });
    const lateAttempt = runAttempt(
      database,
      definition,
      { job: stale, leaseMs: HOUR },
      new AbortController().signal,
    );
    await assert.rejects(lateAttempt, /another attempt/);
    assert.deepEqual(seen, ['wrote']);
  });

  it('end as failed when every attempt is cut off', async () => {
    const definition = define({ maxAttempts: 1 });
    const id = await enqueue(definition);
    await jobs.claim(database.system(), [definition], -1);
    await startWorker();
    assert.equal((await ended(id)).state, 'failed');
    assert.match(seen[0], /^failed: Merlon was stopped/);
  });

  it('go back to the queue at a graceful stop, with no failure counted', async () => {
    const id = await enqueue(define({ run: untilAborted }));
    const worker = await startWorker();
    await eventually(() => seen.length);
    await worker.stop(10);
    assertFields(await read(id), { state: 'queued', failures: 0 });
  });

  it('are queued by an event, one for each subscriber', async () => {
    for (const event of ['deleted', 'deleted', 'created'])
      define({ subscribesTo: [`guardian.asset.${event}`] });
    await db.transaction((tx) => tx.emit('guardian.asset.deleted', { asset_id: 'a' }));
    assert.equal(await db.count(db.from('jobs')), 2);
    await startWorker();
    await eventually(() => seen.length === 2);
    assert.deepEqual(seen[0], { asset_id: 'a' });
  });

  it('are queued by a schedule once, however many turns were missed or workers look', async () => {
    const plan = {
      id: 'daily',
      job: define(),
      payload: 'p',
      cron: '0 9 * * *',
      timeZone: 'Asia/Kolkata',
    };
    await setSchedule(db, plan);
    await db.update('schedules', { id: 'daily' }, { next_run_at: fromNow(-100 * HOUR) });
    await setSchedule(db, plan); // as a restart does
    await Promise.all([1, 2, 3].map(() => fireDueSchedules(database, definitions)));
    assert.equal(await db.count(db.from('jobs')), 1);
    const { next_run_at } = await db.one(db.from('schedules'));
    assert.ok(next_run_at > now() && next_run_at.endsWith('T03:30:00.000Z'), next_run_at);
    await assert.rejects(setSchedule(db, { ...plan, cron: 'daily' }), /not valid/);
  });

  it('are not held up by a schedule that has no further turn', async () => {
    const plan = { id: 'once', job: define(), payload: 'last turn', cron: '0 9 * * *' };
    await assert.rejects(setSchedule(db, { ...plan, cron: '26 Dec 2999 10:00 Z' }), /not valid/);
    await setSchedule(db, plan);
    const past = { cron: '26 Dec 2020 10:00 Z', next_run_at: '2020-12-26T10:00:00.000Z' };
    await db.update('schedules', { id: 'once' }, past);
    await enqueue(define(), 'other work');
    await startWorker();
    await eventually(() => seen.length === 2);
    assert.deepEqual(seen.sort(), ['last turn', 'other work']);
    assert.equal(await db.count(db.from('schedules')), 0);
  });
});
