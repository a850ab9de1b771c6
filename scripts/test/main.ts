// `npm test [-- [--postgres | --scaled | --split] [--seconds N] [PART_OF_A_PATH...]]` runs the unit and contract tests.
// With --seconds, some tests do not start after that time: the costliest, or in a topology all but its core.
import { fork, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Tally } from './run-files.ts';
import { byPriority, COSTLY, COVERAGE_GATE, testFiles } from './selection.ts';

// Tests spend half their time waiting, so they run in parts, side by side. A file belongs to the
// first part that it matches.
const PARTS = [
  /^contract-tests\/(generated|identity|operations|outside|platform)/,
  /^contract-tests\/(access|corpus|data|gateway|guardian|stories)/,
  /./,
];

const FLAG = { type: 'boolean' } as const;
const { values, positionals: filters } = parseArgs({
  options: { postgres: FLAG, scaled: FLAG, split: FLAG, seconds: { type: 'string' } },
  allowPositionals: true,
});
const mode = [true, values.postgres, values.scaled, values.split].lastIndexOf(true);
const notes = mkdtempSync(join(tmpdir(), 'merlon-coverage-'));
const deadline = Date.now() + Number(values.seconds ?? Infinity) * 1000;
const isCoreFirst = mode > 0 && values.seconds !== undefined;
const env = {
  ...(isCoreFirst && { FUZZ_RUNS: '3' }),
  ...process.env,
  TEST_DATABASE: mode > 0 ? 'postgres' : 'sqlite',
  TEST_TOPOLOGY: values.split ? 'split' : values.scaled ? 'scaled' : 'embedded',
  TEST_NOTES: notes,
};

/** With `after`, its output waits for that, so that reports do not mingle. */
async function run(
  files: string[],
  until: number,
  part = 0,
  after?: Promise<unknown>,
): Promise<Tally> {
  if (files.length === 0) return { passed: 0, failed: 0, unreached: 0, skipped: [] };
  const stdio = ['ignore', after ? 'pipe' : 'inherit', 'inherit', 'ipc'] as const;
  const TEST_PORT_RANGE = String(1 + part + mode * PARTS.length);
  const child = fork(new URL('run-files.js', import.meta.url), files, {
    env: { ...env, TEST_PORT_RANGE, TEST_DEADLINE: String(until) },
    stdio: [...stdio],
    execArgv: ['--min-semi-space-size=64'], // fewer collections
  });
  // A process that ends without a word has failed.
  let tally: Tally = { passed: 0, failed: 1, unreached: 0, skipped: [] };
  const output: Buffer[] = [];
  child.on('message', (message: Tally) => (tally = message));
  child.stdout?.on('data', (piece: Buffer) => output.push(piece));
  await Promise.all([once(child, 'close'), after]);
  process.stdout.write(Buffer.concat(output));
  return tally;
}

function inParts(files: string[]): string[][] {
  if (!isCoreFirst) {
    const partOf = (file: string) => PARTS.findIndex((pattern) => pattern.test(file));
    return PARTS.map((_, part) => files.filter((file) => partOf(file) === part));
  }
  // One part, so that the time goes to tests and not to starting more servers.
  const commit = spawnSync('git', ['rev-parse', 'HEAD'], { encoding: 'utf8' });
  return [byPriority(files, commit.status === 0 ? parseInt(commit.stdout.slice(0, 8), 16) : 0)];
}

function runInParts(files: string[], until: number): Promise<Tally[]> {
  const runs: Promise<Tally>[] = [];
  for (const [part, own] of inParts(files).entries())
    runs.push(run(own, until, part, runs.length > 0 ? Promise.all(runs) : undefined));
  return Promise.all(runs);
}

const files = testFiles(values, filters);
const later =
  values.seconds === undefined || isCoreFirst ? [] : files.filter((file) => COSTLY.test(file));
const first = files.filter((file) => !later.includes(file));
const tallies = await runInParts(first, isCoreFirst ? deadline : Infinity);
const left = Date.now() < deadline ? [] : later;
if (left.length === 0) tallies.push(...(await runInParts(later, deadline)));
const total = (field: 'passed' | 'failed' | 'unreached') =>
  tallies.reduce((sum, each) => sum + each[field], 0);
// The gate judges all that came before it.
if (filters.length === 0 && left.length + total('unreached') === 0)
  tallies.push(await run([COVERAGE_GATE], Infinity));
rmSync(notes, { recursive: true });

for (const file of left) console.log(`Time was up before ${file}.`);
if (total('unreached') > 0)
  console.log(`Time was up, and ${total('unreached')} tests were not run.`);
const skipped = tallies.flatMap((each) => each.skipped);
for (const title of new Set(skipped)) console.log(`Skipped: ${title}`);
// The corpus is not in the repository, so CI cannot install it.
const isSkipFatal =
  Boolean(process.env.CI) && skipped.some((title) => !title.includes('CORPUS_DIR'));
if (isSkipFatal) console.log('In CI, a skipped suite is a failure.');
console.log(
  `${total('passed')} passed, ${total('failed')} failed${skipped.length ? `, ${skipped.length} skipped` : ''}`,
);
process.exitCode = total('failed') > 0 || total('passed') === 0 || isSkipFatal ? 1 : 0;
