import type { Request } from 'express';
import type { Caller, Membership } from '../domain/identity/logins.ts';
import { forbidden, notFound } from '../platform/errors.ts';

/** The team in the path, else in X-Team-ID, else the default. Another's team seems not to exist. */
export function chooseTeam({ memberships }: Caller, request: Request): Membership {
  const wanted = request.params.team_id ?? request.headers['x-team-id'];
  const membership = memberships.find(({ teamId }) => wanted === undefined || teamId === wanted);
  if (membership) return membership;
  throw wanted === undefined ? forbidden('You are not a member of any team.') : notFound('team');
}
