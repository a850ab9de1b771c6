// `npm run soak -- runs [KILLS]`, `faults [ROUNDS]` or `memory [MINUTES]`.
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { soakFaults } from './faults.ts';
import { soakFullDisk } from './full-disk.ts';
import { soakMemory } from './memory.ts';
import { soakRuns } from './run-kills.ts';

const SOAKS: Record<string, (folder: string, amount?: number) => Promise<void>> = {
  runs: soakRuns,
  async faults(folder, rounds = 5) {
    console.log(await soakFaults(folder, { rounds, pauseMs: 3000, tell: console.log }));
    console.log(await soakFullDisk(folder, rounds));
  },
  memory: soakMemory,
};

const [name = '', amount] = process.argv.slice(2);
const soak = SOAKS[name];
if (!soak) throw new Error(`The soaks are: ${Object.keys(SOAKS).join(', ')}.`);
const folder = mkdtempSync(join(tmpdir(), 'merlon-soak-'));
chmodSync(folder, 0o711); // PostgreSQL runs as another user
console.log(`Logs are in ${folder}, and stay there if it fails.`);
await soak(folder, amount === undefined ? undefined : Number(amount));
rmSync(folder, { recursive: true });
