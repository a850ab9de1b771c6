// What `merlon doctor` asks of the database.
import type { Database } from '../../db/database.ts';
import { logIds } from '../../db/identity/audit-entries.ts';
import * as jobs from '../../db/jobs.ts';
import * as installation from '../../db/installation.ts';
import * as nodes from '../../db/nodes.ts';
import type { SystemDb } from '../../db/system-db.ts';
import { distinct } from '../../kernel/collections.ts';
import { DAY, fromNow, MINUTE, SECOND } from '../../platform/clock.ts';
import type { Keyring } from '../../platform/keyring.ts';
import type { Settings } from '../../platform/settings.ts';
import { verifyLog } from '../identity/audit-log.ts';
import { countWorkers, differingSecret, OTHER_KEY } from './presence.ts';
import { describeLost, surveySealed } from './sealing.ts';

export interface Finding {
  status: 'ok' | 'warning' | 'failed';
  message: string;
}

export const passed = (message: string): Finding => ({ status: 'ok', message });
export const warned = (message: string): Finding => ({ status: 'warning', message });
export const failed = (message: string): Finding => ({ status: 'failed', message });

export async function checkSecrets(db: SystemDb, keyring: Keyring, settings: Settings) {
  const inUse = await installation.read(db, 'key');
  if (inUse && !keyring.knows(inUse)) return failed(OTHER_KEY);
  for (const node of await nodes.live(db)) {
    const name = differingSecret(node, settings, keyring);
    if (name) return failed(`A process on ${node.host} runs with another ${name}.`);
  }
  const survey = await surveySealed(db, keyring, settings);
  const lost = describeLost(survey);
  if (lost)
    return failed(
      `Some stored secrets cannot be opened (${lost}). Enter them anew, or set PREVIOUS_SECRET_KEYS.`,
    );
  return survey.earlier > 0
    ? warned(
        `${survey.earlier} stored secrets still need an earlier key. Run \`merlon rotate-keys\`.`,
      )
    : passed(`All ${survey.current} stored secrets are sealed with the current key.`);
}

/** Leases are times that one process writes and another reads. */
export async function checkClock(database: Database): Promise<Finding> {
  const seconds = Math.abs(await database.clockLeadMs()) / SECOND;
  const message = `This machine's and the database's differ by ${seconds.toFixed(1)} s.`;
  return seconds > 5 ? failed(message) : seconds > 1 ? warned(message) : passed(message);
}

export async function checkProcesses(db: SystemDb): Promise<Finding> {
  const [running, workers] = [await nodes.live(db), await countWorkers(db)];
  const versions = distinct(running.map(({ version }) => version));
  if (running.length === 0) return warned('None is running.');
  if (workers === 0) return failed('No worker is running, so no job is done.');
  if (versions.length > 1) return warned(`They differ in version: ${versions.join(', ')}.`);
  return passed(`${running.length} running, ${workers} of them taking jobs.`);
}

export async function checkJobs(db: SystemDb): Promise<Finding> {
  const minutes = Math.floor((await jobs.longestWaitMs(db, await jobs.queuedKinds(db))) / MINUTE);
  if (minutes >= 10)
    return warned(`One has been due for ${minutes} minutes. Workers are stopped, or too few.`);
  const failures = await jobs.failedSince(db, fromNow(-DAY));
  const listed = failures.map(({ name, total }) => `${total} of ${name}`).join(', ');
  return listed
    ? warned(`Failed in the last day: ${listed}.`)
    : passed('None is overdue, and none failed in the last day.');
}

export async function checkAuditLogs(database: Database): Promise<Finding> {
  const ids = await logIds(database.system());
  for (const id of ids) {
    const { fault } = await verifyLog(database.team(id));
    if (fault) return failed(`That of team ${id} is broken. ${fault}`);
  }
  return passed(`All ${ids.length} chains are intact.`);
}
