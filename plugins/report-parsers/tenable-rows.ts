import { SEVERITIES } from '../../kernel/severity.ts';
import type { CsvRow } from '../../platform/files/csv.ts';
import { excerpt } from '../../platform/files/text.ts';
import type { Warnings } from '../../platform/files/warnings.ts';
import { withoutCredentials } from './credentials.ts';
import { itemsIn, linksIn, onePerCve, portOf, scoreOf, severityFrom } from './finding-fields.ts';
import { urlInOutput } from './nessus-scan.ts';
import { cvesIn, type Cvss, cwesIn, type Finding, type Flaw, webLinks } from './report.ts';

const PLUGIN = ['Plugin ID', 'Plugin', 'definition.id'];
export const OUTPUT = ['Plugin Output', 'Plugin Text', 'output'];

// Newest first. Tenable.sc leaves the prefix off its vectors.
const CVSS_COLUMNS = [
  {
    prefix: 'CVSS:4.0/',
    scores: [
      'CVSS v4.0 Base Score',
      'CVSS V4 Base Score',
      'CVSS4 Base Score',
      'definition.cvss4.base_score',
    ],
    vectors: ['CVSS V4 Vector', 'CVSS4 Vector', 'definition.cvss4.base_vector'],
  },
  {
    prefix: 'CVSS:3.0/',
    scores: [
      'CVSS v3.0 Base Score',
      'CVSS V3 Base Score',
      'CVSS3 Base Score',
      'CVSSv3',
      'definition.cvss3.base_score',
    ],
    vectors: ['CVSS V3 Vector', 'CVSS3 Vector', 'definition.cvss3.base_vector'],
  },
  {
    prefix: '',
    scores: [
      'CVSS v2.0 Base Score',
      'CVSS V2 Base Score',
      'CVSS Base Score',
      'CVSS',
      'definition.cvss2.base_score',
    ],
    vectors: ['CVSS V2 Vector', 'CVSS Vector', 'definition.cvss2.base_vector'],
  },
];
const EXPLOIT_COLUMNS = ['Exploit?', 'Exploit Available', 'Metasploit', 'Core Impact', 'CANVAS'];
const AUDIT_RESULT = /^"(.+?)" ?: \[(PASSED|FAILED|WARNING|ERROR)\]/s;

/** One finding for each CVE of a row, or one for its plugin. Nothing if it names neither. */
export function readRow(
  row: CsvRow,
  isWebApplication: boolean,
  warnings: Warnings,
): Finding[] | undefined {
  const title = row.text('Plugin Name', 'definition.name', 'Name');
  const plugin = pluginOf(row) ?? title;
  const cves = cvesIn([row.text('CVE', 'CVEs', 'definition.cve') ?? '']);
  if (!plugin && cves.length === 0) return undefined;
  const cvss = cvssOf(row);
  const output = row.text(...OUTPUT)?.replace(/^Plugin Output:\s*/, '');
  const fix = row.text('Solution', 'Steps to Remediate', 'definition.solution');
  const isFixed = /^fixed$/i.test(row.text('Vulnerability State', 'State') ?? '');
  const finding: Finding = {
    flaw: flawOf(row, plugin ?? '', title),
    status: isFixed ? 'resolved' : 'open',
    severity: severityFrom(severityWordOf(row), cvss, row.place, warnings),
    cvss,
    ...portOf(row.text('Port'), row.text('Protocol')),
    location: isWebApplication ? urlInOutput(output) : undefined,
    fix: fix?.toLowerCase() === 'n/a' ? undefined : fix,
    evidence: withoutCredentials(output),
  };
  return cves.length > 0 ? onePerCve(finding, cves) : [withAuditResult(row, finding, warnings)];
}

/** A spreadsheet may write the id as `19506.0` or `19,506`. */
export function pluginOf(row: CsvRow): string | undefined {
  return row.text(...PLUGIN)?.replace(/[.,]00?$|(?<=\d)[.,\s](?=\d{3}\b)/g, '');
}

function flawOf(row: CsvRow, plugin: string, title: string | undefined): Flaw {
  const references = itemsIn(row.text('XREF', 'Cross References')?.replaceAll(' #', ':'));
  const exploitIds = references.flatMap((text) => /^EDB-ID:(\d+)$/.exec(text)?.[1] ?? []);
  return {
    identifier: `nessus:${plugin}`,
    title: title ?? `Nessus plugin ${plugin}`,
    description: row.text(
      'Description',
      'definition.description',
      'Synopsis',
      'definition.synopsis',
    ),
    cweIds: cwesIn([
      ...itemsIn(row.text('CWE', 'definition.cwe')),
      ...references.filter((text) => text.startsWith('CWE')),
    ]),
    links: webLinks(linksIn(row.text('See Also', 'definition.see_also'))),
    hasExploit: EXPLOIT_COLUMNS.some((column) => /^(true|yes)$/i.test(row.text(column) ?? '')),
    exploitLinks: exploitIds.map((id) => `https://www.exploit-db.com/exploits/${id}`),
  };
}

/** An audit's result stands in for the risk. These are the levels that the XML gives each. */
function severityWordOf(row: CsvRow): string | undefined {
  const word = row.text('Risk', 'Severity', 'definition.severity', 'Risk Factor')?.toLowerCase();
  if (word === 'passed') return 'info';
  if (word === 'failed') return 'high';
  if (word === 'warning') return 'medium';
  return /^[0-4]$/.test(word ?? '') ? SEVERITIES[Number(word)] : word;
}

/** All the checks of an audit share one plugin, so each is told apart by its own name. */
function withAuditResult(row: CsvRow, finding: Finding, warnings: Warnings): Finding {
  const [, name, stated] = AUDIT_RESULT.exec(finding.flaw.description ?? '') ?? [];
  const result = stated ?? row.text('Risk')?.toUpperCase();
  if (!name) return result === 'PASSED' ? { ...finding, status: 'resolved' } : finding;
  if (result === 'ERROR') warnings.add(row.place, 'the check could not run, so it is open.');
  return {
    ...finding,
    flaw: { ...finding.flaw, identifier: `${finding.flaw.identifier}:${name}`, title: name },
    status: result === 'PASSED' ? 'resolved' : finding.status,
    needsLogin: true,
  };
}

function cvssOf(row: CsvRow): Cvss {
  for (const { prefix, scores, vectors } of CVSS_COLUMNS) {
    const score = scoreOf(row.text(...scores));
    const vector = row.text(...vectors)?.replace(/^(CVSS\d#)?(?=AV:)/, prefix);
    const hasVector = vector?.includes('AV:');
    if (score !== undefined || hasVector) return { score, vector: hasVector ? vector : undefined };
  }
  return {};
}

/** A spreadsheet set to another country can turn 7.5 into 75, or into a date. */
export function unreadableScoreIn(row: CsvRow): string | undefined {
  const cells = CVSS_COLUMNS.flatMap(({ scores }) => row.text(...scores) ?? []);
  const cell = cells.find((text) => /\d/.test(text) && scoreOf(text) === undefined);
  return cell && excerpt(cell);
}
