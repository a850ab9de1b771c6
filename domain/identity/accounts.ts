// Making accounts.
import * as teams from '../../db/identity/teams.ts';
import * as users from '../../db/identity/users.ts';
import type { SystemDb } from '../../db/system-db.ts';
import type { Schemas } from '../../generated/exchanges.ts';
import { isLoopbackHost } from '../../kernel/addresses.ts';
import { now } from '../../platform/clock.ts';
import { forbidden, invalid, notFound, StartError } from '../../platform/errors.ts';
import { newId } from '../../platform/ids.ts';
import type { Settings } from '../../platform/settings.ts';
import { auditAccount, lockEmail } from './credentials.ts';
import { normaliseEmail } from './emails.ts';
import { joinByInvitation, requireInvitation } from './invitations.ts';
import type { Letters } from './letters.ts';
import { lockRoles } from './members.ts';
import { generatePassword, hashNewPassword, hashPassword, weaknessOf } from './passwords.ts';

export interface FirstAdministrator {
  email: string;
  /** Only when Merlon made it up, and so must show it. */
  generatedPassword?: string;
}

/** Open by default only while nobody but this machine can reach Merlon. */
export function isRegistrationOpen({ REGISTRATION, HOST, PUBLIC_URL }: Settings): boolean {
  return REGISTRATION ? REGISTRATION === 'open' : !PUBLIC_URL && isLoopbackHost(HOST);
}

export async function register(
  db: SystemDb,
  { email, password, invitation }: Schemas['Registration'],
  { settings, letters }: { settings: Settings; letters: Letters },
): Promise<users.User> {
  const user = newUser(email);
  // Before all else, so that a closed Merlon tells a stranger nothing about its accounts.
  if (invitation !== undefined) await requireInvitation(db, invitation, user.email);
  else if (!isRegistrationOpen(settings)) {
    throw forbidden('Registration is by invitation. Ask an admin of your team.');
  }
  const passwordHash = await hashNewPassword(password, user.email);
  await db.by(user).transaction(async (tx) => {
    await createAccount(tx, user, passwordHash, invitation);
    await letters.queue(tx, { kind: 'verify', to: user.email });
  });
  return user;
}

/** The user joins the inviting team, or else gets one of their own. */
export async function createAccount(
  tx: SystemDb,
  user: users.User,
  passwordHash: string,
  invitation?: string,
): Promise<void> {
  if (invitation !== undefined) await lockRoles(tx); // always before an account's or an address's
  await lockEmail(tx, user.email);
  if (!(await users.create(tx, user, passwordHash))) {
    throw invalid('That email address already has an account.', 'REGISTER_USER_ALREADY_EXISTS');
  }
  if (invitation === undefined) await teams.create(tx, `Team of ${user.email}`, user.id);
  else await joinByInvitation(tx, invitation, user);
  auditAccount(tx, user.id);
}

export async function requireUser(db: SystemDb, id: string): Promise<users.User> {
  const user = await users.find(db, id);
  if (!user) throw notFound('user');
  return user;
}

/** Does nothing once any user exists. */
export async function createFirstAdministrator(
  db: SystemDb,
  { ADMIN_EMAIL, ADMIN_PASSWORD }: Settings,
): Promise<FirstAdministrator | undefined> {
  if (await users.anyExists(db)) return undefined;
  const user = { ...newUser(ADMIN_EMAIL), is_superuser: true };
  const weakness = ADMIN_PASSWORD && (await weaknessOf(ADMIN_PASSWORD, user.email));
  if (weakness) throw new StartError(`ADMIN_PASSWORD ${weakness}.`);
  const password = ADMIN_PASSWORD ?? generatePassword();
  const passwordHash = await hashPassword(password);
  return db.transaction(async (tx) => {
    await tx.lock('first administrator');
    if (await users.anyExists(tx)) return undefined;
    await createAccount(tx, user, passwordHash);
    return { email: user.email, generatedPassword: ADMIN_PASSWORD ? undefined : password };
  });
}

export function newUser(email: string): users.User {
  const time = now();
  return {
    id: newId(),
    email: normaliseEmail(email),
    is_active: true,
    is_superuser: false,
    is_verified: false,
    created_at: time,
    updated_at: time,
  };
}
