// `npm run baseline` records the specs' additions, unless they break what is recorded. With
// --check it only compares. Another baseline's file may be named.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { projectPath } from '../project.ts';
import { findBreaks } from './breaks.ts';
import { currentContract } from './contract.ts';
import { formatBaseline, parseBaseline } from './file.ts';

const { values, positionals } = parseArgs({
  options: { check: { type: 'boolean' } },
  allowPositionals: true,
});
const [file = projectPath('scripts', 'baseline', 'baseline.yaml')] = positionals;

function fail(...lines: string[]): void {
  console.error(lines.join('\n  '));
  process.exitCode = 1;
}

const recorded = readFileSync(file, 'utf8');
const contract = currentContract();
const wanted = formatBaseline(contract);
const breaks = recorded === wanted ? [] : findBreaks(parseBaseline(recorded), contract);

if (breaks.length > 0) {
  fail('The specs break the baseline (see docs/api.md):', ...breaks);
} else if (recorded === wanted) {
  console.log('The baseline matches the specs.');
} else if (values.check) {
  // Or what was added since could be taken away again unnoticed.
  fail('The baseline is stale, with no break. Run `npm run baseline`.');
} else {
  writeFileSync(file, wanted);
  console.log('Moved the baseline forward. Commit it.');
}
