import * as listings from '../../db/data/listings.ts';
import { search, type Wanted } from '../../db/data/search.ts';
import type { TeamDb } from '../../db/team-db.ts';
import type { Exchanges, Schemas } from '../../generated/exchanges.ts';
import { distinct } from '../../kernel/collections.ts';
import { normalise, refang } from '../../kernel/normaliser.ts';
import { severityAt } from '../../kernel/severity.ts';

export type StoredIndicator = Schemas['Indicator'];

export async function searchIndicators(
  db: TeamDb,
  { q, ...filter }: Exchanges['searchIndicators']['input']['query'],
) {
  const { total, ids } = await search(db, await interpret(db, q), filter);
  const found = await findIndicators(db, ids);
  return { total, results: ids.flatMap((id) => found.get(id) ?? []) };
}

/** Each indicator as all of its sources together describe it, by id. */
export async function findIndicators(db: TeamDb, ids: string[]) {
  const found = await listings.findAll(db, ids);
  return new Map([...found].map(([id, each]) => [id, combine(each)]));
}

async function interpret(db: TeamDb, q: string | undefined): Promise<Wanted> {
  if (!q?.trim()) return {};
  const value = normalise(q)?.value;
  const id = value && listings.indicatorId(value);
  if (id && (await listings.findAll(db, [id])).size > 0) return { id };
  return { texts: distinct([q.trim(), refang(q), value]) };
}

function combine(all: [listings.SourcedListing, ...listings.SourcedListing[]]): StoredIndicator {
  const [{ indicator_id: id, type, value }] = all;
  const sorted = (texts: string[]) => distinct(texts).sort();
  const highest = (column: 'confidence' | 'severity') => {
    const stated = all.flatMap((listing) => listing[column] ?? []);
    return stated.length > 0 ? Math.max(...stated) : null;
  };
  const severity = highest('severity');
  const threats = sorted(
    all.map((listing) => listing.threat_level),
  ) as StoredIndicator['threat_level'][];
  return {
    id,
    type,
    value,
    threat_level: threats.find((threat) => threat !== 'others') ?? 'others',
    confidence: highest('confidence'),
    severity: severity === null ? null : severityAt(severity),
    first_seen: all.map((listing) => listing.first_seen).reduce((a, b) => (a < b ? a : b)),
    last_seen: all.map((listing) => listing.last_seen).reduce((a, b) => (a > b ? a : b)),
    sources: sorted(all.map((listing) => listing.source)),
    status: all.some((listing) => listing.status === 'active') ? 'active' : 'offline',
    tags: sorted(all.flatMap((listing) => JSON.parse(listing.tags) as string[])),
  };
}
