// A claim that a ticket is done is no proof. This repeats the scans that found its flaw, where Merlon can.
import { scanners } from '../../db/connections.ts';
import { type Covered, coveredBy, isProved } from '../../db/guardian/proofs.ts';
import { scanJobs } from '../../db/guardian/scan-jobs.ts';
import { BY_HAND, CLOUD_SCANNER } from '../../db/guardian/scans.ts';
import { type TicketRow, tickets } from '../../db/guardian/tickets.ts';
import { type JobType, SERVICE_PRINCIPAL } from '../../db/job-types.ts';
import type { TeamDb } from '../../db/team-db.ts';
import type { Client } from '../../generated/client.ts';
import { distinct } from '../../kernel/collections.ts';
import { fromNow, MINUTE, now } from '../../platform/clock.ts';
import { Refusal } from '../../platform/errors.ts';
import { allOf, type Calls } from '../calls.ts';
import type { JobContext, JobDefinition } from '../jobs/definition.ts';
import { notify } from './notices.ts';
import { queueScan, targetOf } from './scans.ts';

interface Request {
  ticketId: string;
  askedAt: string;
  /** The scans have been started, and some scan has failed since. */
  isFollowUp?: boolean;
}

/** `busy` is a scan that began before the claim, and so cannot answer it. */
type Outcome = 'scanning' | 'busy' | 'cannot' | { error: string | null };

const RECHECK: JobType<Request> = {
  name: 'guardian.recheck',
  timeoutMs: 10 * MINUTE,
  maxAttempts: 10,
};

const MOST_NAMED = 10;

/** False if there is nothing that a scan could prove. The caller holds the tickets' lock. */
export async function askForProof(tx: TeamDb, ticket: TicketRow): Promise<boolean> {
  const covered = ticket.vulnerability_id === null ? [] : await coveredBy(tx, ticket);
  if (ticket.status === 'resolved' && covered.length > 0 && covered.every(isProved)) {
    await tickets.update(
      tx,
      { id: ticket.id },
      { proof: 'passed', proof_note: 'Scans no longer find it.' },
    );
    return true;
  }
  if (!covered.some(needsProof)) return false;
  const askedAt = now();
  const changes = {
    proof: 'awaited',
    proof_note: 'A re-check is being arranged.',
    proof_asked_at: askedAt,
  } as const;
  await tickets.update(tx, { id: ticket.id }, changes);
  await tx.enqueue(RECHECK, { ticketId: ticket.id, askedAt });
  return true;
}

export function recheckJob(calls: Calls): JobDefinition<Request> {
  return {
    ...RECHECK,
    weight: 'light',
    async run({ ticketId: id, askedAt, isFollowUp }, context) {
      const ticket = await tickets.find(context.db, id);
      if (ticket?.proof !== 'awaited' || ticket.proof_asked_at !== askedAt) return;
      const outcomes: [Covered, Outcome][] = [];
      for (const scope of scopesOf(await coveredBy(context.db, ticket))) {
        const outcome = await (scope.scanner === CLOUD_SCANNER
          ? rescanAccount(calls(context.db), scope, askedAt)
          : rescanAsset(context, scope, askedAt));
        outcomes.push([scope, outcome]);
      }
      if (outcomes.some(([, outcome]) => outcome === 'busy')) {
        await context.postpone(() => Promise.resolve(fromNow(MINUTE / 4)));
        return;
      }
      const note = noteOn(outcomes);
      const isNews =
        outcomes.some(([, outcome]) => typeof outcome === 'object') && note !== ticket.proof_note;
      if (!isFollowUp || isNews) await context.finish((tx) => announce(tx, ticket, note));
    },
  };
}

/** A scan that fails imports nothing, so its tickets would not hear of it. */
export const failedScanJob: JobDefinition<{ status?: string }> = {
  name: 'guardian.recheck-failed',
  weight: 'light',
  timeoutMs: 10 * MINUTE,
  maxAttempts: 10,
  subscribesTo: ['cspm.scan.failed', 'guardian.scan.ended'],
  async run({ status }, { db, step }) {
    if (status === 'completed') return;
    for (const { id, proof_asked_at } of await tickets.all(db, { proof: 'awaited' }))
      await step((tx) =>
        tx.enqueue(RECHECK, { ticketId: id, askedAt: proof_asked_at ?? '', isFollowUp: true }),
      );
  },
};

function outcomeOfScan({ status, error }: { status: string; error: string | null }): Outcome {
  return status === 'failed' || status === 'cancelled' ? { error } : 'scanning';
}

function needsProof(occurrence: Covered): boolean {
  const { scanner, status } = occurrence;
  return scanner !== BY_HAND && status !== 'risk_accepted' && !isProved(occurrence);
}

/** One occurrence for each scan that is needed. A cloud scan covers its whole account. */
function scopesOf(covered: Covered[]): Covered[] {
  const keyOf = ({ scanner, target, asset_id }: Covered) =>
    [scanner, target, scanner === CLOUD_SCANNER || asset_id].join();
  return [...new Map(covered.filter(needsProof).map((each) => [keyOf(each), each])).values()];
}

/** Merlon keeps credentials only for a saved account. */
async function rescanAccount(
  client: Client,
  { target }: Covered,
  askedAt: string,
): Promise<Outcome> {
  const accounts = await allOf((query) => client.listCloudAccounts({ query }));
  const account = accounts.find(({ account_id }) => `aws:${account_id}` === target);
  if (!account) return 'cannot';
  if (account.last_scan && new Date(`${account.last_scan.started_at}Z`) >= new Date(askedAt))
    return outcomeOfScan(account.last_scan);
  try {
    await client.scanCloudAccount({ path: { id: account.id } });
    return 'scanning';
  } catch (error) {
    if (!(error instanceof Refusal) || error.kind === 'Unavailable') throw error;
    return error.kind === 'Conflict' ? 'busy' : 'cannot';
  }
}

/** The scan checks the team's scope at each step, like any other. */
async function rescanAsset(
  { db, step }: JobContext,
  { asset_id, target }: Covered,
  askedAt: string,
): Promise<Outcome> {
  const usable = (await scanners.all(db)).filter(({ status }) => status !== 'inactive');
  const last = (await scanJobs.all(db, { asset_id })).findLast(({ scanner_id, scan_profile }) =>
    usable.some(
      (scanner) => scanner.id === scanner_id && targetOf(scanner, scan_profile) === target,
    ),
  );
  if (!last) return 'cannot';
  if (last.started_at >= askedAt) return outcomeOfScan(last);
  const { scanner_id, scan_profile } = last;
  const order = {
    asset_id,
    scanner_id,
    scan_profile,
    user_id: SERVICE_PRINCIPAL,
    schedule_id: null,
  };
  return (await step((tx) => queueScan(tx, order, null))) ? 'scanning' : 'busy';
}

function noteOn(outcomes: [Covered, Outcome][]): string {
  const started = outcomes.filter(([, outcome]) => outcome === 'scanning').length;
  const wanted = distinct(
    outcomes.map(([{ scanner, target }, outcome]) => {
      if (outcome !== 'cannot') return null;
      return scanner === CLOUD_SCANNER
        ? `a new scan of ${target}`
        : `a new ${scanner} report under the target ${target}`;
    }),
  );
  const [failed] = outcomes.flatMap(([, outcome]) => (typeof outcome === 'object' ? outcome : []));
  const more = wanted.length > MOST_NAMED ? `, and ${wanted.length - MOST_NAMED} more` : '';
  return distinct([
    failed &&
      `Its re-check ${failed.error === null ? 'was cancelled.' : `failed: ${failed.error}`}`,
    started > 0 ? `Merlon has started ${started} scan(s).` : null,
    wanted.length > 0 ? `It needs ${wanted.slice(0, MOST_NAMED).join(', ')}${more}.` : null,
  ]).join(' ');
}

async function announce(tx: TeamDb, ticket: TicketRow, proof_note: string): Promise<void> {
  const { id: ticket_id, ticket_number, vulnerability_id, proof_asked_at } = ticket;
  await tx.lock('tickets');
  // A quick scan may have had its say already.
  const unanswered = {
    id: ticket_id,
    proof: 'awaited',
    proof_asked_at,
    proof_note: ticket.proof_note,
  };
  await tickets.update(tx, unanswered, { proof_note });
  await tx.emit('guardian.ticket.recheck_requested', { ticket_id });
  await notify(tx, {
    event: 'guardian.ticket.recheck_requested',
    title: `Ticket ${ticket_number} awaits proof`,
    text: `${ticket.title}\n${proof_note}`,
    data: { ticket_id, ticket_number, vulnerability_id },
  });
}
