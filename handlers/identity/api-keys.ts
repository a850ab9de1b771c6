import * as apiKeys from '../../db/identity/api-keys.ts';
import { createKey, requireKey, revokeKey } from '../../domain/identity/api-keys.ts';
import type { Handlers, TeamContext, UserContext } from '../handler.ts';
import { actingIn, type Identity } from './identity.ts';

const own = ({ caller }: UserContext) => ({ user_id: caller.userId, kind: 'personal' }) as const;
const teams = ({ membership }: TeamContext) => ({ team_id: membership.teamId });

export function apiKeyHandlers({ dbFor }: Identity) {
  return {
    async createApiKey({ body }, context) {
      return {
        status: 201,
        body: await createKey(dbFor(context), actingIn(context), 'personal', body),
      };
    },

    async createGuardianKey({ body }, context) {
      const request = { ...body, scopes: ['guardian:admin'] };
      const made = await createKey(dbFor(context), actingIn(context), 'personal', request);
      const { id, name, prefix, key, created_at, expires_at } = made;
      return {
        status: 201,
        body: { id, name, prefix, key, status: 'active', created_at, expires_at },
      };
    },

    async listApiKeys(_, context) {
      return { status: 200, body: await apiKeys.list(dbFor(context), own(context)) };
    },

    async getApiKey({ path: { key_prefix: prefix } }, context) {
      return { status: 200, body: await requireKey(dbFor(context), { ...own(context), prefix }) };
    },

    async revokeApiKey({ path: { key_prefix: prefix } }, context) {
      return { status: 200, body: await revokeKey(dbFor(context), { ...own(context), prefix }) };
    },

    async createTeamApiKey({ body }, context) {
      return {
        status: 201,
        body: await createKey(dbFor(context), actingIn(context), 'team', body),
      };
    },

    async listTeamApiKeys({ query }, context) {
      const filter = {
        ...teams(context),
        ...(!query.include_personal && { kind: 'team' as const }),
      };
      return { status: 200, body: await apiKeys.list(dbFor(context), filter) };
    },

    async getTeamApiKey({ path: { key_prefix: prefix } }, context) {
      return { status: 200, body: await requireKey(dbFor(context), { ...teams(context), prefix }) };
    },

    async revokeTeamApiKey({ path: { key_prefix: prefix } }, context) {
      return { status: 200, body: await revokeKey(dbFor(context), { ...teams(context), prefix }) };
    },
  } satisfies Partial<Handlers>;
}
