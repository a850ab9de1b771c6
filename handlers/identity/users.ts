import { register, requireUser } from '../../domain/identity/accounts.ts';
import { deleteOwnAccount, updateOwnAccount } from '../../domain/identity/own-account.ts';
import type { Handlers } from '../handler.ts';
import { done, type Identity } from './identity.ts';

export function userHandlers({ dbFor, letters, settings }: Identity) {
  const registerUser: Handlers['register'] = async ({ body }, context) => ({
    status: 201,
    body: await register(dbFor(context), body, { settings, letters }),
  });

  const updateMe: Handlers['updateMe'] = async ({ body }, context) => ({
    status: 200,
    body: await updateOwnAccount(dbFor(context), letters, context.caller, {
      ...body,
      password: body.password ?? body.new_password,
    }),
  });

  const changePassword: Handlers['changePassword'] = async ({ body }, context) => {
    const changes = { password: body.new_password, current_password: body.current_password };
    await updateOwnAccount(dbFor(context), letters, context.caller, changes);
    return done('Your password has changed.');
  };

  return {
    register: registerUser,
    identityRegister: registerUser,
    updateMe,
    updateProfile: updateMe,
    putMe: updateMe,
    changePassword,
    putPassword: changePassword,

    async getMe(_, context) {
      return { status: 200, body: await requireUser(dbFor(context), context.caller.userId) };
    },

    async deleteMe({ body }, context) {
      await deleteOwnAccount(
        dbFor(context),
        context.caller,
        body.current_password ?? body.password,
      );
      return done('The account is deleted.');
    },
  } satisfies Partial<Handlers>;
}
