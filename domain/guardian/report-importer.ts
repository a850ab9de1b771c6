import * as assets from '../../db/guardian/assets.ts';
import * as scans from '../../db/guardian/scans.ts';
import * as staging from '../../db/guardian/staging.ts';
import type { TeamDb } from '../../db/team-db.ts';
import type { Schemas } from '../../generated/exchanges.ts';
import { inBatches } from '../../kernel/collections.ts';
import { cloudScan } from '../../plugins/report-parsers/cloud-scan.ts';
import { reportParsers } from '../../plugins/report-parsers/index.ts';
import type { ReportParser, ScannedAsset } from '../../plugins/report-parsers/report.ts';
import type { Calls } from '../calls.ts';
import { chooseParser, type Importer, isBlank, type Upload } from '../imports/importer.ts';
import { type JobContext, untilDone } from '../jobs/definition.ts';
import { AssetMatcher } from './asset-matcher.ts';
import { announceAddresses } from './assets.ts';
import { addGoneResources, applyCloudChanges, type Census } from './cloud-assets.ts';
import { CollectedReport } from './collected-report.ts';
import { notify } from './notices.ts';
import { type Counts, type Plan, planChanges } from './plan-changes.ts';
import { settleTickets } from './ticket-proofs.ts';

export type ReportResult = Counts & {
  records: number;
  assets: number;
  changes?: Schemas['ImportChange'][];
};

export interface ReportOptions {
  isDryRun?: boolean;
  /** For a scan that Merlon ran: the asset, what the scanner was told to call it, and when. */
  scanned?: { assetId: string; names: string[]; startedAt?: string };
  /** The file is one of Merlon's cloud scans. */
  cloud?: Census;
}

const ROWS_PER_STEP = 2000;

export function reportImporter(calls: Calls): Importer<ReportResult, ReportOptions> {
  return {
    service: 'guardian',

    // Any two reports can name the same asset or vulnerability.
    serialKey: () => 'reports',

    async stage(upload, context) {
      const { db } = context;
      const { importId, subject: target, options } = upload;
      const parser = options.cloud ? cloudScan : chooseParser(reportParsers, upload);
      const histories = await scans.historiesOfTarget(db, target);
      const matcher = new AssetMatcher(await assets.listIdentities(db), target);
      if (options.scanned) matcher.expect(options.scanned.assetId, options.scanned.names);
      const report = await collect(parser, upload, matcher, histories);
      if (options.cloud) addGoneResources(report, matcher, options.cloud);

      const plan = await planChanges(db, calls(db), report, histories, upload, options.scanned);
      const assetCount = new Set([...report.scans.values()].map(({ asset }) => asset)).size;
      const result = {
        records: report.records,
        assets: assetCount,
        ...plan.counts,
        changes: plan.samples,
      };
      const areOwn = !parser.seesStrangers || assetCount === 1;
      if (!options.isDryRun) await stageAll(importId, plan.changes, context);
      return {
        format: parser.format,
        result,
        async publish(tx) {
          if (!options.isDryRun) await publish(tx, upload, plan, { assetCount, areOwn });
        },
      };
    },

    tidy: (importId, _, context) => untilDone(context, (tx) => staging.removeSome(tx, importId)),
  };
}

async function publish(
  tx: TeamDb,
  { importId, subject: target }: Upload,
  plan: Plan,
  { assetCount, areOwn }: { assetCount: number; areOwn: boolean },
) {
  await staging.publish(tx, importId, plan.extras);
  const found = plan.changes.assets.flatMap(({ row, isNew }) =>
    areOwn && isNew && (row.ip_address ?? row.hostname) ? row : [],
  );
  await announceAddresses(tx, [...found, ...(await applyCloudChanges(tx, plan.cloudChanges))]);
  const { created, reopened, closed } = plan.counts;
  if (created + reopened + closed > 0) {
    await notify(tx, {
      event: 'guardian.import.completed',
      title: `Findings changed in ${target}`,
      text: `${created} created, ${reopened} reopened and ${closed} closed, on ${assetCount} asset(s).`,
      data: { import_id: importId, target, ...plan.counts },
    });
  }
  await settleTickets(tx, target, plan);
}

async function collect(
  parser: ReportParser,
  upload: Upload,
  matcher: AssetMatcher,
  histories: scans.ScanHistory[],
) {
  const report = new CollectedReport(parser.scanner, upload.warnings);
  if (upload.format && isBlank(upload.file)) {
    const clean: ScannedAsset = { type: 'application', coverage: 'full', records: 0, findings: [] };
    const own = histories.filter(({ scanner }) => scanner === parser.scanner);
    if (own.length === 0 && histories.length > 0) {
      upload.warnings.add(
        'The report',
        `it is empty, and ${parser.scanner} has no earlier scan of this target, so it closes nothing.`,
      );
    }
    report.add(assetOfBlankReport(clean, own, matcher, upload), clean);
  } else {
    for await (const scanned of parser.parse(upload.file.text, upload.warnings)) {
      report.add(matcher.match(scanned), scanned);
    }
  }
  if (report.scans.size === 0) upload.warnings.add('The report', 'it shows no scanned asset.');
  return report;
}

async function stageAll(
  importId: string,
  changes: staging.Changes,
  { step }: JobContext,
): Promise<void> {
  await step(staging.begin);
  for (const table of staging.STAGED_TABLES) {
    let position = 0;
    for (const batch of inBatches<staging.Changes[typeof table][number]>(
      changes[table],
      ROWS_PER_STEP,
    )) {
      await step((tx) => staging.stage(tx, importId, table, batch, position));
      position += batch.length;
    }
  }
}

/** An empty report names no asset. If its target has only ever meant one, it is about that one. */
function assetOfBlankReport(
  clean: ScannedAsset,
  histories: scans.ScanHistory[],
  matcher: AssetMatcher,
  { warnings }: Upload,
) {
  const [only, another] = histories;
  if (another) {
    warnings.add('The report', "it does not show which of the target's assets were scanned.");
  }
  return (only && !another ? matcher.byId(only.asset_id) : undefined) ?? matcher.match(clean);
}
