import * as teams from '../../db/identity/teams.ts';
import { createTeam, deleteTeam, switchTeam, updateTeam } from '../../domain/identity/teams.ts';
import type { Handlers } from '../handler.ts';
import { actingIn, done, type Identity } from './identity.ts';

export function teamHandlers({ dbFor }: Identity) {
  return {
    async listTeams(_, context) {
      const { userId, key, memberships } = context.caller;
      const all = await teams.listFor(dbFor(context), userId);
      return { status: 200, body: all.filter(({ id }) => !key || id === memberships[0]?.teamId) };
    },

    async createTeam({ body }, context) {
      return {
        status: 201,
        body: await createTeam(dbFor(context), context.caller.userId, body.name),
      };
    },

    async updateTeam({ path, body }, context) {
      return {
        status: 200,
        body: await updateTeam(dbFor(context), context.caller, path.team_id, body),
      };
    },

    async deleteTeam({ query }, context) {
      await deleteTeam(dbFor(context), actingIn(context), query.name);
      return done('The team is deleted.');
    },

    async switchTeam({ path }, context) {
      const acting = { teamId: path.team_id, userId: context.caller.userId };
      return { status: 200, body: await switchTeam(dbFor(context), acting) };
    },
  } satisfies Partial<Handlers>;
}
