// Scanners and integrations: a team's own services, and the way to each.
import type { Schemas } from '../generated/exchanges.ts';
import { pick } from '../kernel/collections.ts';
import type { Query } from './handle.ts';
import { recordsOf } from './records.ts';

export interface ConnectionRow {
  id: string;
  name: string;
  /** What may be shown of the URL. The whole is sealed with the credentials. */
  api_url: string | null;
  sealed: string;
  config: string;
  status: Schemas['ConnectionStatus'];
  last_error: string | null;
  created_at: string;
  updated_at: string;
}

export type ScannerRow = Omit<Schemas['Scanner'], keyof ConnectionRow> & ConnectionRow;
export type IntegrationRow = Omit<Schemas['Integration'], keyof ConnectionRow> &
  ConnectionRow & { last_tested: string | null };

export const scanners = recordsOf<ScannerRow>('scanners');
export const integrations = recordsOf<IntegrationRow>('integrations');

/** No outcome turns on what a person has turned off. */
export function inUse(id: string) {
  return (rows: Query) => rows.where({ id }).whereNot({ status: 'inactive' });
}

export function toScanner(row: ScannerRow): Schemas['Scanner'] {
  return {
    ...shown(row),
    ...pick(row, 'description', 'scanner_type', 'vendor', 'driver', 'version'),
    ...pick(row, 'last_scan', 'total_scans', 'license_status', 'license_expires'),
  };
}

export function toIntegration(row: IntegrationRow): Schemas['Integration'] {
  const { integration_type, platform, connector, last_sync, synced_items } = row;
  return {
    ...shown(row),
    api_url: row.api_url ?? '',
    integration_type,
    platform,
    connector,
    last_sync,
    synced_items,
  };
}

function shown({
  id,
  name,
  api_url,
  config,
  status,
  last_error,
  created_at,
  updated_at,
}: ConnectionRow) {
  const settings = JSON.parse(config) as Record<string, unknown>;
  return { id, name, api_url, config: settings, status, last_error, created_at, updated_at };
}
