import { SEVERITIES, type Severity, severityNamed } from '../../kernel/severity.ts';
import type { Warnings } from '../../platform/files/warnings.ts';
import { childText, childTexts, type XmlElement } from '../../platform/files/xml.ts';
import { withoutCredentials } from './credentials.ts';
import { onePerCve, portOf } from './finding-fields.ts';
import { needsLogin, urlInOutput } from './nessus-scan.ts';
import {
  cvesIn,
  type Cvss,
  cvssScore,
  cwesIn,
  type Finding,
  type Flaw,
  severityOfUnrated,
  webLinks,
} from './report.ts';

interface HostScan {
  isWebApplication: boolean;
  hadLogin: boolean | undefined;
}

// Newest first. The short names are those of the web scanner.
const CVSS_FIELDS = [
  { scores: ['cvss4_base_score'], vector: 'cvss4_vector' },
  { scores: ['cvss3_base_score', 'cvssv3'], vector: 'cvss3_vector' },
  { scores: ['cvss_base_score', 'cvss'], vector: 'cvss_vector' },
];

/** One finding for each CVE of a ReportItem, or one for its plugin. Nothing if it names neither. */
export function readItem(
  item: XmlElement,
  { isWebApplication, hadLogin }: HostScan,
  warnings: Warnings,
): Finding[] | undefined {
  const place = `Line ${item.line}`;
  const plugin = item.attributes.pluginID?.trim();
  const cves = cvesIn(childTexts(item, 'cve'));
  if (!plugin && cves.length === 0) {
    warnings.add(place, 'left out, because the ReportItem has no pluginID.');
    return undefined;
  }
  const cvss = cvssOf(item);
  const output = childText(item, 'plugin_output');
  const finding: Finding = {
    flaw: flawOf(item, plugin ?? ''),
    status: 'open',
    severity: severityOf(item) ?? severityOfUnrated(cvss, place, warnings),
    cvss,
    ...portOf(item.attributes.port, item.attributes.protocol),
    location: isWebApplication ? urlInOutput(output) : undefined,
    fix: childTexts(item, 'solution').find((text) => text.toLowerCase() !== 'n/a'),
    evidence: withoutCredentials(output),
    needsLogin: needsLogin(childText(item, 'plugin_type'), hadLogin),
  };
  if (cves.length > 0) return onePerCve(finding, cves);
  return [asComplianceCheck(item, finding, warnings) ?? finding];
}

function flawOf(item: XmlElement, plugin: string): Flaw {
  const references = childTexts(item, 'xref');
  const names = [item.attributes.pluginName?.trim(), childText(item, 'plugin_name')];
  const exploitIds = childTexts(item, 'edb-id').filter((id) => /^\d+$/.test(id));
  return {
    identifier: `nessus:${plugin}`,
    title: names.find(Boolean) ?? `Nessus plugin ${plugin}`,
    description: childText(item, 'description', 'synopsis'),
    cweIds: cwesIn([
      ...childTexts(item, 'cwe'),
      ...references.filter((text) => text.startsWith('CWE')),
    ]),
    links: webLinks(childTexts(item, 'see_also').flatMap((text) => text.split(/\s+/))),
    hasExploit: childText(item, 'exploit_available')?.toLowerCase() === 'true',
    exploitLinks: exploitIds.map((id) => `https://www.exploit-db.com/exploits/${id}`),
  };
}

/** All the checks of an audit share one plugin, so each is told apart by its own name. */
function asComplianceCheck(item: XmlElement, finding: Finding, warnings: Warnings) {
  const name = childText(item, 'compliance-check-name');
  if (!name) return undefined;
  const result = childText(item, 'compliance-result')?.toUpperCase();
  if (result === 'ERROR')
    warnings.add(`Line ${item.line}`, 'the check could not run, so it is open.');
  return {
    ...finding,
    flaw: {
      identifier: `${finding.flaw.identifier}:${name}`,
      title: name,
      description: childText(item, 'compliance-info', 'description'),
      links: webLinks(
        childTexts(item, 'compliance-see-also').flatMap((text) => text.split(/[\s,]+/)),
      ),
    },
    status: result === 'PASSED' ? 'resolved' : 'open',
    fix: childText(item, 'compliance-solution') ?? finding.fix,
    evidence: childText(item, 'compliance-actual-value') ?? finding.evidence,
    needsLogin: true,
  } satisfies Finding;
}

function severityOf(item: XmlElement): Severity | undefined {
  const level = item.attributes.severity?.trim() ?? '';
  if (/^[0-4]$/.test(level)) return SEVERITIES[Number(level)];
  const risk = childText(item, 'risk_factor');
  return risk?.toLowerCase() === 'none' ? 'info' : severityNamed(risk);
}

function cvssOf(item: XmlElement): Cvss {
  for (const { scores, vector } of CVSS_FIELDS) {
    const score = cvssScore(childText(item, ...scores));
    if (score !== undefined)
      return { score, vector: childText(item, vector)?.replace('CVSS2#', '') };
  }
  return {};
}
