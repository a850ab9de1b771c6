// One entry of a CycloneDX document's vulnerabilities: a finding, or a VEX statement about one.
import { distinct } from '../../kernel/collections.ts';
import { rankOf } from '../../kernel/severity.ts';
import { invalid } from '../../platform/errors.ts';
import type { JsonNode } from '../../platform/files/json.ts';
import type { Warnings } from '../../platform/files/warnings.ts';
import { type Component, cwesIn, type Finding, type Flaw, webLinks } from './report.ts';
import {
  cvssFrom,
  flawsNamed,
  newestCvss,
  severityByScore,
  severityIn,
  type Shared,
  titleFrom,
} from './software.ts';

interface Target {
  reference?: string;
  /** The versions that are said not to be affected. */
  unaffected?: string[];
}

export interface Statement {
  said: Omit<Finding, 'flaw'>;
  /** Someone has ruled on it, which makes it VEX rather than a scanner's finding. */
  isJudged: boolean;
  flaws: Flaw[];
  targets: Target[];
  /** The component that it was listed in. */
  owner?: Partial<Component>;
}

const CLOSED_STATES = new Map<string | undefined, Finding['status']>([
  ['not_affected', 'false_positive'],
  ['false_positive', 'false_positive'],
  ['resolved', 'resolved'],
  ['resolved_with_pedigree', 'resolved'],
]);

export function readStatement(
  entry: JsonNode,
  owner: Statement['owner'],
  known: Shared<Flaw[]>,
  warnings: Warnings,
): Statement {
  const analysis = entry.get('analysis');
  const state = analysis.text('state')?.toLowerCase();
  const status = CLOSED_STATES.get(state) ?? 'open';
  const reason = distinct([analysis.text('justification'), analysis.text('detail')]).join(': ');
  const targets = entry.list('affects').map(targetOf);
  return {
    flaws: flawsOf(entry, known),
    targets: targets.length > 0 ? targets : [{}],
    owner,
    isJudged: state !== undefined && state !== 'in_triage',
    said: {
      status,
      justification: status === 'open' ? undefined : reason || state,
      ...rate(entry, warnings),
      fix: entry.text('recommendation') ?? entry.text('workaround'),
      evidence: (status === 'open' && reason) || undefined,
    },
  };
}

function targetOf(target: JsonNode): Target {
  const spared = target.list('versions').filter((each) => each.text('status') === 'unaffected');
  const unaffected = distinct(spared.map((each) => each.text('version')));
  return { reference: target.text('ref'), unaffected: unaffected[0] ? unaffected : undefined };
}

function flawsOf(entry: JsonNode, known: Shared<Flaw[]>): Flaw[] {
  const ids = distinct([entry, ...entry.list('references')].map((each) => each.text('id')));
  if (ids.length === 0) throw invalid('It has no id.');
  const [description, detail] = [entry.text('description'), entry.text('detail')];
  return known.once(ids, () =>
    flawsNamed(ids, {
      title: titleFrom(description),
      description: distinct([description, detail]).join('\n\n') || undefined,
      cweIds: cwesIn(entry.texts('cwes')),
      links: webLinks(
        [entry.get('source'), ...entry.list('advisories')].map((each) => each.text('url')),
      ),
    }),
  );
}

/** Several sources may rate it, and the format prefers none, so the worst counts. */
function rate(entry: JsonNode, warnings: Warnings): Pick<Finding, 'severity' | 'cvss'> {
  const ratings = entry.list('ratings');
  const scores = ratings
    .filter((rating) => /^cvss/i.test(rating.text('method') ?? 'cvss'))
    .map((rating) => cvssFrom(rating.text('score'), rating.text('vector')));
  const cvss = newestCvss(scores.sort((a, b) => (b.score ?? 0) - (a.score ?? 0)));
  const [worst] = ratings
    .flatMap((rating) => severityIn(rating.text('severity')) ?? [])
    .sort((a, b) => rankOf(b) - rankOf(a));
  // Some tools write "none" for a severity that they do not know, beside a real score.
  const stated = worst === 'info' && cvss.score ? undefined : worst;
  return { cvss, severity: stated ?? severityByScore(cvss, entry.place, warnings) };
}
