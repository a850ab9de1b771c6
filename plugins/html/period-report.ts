// A period's security work, for someone who will read one page.
import type { Schemas } from '../../generated/exchanges.ts';
import { defangIn } from '../../kernel/normaliser.ts';
import { VERSION } from '../../platform/package.ts';
import { type Bar, bars, columns, figure, percentage } from './figures.ts';
import { badge, type Markup, markup } from './markup.ts';
import { pageOpening } from './page.ts';

export interface PeriodFacts {
  team: string;
  /** Its first and last day, and the times that bound it. */
  from: string;
  to: string;
  since: string;
  until: string;
  trends: Schemas['Trends'];
  /** Those that were unfinished at some time in the period. */
  tickets: Schemas['Ticket'][];
  cases: Schemas['ListedCase'][];
  accounts: {
    name: string;
    scannedAt: string;
    isComplete: boolean;
    compliance: Schemas['CloudScanCompliance'];
  }[];
  /** These three are as they stand now. */
  openBySeverity: Bar[];
  riskiest: Schemas['Vulnerability'][];
  coverage: Schemas['Coverage'];
}

const AREAS = {
  feeds: 'Feeds',
  sensors: 'Sensors',
  assets: 'Assets',
  cloud: 'Cloud',
  connectors: 'Connectors',
};
const SPOTS_NAMED = 3;
const CASES_NAMED = 20;

export function periodReport(facts: PeriodFacts): string {
  const { from, to, coverage } = facts;
  const body = markup`<header><p class="kicker">Security report · ${facts.team}</p><h1>${from} to ${to}</h1>
    <p class="quiet">Made ${coverage.generated_at.slice(0, 16).replace('T', ' ')} UTC. "Now" is that time.</p></header>
    ${[headline, blindSpots, findings, riskiest, work, compliance].map((section) => section(facts))}
    <footer>Merlon ${VERSION} · A finding is one flaw in one place. Informational ones are left out.</footer>
    </body></html>\n`;
  return pageOpening(`Security report, ${from} to ${to}`) + body.source;
}

function totalOf({ trends }: PeriodFacts, what: 'found' | 'resolved' | 'dismissed'): number {
  return trends.days.reduce((sum, day) => sum + day[what], 0);
}

function headline(facts: PeriodFacts): Markup {
  const { trends, cases, since, coverage } = facts;
  const [found, resolved, dismissed] = [
    totalOf(facts, 'found'),
    totalOf(facts, 'resolved'),
    totalOf(facts, 'dismissed'),
  ];
  const open = trends.days.at(-1)?.open ?? 0;
  const before = (open - found + resolved + dismissed).toLocaleString('en-US');
  const hasNoAssets = coverage.areas.some(
    ({ area, status }) => area === 'assets' && status === 'not_set_up',
  );
  return markup`<dl class="figures">
    ${hasNoAssets ? figure('Open findings', 'Unknown', 'Nothing has been scanned') : figure('Open findings', open, `At the end; ${before} at the start`)}
    ${figure('Found', found, 'In the period')}
    ${figure('Resolved', resolved, `And ${dismissed.toLocaleString('en-US')} accepted or dismissed`)}
    ${figure('Overdue', trends.overdue, 'Vulnerabilities, now', trends.overdue > 0 ? 'failed' : '')}
    ${figure('New cases', cases.filter(({ created_at }) => created_at >= since).length, 'In the period')}
    </dl>`;
}

function blindSpots({ coverage }: PeriodFacts): Markup {
  if (coverage.is_complete)
    return markup`<p class="quiet">No feed, sensor, scan or connector is known to be failing now.</p>`;
  const rows = coverage.areas
    .filter(({ status }) => status !== 'ok')
    .map(({ area, count, note, blind_spots }) => {
      const named = blind_spots
        .slice(0, SPOTS_NAMED)
        .map(({ name, detail }) => `${name}: ${detail}`);
      const more =
        count > SPOTS_NAMED ? [`And ${(count - SPOTS_NAMED).toLocaleString('en-US')} more.`] : [];
      return markup`<dt>${AREAS[area]}</dt><dd>${[...(note ? [note] : []), ...named, ...more].join('\n')}</dd>`;
    });
  return markup`<section class="caveats"><h2>What these figures cannot see now</h2><dl>${rows}</dl></section>`;
}

function findings({ trends, openBySeverity }: PeriodFacts): Markup {
  const title = 'Open findings at the end of each day';
  const fixed = trends.time_to_fix.flatMap(({ severity, resolved, median_days }) =>
    median_days === null
      ? []
      : { label: severity, value: median_days, shown: `${median_days} (${resolved} resolved)` },
  );
  return markup`<h2>${title}</h2>${columns(
    title,
    trends.days.map(({ date, open }) => ({ label: date, value: open })),
  )}
    <h2>Open vulnerabilities now, by severity</h2>${bars(openBySeverity)}
    ${fixed.length > 0 && markup`<h2>Median days to fix</h2>${bars(fixed)}`}`;
}

function riskiest({ riskiest: all, tickets }: PeriodFacts): Markup | false {
  const rows = all.map((each) => {
    const ticket = tickets.findLast(
      ({ vulnerability_id: id, completed_at }) => id === each.id && !completed_at,
    );
    const reasons = each.risk_reasons.map(({ reason }) => reason).join(' · ');
    return markup`<tr><td>${each.identifier}: ${each.title} <span class="quiet">${reasons}</span></td>
      <td>${each.assigned_to ?? ticket?.assigned_to ?? 'Nobody'}</td><td>${each.risk_score}</td></tr>`;
  });
  return (
    all.length > 0 &&
    markup`<h2>To fix first, now</h2>
    <table><thead><tr><th>Vulnerability, and why</th><th>Assignee</th><th>Risk</th></tr></thead><tbody>${rows}</tbody></table>`
  );
}

function work({ tickets, cases, until }: PeriodFacts): Markup {
  const endingOf = ({ status, proof, completed_at }: Schemas['Ticket']) => {
    if (completed_at === null || completed_at >= until) return 'Unfinished';
    return status === 'rejected'
      ? 'Rejected'
      : proof === 'passed'
        ? 'Closed by proof'
        : 'Closed by hand, not proved';
  };
  const tones = {
    'Closed by proof': 'passed',
    'Closed by hand, not proved': 'medium',
    Rejected: '',
    Unfinished: 'low',
  };
  const endings = Object.entries(tones).map(([label, tone]) => ({
    ...{ label, tone },
    value: tickets.filter((ticket) => endingOf(ticket) === label).length,
  }));
  const rows = cases
    .slice(-CASES_NAMED)
    .map(
      ({ number, title, severity, status }) =>
        markup`<tr><td>${number}: ${defangIn(title)}</td><td>${badge(severity)} ${badge(status)}</td></tr>`,
    );
  return markup`${tickets.length > 0 && markup`<h2>Tickets</h2>${bars(endings)}`}
    ${
      cases.length > 0 &&
      markup`<h2>Cases</h2>
    ${cases.length > CASES_NAMED && markup`<p class="quiet">The latest ${CASES_NAMED} of ${cases.length}.</p>`}
    <table><thead><tr><th>Case</th><th>Severity and status now</th></tr></thead><tbody>${rows}</tbody></table>`
    }`;
}

function compliance({ accounts }: PeriodFacts): Markup {
  const articles = accounts.map(({ name, scannedAt, isComplete, compliance: { frameworks } }) => {
    const scores = frameworks.map(
      ({
        name: framework,
        is_indicative,
        passed_checks: passed,
        failed_checks: failed,
        error_checks,
      }) => ({
        label: framework + (is_indicative ? ' (indicative)' : ''),
        value: passed + failed === 0 ? 0 : passed / (passed + failed),
        shown: percentage(passed, failed) + (error_checks > 0 ? `, ${error_checks} unread` : ''),
        tone: 'low',
      }),
    );
    return markup`<article><h3>${name} ${!isComplete && badge('error', 'incomplete scan')}</h3>
      <p class="quiet">The share of verdicts that passed, on ${scannedAt.slice(0, 10)}.</p>${bars(scores, 1)}<p></p></article>`;
  });
  return markup`<h2>Cloud compliance</h2>${accounts.length > 0 ? articles : markup`<p class="quiet">No scan of this period is on record.</p>`}`;
}
