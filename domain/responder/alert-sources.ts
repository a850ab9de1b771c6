// What Merlon's own alerts say, from the events and records of the other services.
import * as alerts from '../../db/responder/alerts.ts';
import type { TeamDb } from '../../db/team-db.ts';
import type { Client } from '../../generated/client.ts';
import type { Schemas } from '../../generated/exchanges.ts';
import { distinct, entryIn, pick } from '../../kernel/collections.ts';
import { Refusal } from '../../platform/errors.ts';
import type { Events } from '../../platform/events.ts';
import { derivedId } from '../../platform/ids.ts';
import { pagesOf } from '../calls.ts';
import type { JobContext } from '../jobs/definition.ts';
import type { Occurrence } from './alerts.ts';

type Sighting = Events['data.sighting.created'];

/** In place of its last occurrence's digest, on an alert that a fix closed. The flaw's return is then news. */
export const FIXED = 'fixed';

const OPEN = ['open', 'in_progress'] as const;

/** One for each indicator and sensor. */
export async function ofSightings(client: Client, sightings: Sighting[]): Promise<Occurrence[]> {
  const groups = new Map<string, Sighting[]>();
  for (const each of sightings)
    entryIn(groups, derivedId(each.indicator_id, each.sensor_id), () => []).push(each);
  const found: Occurrence[] = [];
  for (const [dedup_key, group] of groups) {
    const last = group.at(-1);
    if (!last) continue;
    // Its source may have dropped it since. It was seen all the same.
    const indicator = await unlessGone(client.getIndicator({ path: { id: last.indicator_id } }));
    const where =
      last.sensor_id === null ? 'was reported as seen' : `was seen by ${last.sensor_id}`;
    found.push({
      ...{
        title: `${last.indicator_value} ${where}`,
        dedup_key,
        identity: last.sighting_id,
        count: group.length,
      },
      description: indicator && `It is listed by ${indicator.sources.join(', ')}.`,
      severity: indicator?.severity ?? 'high',
      indicators: distinct([
        last.indicator_value,
        ...group.map(({ observed_value }) => observed_value),
      ]),
      data: { ...last, threat_level: indicator?.threat_level ?? null, tlp: indicator?.tlp ?? null },
    });
  }
  return found;
}

async function unlessGone<Body>(reading: Promise<{ body: Body }>): Promise<Body | undefined> {
  try {
    return (await reading).body;
  } catch (error) {
    if (error instanceof Refusal && error.kind === 'NotFound') return undefined;
    throw error;
  }
}

/** Once for each vulnerability, whether the catalog or the finding came first. */
export async function ofExploited(client: Client, { db }: JobContext): Promise<Occurrence[]> {
  const found: Occurrence[] = [];
  for (const status of OPEN) {
    const read = (query: object) =>
      client.listVulnerabilities({ query: { ...query, is_kev: true, status, sort: 'oldest' } });
    for await (const page of pagesOf(read, 100)) {
      for (const each of page) if (!(await hasAlerted(db, each.id))) found.push(exploitOf(each));
    }
  }
  return found;
}

async function hasAlerted(db: TeamDb, vulnerabilityId: string): Promise<boolean> {
  const last = await alerts.withKey(db, 'exploited_cve', vulnerabilityId);
  return last !== undefined && (last.status !== 'closed' || last.digest !== FIXED);
}

/** The alerts, not yet closed, of exploited vulnerabilities that have been resolved. */
export async function ofFixed(client: Client, { db }: JobContext): Promise<alerts.AlertRow[]> {
  const fixed: alerts.AlertRow[] = [];
  for (const status of ['open', 'acknowledged'] as const) {
    for (const alert of await alerts.all(db, { source: 'exploited_cve', status })) {
      const vulnerability = await unlessGone(
        client.getVulnerability({ path: { id: alert.dedup_key } }),
      );
      if (vulnerability?.status === 'resolved') fixed.push(alert);
    }
  }
  return fixed;
}

/** One that was recorded by hand or opened again, or whose risk is no longer accepted. */
export async function ofChanged(
  client: Client,
  { db }: JobContext,
  id: string,
): Promise<Occurrence[]> {
  if (await hasAlerted(db, id)) return [];
  const vulnerability = await unlessGone(client.getVulnerability({ path: { id } }));
  return vulnerability?.is_kev && isOpen(vulnerability) ? [exploitOf(vulnerability)] : [];
}

function isOpen({ status }: { status: string }): boolean {
  return OPEN.some((each) => each === status);
}

function exploitOf(vulnerability: Schemas['Vulnerability']): Occurrence {
  const { id, identifier, title, affected_assets, affected_asset_count } = vulnerability;
  const open = affected_assets.filter(isOpen);
  return {
    ...{
      title: `${identifier} is known to be exploited`,
      description: title,
      severity: 'critical',
    },
    ...{ dedup_key: id, identity: id, asset_ids: open.map((asset) => asset.id) },
    data: {
      vulnerability_id: id,
      identifier,
      affected_asset_count,
      ...pick(vulnerability, 'risk_score', 'remediation_deadline'),
    },
  };
}

export function ofSuspicion({
  cve_id,
  product,
  summary,
  matches,
}: Events['guardian.exposure.suspected']): Occurrence {
  return {
    title: `${cve_id} is newly exploited, and the inventory has ${product ?? 'its package'}`,
    ...{ description: summary, severity: 'high', dedup_key: cve_id, identity: cve_id },
    asset_ids: distinct(matches.map(({ asset_id }) => asset_id)),
    data: {
      cve_id,
      matches: matches.map((each) =>
        pick(each, 'asset_name', 'owner', 'component', 'version', 'basis'),
      ),
    },
  };
}

/** The critical failures that the scan before did not have, unless they are muted. */
export async function ofCloudScan(
  client: Client,
  path: { scan_id: string },
): Promise<Occurrence[]> {
  const fresh = new Map<string, Set<string>>();
  for await (const page of pagesOf((query) =>
    client.getCloudScanDiff({ path, query: { ...query, change: 'new' } }),
  )) {
    for (const { severity, check_id, fingerprint } of page)
      if (severity === 'critical') entryIn(fresh, check_id, () => new Set()).add(fingerprint);
    // The worst come first.
    if (page.at(-1)?.severity !== 'critical') break;
  }
  const { body: scan } = await client.getCloudScan({ path });
  const found: Occurrence[] = [];
  for (const [check_id, fingerprints] of fresh) {
    for await (const page of pagesOf((query) =>
      client.listCloudResults({ path, query: { ...query, check_id, status: 'failed' } }),
    )) {
      const news = page.filter(({ fingerprint, mute }) => fingerprints.has(fingerprint) && !mute);
      found.push(...news.map((result) => findingOf(scan, result)));
    }
  }
  return found;
}

function findingOf(scan: Schemas['CloudScan'], result: Schemas['CloudResult']): Occurrence {
  const { scan_id, aws_account_id } = scan;
  return {
    title: `${result.check_id} fails for ${result.resource_name ?? result.resource_id}`,
    ...{
      description: result.message,
      severity: 'critical',
      dedup_key: result.fingerprint,
      identity: scan_id,
    },
    data: {
      ...{ scan_id, account_id: aws_account_id ?? scan.account_id },
      ...pick(
        result,
        'check_id',
        'resource_id',
        'resource_type',
        'resource_name',
        'region',
        'remediation',
      ),
    },
  };
}
