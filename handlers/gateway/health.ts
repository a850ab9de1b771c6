import type { Database } from '../../db/database.ts';
import type { Schemas } from '../../generated/exchanges.ts';
import { now } from '../../platform/clock.ts';
import { VERSION } from '../../platform/package.ts';
import type { Handlers } from '../handler.ts';

/** The services share one database, so they share one answer. */
export async function healthOf(database: Database): Promise<Schemas['Health']> {
  await database.check();
  return {
    status: 'healthy',
    timestamp: now(),
    version: VERSION,
    uptime_seconds: Math.floor(process.uptime()),
    services: { database: 'healthy' },
  };
}

export type WorkingHealth = Awaited<ReturnType<typeof workingHealthOf>>;

/** For a service whose work is jobs. Clients know the queue's store as `redis`, and the worker as `celery`. */
export async function workingHealthOf(store: Database, hasWorker: () => Promise<boolean>) {
  const { services, ...health } = await healthOf(store);
  const isTakingJobs = await hasWorker();
  const [{ database }, worker] = [
    services,
    isTakingJobs ? ('healthy' as const) : ('unhealthy' as const),
  ];
  const status = isTakingJobs ? ('healthy' as const) : ('degraded' as const);
  return { ...health, status, parts: { database, worker, redis: database, celery: worker } };
}

export function healthHandlers(database: Database) {
  const getHealth: Handlers['getHealth'] = async () => ({
    status: 200,
    body: await healthOf(database),
  });
  return {
    getHealth,
    getIdentityHealth: getHealth,
    getGuardianHealth: getHealth,
    getDataHealth: getHealth,
    getIdentityInfo: () => describeService('identity'),
    getGuardianInfo: () => describeService('guardian'),
  } satisfies Partial<Handlers>;
}

export function describeService(service: string) {
  return {
    status: 200,
    body: { service, version: VERSION, status: 'running', docs: '/docs' },
  } as const;
}
