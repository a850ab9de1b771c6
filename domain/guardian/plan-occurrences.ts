// Compares one scan of one asset with what is stored: new is created, matched is left, missing is
// closed and returned is reopened. It only computes, and a scan that changes nothing yields no change.
import {
  type FindingStatus,
  isActive,
  OBSERVATION_COLUMNS,
  type OccurrenceRow,
  type Place,
  type ComparedOccurrence,
} from '../../db/guardian/rows.ts';
import type { ScanHistory } from '../../db/guardian/scans.ts';
import { entryIn } from '../../kernel/collections.ts';
import { storable } from '../../kernel/text.ts';
import type { Warnings } from '../../platform/files/warnings.ts';
import { type CollectedScan, mergeTwins, type Sighting } from './collected-report.ts';
import type { FlawNames } from './flaw-names.ts';

export type Outcome = 'created' | 'unchanged' | 'reopened' | 'closed';

export interface OccurrenceChange {
  row: OccurrenceRow;
  isNew: boolean;
  outcome: Outcome;
}

export interface Comparison {
  scan: CollectedScan;
  target: string;
  time: string;
  /** When the scan began, as far as is known. */
  began: string;
  names: FlawNames;
  nextId: () => string;
  history: ScanHistory | undefined;
  /** This very file was the last to be imported here. */
  isRepeat: boolean;
  warnings: Warnings;
}

const NO_NEWS = 'this file is no new scan: it was imported before, or scanned nothing';
const STALE = 'a newer scan has been imported';

/** `observe` hears of each stored occurrence, and of what the scan reports at its place. */
export function planOccurrences(
  comparison: Comparison,
  stored: ComparedOccurrence[],
  observe: (old: ComparedOccurrence, sighting: Sighting | undefined) => void,
) {
  const { scan, names, warnings } = comparison;
  const reported = new Map<string, Sighting>();
  for (const sighting of scan.sightings) {
    const key = keyOf(names.idOf(sighting.identifier), sighting);
    const twin = reported.get(key);
    reported.set(key, twin ? mergeTwins(twin, sighting) : sighting);
  }
  const reportedCount = reported.size;
  const open = new Set<string>();
  for (const each of reported.values()) if (isActive(each)) open.add(each.identifier);

  const changes: OccurrenceChange[] = [];
  const held = new Map<string, number>();
  let closedBySilence = 0;
  for (const old of weightiestFirst(stored)) {
    const key = keyOf(names.lastingId(old.vulnerability_id), old);
    const sighting = reported.get(key);
    reported.delete(key);
    observe(old, sighting);
    const verdict = sighting
      ? planMatched(comparison, old, sighting)
      : planMissing(comparison, old);
    if (typeof verdict === 'string') held.set(verdict, (held.get(verdict) ?? 0) + 1);
    else if (verdict) changes.push(verdict);
    if (!sighting && typeof verdict === 'object' && verdict.outcome !== 'unchanged')
      closedBySilence++;
  }
  // In the order of their vulnerabilities, every index takes them at its end.
  const news = new Map<string, Sighting[]>();
  for (const sighting of reported.values())
    entryIn(news, names.idOf(sighting.identifier), () => []).push(sighting);
  for (const id of [...news.keys()].sort())
    for (const sighting of news.get(id) ?? []) changes.push(planNew(comparison, id, sighting));
  for (const [why, count] of held) warnings.add(scan.asset.row.name, `${count} ${why}.`);

  const moved = changes.filter(({ outcome }) => outcome !== 'unchanged').length - closedBySilence;
  return {
    changes,
    unchanged: reportedCount - moved,
    vulnerabilitiesFound: new Set([...open].map((identifier) => names.idOf(identifier))).size,
  };
}

export function isStale({ scan: { completedAt }, history }: Comparison): boolean {
  return Boolean(completedAt && history?.newest_end && completedAt < history.newest_end);
}

export function hasPort(
  ranges: CollectedScan['scannedPorts'] & object,
  { port, protocol }: Pick<Place, 'port' | 'protocol'>,
) {
  return ranges.some(
    (range) =>
      (protocol ?? 'tcp') === range.protocol &&
      range.from <= (port ?? 0) &&
      (port ?? 0) <= range.to,
  );
}

/** After a merge two stored rows can be at one place. The report goes to the one that matters more. */
function weightiestFirst(stored: ComparedOccurrence[]): ComparedOccurrence[] {
  const weightOf = (row: ComparedOccurrence) =>
    row.status === 'resolved' ? 0 : row.decision === null ? 1 : 2;
  return stored.sort((a, b) => weightOf(b) - weightOf(a));
}

function keyOf(vulnerabilityId: string, place: Place): string {
  const { scanned_as, port, protocol, package: name, location } = place;
  return storable([vulnerabilityId, scanned_as, port, protocol, name, location].join('\x01'));
}

/** Spelled out, because spreading costs a second for every 100,000. */
function planNew(
  { scan, target, time, nextId }: Comparison,
  vulnerability_id: string,
  sighting: Sighting,
): OccurrenceChange {
  const row = {
    id: nextId(),
    vulnerability_id,
    asset_id: scan.asset.row.id,
    scanner: scan.scanner,
    target,
    scanned_as: sighting.scanned_as,
    port: sighting.port,
    protocol: sighting.protocol,
    package: sighting.package,
    location: sighting.location,
    status: sighting.status,
    severity: sighting.severity,
    cvss_score: sighting.cvss_score,
    cvss_vector: sighting.cvss_vector,
    needs_login: sighting.needs_login,
    installed_version: sighting.installed_version,
    fixed_version: sighting.fixed_version,
    fix: sighting.fix,
    evidence: sighting.evidence,
    justification: sighting.justification,
    detected_at: time,
    reopened_at: null,
    closed_at: isActive(sighting) ? null : time,
    updated_at: time,
  };
  return { row, isNew: true, outcome: 'created' };
}

/** A change, nothing, or the reason why one is held back. */
type Verdict = OccurrenceChange | string | undefined;

/** A stale report can add and reopen findings, but has no say on those that are open. */
function planMatched(comparison: Comparison, old: ComparedOccurrence, sighting: Sighting): Verdict {
  const status = predatesDecision(comparison, old) ? old.status : statusAfter(old, sighting.status);
  const isSame = (column: (typeof OBSERVATION_COLUMNS)[number]) =>
    old[column] === (column === 'status' ? status : sighting[column]);
  if (OBSERVATION_COLUMNS.every(isSame)) {
    const isDisputed = status === 'resolved' && sighting.status === 'open';
    return isDisputed ? `finding(s) stay resolved by hand, because ${NO_NEWS}` : undefined;
  }
  if (isStale(comparison) && isActive(old)) return `finding(s) stay as they are, because ${STALE}`;
  return changeTo(comparison, old, { ...old, ...sighting, status });
}

function planMissing(comparison: Comparison, old: ComparedOccurrence): Verdict {
  if (!isActive(old) && old.status !== 'risk_accepted') return undefined;
  if (predatesDecision(comparison, old) || comparison.scan.coverage === 'not-a-scan')
    return undefined;
  const doubt = isStale(comparison) ? STALE : doubtAbout(comparison, old);
  if (doubt) return `earlier finding(s) stay open, because ${doubt}`;
  return changeTo(comparison, old, { ...old, status: 'resolved' });
}

/** The same file again, or one that scanned nothing, is no news against what a person has decided. */
export function predatesDecision(
  { scan, history, isRepeat }: Comparison,
  { decided_at }: ComparedOccurrence,
): boolean {
  if (!decided_at) return false;
  return scan.coverage === 'not-a-scan' || (isRepeat && decided_at >= (history?.imported_at ?? ''));
}

/** A person's decision stands, except that what they called fixed is open when a scan finds it. */
function statusAfter(
  { status, decision }: ComparedOccurrence,
  reported: FindingStatus,
): FindingStatus {
  if (decision === 'false_positive') return decision;
  if (reported === 'open') {
    if (decision === 'risk_accepted') return decision;
    return status === 'in_progress' ? status : 'open';
  }
  return reported === 'false_positive' && decision === status ? status : reported;
}

function changeTo(
  { scan, target, time, names }: Comparison,
  old: ComparedOccurrence,
  next: ComparedOccurrence,
): OccurrenceChange {
  const scope = { asset_id: scan.asset.row.id, scanner: scan.scanner, target };
  const row = {
    ...next,
    ...scope,
    vulnerability_id: names.lastingId(old.vulnerability_id),
    updated_at: time,
  };
  if (old.status !== row.status) row.closed_at = isActive(row) ? null : time;
  if (isActive(row) && !isActive(old))
    return { row: { ...row, reopened_at: time }, isNew: false, outcome: 'reopened' };
  const hasClosed =
    !isActive(row) &&
    (isActive(old) || (old.status === 'risk_accepted' && row.status === 'resolved'));
  return { row, isNew: false, outcome: hasClosed ? 'closed' : 'unchanged' };
}

/** Why this scan's silence about a finding does not prove that it is gone. */
export function doubtAbout(
  { scan, names }: Comparison,
  old: ComparedOccurrence,
): string | undefined {
  if (scan.coverage === 'incomplete') return 'this scan is incomplete';
  if (scan.coverage === 'no-login' && old.needs_login) return 'this scan did not log in';
  if (old.scanned_as && !scan.names.includes(old.scanned_as)) {
    return `this scan did not use the name ${old.scanned_as}`;
  }
  if (scan.scannedPorts && old.port && !hasPort(scan.scannedPorts, old))
    return 'this scan did not try their ports';
  const identifier = names.identifierOf(old.vulnerability_id);
  const hasRun = !scan.ranChecks || [...scan.ranChecks].some((checks) => checks.has(identifier));
  return hasRun ? undefined : 'this scan does not show that their checks ran';
}
