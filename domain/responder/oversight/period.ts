// What the report and the evidence both say of a period.
import type { Client } from '../../../generated/client.ts';
import type { Schemas } from '../../../generated/exchanges.ts';
import { DAY, now } from '../../../platform/clock.ts';
import { wrongField } from '../../../platform/errors.ts';
import type { PeriodFacts } from '../../../plugins/html/period-report.ts';
import { allOf } from '../../calls.ts';
import { lastDates, type Period, periodOf } from '../../times.ts';
import { endOf, nameOf, scansByAccount } from './cloud-spots.ts';
import { coverageOf } from './coverage.ts';

/** Its first and its last day. */
export interface Dates {
  from: string;
  to: string;
}

const [USUAL_DAYS, MOST_DAYS] = [30, 366];
const GUARDIAN_PAGE = 100;

/** A period that reaches into the future ends today. */
export function datesOf(asked: Partial<Dates>): Dates {
  periodOf(asked);
  const today = now().slice(0, 10);
  const to = asked.to && asked.to < today ? asked.to : today;
  const from = asked.from ?? lastDates(USUAL_DAYS, to)[0] ?? to;
  if (from > to) throw wrongField('from', 'must not be in the future', 'query');
  if (daysIn({ from, to }) > MOST_DAYS)
    throw wrongField('from', `must be within ${MOST_DAYS} days of the period's end`, 'query');
  return { from, to };
}

export function overlaps({ since, until }: Period, began: string, ended: string | null): boolean {
  return began < until && (ended === null || ended >= since);
}

export async function factsOf(client: Client, teamId: string, dates: Dates): Promise<PeriodFacts> {
  const period = periodOf(dates);
  const open = async (query: { severity?: Schemas['Severity']; is_kev?: boolean; limit: number }) =>
    (await client.listVulnerabilities({ query: { ...query, is_open: true, sort: 'risk' } })).body;
  const openBySeverity: PeriodFacts['openBySeverity'] = [];
  for (const severity of ['critical', 'high', 'medium', 'low'] as const)
    openBySeverity.push({ label: severity, value: (await open({ severity, limit: 1 })).count });
  const tickets = await allOf((query) => client.listTickets({ query }), GUARDIAN_PAGE);
  const cases = await allOf((query) => client.listCases({ query }));
  return {
    team: (await client.listTeams()).body.find(({ id }) => id === teamId)?.name ?? teamId,
    ...dates,
    ...period,
    trends: (await client.getTrends({ query: { days: daysIn(dates), to: dates.to } })).body,
    openBySeverity,
    riskiest: (await open({ limit: 10 })).results,
    tickets: tickets
      .filter((each) => overlaps(period, each.created_at, each.completed_at))
      .reverse(),
    cases: cases.filter((each) => overlaps(period, each.created_at, each.closed_at)).reverse(),
    accounts: await accountsIn(client, period),
    coverage: await coverageOf(client, USUAL_DAYS),
  };
}

function daysIn({ from, to }: Dates): number {
  return (Date.parse(to) - Date.parse(from)) / DAY + 1;
}

/** Each account's last completed scan in the period. */
async function accountsIn(client: Client, period: Period): Promise<PeriodFacts['accounts']> {
  const accounts: PeriodFacts['accounts'] = [];
  for (const scans of (await scansByAccount(client)).values()) {
    const scan = scans.find(
      (each) => each.status === 'completed' && overlaps(period, endOf(each), endOf(each)),
    );
    if (!scan) continue;
    const path = { scan_id: scan.scan_id };
    accounts.push({
      ...{ name: nameOf(scan), scannedAt: endOf(scan) },
      isComplete: (await client.getCloudScanCoverage({ path })).body.is_complete,
      compliance: (await client.getCloudScanCompliance({ path })).body,
    });
  }
  return accounts;
}
