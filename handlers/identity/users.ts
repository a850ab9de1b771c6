import type { Database } from '../../db/database.ts';
import { isRegistrationOpen, register, requireUser } from '../../domain/identity/accounts.ts';
import type { Settings } from '../../platform/settings.ts';
import type { Handlers } from '../handler.ts';

export function userHandlers(database: Database, settings: Settings) {
  const registerUser: Handlers['register'] = async ({ body }) => ({
    status: 201,
    body: await register(database.system(), body, isRegistrationOpen(settings)),
  });

  return {
    register: registerUser,
    identityRegister: registerUser,

    async getMe(_, { caller }) {
      return { status: 200, body: await requireUser(database.system(), caller.userId) };
    },
  } satisfies Partial<Handlers>;
}
