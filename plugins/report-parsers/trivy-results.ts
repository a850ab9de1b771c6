// The four kinds of entry in a Trivy result, and the suppressed form of each.
import { distinct } from '../../kernel/collections.ts';
import { severityNamed } from '../../kernel/severity.ts';
import { invalid } from '../../platform/errors.ts';
import type { JsonNode } from '../../platform/files/json.ts';
import type { Warnings } from '../../platform/files/warnings.ts';
import {
  cvesIn,
  type Cvss,
  cvssScore,
  cwesIn,
  type Finding,
  type ScannedAsset,
  severityOfUnrated,
  webLinks,
} from './report.ts';

/** Nothing, when the entry does not say what was found. */
type Reader = (entry: JsonNode, result: JsonNode) => Omit<Finding, 'severity'> | undefined;

const KINDS: { list: string; type: string; read: Reader }[] = [
  { list: 'Vulnerabilities', type: 'vulnerability', read: readVulnerability },
  { list: 'Misconfigurations', type: 'misconfiguration', read: readMisconfiguration },
  { list: 'Secrets', type: 'secret', read: readSecret },
  { list: 'Licenses', type: 'license', read: readLicense },
];

// The states of a check, and of a suppressed entry, that are not open findings.
const CLOSED_STATES = new Map<string | undefined, Finding['status']>([
  ['PASS', 'resolved'],
  ['EXCEPTION', 'false_positive'],
  ['fixed', 'resolved'],
  ['not_affected', 'false_positive'],
  ['ignored', 'false_positive'],
]);

// The target of a system's packages reads "shop:1.0 (debian 12.1)" or "base (amazon 2 (Karoo))".
const SYSTEM_TARGET = /^(\S.{0,500}?) \([a-z].{0,100}\)$/i;

export function imageNameIn(results: JsonNode[]): string | undefined {
  const names = results
    .filter(isSystem)
    .map((result) => SYSTEM_TARGET.exec(result.text('Target') ?? '')?.[1]);
  const [name, another] = distinct(names);
  return another ? undefined : name;
}

export function readResults(results: JsonNode[], warnings: Warnings) {
  const found: Pick<ScannedAsset, 'records' | 'findings' | 'coverage'> = {
    records: 0,
    findings: [],
    coverage: 'full',
  };
  const add = (entry: JsonNode, finding: ReturnType<Reader>) => {
    found.records++;
    if (!finding) {
      warnings.add(entry.place, 'left out, because it has no id. Nothing is closed on this asset.');
      found.coverage = 'incomplete';
      return;
    }
    const severity =
      severityNamed(entry.text('Severity')) ??
      severityOfUnrated(finding.cvss ?? {}, entry.place, warnings);
    found.findings.push({ ...finding, severity });
  };

  for (const result of results) {
    if (!result.keys().some((key) => key === 'Target' || KINDS.some(({ list }) => list === key))) {
      throw invalid(`${result.place} has no Target, so it is not a Trivy result.`);
    }
    for (const { list, read } of KINDS) {
      for (const entry of result.list(list)) add(entry, read(entry, result));
    }
    for (const change of result.list('ExperimentalModifiedFindings')) {
      add(change.get('Finding'), readSuppressed(change, result));
    }
  }
  return found;
}

function isSystem(result: JsonNode): boolean {
  const kind = result.text('Class');
  return kind ? kind === 'os-pkgs' : SYSTEM_TARGET.test(result.text('Target') ?? '');
}

function readVulnerability(entry: JsonNode, result: JsonNode): ReturnType<Reader> {
  const id = entry.text('VulnerabilityID');
  if (!id) return undefined;
  const identifier = cvesIn([id])[0] ?? id;
  const [name, fixedVersion] = [entry.text('PkgName'), entry.text('FixedVersion')];
  return {
    flaw: {
      identifier,
      title: entry.text('Title') ?? identifier,
      description: entry.text('Description'),
      // The other vendor ids are bulletins, each of which covers many CVEs.
      aliases: entry
        .texts('VendorIDs')
        .filter((other) => other.startsWith('GHSA-') && other !== id),
      cweIds: cwesIn(entry.texts('CweIDs')),
      links: linksOf(entry),
    },
    status: entry.text('Status') === 'not_affected' ? 'false_positive' : 'open',
    cvss: cvssOf(entry),
    package: name,
    // A system's target holds its version, which changes while the finding stays the same.
    location: entry.text('PkgPath') ?? (isSystem(result) ? undefined : result.text('Target')),
    installedVersion: entry.text('InstalledVersion'),
    fixedVersion,
    fix: fixedVersion && `Upgrade ${name ?? 'the package'} to ${fixedVersion}.`,
  };
}

/** From the source of the severity if it has a score, else NVD, else any; the newest version. */
function cvssOf(entry: JsonNode): Cvss {
  const sources = entry.get('CVSS');
  for (const name of distinct([entry.text('SeveritySource'), 'nvd', ...sources.keys()])) {
    const source = sources.get(name);
    for (const version of ['V40', 'V3', 'V2']) {
      const score = cvssScore(source.number(`${version}Score`));
      if (score !== undefined) return { score, vector: source.text(`${version}Vector`) };
    }
  }
  return {};
}

function readMisconfiguration(entry: JsonNode, result: JsonNode): ReturnType<Reader> {
  const id = entry.text('AVDID') ?? entry.text('ID');
  if (!id) return undefined;
  // One check has been KSV001, AVD-KSV-0001 and KSV-0001 in different versions of Trivy.
  const rule = id
    .replace(/^AVD-/, '')
    .replace(
      /^([A-Z]+)-?(\d+)$/,
      (_, family: string, n: string) => `${family}-${n.padStart(4, '0')}`,
    );
  const cause = entry.get(entry.get('CauseMetadata').isAbsent ? 'IacMetadata' : 'CauseMetadata');
  const resource = cause.text('Resource');
  return {
    flaw: {
      identifier: `trivy:${rule}`,
      title: entry.text('Title') ?? rule,
      description: entry.text('Description'),
      links: linksOf(entry),
    },
    status: CLOSED_STATES.get(entry.text('Status')) ?? 'open',
    location: distinct([fileAndLine(result, cause), resource && `(${resource})`]).join(' '),
    fix: entry.text('Resolution'),
    evidence: entry.text('Message'),
  };
}

/** The matched text is not kept: Trivy masks the secret itself, but not what stands beside it. */
function readSecret(entry: JsonNode, result: JsonNode): ReturnType<Reader> {
  const rule = entry.text('RuleID');
  if (!rule) return undefined;
  return {
    flaw: {
      identifier: `trivy:secret:${rule}`,
      title: `Exposed secret: ${entry.text('Title') ?? rule}`,
    },
    status: 'open',
    location: fileAndLine(result, entry),
    fix: 'Revoke the secret, then remove it from the file and from its history.',
  };
}

function readLicense(entry: JsonNode): ReturnType<Reader> {
  const name = entry.text('Name');
  if (!name) return undefined;
  const category = entry.text('Category');
  return {
    flaw: {
      identifier: `trivy:license:${name}`,
      title: `Licence ${name}`,
      description: category && `Trivy puts this licence in the category "${category}".`,
      links: webLinks([entry.text('Link')]),
    },
    status: 'open',
    package: entry.text('PkgName'),
    location: entry.text('FilePath'),
  };
}

function readSuppressed(change: JsonNode, result: JsonNode): ReturnType<Reader> {
  const kind = KINDS.find(({ type }) => type === change.text('Type'));
  const finding = kind?.read(change.get('Finding'), result);
  const state = change.text('Status') ?? '';
  const reason = distinct([state, change.text('Statement'), change.text('Source')]).join('; ');
  return finding && { ...finding, status: CLOSED_STATES.get(state) ?? 'open', evidence: reason };
}

function linksOf(entry: JsonNode): string[] {
  return webLinks([entry.text('PrimaryURL'), ...entry.texts('References')]);
}

function fileAndLine(result: JsonNode, entry: JsonNode): string {
  const line = entry.number('StartLine') ?? 0;
  return `${result.text('Target') ?? ''}${line > 0 ? `:${line}` : ''}`;
}
