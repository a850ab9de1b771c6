// What a report says of the occurrences that have tickets, even where it changes nothing.
import { isResolvedByHand } from '../../db/guardian/proofs.ts';
import { type ComparedOccurrence, isActive } from '../../db/guardian/rows.ts';
import type { Sighting } from './collected-report.ts';
import {
  type Comparison,
  doubtAbout,
  isStale,
  type OccurrenceChange,
  predatesDecision,
} from './plan-occurrences.ts';

export interface Check {
  /** `confirmed` is the absence of what a person had resolved. `untold` is a scan that could not tell. */
  result: 'closed' | 'confirmed' | 'returned' | 'found' | 'untold';
  occurrence_id: string;
  vulnerability_id: string;
  asset_id: string;
  scanner: string;
  /** When the scan began, as far as is known. */
  began: string;
  doubt?: string;
}

/** Nothing, if the scan is no news of this occurrence. */
export function checkOf(
  comparison: Comparison,
  old: ComparedOccurrence,
  sighting: Sighting | undefined,
): Check | undefined {
  const { scan, names, isRepeat } = comparison;
  if (scan.coverage === 'not-a-scan' || isStale(comparison)) return undefined;
  const about = {
    ...{ occurrence_id: old.id, vulnerability_id: names.lastingId(old.vulnerability_id) },
    ...{ asset_id: scan.asset.row.id, scanner: scan.scanner, began: comparison.began },
  };
  if (sighting) return isActive(sighting) && !isRepeat ? { ...about, result: 'found' } : undefined;
  if ((!isActive(old) && !isResolvedByHand(old)) || predatesDecision(comparison, old))
    return undefined;
  const doubt = doubtAbout(comparison, old);
  if (doubt) return { ...about, result: 'untold', doubt };
  return isActive(old) ? undefined : { ...about, result: 'confirmed' };
}

export function checksIn(changes: OccurrenceChange[], ticketed: Set<string>): Check[] {
  return changes.flatMap(({ row, outcome }) => {
    if (outcome === 'unchanged' || !ticketed.has(row.vulnerability_id)) return [];
    const { id: occurrence_id, vulnerability_id, asset_id, scanner, updated_at: began } = row;
    const result = isActive(row) ? 'returned' : 'closed';
    return { result, occurrence_id, vulnerability_id, asset_id, scanner, began } as const;
  });
}
