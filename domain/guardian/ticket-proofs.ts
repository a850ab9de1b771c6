// Closes and reopens tickets by what a scan shows, in the transaction that publishes it.
import { coveredBy, isProved, noteProof } from '../../db/guardian/proofs.ts';
import { isActive } from '../../db/guardian/rows.ts';
import {
  provableAbout,
  type TicketRow,
  ticketedVulnerabilityIds,
  tickets,
} from '../../db/guardian/tickets.ts';
import type { TeamDb } from '../../db/team-db.ts';
import { entryIn } from '../../kernel/collections.ts';
import { now } from '../../platform/clock.ts';
import type { Plan } from './plan-changes.ts';
import { type Check, checksIn } from './plan-proofs.ts';
import { moveTicket } from './ticket-events.ts';

export async function settleTickets(tx: TeamDb, target: string, plan: Plan): Promise<void> {
  await tx.lock('tickets');
  const ticketed = new Set(await ticketedVulnerabilityIds(tx));
  const byVulnerability = new Map<string, Check[]>();
  for (const check of [...checksIn(plan.occurrenceChanges, ticketed), ...plan.checks]) {
    if (check.result === 'confirmed' && !(await noteProof(tx, check.occurrence_id))) continue;
    entryIn(byVulnerability, check.vulnerability_id, () => []).push(check);
  }
  if (byVulnerability.size === 0) return;
  for (const ticket of await provableAbout(tx, [...byVulnerability.keys()])) {
    const checks = (byVulnerability.get(ticket.vulnerability_id ?? '') ?? []).filter(
      ({ asset_id }) => asset_id === (ticket.asset_id ?? asset_id),
    );
    await settle(tx, ticket, checks, target);
  }
}

async function settle(
  tx: TeamDb,
  ticket: TicketRow,
  checks: Check[],
  target: string,
): Promise<void> {
  const { status, proof, proof_asked_at: asked } = ticket;
  const first = (...results: Check['result'][]) =>
    checks.find(({ result }) => results.includes(result));
  // Reports give their times in whole seconds.
  const answers = checks.filter(
    ({ began }) => proof === 'awaited' && began.slice(0, 19) >= (asked ?? '').slice(0, 19),
  );
  const passed = first('closed', 'confirmed');
  const returned = status === 'resolved' ? first('returned') : undefined;
  const failed = returned ?? answers.find(({ result }) => result === 'found');
  const untold = answers.find(({ result }) => result === 'untold');
  if (!passed && !failed && !untold) return;

  const by = ({ scanner }: Check) => `A scan by ${scanner} (target ${target})`;
  const covered = await coveredBy(tx, ticket);
  if (passed && covered.length > 0 && covered.every(isProved)) {
    await moveTicket(tx, ticket, 'resolved', {
      proof: 'passed',
      proof_note: `${by(passed)} no longer finds it.`,
    });
  } else if (failed && covered.some(isActive)) {
    const proof_note = `${by(failed)} ${proof === 'awaited' ? 'still finds it' : 'finds it again'}.`;
    await moveTicket(tx, ticket, status === 'resolved' ? 'open' : status, {
      proof: 'failed',
      proof_note,
    });
  } else if (untold) {
    const proof_note = `${by(untold)} could not tell, because ${untold.doubt ?? ''}.`;
    if (proof_note !== ticket.proof_note)
      await tickets.update(tx, { id: ticket.id }, { proof_note, updated_at: now() });
  }
}
