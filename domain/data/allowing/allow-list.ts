import * as lists from '../../../db/data/allow-lists.ts';
import type { TeamDb } from '../../../db/team-db.ts';
import type { Schemas } from '../../../generated/exchanges.ts';
import { formatNetwork, type Network } from '../../../kernel/addresses.ts';
import { hostOf, type Indicator } from '../../../kernel/normaliser.ts';
import { VersionedCache } from '../../../platform/versioned-cache.ts';
import { asIndicator } from '../stored-values.ts';
import { ValueSet } from './value-set.ts';
import { compileWarninglist } from './warninglists.ts';

const SHOWN_RANGES = 20;

/** All of a team's allow-lists together. */
export class AllowList {
  readonly #sets: ValueSet[];
  readonly size: number;

  constructor(sets: ValueSet[]) {
    this.#sets = sets.filter(({ size }) => size > 0);
    this.size = sets.reduce((sum, { size }) => sum + size, 0);
  }

  /** The name of the first list that covers the value. Pass its host if that is at hand. */
  covering(indicator: Indicator, knownHost?: Indicator): string | null {
    if (this.size === 0) return null;
    const host = knownHost ?? hostOf(indicator);
    return this.#sets.find((set) => set.covers(indicator, host))?.name ?? null;
  }

  /** Whether blocking all that lies within the value would block something that is allowed. */
  hasAnyWithin(indicator: Indicator): boolean {
    return this.#sets.some((set) => set.hasAnyWithin(indicator));
  }

  /** What each list makes of the value. */
  check(indicator: Indicator): Schemas['AllowListChecks']['lists'] {
    const { network } = indicator;
    return this.#sets.map((set) => {
      if (set.covers(indicator, hostOf(indicator)))
        return { name: set.name, match: 'whole', ranges: [] };
      const within = network ? set.rangesWithin(network).slice(0, SHOWN_RANGES) : [];
      const match = set.hasAnyWithin(indicator) ? 'part' : 'none';
      return { name: set.name, match, ranges: within.map(formatNetwork) };
    });
  }

  rangesWithin(range: Network): Network[] {
    return this.#sets.flatMap((set) => set.rangesWithin(range));
  }
}

const MOST_CACHED_ENTRIES = 3_000_000;
const NOTHING = new AllowList([]);
const teamCache = new VersionedCache<AllowList>(MOST_CACHED_ENTRIES);
// Apart, so that a new asset does not have the large lists read again.
const warninglistCache = new VersionedCache<ValueSet>(MOST_CACHED_ENTRIES);

export async function loadAllowList(db: TeamDb, revision: number): Promise<AllowList> {
  if (revision === 0) return NOTHING;
  return teamCache.get(db.teamId, revision, async () => {
    const sets = await loadOwnValues(db);
    for (const { id, name, digest } of await lists.warninglistDigests(db)) {
      const load = async () => compileWarninglist(name, await lists.warninglists.find(db, id));
      sets.push(await warninglistCache.get(`${db.teamId}/${id}`, digest, load));
    }
    return new AllowList(sets);
  });
}

async function loadOwnValues(db: TeamDb): Promise<ValueSet[]> {
  const options = { coversUrlsOnHosts: true };
  const sets = { team: new ValueSet('team', options), asset: new ValueSet('assets', options) };
  for (const entry of await lists.values.all(db)) {
    sets[entry.origin].add(asIndicator(entry), entry.origin === 'team');
  }
  return Object.values(sets);
}
