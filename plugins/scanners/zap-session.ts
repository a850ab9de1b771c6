// ZAP keeps alerts for a whole session, and hides a new one that repeats an old one. Only a new
// session shows what one scan found, so scans take turns. A context named after the scan is its
// claim on the session, and a second context marks the claim as given up.
import { z } from 'zod';
import type { Connection } from '../outside.ts';
import { callZap, DONE, listScans } from './zap-api.ts';

const CLAIM = 'merlon-scan-';
const RELEASE = 'merlon-done-';

const CONTEXTS = z.object({
  // Older versions give the list as one text, "[a, b]".
  contextList: z.union([
    z.array(z.string()),
    z.string().transform((text) => text.slice(1, -1).split(', ')),
  ]),
});
const CREATED = z.object({ contextId: z.string() });

export function contextOf(scanId: string): string {
  return CLAIM + scanId;
}

/** The scan for which the present session was made. */
export async function readOwner(connection: Connection) {
  const { contextList } = await callZap(connection, 'context/view/contextList', {}, CONTEXTS);
  const scanId = contextList.find((name) => name.startsWith(CLAIM))?.slice(CLAIM.length);
  return scanId === undefined
    ? undefined
    : { scanId, isDone: contextList.includes(RELEASE + scanId) };
}

export async function isScanning(connection: Connection): Promise<boolean> {
  const scans = [
    ...(await listScans(connection, 'spider')),
    ...(await listScans(connection, 'ascan')),
  ];
  return scans.some(({ state }) => state !== 'FINISHED');
}

export async function claim(connection: Connection, scanId: string): Promise<void> {
  await callZap(connection, 'core/action/newSession', {}, DONE);
  await callZap(
    connection,
    'context/action/newContext',
    { contextName: contextOf(scanId) },
    CREATED,
  );
}

/** The spider and the active scanner leave alone what is outside their context. */
export async function confine(connection: Connection, scanId: string, hostname: string) {
  const contextName = contextOf(scanId);
  const regex = `https?://${hostname.replace(/[^a-z\d]/gi, '\\$&')}(?::\\d+)?(?:[/?].*)?`;
  await callZap(connection, 'context/action/includeInContext', { contextName, regex }, DONE);
}

export async function readContextId(connection: Connection, scanId: string): Promise<string> {
  const shape = z.object({ context: z.object({ id: z.string() }) });
  const query = { contextName: contextOf(scanId) };
  return (await callZap(connection, 'context/view/context', query, shape)).context.id;
}

/** The results stay until the next scan begins, so that the last step can be repeated. */
export async function release(connection: Connection, scanId: string): Promise<void> {
  const owner = await readOwner(connection);
  if (owner?.scanId !== scanId || owner.isDone) return;
  await callZap(
    connection,
    'context/action/newContext',
    { contextName: RELEASE + scanId },
    CREATED,
  );
}
