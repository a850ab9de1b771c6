import { decisionsBetween } from '../../db/guardian/history.ts';
import { type ExportedOccurrence, readForExport } from '../../db/guardian/exports.ts';
import { isActive } from '../../db/guardian/rows.ts';
import { toVulnerability } from '../../db/guardian/vulnerabilities.ts';
import type { Filter } from '../../db/guardian/vulnerability-filter.ts';
import type { TeamDb } from '../../db/team-db.ts';
import type { Schemas } from '../../generated/exchanges.ts';
import { inBatches } from '../../kernel/collections.ts';
import { csvLines } from '../../kernel/csv.ts';
import { LEVELS, plain } from '../../kernel/sarif.ts';
import { severityAt } from '../../kernel/severity.ts';
import { VERSION } from '../../platform/package.ts';
import type { Period } from '../times.ts';

type Vulnerability = Schemas['Vulnerability'];

const OF_VULNERABILITY = [
  'identifier',
  'title',
  'priority',
  'risk_score',
  'is_kev',
  'epss_score',
  'assigned_to',
  'remediation_deadline',
] as const;
const OF_OCCURRENCE = [
  'status',
  'cvss_score',
  'asset_name',
  'ip_address',
  'port',
  'protocol',
  'package',
  'installed_version',
  'fixed_version',
  'location',
  'fix',
  'scanner',
  'target',
  'detected_at',
  'closed_at',
  'reason',
  'vulnerability_id',
  'id',
  'reopened_at',
  'decision',
  'decided_by',
  'decided_at',
  'accepted_by',
  'accepted_until',
] as const;

export async function* exportAsCsv(db: TeamDb, filter: Filter): AsyncGenerator<string> {
  yield csvLines([[...OF_VULNERABILITY, 'severity', ...OF_OCCURRENCE]]);
  for await (const { row, occurrences } of readForExport(db, filter)) {
    const vulnerability = toVulnerability(row);
    const shared = OF_VULNERABILITY.map((name) =>
      name === 'is_kev' ? vulnerability[name]?.toString() : vulnerability[name],
    );
    yield csvLines(
      occurrences.map((each) => [
        ...shared,
        severityAt(each.severity),
        ...OF_OCCURRENCE.map((name) => each[name]),
      ]),
    );
  }
}

export async function* exportHistory(db: TeamDb, { since, until }: Period): AsyncGenerator<string> {
  const columns = [
    'created_at',
    'identifier',
    'kind',
    'email',
    'text',
    'vulnerability_id',
  ] as const;
  yield csvLines([[...columns]]);
  for (const entries of inBatches(await decisionsBetween(db, since, until), 1000))
    yield csvLines(entries.map((entry) => columns.map((name) => entry[name])));
}

/** The rules come last, so that the results need not be held. */
export async function* exportAsSarif(db: TeamDb, filter: Filter): AsyncGenerator<string> {
  const rules: string[] = [];
  yield '{"version":"2.1.0","runs":[{"results":[';
  for await (const { row, occurrences } of readForExport(db, filter)) {
    const vulnerability = toVulnerability(row);
    const results = occurrences.map((each) => JSON.stringify(resultOf(vulnerability, each)));
    yield (rules.length > 0 ? ',' : '') + results.join(',');
    rules.push(JSON.stringify(ruleOf(vulnerability)));
  }
  yield `],"tool":{"driver":{"name":"Merlon","version":"${VERSION}","rules":[${rules.join(',')}]}}}]}\n`;
}

function ruleOf({
  identifier,
  title,
  description,
  cvss_score,
  cwe_ids,
  references,
}: Vulnerability) {
  return {
    id: identifier,
    shortDescription: plain(title),
    fullDescription: plain(description ?? title),
    helpUri: references[0],
    properties: { tags: ['security', ...cwe_ids], 'security-severity': cvss_score?.toString() },
  };
}

function resultOf(
  { identifier, title, risk_score }: Vulnerability,
  occurrence: ExportedOccurrence,
) {
  const { id, status, asset_name: asset, port, package: name, severity } = occurrence;
  const justification = occurrence.reason ?? occurrence.justification ?? status;
  const isDismissed = !isActive(occurrence) && status !== 'resolved';
  return {
    ruleId: identifier,
    level: LEVELS[severityAt(severity)],
    message: plain(`${title} (${[asset, name, port].filter(Boolean).join(', ')})`),
    locations: [
      { physicalLocation: physicalLocationOf(occurrence), logicalLocations: [{ name: asset }] },
    ],
    partialFingerprints: { 'merlonOccurrence/v1': id },
    baselineState: status === 'resolved' ? 'absent' : undefined,
    suppressions: isDismissed
      ? [{ kind: 'external', status: 'accepted', justification }]
      : undefined,
    properties: { status, severity: severityAt(severity), risk_score },
  };
}

function physicalLocationOf({ location, asset_name }: ExportedOccurrence) {
  if (location && /^https?:\/\//.test(location) && URL.parse(location)) {
    return { artifactLocation: { uri: new URL(location).href } };
  }
  const [, path = location ?? asset_name, line] =
    /^(.+?):([1-9]\d{0,8})(?:[: ].*)?$/.exec(location ?? '') ?? [];
  const uri = path.split('/').map(encodeURIComponent).join('/');
  return { artifactLocation: { uri }, region: line ? { startLine: Number(line) } : undefined };
}
