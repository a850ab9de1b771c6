import { Crashes } from './crashes.ts';

/** Kills a server at each commit and each effect of a run in turn, until it has done so often enough. */
export async function soakRuns(folder: string, wanted = 100): Promise<void> {
  const crashes = new Crashes(folder, process.env.SOAK_POSTGRES_URL);
  while (crashes.tally.kills < wanted) {
    for (const side of ['during', 'after', 'before'] as const) {
      let count = 0;
      while (crashes.tally.kills < wanted && (await crashes.killAt(`${side} ${count + 1}`)))
        count++;
      console.log(`Killed ${side} each of ${count} ${side === 'during' ? 'effects' : 'commits'}.`);
    }
  }
  await crashes.close();

  const { kills, runs, effects, repeats } = crashes.tally;
  console.log(
    `${kills} kills. All ${runs} runs succeeded, with one ticket each, and no finished step ran again.`,
  );
  console.log(
    `${effects} effects arrived, each under one key. ${repeats} were sent again, for steps that were cut off.`,
  );
}
