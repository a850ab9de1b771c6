import { cveImporter } from '../domain/data/cve-importer.ts';
import { downloadFailedJob, downloadJob } from '../domain/data/cve-sources.ts';
import { feedImporter } from '../domain/data/feed-importer.ts';
import { endAcceptances } from '../domain/guardian/acceptance.ts';
import { Connections } from '../domain/guardian/connections.ts';
import { deliveryJob } from '../domain/guardian/notices.ts';
import { rankJob } from '../domain/guardian/ranking.ts';
import { reportImporter } from '../domain/guardian/report-importer.ts';
import { scheduledScan } from '../domain/guardian/scan-schedules.ts';
import { scanImportedJob, scanStepJob } from '../domain/guardian/scan-steps.ts';
import { readTwinsJob, syncTwinJob } from '../domain/guardian/twins.ts';
import { ImportQueue } from '../domain/imports/import-queue.ts';
import type { AnyJobDefinition } from '../domain/jobs/definition.ts';
import { createCalls } from '../gateway/dispatch.ts';
import { cveLookupHandlers } from '../handlers/data/cves.ts';
import { scopeCheckHandlers } from '../handlers/tools/scan-scope.ts';
import type { Keyring } from '../platform/keyring.ts';
import { lazyOutbound } from '../platform/network/lazy-outbound.ts';
import type { Settings } from '../platform/settings.ts';

export type Services = ReturnType<typeof createServices>;

/** The parts that have jobs. The server and its job processes both build them. */
export function createServices(settings: Settings, keyring: Keyring) {
  const net = lazyOutbound(settings);
  const calls = createCalls({ ...cveLookupHandlers, ...scopeCheckHandlers });
  const connections = new Connections(keyring, net);
  const reportImports = new ImportQueue(reportImporter(calls), keyring);
  const feedImports = new ImportQueue(feedImporter, keyring);
  const cveImports = new ImportQueue(cveImporter, keyring);
  const scanning = { connections, calls, imports: reportImports, offline: settings.OFFLINE };

  const jobs: AnyJobDefinition[] = [
    ...reportImports.jobs,
    rankJob(calls),
    endAcceptances,
    scanStepJob(scanning),
    scanImportedJob(scanning),
    scheduledScan,
    syncTwinJob(connections),
    readTwinsJob(connections),
    deliveryJob(connections),

    ...feedImports.jobs,
    ...cveImports.jobs,
    downloadJob(cveImports, net),
    downloadFailedJob(cveImports),
  ];
  return { calls, connections, reportImports, feedImports, cveImports, jobs };
}
