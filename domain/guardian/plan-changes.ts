// Works out all that a report would change. It only reads.
import * as occurrences from '../../db/guardian/occurrences.ts';
import type { AssetRow, OccurrenceRow } from '../../db/guardian/rows.ts';
import type { ScanHistory } from '../../db/guardian/scans.ts';
import type { Changes, Extras } from '../../db/guardian/staging.ts';
import { ticketedVulnerabilityIds } from '../../db/guardian/tickets.ts';
import * as vulnerabilities from '../../db/guardian/vulnerabilities.ts';
import type { TeamDb } from '../../db/team-db.ts';
import type { Client } from '../../generated/client.ts';
import type { Schemas } from '../../generated/exchanges.ts';
import { distinct, entryIn } from '../../kernel/collections.ts';
import { severityAt } from '../../kernel/severity.ts';
import { now } from '../../platform/clock.ts';
import { idSeries, newId } from '../../platform/ids.ts';
import type { Upload } from '../imports/importer.ts';
import { planCloud } from './cloud-assets.ts';
import type { CollectedReport, CollectedScan } from './collected-report.ts';
import { FlawNames } from './flaw-names.ts';
import { planInventory } from './plan-inventory.ts';
import {
  type Comparison,
  type OccurrenceChange,
  type Outcome,
  planOccurrences,
} from './plan-occurrences.ts';
import { type Check, checkOf } from './plan-proofs.ts';
import { planVulnerabilities } from './plan-vulnerabilities.ts';

export type Counts = Record<Outcome, number>;

export interface Plan {
  changes: Changes;
  extras: Extras;
  /** By the id of a stored asset. */
  cloudChanges: Map<string, Schemas['AssetInCloud']>;
  counts: Counts;
  occurrenceChanges: OccurrenceChange[];
  checks: Check[];
  samples: Schemas['ImportChange'][];
}

const SAMPLES_OF_EACH_KIND = 100;

export async function planChanges(
  db: TeamDb,
  client: Client,
  report: CollectedReport,
  histories: ScanHistory[],
  { subject: target, digest, warnings }: Upload,
  ownScan: { startedAt?: string } | undefined,
): Promise<Plan> {
  const [time, nextId] = [now(), idSeries()];
  const names = new FlawNames(db.teamId, await vulnerabilities.allNames(db), [
    ...report.flaws.values(),
  ]);
  const historyOf = new Map(histories.map((each) => [`${each.asset_id} ${each.scanner}`, each]));
  const plan = emptyPlan(time, report.hasAssetDetails, names);
  const assets = new Map<string, Changes['assets'][number]>();
  const changed = plan.occurrenceChanges;
  const ticketed = new Set(await ticketedVulnerabilityIds(db));

  // Where one report scans an asset twice, a failure comes last and so has the last word.
  const failed = ([, scan]: [string, CollectedScan]) => Number(scan.coverage === 'incomplete');
  for (const [key, scan] of [...report.scans].sort((a, b) => failed(a) - failed(b))) {
    const { asset, scanner } = scan;
    const history = historyOf.get(key);
    // Two scans of an unchanged target can give the same bytes, and Merlon knows that it ran both.
    const isRepeat = !ownScan && history?.file_digest === digest;
    const began = ownScan?.startedAt ?? scan.startedAt ?? scan.completedAt ?? time;
    const comparison = { scan, target, time, began, names, nextId, history, isRepeat, warnings };
    const stored = asset.isNew ? [] : await occurrences.inScope(db, asset.row.id, scanner, target);
    const { changes, unchanged, vulnerabilitiesFound } = planOccurrences(
      comparison,
      stored,
      (old, sighting) => {
        const check = ticketed.has(old.vulnerability_id) && checkOf(comparison, old, sighting);
        if (check) plan.checks.push(check);
      },
    );
    plan.counts.unchanged += unchanged;
    for (const change of changes) changed.push(tally(plan, comparison, change));
    await planInventory(db, comparison, plan.extras.inventory);
    if (isRepeat && changes.length === 0) continue;
    const { row } = entryIn(assets, asset.row.id, () => ({ ...asset, row: { ...asset.row } }));
    planCloud(comparison, row, plan.cloudChanges);
    if (scan.coverage !== 'not-a-scan')
      planScan(plan, comparison, row, digest, vulnerabilitiesFound);
  }
  plan.changes.assets = [...assets.values()];
  plan.changes.occurrences = changed;
  plan.changes.vulnerabilities = await planVulnerabilities(db, client, names, changed, time);
  plan.extras.history = notesOn(changed);
  return plan;
}

function emptyPlan(plannedAt: string, hasAssetDetails: boolean, { merges }: FlawNames): Plan {
  const inventory = { software: { added: [], removed: [] }, services: { added: [], removed: [] } };
  return {
    changes: { assets: [], scans: [], vulnerabilities: [], occurrences: [] },
    extras: { plannedAt, hasAssetDetails, merges, history: [], inventory },
    cloudChanges: new Map(),
    counts: { created: 0, unchanged: 0, reopened: 0, closed: 0 },
    occurrenceChanges: [],
    checks: [],
    samples: [],
  };
}

function tally({ counts, samples }: Plan, { scan, names }: Comparison, change: OccurrenceChange) {
  const { row, outcome } = change;
  if (outcome !== 'unchanged' && ++counts[outcome] <= SAMPLES_OF_EACH_KIND) {
    samples.push({
      change: outcome,
      identifier: names.identifierOf(row.vulnerability_id),
      severity: severityAt(row.severity),
      asset: scan.asset.row.name,
      place: placeOf(row),
    });
  }
  return change;
}

function placeOf({ port, protocol, package: name, location }: OccurrenceRow): string | null {
  return (
    distinct([port ? `${port}/${protocol ?? 'tcp'}` : null, name, location])
      .join(' ')
      .slice(0, 500) || null
  );
}

function planScan(
  { changes }: Plan,
  { scan, target, time }: Comparison,
  asset: AssetRow,
  digest: string,
  found: number,
) {
  const hasFailed = scan.coverage === 'incomplete' || scan.hasGaps;
  changes.scans.push({
    isNew: true,
    row: {
      id: newId(),
      asset_id: asset.id,
      scanner: scan.scanner,
      target,
      status: hasFailed ? 'failed' : 'completed',
      file_digest: digest,
      vulnerabilities_found: found,
      started_at: scan.startedAt ?? null,
      completed_at: scan.completedAt ?? null,
      imported_at: time,
    },
  });
  const scannedAt = scan.completedAt ?? time;
  if (!asset.last_scanned || scannedAt >= asset.last_scanned) {
    asset.scan_status = hasFailed ? 'failed' : 'scanned';
    if (!hasFailed) asset.last_scanned = scannedAt;
  }
}

/** One line for each vulnerability, such as "trivy, target shop: 3 created, 1 closed." */
function notesOn(changes: OccurrenceChange[]): Extras['history'] {
  const tallies = new Map<string, { row: OccurrenceRow; counts: Map<Outcome, number> }>();
  for (const { row, outcome } of changes) {
    if (outcome === 'unchanged') continue;
    const { counts } = entryIn(tallies, row.vulnerability_id, () => ({
      row,
      counts: new Map<Outcome, number>(),
    }));
    counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  }
  return [...tallies].map(([vulnerability_id, { row, counts }]) => {
    const figures = [...counts].map(([outcome, count]) => `${count} ${outcome}`).join(', ');
    return { vulnerability_id, text: `${row.scanner}, target ${row.target}: ${figures}.` };
  });
}
