// `npm test [-- [--postgres [--brief]] [PART_OF_A_PATH...]]` runs the unit and contract tests.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { projectPath } from '../project.ts';
import type { Tally } from './run-files.ts';

const COVERAGE_GATE = 'contract-tests/coverage.test.js';

// These come out the same on any database, or use none.
const NOT_ABOUT_STORAGE =
  /^(plugins|kernel|platform|gateway|scripts)\/|api-users|outside-checkers|wrong-replies|pages|readme|^contract-tests\/(cli|console)\/|^contract-tests\/tools\/(?!runtime|responders)/;

// These take longest. Run them on PostgreSQL after a change to jobs, imports or their queries.
const NOT_BRIEF =
  /access\.test|corpus|gateway\/|scans|saved-accounts|model|mcp|tickets|mail|sign-on|lockout|commands|interruptions|crashes|start\.test/;

// Tests spend half their time waiting, so they run in parts, side by side. A file belongs to the
// first part that it matches.
const PARTS = [
  /^contract-tests\/(generated|identity|outside|platform)/,
  /^contract-tests\/(access|corpus|data|gateway|guardian)/,
  /./,
];

const { values, positionals: filters } = parseArgs({
  options: { postgres: { type: 'boolean' }, brief: { type: 'boolean' } },
  allowPositionals: true,
});
const notes = mkdtempSync(join(tmpdir(), 'merlon-coverage-'));
const env = {
  ...(values.brief && { FUZZ_RUNS: '3' }),
  ...process.env,
  TEST_DATABASE: values.postgres ? 'postgres' : 'sqlite',
  TEST_NOTES: notes,
};

function testFiles(): string[] {
  return readdirSync(projectPath('dist'), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.test.js') && file !== COVERAGE_GATE)
    .filter((file) => !values.postgres || !NOT_ABOUT_STORAGE.test(file))
    .filter((file) => !values.brief || !NOT_BRIEF.test(file))
    .filter(
      (file) =>
        filters.length === 0 || filters.some((part) => file.includes(part.replace(/\.ts$/, ''))),
    )
    .sort();
}

/** With `after`, its output waits for that, so that reports do not mingle. */
async function run(files: string[], part = 0, after?: Promise<unknown>): Promise<Tally> {
  if (files.length === 0) return { passed: 0, failed: 0, skipped: [] };
  const stdio = ['ignore', after ? 'pipe' : 'inherit', 'inherit', 'ipc'] as const;
  const TEST_PORT_RANGE = String(1 + part + (values.postgres ? PARTS.length : 0));
  const child = fork(new URL('run-files.js', import.meta.url), files, {
    env: { ...env, TEST_PORT_RANGE },
    stdio: [...stdio],
  });
  // A process that ends without a word has failed.
  let tally: Tally = { passed: 0, failed: 1, skipped: [] };
  const output: Buffer[] = [];
  child.on('message', (message: Tally) => (tally = message));
  child.stdout?.on('data', (piece: Buffer) => output.push(piece));
  await Promise.all([once(child, 'close'), after]);
  process.stdout.write(Buffer.concat(output));
  return tally;
}

const files = testFiles();
const runs: Promise<Tally>[] = [];
for (const part of PARTS.keys()) {
  const own = files.filter((file) => PARTS.findIndex((pattern) => pattern.test(file)) === part);
  runs.push(run(own, part, runs.length > 0 ? Promise.all(runs) : undefined));
}
const tallies = await Promise.all(runs);
// The gate judges all that came before it.
if (filters.length === 0 && !values.brief) tallies.push(await run([COVERAGE_GATE]));
rmSync(notes, { recursive: true });

const total = (field: 'passed' | 'failed') => tallies.reduce((sum, each) => sum + each[field], 0);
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
