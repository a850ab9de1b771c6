import { z } from 'zod';
import { normaliseAddress } from '../../kernel/addresses.ts';
import { SECOND } from '../../platform/clock.ts';
import { lasting, optionalSetting } from '../outside-settings.ts';
import type { Connection } from '../outside.ts';
import * as api from './nessus-api.ts';
import type { Scan, ScannerDriver, ScannerFacts, Step } from './scanner.ts';

const POLL_MS = 5 * SECOND;
const MAX_MISSES = 60;
const UNDER_WAY =
  /^(?:pending|queued|initializing|running|pausing|paused|resuming|stopping|processing|publishing)$/;
// Nessus reads commas, slashes and numeric dashes as lists and ranges.
const HOST_NAME = /^(?:[\w-]+\.)*[a-z][\w-]*$/i;

const SCAN_ID = z.union([z.int().positive(), z.string().regex(/^[\w-]+$/)]).transform(String);
const SCAN_IDS = z.partialRecord(z.enum(['full', 'quick', 'vulnerability-only']), SCAN_ID);

type State = { scanId: string; host: string } & (
  | { phase: 'queued' }
  // The earlier runs are stored before the launch, so that a repeat can tell which run is new.
  | { phase: 'launching'; earlier: string[] }
  | { phase: 'running'; uuid: string; misses: number }
  | { phase: 'exporting'; path: string }
);
type In<Phase> = Extract<State, { phase: Phase }>;

export const nessus: ScannerDriver<State> = {
  name: 'nessus',
  answersTo: /nessus|tenable/i,
  test,
  async advance(connection, scan, state) {
    state ??= { phase: 'queued', scanId: scanIdFor(connection, scan), host: hostOf(scan) };
    switch (state.phase) {
      case 'queued':
        return awaitTurn(connection, state);
      case 'launching':
        return launch(connection, state);
      case 'running':
        return watch(connection, state);
      case 'exporting':
        return collect(connection, state);
    }
  },
  async cancel(connection, state) {
    if (state.phase === 'queued' || state.phase === 'exporting') return;
    const { runs } = await api.readScan(connection, state.scanId);
    const run =
      state.phase === 'running'
        ? runs.find(({ uuid }) => uuid === state.uuid)
        : await findLostLaunch(connection, state, runs);
    // A stop hits whichever run is current, so it is sent only while that is ours.
    if (run && UNDER_WAY.test(run.status)) await api.stop(connection, state.scanId);
  },
};

async function test(connection: Connection): Promise<ScannerFacts> {
  const scanIds = new Set(Object.values(scanIdsOf(connection)).flatMap((id) => id ?? []));
  if (scanIds.size === 0)
    throw lasting('config.scan_id is missing: the id of a scan set up in Nessus.');
  for (const scanId of scanIds) await api.readScan(connection, scanId);
  const properties = await api.readProperties(connection);
  const edition = properties.nessus_type ?? 'Nessus';
  const caveat = /professional|expert|essentials|home/i.test(edition)
    ? ' This edition refuses to launch scans through the API: import its exports instead.'
    : '';
  const expires = properties.license && new Date(properties.license.expiration_date * SECOND);
  return {
    version: properties.nessus_ui_version ?? properties.server_version ?? null,
    message: `${edition} accepted the keys.${caveat}`,
    ...(expires && {
      licenseStatus: expires.getTime() > Date.now() ? 'active' : 'expired',
      licenseExpires: expires.toISOString(),
    }),
  };
}

/** A configured scan has one run at a time. */
async function awaitTurn(connection: Connection, state: In<'queued'>): Promise<Step<State>> {
  const { status, runs } = await api.readScan(connection, state.scanId);
  if (UNDER_WAY.test(status)) return { state, waitMs: POLL_MS };
  return {
    state: { ...state, phase: 'launching', earlier: runs.map(({ uuid }) => uuid) },
    waitMs: 0,
  };
}

async function launch(connection: Connection, state: In<'launching'>): Promise<Step<State>> {
  const { scanId, host } = state;
  const { status, runs } = await api.readScan(connection, scanId);
  let uuid = (await findLostLaunch(connection, state, runs))?.uuid;
  if (!uuid && !UNDER_WAY.test(status)) uuid = await api.launch(connection, scanId, host);
  if (!uuid) return { state, waitMs: POLL_MS };
  return { state: { phase: 'running', scanId, host, uuid, misses: 0 }, waitMs: SECOND };
}

/** A run whose launch was never answered is known by being new, and aimed at our host alone. */
async function findLostLaunch(connection: Connection, state: In<'launching'>, runs: api.Run[]) {
  for (const run of runs.filter(({ uuid }) => !state.earlier.includes(uuid))) {
    const targets = await api.readTargets(connection, state.scanId, run);
    if (targets.toLowerCase() === state.host.toLowerCase()) return run;
  }
  return undefined;
}

async function watch(connection: Connection, state: In<'running'>): Promise<Step<State>> {
  const { scanId, host, misses } = state;
  const run = (await api.readScan(connection, scanId)).runs.find(({ uuid }) => uuid === state.uuid);
  if (!run) {
    if (misses >= MAX_MISSES) throw lasting('Nessus does not list the run that Merlon launched.');
    return { state: { ...state, misses: misses + 1 }, waitMs: POLL_MS };
  }
  if (UNDER_WAY.test(run.status)) return { state, waitMs: POLL_MS };
  if (run.status !== 'completed') {
    throw lasting(
      `The Nessus scan ended as "${run.status.slice(0, 40)}", so its results are not used.`,
    );
  }
  const path = await api.requestExport(connection, scanId, run);
  return { state: { phase: 'exporting', scanId, host, path }, waitMs: SECOND };
}

async function collect(connection: Connection, state: In<'exporting'>): Promise<Step<State>> {
  const report = await api.download(connection, state.path);
  if (!report) return { state, waitMs: SECOND };
  if (!report.includes('<ReportHost'))
    throw lasting(`Nessus finished without reaching ${state.host}.`);
  return { report, format: 'nessus-xml' };
}

function scanIdsOf(connection: Connection) {
  const usual = SCAN_ID.optional().safeParse(optionalSetting(connection, 'scan_id'));
  if (!usual.success) throw lasting('config.scan_id must be the id of a scan, such as 42.');
  const byProfile = SCAN_IDS.safeParse(connection.config.scan_ids ?? {});
  if (!byProfile.success) {
    throw lasting(
      'config.scan_ids must map full, quick or vulnerability-only to the id of a scan.',
    );
  }
  return { ...byProfile.data, usual: usual.data };
}

function scanIdFor(connection: Connection, { profile }: Scan): string {
  const scanIds = scanIdsOf(connection);
  const scanId = scanIds[profile] ?? scanIds.usual;
  if (!scanId) throw lasting(`config.scan_id is missing, and config.scan_ids has no ${profile}.`);
  return scanId;
}

function hostOf({ host }: Scan): string {
  const single = normaliseAddress(host) ?? HOST_NAME.exec(host)?.[0];
  if (!single) throw lasting('Nessus is given one address or host name, never a list or a range.');
  return single;
}
