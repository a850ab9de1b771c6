import type { Caller, Membership } from '../domain/identity/caller.ts';
import { HOUR, SECOND } from '../platform/clock.ts';
import { LeakyBucket, type Usage, WindowCounter } from '../platform/counters.ts';
import { Throttled } from '../platform/errors.ts';
import type { Settings } from '../platform/settings.ts';
import { type Call, SERVICE_LIMITS } from './service-limits.ts';

type Headers = Record<string, string>;
type Route = Pick<Call, 'method' | 'path' | 'isList'> & { service: string; limit: string | null };

const BURST_PER_RATE = 3 / 5;
const HOOKS_PER_SECOND = 100;

/** Each method counts a request, writes the limit's headers, and throws if it is one too many. */
export class RateLimits {
  readonly #logins: LeakyBucket;
  readonly #hooks = new LeakyBucket(HOOKS_PER_SECOND, 5 * HOOKS_PER_SECOND);
  readonly #budgets: WindowCounter;
  readonly #services;

  constructor(settings: Settings) {
    const { LOGIN_RATE_PER_SECOND: rate, SERVICE_RATE_FACTOR: factor } = settings;
    this.#logins = new LeakyBucket(rate, Math.round(rate * BURST_PER_RATE));
    this.#budgets = new WindowCounter(settings.RATE_LIMIT_PER_HOUR, HOUR);
    this.#services = SERVICE_LIMITS.filter(
      (each) => each.isAlwaysOn ?? settings.SERVICE_RATE_LIMITS,
    ).map((each) => ({ ...each, counter: new WindowCounter(each.requests * factor, each.per) }));
  }

  countStranger(route: Route, address: string, headers: Headers): void {
    if (route.limit === 'address' && !this.#logins.admits(address)) {
      throw new Throttled('Too many requests from this address. Try again in a moment.');
    }
    if (route.limit === 'hook' && !this.#hooks.admits(address))
      throw new Throttled('Too many messages from this address. Try again in a second.', 1);
    enforce(route, this.#countServices(route, 'none', undefined, address), headers);
  }

  /** A request for a team that is not the caller's is charged to their own, never to that one. */
  countCaller(route: Route, caller: Caller, membership: Membership | undefined, headers: Headers) {
    const { userId, key, memberships } = caller;
    const usages = this.#countServices(
      route,
      key ? 'key' : 'token',
      membership,
      key?.prefix ?? userId,
    );
    // What a service's limit refuses costs the team nothing.
    if (usages.every(({ remaining }) => remaining >= 0)) {
      const payer = [membership, ...memberships].find((each) => each && !each.isBarred);
      usages.push(this.#budgets.count(payer?.teamId ?? userId));
    }
    // A login must be able to find and stop whatever has spent the budget.
    enforce(route, usages, headers, route.limit === 'exempt' && !key);
  }

  /** A call that a request makes for its sender. The request itself has paid the team's budget. */
  countDelegated(route: Route, { key, userId }: Caller, membership: Membership): void {
    enforce(
      route,
      this.#countServices(route, key ? 'key' : 'token', membership, key?.prefix ?? userId),
      {},
    );
  }

  #countServices(
    route: Route,
    credential: Call['credential'],
    member: Membership | undefined,
    who: string,
  ) {
    const { service, method, path, isList } = route;
    const call = { method, path, isList, credential, role: member?.role };
    return this.#services
      .filter((each) => each.service === service && each.appliesTo(call))
      .map(({ counter }) => counter.count(who));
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
