import { barred, type Caller, type Membership } from '../domain/identity/caller.ts';
import type { Operation } from '../generated/operations.ts';
import { isAtLeast } from '../kernel/roles.ts';
import { scopesAllow } from '../kernel/scopes.ts';
import { forbidden, notFound } from '../platform/errors.ts';
import type { TeamChoice } from './choose-team.ts';

/** Gives the membership that a team's operation acts under. Another's team seems not to exist. */
export function authorize(
  operation: Operation,
  caller: Caller,
  { membership, isNamed }: TeamChoice,
): Membership | undefined {
  const { role } = operation;
  checkScope(operation, caller);
  if (role === 'public' || role === 'gateway' || role === 'user') return undefined;
  if (role === 'superuser') {
    if (caller.isSuperuser) return undefined;
    throw forbidden('This is for superusers, with a login or a personal key.');
  }
  if (!membership)
    throw isNamed ? notFound('team') : forbidden('You are not a member of any team.');
  if (membership.isBarred) throw barred();
  if (isAtLeast(membership.role, role)) return membership;
  throw forbidden(`This needs the ${role} role in the team, and yours is ${membership.role}.`);
}

function checkScope({ service, scope }: Operation, { key }: Caller): void {
  if (!key || scopesAllow(key.scopes, service, scope)) return;
  if (scope === 'none')
    throw forbidden('This needs a login. An API key cannot do it.', 'LOGIN_REQUIRED');
  const message = `This needs a key with the scope ${scope} or ${service}:${scope}.`;
  throw forbidden(message, 'INSUFFICIENT_SCOPE');
}
