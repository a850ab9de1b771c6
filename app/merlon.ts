// Starts one process of Merlon, in whichever role.
import type { FirstAdministrator } from '../domain/identity/accounts.ts';
import type { Front, Inspector } from '../gateway/answer.ts';
import { Listeners } from '../gateway/listen.ts';
import { SECOND } from '../platform/clock.ts';
import { prepareDataFolder } from '../platform/data-folder.ts';
import { createLog } from '../platform/log.ts';
import { Metrics } from '../platform/metrics.ts';
import { findPeers } from '../platform/redis/index.ts';
import type { Settings } from '../platform/settings.ts';
import type { Shell } from './shell.ts';

export interface Merlon {
  /** Only on the start that created them. */
  firstAdministrator: FirstAdministrator | undefined;
  stop(): Promise<void>;
}

// Within the 10 s that Docker allows between its two signals.
const REQUEST_GRACE = 8 * SECOND;

/** If this rejects, the caller is to end the process. */
export async function startMerlon(settings: Settings, inspect?: Inspector): Promise<Merlon> {
  prepareDataFolder(settings.DATA_DIR);
  const [log, metrics] = [createLog(settings.LOG_LEVEL), new Metrics(settings.MERLON_ROLE)];
  let becomeReady = (): void => undefined;
  const ready = new Promise<void>((resolve) => (becomeReady = resolve));
  const stopping = new AbortController();
  const front: Front = { settings, log, metrics, ready, stopping: stopping.signal, inspect };
  const shell: Shell = { front, listeners: new Listeners(), peers: await findPeers(settings, log) };

  // A gateway loads none of the services' code.
  const { start } = await (settings.MERLON_ROLE.includes('gateway')
    ? import('./gateway-node.ts')
    : import('./database-node.ts'));
  const node = await start(shell);
  becomeReady();

  return {
    firstAdministrator: node.firstAdministrator,
    async stop() {
      log.info('stopping');
      stopping.abort();
      await node.stop(shell.listeners.close(REQUEST_GRACE));
      await shell.peers?.close();
      log.info('stopped');
    },
  };
}
