// The blind spots of each area but the cloud.
import type { Client } from '../../../generated/client.ts';
import type { Schemas } from '../../../generated/exchanges.ts';
import { pick } from '../../../kernel/collections.ts';
import { DAY, fromNow } from '../../../platform/clock.ts';
import { allOf } from '../../calls.ts';

export type Spot = Schemas['BlindSpot'];

export interface Looking {
  client: Client;
  /** How old a scan or an upload may be, and that as a time. */
  days: number;
  since: string;
}

/** `lack` says what has not been set up. `count` is for a list that is not whole. */
export type Look = (
  looking: Looking,
) => Promise<{ spots: Spot[]; count?: number; lack?: string | undefined }>;

const GUARDIAN_PAGE = 100;
const CVE_SOURCES = { kev: "CISA's KEV catalog", epss: 'EPSS', nvd: 'CVE records' };
const DAILY_DOWNLOAD_IS_LATE = 3 * DAY;

export const feeds: Look = async (looking) => {
  const { client } = looking;
  const sources = (await allOf((query) => client.listSources({ query }))).filter(
    ({ kind, enabled }) => kind !== 'manual' && enabled,
  );
  const cveSources = (await client.listCveSources()).body;
  return {
    spots: [
      ...sources.flatMap((source) => spotOfSource(source, looking)),
      ...cveSources.flatMap((source) => spotOfCveSource(source, looking)),
    ],
    lack: sources.length === 0 ? 'The team has no feed.' : undefined,
  };
};

function spotOfSource(
  { id, name, url, health, last_update }: Schemas['Source'],
  { days, since }: Looking,
): Spot[] {
  const loaded = health.last_success ?? (url ? null : last_update);
  const spot = (problem: Spot['problem'], detail: string): Spot[] => [
    { kind: 'source', id, name, problem, detail, since: loaded },
  ];
  if (health.status === 'stale')
    return spot('stale', health.last_error ?? 'It has missed three refreshes.');
  if (health.status === 'failing')
    return spot('failing', health.last_error ?? 'Its last refresh failed.');
  if (!loaded) return spot('never', 'It has not been loaded yet.');
  return loaded < since ? spot('stale', `It has not been renewed for over ${days} days.`) : [];
}

/** Only the catalog is missed when it is absent: without it, nothing is known to be exploited. */
function spotOfCveSource(source: Schemas['CveSource'], { since }: Looking): Spot[] {
  const { name: id, enabled, records, last_error, last_success, as_of } = source;
  const dated = enabled ? last_success : (as_of ?? last_success);
  const spot = (problem: Spot['problem'], detail: string): Spot[] => [
    { kind: 'cve_source', id, name: CVE_SOURCES[id], problem, detail, since: dated },
  ];
  if (enabled && last_error) return spot('failing', last_error);
  if (records === 0)
    return id === 'kev' || enabled
      ? spot('never', 'It has not been loaded, so the ranking lacks it.')
      : [];
  const isOld =
    id !== 'nvd' || enabled
      ? (dated ?? '') < (enabled ? fromNow(-DAILY_DOWNLOAD_IS_LATE) : since)
      : false;
  return isOld ? spot('stale', 'The ranking lacks what has been added since.') : [];
}

export const sensors: Look = async ({ client }) => {
  const { count, results } = (await client.listSensors({ query: { silent: true, limit: 100 } }))
    .body;
  const all = (await client.listSensors({ query: { limit: 1 } })).body.count;
  const spots = results.map(({ id, last_seen }): Spot => ({
    ...{ kind: 'sensor', id, name: id, problem: 'silent', since: last_seen },
    detail: 'It has sent nothing since then.',
  }));
  return { spots, count, lack: all === 0 ? 'No sensor has sent telemetry.' : undefined };
};

export const assets: Look = async ({ client, days }) => {
  const { count, results } = (
    await client.listUnscannedAssets({ query: { days, limit: GUARDIAN_PAGE } })
  ).body;
  const all = (await client.listAssets({ query: { limit: 1 } })).body.count;
  const details = {
    never: 'No scanner has looked at it.',
    failed: 'Its last scan failed, or was incomplete.',
    stale: `Its last scan is over ${days} days old.`,
  };
  const spots = results.map(({ id, name, owner, reason, last_scanned }): Spot => ({
    ...{
      kind: 'asset',
      id,
      name,
      problem: reason === 'failed' ? 'failing' : reason,
      since: last_scanned,
    },
    detail: details[reason] + (owner ? ` Its owner is ${owner}.` : ''),
  }));
  return { spots, count, lack: all === 0 ? 'The team has no assets.' : undefined };
};

export const connectors: Look = async ({ client }) => {
  const status = 'error';
  const integrations = await allOf(
    (query) => client.listIntegrations({ query: { ...query, status } }),
    GUARDIAN_PAGE,
  );
  const scanners = await allOf(
    (query) => client.listScanners({ query: { ...query, status } }),
    GUARDIAN_PAGE,
  );
  const subscriptions = await allOf((query) => client.listSubscriptions({ query }));
  const failing = (
    kind: Spot['kind'],
    each: { id: string; name: string; last_error: string | null },
    since: string | null,
  ): Spot => ({
    ...{ kind, ...pick(each, 'id', 'name'), problem: 'failing', since },
    detail: each.last_error ?? 'Its last use failed.',
  });
  return {
    spots: [
      ...integrations.map((each) => failing('integration', each, each.last_sync)),
      ...scanners.map((each) => failing('scanner', each, each.last_scan)),
      ...subscriptions
        .filter(({ last_error }) => last_error)
        .map((each) => failing('subscription', each, null)),
    ],
  };
};
