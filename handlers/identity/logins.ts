import type { Logins } from '../../domain/identity/logins.ts';
import type { Handlers } from '../handler.ts';

export function loginHandlers(logins: Logins) {
  const login: Handlers['login'] = async ({ body }) => {
    const token = await logins.logIn(body.username, body.password);
    return { status: 200, body: { access_token: token, token_type: 'bearer' } };
  };

  const logout: Handlers['logout'] = async (_, { caller }) => {
    await logins.logOut(caller);
    return { status: 200, body: { message: 'You are logged out.' } };
  };

  return {
    login,
    identityLogin: login,
    logout,
    jwtLogout: logout,
    identityLogout: logout,
    identityJwtLogout: logout,
  } satisfies Partial<Handlers>;
}
