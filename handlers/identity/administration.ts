import * as users from '../../db/identity/users.ts';
import {
  deleteUser,
  describeUser,
  judgeDeletion,
  unlock,
  updateUser,
} from '../../domain/identity/administration.ts';
import { proveIdentity, requireAccount } from '../../domain/identity/credentials.ts';
import type { Handlers } from '../handler.ts';
import { clamped } from '../paging.ts';
import { done, type Identity } from './identity.ts';

export function administrationHandlers({ dbFor, letters, secondFactors }: Identity) {
  const get: Handlers['getUser'] = async ({ path }, context) => ({
    status: 200,
    body: await describeUser(dbFor(context), path.user_id),
  });

  // The routes differ only in the fields that their schemas let through.
  const update: Handlers['updateUser'] = async ({ path, body }, context) => ({
    status: 200,
    body: await updateUser(dbFor(context), letters, context.caller, path.user_id, body),
  });

  const remove: Handlers['deleteUser'] = async ({ path }, context) => {
    const db = dbFor(context);
    await deleteUser(db, await requireAccount(db, path.user_id));
    return done('The account is deleted.');
  };

  return {
    getUser: get,
    adminGetUser: get,
    updateUser: update,
    setUserStatus: update,
    setSuperuser: update,
    setUserRole: update,
    deleteUser: remove,
    adminDeleteUser: remove,

    async listUsers({ query }, context) {
      const { total, results } = await users.list(dbFor(context), clamped(query, 1000));
      return { status: 200, body: results, headers: { 'X-Total-Count': String(total) } };
    },

    async canDeleteUser({ path }, context) {
      return { status: 200, body: await judgeDeletion(dbFor(context), path.user_id) };
    },

    async unlockUser({ path }, context) {
      const db = dbFor(context);
      await unlock(db, await requireAccount(db, path.user_id));
      return done('The account is unlocked.');
    },

    async removeSecondFactor({ path, body }, context) {
      const [db, { caller }] = [dbFor(context), context];
      await proveIdentity(db, caller, body.current_password);
      await secondFactors.remove(db, await requireAccount(db, path.user_id), caller);
      return done('The second factor is off.');
    },
  } satisfies Partial<Handlers>;
}
