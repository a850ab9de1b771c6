// The CSV exports of Nessus, Tenable.sc and Tenable.io. Whoever exports chooses the columns.
import { parseTime } from '../../kernel/times.ts';
import { type CsvRow, hasCsvHeader, type HeaderTest, readCsv } from '../../platform/files/csv.ts';
import { itemsIn } from './finding-fields.ts';
import { hadLoginTo, needsLogin, reasonNotScanned, SCAN_PLUGINS } from './nessus-scan.ts';
import type { Finding, ReportParser, ScannedAsset } from './report.ts';
import { addressesOf, type Identity, noteTime, ScannedHosts } from './scanned-hosts.ts';
import { OUTPUT, pluginOf, readRow, unreadableScoreIn } from './tenable-rows.ts';

/** What is known of a host only once all its rows are read. */
interface HostNotes {
  place: string;
  outputs: Map<string, string>;
  pluginTypes: Map<Finding, string | undefined>;
}

const ADDRESS = ['IP Address', 'IP', 'asset.display_ipv4_address', 'asset.ipv4_addresses'];
const HOST_NAME = ['FQDN', 'DNS Name', 'asset.display_fqdn', 'asset.host_name'];

const isHeader: HeaderTest = (has) =>
  has('definition.id', 'definition.name') ||
  (has('Plugin ID', 'Plugin', 'Plugin Name') &&
    has('Risk', 'Severity', 'Risk Factor', 'Synopsis', 'Plugin Output'));

export const tenableCsv: ReportParser = {
  format: 'tenable-csv',
  scanner: 'nessus',

  recognises: (head) => hasCsvHeader(head, isHeader),

  async *parse(text, warnings) {
    const hosts = new ScannedHosts(warnings);
    const notes = new Map<ScannedAsset, HostNotes>();
    let badScore: string | undefined;
    for await (const row of readCsv(text, { isHeader, expected: 'Plugin ID and Risk' })) {
      const identity = identityOf(row);
      const findings = readRow(row, identity.type === 'application', warnings);
      if (!findings) {
        hosts.leaveOut(row.place, 'the row names no plugin or CVE');
        continue;
      }
      const asset = hosts.add(identity, row.place, findings);
      if (row.isShifted) hosts.doubtAll(row.place, 'the row has more cells than the header');
      if (row.text('Host Start') && row.columns.some(isHostEnd) && !row.text('Host End')) {
        hosts.doubt(asset, row.place, 'its scan did not end');
      }
      if (!badScore && (badScore = unreadableScoreIn(row))) {
        warnings.add(row.place, `${badScore} is no CVSS score, so it and any like it are ignored.`);
      }
      takeNotes(notes, asset, row, findings);
    }
    for (const [asset, hostNotes] of notes) judgeScan(asset, hostNotes, hosts);
    yield* hosts.finish();
  },
};

function isHostEnd(column: string): boolean {
  return /^host.?end$/i.test(column);
}

function identityOf(row: CsvRow): Identity {
  const [address] = itemsIn(row.text(...ADDRESS));
  const hostName = row.text(...HOST_NAME);
  const name = row.text('Host') ?? address ?? row.text('asset.name') ?? hostName;
  if (/^https?:\/\//i.test(name ?? '')) return { name, type: 'application' };
  return { name, type: 'server', ...addressesOf(address, hostName, name) };
}

function takeNotes(
  notes: Map<ScannedAsset, HostNotes>,
  asset: ScannedAsset,
  row: CsvRow,
  findings: Finding[],
): void {
  const host: HostNotes = notes.get(asset) ?? {
    place: row.place,
    outputs: new Map(),
    pluginTypes: new Map(),
  };
  notes.set(asset, host);
  const plugin = pluginOf(row) ?? '';
  if (SCAN_PLUGINS.includes(plugin)) host.outputs.set(plugin, row.text(...OUTPUT) ?? '');
  const type = row.text('Check Type', 'Plugin Type', 'definition.type')?.toLowerCase();
  for (const finding of findings) host.pluginTypes.set(finding, type);
  noteTime(asset, timeOf(row.text('Host End', 'Last Observed', 'Last Seen')));
}

/** Tenable.sc writes `Oct 17, 2024 17:24:54 UTC`. */
function timeOf(written: string | undefined): string | undefined {
  return parseTime(written?.replace(/^([a-z]{3}) (\d\d?), /i, '$2 $1 '));
}

function judgeScan(asset: ScannedAsset, notes: HostNotes, hosts: ScannedHosts): void {
  const outputOf = (plugin: string) => notes.outputs.get(plugin);
  const hadLogin = hadLoginTo(outputOf);
  // Most exports leave the plugin's type out, and then any finding may be owed to a login.
  for (const [finding, type = 'local'] of notes.pluginTypes) {
    finding.needsLogin ??= needsLogin(type, hadLogin);
  }
  const gap = reasonNotScanned(outputOf);
  if (gap) hosts.doubt(asset, notes.place, gap);
  if (asset.coverage === 'full' && hadLogin === false) asset.coverage = 'no-login';
}
