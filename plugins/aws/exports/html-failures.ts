import { distinct } from '../../../kernel/collections.ts';
import { SEVERITIES } from '../../../kernel/severity.ts';
import { counted } from './caveats.ts';
import type { ExportedScan, Result } from './exported-scan.ts';
import { badge, type Markup, markup } from '../../html/markup.ts';
import type { Tallies, Tally } from './tallies.ts';

export const WORST_FIRST = [...SEVERITIES.toReversed(), 'unknown'] as const;

const CHECK_END = markup`</ul></article>\n`;

/** The results are read once for each severity that has failures, so that none is held to be sorted. */
export async function* failedChecks(scan: ExportedScan, tallies: Tallies): AsyncGenerator<Markup> {
  const found = distinct(tallies.withStatus('failed').map(({ first }) => severityOf(first)));
  yield markup`<h2>Failed checks</h2>`;
  if (found.length === 0) yield markup`<p class="quiet">${whyNoFailures(scan)}</p>`;
  for (const severity of WORST_FIRST)
    if (found.includes(severity)) yield* checksOfSeverity(scan, tallies, severity);
}

function whyNoFailures({ report, coverage }: ExportedScan): string {
  if (report.passed_checks === 0) return 'Nothing was judged, so failures are not ruled out.';
  return coverage.is_complete ? 'No check failed.' : 'None in the part that was judged.';
}

function severityOf({ severity }: Result) {
  return severity ?? 'unknown';
}

async function* checksOfSeverity(scan: ExportedScan, tallies: Tallies, severity: string) {
  let current: string | undefined;
  for await (const batch of scan.results()) {
    const pieces: Markup[] = [];
    for (const result of batch) {
      if (result.status !== 'failed' || severityOf(result) !== severity) continue;
      if (result.check_id !== current) {
        if (current) pieces.push(CHECK_END);
        pieces.push(checkStart(scan, tallies.of(result)));
        current = result.check_id;
      }
      pieces.push(resource(result));
    }
    if (pieces.length > 0) yield markup`${pieces}`;
  }
  if (current) yield CHECK_END;
}

/** A title states the good case, so alone it would read as a pass. */
function checkStart({ titleOf }: ExportedScan, { first, count, muted }: Tally): Markup {
  const { check_id, remediation } = first;
  return markup`<article>
    <h3>${badge(severityOf(first))} Not met: ${titleOf(check_id)}</h3>
    <p class="quiet">${check_id} · Fails for ${counted(count, 'resource')}${muted > 0 && markup`, ${muted} muted`}</p>
    ${remediation && markup`<p class="fix"><b>To fix:</b> ${remediation}</p>`}
    <ul>`;
}

function resource({ resource_name, resource_id, region, message, mute }: Result): Markup {
  const name = resource_name && markup`<b>${resource_name}</b> `;
  const muting =
    mute && markup`<p>${badge('muted')} until ${mute.expires_at.slice(0, 10)}: ${mute.reason}</p>`;
  return markup`<li><div>${name}<span class="quiet">${region}</span><code>${resource_id}</code></div>
    <div>${message}${muting}</div></li>\n`;
}
