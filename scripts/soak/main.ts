// `npm run soak [-- KILLS]` kills a server at each commit and each effect of a run in turn, until it has
// done so 100 times. SOAK_POSTGRES_URL names an empty database to use in place of SQLite.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Crashes } from './crashes.ts';

const wanted = Number(process.argv[2] ?? 100);
const folder = mkdtempSync(join(tmpdir(), 'merlon-soak-'));
const crashes = new Crashes(folder, process.env.SOAK_POSTGRES_URL);

while (crashes.tally.kills < wanted) {
  for (const side of ['during', 'after', 'before'] as const) {
    let count = 0;
    while (crashes.tally.kills < wanted && (await crashes.killAt(`${side} ${count + 1}`))) count++;
    console.log(`Killed ${side} each of ${count} ${side === 'during' ? 'effects' : 'commits'}.`);
  }
}
await crashes.close();
rmSync(folder, { recursive: true });

const { kills, runs, effects, repeats } = crashes.tally;
console.log(
  `${kills} kills. All ${runs} runs succeeded, with one ticket each, and no finished step ran again.`,
);
console.log(
  `${effects} effects arrived, each under one key. ${repeats} were sent again, for steps that were cut off.`,
);
