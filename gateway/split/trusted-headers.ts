// How the gateway tells a service whom it has admitted.
import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import type { Caller, Membership } from '../../domain/identity/caller.ts';
import type { Operation } from '../../generated/operations.ts';
import { isTeamRole } from '../../kernel/roles.ts';
import { forbidden, invalid, unavailable } from '../../platform/errors.ts';
import type { Settings } from '../../platform/settings.ts';
import { type Admission, PUBLIC_READER } from '../admit.ts';
import { checkGatewaySecret } from '../check-gateway-secret.ts';
import { type Authorization, fromAuthorization, toAuthorization } from './authorization.ts';

const [USER, TEAM, ROLE] = ['x-merlon-user-id', 'x-merlon-team-id', 'x-merlon-role'];
/** The rest of what identity said, as JSON in base64url. A call made by hand can leave it out. */
const DETAILS = 'x-merlon-caller';

const CODE = 'INVALID_GATEWAY_HEADERS';
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

export function writeAdmission(
  headers: Record<string, string>,
  { address, caller, membership }: Admission,
): void {
  if (address) headers['x-forwarded-for'] = address;
  if (membership) [headers[TEAM], headers[ROLE]] = [membership.teamId, membership.role];
  if (!caller) return;
  const told = toAuthorization(membership ? { ...caller, memberships: [] } : caller);
  headers[USER] = caller.userId;
  headers[DETAILS] = Buffer.from(JSON.stringify(told)).toString('base64url');
}

export function checkFromGateway(request: IncomingMessage, settings: Settings): void {
  if (!settings.GATEWAY_INTERNAL_SECRET)
    throw unavailable('This service has no GATEWAY_INTERNAL_SECRET, so it can trust no gateway.');
  if (![USER, TEAM, ROLE, 'x-gateway-secret'].some((name) => name in request.headers))
    throw forbidden('Send this request to the gateway.', 'GATEWAY_AUTH_REQUIRED');
  checkGatewaySecret(request, settings);
}

/** Only for a request that has shown the gateway's secret. */
export function readAdmission(operation: Operation, { headers }: IncomingMessage): Admission {
  const address = textOf(headers, 'x-forwarded-for') ?? null;
  const { role } = operation;
  if (role === 'public' || role === 'gateway') return { address };
  if (operation.allowsAnonymous && !headers[USER] && headers[TEAM] === PUBLIC_READER.teamId)
    return { address, membership: PUBLIC_READER };

  const caller = callerIn(headers);
  if (role === 'user' || role === 'superuser') return { address, caller };
  const membership = membershipIn(headers);
  return { address, caller: { ...caller, memberships: [membership] }, membership };
}

function callerIn(headers: IncomingHttpHeaders): Caller {
  const userId = required(headers, USER, (text) => UUID.test(text));
  const details = textOf(headers, DETAILS);
  if (!details)
    return { userId, email: null, isSuperuser: false, memberships: [], expiresAt: Infinity };
  try {
    const told = JSON.parse(Buffer.from(details, 'base64url').toString()) as Authorization;
    return { ...fromAuthorization(told), userId };
  } catch {
    throw invalid(`The header ${DETAILS} is malformed.`, CODE);
  }
}

function membershipIn(headers: IncomingHttpHeaders): Membership {
  const isTeam = (text: string) => UUID.test(text) && text !== PUBLIC_READER.teamId;
  const teamId = required(headers, TEAM, isTeam);
  const role = required(headers, ROLE, isTeamRole) as Membership['role'];
  return { teamId, role, isBarred: false };
}

function required(headers: IncomingHttpHeaders, name: string, isValid: (text: string) => boolean) {
  const text = textOf(headers, name);
  if (text === undefined) throw forbidden(`The header ${name} is missing.`, CODE);
  if (!isValid(text)) throw invalid(`The header ${name} is malformed.`, CODE);
  return text;
}

function textOf(headers: IncomingHttpHeaders, name: string): string | undefined {
  return headers[name]?.toString();
}
