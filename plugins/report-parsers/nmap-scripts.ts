// The two ways in which Nmap's scripts report flaws: its `vulns` library, and the lists of vulners.
import { excerpt } from '../../platform/files/text.ts';
import type { Warnings } from '../../platform/files/warnings.ts';
import { elementsAt, type XmlElement } from '../../platform/files/xml.ts';
import { withoutCredentials } from './credentials.ts';
import { onePerCve, paragraphs, scoreOf, severityFrom } from './finding-fields.ts';
import { cvesIn, type Finding, webLinks } from './report.ts';

type Port = Pick<Finding, 'port' | 'protocol'>;

export interface ScriptResult extends Port {
  script: string;
  findings: Finding[];
  hasFailed: boolean;
}

interface Source {
  script: string;
  output: string;
  place: string;
  warnings: Warnings;
}

interface Verdict {
  state: string;
  title?: string;
  ids: string[];
  description?: string;
  risk?: string;
  scores: string[];
  links: string[];
}

interface Advisory {
  id: string;
  software?: string;
  score?: number;
  isExploit: boolean;
}

export const VULNERS = 'vulners';

const FAILURE = /^\s*(?:ERROR\b|Could not |No accounts left)/;

// http-git states no verdict of its own.
const SERVED_REPOSITORY: Verdict = {
  state: 'VULNERABLE',
  title: 'A Git repository is served over HTTP',
  ids: [],
  description: 'Anyone who can reach the port can download its source and history.',
  risk: 'High',
  scores: [],
  links: [],
};

export function readScript(element: XmlElement, port: Port, warnings: Warnings): ScriptResult {
  const { id: script = 'script', output = '' } = element.attributes;
  const source = { script, output, place: `Line ${element.line}`, warnings };
  const verdicts = verdictsIn(element, output);
  const tested = verdicts.filter(({ state }) => !state.startsWith('UNKNOWN'));
  const hasFailed = FAILURE.test(output) || tested.length < verdicts.length;
  if (hasFailed) {
    const where = port.port ? `port ${port.port}` : 'its host';
    warnings.add(
      source.place,
      `${excerpt(script)} could not test ${where}, so nothing is closed there.`,
    );
  }
  const findings = [
    ...tested.flatMap((verdict) => findingsOfVerdict(verdict, source)),
    ...findingsOfAdvisories(advisoriesIn(element, source), source),
  ];
  return { script, ...port, hasFailed, findings: findings.map((each) => ({ ...each, ...port })) };
}

function tablesIn(element: XmlElement): XmlElement[] {
  return elementsAt(element, 'table').flatMap((table) => [table, ...tablesIn(table)]);
}

/** The value under a key, or the values of the table under it. */
function valuesOf(table: XmlElement, key: string): string[] {
  return table.children
    .filter(({ attributes }) => attributes.key === key)
    .flatMap((child) => (child.name === 'table' ? child.children : child))
    .map(({ text }) => text.trim());
}

function verdictsIn(script: XmlElement, output: string): Verdict[] {
  const verdicts = tablesIn(script).flatMap((table) => {
    const [state = ''] = valuesOf(table, 'state');
    if (!/VULNERABLE|^UNKNOWN \(unable/.test(state)) return [];
    return {
      state,
      title: valuesOf(table, 'title')[0],
      ids: [table.attributes.key ?? '', ...valuesOf(table, 'ids')],
      description: paragraphs(...valuesOf(table, 'description')),
      scores: valuesOf(table, 'scores'),
      links: valuesOf(table, 'refs'),
    };
  });
  return verdicts.length > 0 ? verdicts : verdictsInText(output);
}

/** Older versions and older scripts give only text. */
function verdictsInText(output: string): Verdict[] {
  if (output.includes('Git repository found!')) return [SERVED_REPOSITORY];
  const blocks = [...output.matchAll(/^(.*)\n[ \t]*State: (.*)(?:\n[ \t]*IDs:(.*))?/gm)];
  const verdicts = blocks
    .map(([, title, state = '', ids = '']) => ({ state, title: title?.trim(), ids: [ids] }))
    .filter(({ state }) => /VULNERABLE|^UNKNOWN \(unable/.test(state));
  if (verdicts.length === 0 && /(?<!NOT )\bVULNERABLE\b/.test(output)) {
    return [{ state: 'VULNERABLE', ids: [], scores: [], links: [] }];
  }
  return verdicts.map((verdict) => ({ ...verdict, scores: [], links: [] }));
}

function findingsOfVerdict(verdict: Verdict, { script, output, place, warnings }: Source) {
  const isClear = verdict.state.startsWith('NOT');
  const scores = verdict.scores.flatMap((text) => scoreOf(/^[\d.]+/.exec(text)?.[0]) ?? []);
  const cvss = scores.length > 0 ? { score: Math.max(...scores) } : {};
  // The risk is only in the text, after the title.
  const text = output.slice(Math.max(0, output.indexOf(verdict.title ?? '')));
  const risk = verdict.risk ?? /Risk factor: (\w+)/.exec(text)?.[1];
  const finding: Finding = {
    flaw: {
      identifier: `nmap:${script}`,
      title: verdict.title || `Nmap script ${script}`,
      description: verdict.description,
      links: webLinks(verdict.links),
      hasExploit: verdict.state.includes('Exploitable'),
    },
    status: isClear ? 'resolved' : 'open',
    justification: isClear ? 'Nmap found it not vulnerable.' : undefined,
    severity: isClear ? 'info' : severityFrom(cvss.score ? undefined : risk, cvss, place, warnings),
    cvss,
    // What an exploit brought back can be a file of passwords.
    evidence: withoutCredentials(output.split('Exploit results:', 1)[0]?.trim()),
  };
  return onePerCve(finding, cvesIn(verdict.ids));
}

function advisoriesIn(element: XmlElement, { script, output }: Source): Advisory[] {
  const advisories = [element, ...tablesIn(element)].flatMap((list) =>
    elementsAt(list, 'table').flatMap((entry) =>
      valuesOf(entry, 'id').map((id) => ({
        id,
        software: list.attributes.key,
        score: scoreOf(valuesOf(entry, 'cvss')[0]),
        isExploit: valuesOf(entry, 'is_exploit')[0] === 'true',
      })),
    ),
  );
  // Other scripts have ids too, of things that are no flaws.
  if (script !== VULNERS) return advisories.filter(({ id }) => cvesOf(id).length > 0);
  if (advisories.length > 0) return advisories;
  return [...output.matchAll(/^[ \t]*(\S+)[ \t]+([\d.]+)[ \t]+http.*/gm)].map(
    ([line, id = '', score]) => ({
      id,
      score: scoreOf(score),
      isExploit: line.includes('*EXPLOIT*'),
    }),
  );
}

function cvesOf(id: string): string[] {
  return cvesIn([id.replaceAll('_', ' ')]);
}

/** Entries without a CVE are mostly exploits of the listed ones, so together they are one finding. */
function findingsOfAdvisories(advisories: Advisory[], source: Source): Finding[] {
  const groups = new Map<string, Advisory[]>();
  for (const advisory of advisories) {
    const cves = cvesOf(advisory.id);
    for (const identifier of cves.length > 0 ? cves : [`nmap:${source.script}`]) {
      const group = groups.get(identifier);
      if (group) group.push(advisory);
      else groups.set(identifier, [advisory]);
    }
  }
  return [...groups].map(([identifier, group]) => findingOfGroup(identifier, group, source));
}

function findingOfGroup(
  identifier: string,
  group: Advisory[],
  { place, warnings }: Source,
): Finding {
  const highest = group.reduce((worst, { score = 0 }) => Math.max(worst, score), 0);
  const cvss = { score: group.find(({ id }) => id === identifier)?.score || highest || undefined };
  return {
    flaw: {
      identifier,
      title: identifier.startsWith('CVE-') ? identifier : 'Advisories and exploits without a CVE',
      hasExploit: group.some(({ isExploit }) => isExploit),
    },
    status: 'open',
    severity: severityFrom(undefined, cvss, place, warnings),
    cvss,
    evidence: `Listed for ${group[0]?.software ?? 'this version'}: ${group.map(({ id }) => id).join(', ')}`,
  };
}
