// One SARIF result. Snippets are never read, since they can hold secrets.
import { distinct } from '../../kernel/collections.ts';
import { type Severity, severityOfScore } from '../../kernel/severity.ts';
import { storable } from '../../kernel/text.ts';
import type { JsonNode } from '../../platform/files/json.ts';
import type { Warnings } from '../../platform/files/warnings.ts';
import type { Finding } from './report.ts';
import { type Rating, ratingIn, type Rule, type RuleReference, textOf } from './sarif-rules.ts';
import { percentDecoded, severityByScore, upgrade } from './software.ts';

type State = Pick<Finding, 'status' | 'justification'>;

interface Spot {
  file?: string;
  /** The index of the file among the run's artifacts. */
  artifact?: number;
  line?: number;
  /** Such as a function, where there is no file. */
  logical?: string;
}

export interface Result extends RuleReference {
  place: string;
  kind: string;
  state: State;
  rating: Rating;
  spots: Spot[];
  messageId?: string;
  values?: string[];
}

const OPEN: State = { status: 'open' };
const CLOSED_KINDS = new Map<string, State>([
  ['pass', { status: 'resolved', justification: 'The check passed.' }],
  ['notapplicable', { status: 'false_positive', justification: 'The rule does not apply.' }],
]);
const LEVELS = new Map<string, Severity>([
  ['error', 'high'],
  ['warning', 'medium'],
  ['note', 'low'],
  ['none', 'info'],
]);
const [MAX_TEMPLATE_LENGTH, MAX_PLACEHOLDERS] = [2000, 20];
const QUOTES_SECRET = /secret|passw|credential|(api|private|access).?(key|token)/i;

export function readResult(result: JsonNode): Result {
  const [rule, message] = [result.get('rule'), result.get('message')];
  const kind = result.text('kind')?.toLowerCase() ?? 'fail';
  const hasParts = typeof message.value === 'object';
  const values = hasParts ? message.list('arguments').map(asValue) : [];
  return {
    place: result.place,
    ruleId: result.text('ruleId') ?? rule.text('id'),
    ruleIndex: rule.number('index') ?? result.number('ruleIndex'),
    extension: rule.get('toolComponent').number('index'),
    kind,
    state: stateOf(result, kind),
    rating: ratingIn(result.get('properties'), result.text('level')),
    spots: result.list('locations').map(spotOf),
    message: textOf(result, 'message'),
    messageId: hasParts ? message.text('id') : undefined,
    values: values.length > 0 ? values : undefined,
  };
}

function asValue({ value }: JsonNode): string {
  return storable(typeof value === 'string' ? value : JSON.stringify(value));
}

function stateOf(result: JsonNode, kind: string): State {
  if (result.text('baselineState')?.toLowerCase() === 'absent')
    return { status: 'resolved', justification: 'It was in the baseline and is gone.' };
  // A suppression that is under review, or was rejected, hides nothing.
  const accepted = result
    .list('suppressions')
    .filter(
      (each) =>
        (each.text('status') ?? each.text('state') ?? 'accepted').toLowerCase() === 'accepted',
    );
  const closed = CLOSED_KINDS.get(kind);
  if (closed ?? accepted.length === 0) return closed ?? OPEN;
  const reasons = distinct(accepted.map((each) => each.text('justification')));
  return { status: 'false_positive', justification: reasons.join('; ') || 'It is suppressed.' };
}

function spotOf(location: JsonNode): Spot {
  const physical = location.get('physicalLocation');
  const artifact = physical.get('artifactLocation');
  const [logical] = location.list('logicalLocations');
  return {
    file: artifact.text('uri'),
    artifact: artifact.number('index'),
    line: physical.get('region').number('startLine'),
    logical: logical?.text('fullyQualifiedName') ?? logical?.text('name'),
  };
}

export function findingsOf(
  result: Result,
  rule: Rule,
  files: (string | undefined)[],
  warnings: Warnings,
): Finding[] {
  const [location, ...others] = distinct(result.spots.map((spot) => locationOf(spot, files)));
  const message = messageOf(result, rule);
  const isSafe = rule.isAdvisory || !(rule.findsSecrets || QUOTES_SECRET.test(message ?? ''));
  const notes = [isSafe ? message : undefined, others[0] && `Also at ${others.join(', ')}.`];
  const score = result.rating.score ?? rule.score;
  const severity = severityOf(result, rule, warnings);
  return rule.flaws.map((flaw) => ({
    flaw,
    status: result.state.status,
    justification: result.state.justification,
    severity,
    // The security-severity of any other rule only borrows the scale of CVSS.
    ...(rule.isAdvisory ? { cvss: { score }, ...packageIn(message, rule) } : { fix: rule.help }),
    location,
    evidence: distinct(notes).join('\n') || undefined,
  }));
}

/** Trivy tells the packages of one file apart only in the message. */
function packageIn(message: string | undefined, rule: Rule): Partial<Finding> {
  const name = rule.package ?? /^Package: (\S+)/.exec(message ?? '')?.[1];
  const installedVersion = /^Installed Version: (.+)/m.exec(message ?? '')?.[1];
  const fixedVersion = /^Fixed Version: (.+)/m.exec(message ?? '')?.[1];
  return { package: name, installedVersion, fixedVersion, fix: upgrade(name, fixedVersion) };
}

function locationOf(
  { file, artifact = -1, line = 0, logical }: Spot,
  files: (string | undefined)[],
) {
  const uri = file ?? files[artifact];
  if (!uri) return logical;
  return (/^https?:/i.test(uri) ? uri : percentDecoded(uri)) + (line > 0 ? `:${line}` : '');
}

/** A rule's template serves every result, so it is capped, or a short file could grow huge. */
function messageOf({ message, messageId, values }: Result, rule: Rule): string | undefined {
  const template =
    message ??
    (messageId && rule.template(messageId)?.slice(0, MAX_TEMPLATE_LENGTH).toWellFormed());
  if (!values) return template;
  let count = 0;
  return template?.replace(/\{(\d+)\}/g, (mark, digits: string) =>
    ++count > MAX_PLACEHOLDERS ? mark : (values[Number(digits)] ?? mark),
  );
}

function severityOf({ rating, kind, place }: Result, rule: Rule, warnings: Warnings): Severity {
  if (kind === 'informational') return 'info';
  const rated = [rating, rule].map(({ score, severity }) =>
    score ? severityOfScore(score) : severity,
  );
  // A result that awaits a person's review has the level "none" only because it is undecided.
  const isUndecided = kind === 'review' || kind === 'open';
  const levels = [rating.level, rule.level].filter((level) => !(isUndecided && level === 'none'));
  const level = levels.find(Boolean) ?? 'warning';
  return rated.find(Boolean) ?? LEVELS.get(level) ?? severityByScore({}, place, warnings);
}
