import * as stored from '../../db/identity/logins.ts';
import { endLogin, endLogins } from '../../domain/identity/logins.ts';
import { invalid, notFound } from '../../platform/errors.ts';
import type { Handlers } from '../handler.ts';
import { done, type Identity, originOf, tokenReply } from './identity.ts';

export function loginHandlers({ dbFor, logins }: Identity) {
  const login: Handlers['login'] = async ({ body }, context) =>
    tokenReply(await logins.withPassword(dbFor(context), body, originOf(context)));

  const logout: Handlers['logout'] = async (_, context) => {
    const { caller } = context;
    if (!caller.login) throw invalid('This token has no jti claim, so it cannot be revoked.');
    await endLogin(dbFor(context), caller, caller.login.id);
    return done('You are logged out.');
  };

  return {
    login,
    identityLogin: login,
    logout,
    jwtLogout: logout,
    identityLogout: logout,
    identityJwtLogout: logout,

    async finishLogin({ body }, context) {
      return tokenReply(await logins.withCode(dbFor(context), body, originOf(context)));
    },

    async listLogins(_, context) {
      const { userId, login: current } = context.caller;
      const live = await stored.list(dbFor(context), userId);
      return {
        status: 200,
        body: live.map((each) => ({ ...each, is_current: each.id === current?.id })),
      };
    },

    async endLogin({ path }, context) {
      if (!(await endLogin(dbFor(context), context.caller, path.id))) throw notFound('login');
      return done('The login has ended.');
    },

    async endLogins({ query }, context) {
      const { caller } = context;
      await endLogins(dbFor(context), caller, query.keep_current ? caller.login?.id : undefined);
      return done('Your logins have ended.');
    },
  } satisfies Partial<Handlers>;
}
