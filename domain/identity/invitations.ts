import { hash, randomBytes } from 'node:crypto';
import * as invitations from '../../db/identity/invitations.ts';
import * as teams from '../../db/identity/teams.ts';
import type { User } from '../../db/identity/users.ts';
import type { SystemDb } from '../../db/system-db.ts';
import type { Schemas } from '../../generated/exchanges.ts';
import { isAtLeast } from '../../kernel/roles.ts';
import { DAY, fromNow } from '../../platform/clock.ts';
import { conflict, forbidden, invalid, type Refusal } from '../../platform/errors.ts';
import { normaliseEmail } from './emails.ts';
import type { Membership } from './logins.ts';

const LIFETIME = 7 * DAY;

export async function invite(
  db: SystemDb,
  inviter: Membership,
  { email: written, role = 'member' }: Schemas['InvitationRequest'],
): Promise<Schemas['Invitation']> {
  if (!isAtLeast(inviter.role, role)) throw forbidden('You cannot offer a role above your own.');
  const email = normaliseEmail(written);
  if (await teams.findMember(db, inviter.teamId, { email })) {
    throw conflict('That person is already a member of the team.');
  }
  const token = randomBytes(32).toString('base64url');
  const invitation = { team_id: inviter.teamId, email, role, expires_at: fromNow(LIFETIME) };
  await invitations.replace(db, { ...invitation, token_hash: hashOf(token) });
  return { ...invitation, token };
}

export async function requireInvitation(db: SystemDb, token: string, email: string) {
  const membership = await invitations.find(db, hashOf(token), email);
  if (!membership) throw unusable();
  return membership;
}

export function acceptInvitation(db: SystemDb, token: string, user: User) {
  return db.transaction(async (tx): Promise<Schemas['Membership']> => {
    const membership = await requireInvitation(tx, token, user.email);
    if (!(await invitations.use(tx, hashOf(token)))) throw unusable();
    await teams.addMember(tx, membership.team_id, user.id, membership.role);
    return membership;
  });
}

function hashOf(token: string): string {
  return hash('sha256', token);
}

function unusable(): Refusal {
  const message = 'The invitation is unknown, used, expired or meant for another address.';
  return invalid(message, 'INVITATION_INVALID');
}
