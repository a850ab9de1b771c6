// What the parsers of package, code and cloud scanners share.
import { distinct } from '../../kernel/collections.ts';
import { scoreOfVector } from '../../kernel/cvss.ts';
import { type Severity, severityNamed } from '../../kernel/severity.ts';
import { Refusal } from '../../platform/errors.ts';
import type { Warnings } from '../../platform/files/warnings.ts';
import {
  type Component,
  cvesIn,
  type Cvss,
  cvssScore,
  type Finding,
  type Flaw,
  type ScannedAsset,
  severityOfUnrated,
} from './report.ts';

const OTHER_SEVERITY_WORDS = new Map<string | undefined, Severity>([
  ['none', 'info'],
  ['informational', 'info'],
  ['negligible', 'low'],
  ['moderate', 'medium'],
  ['important', 'high'],
  ['fatal', 'critical'],
]);

const MAX_FINDINGS = 1_000_000;

/** Refuses the whole file, and not just the record at hand. */
class TooManyFindings extends Refusal {}

/** Collects the findings of one scan. A record that cannot be read makes it incomplete. */
export class Tally {
  readonly found: Pick<ScannedAsset, 'records' | 'findings' | 'coverage'> = {
    records: 0,
    findings: [],
    coverage: 'full',
  };

  constructor(readonly warnings: Warnings) {}

  /** A record gives a finding for each of its CVEs and places, so a small file can give very many. */
  add(finding: Finding): void {
    if (this.found.findings.push(finding) > MAX_FINDINGS)
      throw new TooManyFindings('InvalidRequest', 'The report has more than 1,000,000 findings.');
  }

  /** Runs `read`, which refuses a record by throwing. The other records are still read. */
  attempt<Result>(at: { place: string }, read: () => Result): Result | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof Refusal) || error instanceof TooManyFindings) throw error;
      this.distrust(at.place, `left out. ${error.message}`);
      return undefined;
    }
  }

  distrust(place: string, cause: string): void {
    this.warnings.add(place, `${cause} Nothing is closed for being absent from this scan.`);
    this.found.coverage = 'incomplete';
  }
}

/** Reports repeat a flaw's description and links with every finding. This keeps the first copy. */
export class Shared<Value> {
  readonly #known = new Map<string, Value>();

  once(key: (string | undefined)[], make: () => Value): Value {
    const joined = key.join('\n');
    const value = this.#known.get(joined) ?? make();
    this.#known.set(joined, value);
    return value;
  }

  values(): Value[] {
    return [...this.#known.values()];
  }
}

export class Inventory extends Shared<Component> {
  add(component: Partial<Component>): void {
    const { name, version, type, purl } = component;
    if (name) this.once([name, version, type], () => ({ name, version, type, purl }));
  }
}

/**
 * One flaw for each CVE among the ids of a record, or else one under its first id. An advisory that
 * covers several CVEs is the alias of none, or it would make them one.
 */
export function flawsNamed(ids: string[], details: Omit<Partial<Flaw>, 'identifier'>): Flaw[] {
  const cves = cvesIn(ids);
  const others = distinct(ids).filter((id) => cvesIn([id]).length === 0);
  const identifiers = cves.length > 0 ? cves : others.splice(0, 1);
  return identifiers.map((identifier) => ({
    ...details,
    identifier,
    title: details.title ?? identifier,
    aliases: identifiers.length === 1 ? others : [],
  }));
}

/** A short first sentence, for formats that have a description and no title. */
export function titleFrom(description: string | undefined): string | undefined {
  const sentence = description?.slice(0, 400).split(/(?<=\.)\s|[\r\n]/, 1)[0];
  return sentence && sentence.length > 150 ? `${sentence.slice(0, 150).toWellFormed()}…` : sentence;
}

export function cvssFrom(score: string | undefined, vector?: string): Cvss {
  return { score: cvssScore(score) ?? (vector ? scoreOfVector(vector) : undefined), vector };
}

/** Of those with a score, the first in the newest version of CVSS. */
export function newestCvss(all: Cvss[]): Cvss {
  const version = ({ vector = '' }: Cvss) =>
    /\bAT:/.test(vector) ? 4 : /\bAu:/.test(vector) ? 2 : 3;
  const scored = all.filter(({ score }) => score !== undefined);
  return scored.sort((a, b) => version(b) - version(a))[0] ?? {};
}

export function severityIn(word: string | undefined): Severity | undefined {
  return severityNamed(word) ?? OTHER_SEVERITY_WORDS.get(word?.toLowerCase());
}

/** Tools write a score of zero for "not rated", so it does not make a finding `info`. */
export function severityByScore(cvss: Cvss, place: string, warnings: Warnings): Severity {
  return severityOfUnrated(cvss.score ? cvss : {}, place, warnings);
}

export function upgrade(name: string | undefined, version: string | undefined): string | undefined {
  return version && `Upgrade ${name ?? 'the package'} to ${version}.`;
}

/** A scan of `.` or `/` names nothing that another scan would not share. */
export function artifactNamed(
  name: string | undefined,
): Pick<ScannedAsset, 'name' | 'isLocalPath'> {
  return {
    name: name && /^[./\\]+$/.test(name) ? undefined : name,
    isLocalPath: /^[./\\]|^[a-z]:\\/i.test(name ?? ''),
  };
}

const SYSTEM_TYPES = new Set(['apk', 'deb', 'rpm', 'alpm', 'portage']);

export function isSystemPackage(type: string | undefined): boolean {
  return SYSTEM_TYPES.has(type ?? '');
}

/** The package that a package URL names, spelled as its own ecosystem and the scanners spell it. */
export function componentOfPurl(purl: string | undefined): Component | undefined {
  const [, kind, path, version] =
    /^pkg:([\w.+-]+)\/(@?[^@?#]+)(?:@([^?#]+))?/i.exec(purl ?? '') ?? [];
  if (!kind || !path) return undefined;
  const type = kind.toLowerCase();
  // The namespace of a system's package is the distribution, which is no part of its name.
  const steps = path.split('/').slice(isSystemPackage(type) ? -1 : 0);
  const name = percentDecoded(steps.join(type === 'maven' ? ':' : '/'));
  return { name, version: version && percentDecoded(version), type, purl };
}

export function percentDecoded(text: string): string {
  try {
    return text.includes('%00') ? text : decodeURIComponent(text);
  } catch {
    return text;
  }
}
