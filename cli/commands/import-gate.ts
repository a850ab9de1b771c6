// What `import --fail-on` judges: all that is open under the target, and whether the scan was whole.
import type { Client, Schemas } from '../../client/index.ts';
import { rankOf, type Severity, severityNamed } from '../../kernel/severity.ts';
import { Stop } from '../exit.ts';
import { reaches } from '../gate.ts';

type ReportImport = Schemas['ReportImport'];
type Row = Record<string, string | undefined>;

export interface OpenFinding {
  severity: Severity;
  identifier: string;
  title: string;
  asset: string;
  place: string;
  fixed_version: string;
}

const OPEN = ['open', 'in_progress'] as const;

// An import tells of a gap only in its warnings. So each is taken for one, unless it is known not to be.
const HIDES_NOTHING =
  /(its evidence is cut at [\d,]+ characters|is in the future, and is ignored|its licence violations are not imported)\.$/;

// These also carry bare lists of components, assets or hosts.
const MAY_BE_NO_SCAN = /^(cyclonedx|generic|nmap)-/;

/** The export, since only it has each occurrence with its own target and severity. */
export async function openFindings(client: Client, { target }: ReportImport, level: Severity) {
  const { parse } = await import('csv-parse/sync');
  const exports = await Promise.all(
    OPEN.map((status) => client.exportVulnerabilities({ query: { format: 'csv', status } })),
  );
  const ofTarget = (row: Row) => (isCellOf(row.target, target) ? row : null);
  return exports
    .flatMap(({ body }) =>
      parse<Row>(body as string, { columns: checkedColumns, on_record: ofTarget }),
    )
    .map(findingOf)
    .filter(({ severity }) => reaches(severity, level))
    .sort((a, b) => rankOf(b.severity) - rankOf(a.severity));
}

function checkedColumns(names: string[]): string[] {
  if (names.includes('target')) return names;
  throw new Stop("The server's export names no targets. Use the command of the server's version.");
}

/** The export puts an apostrophe before what a spreadsheet would take for a formula. */
function isCellOf(cell: string | undefined, value: string): boolean {
  return cell === value || (cell === `'${value}` && /^[^\p{L}\d]/u.test(value));
}

function findingOf(row: Row): OpenFinding {
  const { identifier = '', title = '', asset_name: asset = '', fixed_version = '' } = row;
  const severity = severityNamed(row.severity);
  if (!severity) throw new Stop(`The server's export gives ${identifier} no known severity.`);
  const port = row.port && `${row.port}/${row.protocol || 'tcp'}`;
  const place = [port, row.package, row.location].filter(Boolean).join(' ');
  return { severity, identifier, title, asset, place, fixed_version };
}

export function findingsIn({ created, unchanged, reopened }: ReportImport): number {
  return (created ?? 0) + (unchanged ?? 0) + (reopened ?? 0);
}

export function doubtsAbout(record: ReportImport, isGate: boolean): string[] {
  const doubts = record.warnings.filter((warning) => !HIDES_NOTHING.test(warning));
  if (isGate && findingsIn(record) === 0 && MAY_BE_NO_SCAN.test(record.format ?? ''))
    doubts.push(
      'The file names no finding, and its format does not show that anything looked for one.',
    );
  return doubts;
}
