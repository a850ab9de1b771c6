import type { OccurrenceRow } from '../../db/guardian/rows.ts';
import { normaliseAddress } from '../../kernel/addresses.ts';
import { distinct } from '../../kernel/collections.ts';
import { rankOf } from '../../kernel/severity.ts';
import { DAY, fromNow, now } from '../../platform/clock.ts';
import { invalid } from '../../platform/errors.ts';
import type { Warnings } from '../../platform/files/warnings.ts';
import { derivedId } from '../../platform/ids.ts';
import type { Coverage, Finding, Flaw, ScannedAsset } from '../../plugins/report-parsers/report.ts';
import type { MatchedAsset } from './asset-matcher.ts';

export interface Scope {
  teamId: string;
  scanner: string;
  target: string;
}

export interface CollectedAsset extends MatchedAsset {
  coverage: Coverage;
  startedAt?: string;
  completedAt?: string;
  /** The names under which its address was scanned. */
  names: string[];
  occurrences: Map<string, OccurrenceRow>;
}

export interface CollectedFlaw {
  id: string;
  flaw: Flaw;
  severity: number;
}

const MAX_FINDINGS = 1_000_000;
const MAX_EVIDENCE_LENGTH = 65_536;
const WEAKEST_FIRST: Coverage[] = ['incomplete', 'not-a-scan', 'no-login', 'full'];

/** A whole report, in which each asset, flaw and occurrence stands once. */
export class CollectedReport {
  readonly assets = new Map<string, CollectedAsset>();
  /** By identifier. */
  readonly flaws = new Map<string, CollectedFlaw>();
  readonly time = now();
  records = 0;
  #findings = 0;

  constructor(
    readonly scope: Scope,
    private readonly warnings: Warnings,
  ) {}

  add(matched: MatchedAsset, scanned: ScannedAsset): void {
    this.records += scanned.records;
    this.#findings += scanned.findings.length;
    if (this.#findings > MAX_FINDINGS) {
      throw invalid(`The report passes 1,000,000 findings at ${matched.row.name}. Split it.`);
    }
    const { occurrences } = this.#addAsset(matched, scanned);
    for (const finding of scanned.findings) {
      const row = this.#toRow(matched, finding, virtualHostOf(scanned));
      const twin = occurrences.get(row.id);
      occurrences.set(row.id, twin ? mergeTwins(twin, row) : row);
    }
  }

  #addAsset(matched: MatchedAsset, scanned: ScannedAsset) {
    const { coverage, startedAt, completedAt } = this.#withPossibleTimes(matched, scanned);
    const earlier = this.assets.get(matched.row.id);
    const asset: CollectedAsset = {
      ...matched,
      coverage:
        WEAKEST_FIRST.find((each) => each === coverage || each === earlier?.coverage) ?? coverage,
      startedAt: distinct([startedAt, earlier?.startedAt]).sort().at(0),
      completedAt: distinct([completedAt, earlier?.completedAt]).sort().at(-1),
      names: distinct([...(earlier?.names ?? []), virtualHostOf(scanned)]),
      occurrences: earlier?.occurrences ?? new Map<string, OccurrenceRow>(),
    };
    this.assets.set(matched.row.id, asset);
    return asset;
  }

  /** Believed, a wrong clock would make every later report look like an old one. */
  #withPossibleTimes({ row }: MatchedAsset, scanned: ScannedAsset): ScannedAsset {
    // A day's margin, because some scanners write local time without its zone.
    if (!scanned.completedAt || scanned.completedAt < fromNow(DAY)) return scanned;
    this.warnings.add(
      row.name,
      `the time ${scanned.completedAt} is in the future, and is ignored.`,
    );
    return { ...scanned, startedAt: undefined, completedAt: undefined };
  }

  /** The wording comes from the worst finding. An exploit that any of them knows of is kept. */
  #addFlaw({ flaw, severity: word }: Finding): string {
    const severity = rankOf(word);
    const known = this.flaws.get(flaw.identifier);
    if (!known) {
      const id = derivedId(this.scope.teamId, flaw.identifier);
      this.flaws.set(flaw.identifier, { id, flaw, severity });
      return id;
    }
    const hasExploit = flaw.hasExploit === true || known.flaw.hasExploit;
    const exploitLinks = distinct([
      ...(known.flaw.exploitLinks ?? []),
      ...(flaw.exploitLinks ?? []),
    ]);
    known.flaw = { ...(severity > known.severity ? flaw : known.flaw), hasExploit, exploitLinks };
    known.severity = Math.max(severity, known.severity);
    return known.id;
  }

  #toRow({ row: asset }: MatchedAsset, finding: Finding, scannedAs: string | null): OccurrenceRow {
    const { scanner, target } = this.scope;
    const place = {
      scanned_as: scannedAs,
      port: finding.port ?? null,
      protocol: finding.protocol ?? null,
      package: finding.package ?? null,
      location: finding.location ?? null,
    };
    const vulnerabilityId = this.#addFlaw(finding);
    return {
      id: derivedId(asset.id, scanner, target, vulnerabilityId, ...Object.values(place)),
      vulnerability_id: vulnerabilityId,
      asset_id: asset.id,
      scanner,
      target,
      ...place,
      status: finding.status,
      severity: rankOf(finding.severity),
      cvss_score: finding.cvss?.score ?? null,
      cvss_vector: finding.cvss?.vector ?? null,
      needs_login: Number(finding.needsLogin ?? false),
      installed_version: finding.installedVersion ?? null,
      fixed_version: finding.fixedVersion ?? null,
      fix: finding.fix ?? null,
      evidence: this.#evidenceOf(asset.name, finding),
      detected_at: this.time,
      updated_at: this.time,
    };
  }

  #evidenceOf(assetName: string, { evidence, flaw }: Finding): string | null {
    if (!evidence || evidence.length <= MAX_EVIDENCE_LENGTH) return evidence ?? null;
    this.warnings.add(
      `${flaw.identifier} on ${assetName}`,
      'its evidence is cut at 65,536 characters.',
    );
    return evidence.slice(0, MAX_EVIDENCE_LENGTH).toWellFormed();
  }
}

function virtualHostOf({ name, ipAddress }: ScannedAsset): string | null {
  return name && ipAddress && !normaliseAddress(name) ? name.toLowerCase() : null;
}

/** Two records of one occurrence, such as two versions of a package in one lock file. */
function mergeTwins(first: OccurrenceRow, second: OccurrenceRow): OccurrenceRow {
  const isOpen = (row: OccurrenceRow) => Number(row.status === 'open');
  const gap =
    isOpen(second) - isOpen(first) ||
    second.severity - first.severity ||
    (second.cvss_score ?? -1) - (first.cvss_score ?? -1);
  const joined = (
    column: 'installed_version' | 'fixed_version' | 'fix' | 'evidence',
    glue: string,
  ) => {
    const parts = distinct([first[column], second[column]].flatMap((text) => text?.split(glue)));
    return parts.join(glue).slice(0, MAX_EVIDENCE_LENGTH).toWellFormed() || null;
  };
  return {
    ...(gap > 0 ? second : first),
    needs_login: Math.max(first.needs_login, second.needs_login),
    installed_version: joined('installed_version', ', '),
    fixed_version: joined('fixed_version', ', '),
    fix: joined('fix', '\n\n'),
    evidence: joined('evidence', '\n\n'),
  };
}
