// `npm run bench` prints each figure beside its baseline from the same run.
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { benchAnalyses } from './analyses.ts';
import { benchAssetRead } from './asset-read.ts';
import { benchCloudScan } from './cloud-scan.ts';
import { benchCommand } from './command.ts';
import { benchConsole } from './console.ts';
import { benchReportImport } from './imports.ts';
import { benchIntelligence } from './intelligence.ts';
import { benchLogAnalyzers } from './log-analyzers.ts';
import { benchLoginBurst } from './login-burst.ts';
import type { Benchmark } from './measure.ts';
import { benchPortScan } from './port-scan.ts';
import { benchRankedPage } from './ranked-page.ts';
import { benchRuns } from './runs.ts';
import { benchSplitGateway } from './split-gateway.ts';
import { benchStart } from './start.ts';
import { benchTrivialTool } from './trivial-tool.ts';
import { benchWorkers } from './workers.ts';

const BENCHMARKS: Record<string, Benchmark> = {
  read: benchAssetRead,
  logins: benchLoginBurst,
  start: benchStart,
  reports: benchReportImport,
  feeds: benchIntelligence,
  ranking: benchRankedPage,
  tool: benchTrivialTool,
  ports: benchPortScan,
  logs: benchLogAnalyzers,
  cloud: benchCloudScan,
  analyses: benchAnalyses,
  runs: benchRuns,
  console: benchConsole,
  command: benchCommand,
  workers: benchWorkers,
  gateway: benchSplitGateway,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model ?? 'unknown'}`);

const rows = [['Measure', 'Merlon', 'Baseline', 'Ratio', 'Target']];
for (const name of chosen) {
  const benchmark = BENCHMARKS[name];
  if (!benchmark) throw new Error(`The benchmarks are: ${Object.keys(BENCHMARKS).join(', ')}.`);
  console.log(`Running ${name}.`);
  const folder = mkdtempSync(join(tmpdir(), 'merlon-bench-'));
  chmodSync(folder, 0o711); // PostgreSQL runs as another user
  try {
    for (const { measure, unit, merlon, baseline, target } of await benchmark(folder)) {
      const show = (value: number) =>
        `${value.toLocaleString('en', { maximumFractionDigits: value < 100 ? 1 : 0 })} ${unit}`;
      const verdict = target ? `${target.text}: ${target.isMet ? 'met' : 'MISSED'}` : '';
      const ratio = (merlon / baseline.value).toFixed(2);
      rows.push([
        measure,
        show(merlon),
        `${show(baseline.value)}, ${baseline.name}`,
        ratio,
        verdict,
      ]);
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

const widthOf = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
console.log();
for (const row of rows)
  console.log(
    row
      .map((cell, n) => cell.padEnd(widthOf(n)))
      .join('   ')
      .trimEnd(),
  );
