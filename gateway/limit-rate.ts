import type { Caller, Membership } from '../domain/identity/caller.ts';
import { HOUR, SECOND } from '../platform/clock.ts';
import type { Bucket, Counters, Usage, Window } from '../platform/counters.ts';
import { Throttled } from '../platform/errors.ts';
import type { Settings } from '../platform/settings.ts';
import { type Call, SERVICE_LIMITS } from './service-limits.ts';

type Headers = Record<string, string>;
type Route = Pick<Call, 'method' | 'path' | 'isList'> & { service: string; limit: string | null };

const BURST_PER_RATE = 3 / 5;
const HOOKS_PER_SECOND = 100;

/** Each method counts a request, writes the limit's headers, and throws if it is one too many. */
export class RateLimits {
  readonly #logins: Bucket;
  readonly #hooks: Bucket;
  readonly #budgets: Window;
  readonly #services;

  constructor(settings: Settings, counters: Counters) {
    const { LOGIN_RATE_PER_SECOND: rate, SERVICE_RATE_FACTOR: factor } = settings;
    this.#logins = counters.bucket('logins', rate, Math.round(rate * BURST_PER_RATE));
    this.#hooks = counters.bucket('hooks', HOOKS_PER_SECOND, 5 * HOOKS_PER_SECOND);
    this.#budgets = counters.window('budgets', settings.RATE_LIMIT_PER_HOUR, HOUR);
    this.#services = SERVICE_LIMITS.map((each, position) => ({
      ...each,
      counter: counters.window(`${each.service}-${position}`, each.requests * factor, each.per),
    })).filter((each) => each.isAlwaysOn ?? settings.SERVICE_RATE_LIMITS);
  }

  async countStranger(route: Route, address: string, headers: Headers): Promise<void> {
    if (route.limit === 'address' && !(await this.#logins.admits(address))) {
      throw new Throttled('Too many requests from this address. Try again in a moment.');
    }
    if (route.limit === 'hook' && !(await this.#hooks.admits(address)))
      throw new Throttled('Too many messages from this address. Try again in a second.', 1);
    enforce(route, await this.#countServices(route, 'none', undefined, address), headers);
  }

  /** A request for a team that is not the caller's is charged to their own, never to that one. */
  async countCaller(
    route: Route,
    caller: Caller,
    membership: Membership | undefined,
    headers: Headers,
  ) {
    const { userId, key, memberships } = caller;
    const usages = await this.#countServices(
      route,
      key ? 'key' : 'token',
      membership,
      key?.prefix ?? userId,
    );
    // What a service's limit refuses costs the team nothing.
    if (usages.every(({ remaining }) => remaining >= 0)) {
      const payer = [membership, ...memberships].find((each) => each && !each.isBarred);
      usages.push(await this.#budgets.count(payer?.teamId ?? userId));
    }
    // A login must be able to find and stop whatever has spent the budget.
    enforce(route, usages, headers, route.limit === 'exempt' && !key);
  }

  /** A call that a request makes for its sender. The request itself has paid the team's budget. */
  async countDelegated(route: Route, { key, userId }: Caller, membership: Membership) {
    enforce(
      route,
      await this.#countServices(route, key ? 'key' : 'token', membership, key?.prefix ?? userId),
      {},
    );
  }

  async #countServices(
    route: Route,
    credential: Call['credential'],
    member: Membership | undefined,
    who: string,
  ) {
    const { service, method, path, isList } = route;
    const call = { method, path, isList, credential, role: member?.role };
    const usages: Usage[] = [];
    for (const limit of this.#services) {
      if (limit.service === service && limit.appliesTo(call))
        usages.push(await limit.counter.count(who));
    }
    return usages;
  }
}

/** The headers tell of the limit that is nearest, or of the spent one that lasts longest. */
function enforce({ service }: Route, usages: Usage[], headers: Headers, isExempt = false): void {
  const left = (usage: Usage) => Math.max(usage.remaining, -1);
  const [usage] = usages.sort((a, b) => left(a) - left(b) || b.resetsAt - a.resetsAt);
  if (!usage) return;
  headers['X-RateLimit-Limit'] = String(usage.limit);
  headers['X-RateLimit-Remaining'] = String(Math.max(usage.remaining, 0));
  headers['X-RateLimit-Reset'] = String(usage.resetsAt);
  const isRefused = usage.remaining < 0 && !isExempt;
  const wait =
    usage.remaining > 0 ? 0 : Math.max(Math.ceil(usage.resetsAt - Date.now() / SECOND), 1);
  if (service === 'guardian') headers['X-RateLimit-Retry-After'] = String(wait);
  if (isRefused) throw new Throttled(`Rate limit exceeded. Try again after ${wait} seconds.`, wait);
}
