import { indicatorId } from '../../db/data/listings.ts';
import { type Prefixes, prefixesInUse } from '../../db/data/sources.ts';
import type { TeamDb } from '../../db/team-db.ts';
import type { Schemas } from '../../generated/exchanges.ts';
import { formatNetwork, reachOf, widen } from '../../kernel/addresses.ts';
import { distinct } from '../../kernel/collections.ts';
import { hasScheme, hostOf, type Indicator, normalise } from '../../kernel/normaliser.ts';
import { findIndicators, type StoredIndicator } from './indicators.ts';

type Result = Schemas['LookupResult'];

/** An indicator that would be a hit for the value in question, if it were stored. */
interface Candidate {
  id: string;
  match: NonNullable<Result['match']>;
}

export async function lookUp(db: TeamDb, request: Schemas['Lookup']): Promise<Result[]> {
  const prefixes = await prefixesInUse(db);
  const questions = request.indicators.map((written) => {
    const indicator = normalise(written);
    return {
      written,
      indicator,
      candidates: indicator ? candidatesFor(indicator, written, prefixes) : [],
    };
  });
  const ids = questions.flatMap(({ candidates }) => candidates.map(({ id }) => id));
  const stored = await findIndicators(db, distinct(ids));

  return questions.map(({ written, indicator, candidates }) => {
    // The closest hit, unless it is offline and a wider one is active.
    const hits = candidates.filter(({ id }) => stored.has(id));
    const hit = hits.find(({ id }) => stored.get(id)?.status === 'active') ?? hits[0];
    return {
      value: written,
      normalized: indicator?.value ?? null,
      type: indicator?.type ?? null,
      match: hit?.match ?? null,
      ...describe(hit && stored.get(hit.id)),
      ...(request.include_enrichment && { enrichment: enrich(indicator) }),
    };
  });
}

/** Closest first. */
function candidatesFor(indicator: Indicator, written: string, prefixes: Prefixes): Candidate[] {
  const as = (match: Candidate['match'], values: string[]) =>
    values.map((value) => ({ id: indicatorId(value), match }));
  const exact = as('exact', sameAs(indicator, written));
  const host = hostOf(indicator);
  if (!host)
    return [
      ...exact,
      ...as(indicator.network ? 'network' : 'domain', enclosing(indicator, prefixes)),
    ];
  const match = indicator.type === 'url' ? 'host' : 'domain';
  return [...exact, ...as(match, [host.value, ...enclosing(host, prefixes)])];
}

/** A fragment never reaches the server, and a URL written without its scheme could have either. */
function sameAs({ type, value }: Indicator, written: string): string[] {
  if (type !== 'url') return [value];
  const urls = hasScheme(written) ? [value] : [value, value.replace(/^http:/, 'https:')];
  return distinct(urls.flatMap((url) => [url, url.split('#', 1)[0]]));
}

/** The ranges that hold an address, or the domains above a name. No range is ever expanded. */
function enclosing({ type, value, network }: Indicator, prefixes: Prefixes): string[] {
  if (network) {
    const shorter = prefixes[network.version].filter((prefix) => prefix < network.prefix);
    return shorter.map((prefix) => formatNetwork(widen(network, prefix)));
  }
  if (type !== 'domain') return [];
  const labels = value.split('.');
  return labels.slice(2).map((_, index) => labels.slice(index + 1).join('.'));
}

function describe(hit: StoredIndicator | undefined) {
  return {
    found: hit !== undefined,
    matched_value: hit?.value ?? null,
    status: hit?.status ?? null,
    threat_level: hit?.threat_level ?? null,
    confidence: hit?.confidence ?? null,
    sources: hit?.sources ?? [],
    tags: hit?.tags ?? [],
  };
}

function enrich(indicator: Indicator | undefined): Schemas['Enrichment'] {
  const is_public = indicator?.network ? reachOf(indicator.network) === 'public' : null;
  return { asn: null, organization: null, country: null, is_public };
}
