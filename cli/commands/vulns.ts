import type { Client, Schemas } from '../../client/index.ts';
import type { Exchanges } from '../../generated/exchanges.ts';
import { SEVERITIES, type Severity } from '../../kernel/severity.ts';
import { readPages } from '../api/pages.ts';
import { type ApiOptions, withClient } from '../api/session.ts';
import { Stop } from '../exit.ts';
import { conclude, reaches } from '../gate.ts';
import { paragraphs } from '../terminal/output.ts';
import { withProgress } from '../terminal/progress.ts';
import { table } from '../terminal/table.ts';
import { counted } from '../terminal/text.ts';

type Query = NonNullable<Exchanges['listVulnerabilities']['request']['query']>;
type Vulnerability = Schemas['Vulnerability'];
type Asset = Schemas['Asset'];

export interface Options extends ApiOptions, Pick<Query, 'cve' | 'package' | 'tag' | 'overdue'> {
  severity?: Severity;
  failOn?: Severity;
  status?: Schemas['FindingStatus'] | 'any';
  asset?: string;
  search?: string;
  kev?: boolean;
  limit: number;
  all?: boolean;
}

export function run(options: Options): Promise<void> {
  return withClient(options, async (client) => {
    const { count, results, unknown } = await withProgress('Reading', () => read(client, options));
    const lines = () => linesOf(results, count);
    conclude(options, { data: { count, results }, lines, unknown, found: count });
  });
}

async function read(client: Client, options: Options) {
  const asset = options.asset === undefined ? undefined : await assetNamed(client, options.asset);
  const most = options.all ? Infinity : options.limit;
  const lists = await Promise.all(
    queriesOf(options, asset).map((query) =>
      readPages((window) => client.listVulnerabilities({ query: { ...query, ...window } }), most),
    ),
  );
  const results = lists.flatMap((list) => list.results).sort((a, b) => b.risk_score - a.risk_score);
  return {
    // The server's counts, which do not depend on how much was read.
    count: lists.reduce((sum, list) => sum + list.count, 0),
    results: results.slice(0, most),
    unknown: [
      ...(options.failOn ? await gapsInScans(client, asset) : []),
      ...(options.failOn && options.tag ? await gapsInTag(client, options.tag) : []),
      ...(options.kev ? await gapsInKev(client) : []),
    ],
  };
}

/** The list takes one status and one severity at a time. */
function queriesOf(options: Options, asset: Asset | undefined): Query[] {
  const { cve, package: name, tag, overdue, kev, search, status } = options;
  const shared = { cve, package: name, tag, overdue, is_kev: kev, q: search, asset_id: asset?.id };
  const least = options.failOn ?? options.severity;
  const severities = least ? SEVERITIES.filter((each) => reaches(each, least)) : [undefined];
  const statuses = status
    ? [status === 'any' ? undefined : status]
    : (['open', 'in_progress'] as const);
  return statuses.flatMap((status) =>
    severities.map((severity) => ({ ...shared, status, severity, sort: 'risk' as const })),
  );
}

async function assetNamed(client: Client, wanted: string): Promise<Asset> {
  const { results } = await readPages((query) => client.listAssets({ query }));
  const matches = results.filter(({ id, name, hostname, ip_address }) =>
    [id, name, hostname, ip_address].includes(wanted),
  );
  const [asset, another] = matches;
  if (!asset) throw new Stop(`No asset has the name, address or id "${wanted}".`);
  if (!another) return asset;
  const ids = matches.map(({ id }) => id).join(', ');
  throw new Stop(`Several assets are called "${wanted}". Give one of their ids: ${ids}.`);
}

/** An empty list means little where nothing was scanned. */
async function gapsInScans(client: Client, asset: Asset | undefined): Promise<string[]> {
  if (asset) {
    const gaps = {
      scanned: [],
      pending: ['has not been scanned'],
      failed: ['failed its last scan'],
    };
    return gaps[asset.scan_status].map((gap) => `${asset.name} ${gap}.`);
  }
  const countOf = async (scan_status: Asset['scan_status']) =>
    (await client.listAssets({ query: { scan_status, limit: 1 } })).body.count;
  const [scanned, failed] = await Promise.all([countOf('scanned'), countOf('failed')]);
  if (failed > 0) return [`The last scan of ${counted(failed, 'asset')} failed.`];
  return scanned > 0 ? [] : ['No asset of this team has been scanned.'];
}

/** A misspelled tag matches nothing, and would pass for ever. */
async function gapsInTag(client: Client, tag: string): Promise<string[]> {
  if ((await client.listVulnerabilities({ query: { tag, limit: 1 } })).body.count > 0) return [];
  const { results } = await readPages((query) => client.listAssets({ query }));
  const isKnown = results.some(({ tags }) => tags.includes(tag));
  return isKnown ? [] : [`No asset or vulnerability has the tag "${tag}".`];
}

/** Until the catalog is loaded, a CVE is neither in it nor out of it. */
async function gapsInKev(client: Client): Promise<string[]> {
  const countOf = async (is_kev?: boolean) =>
    (await client.listVulnerabilities({ query: { is_kev, limit: 1 } })).body.count;
  const [all, listed, absent] = await Promise.all([countOf(), countOf(true), countOf(false)]);
  const isKnown = all === 0 || listed + absent > 0;
  return isKnown
    ? []
    : ['No vulnerability has been checked against KEV. A superuser loads that catalog.'];
}

function linesOf(results: Vulnerability[], count: number): string[] {
  const total = counted(count, 'vulnerability', 'vulnerabilities');
  const headings = ['Severity', 'Risk', 'Id', 'Status', 'Due', 'Assets', 'Title'];
  const rows = results.map((each) => [
    each.severity,
    each.risk_score,
    each.identifier,
    each.status,
    each.is_overdue ? 'overdue' : each.remediation_deadline?.slice(0, 10),
    assetsOf(each),
    each.title,
  ]);
  const footer =
    results.length < count ? `${results.length} of ${total}. --all shows the rest.` : `${total}.`;
  return paragraphs(table(headings, rows), [footer]);
}

function assetsOf({ affected_assets: [first], affected_asset_count: count }: Vulnerability) {
  return first && (count > 1 ? `${first.name} +${count - 1}` : first.name);
}
