// Prowler's OCSF output: a list with the outcome of one check on one resource in each element.
import { distinct } from '../../kernel/collections.ts';
import { parseTime } from '../../kernel/times.ts';
import { invalid } from '../../platform/errors.ts';
import { streamJson } from '../../platform/files/json-stream.ts';
import { type JsonNode, keyPaths } from '../../platform/files/json.ts';
import type { Warnings } from '../../platform/files/warnings.ts';
import {
  type Finding,
  type Flaw,
  type ReportParser,
  type ScannedAsset,
  webLinks,
} from './report.ts';
import { severityByScore, severityIn, Shared, Tally } from './software.ts';

// OCSF's severity_id and status_id.
const SEVERITY_WORDS = ['unknown', 'info', 'low', 'medium', 'high', 'critical', 'fatal'];
const SUPPRESSED = 3;

type Resource = ScannedAsset & { ranChecks: Set<string> };

export const prowlerOcsf: ReportParser = {
  format: 'prowler-ocsf',
  scanner: 'prowler',
  emptyOutput: /^\[\r?\n\s*\]\s*$/,

  recognises(head) {
    const paths = keyPaths(head);
    const isOcsf = paths.has('[].finding_info') || paths.has('[].finding.uid');
    return isOcsf && /"prowler["-]/i.test(head);
  },

  async *parse(text, warnings) {
    const [tally, flaws, resources] = [
      new Tally(warnings),
      new Shared<Flaw>(),
      new Shared<Resource>(),
    ];
    let unread = 0;
    for await (const { path, node } of streamJson(text, ['[]'])) {
      if (path && !tally.attempt(node, () => readRecord(node, flaws, resources, warnings)))
        unread++;
    }
    const assets = resources.values();
    if (unread > 0 && !assets[0])
      throw invalid(`No element is a Prowler finding in OCSF. ${warnings.list()[0] ?? ''}`);
    if (assets[0]) assets[0].records += unread;
    // Nothing tells which resource an unread record was about, so none is trusted.
    for (const asset of assets) yield { ...asset, coverage: tally.found.coverage };
  },
};

function readRecord(
  record: JsonNode,
  flaws: Shared<Flaw>,
  known: Shared<Resource>,
  warnings: Warnings,
): true {
  const finding = { flaw: flawOf(record, flaws), ...outcomeOf(record, warnings) };
  const cloud = record.get('cloud');
  const account = cloud.get('account').text('uid');
  const listed = record.list('resources');
  const places = (listed.length > 0 ? listed : [cloud.get('account')]).map((resource) => ({
    id: resource.text('uid') ?? resource.text('name') ?? account,
    location: resource.text('region') ?? resource.text('namespace') ?? cloud.text('region'),
  }));
  if (places.some(({ id }) => !id)) throw invalid('It names no resource or account.');

  for (const [index, { id = '', location }] of places.entries()) {
    const name = qualified(id, account);
    const asset = known.once([name], () => newResource(name, record));
    if (index === 0) asset.records++;
    asset.findings.push({ ...finding, location });
    // The account stands in for a resource in every region, and this run may have had only some.
    if (id !== account && !id.endsWith(':root')) asset.ranChecks.add(finding.flaw.identifier);
  }
  return true;
}

/** ARNs and Azure's paths are unique. A name such as `default` is so only within its account. */
function qualified(id: string, account: string | undefined): string {
  return !account || /^(arn:|\/)/.test(id) || id.includes(account) ? id : `${account}/${id}`;
}

function newResource(name: string, record: JsonNode): Resource {
  const completedAt = timeOf(record);
  return {
    name,
    type: 'application',
    coverage: 'full',
    completedAt,
    records: 0,
    findings: [],
    ranChecks: new Set(),
  };
}

/** The written times have no zone, so the count of seconds, or of milliseconds, comes first. */
function timeOf(record: JsonNode): string | undefined {
  const count = record.number('time') ?? 0;
  const counted = count > 0 ? new Date(count < 1e11 ? count * 1000 : count).toJSON() : undefined;
  return parseTime(
    counted ?? record.text('time_dt') ?? record.text('event_time') ?? record.text('time'),
  );
}

function flawOf(record: JsonNode, known: Shared<Flaw>): Flaw {
  // Version 3 has `finding`. It and early 4 name the check only in the finding's id.
  const info = record.get(record.get('finding_info').isAbsent ? 'finding' : 'finding_info');
  const check =
    record.get('metadata').text('event_code') ??
    /^prowler-\w+-(\w+)-/.exec(info.text('uid') ?? '')?.[1];
  if (!check) throw invalid('It names no check in metadata.event_code.');
  const [remedy, unmapped] = [remedyOf(record), record.get('unmapped')];
  return known.once([check], () => ({
    identifier: `prowler:${check}`,
    title: info.text('title') ?? check,
    description:
      distinct([info.text('desc'), record.text('risk_details')]).join('\n\n') || undefined,
    links: webLinks([
      ...['references', 'kb_articles'].flatMap((key) => remedy.texts(key)),
      ...['related_url', 'additional_urls'].flatMap((key) => unmapped.texts(key)),
    ]),
  }));
}

function remedyOf(record: JsonNode): JsonNode {
  const own = record.get('remediation');
  return own.isAbsent ? record.get('finding').get('remediation') : own;
}

function outcomeOf(record: JsonNode, warnings: Warnings): Omit<Finding, 'flaw'> {
  const severity =
    severityIn(record.text('severity')) ??
    severityIn(SEVERITY_WORDS[record.number('severity_id') ?? 0]) ??
    severityByScore({}, record.place, warnings);
  const detail = record.text('status_detail') ?? record.text('message');
  const code = (record.text('status_code') ?? record.text('status') ?? '').toUpperCase();
  const known = { severity, fix: remedyOf(record).text('desc'), evidence: detail };
  if (code === 'PASS' || code === 'SUCCESS')
    return { ...known, status: 'resolved', justification: 'The check passed.' };
  if (isMuted(record, code))
    return { ...known, status: 'false_positive', justification: 'It is muted in Prowler.' };
  const note = code === 'MANUAL' ? 'Prowler cannot decide this: a person must check.' : undefined;
  return { ...known, status: 'open', evidence: distinct([note, detail]).join(' ') || undefined };
}

function isMuted(record: JsonNode, code: string): boolean {
  const isSuppressed = record.text('status')?.toLowerCase() === 'suppressed';
  return isSuppressed || record.number('status_id') === SUPPRESSED || code.startsWith('MUTED');
}
