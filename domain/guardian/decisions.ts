// What people decide about occurrences. Callers hold the summaries' lock.
import * as occurrences from '../../db/guardian/occurrences.ts';
import { type Decision, type FindingStatus, isActive } from '../../db/guardian/rows.ts';
import * as summaries from '../../db/guardian/summaries.ts';
import type { TeamDb } from '../../db/team-db.ts';
import { inBatches } from '../../kernel/collections.ts';
import { notFound } from '../../platform/errors.ts';

type Chooser = (state: occurrences.State) => boolean;

export interface Narrowing {
  asset_id?: string;
  occurrence_id?: string;
}

const isAccepted: Chooser = ({ status }) => status === 'risk_accepted';
const isLive: Chooser = (state) => isActive(state) || isAccepted(state);
const wasClosedByHand: Chooser = ({ status, decision }) => status === decision;
const any: Chooser = () => true;

/**
 * A status goes to the first of these groups that has members. So starting work on a vulnerability
 * neither reopens it where a scan has shown it fixed, nor undoes a false positive on another host.
 */
const GROUPS: Record<FindingStatus, Chooser[]> = {
  open: [isActive, isAccepted, wasClosedByHand, any],
  in_progress: [isActive, isAccepted, wasClosedByHand, any],
  resolved: [isLive, wasClosedByHand, any],
  risk_accepted: [isLive],
  false_positive: [any],
};

/** Resolves to the occurrences that got the status. */
export async function decide(
  tx: TeamDb,
  vulnerability_id: string,
  status: FindingStatus,
  { asset_id, occurrence_id: id }: Narrowing,
  terms: Partial<Pick<Decision, 'reason' | 'accepted_by' | 'accepted_until'>>,
): Promise<occurrences.State[]> {
  const selection = {
    vulnerability_id,
    ...(asset_id !== undefined && { asset_id }),
    ...(id !== undefined && { id }),
  };
  const states = await occurrences.statesOf(tx, selection);
  if (states.length === 0) throw notFound(id === undefined ? 'affected asset' : 'occurrence');
  const chosen = states.filter(GROUPS[status].find((group) => states.some(group)) ?? (() => false));
  const { reason = null, accepted_by = null, accepted_until = null } = terms;
  const decision = {
    decision: status,
    decided_by: tx.action?.actor.email ?? null,
    reason,
    accepted_by,
    accepted_until,
  };
  for (const batch of inBatches(
    chosen.map((state) => state.id),
    1000,
  )) {
    await occurrences.decide(tx, batch, status, decision);
  }
  return chosen;
}

export async function refreshAfter(
  tx: TeamDb,
  vulnerabilityIds: string[],
  changed: occurrences.State[],
) {
  await summaries.refreshVulnerabilities(tx, vulnerabilityIds);
  const assetIds = [...new Set(changed.map(({ asset_id }) => asset_id))];
  for (const batch of inBatches(assetIds, 1000)) await summaries.refreshAssets(tx, batch);
}
