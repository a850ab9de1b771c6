import type { Schemas } from '../generated/exchanges.ts';

export type TeamRole = Schemas['TeamRole'];

const RANKS: Record<TeamRole, number> = { viewer: 1, member: 2, admin: 3, owner: 4 };

export function isAtLeast(held: TeamRole, needed: TeamRole): boolean {
  return RANKS[held] >= RANKS[needed];
}

export function isTeamRole(text: string): text is TeamRole {
  return Object.hasOwn(RANKS, text);
}
