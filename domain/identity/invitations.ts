import * as invitations from '../../db/identity/invitations.ts';
import * as members from '../../db/identity/members.ts';
import * as teams from '../../db/identity/teams.ts';
import * as users from '../../db/identity/users.ts';
import type { SystemDb } from '../../db/system-db.ts';
import type { Schemas } from '../../generated/exchanges.ts';
import { isAtLeast } from '../../kernel/roles.ts';
import { DAY, fromNow } from '../../platform/clock.ts';
import { conflict, forbidden, invalid, notFound } from '../../platform/errors.ts';
import { normaliseEmail } from './emails.ts';
import type { Letters } from './letters.ts';
import { type Acting, holdRole, lockRoles } from './members.ts';
import { hashOf, newSecret } from './secrets.ts';

const LIFETIME = 7 * DAY;

export function invite(
  db: SystemDb,
  letters: Letters,
  acting: Acting,
  { email: written, role = 'member' }: Schemas['InvitationRequest'],
): Promise<Schemas['Invitation']> {
  const { teamId, userId } = acting;
  const [email, token] = [normaliseEmail(written), newSecret()];
  return db.transaction(async (tx) => {
    const inviter = await holdRole(tx, acting, 'admin');
    if (!isAtLeast(inviter.role, role)) throw forbidden('You cannot offer a role above your own.');
    if (await members.find(tx, teamId, { email })) {
      throw conflict('That person is already a member of the team.');
    }
    const invitation = { team_id: teamId, email, role, expires_at: fromNow(LIFETIME) };
    await invitations.replace(tx, { ...invitation, token_hash: hashOf(token), invited_by: userId });

    const team = (await teams.listFor(tx, userId)).find(({ id }) => id === teamId)?.name ?? '';
    const link = letters.linkTo('invitation', { token, email });
    const letter = { link, team, role, from: inviter.email };
    const mail_queued = await letters.queueInvitation(tx, userId, email, letter);
    return { ...invitation, token, link, mail_queued };
  });
}

export async function withdrawInvitation(db: SystemDb, teamId: string, email: string) {
  if (!(await invitations.remove(db, teamId, normaliseEmail(email)))) throw notFound('invitation');
}

export async function requireInvitation(db: SystemDb, token: string, email: string) {
  const membership = await invitations.find(db, hashOf(token), email);
  if (membership) return membership;
  const message = 'The invitation is unknown, used, expired or meant for another address.';
  throw invalid(message, 'INVITATION_INVALID');
}

export function acceptInvitation(db: SystemDb, token: string, userId: string) {
  return db.transaction(async (tx) => {
    await lockRoles(tx);
    const user = await users.find(tx, userId);
    if (!user) throw notFound('user');
    tx.noteAccessChange();
    return joinByInvitation(tx, token, user);
  });
}

export async function joinByInvitation(tx: SystemDb, token: string, user: users.User) {
  await lockRoles(tx);
  const membership = await requireInvitation(tx, token, user.email);
  const { team_id: teamId, role } = membership;
  if (await members.find(tx, teamId, { user_id: user.id })) {
    throw conflict('You are already a member of that team.');
  }
  await invitations.remove(tx, teamId, user.email);
  await members.add(tx, teamId, user.id, role);
  tx.audit(teamId, { resource_id: user.id, details: { email: user.email, role } });
  return membership;
}
