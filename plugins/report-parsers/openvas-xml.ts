// The XML report of OpenVAS and Greenbone, as downloaded or as GMP's `get_reports` answers.
import { parseTime } from '../../kernel/times.ts';
import { excerpt } from '../../platform/files/text.ts';
import {
  childText,
  childTexts,
  elementsAt,
  readXml,
  rootNameIn,
  textAt,
  type XmlElement,
} from '../../platform/files/xml.ts';
import { linksIn, paragraphs } from './finding-fields.ts';
import {
  identityOf,
  isFalsePositive,
  OpenvasReport,
  type OpenvasResult,
} from './openvas-results.ts';
import type { ReportParser } from './report.ts';

const ROOTS = ['report', 'get_reports_response'];
const RECORDS = [
  'results/result',
  'errors/error',
  'report/delta',
  'report/host',
  'report/filters',
  'report/result_count',
  'report/scan_run_status',
  'report/scan_end',
];
const OWN_MARKS = /<(gmp|omp|scan_run_status|report_format|nvt)[\s>]|\sformat_id=/;
const LOCAL_DETECTION = /^(package|registry|executable_version)/;

export const openvasXml: ReportParser = {
  format: 'openvas-xml',
  scanner: 'openvas',

  recognises: (head) => ROOTS.includes(rootNameIn(head) ?? '') && OWN_MARKS.test(head),

  async *parse(text, warnings) {
    const report = new OpenvasReport(warnings);
    const summary: XmlElement = { name: 'report', attributes: {}, text: '', children: [], line: 1 };
    let results = 0;
    for await (const element of readXml(text, { root: ROOTS, record: RECORDS })) {
      if (element.name === 'result') {
        results++;
        report.add(resultOf(element));
      } else if (element.name === 'host') readHost(element, report);
      else if (element.name === 'error') readError(element, report);
      else summary.children.push(element);
    }
    const gap = gapIn(summary, results);
    if (gap) report.hosts.doubtAll('The report', gap);
    const completedAt = parseTime(childText(summary, 'scan_end'));
    for (const asset of report.finish()) {
      yield { ...asset, completedAt: asset.completedAt ?? completedAt };
    }
  },
};

/** Why no host can count as scanned, if none can. */
function gapIn(summary: XmlElement, results: number): string | undefined {
  const statuses = childTexts(summary, 'scan_run_status');
  if (statuses.length === 0) return 'it does not say that the scan ended';
  const status = statuses.find((each) => each.toLowerCase() !== 'done');
  if (status) return `the scan's status is ${excerpt(status)}`;
  if (elementsAt(summary, 'delta').length > 0) return 'it is a comparison of two scans';
  const matching = Number(textAt(summary, 'result_count', 'filtered'));
  if (matching > results) return `it holds ${results} of ${matching} results. Export with rows=-1`;
  const filter = textAt(summary, 'filters', 'term') ?? '';
  const levels = /\blevels=(\w+)/.exec(filter)?.[1] ?? 'hml';
  const hasAllLevels = ['h', 'm', 'l'].every((level) => levels.includes(level));
  return hasAllLevels ? undefined : `its filter, levels=${levels}, hides some severities`;
}

/** A host is listed here whether or not anything was found on it. */
function readHost(host: XmlElement, report: OpenvasReport): void {
  const address = childText(host, 'ip');
  if (!address) return;
  const details = new Map(
    elementsAt(host, 'detail').map((each) => [
      childText(each, 'name') ?? '',
      childText(each, 'value'),
    ]),
  );
  const asset = report.hosts.host(identityOf(address, details.get('hostname')));
  asset.startedAt = parseTime(childText(host, 'start'));
  asset.completedAt = parseTime(childText(host, 'end'));
  const place = `Line ${host.line}`;
  if (!childText(host, 'end')) report.hosts.doubt(asset, place, 'its scan did not end');
  for (const name of details.keys()) {
    const outcome = /^Auth-\w+-(Success|Failure)$/.exec(name)?.[1];
    if (outcome) report.noteLogin(asset, outcome === 'Success');
  }
}

function readError(error: XmlElement, { hosts }: OpenvasReport): void {
  const host = childText(error, 'host');
  const place = `Line ${error.line}`;
  const reason = `a check failed with ${excerpt(childText(error, 'description') ?? '')}`;
  if (host) hosts.doubt(hosts.host(identityOf(host)), place, reason);
  else hosts.doubtAll(place, reason);
}

function resultOf(result: XmlElement): OpenvasResult {
  const [nvt = result] = elementsAt(result, 'nvt');
  const tags = tagsOf(nvt);
  const references = (type: string) =>
    elementsAt(nvt, 'refs', 'ref')
      .filter(({ attributes }) => attributes.type?.toLowerCase() === type)
      .map(({ attributes }) => attributes.id ?? '');
  const oid = nvt.attributes.oid?.trim();
  return {
    place: `Line ${result.line}`,
    host: childText(result, 'host'),
    hostname: textAt(result, 'host', 'hostname'),
    port: childText(result, 'port'),
    oid: oid === '' || oid === '0' ? undefined : oid,
    title: childText(nvt, 'name') ?? childText(result, 'name'),
    description: paragraphs(tags.get('summary'), tags.get('insight'), tags.get('impact')),
    cves: [...references('cve'), ...childTexts(nvt, 'cve')],
    links: [...references('url'), ...linksIn(childText(nvt, 'xref')?.replaceAll('URL:', ''))],
    threat: childText(result, 'threat'),
    severity: childText(result, 'severity'),
    baseScore: childText(nvt, 'cvss_base') ?? childText(result, 'original_severity'),
    vector: textAt(nvt, 'severities', 'severity', 'value') ?? tags.get('cvss_base_vector'),
    dismissal: dismissalOf(result),
    isLocal:
      LOCAL_DETECTION.test(textAt(result, 'qod', 'type') ?? '') ||
      /Local Security Checks$/i.test(childText(nvt, 'family') ?? ''),
    fix: childText(nvt, 'solution') ?? tags.get('solution'),
    evidence: childText(result, 'description'),
  };
}

/** Written as `summary=…|insight=…`. */
function tagsOf(nvt: XmlElement): Map<string, string | undefined> {
  const tags = (childText(nvt, 'tags') ?? '').split(/\|(?=\w+=)/);
  return new Map(
    tags.map((tag) => {
      const end = tag.indexOf('=');
      return [tag.slice(0, end), tag.slice(end + 1).trim() || undefined];
    }),
  );
}

/** An export lists a result's overrides even when it does not apply them. */
function dismissalOf(result: XmlElement): string | undefined {
  const active = elementsAt(result, 'overrides', 'override').filter(
    (override) => childText(override, 'active') !== '0',
  );
  const dismisses = (override: XmlElement) =>
    isFalsePositive(childText(override, 'new_threat'), childText(override, 'new_severity'));
  // Which of several overrides wins is not shown, so they must agree.
  return active[0] && active.every(dismisses) ? (childText(active[0], 'text') ?? '') : undefined;
}
