// What identity's documented examples need. An operation that spoils its caller gets a new one.
import { IDENTITY, newEmail } from './api.ts';
import { codeFor, enrol, FACTOR } from './second-factor.ts';
import { newPerson, returnFromProvider, signOn } from './sign-on.ts';
import { mailedToken } from './store.ts';

const teamId = (owner) => owner.teamId;
const newUserId = async (owner) => (await owner.signUp()).id;

export const IDENTITY_RECORDS = {
  '/account/{page}': () => 'verify',
  [`${IDENTITY}/teams/{team_id}`]: teamId,
  [`${IDENTITY}/admin/teams/{team_id}`]: teamId,
  [`${IDENTITY}/users/{user_id}`]: newUserId,
  [`${IDENTITY}/admin/users/{user_id}`]: newUserId,
  [`${IDENTITY}/admin/teams/{team_id}/members/{user_id}`]: async (owner) =>
    (await owner.newMember('member')).id,
  [`${IDENTITY}/admin/teams/{team_id}/invitations/{email}`]: async (owner) =>
    (await owner.invite(newEmail())).email,
  [`${IDENTITY}/api-keys/{key_prefix}`]: async (_, caller) => (await caller.newKey()).record.prefix,
  [`${IDENTITY}/teams/{team_id}/api-keys/{key_prefix}`]: async (owner) =>
    (await owner.newKey({}, `${IDENTITY}/teams/${owner.teamId}/api-keys`)).record.prefix,
  [`${IDENTITY}/users/me/logins/{id}`]: async (_, caller) => {
    await caller.logIn(caller.email);
    return (await caller.get(`${IDENTITY}/users/me/logins`))[0].id;
  },
};

const newUser = async (caller) => ({ sender: await caller.signUp() });

const withToken = (purpose) => async (caller) => ({
  body: { token: await mailedToken(await caller.signUp(), purpose) },
});

async function withSecondFactor(caller) {
  const sender = await caller.signUp();
  return { sender, body: { code: (await enrol(sender)).recoveryCodes[0] } };
}

export const IDENTITY_SCENES = {
  'Log in': (caller) => ({ body: { username: caller.email } }),
  'Log out': async (caller) => ({ sender: await caller.logIn(caller.email) }),
  'Keep a login in a browser': async (caller) => ({ sender: await caller.logIn(caller.email) }),
  'End all your logins': newUser,
  'Create an account': () => ({ body: { email: newEmail() } }),
  'Change your account': newUser,
  'Change your password': newUser,
  'Delete your account': newUser,
  'Reset a password': withToken('reset'),
  'Verify an email address': withToken('verify'),
  'Begin to set up a second factor': newUser,
  'Replace your recovery codes': withSecondFactor,
  'Turn your second factor off': withSecondFactor,
  'Unlink your identities': newUser,
  'Invite someone to a team': () => ({ body: { email: newEmail() } }),
  'Leave a team': async (_, owner) => ({ sender: await owner.newMember('viewer') }),

  async 'Switch to a team'(caller, owner) {
    return { sender: await (await caller.newTeam()).join(owner, 'viewer') };
  },

  async 'Turn your second factor on'(caller) {
    const sender = await caller.signUp();
    const { secret } = await sender.expect(201, 'POST', FACTOR, { json: {} });
    return { sender, body: { code: codeFor(secret) } };
  },

  async 'Finish a login with a code'(caller) {
    const { sender, body } = await withSecondFactor(caller);
    const { challenge } = (await caller.tryLogIn(sender.email)).body.error.details;
    return { body: { ...body, challenge } };
  },

  async 'Finish a single sign-on'(caller) {
    const { sender, target } = await returnFromProvider(caller, newPerson());
    return { sender, query: Object.fromEntries(new URL(target, 'https://localhost').searchParams) };
  },

  async 'Link an identity to your account'(caller) {
    const { ticket } = (await signOn(caller, newPerson(), 'link=true')).body.error.details;
    return { body: { ticket } };
  },

  async 'Accept an invitation'(caller) {
    const { token } = await (await caller.newTeam()).invite(caller.email);
    return { body: { token } };
  },

  /** A second team of the owner's, in which a fellow member has the same role as in the first. */
  async 'Delete a team'(caller, owner) {
    const json = { name: 'Security operations' };
    const { id } = await owner.expect(201, 'POST', `${IDENTITY}/teams`, { json });
    if (caller.role) await caller.join(Object.assign(owner.with({}), { teamId: id }), caller.role);
    return { path: { team_id: id } };
  },
};
