import type { Schemas } from '../../../generated/exchanges.ts';

export type Result = Schemas['CloudResult'];

/** A completed scan, as the API shows it. Its times are UTC, without the `Z`. */
export interface ExportedScan {
  /** Merlon's own. */
  version: string;
  report: Omit<Schemas['CloudReport'], 'results'>;
  coverage: Schemas['CloudCoverage'];
  frameworks: Schemas['AssessedFramework'][];
  /** In batches, check by check. Each call reads them anew. */
  results: () => AsyncIterable<Result[]>;
  titleOf: (checkId: string) => string;
}
