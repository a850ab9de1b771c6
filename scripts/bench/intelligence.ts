// The threat-intelligence store at a million indicators.
import assert from 'node:assert/strict';
import { hash } from 'node:crypto';
import { mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client as Connection } from 'undici';
import type { Client } from '../../client/index.ts';
import type { Schemas } from '../../generated/exchanges.ts';
import { inBatches } from '../../kernel/collections.ts';
import { type BareStore, openBareStore } from './bare-store.ts';
import {
  type Benchmark,
  type Figure,
  median,
  peakMegabytes,
  residentMegabytes,
  timed,
} from './measure.ts';
import { logIn, startMerlon, untilNoJobs } from './servers.ts';
import { eventAt, feedOf, questions, valueAt } from './synthetic-feed.ts';

const [FEW, MANY] = [100_000, 1_000_000];
const [EVENTS, EVENTS_PER_BATCH] = [500_000, 5000];
const ROUNDS = 60;

interface Bench {
  client: Client;
  bare: BareStore;
  pid: number | undefined;
  /** Over HTTPS. Resolves to the text of the reply. */
  send: (path: string, body?: string) => Promise<string>;
  /** Resolves once no job is left. */
  caughtUp: () => Promise<void>;
}

export const benchIntelligence: Benchmark = async (folder) => {
  const few = await withMerlon(folder, ({ client }) => {
    const body = feedOf(FEW, 'first');
    return timed(() => client.importFeed({ query: { wait: true }, body }));
  });
  return withMerlon(folder, async (bench) => [
    ...(await importing(bench, few)),
    ...(await lookingUp(bench)),
    ...(await searching(bench)),
    ...(await ingesting(bench)),
  ]);
};

async function withMerlon<T>(parent: string, work: (bench: Bench) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(parent, 'round-'));
  const bare = await openBareStore(folder);
  const merlon = await startMerlon(folder, bare.settings);
  try {
    const { client, token } = await logIn(merlon);
    const ca = readFileSync(join(folder, 'data', 'tls', 'ca.pem'));
    const connection = new Connection(merlon.url, { connect: { ca } });
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
    const send = async (path: string, body?: string) => {
      const request = {
        path: `/api/v1/data/${path}`,
        method: body ? 'POST' : 'GET',
        headers,
        body,
      };
      const reply = await connection.request(request);
      const text = await reply.body.text();
      assert.ok(reply.statusCode < 300, text);
      return text;
    };
    const caughtUp = () => untilNoJobs(join(folder, 'data'), bare.settings.DATABASE_URL);
    const bench = { client, bare, pid: merlon.child.pid, send, caughtUp };
    return await work(bench).finally(() => connection.close());
  } finally {
    await merlon.stop();
    await bare.close();
  }
}

async function importing({ client, bare, pid, send, caughtUp }: Bench, few: number) {
  const [body, again] = [feedOf(MANY, 'first'), feedOf(MANY, 'second')];
  const rows = [...new Set(String(body).split('\n'))].map((value) => [value, '']);
  const floor = await timed(() => bare.insertAll('items', rows));
  const lookUp = () => send('indicators/bulk-lookup', JSON.stringify({ indicators: [valueAt(7)] }));
  const idle = await percentile99(sleep(3000), lookUp);
  const idleMegabytes = residentMegabytes(pid);
  const results: Schemas['FeedImport'][] = [];
  const load = (file: Buffer) =>
    timed(async () =>
      results.push((await client.importFeed({ query: { wait: true }, body: file })).body),
    );

  const loading = load(body);
  const [took, busy] = await Promise.all([loading, percentile99(loading, lookUp)]);
  const megabytes = peakMegabytes(pid);
  const indexing = await timed(caughtUp);
  const second = await load(again);
  assert.ok(
    (results[0]?.created ?? 0) > 0.999 * MANY && results[1]?.unchanged === results[0]?.created,
  );
  return [
    figure('Import 1,000,000 indicators', 'ms', took, ['bare inserts', floor], { atMost: 4 }),
    figure('  for each 100,000', 'ms', (took * FEW) / MANY, ['an import of 100,000', few], {
      atMost: 1.25,
    }),
    figure('  an unchanged refresh', 'ms', second, ['the first import', took], { atMost: 0.5 }),
    figure('  peak memory, with its job process', 'MB', megabytes, ['when idle', idleMegabytes], {
      under: 500,
    }),
    figure('  99th percentile of a lookup meanwhile', 'ms', busy, ['when idle', idle], {
      under: 100,
    }),
    figure('  the substring index, afterwards', 'ms', indexing, ['the import', took]),
  ];
}

async function lookingUp({ bare, send, caughtUp }: Bench): Promise<Figure[]> {
  await caughtUp();
  const sql = `select * from items where key in (${Array(1000).fill('?').join()})`;
  const [ours, theirs]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    const indicators = questions(round, MANY);
    const body = JSON.stringify({ indicators });
    let reply = '';
    ours.push(await timed(async () => (reply = await send('indicators/bulk-lookup', body))));
    theirs.push(await timed(() => bare.count(sql, indicators)));
    const { results } = JSON.parse(reply) as Schemas['LookupResults'];
    assert.ok(results.filter(({ found }) => found).length >= 300);
  }
  return [
    figure('Look up 1,000 values', 'ms', median(ours), ['a bare IN query', median(theirs)], {
      atMost: 6,
    }),
  ];
}

async function searching({ bare, send }: Bench): Promise<Figure[]> {
  const [ours, theirs]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS / 3; round++) {
    const text = valueAt(4 * round * 1009 + 1).slice(3, 13);
    ours.push(
      await timed(async () =>
        assert.match(await send(`indicators/search?q=${text}`), /"count":1,/),
      ),
    );
    theirs.push(
      await timed(() => bare.count('select * from items where key like ?', [`%${text}%`])),
    );
  }
  const scan: [string, number] = ['a LIKE scan', median(theirs)];
  return [
    figure('Search for a rare substring', 'ms', median(ours), scan, { atMost: 1 / 20 }),
    figure(
      '  the first page of everything',
      'ms',
      await timed(() => send('indicators/search')),
      scan,
    ),
    figure(
      '  export everything as a block list',
      'ms',
      await timed(() => send('indicators/export')),
      scan,
    ),
  ];
}

async function ingesting({ client, bare, send, caughtUp }: Bench): Promise<Figure[]> {
  // It would open 5,000 cases, and the runs have a benchmark of their own.
  await client.switchPlaybook({
    path: { playbook_id: 'indicator_seen' },
    body: { enabled: false },
  });
  const start = Date.now() - EVENTS;
  const events = Array.from({ length: EVENTS }, (_, n) => JSON.stringify(eventAt(n, start)));
  const rows = events.map((event) => [hash('md5', event), event]);
  const floor = await timed(() => bare.insertAll('bare_events', rows));
  const batches = [...inBatches(events, EVENTS_PER_BATCH)].map(
    (batch) => `{"events":[${batch.join()}]}`,
  );
  let suspicious = 0;
  const matched = await timed(async () => {
    for (const batch of batches)
      suspicious += (
        JSON.parse(await send('telemetry/events', batch)) as Schemas['TelemetryReceipt']
      ).suspicious;
  });
  const indexed = matched + (await timed(caughtUp));
  assert.equal(suspicious, EVENTS / 100);
  const rate = (milliseconds: number) => (1000 * EVENTS) / milliseconds;
  const baseline: [string, number] = ['bare inserts', rate(floor)];
  return [
    figure('Store and match telemetry', 'a second', rate(matched), baseline, { atLeast: 0.25 }),
    figure('  until it is all indexed too', 'a second', rate(indexed), baseline),
  ];
}

async function percentile99(work: Promise<unknown>, request: () => Promise<unknown>) {
  const ended = work.then(() => true);
  const times: number[] = [];
  do times.push(await timed(request));
  while (!(await Promise.race([ended, sleep(20, false)])));
  return times.sort((a, b) => a - b)[Math.floor(0.99 * times.length)] ?? NaN;
}

function figure(
  measure: string,
  unit: string,
  merlon: number,
  [name, value]: [string, number],
  { atMost, atLeast, under }: { atMost?: number; atLeast?: number; under?: number } = {},
): Figure {
  const [target] = [
    atMost ? { text: `at most ${atMost} times`, isMet: merlon <= atMost * value } : [],
    atLeast ? { text: `at least ${atLeast} times`, isMet: merlon >= atLeast * value } : [],
    under ? { text: `under ${under} ${unit}`, isMet: merlon < under } : [],
  ].flat();
  return { measure, unit, merlon, baseline: { name, value }, target };
}
