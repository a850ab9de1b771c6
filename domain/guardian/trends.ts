import { countOverdue, listSpans, type Span } from '../../db/guardian/trends.ts';
import type { TeamDb } from '../../db/team-db.ts';
import type { Schemas } from '../../generated/exchanges.ts';
import { rankOf } from '../../kernel/severity.ts';
import { DAY } from '../../platform/clock.ts';
import { lastDates, periodOf } from '../times.ts';

const totalOf = (groups: { total: number }[]) => groups.reduce((sum, { total }) => sum + total, 0);

export async function trendsOf(db: TeamDb, days: number, to?: string): Promise<Schemas['Trends']> {
  const { until } = periodOf({ to });
  const dates = lastDates(days, to);
  const spans = await listSpans(db);
  const resolved = spans.filter(
    ({ status, closed_at }) =>
      status === 'resolved' && (closed_at ?? '') >= (dates[0] ?? '') && (closed_at ?? '') < until,
  );
  return {
    period_days: days,
    days: countByDay(spans, dates),
    time_to_fix: (['critical', 'high', 'medium', 'low'] as const).map((severity) => {
      const times = resolved
        .filter((group) => group.severity === rankOf(severity))
        .map(({ detected_at, reopened_at, closed_at, total }) => ({
          days: (Date.parse(closed_at ?? '') - Date.parse(reopened_at ?? detected_at)) / DAY,
          total,
        }));
      return { severity, ...summarise(times) };
    }),
    overdue: await countOverdue(db),
  };
}

function countByDay(spans: readonly Span[], dates: string[]) {
  const days = dates.map((date) => ({ date, found: 0, resolved: 0, dismissed: 0, open: 0 }));
  const byDate = new Map(days.map((day) => [day.date, day]));
  const [first = ''] = dates;
  let open = 0;
  for (const { detected_at, closed_at, status, total } of spans) {
    const [found, closed] = [detected_at, closed_at].map((at) =>
      byDate.get(at?.slice(0, 10) ?? ''),
    );
    if (found) found.found += total;
    if (closed) closed[status === 'resolved' ? 'resolved' : 'dismissed'] += total;
    if (detected_at < first && (closed_at === null || closed_at >= first)) open += total;
  }
  for (const day of days) day.open = open += day.found - day.resolved - day.dismissed;
  return days;
}

function summarise(spans: { days: number; total: number }[]) {
  const resolved = totalOf(spans);
  if (resolved === 0) return { resolved, mean_days: null, median_days: null };
  spans.sort((a, b) => a.days - b.days);
  const nth = (place: number) => {
    let passed = 0;
    return spans.find(({ total }) => (passed += total) > place)?.days ?? 0;
  };
  const mean = spans.reduce((sum, { days, total }) => sum + days * total, 0) / resolved;
  const median = (nth(Math.floor((resolved - 1) / 2)) + nth(Math.floor(resolved / 2))) / 2;
  const rounded = (value: number) => Math.round(value * 10) / 10;
  return { resolved, mean_days: rounded(mean), median_days: rounded(median) };
}
