import { cveImporter } from '../domain/data/cve-importer.ts';
import { downloadFailedJob, downloadJob } from '../domain/data/cve-downloads.ts';
import { copyAssetAddresses } from '../domain/data/allowing/changes.ts';
import { feedImporter } from '../domain/data/importing/feed-importer.ts';
import { indexJobs } from '../domain/data/importing/substring-index.ts';
import { buildCollection } from '../domain/data/sharing/collection-builder.ts';
import { forgetListings } from '../domain/data/sources/forgetting.ts';
import { failedImportJob, refreshJob } from '../domain/data/sources/refresh.ts';
import { purgeSource } from '../domain/data/sources/removal.ts';
import { backlogJobs } from '../domain/data/telemetry/backlog.ts';
import { lookBack } from '../domain/data/telemetry/look-back.ts';
import { expireTelemetry } from '../domain/data/telemetry/retention.ts';
import { endAcceptances } from '../domain/guardian/acceptance.ts';
import { pullCloudScan } from '../domain/guardian/cloud-scans.ts';
import { Connections } from '../domain/connections.ts';
import { deliveryJob } from '../domain/guardian/notices.ts';
import { newlyExploitedJob } from '../domain/guardian/exposure.ts';
import { rankJob } from '../domain/guardian/ranking.ts';
import { failedScanJob, recheckJob } from '../domain/guardian/rechecks.ts';
import { reportImporter } from '../domain/guardian/report-importer.ts';
import { scheduledScan } from '../domain/guardian/scan-schedules.ts';
import { scanImportedJob, scanStepJob } from '../domain/guardian/scan-steps.ts';
import { readTwinsJob, syncTwinJob } from '../domain/guardian/twins.ts';
import { ImportQueue } from '../domain/imports/import-queue.ts';
import type { AnyJobDefinition } from '../domain/jobs/definition.ts';
import { RESPONDER_SUBSCRIBERS } from '../domain/responder/job-types.ts';
import { createCalls } from '../gateway/dispatch.ts';
import { cloudAccountHandlers } from '../handlers/cspm/accounts.ts';
import { cloudCatalogHandlers } from '../handlers/cspm/catalog.ts';
import { cloudReportHandlers } from '../handlers/cspm/reports.ts';
import { cloudScanHandlers } from '../handlers/cspm/scans.ts';
import { allowListHandlers } from '../handlers/data/allow-lists.ts';
import { cveLookupHandlers } from '../handlers/data/cves.ts';
import { indicatorHandlers } from '../handlers/data/indicators.ts';
import { lookupHandlers } from '../handlers/data/lookups.ts';
import { telemetryHandlers } from '../handlers/data/telemetry.ts';
import { assetHandlers } from '../handlers/guardian/assets.ts';
import { executionHandlers } from '../handlers/tools/executions.ts';
import { scopeCheckHandlers } from '../handlers/tools/scan-scope.ts';
import type { Keyring } from '../platform/keyring.ts';
import { lazyOutbound } from '../platform/network/lazy-outbound.ts';
import type { Settings } from '../platform/settings.ts';
import { Enrichment } from '../plugins/enrichment/index.ts';
import { createCloud } from './cloud.ts';

export type Services = ReturnType<typeof createServices>;

/** The parts that have jobs. The server and its job processes both build them. */
export function createServices(settings: Settings, keyring: Keyring) {
  const net = lazyOutbound(settings);
  const enrichment = new Enrichment(settings, net);
  const cloud = createCloud(settings, keyring);
  const calls = createCalls({
    ...cloudCatalogHandlers,
    ...cloudAccountHandlers(cloud.accounts),
    ...cloudScanHandlers(cloud.scans),
    ...cloudReportHandlers(cloud.scans),
    ...cveLookupHandlers,
    ...indicatorHandlers,
    ...lookupHandlers(enrichment),
    ...telemetryHandlers,
    ...allowListHandlers,
    ...executionHandlers,
    ...scopeCheckHandlers,
    ...assetHandlers,
  });
  const connections = new Connections(keyring, net);
  const reportImports = new ImportQueue(reportImporter(calls), keyring);
  const feedImports = new ImportQueue(feedImporter, keyring);
  const cveImports = new ImportQueue(cveImporter, keyring);
  const scanning = { connections, calls, imports: reportImports, offline: settings.OFFLINE };

  const jobs: AnyJobDefinition[] = [
    ...reportImports.jobs,
    rankJob(calls),
    newlyExploitedJob(calls),
    endAcceptances,
    scanStepJob(scanning),
    scanImportedJob(scanning),
    scheduledScan,
    syncTwinJob(connections),
    readTwinsJob(connections),
    recheckJob(calls),
    failedScanJob,
    deliveryJob(connections),
    pullCloudScan(calls, reportImports),

    ...cloud.jobs,

    ...feedImports.jobs,
    ...indexJobs,
    refreshJob({ queue: feedImports, keyring, net, maxBytes: settings.MAX_UPLOAD_MB * 2 ** 20 }),
    failedImportJob(feedImports),
    purgeSource,
    forgetListings,
    copyAssetAddresses,
    ...backlogJobs,
    lookBack,
    expireTelemetry,
    buildCollection,
    ...cveImports.jobs,
    downloadJob(cveImports, net),
    downloadFailedJob(cveImports),
  ];
  return {
    keyring,
    net,
    enrichment,
    calls,
    connections,
    cloud,
    reportImports,
    feedImports,
    cveImports,
    jobs,
    /** All that an event can queue, in whichever process it happens. */
    jobTypes: [...jobs, ...RESPONDER_SUBSCRIBERS],
  };
}
