import type { Client, Schemas } from '../../client/index.ts';
import type { Exchanges } from '../../generated/exchanges.ts';
import { rankOf, type Severity } from '../../kernel/severity.ts';
import { follow, type WaitOptions } from '../api/follow.ts';
import { type ApiOptions, withClient } from '../api/session.ts';
import { misuse, Stop } from '../exit.ts';
import { conclude, doubtIfEmpty } from '../gate.ts';
import { readBytes } from '../terminal/input.ts';
import { paragraphs, print, printJson, warn } from '../terminal/output.ts';
import { showProgress, withProgress } from '../terminal/progress.ts';
import { table } from '../terminal/table.ts';
import { counted, inert } from '../terminal/text.ts';
import { doubtsAbout, findingsIn, openFindings, type OpenFinding } from './import-gate.ts';

type ReportQuery = Exchanges['importReport']['request']['query'];
type FeedQuery = Exchanges['importFeed']['request']['query'];
type Import = Schemas['ReportImport' | 'FeedImport'];

export interface Options extends ApiOptions, WaitOptions {
  target?: string;
  dryRun?: boolean;
  failOn?: Severity;
  source?: string;
  columns?: string;
  threat?: string;
  tlp?: string;
  format?: string;
}

const ROWS_SHOWN = 50;

export async function run(file: string, options: Options): Promise<void> {
  const { source, target, failOn, columns, threat, tlp } = options;
  if (source === undefined && (columns ?? threat ?? tlp) !== undefined)
    throw misuse('--columns, --threat and --tlp are for a feed. Name it with --source.');
  if (failOn && !target)
    throw misuse('--fail-on judges what is open under one target. Name it with --target.');
  await withClient(options, async (client) => {
    const body = await readBytes(file);
    await (source === undefined ? importReport : importFeed)(client, body, options);
  });
}

async function importReport(client: Client, body: Buffer, options: Options): Promise<void> {
  const { target, format, dryRun, failOn } = options;
  const query = { target, format, dry_run: dryRun } as ReportQuery;
  const record = await completed(
    () => client.importReport({ query, body }),
    (id) => client.getReportImport({ path: { id } }),
    options,
  );
  const open =
    failOn && (await withProgress('Judging', () => openFindings(client, record, failOn)));
  const unknown = [...doubtsAbout(record, failOn !== undefined), ...doubtIfEmpty(body)];
  for (const warning of record.warnings) if (!unknown.includes(warning)) warn(warning);
  conclude(options, {
    data: { ...record, open },
    lines: () =>
      paragraphs(
        [summaryOf(record)],
        ...(open ? [openTable(open), leftOver(record, open)] : [changeTable(record)]),
      ),
    unknown,
    found: open?.length ?? 0,
  });
}

async function importFeed(client: Client, body: Buffer, options: Options): Promise<void> {
  const { source, format, columns, threat, tlp } = options;
  const query = { source, format, columns, threat_level: threat, tlp } as FeedQuery;
  const record = await completed(
    () => client.importFeed({ query, body }),
    (id) => client.getFeedImport({ path: { id } }),
    options,
  );
  const counts = countsOf(record, ['created', 'updated', 'unchanged', 'withdrawn', 'skipped']);
  const read = `${counted(record.indicators ?? 0, 'indicator')} (${record.format ?? ''})`;
  if (options.json) printJson(record);
  else print([inert(`Imported ${read} into ${record.source}: ${counts}.`)]);
  for (const warning of record.warnings) warn(warning);
}

async function completed<Record extends Import>(
  upload: () => Promise<{ body: Record }>,
  read: (id: string) => Promise<{ body: Record }>,
  options: Options,
): Promise<Record> {
  const record = await withProgress('Uploading', async () => {
    const { id } = (await upload()).body;
    showProgress('Importing');
    const hasEnded = ({ status }: Record) => status !== 'queued' && status !== 'running';
    return follow(
      { name: `import ${id}`, read: async () => (await read(id)).body, hasEnded },
      options,
    );
  });
  if (record.status === 'completed') return record;
  const cause = inert(record.error ?? '').replace('target=NAME', '--target NAME');
  const mayBeFeed = options.source === undefined && cause.includes('in no format');
  throw new Stop(
    `The import failed. ${cause}${mayBeFeed ? ' For a feed, give --source. KEV, EPSS and CVE records go to POST /api/v1/data/cves/imports.' : ''}`,
  );
}

function summaryOf(record: Schemas['ReportImport']): string {
  const { dry_run, records, assets, format, target } = record;
  const read = `${counted(records ?? 0, 'record')} (${format ?? ''}) on ${counted(assets ?? 0, 'asset')}`;
  const counts = countsOf(record, ['created', 'unchanged', 'reopened', 'closed']);
  return inert(`${dry_run ? 'Would import' : 'Imported'} ${read} under ${target}: ${counts}.`);
}

function countsOf<Name extends string>(record: Record<Name, number | null>, names: Name[]): string {
  return names.map((name) => counted(record[name] ?? 0, name, name)).join(', ');
}

function changeTable({ changes, created, reopened, closed }: Schemas['ReportImport']): string[] {
  const rows = changes
    .toSorted((a, b) => rankOf(b.severity) - rankOf(a.severity))
    .slice(0, ROWS_SHOWN)
    .map((each) => [each.change, each.severity, each.identifier, each.asset, each.place]);
  const total = (created ?? 0) + (reopened ?? 0) + (closed ?? 0);
  return [
    ...table(['Change', 'Severity', 'Id', 'Asset', 'Place'], rows),
    ...more(total - rows.length),
  ];
}

function openTable(open: OpenFinding[]): string[] {
  const rows = open
    .slice(0, ROWS_SHOWN)
    .map((each) => [
      each.severity,
      each.identifier,
      each.asset,
      each.place,
      each.fixed_version,
      each.title,
    ]);
  const headings = ['Severity', 'Id', 'Asset', 'Place', 'Fixed in', 'Title'];
  return [...table(headings, rows), ...more(open.length - rows.length)];
}

/** Else a clean report that fails its gate is a riddle. */
function leftOver(record: Schemas['ReportImport'], open: OpenFinding[]): string[] {
  if (open.length <= findingsIn(record)) return [];
  return [
    'Not all of these are in this file: other scans under its target left them open.',
    'To judge a scanner or an image tag by itself, give it a target of its own.',
  ];
}

function more(count: number): string[] {
  return count > 0 ? [`… and ${count.toLocaleString('en')} more.`] : [];
}
