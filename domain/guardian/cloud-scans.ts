// Guardian pulls each completed cloud scan, and imports it like any other report.
import type { Client } from '../../generated/client.ts';
import { pick } from '../../kernel/collections.ts';
import { HOUR } from '../../platform/clock.ts';
import type { Events } from '../../platform/events.ts';
import { type CloudScanLine, cloudScan } from '../../plugins/report-parsers/cloud-scan.ts';
import { type Calls, pagesOf } from '../calls.ts';
import type { ImportQueue } from '../imports/import-queue.ts';
import type { JobDefinition } from '../jobs/definition.ts';
import type { Census } from './cloud-assets.ts';
import type { ReportOptions, ReportResult } from './report-importer.ts';

export function pullCloudScan(
  calls: Calls,
  imports: ImportQueue<ReportResult, ReportOptions>,
): JobDefinition<Events['cspm.scan.completed']> {
  return {
    name: 'guardian.pull-cloud-scan',
    weight: 'light',
    timeoutMs: HOUR,
    maxAttempts: 10,
    subscribesTo: ['cspm.scan.completed'],
    serialKey: () => 'guardian:cloud-scans',

    // Should it be made twice, the second import changes nothing.
    async run(path, { db }) {
      const client = calls(db);
      const { body: scan } = await client.getCloudScan({ path });
      const { body: coverage } = await client.getCloudScanCoverage({ path });
      const census: Census = {
        accountId: scan.aws_account_id ?? scan.account_id,
        listed: coverage.listed,
        // Of two scans that overlap, the one that began later has the newer lists.
        takenAt: new Date(`${coverage.read_from}Z`).toISOString(),
      };
      await imports.submit(db, {
        subject: `aws:${census.accountId}`,
        format: cloudScan.format,
        file: fileOf(client, path, census),
        options: { cloud: census },
      });
    },
  };
}

async function* fileOf(client: Client, path: { scan_id: string }, { accountId, takenAt }: Census) {
  const { checks } = (await client.listCloudChecks()).body;
  yield linesOf([{ scan: { accountId, takenAt } }, ...checks.map((check) => ({ check }))]);
  for await (const page of pagesOf((query) => client.listCloudResources({ path, query })))
    yield linesOf(page.map((resource) => ({ resource })));
  for await (const page of pagesOf((query) => client.listCloudResults({ path, query }))) {
    const fields = [
      'check_id',
      'resource_id',
      'resource_type',
      'status',
      'message',
      'mute',
    ] as const;
    yield linesOf(page.map((result) => ({ result: pick(result, ...fields) })));
  }
}

function linesOf(lines: CloudScanLine[]): Buffer {
  return Buffer.from(lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
}
