import * as apiKeys from '../../db/identity/api-keys.ts';
import * as invitations from '../../db/identity/invitations.ts';
import * as members from '../../db/identity/members.ts';
import * as teams from '../../db/identity/teams.ts';
import type { SystemDb } from '../../db/system-db.ts';
import { isAtLeast, type TeamRole } from '../../kernel/roles.ts';
import { conflict, forbidden, notFound } from '../../platform/errors.ts';

/** A member who is acting in a team. */
export interface Acting {
  teamId: string;
  userId: string;
}

/** Changes of roles and of membership are rare, and run one at a time across the platform. */
export function lockRoles(tx: SystemDb): Promise<void> {
  return tx.lock('roles');
}

/** Checks the role again under the lock, so that two admins cannot each remove the other. */
export async function holdRole(tx: SystemDb, { teamId, userId }: Acting, ...needed: TeamRole[]) {
  await lockRoles(tx);
  const member = await members.find(tx, teamId, { user_id: userId });
  if (!member?.is_active) throw notFound('team');
  const lacking = needed.find((role) => !isAtLeast(member.role, role));
  if (lacking)
    throw forbidden(`This needs the ${lacking} role in the team, and yours is ${member.role}.`);
  return member;
}

export function changeRole(db: SystemDb, acting: Acting, userId: string, role: TeamRole) {
  const { teamId } = acting;
  return db.transaction(async (tx): Promise<members.Member> => {
    const member = await holdMember(tx, acting, userId, role);
    if (role !== 'owner') {
      await giveUpOwnership(tx, teamId, userId);
      const mayStillOffer: TeamRole[] = role === 'admin' ? ['viewer', 'member', 'admin'] : [];
      await invitations.withdraw(tx, { team_id: teamId, invited_by: userId }, mayStillOffer);
    }
    await members.setRole(tx, teamId, userId, role);
    tx.audit(teamId, { details: { email: member.email, role, previous_role: member.role } });
    return { ...member, role };
  });
}

export function removeMember(db: SystemDb, acting: Acting, userId: string): Promise<void> {
  return db.transaction(async (tx) => {
    const { email, role } = await holdMember(tx, acting, userId);
    await dropMember(tx, acting.teamId, userId);
    tx.audit(acting.teamId, { details: { email, role } });
  });
}

export function leaveTeam(db: SystemDb, acting: Acting): Promise<void> {
  return db.transaction(async (tx) => {
    await holdRole(tx, acting);
    await dropMember(tx, acting.teamId, acting.userId);
  });
}

/** Leaves nothing by which the user could come back in. */
export async function dropMember(tx: SystemDb, teamId: string, userId: string): Promise<void> {
  await giveUpOwnership(tx, teamId, userId);
  await members.remove(tx, teamId, userId);
  await apiKeys.revoke(tx, teamId, { user_id: userId });
  await invitations.withdraw(tx, { team_id: teamId, invited_by: userId });
}

export function otherOwner(everyone: members.Member[], userId: string): members.Member | undefined {
  return everyone.find(
    (each) => each.role === 'owner' && each.is_active && each.user_id !== userId,
  );
}

/** Nobody acts on a member above them, or gives a role above their own. */
async function holdMember(tx: SystemDb, acting: Acting, userId: string, ...given: TeamRole[]) {
  await lockRoles(tx);
  const member = await members.find(tx, acting.teamId, { user_id: userId });
  if (!member) throw notFound('member');
  await holdRole(tx, acting, 'admin', member.role, ...given);
  return member;
}

async function giveUpOwnership(tx: SystemDb, teamId: string, userId: string): Promise<void> {
  const owners = await members.list(tx, teamId, { role: 'owner' });
  if (!owners.some((each) => each.user_id === userId)) return;
  const heir = otherOwner(owners, userId);
  if (!heir)
    throw conflict("This is the team's last owner. Make another one first, or delete the team.");
  await teams.passOn(tx, teamId, userId, heir.user_id);
}
