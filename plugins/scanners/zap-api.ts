import { z, type ZodType } from 'zod';
import { MINUTE } from '../../platform/clock.ts';
import { ask, type Call } from '../outside-request.ts';
import { credential } from '../outside-settings.ts';
import { type Connection, OutsideError } from '../outside.ts';

export type Tool = 'spider' | 'ascan';

export const COUNT = z.string().regex(/^\d+$/).transform(Number);
export const DONE = z.object({ Result: z.literal('OK') });

const SCANS = z.object({
  scans: z.array(
    z.object({ id: z.string(), state: z.string(), progress: COUNT, reqCount: COUNT.optional() }),
  ),
});
const DROPPED = /UND_ERR_SOCKET|ECONNRESET/;

/** `name` is such as `core/view/version`. */
export async function callZap<T>(
  connection: Connection,
  name: string,
  query: Record<string, string>,
  shape: ZodType<T>,
): Promise<T> {
  const call: Call = {
    service: 'ZAP',
    path: `/JSON/${name}/`,
    query,
    auth: { 'x-zap-api-key': credential(connection, 'api_key') },
    acts: name.includes('/action/'),
    maxBytes: 64 * 2 ** 20,
    timeoutMs: 2 * MINUTE,
  };
  try {
    return await ask(connection, call, shape);
  } catch (error) {
    if (!(error instanceof OutsideError) || !DROPPED.test(error.message)) throw error;
    throw new OutsideError(
      `${error.message} ZAP hangs up when credentials.api_key is wrong or Merlon’s address is not permitted.`,
      error.outlook,
    );
  }
}

/** Unlike `status`, which says 100 for a stopped scan, this listing keeps the true progress. */
export async function listScans(connection: Connection, tool: Tool) {
  return (await callZap(connection, `${tool}/view/scans`, {}, SCANS)).scans;
}
