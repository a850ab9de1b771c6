import { stringify } from 'csv-stringify/sync';

/** The one CSV writer. A cell that a spreadsheet would take for a formula gets an apostrophe. */
export function csvLines(rows: unknown[][]): string {
  return stringify(rows, {
    escape_formulas: true,
    record_delimiter: 'windows',
    quoted_match: /[\r\n]/,
  });
}
