// What superusers and the operator do to accounts.
import * as invitations from '../../db/identity/invitations.ts';
import * as loginFailures from '../../db/identity/login-failures.ts';
import * as members from '../../db/identity/members.ts';
import * as teams from '../../db/identity/teams.ts';
import * as users from '../../db/identity/users.ts';
import type { SystemDb } from '../../db/system-db.ts';
import type { Schemas } from '../../generated/exchanges.ts';
import { conflict } from '../../platform/errors.ts';
import { requireUser } from './accounts.ts';
import type { Caller } from './caller.ts';
import {
  auditAccount,
  auditEverywhere,
  changeCredentials,
  endEarlierAccess,
  holdAccount,
  prepareCredentials,
  proveIdentity,
  requireAccount,
} from './credentials.ts';
import type { Letters } from './letters.ts';
import { isLocked } from './lockout.ts';
import { dropMember, lockRoles, otherOwner } from './members.ts';
import { discardTeam } from './teams.ts';

const LAST_SUPERUSER = 'This is the last active superuser. Make another one first.';

export async function describeUser(db: SystemDb, id: string): Promise<Schemas['UserDetail']> {
  const account = await requireAccount(db, id);
  return {
    ...(await requireUser(db, id)),
    last_login_at: account.last_login_at,
    is_locked: await isLocked(db, account.email),
    has_second_factor: account.has_second_factor === 1,
    teams: await teams.listFor(db, id),
  };
}

export async function updateUser(
  db: SystemDb,
  letters: Letters,
  caller: Caller,
  id: string,
  { email, password, current_password, ...flags }: Schemas['UserChanges'],
): Promise<users.User> {
  const account = await requireAccount(db, id);
  const changes = await prepareCredentials(account, { email, password });
  const hasNewCredentials = Object.keys(changes).length > 0;
  if (hasNewCredentials) await proveIdentity(db, caller, current_password);
  return db.transaction(async (tx) => {
    await lockRoles(tx);
    await holdAccount(tx, account);
    if (hasNewCredentials) {
      await changeCredentials(tx, account, changes, caller.login?.id);
      await letters.announce(tx, account, changes);
    }
    if (Object.keys(flags).length > 0) await setFlags(tx, id, flags);
    return requireUser(tx, id);
  });
}

async function setFlags(tx: SystemDb, id: string, flags: users.Changes): Promise<void> {
  const losesPower = flags.is_active === false || flags.is_superuser === false;
  if (losesPower && (await isLastSuperuser(tx, id))) throw conflict(LAST_SUPERUSER);
  await users.update(tx, id, flags);
  auditAccount(tx, id);
  if (flags.is_active === true) await auditEverywhere(tx, id);
  if (flags.is_active === false) {
    await endEarlierAccess(tx, id);
    await invitations.withdraw(tx, { invited_by: id });
  }
}

export function unlock(db: SystemDb, account: users.Account): Promise<void> {
  return db.transaction(async (tx) => {
    await loginFailures.clear(tx, account.email);
    auditAccount(tx, account.id);
  });
}

export async function judgeDeletion(db: SystemDb, id: string): Promise<Schemas['Deletability']> {
  const reasons = (await isLastSuperuser(db, id)) ? [LAST_SUPERUSER] : [];
  const teams_to_delete = [];
  for (const team of await teams.listFor(db, id)) {
    const everyone = await members.list(db, team.id);
    if (everyone.length === 1) teams_to_delete.push({ id: team.id, name: team.name });
    else if (team.role === 'owner' && !otherOwner(everyone, id)) {
      reasons.push(`The team "${team.name}" has other members, but no other active owner.`);
    }
  }
  return { can_delete: reasons.length === 0, reasons, teams_to_delete };
}

export function deleteUser(db: SystemDb, account: users.Account): Promise<void> {
  const { id } = account;
  return db.transaction(async (tx) => {
    await lockRoles(tx);
    await holdAccount(tx, account);
    const { reasons, teams_to_delete } = await judgeDeletion(tx, id);
    if (reasons.length > 0) throw conflict(reasons.join(' '));
    for (const team of teams_to_delete) await discardTeam(tx, team.id);
    await auditEverywhere(tx, id);
    for (const team of await teams.listFor(tx, id)) await dropMember(tx, team.id, id);
    await teams.passOnMemberless(tx, id);
    await users.remove(tx, id);
  });
}

async function isLastSuperuser(db: SystemDb, id: string): Promise<boolean> {
  const { is_superuser, is_active } = await requireUser(db, id);
  return is_superuser && is_active && !(await users.findOtherSuperuser(db, id));
}
