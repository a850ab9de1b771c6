// The one place where everything is wired together.
import { actionOf } from '../db/audit-writer.ts';
import { Database } from '../db/database.ts';
import { createPlatformRow } from '../db/identity/teams.ts';
import type { Calls } from '../domain/calls.ts';
import { createFirstAdministrator, type FirstAdministrator } from '../domain/identity/accounts.ts';
import { scheduleHousekeeping } from '../domain/jobs/housekeeping.ts';
import { Worker } from '../domain/jobs/worker.ts';
import type { Inspector } from '../gateway/answer.ts';
import { createCalls } from '../gateway/dispatch.ts';
import { RateLimits } from '../gateway/limit-rate.ts';
import { listen } from '../gateway/listen.ts';
import type { Handlers } from '../handlers/handler.ts';
import { parseNetwork } from '../kernel/addresses.ts';
import { SECOND } from '../platform/clock.ts';
import { prepareDataFolder } from '../platform/data-folder.ts';
import { loadKeyring } from '../platform/keyring.ts';
import { createLog } from '../platform/log.ts';
import { ProcessPool } from '../platform/process-pool.ts';
import type { Settings } from '../platform/settings.ts';
import { loadCertificate } from '../platform/tls.ts';
import { createAgents } from './agents.ts';
import { createHandlers } from './handlers.ts';
import { createIdentity } from './identity.ts';
import type { HeavyTask } from './job-process.ts';
import { createResponder } from './responder.ts';
import { createServices } from './services.ts';
import { createTools } from './tools.ts';

export interface Merlon {
  /** Only on the start that created them. */
  firstAdministrator: FirstAdministrator | undefined;
  stop(): Promise<void>;
}

// Within the 10 s that Docker allows between its two signals.
const REQUEST_GRACE = 8 * SECOND;
const JOB_GRACE = 3 * SECOND;

/** If this rejects, the caller is to end the process. */
export async function startMerlon(settings: Settings, inspect?: Inspector): Promise<Merlon> {
  prepareDataFolder(settings.DATA_DIR);
  const log = createLog(settings.LOG_LEVEL);
  const keyring = loadKeyring(settings);
  const certificate = await loadCertificate(settings);
  const services = createServices(settings, keyring);
  const tools = createTools(settings, services, log);
  // An analysis or a playbook may call any service, and runs only once they all have their handlers.
  const calls: Calls = (...caller) => createCalls(handlers)(...caller);
  const agents = createAgents(settings, calls, log);
  const database = await Database.open(settings, services.jobTypes);

  const identity = createIdentity(settings, database, keyring, log);
  const { access, letters } = identity;
  const roleOf = access.checkRequester.bind(access);
  const responder = createResponder(settings, services, { calls, roleOf, log });

  const processes = new ProcessPool<HeavyTask>(new URL('job-process.js', import.meta.url), {
    heapMb: 3072,
  });
  const worker = new Worker({
    database,
    log,
    definitions: [
      ...services.jobs,
      ...tools.jobs,
      ...agents.jobs,
      ...responder.jobs,
      letters.job,
      await scheduleHousekeeping(database, settings),
    ],
    runHeavy: (attempt, signal) => processes.run({ settings, attempt }, signal),
    checkRequester: roleOf,
  });
  const limits = new RateLimits(settings);
  const handlers: Handlers = createHandlers({
    ...services,
    database,
    identity,
    tools,
    agents,
    responder,
    worker,
    limits,
  });

  // The ports are bound first: a start that fails there must not use up the one-time password.
  let becomeReady = (): void => undefined;
  const ready = new Promise<void>((resolve) => (becomeReady = resolve));
  const stopping = new AbortController();
  const proxies = settings.TRUSTED_PROXIES.flatMap((text) => parseNetwork(text) ?? []);
  const gateway = { settings, log, database, access, limits, proxies, handlers, ready, inspect };
  const listeners = await listen({ ...gateway, stopping: stopping.signal }, certificate);
  await worker.start();
  const firstStart = database.system(actionOf('identity', 'createFirstAdministrator'));
  const firstAdministrator = await createFirstAdministrator(firstStart, settings);
  await createPlatformRow(database.system());
  becomeReady();

  return {
    firstAdministrator,
    async stop() {
      log.info('stopping');
      stopping.abort();
      await Promise.all([listeners.close(REQUEST_GRACE), worker.stop(JOB_GRACE)]);
      await Promise.all(
        [processes, tools.processes, services.cloud.processes].map((pool) => pool.close()),
      );
      await database.close();
      log.info('stopped');
    },
  };
}
