import * as history from '../../db/guardian/history.ts';
import * as occurrences from '../../db/guardian/occurrences.ts';
import * as summaries from '../../db/guardian/summaries.ts';
import type { TeamDb } from '../../db/team-db.ts';
import type { Schemas } from '../../generated/exchanges.ts';
import { distinct } from '../../kernel/collections.ts';
import { MINUTE } from '../../platform/clock.ts';
import { conflict, invalid } from '../../platform/errors.ts';
import type { JobDefinition } from '../jobs/definition.ts';
import { expiryOf } from '../times.ts';
import { decide, refreshAfter } from './decisions.ts';
import { notify } from './notices.ts';
import { requireRows } from './triage.ts';

const BATCH = 1000;
const UNDECIDED = {
  decision: null,
  reason: null,
  decided_by: null,
  accepted_by: null,
  accepted_until: null,
};

/** One is queued for each acceptance. It ends every acceptance that is due, so a spare one is harmless. */
export const endAcceptances: JobDefinition<null> = {
  name: 'guardian.end-acceptances',
  weight: 'light',
  timeoutMs: 10 * MINUTE,
  maxAttempts: 1000,
  run: (_, { finish }) =>
    finish(async (tx) => {
      await summaries.lock(tx);
      const lapsed = await occurrences.withLapsedAcceptance(tx, BATCH);
      const reopened = lapsed.filter(({ status }) => status === 'risk_accepted');
      await occurrences.decide(
        tx,
        reopened.map(({ id }) => id),
        'open',
        UNDECIDED,
      );
      await occurrences.forgetAcceptance(
        tx,
        lapsed.map(({ id }) => id),
      );
      if (lapsed.length === BATCH) await tx.enqueue(endAcceptances, null);
      if (reopened.length > 0) await announce(tx, reopened);
    }),
};

export function acceptRisk(
  db: TeamDb,
  id: string,
  request: Schemas['RiskAcceptance'],
): Promise<void> {
  const { owner, reason } = request;
  const until = expiryOf(request);
  if (!until) throw invalid('Give expires_at or expires_in_days: no risk is accepted for ever.');
  return db.transaction(async (tx) => {
    await summaries.lock(tx);
    await requireRows(tx, [id]);
    const chosen = await decide(tx, id, 'risk_accepted', request, {
      reason,
      accepted_by: owner,
      accepted_until: until,
    });
    if (chosen.length === 0) throw conflict('It is not open there, so there is no risk to accept.');
    const text = `${owner} accepts the risk of ${chosen.length} occurrence(s) until ${until}: ${reason}`;
    await history.add(tx, 'change', [{ vulnerability_id: id, text }]);
    await refreshAfter(tx, [id], chosen);
    await tx.enqueue(endAcceptances, null, { delayMs: Date.parse(until) - Date.now() });
    await tx.emit('guardian.vulnerability.updated', { vulnerability_id: id });
  });
}

async function announce(tx: TeamDb, reopened: (occurrences.State & occurrences.Selection)[]) {
  const ids = distinct(reopened.map(({ vulnerability_id }) => vulnerability_id));
  const text = 'The acceptance of its risk has expired, so it is open again.';
  // This is the clock's doing, not that of whoever accepted the risk.
  await history.add(
    tx.during(undefined),
    'change',
    ids.map((id) => ({ vulnerability_id: id, text })),
  );
  await refreshAfter(tx, ids, reopened);
  for (const id of ids) await tx.emit('guardian.vulnerability.updated', { vulnerability_id: id });
  const names = (await requireRows(tx, ids)).map(({ identifier }) => identifier);
  await notify(tx, {
    event: 'guardian.acceptance.expired',
    title: 'Accepted risks are open again',
    text: names.join(', '),
    data: { vulnerability_ids: ids },
  });
}
