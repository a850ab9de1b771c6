// A process that works on the database: the whole API, some of its services, a worker, or a mix.
import { actionOf } from '../db/audit-writer.ts';
import { Database } from '../db/database.ts';
import { createPlatformRow } from '../db/identity/teams.ts';
import type { Calls } from '../domain/calls.ts';
import { createFirstAdministrator } from '../domain/identity/accounts.ts';
import { scheduleHousekeeping } from '../domain/jobs/housekeeping.ts';
import { Worker } from '../domain/jobs/worker.ts';
import { countWorkers, OtherKeyError, Presence } from '../domain/operations/presence.ts';
import { watchQueue } from '../domain/operations/queue-metrics.ts';
import { createCalls } from '../gateway/dispatch.ts';
import { probeHandlers } from '../handlers/gateway/probes.ts';
import type { Handlers } from '../handlers/handler.ts';
import { SECOND } from '../platform/clock.ts';
import { loadKeyring } from '../platform/keyring.ts';
import { ProcessPool } from '../platform/process-pool.ts';
import { undoOfNewSecret } from '../platform/secret-file.ts';
import type { Settings } from '../platform/settings.ts';
import { servesIdentity } from '../platform/topology.ts';
import { createAgents } from './agents.ts';
import { createHandlers } from './handlers.ts';
import { createIdentity } from './identity.ts';
import type { HeavyTask } from './job-process.ts';
import { openPorts } from './ports.ts';
import { purgeAnnouncer } from './purges.ts';
import { createResponder } from './responder.ts';
import { createServices } from './services.ts';
import { createDoor, type RunningNode, type Shell } from './shell.ts';
import { createTools } from './tools.ts';

const JOB_GRACE = 3 * SECOND;

export async function start(shell: Shell): Promise<RunningNode> {
  const { front, peers } = shell;
  const { settings, log, metrics, stopping } = front;
  const isWorker = settings.MERLON_ROLE.includes('worker');
  const undoNewSecret = undoOfNewSecret(settings.DATA_DIR);
  const keyring = loadKeyring(settings);
  const services = createServices(settings, keyring);
  const tools = createTools(settings, services, log);
  // An analysis or a playbook may call any service, and runs only once they all have their handlers.
  const calls: Calls = (...caller) => createCalls(handlers)(...caller);
  const database = await Database.open(settings, services.jobTypes);
  database.announcePurge = await purgeAnnouncer(settings, peers);
  const agents = createAgents(settings, database, calls, log);

  const identity = createIdentity(settings, database, keyring, log, peers);
  const { access, letters } = identity;
  const roleOf = access.checkRequester.bind(access);
  const responder = createResponder(settings, services, { calls, roleOf, log });

  const processes = new ProcessPool<HeavyTask>(new URL('job-process.js', import.meta.url), {
    heapMb: 3072,
  });
  for (const queue of isWorker ? [services.reportImports, services.feedImports] : [])
    queue.onUpload = () => processes.warm();
  const definitions = [
    ...[...services.jobs, ...tools.jobs, ...agents.jobs, ...responder.jobs, letters.job],
    await scheduleHousekeeping(database, settings),
  ];
  const worker = new Worker({
    database,
    log,
    definitions,
    runHeavy: (attempt, signal) => processes.run({ settings, attempt }, signal),
    checkRequester: roleOf,
    onAttemptEnd: metrics.noteAttempt.bind(metrics),
  });
  watchQueue(metrics, database, definitions);

  const hasWorker = async () =>
    (isWorker && worker.isTakingJobs) || (await countWorkers(database.system())) > 0;
  const checks = { database: () => database.check(), worker: hasWorker, redis: peers?.check };
  const probes = probeHandlers(checks, metrics, stopping);
  const door = createDoor(shell, access);
  const handlers: Handlers = createHandlers({
    ...services,
    ...{ database, identity, tools, agents, responder, hasWorker, probes, limits: door.limits },
  });

  // The ports are bound first: a start that fails there must not use up the one-time password.
  await openPorts(shell, { door, access, probes, backend: { handlers, database, stopping } });
  const presence = new Presence(database, settings, keyring, log);
  await presence
    .join(() => worker.isTakingJobs)
    .catch((error: unknown) => {
      if (error instanceof OtherKeyError) undoNewSecret();
      throw error;
    });
  const wakeUps = await peers?.openWakeUps(isWorker ? worker.wake : undefined);
  database.on('jobs', () => wakeUps?.send());
  if (isWorker) await worker.start();

  return {
    firstAdministrator: servesIdentity(settings.MERLON_ROLE)
      ? await setUpFirstStart(database, settings)
      : undefined,
    async stop(drained) {
      await Promise.all([drained, worker.stop(JOB_GRACE)]);
      const pools = [processes, tools.processes, services.cloud.processes];
      await Promise.all([...pools.map((pool) => pool.close()), presence.leave()]);
      await database.close();
    },
  };
}

async function setUpFirstStart(database: Database, settings: Settings) {
  const db = database.system(actionOf('identity', 'createFirstAdministrator'));
  const firstAdministrator = await createFirstAdministrator(db, settings);
  await createPlatformRow(database.system());
  return firstAdministrator;
}
