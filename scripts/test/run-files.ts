// Runs the test files that are its arguments, and tells its parent how they did.
import Mocha from 'mocha';
import { projectPath } from '../project.ts';
import { CORE } from './selection.ts';

export interface Tally {
  passed: number;
  failed: number;
  unreached: number;
  /** The title of its suite, for each test that was skipped. */
  skipped: string[];
}

const mocha = new Mocha({ timeout: 120_000, slow: 10_000, forbidOnly: true });
for (const file of ['test-support/teardown.js', ...process.argv.slice(2)]) {
  mocha.addFile(projectPath('dist', file));
}
await mocha.loadFilesAsync();

const skipped: string[] = [];
let isCutShort = false;
const runner = mocha.run((failed) => {
  const { passes: passed = 0, tests = 0 } = runner.stats ?? {};
  const tally: Tally = {
    passed,
    failed,
    skipped,
    unreached: isCutShort ? runner.total - tests : 0,
  };
  process.send?.(tally, () => process.stdout.write('', () => process.exit()));
});
runner.on('pending', (test) =>
  skipped.push(test.titlePath().find((title) => title.includes('(needs ')) ?? test.fullTitle()),
);
runner.on('test end', ({ file = '' }) => {
  if (CORE.test(file) || Date.now() < Number(process.env.TEST_DEADLINE)) return;
  isCutShort = true;
  runner.abort();
});
