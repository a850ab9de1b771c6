import { feedImporter } from '../domain/data/feed-importer.ts';
import { reportImporter } from '../domain/guardian/report-importer.ts';
import { ImportQueue } from '../domain/imports/import-queue.ts';
import type { Keyring } from '../platform/keyring.ts';

export type Services = ReturnType<typeof createServices>;

/** The parts that have jobs. The server and its job processes both build them. */
export function createServices(keyring: Keyring) {
  const reportImports = new ImportQueue(reportImporter, keyring);
  const feedImports = new ImportQueue(feedImporter, keyring);
  return { reportImports, feedImports, jobs: [...reportImports.jobs, ...feedImports.jobs] };
}
