import * as history from '../../db/guardian/history.ts';
import * as numbers from '../../db/guardian/numbers.ts';
import type { State } from '../../db/guardian/occurrences.ts';
import type { Handling } from '../../db/guardian/rows.ts';
import * as summaries from '../../db/guardian/summaries.ts';
import * as vulnerabilities from '../../db/guardian/vulnerabilities.ts';
import type { TeamDb } from '../../db/team-db.ts';
import type { Schemas } from '../../generated/exchanges.ts';
import { distinct } from '../../kernel/collections.ts';
import { DAY, fromNow } from '../../platform/clock.ts';
import { invalid, notFound, Refusal } from '../../platform/errors.ts';
import { requireTime } from '../times.ts';
import { decide, refreshAfter } from './decisions.ts';
import { RANK } from './ranking.ts';

export async function requireVulnerability(
  db: TeamDb,
  id: string,
): Promise<Schemas['Vulnerability']> {
  const vulnerability = await vulnerabilities.find(db, id);
  if (!vulnerability) throw notFound('vulnerability');
  return vulnerability;
}

export async function requireRows(db: TeamDb, ids: string[]) {
  const rows = await vulnerabilities.rowsOf(db, ids);
  const missing = ids.find((id) => !rows.some((row) => row.id === id));
  if (missing === undefined) return rows;
  throw ids.length === 1
    ? notFound('vulnerability')
    : new Refusal('NotFound', `There is no vulnerability with the id ${missing}.`);
}

/** All of them or none. */
export function triage(db: TeamDb, ids: string[], changes: Schemas['Triage']): Promise<void> {
  const { status, reason } = changes;
  if (!status && (reason ?? changes.asset_id ?? changes.occurrence_id) !== undefined) {
    throw invalid(
      'reason, asset_id and occurrence_id go with a status. The other fields hold for the whole vulnerability.',
    );
  }
  const handling = handlingIn(changes);
  return db.transaction(async (tx) => {
    await summaries.lock(tx);
    await requireRows(tx, ids);
    const lines = describe(handling);
    if (!status && lines.length === 0) return;
    await vulnerabilities.update(tx, ids, handling);
    const [notes, decided]: [history.Note[], State[][]] = [[], []];
    for (const id of ids) {
      const chosen = status ? await decide(tx, id, status, changes, { reason }) : [];
      const verdict =
        status && `Set ${chosen.length} occurrence(s) to ${status}${reason ? `: ${reason}` : '.'}`;
      const wasAccepted = chosen.some((state) => state.status === 'risk_accepted');
      const ended = wasAccepted ? 'This ends the acceptance of its risk.' : undefined;
      notes.push({ vulnerability_id: id, text: distinct([verdict, ended, ...lines]).join('\n') });
      decided.push(chosen);
      await tx.emit('guardian.vulnerability.updated', { vulnerability_id: id });
    }
    await history.add(tx, 'change', notes);
    await refreshAfter(tx, ids, decided.flat());
  });
}

export function assign(
  db: TeamDb,
  id: string,
  { deadline_days: days, ...fields }: Schemas['Assignment'],
) {
  const remediation_deadline = days === undefined ? undefined : fromNow(days * DAY);
  return triage(db, [id], { ...fields, status: 'in_progress', remediation_deadline });
}

export function addComment(db: TeamDb, id: string, text: string): Promise<Schemas['HistoryEntry']> {
  return db.transaction(async (tx) => {
    await summaries.lock(tx);
    await requireRows(tx, [id]);
    const [entry] = await history.add(tx, 'comment', [{ vulnerability_id: id, text }]);
    return entry as Schemas['HistoryEntry'];
  });
}

export function setPolicy(db: TeamDb, changes: Schemas['PolicyChanges']): Promise<numbers.Policy> {
  return db.transaction(async (tx) => {
    await numbers.setPolicy(tx, changes);
    await tx.enqueue(RANK, {});
    return numbers.policyOf(tx);
  });
}

function handlingIn(changes: Schemas['Triage']): Partial<Handling> {
  const {
    assigned_to,
    priority,
    remediation_notes,
    remediation_deadline: deadline,
    tags,
  } = changes;
  return {
    assigned_to: assigned_to === undefined ? undefined : assigned_to?.trim() || null,
    chosen_priority: priority,
    chosen_deadline: deadline && requireTime(deadline, 'body', 'remediation_deadline'),
    remediation_notes,
    tags: tags && JSON.stringify(distinct(tags)),
  };
}

function describe(handling: Partial<Handling>): string[] {
  const labels: Record<keyof Handling, string> = {
    assigned_to: 'the assignee',
    chosen_priority: 'the priority',
    chosen_deadline: 'the deadline',
    remediation_notes: 'the notes',
    tags: 'the tags',
  };
  return Object.entries(labels).flatMap(([field, label]) => {
    const value = handling[field as keyof Handling];
    if (value === undefined) return [];
    return value === null ? `Cleared ${label}.` : `Set ${label} to: ${value}`;
  });
}
