// Who a request is from, and whether they may make it.
import type { Request } from 'express';
import { PLATFORM_TEAM } from '../db/team-db.ts';
import type { Authenticator, Caller, Membership } from '../domain/identity/caller.ts';
import type { Operation } from '../generated/operations.ts';
import { formatNetwork, type Network } from '../kernel/addresses.ts';
import type { Settings } from '../platform/settings.ts';
import type { Exchange } from './answer.ts';
import { authenticate, hasCredential } from './authenticate.ts';
import { authorize } from './authorize.ts';
import { checkGatewaySecret } from './check-gateway-secret.ts';
import { chooseTeam } from './choose-team.ts';
import { findClient, subscriberOf } from './find-client.ts';
import type { RateLimits } from './limit-rate.ts';

export interface Door {
  settings: Settings;
  access: Authenticator;
  limits: RateLimits;
  proxies: Network[];
}

export interface Admission {
  address: string | null;
  caller?: Caller;
  membership?: Membership;
}

/** The owner of public data holds nothing of any team's. */
export const PUBLIC_READER: Membership = { teamId: PLATFORM_TEAM, role: 'viewer', isBarred: false };

export async function admit(
  { access, limits, settings, proxies }: Door,
  operation: Operation,
  { request, trace, headers }: Exchange,
): Promise<Admission> {
  const client = findClient(request, proxies);
  const address = client ? formatNetwork(client) : null;
  if (operation.role === 'public' || operation.role === 'gateway') {
    await limits.countStranger(operation, subscriberOf(client), headers);
    if (operation.role === 'gateway') checkGatewaySecret(request, settings);
    return { address };
  }
  if (operation.allowsAnonymous && settings.DATA_ANONYMOUS_READS && !hasCredential(request)) {
    await limits.countStranger(operation, subscriberOf(client), headers);
    return { address, membership: PUBLIC_READER };
  }
  const caller = await authenticate(access, operation, request);
  const choice = chooseTeam(caller, request);
  trace.user_id = caller.userId;
  trace.key_prefix = caller.key?.prefix;
  // Before authorizing, so that a refusal carries the budget's headers too.
  await limits.countCaller(operation, caller, choice.membership, headers);
  const membership = authorize(operation, caller, choice);
  trace.team_id = membership?.teamId;
  return { address, caller, membership };
}

/** A body can be held back for minutes, and its sender may have lost their access meanwhile. */
export async function readmit(
  { access }: Door,
  operation: Operation,
  request: Request,
  earlier: Admission,
): Promise<Admission> {
  if (!earlier.caller) return earlier;
  const caller = await authenticate(access, operation, request);
  const membership = authorize(operation, caller, chooseTeam(caller, request));
  return { address: earlier.address, caller, membership };
}

/** A stream can stay open for hours, and breaks off when its reader loses their access. */
export async function* whileAdmitted<T>(pieces: AsyncIterable<T>, check: () => Promise<unknown>) {
  for await (const piece of pieces) {
    await check();
    yield piece;
  }
}

/** An upload is read by its handler, and ends in the refusal if there is one. */
export async function* thenCheck<T>(upload: AsyncIterable<T>, check: () => Promise<unknown>) {
  yield* upload;
  await check();
}
