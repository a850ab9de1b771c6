// The parts of the page that follow the failures.
import type { Schemas } from '../../../generated/exchanges.ts';
import { someOf } from '../wording.ts';
import { counted } from './caveats.ts';
import type { ExportedScan } from './exported-scan.ts';
import { percentage } from '../../html/figures.ts';
import { badge, type Markup, markup } from '../../html/markup.ts';
import type { Tallies, Tally } from './tallies.ts';

type Requirement = Schemas['AssessedRequirement'];

const STATUSES: Record<Requirement['status'], string> = {
  failed: 'failed',
  error: 'error',
  not_checked: 'not checked',
  manual: 'manual',
  passed: 'passed',
  skipped: 'skipped',
  no_resources: 'no resources',
};
const INDICATIVE = markup`<p>${badge('indicative')} The checks are evidence for these controls. They do not show compliance.</p>`;

export function unread(scan: ExportedScan, tallies: Tallies): Markup | false {
  const [{ gaps }, errors] = [scan.coverage, tallies.withStatus('error')];
  if (gaps.length + errors.length === 0) return false;
  return markup`<h2 id="unread">What could not be read</h2>
    <p class="quiet">These are neither passes nor failures.</p>
    <ul>${gaps.map(gap)}</ul>${countsByCheck(scan, errors, 'Errors', someResources)}`;
}

function gap({ cause, permission, message, results, regions }: Schemas['CloudGap']): Markup {
  const effect = results > 0 ? counted(results, 'result') : 'The inventory';
  return markup`<li><div>${badge('error', cause)} <b>${permission}</b>
    <p class="quiet">${effect} in ${someOf(regions)}</p></div><div>${message}</div></li>`;
}

function someResources({ examples, count }: Tally): string {
  const more = count - examples.length;
  const names = examples.map((each) => each.resource_name ?? each.resource_id).join(', ');
  return more > 0 ? `${names} and ${more.toLocaleString('en-US')} more` : names;
}

export function frameworks(scan: ExportedScan): Markup | false {
  return scan.frameworks.length > 0 && markup`<h2>Frameworks</h2>${scan.frameworks.map(framework)}`;
}

function framework(assessed: Schemas['AssessedFramework']): Markup {
  const { passed_checks: passed, failed_checks: failed, error_checks: errors } = assessed;
  return markup`<article><h3>${assessed.name}</h3>
    <p class="quiet">Score: ${percentage(passed, failed)} · ${passed} passed, ${failed} failed, ${counted(errors, 'error')}</p>
    ${assessed.is_indicative && INDICATIVE}
    <table class="requirements"><thead><tr><th>Id</th><th>Requirement</th><th>Status</th></tr></thead>
    <tbody>${assessed.requirements.map(requirement)}</tbody></table></article>`;
}

function requirement(assessed: Requirement): Markup {
  const { id, title, status, is_manual } = assessed;
  const notes = (['failed', 'error', 'passed', 'skipped'] as const)
    .filter((name) => assessed[name] > 0)
    .map(
      (name) => `${assessed[name].toLocaleString('en-US')} ${name === 'error' ? 'unread' : name}`,
    );
  if (is_manual && status !== 'manual') notes.push('needs manual review');
  return markup`<tr><td>${id}</td><td>${title} <span class="quiet">${notes.join(', ')}</span></td>
    <td>${badge(status, STATUSES[status])}</td></tr>`;
}

export function passes(scan: ExportedScan, tallies: Tallies): Markup | false {
  const table = countsByCheck(scan, tallies.withStatus('passed'), 'Passed');
  return table && markup`<h2>Passes</h2>${table}`;
}

export function skips(scan: ExportedScan, tallies: Tallies): Markup | false {
  const skipped = tallies.withStatus('skipped', 'not_implemented');
  const reason = ({ first, count }: Tally) => (count > 1 ? 'For example: ' : '') + first.message;
  const table = countsByCheck(scan, skipped, 'Skipped', reason);
  return table && markup`<h2>Skipped</h2>${table}`;
}

function countsByCheck(
  { titleOf }: ExportedScan,
  tallies: Tally[],
  heading: string,
  noteOf?: (tally: Tally) => string,
): Markup | false {
  if (tallies.length === 0) return false;
  const rows = tallies.map((tally) => {
    const id = tally.first.check_id;
    const note = noteOf ? markup`<p class="quiet">${noteOf(tally)}</p>` : null;
    return markup`<tr><td>${titleOf(id)} <span class="quiet">${id}</span>${note}</td><td>${tally.count}</td></tr>`;
  });
  return markup`<table><thead><tr><th>Check</th><th>${heading}</th></tr></thead><tbody>${rows}</tbody></table>`;
}
