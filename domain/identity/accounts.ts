import { randomBytes } from 'node:crypto';
import * as teams from '../../db/identity/teams.ts';
import * as users from '../../db/identity/users.ts';
import type { SystemDb } from '../../db/system-db.ts';
import type { Schemas } from '../../generated/exchanges.ts';
import { parseNetwork, reachOf } from '../../kernel/addresses.ts';
import { now } from '../../platform/clock.ts';
import { forbidden, invalid, notFound, StartError } from '../../platform/errors.ts';
import { newId } from '../../platform/ids.ts';
import type { Settings } from '../../platform/settings.ts';
import { normaliseEmail } from './emails.ts';
import { acceptInvitation, requireInvitation } from './invitations.ts';
import { hashPassword, weaknessOf } from './passwords.ts';

export interface FirstAdministrator {
  email: string;
  /** Only when Merlon made it up, and so must show it. */
  generatedPassword?: string;
}

/** Open by default only while nobody but this machine can reach Merlon. */
export function isRegistrationOpen({ REGISTRATION, HOST, PUBLIC_URL }: Settings): boolean {
  if (REGISTRATION) return REGISTRATION === 'open';
  const address = parseNetwork(HOST);
  return !PUBLIC_URL && (address ? reachOf(address) === 'loopback' : HOST === 'localhost');
}

export async function register(db: SystemDb, form: Schemas['Registration'], isOpen: boolean) {
  const user = newUser(form.email);
  const { invitation } = form;
  // Before all else, so that a closed Merlon tells a stranger nothing about its accounts.
  if (invitation !== undefined) await requireInvitation(db, invitation, user.email);
  else if (!isOpen) throw forbidden('Registration is by invitation. Ask an admin of your team.');

  const weakness = await weaknessOf(form.password, user.email);
  if (weakness) throw invalid(`The password ${weakness}.`, 'REGISTER_INVALID_PASSWORD');
  const passwordHash = await hashPassword(form.password);
  await db.transaction(async (tx) => {
    if (!(await users.create(tx, user, passwordHash))) {
      throw invalid('That email address already has an account.', 'REGISTER_USER_ALREADY_EXISTS');
    }
    if (invitation === undefined) await createOwnTeam(tx, user);
    else await acceptInvitation(tx, invitation, user);
  });
  return user;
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
  const password = ADMIN_PASSWORD ?? randomBytes(12).toString('hex');
  const passwordHash = await hashPassword(password);
  return db.transaction(async (tx) => {
    await tx.lock('first administrator');
    if (await users.anyExists(tx)) return undefined;
    await users.create(tx, user, passwordHash);
    await createOwnTeam(tx, user);
    return { email: user.email, generatedPassword: ADMIN_PASSWORD ? undefined : password };
  });
}

function newUser(email: string): users.User {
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

function createOwnTeam(tx: SystemDb, { id, email }: users.User): Promise<string> {
  return teams.create(tx, `Team of ${email}`, id);
}
