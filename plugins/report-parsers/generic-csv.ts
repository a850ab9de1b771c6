// Merlon's own table of findings or of assets, for what no other parser reads.
import { hasCsvHeader, type HeaderTest, readCsv } from '../../platform/files/csv.ts';
import { type Kind, kindOf, kindOfColumns } from './generic-fields.ts';
import { GenericReport } from './generic-records.ts';
import type { ReportParser } from './report.ts';

const isHeader: HeaderTest = (has) => kindOf(has) !== undefined;

export const genericCsv: ReportParser = {
  format: 'generic-csv',
  scanner: 'generic',

  recognises: (head) => hasCsvHeader(head, isHeader),

  async *parse(text, warnings) {
    const report = new GenericReport(warnings);
    const expected = 'title and severity, or with asset and another column';
    let kind: Kind | undefined;
    for await (const row of readCsv(text, { isHeader, expected })) {
      kind ??= kindOfColumns(row.columns) ?? 'findings';
      // In a table typed by hand, a shifted cell could pass for a status that closes the finding.
      if (row.isShifted) report.hosts.leaveOut(row.place, 'the row has more cells than the header');
      else report.add(row, kind);
    }
    yield* report.hosts.finish();
  },
};
