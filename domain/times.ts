import { parseTime } from '../kernel/times.ts';
import { DAY, fromNow, HOUR, now } from '../platform/clock.ts';
import { invalidFields, type Refusal } from '../platform/errors.ts';

export const TIME_RANGES = { '1h': HOUR, '24h': DAY, '7d': 7 * DAY, '30d': 30 * DAY };

/** A request's time, in the one spelling that is stored and compared. */
export function requireTime(text: string, ...loc: string[]): string {
  const time = parseTime(text);
  if (!time) throw fault(loc, 'must be a time between 1970 and 9999');
  return time;
}

/** For a body that may give either. */
export function expiryOf({
  expires_at,
  expires_in_days,
}: {
  expires_at?: string | null;
  expires_in_days?: number | null;
}) {
  const loc = ['body', 'expires_at'];
  if (!expires_at) return expires_in_days ? fromNow(expires_in_days * DAY) : null;
  if (expires_in_days) throw fault(loc, 'cannot be given with expires_in_days');
  const time = requireTime(expires_at, ...loc);
  if (time <= now()) throw fault(loc, 'must be in the future');
  return time;
}

/** The dates in UTC of the days up to `last`. As text, a date sorts just before its first time. */
export function lastDates(count: number, last = now()): string[] {
  return Array.from({ length: count }, (_, index) =>
    new Date(Date.parse(last) + (index + 1 - count) * DAY).toISOString().slice(0, 10),
  );
}

function fault(loc: string[], msg: string): Refusal {
  return invalidFields([{ type: 'value', loc, msg }]);
}

/** From the start of its first day to the start of the day after its last. */
export interface Period {
  since: string;
  until: string;
}

/** An end that is not given is open. */
export function periodOf({ from, to }: { from?: string; to?: string }): Period {
  const startOf = (date: string, name: string) =>
    Date.parse(requireTime(`${date}T00:00:00Z`, 'query', name));
  const since = from ? new Date(startOf(from, 'from')).toISOString() : '';
  const until = to && to < '9999' ? new Date(startOf(to, 'to') + DAY).toISOString() : '9999';
  if (since >= until) throw fault(['query', 'to'], 'must not be before from');
  return { since, until };
}
