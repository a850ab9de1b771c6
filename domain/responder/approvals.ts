import * as jobs from '../../db/jobs.ts';
import { type ApprovalRow, approvals } from '../../db/responder/records.ts';
import * as runs from '../../db/responder/runs.ts';
import * as steps from '../../db/responder/steps.ts';
import type { TeamDb } from '../../db/team-db.ts';
import type { Schemas } from '../../generated/exchanges.ts';
import type { ActionParameters } from '../../generated/playbook-types.ts';
import { pick } from '../../kernel/collections.ts';
import { fieldsIn } from '../../kernel/json.ts';
import { isAtLeast } from '../../kernel/roles.ts';
import { scopesAllow } from '../../kernel/scopes.ts';
import { fromNow, now, SECOND } from '../../platform/clock.ts';
import { conflict, forbidden, notFound } from '../../platform/errors.ts';
import { newId } from '../../platform/ids.ts';
import { tellCases } from './case-notes.ts';
import { principalIn, type Sender } from './principal.ts';

export async function requestApproval(
  tx: TeamDb,
  run: runs.RunRow,
  step: string,
  asked: ActionParameters['approval'],
) {
  const { message, role } = asked;
  const { id: run_id, playbook_id } = run;
  const row: ApprovalRow = {
    ...{
      id: newId(),
      run_id,
      playbook_id,
      step,
      message,
      role,
      status: 'pending',
      created_at: now(),
    },
    ...{ details: JSON.stringify(asked.details), by_another: Number(asked.by_another) },
    // Whoever enabled a trigger has not asked for this one thing.
    requested_by: run.trigger === 'manual' ? principalIn(run).email : null,
    expires_at: fromNow(asked.expires_in_seconds * SECOND),
    ...{ decided_by: null, decided_at: null, comment: null },
  };
  await approvals.create(tx, row);
  await tellCases(tx, run_id, 'approval', `Approval was asked for: ${message}`);
  await tx.emit('responder.approval.requested', {
    approval_id: row.id,
    run_id,
    playbook_id,
    message,
    role,
  });
  return row;
}

/** The caller holds the lock of the run's job. */
export async function closeApproval<Status extends ApprovalRow['status']>(
  tx: TeamDb,
  { id, run_id, message }: ApprovalRow,
  status: Status,
  decision: Partial<ApprovalRow> = {},
): Promise<Status> {
  await approvals.update(tx, { id }, { status, ...decision });
  await tellCases(
    tx,
    run_id,
    'approval',
    `Approval ${status}: ${message}${decision.comment ? `\n${decision.comment}` : ''}`,
  );
  return status;
}

export function decideApproval(
  db: TeamDb,
  id: string,
  { decision, comment }: Schemas['ApprovalDecision'],
  sender: Sender,
) {
  return db.transaction(async (tx) => {
    const run = await runs.find(tx, (await requireApproval(tx, id)).run_id);
    if (!run?.job_id) throw notFound('approval');
    await jobs.hasten(tx, run.job_id);
    const row = await requireApproval(tx, id);
    checkDecider(row, run, sender, decision);
    if (row.status !== 'pending') throw conflict(`It is ${row.status} already.`);
    if (row.expires_at <= now()) throw conflict('It has expired.');
    await closeApproval(tx, row, decision, {
      decided_by: sender.caller.email,
      decided_at: now(),
      comment,
    });
    await steps.update(tx, run.id, row.step, { wake_at: now() });
    return showApproval(await requireApproval(tx, id));
  });
}

export function showApproval(row: ApprovalRow): Schemas['Approval'] {
  return {
    ...pick(
      row,
      'id',
      'run_id',
      'playbook_id',
      'step',
      'message',
      'role',
      'status',
      'requested_by',
    ),
    ...{ details: fieldsIn(row.details), by_another: row.by_another === 1 },
    ...pick(row, 'expires_at', 'decided_by', 'decided_at', 'comment', 'created_at'),
  };
}

function checkDecider(
  { role, by_another }: ApprovalRow,
  run: runs.RunRow,
  { caller, membership }: Sender,
  decision: string,
): void {
  if (!isAtLeast(membership.role, role))
    throw forbidden(`This approval needs the ${role} role, and yours is ${membership.role}.`);
  if (role !== 'member' && !scopesAllow(caller.key?.scopes ?? [], 'responder', 'admin'))
    throw forbidden(
      'This approval needs a key with the scope admin or responder:admin.',
      'INSUFFICIENT_SCOPE',
    );
  const { userId, earlierUserIds = [] } = principalIn(run);
  const isOwn = run.trigger === 'manual' && [userId, ...earlierUserIds].includes(caller.userId);
  if (by_another && isOwn && decision === 'approved')
    throw forbidden('You started or resumed this run, so someone else must approve.');
}

async function requireApproval(db: TeamDb, id: string): Promise<ApprovalRow> {
  const row = await approvals.find(db, id);
  if (!row) throw notFound('approval');
  return row;
}
