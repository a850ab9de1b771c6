import type { Database } from '../../db/database.ts';
import * as teams from '../../db/identity/teams.ts';
import { requireUser } from '../../domain/identity/accounts.ts';
import { acceptInvitation, invite } from '../../domain/identity/invitations.ts';
import type { Handlers } from '../handler.ts';

export function teamHandlers(database: Database) {
  return {
    async listTeams(_, { caller }) {
      return { status: 200, body: await teams.listFor(database.system(), caller.userId) };
    },

    async listMembers(_, { membership }) {
      return { status: 200, body: await teams.listMembers(database.system(), membership.teamId) };
    },

    async inviteMember({ body }, { membership }) {
      return { status: 201, body: await invite(database.system(), membership, body) };
    },

    async acceptInvitation({ body }, { caller }) {
      const db = database.system();
      const user = await requireUser(db, caller.userId);
      return { status: 200, body: await acceptInvitation(db, body.token, user) };
    },
  } satisfies Partial<Handlers>;
}
