// The "CSV Results" report of OpenVAS and Greenbone.
import { parseTime } from '../../kernel/times.ts';
import { type CsvRow, hasCsvHeader, type HeaderTest, readCsv } from '../../platform/files/csv.ts';
import { linksIn, paragraphs } from './finding-fields.ts';
import { OpenvasReport, type OpenvasResult } from './openvas-results.ts';
import type { ReportParser } from './report.ts';
import { noteTime } from './scanned-hosts.ts';

/** The quality of detection that checks of packages and of the registry have. */
const LOCAL_CHECK_QUALITY = 97;

const isHeader: HeaderTest = (has) => has('NVT OID', 'NVT Name');

export const openvasCsv: ReportParser = {
  format: 'openvas-csv',
  scanner: 'openvas',

  recognises: (head) => hasCsvHeader(head, isHeader),

  async *parse(text, warnings) {
    const report = new OpenvasReport(warnings);
    for await (const row of readCsv(text, { isHeader, expected: 'NVT OID or NVT Name' })) {
      const asset = report.add(resultOf(row));
      if (asset) noteTime(asset, parseTime(row.text('Timestamp')));
      if (row.isShifted) report.hosts.doubtAll(row.place, 'the row has more cells than the header');
    }
    yield* report.finish();
  },
};

function resultOf(row: CsvRow): OpenvasResult {
  return {
    place: row.place,
    host: row.text('IP', 'Host'),
    hostname: row.text('Hostname'),
    port: row.text('Port'),
    protocol: row.text('Port Protocol'),
    oid: row.text('NVT OID'),
    title: row.text('NVT Name'),
    description: paragraphs(
      row.text('Summary'),
      row.text('Vulnerability Insight'),
      row.text('Impact'),
    ),
    cves: [row.text('CVEs', 'CVE') ?? ''],
    links: linksIn(row.text('Other References')).map((link) => link.replace(/^URL:|,?URL:$/g, '')),
    threat: row.text('Severity'),
    severity: row.text('CVSS'),
    isLocal: parseInt(row.text('QoD') ?? '') === LOCAL_CHECK_QUALITY,
    fix: row.text('Solution'),
    evidence: row.text('Specific Result'),
  };
}
