// `merlon serve`, which after SIGUSR2 kills itself at the commit that CRASH_AT names.
import { serve } from '../../cli/serve.ts';
import type { Engine, Transaction } from '../../db/engines/engine.ts';
import { PostgresEngine } from '../../db/engines/postgres.ts';
import { SqliteEngine } from '../../db/engines/sqlite.ts';

const [side, nth] = (process.env.CRASH_AT ?? '').split(' ');
let commitsLeft = Infinity;

process.on('SIGUSR2', () => {
  commitsLeft = Number(nth);
  console.log('The trap is set.');
});

for (const prototype of [SqliteEngine.prototype, PostgresEngine.prototype] as Engine[]) {
  const original = Reflect.get(prototype, 'transaction');
  prototype.transaction = async function <T>(work: (transaction: Transaction) => Promise<T>) {
    const [value, isDue] = (await original.call(this, async (transaction) => {
      const outcome = [await work(transaction), --commitsLeft === 0] as const;
      if (outcome[1] && side === 'before') process.kill(process.pid, 'SIGKILL');
      return outcome;
    })) as [T, boolean];
    if (isDue) process.kill(process.pid, 'SIGKILL');
    return value;
  };
}

await serve();
