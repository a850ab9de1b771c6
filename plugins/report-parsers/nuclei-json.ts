// Nuclei's results: one to a line (`-jsonl`), or in an array (`-json-export`).
import { normaliseAddress } from '../../kernel/addresses.ts';
import { isFields } from '../../kernel/json.ts';
import { parseTime } from '../../kernel/times.ts';
import { invalid } from '../../platform/errors.ts';
import { JsonNode, readJson } from '../../platform/files/json.ts';
import { peek } from '../../platform/files/peek.ts';
import { eachLine, excerpt } from '../../platform/files/text.ts';
import type { Warnings } from '../../platform/files/warnings.ts';
import { withoutCredentials, withoutValues } from './credentials.ts';
import { itemsIn, linksIn, onePerCve, portOf, scoreOf, severityFrom } from './finding-fields.ts';
import { cvesIn, cwesIn, type Finding, type ReportParser, webLinks } from './report.ts';
import { addressesOf, endpointOf, noteTime, ScannedHosts } from './scanned-hosts.ts';

/** A line holds the whole response that matched. */
const MAX_LINE_MEGABYTES = 64;
const LOCAL_TYPES = ['file', 'code'];
// What other templates extract is often the very secret that they look for.
const DESCRIPTIVE_TYPES = ['dns', 'ssl', 'whois'];

export const nucleiJson: ReportParser = {
  format: 'nuclei-json',
  scanner: 'nuclei',

  recognises: (head) =>
    /^\s*(\[\s*)?\{/.test(head) &&
    /"(template-id|templateID|template-url|template-path)"\s*:/.test(head),

  async *parse(text, warnings) {
    const hosts = new ScannedHosts(warnings);
    const span = {};
    await eachResult(text, (value, place) => {
      const result = new JsonNode(isFields(value) ? value : {});
      addResult(result, place, hosts, warnings);
      noteTime(span, parseTime(result.text('timestamp')));
    });
    for (const asset of hosts.finish()) yield { ...asset, ...span };
  },
};

async function eachResult(
  text: AsyncIterable<string>,
  visit: (value: unknown, place: string) => void,
): Promise<void> {
  const { head, all } = await peek(text, 4096);
  if (!/^\s*\[/.test(head.join(''))) return eachObject(all, visit);
  const results = new JsonNode(await readJson(all)).items();
  for (const [index, { value }] of results.entries()) visit(value, `Result ${index + 1}`);
}

/** One object to a line, or one after another as `jq` indents them. */
async function eachObject(
  text: AsyncIterable<string>,
  visit: (value: unknown, place: string) => void,
): Promise<void> {
  let pending = '';
  let start = 0;
  const flush = () => {
    visit(parseObject(pending, start), `Line ${start}`);
    pending = '';
  };
  const readLine = (line: string, number: number) => {
    if (!line.trim()) return;
    const isLast = pending ? line.startsWith('}') : line.trim() !== '{';
    if (!pending) start = number;
    pending += line;
    if (isLast || pending.length > MAX_LINE_MEGABYTES * 2 ** 20) flush();
  };
  await eachLine(text, readLine, MAX_LINE_MEGABYTES);
  if (pending) flush();
}

function parseObject(source: string, line: number): unknown {
  try {
    return JSON.parse(source);
  } catch {
    throw invalid(
      `The result at line ${line} is cut off or is not valid JSON: ${excerpt(source)}.`,
    );
  }
}

function addResult(result: JsonNode, place: string, hosts: ScannedHosts, warnings: Warnings): void {
  const template = firstText(result, 'template-id', 'templateID', 'template');
  if (!template) {
    hosts.leaveOut(place, 'the result names no template');
    return;
  }
  const isLocal = LOCAL_TYPES.includes(result.text('type') ?? '');
  const target = isLocal
    ? undefined
    : firstText(result, 'host', 'url', 'matched-at', 'matched', 'ip');
  const { host: name } = endpointOf(target ?? '');
  const hasFailed = result.get('matcher-status').value === false && result.text('error');
  const findings = hasFailed ? [] : findingsOf(result, template, place, warnings);
  const asset = hosts.add(
    { name, type: name ? 'server' : 'application', ...addressesOf(name) },
    place,
    findings,
  );
  if (hasFailed) hosts.doubt(asset, place, `the template ${excerpt(template)} could not run`);

  // Of a name's addresses the lowest is taken, so that the order of results does not matter.
  const address =
    asset.name && !normaliseAddress(asset.name) && normaliseAddress(result.text('ip') ?? '');
  if (address && (!asset.ipAddress || address < asset.ipAddress)) asset.ipAddress = address;
}

/** Versions before 2.5 spell their fields differently. */
function firstText(node: JsonNode, ...keys: string[]): string | undefined {
  return keys.map((key) => node.text(key)).find(Boolean);
}

function findingsOf(result: JsonNode, template: string, place: string, warnings: Warnings) {
  const info = result.get('info').isObject ? result.get('info') : result;
  const classes = info.get('classification').isObject ? info.get('classification') : info;
  const cvss = {
    score: scoreOf(classes.text('cvss-score')) || undefined,
    vector: classes.text('cvss-metrics'),
  };
  const hasMatched = result.get('matcher-status').value !== false;
  const finding: Finding = {
    flaw: {
      identifier: `nuclei:${template}`,
      title: info.text('name') ?? template,
      description: info.text('description'),
      cweIds: cwesIn(classes.texts('cwe-id').flatMap(itemsIn)),
      links: webLinks(info.texts('reference').flatMap(linksIn)),
    },
    status: hasMatched ? 'open' : 'resolved',
    justification: hasMatched ? undefined : 'The template ran and did not match.',
    severity: severityFrom(info.text('severity'), cvss, place, warnings),
    cvss,
    ...placeOf(result),
    fix: info.text('remediation'),
    evidence: evidenceOf(result, info),
  };
  return onePerCve(finding, cvesIn([template.replaceAll('_', ' '), ...classes.texts('cve-id')]));
}

/** One template can match for many things, such as each missing header, and each is fixed alone. */
function placeOf(result: JsonNode): Pick<Finding, 'port' | 'protocol' | 'location'> {
  const type = result.text('type') ?? '';
  const matched = firstText(result, 'matched-at', 'matched', 'url', 'host', 'path') ?? '';
  const isLocal = LOCAL_TYPES.includes(type);
  const port = isLocal || type === 'dns' ? '' : (endpointOf(matched).port ?? result.text('port'));
  const parts = [
    isLocal || matched.includes('://') ? withoutValues(matched) : undefined,
    firstText(result, 'matcher-name', 'matcher_name', 'extractor-name'),
    result.text('fuzzing_parameter'),
  ];
  return { ...portOf(String(port), 'tcp'), location: parts.filter(Boolean).join(' ') || undefined };
}

function evidenceOf(result: JsonNode, info: JsonNode): string | undefined {
  const isDescriptive =
    DESCRIPTIVE_TYPES.includes(result.text('type') ?? '') ||
    info.texts('tags').flatMap(itemsIn).includes('tech');
  const extracted = [...result.texts('extracted-results'), ...result.texts('extracted_results')];
  return isDescriptive && extracted.length > 0
    ? withoutCredentials(extracted.join('\n'))
    : undefined;
}
