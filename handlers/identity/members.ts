import * as invitations from '../../db/identity/invitations.ts';
import * as members from '../../db/identity/members.ts';
import { acceptInvitation, invite, withdrawInvitation } from '../../domain/identity/invitations.ts';
import { changeRole, leaveTeam, removeMember } from '../../domain/identity/members.ts';
import type { Handlers } from '../handler.ts';
import { actingIn, done, type Identity } from './identity.ts';

export function memberHandlers({ dbFor, letters }: Identity) {
  return {
    async listMembers({ path }, context) {
      return { status: 200, body: await members.list(dbFor(context), path.team_id) };
    },

    async changeMemberRole({ path, body }, context) {
      const member = await changeRole(dbFor(context), actingIn(context), path.user_id, body.role);
      return { status: 200, body: member };
    },

    async removeMember({ path }, context) {
      await removeMember(dbFor(context), actingIn(context), path.user_id);
      return done('The member is removed.');
    },

    async leaveTeam({ path }, context) {
      await leaveTeam(dbFor(context), { teamId: path.team_id, userId: context.caller.userId });
      return done('You have left the team.');
    },

    async inviteMember({ body }, context) {
      return { status: 201, body: await invite(dbFor(context), letters, actingIn(context), body) };
    },

    async listInvitations({ path }, context) {
      return { status: 200, body: await invitations.list(dbFor(context), path.team_id) };
    },

    async withdrawInvitation({ path }, context) {
      await withdrawInvitation(dbFor(context), path.team_id, path.email);
      return done('The invitation is withdrawn.');
    },

    async acceptInvitation({ body }, context) {
      return {
        status: 200,
        body: await acceptInvitation(dbFor(context), body.token, context.caller.userId),
      };
    },
  } satisfies Partial<Handlers>;
}
