import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ServerProcess } from '../server-process.ts';
import { type Benchmark, median, residentMegabytes } from './measure.ts';
import { startBare, startMerlon } from './servers.ts';

const ROUNDS = 5;
const IDLE_MS = 2000;

/** From launch until it is ready, and the memory that it holds when idle after that. */
export const benchStart: Benchmark = async (folder) => {
  const first = await measureStarts(() => {
    rmSync(join(folder, 'data'), { recursive: true, force: true });
    return startMerlon(folder);
  });
  const later = await measureStarts(() => startMerlon(folder));
  const bare = await measureStarts(() => startBare(folder, '{}'));

  const figure = (measure: string, unit: 'ms' | 'MB', ours: typeof bare, limit: number) => ({
    measure,
    unit,
    merlon: ours[unit],
    baseline: { name: 'bare node:https', value: bare[unit] },
    target: { text: `under ${limit} ${unit}`, isMet: ours[unit] < limit },
  });
  return [
    figure('Ready, first start', 'ms', first, 2000),
    figure('Ready, later start', 'ms', later, 2000),
    figure('Idle memory, first start', 'MB', first, 200),
    figure('Idle memory, later start', 'MB', later, 200),
  ];
};

async function measureStarts(start: () => Promise<ServerProcess>) {
  const [times, sizes]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    const launched = performance.now();
    const server = await start();
    times.push(performance.now() - launched);
    await sleep(IDLE_MS);
    sizes.push(residentMegabytes(server.child.pid));
    await server.stop();
  }
  return { ms: median(times), MB: median(sizes) };
}
