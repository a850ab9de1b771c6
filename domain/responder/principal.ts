import { type Action, actionOf, type Actor, NOBODY } from '../../db/audit-writer.ts';
import { SERVICE_PRINCIPAL } from '../../db/job-types.ts';
import type { RunRow } from '../../db/responder/runs.ts';
import type { Schemas } from '../../generated/exchanges.ts';
import { isAtLeast, type TeamRole } from '../../kernel/roles.ts';
import { type Requester, requesterOf } from '../calls.ts';

export type ActingRole = Schemas['ActingRole'];

/** Whom a run acts for. It can do no more than their role, and the key that they used, allow. */
export interface Principal extends Requester {
  email: string | null;
  role: ActingRole;
  /** Whom the run acted for before it was resumed. */
  earlierUserIds?: string[];
}

/** For the triggers of a starter that no admin has had to enable. */
export const MERLON_ITSELF: Principal = {
  userId: SERVICE_PRINCIPAL,
  key: undefined,
  email: null,
  role: 'member',
};

/** Who sends a request. */
export interface Sender {
  caller: Parameters<typeof requesterOf>[0];
  membership: { role: TeamRole };
}

/** Rejects if the user, or their key, has lost access to the team. */
export type RoleCheck = (
  teamId: string,
  userId: string,
  keyPrefix: string | null,
) => Promise<TeamRole>;

export function principalOf(
  { caller, membership }: Sender,
  atMost: ActingRole = 'admin',
): Principal {
  return { ...requesterOf(caller), email: caller.email, role: lowerOf(atMost, membership.role) };
}

export function principalIn({ principal }: Pick<RunRow, 'principal'>): Principal {
  return JSON.parse(principal) as Principal;
}

export function lowerOf(role: ActingRole, other: TeamRole): ActingRole {
  return other === 'owner' || isAtLeast(other, role) ? role : other;
}

/** The run's id stands in for a request's, and so follows all that the run sets off. */
export function actorOf(run: RunRow): Actor {
  const { userId, email, key } = principalIn(run);
  const user_id = userId === SERVICE_PRINCIPAL ? null : userId;
  return { ...NOBODY, user_id, email, key_prefix: key?.prefix ?? null, request_id: run.id };
}

export function auditedAs(run: RunRow, outcome: string): Action {
  const details = { playbook_id: run.playbook_id, outcome };
  return {
    ...actionOf('responder', 'responder.run'),
    actor: actorOf(run),
    resource_id: run.id,
    details,
  };
}
