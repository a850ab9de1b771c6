// The top of the page: what someone who reads no further must know.
import { bars, figure, percentage } from '../../html/figures.ts';
import { type Markup, markup } from '../../html/markup.ts';
import { type Caveat, counted, overallCaveatsOf } from './caveats.ts';
import type { ExportedScan } from './exported-scan.ts';
import { WORST_FIRST } from './html-failures.ts';
import type { Tallies } from './tallies.ts';

const LONGEST_OPEN_LIST = 400;

export function summary(scan: ExportedScan, tallies: Tallies): Markup {
  const { account_name, aws_account_id, completed_at } = scan.report;
  return markup`<header>
    <p class="kicker">AWS posture report</p>
    <h1>${account_name || aws_account_id}</h1>
    <p class="quiet">Account ${aws_account_id} · ${completed_at.slice(0, 16).replace('T', ' ')} UTC ·
    ${scan.coverage.regions_scanned.join(', ') || 'No region'}</p>
    </header>
    ${figures(scan, tallies)}${caveats(scan)}${chart(scan)}`;
}

function figures({ report, coverage }: ExportedScan, tallies: Tallies): Markup {
  const { passed, failed, error, skipped, not_implemented } = report.summary.checks_by_status;
  const muted = tallies.withStatus('failed').reduce((sum, tally) => sum + tally.muted, 0);
  const basis = `${coverage.is_complete ? 'Share' : 'Partial scan: share'} of verdicts that passed`;
  return markup`<dl class="figures">
    ${figure('Score', percentage(passed, failed), basis)}
    ${figure('Failed', failed, `Including ${muted.toLocaleString('en-US')} muted`, failed > 0 ? 'failed' : '')}
    ${figure('Errors', error, 'Not in the score', error > 0 ? 'error' : '')}
    ${figure('Passed', passed, `In ${counted(tallies.withStatus('passed').length, 'check')}`)}
    ${figure('Skipped', skipped + not_implemented, 'Not in the score')}
    </dl>`;
}

function caveats(scan: ExportedScan): Markup {
  const { is_complete, gaps } = scan.coverage;
  const all = overallCaveatsOf(scan);
  if (is_complete && all.length === 0)
    return markup`<p class="quiet">Every check ran in every enabled region, and nothing was unreadable.</p>`;
  return markup`<section class="caveats">
    <h2>${is_complete ? 'Read this first' : 'This scan is incomplete'}</h2>
    <dl>${all.map(caveat)}</dl>
    ${gaps.length > 0 && markup`<p><a href="#unread">See what could not be read</a></p>`}
    </section>`;
}

/** Only the checks are cut short: their ids can fill a page, and tell a reader little. */
function caveat({ id, title, message }: Caveat): Markup {
  if (id !== 'checks-not-run' || message.length <= LONGEST_OPEN_LIST)
    return markup`<dt>${title}</dt><dd>${message}</dd>`;
  const count = counted(message.split(', ').length, 'check');
  return markup`<dt>${title}</dt><dd><details><summary>${count}</summary>${message}</details></dd>`;
}

function chart({ report }: ExportedScan): Markup | false {
  const counts = report.summary.findings_by_severity;
  const shown = WORST_FIRST.filter((severity) => severity !== 'unknown' || counts.unknown > 0);
  const rows = shown.map((label) => ({ label, value: counts[label] }));
  return rows.some(({ value }) => value > 0) && markup`<h2>Failures by severity</h2>${bars(rows)}`;
}
