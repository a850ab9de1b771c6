import assert from 'node:assert/strict';
import { hash } from 'node:crypto';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import type { Client } from '../../client/index.ts';
import { type Benchmark, type Figure, timed } from './measure.ts';
import { logIn, startMerlon } from './servers.ts';

const FINDINGS = 100_000;
const INDICATORS = 1_000_000;
const CVES = 10_000;

/** Large synthetic files, and how long a small write must wait while each is imported. */
export const benchImports: Benchmark = async (folder) => {
  const [report, feed] = [syntheticReport(), syntheticFeed()];
  const merlon = await startMerlon(folder);
  try {
    const { client } = await logIn(merlon);
    const query = { wait: true };
    return [
      ...(await measureImport(client, '100,000 findings', {
        floor: await timed(() => insertAll(join(folder, 'findings.db'), findingsIn(report))),
        send: async () => (await client.importReport({ query, body: report })).body,
        count: FINDINGS,
      })),
      ...(await measureImport(client, '1,000,000 indicators', {
        floor: await timed(() =>
          insertAll(
            join(folder, 'feed.db'),
            feed.split('\n').map((value) => [value, '']),
          ),
        ),
        send: async () => (await client.importFeed({ query, body: feed })).body,
        count: INDICATORS,
      })),
    ];
  } finally {
    await merlon.stop();
  }
};

interface Subject {
  floor: number;
  send: () => Promise<{ created: number | null; unchanged: number | null }>;
  count: number;
}

async function measureImport(
  client: Client,
  name: string,
  { floor, send, count }: Subject,
): Promise<Figure[]> {
  const idle = await longestWriteDuring(client, sleep(2000));
  const first = timed(async () => assert.equal((await send()).created, count));
  const busy = await longestWriteDuring(client, first);
  const again = await timed(async () => assert.equal((await send()).unchanged, count));
  const baseline = { name: 'parse and bare inserts', value: floor };
  return [
    { measure: `Import ${name}`, unit: 'ms', merlon: await first, baseline },
    { measure: '  the same file again', unit: 'ms', merlon: again, baseline },
    {
      measure: '  longest other write meanwhile',
      unit: 'ms',
      merlon: busy,
      baseline: { name: 'when idle', value: idle },
    },
  ];
}

async function longestWriteDuring(client: Client, work: Promise<unknown>): Promise<number> {
  const body = { name: 'probe', asset_type: 'server' } as const;
  const ended = work.then(() => true);
  let longest = 0;
  do longest = Math.max(longest, await timed(() => client.createAsset({ body })));
  while (!(await Promise.race([ended, sleep(100, false)])));
  return longest;
}

/** The floor: one prepared statement, one uniquely indexed table, one transaction. */
function insertAll(file: string, rows: string[][]): void {
  const sqlite = new Sqlite(file);
  sqlite.pragma('journal_mode = WAL');
  sqlite.exec('create table items (key text not null unique, detail text)');
  const insert = sqlite.prepare('insert into items values (?, ?)');
  sqlite.transaction(() => rows.forEach((row) => insert.run(row)))();
  sqlite.close();
}

function findingsIn(report: string): string[][] {
  const { Results } = JSON.parse(report) as {
    Results: { Vulnerabilities: ReturnType<typeof finding>[] }[];
  };
  return Results.flatMap((result) => result.Vulnerabilities).map((each) => [
    `${each.VulnerabilityID} ${each.PkgName}`,
    each.Description,
  ]);
}

function finding(n: number) {
  const id = `CVE-2024-${10_000 + (n % CVES)}`;
  return {
    VulnerabilityID: id,
    PkgName: `package-${Math.floor(n / 50)}`,
    InstalledVersion: '1.0.0',
    FixedVersion: '1.0.1',
    Severity: ['LOW', 'MEDIUM', 'HIGH', 'CRITICAL'][n % 4],
    Title: `Synthetic flaw ${id}`,
    Description: `A synthetic description of ${id}. `.repeat(8),
    References: [`https://advisories.example/${id}`],
  };
}

function syntheticReport(): string {
  const Vulnerabilities = Array.from({ length: FINDINGS }, (_, n) => finding(n));
  return JSON.stringify({
    SchemaVersion: 2,
    ArtifactName: 'bench',
    Results: [{ Target: 'lock', Vulnerabilities }],
  });
}

/** Domains, URLs and hashes, in no order. */
function syntheticFeed(): string {
  return Array.from({ length: INDICATORS }, (_, n) => {
    const hex = hash('md5', String(n));
    return [hex, `${hex.slice(0, 16)}.example`, `http://${hex.slice(0, 8)}.example/${hex}`][n % 3];
  }).join('\n');
}
