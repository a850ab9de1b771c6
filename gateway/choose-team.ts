import type { Request } from 'express';
import type { Caller, Membership } from '../domain/identity/caller.ts';

export interface TeamChoice {
  /** None if the caller is not in the team. */
  membership: Membership | undefined;
  isNamed: boolean;
}

/** The team in the path, else in X-Team-ID, else the default. */
export function chooseTeam({ memberships }: Caller, request: Request): TeamChoice {
  const wanted = request.params.team_id ?? request.headers['x-team-id'];
  const membership = memberships.find(({ teamId }) => wanted === undefined || teamId === wanted);
  return { membership, isNamed: wanted !== undefined };
}
