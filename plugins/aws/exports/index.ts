import { writeCsv } from './csv.ts';
import { writeHtml } from './html.ts';
import { writeOcsf } from './ocsf.ts';
import { writeSarif } from './sarif.ts';

/** Each writes its file in pieces, since a report can be too large to hold. */
export const EXPORTS = {
  csv: { type: 'text/csv', extension: 'csv', write: writeCsv },
  ocsf: { type: 'application/ocsf+json', extension: 'ocsf.json', write: writeOcsf },
  sarif: { type: 'application/sarif+json', extension: 'sarif', write: writeSarif },
  html: { type: 'text/html', extension: 'html', write: writeHtml },
} as const;
