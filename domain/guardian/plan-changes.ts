// Compares a report with what is stored: new is created, matched is left, missing is closed and
// returned is reopened. It only reads, and a report that changes nothing yields no change.
import * as occurrences from '../../db/guardian/occurrences.ts';
import {
  ACTIVE_STATUSES,
  OBSERVATION_COLUMNS,
  type OccurrenceRow,
} from '../../db/guardian/rows.ts';
import type { ScanHistory } from '../../db/guardian/scans.ts';
import type { Changes } from '../../db/guardian/staging.ts';
import type { TeamDb } from '../../db/team-db.ts';
import { newId } from '../../platform/ids.ts';
import type { Upload } from '../imports/importer.ts';
import type { CollectedAsset, CollectedReport } from './collected-report.ts';
import { planVulnerabilities } from './plan-vulnerabilities.ts';

export type Counts = Record<'created' | 'unchanged' | 'reopened' | 'closed', number>;

interface Plan {
  report: CollectedReport;
  upload: Upload;
  changes: Changes;
  counts: Counts;
}

const STALE = 'a newer scan has been imported';

export async function planChanges(
  db: TeamDb,
  report: CollectedReport,
  histories: ScanHistory[],
  upload: Upload,
): Promise<Pick<Plan, 'changes' | 'counts'>> {
  const plan: Plan = {
    report,
    upload,
    changes: { assets: [], scans: [], vulnerabilities: [], occurrences: [] },
    counts: { created: 0, unchanged: 0, reopened: 0, closed: 0 },
  };
  const { scanner, target } = report.scope;
  const historyOf = new Map(histories.map((history) => [history.asset_id, history]));
  for (const [id, asset] of report.assets) {
    const history = historyOf.get(id);
    const stored = history ? await occurrences.inScope(db, id, scanner, target) : [];
    const changesBefore = plan.changes.occurrences.length;
    const isStale = isOlder(asset, history);
    planReported(plan, asset, stored, isStale);
    planMissing(plan, asset, stored, isStale);
    const isRepeat = history?.file_digest === upload.digest;
    if (!isRepeat || plan.changes.occurrences.length > changesBefore) planScan(plan, asset);
  }
  plan.changes.vulnerabilities = await planVulnerabilities(db, report, plan.changes.occurrences);
  return plan;
}

function isOlder({ completedAt }: CollectedAsset, history: ScanHistory | undefined): boolean {
  return Boolean(completedAt && history?.newest_end && completedAt < history.newest_end);
}

/** A stale report can add and reopen findings, but has no say on those that are open. */
function planReported(
  { changes, counts, upload }: Plan,
  asset: CollectedAsset,
  stored: OccurrenceRow[],
  isStale: boolean,
): void {
  const storedById = new Map(stored.map((row) => [row.id, row]));
  let overruled = 0;
  for (const row of asset.occurrences.values()) {
    const old = storedById.get(row.id);
    if (old && OBSERVATION_COLUMNS.every((column) => old[column] === row[column])) {
      counts.unchanged++;
    } else if (old && isStale && isActive(old)) {
      counts.unchanged++;
      overruled++;
    } else {
      counts[outcomeOf(old, row)]++;
      changes.occurrences.push({ row, isNew: !old });
    }
  }
  if (overruled > 0) {
    upload.warnings.add(
      asset.row.name,
      `${overruled} finding(s) stay as they are, because ${STALE}.`,
    );
  }
}

function outcomeOf(old: OccurrenceRow | undefined, row: OccurrenceRow): keyof Counts {
  if (!old) return 'created';
  if (isActive(old) === isActive(row)) return 'unchanged';
  return isActive(row) ? 'reopened' : 'closed';
}

function planMissing(
  { changes, counts, report, upload }: Plan,
  asset: CollectedAsset,
  stored: OccurrenceRow[],
  isStale: boolean,
): void {
  const kept = new Map<string, number>();
  for (const old of stored) {
    if (!isActive(old) || asset.occurrences.has(old.id)) continue;
    const doubt = isStale ? STALE : doubtAbout(old, asset);
    if (doubt) {
      kept.set(doubt, (kept.get(doubt) ?? 0) + 1);
      continue;
    }
    counts.closed++;
    const row = { ...old, status: 'resolved', updated_at: report.time } as const;
    changes.occurrences.push({ row, isNew: false });
  }
  for (const [doubt, count] of kept) {
    upload.warnings.add(asset.row.name, `${count} earlier finding(s) stay open, because ${doubt}.`);
  }
}

/** Why this scan's silence about a finding does not prove that it is gone. */
function doubtAbout(old: OccurrenceRow, asset: CollectedAsset): string | undefined {
  if (asset.coverage === 'incomplete') return 'this scan is incomplete';
  if (asset.coverage === 'not-a-scan') return 'this file is not the report of a scan';
  if (asset.coverage === 'no-login' && old.needs_login) return 'this scan did not log in';
  if (old.scanned_as && !asset.names.includes(old.scanned_as)) {
    return `this scan did not use the name ${old.scanned_as}`;
  }
  return undefined;
}

function planScan({ changes, report, upload }: Plan, asset: CollectedAsset): void {
  const hasFailed = asset.coverage === 'incomplete';
  const found = [...asset.occurrences.values()].filter(isActive);
  changes.scans.push({
    isNew: true,
    row: {
      id: newId(),
      asset_id: asset.row.id,
      scanner: report.scope.scanner,
      target: report.scope.target,
      status: hasFailed ? 'failed' : 'completed',
      file_digest: upload.digest,
      vulnerabilities_found: new Set(found.map((row) => row.vulnerability_id)).size,
      started_at: asset.startedAt ?? null,
      completed_at: asset.completedAt ?? null,
      imported_at: report.time,
    },
  });

  const row = { ...asset.row };
  const scannedAt = asset.completedAt ?? report.time;
  if (!row.last_scanned || scannedAt >= row.last_scanned) {
    row.scan_status = hasFailed ? 'failed' : 'scanned';
    if (!hasFailed) row.last_scanned = scannedAt;
  }
  changes.assets.push({ row, isNew: asset.isNew });
}

function isActive({ status }: OccurrenceRow): boolean {
  return ACTIVE_STATUSES.includes(status);
}
