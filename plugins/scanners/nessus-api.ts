// The requests that Nessus and Tenable's cloud share, and the few in which they differ.
import { z } from 'zod';
import { MINUTE } from '../../platform/clock.ts';
import { ask, type Call, hasStatus, send, unexpected } from '../outside-request.ts';
import { credential, lasting } from '../outside-settings.ts';
import type { Connection } from '../outside.ts';

const MAX_REPORT = 256 * 2 ** 20;

const ID = z.union([z.number(), z.string().regex(/^[\w-]+$/)]).transform(String);
const DETAILS = z.object({
  info: z.object({ status: z.string(), targets: z.string().nullish() }),
  history: z.array(z.object({ history_id: ID, uuid: z.string(), status: z.string() })).nullish(),
});
const CLOUD_HISTORY = z.object({
  history: z.array(z.object({ id: ID, scan_uuid: z.string(), status: z.string() })).nullable(),
});
const PROPERTIES = z.object({
  nessus_type: z.string().nullish(),
  nessus_ui_version: z.string().nullish(),
  server_version: z.string().nullish(),
  license: z
    .object({ expiration_date: z.coerce.number().positive().max(1e11) })
    .optional()
    .catch(undefined),
});

/** One launch of a configured scan. */
export interface Run {
  historyId: string;
  uuid: string;
  status: string;
}

export function readProperties(connection: Connection) {
  return ask(connection, callTo(connection, '/server/properties'), PROPERTIES);
}

export async function readScan(connection: Connection, scanId: string) {
  const hints = { 404: `Scan ${scanId}, from config.scan_id or config.scan_ids, was not found.` };
  const { info, history } = await ask(
    connection,
    callTo(connection, `/scans/${scanId}`, { hints }),
    DETAILS,
  );
  const runs: Run[] = history?.length
    ? history.map(({ history_id, uuid, status }) => ({ historyId: history_id, uuid, status }))
    : await readCloudRuns(connection, scanId);
  return { status: info.status, runs };
}

/** The cloud may keep runs out of the details. Nessus does not have this route. */
async function readCloudRuns(connection: Connection, scanId: string): Promise<Run[]> {
  const call = callTo(connection, `/scans/${scanId}/history`, {
    query: { sort: 'start_date:desc' },
  });
  try {
    const { history } = await ask(connection, call, CLOUD_HISTORY);
    return (history ?? []).map(({ id, scan_uuid, status }) => ({
      historyId: id,
      uuid: scan_uuid,
      status,
    }));
  } catch (error) {
    if (hasStatus(error, 404, 405)) return [];
    throw error;
  }
}

export async function readTargets(
  connection: Connection,
  scanId: string,
  run: Run,
): Promise<string> {
  const call = callTo(connection, `/scans/${scanId}`, { query: { history_id: run.historyId } });
  return (await ask(connection, call, DETAILS)).info.targets?.trim() ?? '';
}

/** Gives the new run's UUID, or nothing if the scan is already running. */
export async function launch(connection: Connection, scanId: string, host: string) {
  const call = callTo(connection, `/scans/${scanId}/launch`, {
    method: 'POST',
    body: { alt_targets: [host] },
    hints: {
      412: 'Nessus Professional, Expert and Essentials do not launch scans through the API. Run the scan in Nessus and import its .nessus export.',
    },
  });
  try {
    return (await ask(connection, call, z.object({ scan_uuid: z.string().min(1) }))).scan_uuid;
  } catch (error) {
    if (hasStatus(error, 409)) return undefined;
    throw error;
  }
}

export async function stop(connection: Connection, scanId: string): Promise<void> {
  try {
    await send(connection, callTo(connection, `/scans/${scanId}/stop`, { method: 'POST' }));
  } catch (error) {
    // It ended in the meantime.
    if (!hasStatus(error, 409)) throw error;
  }
}

/** Gives the path under which the export has its `/status` and `/download`. */
export async function requestExport(
  connection: Connection,
  scanId: string,
  run: Run,
): Promise<string> {
  const call = callTo(connection, `/scans/${scanId}/export`, {
    method: 'POST',
    query: { history_id: run.historyId },
    body: { format: 'nessus' },
  });
  const ticket = await ask(
    connection,
    call,
    z.union([z.object({ token: ID }), z.object({ file: ID })]),
  );
  return 'token' in ticket ? `/tokens/${ticket.token}` : `/scans/${scanId}/export/${ticket.file}`;
}

/** Gives nothing while the export is being made. */
export async function download(connection: Connection, path: string): Promise<Buffer | undefined> {
  const { status } = await ask(
    connection,
    callTo(connection, `${path}/status`),
    z.object({ status: z.string() }),
  );
  if (status === 'error') throw lasting('Nessus could not export the results.');
  if (status !== 'ready') return undefined;
  const call = callTo(connection, `${path}/download`, {
    headers: { accept: 'application/octet-stream' },
    maxBytes: MAX_REPORT,
    timeoutMs: 10 * MINUTE,
  });
  const { body } = await send(connection, call);
  if (!body.subarray(-200).includes('</NessusClientData_v2>')) {
    throw unexpected(call, 'something other than a whole report');
  }
  return body;
}

function callTo(connection: Connection, path: string, rest: Partial<Call> = {}): Call {
  return { service: 'Nessus', path, auth: { 'x-apikeys': keysOf(connection) }, ...rest };
}

function keysOf(connection: Connection): string {
  const given = credential(connection, 'api_key');
  const pair = /^([\w-]+):([\w-]+)$/.exec(given);
  const access = pair?.[1] ?? /\baccessKey\s*=\s*([\w-]+)/i.exec(given)?.[1];
  const secret = pair?.[2] ?? /\bsecretKey\s*=\s*([\w-]+)/i.exec(given)?.[1];
  if (access && secret) return `accessKey=${access}; secretKey=${secret}`;
  throw lasting('credentials.api_key must be "accessKey=…; secretKey=…" or "access:secret".');
}
