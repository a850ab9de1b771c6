// A fetched source always has one refresh in hand: a job that waits or runs, or the import that the
// job left. Its token is on the source, and whichever ends it starts the next, so none is ever lost.
import * as sources from '../../../db/data/sources.ts';
import type { JobType } from '../../../db/job-types.ts';
import type { TeamDb } from '../../../db/team-db.ts';
import { DAY, fromNow, HOUR, MINUTE, now } from '../../../platform/clock.ts';
import { newId } from '../../../platform/ids.ts';
import type { Fetched } from '../../../plugins/feed-sources/feed-source.ts';

export interface Refresh {
  source_id: string;
  token: string;
}

export type Download = Fetched & { token: string };

export const REFRESH: JobType<Refresh> = {
  name: 'data.refresh-source',
  timeoutMs: HOUR,
  maxAttempts: 3,
};

const FIRST_RETRY = 5 * MINUTE;
const LONGEST_RETRY = 6 * HOUR;

/** Takes the place of any refresh in hand. With no delay, there is none to come. */
export async function scheduleRefresh(tx: TeamDb, id: string, delayMs: number | undefined) {
  const token = delayMs === undefined ? null : newId();
  const next_refresh = delayMs ? fromNow(delayMs) : null;
  const is_refreshing = Number(delayMs === 0);
  await sources.update(tx, { id }, { refresh_token: token, next_refresh, is_refreshing });
  // One that is asked for now keeps its cause, or a playbook could trigger itself through it.
  const options = { delayMs, isUpkeep: delayMs !== 0 };
  if (token) await tx.enqueue(REFRESH, { source_id: id, token }, options);
}

export function intervalOf({ enabled, refresh_minutes }: sources.Source): number | undefined {
  return enabled && refresh_minutes ? refresh_minutes * MINUTE : undefined;
}

export async function noteSuccess(tx: TeamDb, id: string, download: Download): Promise<void> {
  const source = await holderOf(tx, { source_id: id, token: download.token });
  if (!source) return;
  const checkpoint = JSON.stringify(download.checkpoint ?? null);
  const healthy = { failures: 0, last_error: null, last_error_at: null, last_success: now() };
  await sources.update(tx, { id }, { ...healthy, checkpoint });
  await scheduleRefresh(tx, id, download.hasMore ? 0 : intervalOf(source));
}

/** What the source lists stays as it is. The wait doubles with each failure in a row. */
export async function noteFailure(tx: TeamDb, refresh: Refresh, error: string, leastDelayMs = 0) {
  const source = await holderOf(tx, refresh);
  if (!source) return;
  const fault = { failures: source.failures + 1, last_error: error, last_error_at: now() };
  await sources.update(tx, { id: source.id }, fault);
  const backOff = Math.min(FIRST_RETRY * 2 ** Math.min(source.failures, 10), LONGEST_RETRY);
  const delay = Math.max(backOff, Math.min(leastDelayMs, DAY));
  await scheduleRefresh(tx, source.id, intervalOf(source) && delay);
}

export async function holderOf(tx: TeamDb, { source_id, token }: Refresh) {
  await sources.lock(tx);
  return sources.find(tx, { id: source_id, refresh_token: token });
}
