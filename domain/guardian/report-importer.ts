import * as assets from '../../db/guardian/assets.ts';
import * as scans from '../../db/guardian/scans.ts';
import * as staging from '../../db/guardian/staging.ts';
import { inBatches } from '../../kernel/collections.ts';
import { reportParsers } from '../../plugins/report-parsers/index.ts';
import type { ScannedAsset } from '../../plugins/report-parsers/report.ts';
import { chooseParser, type Importer, isBlank, type Upload } from '../imports/importer.ts';
import { untilDone } from '../jobs/definition.ts';
import { AssetMatcher } from './asset-matcher.ts';
import { CollectedReport } from './collected-report.ts';
import { type Counts, planChanges } from './plan-changes.ts';

export type ReportResult = Counts & { records: number; assets: number };

const ROWS_PER_STEP = 2000;

export const reportImporter: Importer<ReportResult> = {
  service: 'guardian',

  // Any two reports can name the same asset or vulnerability.
  serialKey: () => 'reports',

  async stage(upload, { db, step }) {
    const parser = chooseParser(reportParsers, upload);
    const scope = { teamId: db.teamId, scanner: parser.scanner, target: upload.subject };
    const histories = await scans.historiesInScope(db, scope.scanner, scope.target);
    const matcher = new AssetMatcher(await assets.listIdentities(db), scope.target);
    const report = new CollectedReport(scope, upload.warnings);

    if (isBlank(upload.file)) {
      const clean: ScannedAsset = {
        type: 'application',
        coverage: 'full',
        records: 0,
        findings: [],
      };
      report.add(assetOfBlankReport(clean, histories, matcher, upload), clean);
    } else {
      for await (const scanned of parser.parse(upload.file.text, upload.warnings)) {
        report.add(matcher.match(scanned), scanned);
      }
    }
    if (report.assets.size === 0) upload.warnings.add('The report', 'it shows no scanned asset.');

    const { changes, counts } = await planChanges(db, report, histories, upload);
    for (const table of staging.STAGED_TABLES) {
      let position = 0;
      for (const batch of inBatches<staging.Changes[typeof table][number]>(
        changes[table],
        ROWS_PER_STEP,
      )) {
        await step((tx) => staging.stage(tx, upload.importId, table, batch, position));
        position += batch.length;
      }
    }
    return {
      format: parser.format,
      result: { records: report.records, assets: report.assets.size, ...counts },
      publish: (tx) => staging.publish(tx, upload.importId),
    };
  },

  tidy: (importId, _, context) => untilDone(context, (tx) => staging.removeSome(tx, importId)),
};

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
