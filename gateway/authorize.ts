import type { Membership } from '../domain/identity/logins.ts';
import { isAtLeast, type TeamRole } from '../kernel/roles.ts';
import { forbidden } from '../platform/errors.ts';

export function authorize({ role }: Membership, needed: TeamRole): void {
  if (!isAtLeast(role, needed)) {
    throw forbidden(`This needs the ${needed} role in the team, and yours is ${role}.`);
  }
}
