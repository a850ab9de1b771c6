import type { Schemas } from '../generated/exchanges.ts';

export type TeamRole = Schemas['TeamRole'];

const ROLES: readonly string[] = ['viewer', 'member', 'admin', 'owner'] satisfies TeamRole[];

export function isTeamRole(role: string): role is TeamRole {
  return ROLES.includes(role);
}

export function isAtLeast(held: TeamRole, needed: TeamRole): boolean {
  return ROLES.indexOf(held) >= ROLES.indexOf(needed);
}
