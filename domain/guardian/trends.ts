import * as insights from '../../db/guardian/insights.ts';
import type { TeamDb } from '../../db/team-db.ts';
import type { Schemas } from '../../generated/exchanges.ts';
import { rankOf } from '../../kernel/severity.ts';
import { DAY } from '../../platform/clock.ts';
import { lastDates } from '../times.ts';

const totalOf = (groups: { total: number }[]) => groups.reduce((sum, { total }) => sum + total, 0);

export async function trendsOf(db: TeamDb, days: number): Promise<Schemas['Trends']> {
  const dates = lastDates(days);
  const groups = await insights.countByDays(db);
  const resolved = await insights.resolvedSince(db, dates[0] ?? '');
  const count = (isCounted: (group: (typeof groups)[number]) => boolean) =>
    totalOf(groups.filter(isCounted));
  return {
    period_days: days,
    days: dates.map((date) => ({
      date,
      found: count(({ found }) => found === date),
      resolved: count(({ closed, status }) => closed === date && status === 'resolved'),
      dismissed: count(({ closed, status }) => closed === date && status !== 'resolved'),
      open: count(({ found, closed }) => found <= date && (closed === null || closed > date)),
    })),
    time_to_fix: (['critical', 'high', 'medium', 'low'] as const).map((severity) => {
      const spans = resolved
        .filter((group) => group.severity === rankOf(severity))
        .map(({ opened, closed_at, total }) => ({
          days: (Date.parse(closed_at) - Date.parse(opened)) / DAY,
          total,
        }));
      return { severity, ...summarise(spans) };
    }),
    overdue: await insights.countOverdue(db),
  };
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
