import { projectPath, run } from '../project.ts';
import { type Benchmark, median, timed } from './measure.ts';

const ROUNDS = 21;
const MOST_TIMES_BARE = 4;

/** The two take turns, so that noise falls on both. */
export const benchCommand: Benchmark = async () => {
  const [ours, bare]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(
      await timed(() => run(process.execPath, [projectPath('dist', 'cli', 'main.js'), '--help'])),
    );
    bare.push(await timed(() => run(process.execPath, ['--eval', ''])));
  }
  const [merlon, value] = [median(ours), median(bare)];
  const target = {
    text: `within ${MOST_TIMES_BARE} times`,
    isMet: merlon <= MOST_TIMES_BARE * value,
  };
  return [
    {
      measure: 'merlon --help',
      unit: 'ms',
      merlon,
      baseline: { name: 'bare node', value },
      target,
    },
  ];
};
