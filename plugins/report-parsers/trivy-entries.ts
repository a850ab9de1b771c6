// The four kinds of entry in a Trivy result, and the suppressed form of each.
import { distinct } from '../../kernel/collections.ts';
import type { JsonNode } from '../../platform/files/json.ts';
import {
  cvesIn,
  type Cvss,
  cvssScore,
  cwesIn,
  type Finding,
  type Flaw,
  webLinks,
} from './report.ts';
import { type Shared, upgrade } from './software.ts';

/** A finding whose `location` still lacks the target of its result, which may come later. */
export type Entry = Omit<Finding, 'severity'>;

export interface Kind {
  list: string;
  type: string;
  /** Nothing, when the entry does not say what was found. */
  read: (entry: JsonNode, flaws: Shared<Flaw>) => Entry | undefined;
  locate: (
    own: string | undefined,
    target: string | undefined,
    isSystem: boolean,
  ) => string | undefined;
}

const inTarget: Kind['locate'] = (own = '', target = '') => (target + own).trimStart();

export const KINDS: Kind[] = [
  {
    list: 'Vulnerabilities',
    type: 'vulnerability',
    read: readVulnerability,
    // A system's target holds its version, which changes while the finding stays the same.
    locate: (own, target, isSystem) => own ?? (isSystem ? undefined : target),
  },
  {
    list: 'Misconfigurations',
    type: 'misconfiguration',
    read: readMisconfiguration,
    locate: inTarget,
  },
  { list: 'Secrets', type: 'secret', read: readSecret, locate: inTarget },
  { list: 'Licenses', type: 'license', read: readLicense, locate: (own) => own },
];

// The states of a check, and of a suppressed entry, that are not open findings.
const CLOSED_STATES = new Map<string | undefined, Finding['status']>([
  ['PASS', 'resolved'],
  ['EXCEPTION', 'false_positive'],
  ['fixed', 'resolved'],
  ['not_affected', 'false_positive'],
  ['ignored', 'false_positive'],
]);

const CHECK_REASONS = new Map<string | undefined, string>([
  ['PASS', 'The check passed.'],
  ['EXCEPTION', 'An exception to the check covers it.'],
]);

function readVulnerability(entry: JsonNode, flaws: Shared<Flaw>): Entry | undefined {
  const id = entry.text('VulnerabilityID');
  if (!id) return undefined;
  const [name, fixedVersion] = [entry.text('PkgName'), entry.text('FixedVersion')];
  const title = entry.text('Title');
  // The other vendor ids are bulletins, each of which covers many CVEs.
  const aliases = entry
    .texts('VendorIDs')
    .filter((other) => other.startsWith('GHSA-') && other !== id);
  const isUnaffected = entry.text('Status') === 'not_affected';
  return {
    flaw: flaws.once([id, title, ...aliases], () => {
      const identifier = cvesIn([id])[0] ?? id;
      return {
        identifier,
        title: title ?? identifier,
        description: entry.text('Description'),
        aliases,
        cweIds: cwesIn(entry.texts('CweIDs')),
        links: linksOf(entry),
      };
    }),
    status: isUnaffected ? 'false_positive' : 'open',
    justification: isUnaffected ? 'The vendor says that the package is not affected.' : undefined,
    cvss: cvssOf(entry),
    package: name,
    location: entry.text('PkgPath'),
    installedVersion: entry.text('InstalledVersion'),
    fixedVersion,
    fix: upgrade(name, fixedVersion),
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

function readMisconfiguration(entry: JsonNode, flaws: Shared<Flaw>): Entry | undefined {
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
  const [identifier, title] = [`trivy:${rule}`, entry.text('Title') ?? rule];
  const state = entry.text('Status');
  return {
    flaw: flaws.once([identifier, title], () => ({
      identifier,
      title,
      description: entry.text('Description'),
      links: linksOf(entry),
    })),
    status: CLOSED_STATES.get(state) ?? 'open',
    justification: CHECK_REASONS.get(state),
    location: lineOf(cause) + (resource ? ` (${resource})` : ''),
    fix: entry.text('Resolution'),
    evidence: entry.text('Message'),
  };
}

/** The matched text is not kept: Trivy masks the secret itself, but not what stands beside it. */
function readSecret(entry: JsonNode): Entry | undefined {
  const rule = entry.text('RuleID');
  if (!rule) return undefined;
  return {
    flaw: {
      identifier: `trivy:secret:${rule}`,
      title: `Exposed secret: ${entry.text('Title') ?? rule}`,
    },
    status: 'open',
    location: lineOf(entry),
    fix: 'Revoke the secret, then remove it from the file and from its history.',
  };
}

function readLicense(entry: JsonNode): Entry | undefined {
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

/** What an ignore file or a VEX statement made of an entry. */
export function suppression(change: JsonNode): Partial<Entry> {
  const [state, statement] = [change.text('Status'), change.text('Statement')];
  const status = CLOSED_STATES.get(state) ?? 'open';
  return {
    status,
    justification: status === 'open' ? undefined : (statement ?? state),
    evidence: distinct([state, statement, change.text('Source')]).join('; '),
  };
}

function linksOf(entry: JsonNode): string[] {
  return webLinks([entry.text('PrimaryURL'), ...entry.texts('References')]);
}

function lineOf(entry: JsonNode): string {
  const line = entry.number('StartLine') ?? 0;
  return line > 0 ? `:${line}` : '';
}
