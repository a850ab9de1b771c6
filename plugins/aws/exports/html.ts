import { markup } from '../../html/markup.ts';
import { pageOpening } from '../../html/page.ts';
import type { ExportedScan } from './exported-scan.ts';
import { failedChecks } from './html-failures.ts';
import { frameworks, passes, skips, unread } from './html-sections.ts';
import { summary } from './html-summary.ts';
import { Tallies } from './tallies.ts';

export async function* writeHtml(scan: ExportedScan): AsyncGenerator<string> {
  const { account_name, aws_account_id, scan_id } = scan.report;
  const tallies = new Tallies();
  for await (const batch of scan.results()) tallies.add(batch);

  yield pageOpening(`AWS posture of ${account_name || aws_account_id}`);
  yield summary(scan, tallies).source;
  for await (const piece of failedChecks(scan, tallies)) yield piece.source;
  yield markup`${[unread, frameworks, passes, skips].map((section) => section(scan, tallies))}
    <footer>Merlon ${scan.version} · Scan ${scan_id} · Read as ${scan.coverage.scanned_as}</footer>
    </body></html>\n`.source;
}
