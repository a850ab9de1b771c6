// The split topology on one machine: a gateway, a process for each service, and workers.
import { fileURLToPath } from 'node:url';
import { createLog } from '../platform/log.ts';
import { newMasterSecret } from '../platform/secret-file.ts';
import { gatewayInternalPortOf, loadSettings } from '../platform/settings.ts';
import { Supervisor } from '../platform/supervisor.ts';
import { type Role, SERVICES } from '../platform/topology.ts';
import { refuseToStart, stopOnSignal } from './lifetime.ts';

const MAIN = fileURLToPath(new URL('main.js', import.meta.url));

// Seven services, a worker and its two job processes then stay within PostgreSQL's usual 100.
const SERVICE_POOL_SIZE = 6;

export async function split({ workers = 1 }: { workers?: number }): Promise<void> {
  let supervisor: Supervisor | undefined;
  try {
    const settings = loadSettings({ MERLON_ROLE: 'services' });
    const own = (supervisor = new Supervisor(MAIN, createLog(settings.LOG_LEVEL)));
    stopOnSignal(own);
    const GATEWAY_INTERNAL_SECRET = settings.GATEWAY_INTERNAL_SECRET ?? newMasterSecret();
    const start = (role: Role, more = {}) =>
      own.start({
        name: role,
        args: ['serve', '--role', role],
        env: { ...process.env, GATEWAY_INTERNAL_SECRET, ...more },
      });
    const pool = { DATABASE_POOL_SIZE: String(settings.DATABASE_POOL_SIZE ?? SERVICE_POOL_SIZE) };
    const portOf = (worker: number) => String(gatewayInternalPortOf(settings) + 1 + worker);

    // Alone at first, so that what is wrong with the settings is said once.
    await start('identity', pool);
    await Promise.all([
      ...SERVICES.filter((name) => name !== 'identity').map((name) => start(name, pool)),
      ...Array.from({ length: workers }, (_, n) => start('worker', { INTERNAL_PORT: portOf(n) })),
    ]);
    await start('gateway');
    console.log('All processes have started.');
  } catch (error) {
    await supervisor?.stop();
    refuseToStart(error);
  }
}
