// SARIF 2.1.0. Each run is one tool's scan. Its rules and artifacts may stand after its results, so
// the results wait, in short form, for the end of the run.
import { parseTime } from '../../kernel/times.ts';
import { invalid } from '../../platform/errors.ts';
import { streamJson } from '../../platform/files/json-stream.ts';
import { type JsonNode, keyPaths } from '../../platform/files/json.ts';
import { excerpt } from '../../platform/files/text.ts';
import type { Warnings } from '../../platform/files/warnings.ts';
import type { ReportParser, ScannedAsset } from './report.ts';
import { findingsOf, readResult, type Result } from './sarif-results.ts';
import { Rules } from './sarif-rules.ts';
import { Tally } from './software.ts';

const [RESULTS, ARTIFACTS] = ['runs[].results[]', 'runs[].artifacts[]'];

export const sarif: ReportParser = {
  format: 'sarif',
  scanner: 'sarif',

  recognises(head) {
    const paths = keyPaths(head);
    const isDeclared = /"\$schema"\s*:\s*"[^"]*sarif|"version"\s*:\s*"2\.1\.0"/i.test(head);
    return (
      paths.has('runs[].tool') ||
      paths.has(`${RESULTS}.message`) ||
      (paths.has('runs') && isDeclared)
    );
  },

  async *parse(text, warnings) {
    const assets: ScannedAsset[] = [];
    let run = newRun(warnings);
    for await (const { path, node } of streamJson(text, [RESULTS, ARTIFACTS])) {
      if (path === RESULTS) {
        run.tally.found.records++;
        run.tally.attempt(node, () => run.results.push(readResult(node)));
      } else if (path === ARTIFACTS) run.files.push(node.get('location').text('uri'));
      else if (path) {
        assets.push(readRun(node, run));
        run = newRun(warnings);
      } else checkLog(node, assets.length);
    }
    yield* assets;
  },
};

function newRun(warnings: Warnings) {
  return {
    tally: new Tally(warnings),
    results: [] as Result[],
    files: [] as (string | undefined)[],
  };
}

function checkLog(log: JsonNode, runs: number): void {
  const version = log.text('version');
  if (version && !version.startsWith('2.1'))
    throw invalid(`The version is ${excerpt(version)}, and Merlon reads SARIF 2.1.0.`);
  if (runs === 0) throw invalid('The top level has no runs, so the file shows no SARIF scan.');
}

function readRun(
  run: JsonNode,
  { tally, results, files }: ReturnType<typeof newRun>,
): ScannedAsset {
  const tool = run.get('tool').get('driver').text('name');
  if (!tool) throw invalid(`${run.place} has no tool.driver.name, which SARIF 2.1.0 requires.`);
  const scanner = `sarif:${tool.toLowerCase()}`;
  const rules = new Rules(run.get('tool'), scanner);
  // Each result is let go once it is a finding, so that the run is not held twice.
  results.reverse();
  for (let next = results.pop(); next; next = results.pop()) {
    const result = next;
    const findings = tally.attempt(result, () =>
      findingsOf(result, rules.of(result), files, tally.warnings),
    );
    for (const finding of findings ?? []) tally.add(finding);
  }
  checkCompletion(run, tally);
  const invocations = run.list('invocations');
  return {
    name: repositoryOf(run),
    type: 'application',
    scanner,
    startedAt: parseTime(invocations[0]?.text('startTimeUtc')),
    completedAt: parseTime(invocations.at(-1)?.text('endTimeUtc')),
    ...tally.found,
  };
}

/** Only an empty list of results says that the tool looked and found nothing. */
function checkCompletion(run: JsonNode, tally: Tally): void {
  if (run.get('results').isAbsent) tally.distrust(run.place, 'the run has no list of results.');
  if (run.get('externalPropertyFileReferences').list('results').length > 0)
    tally.distrust(run.place, 'the run keeps results in other files.');
  for (const invocation of run.list('invocations')) {
    const failure = ['toolExecutionNotifications', 'toolConfigurationNotifications']
      .flatMap((key) => invocation.list(key))
      .find((notification) => notification.text('level')?.toLowerCase() === 'error');
    const outcome = invocation.get('executionSuccessful');
    if (!outcome.isAbsent && outcome.value !== true)
      tally.distrust(invocation.place, 'the tool says that it failed.');
    // Its message is not repeated, since it can quote the code that the tool stumbled over.
    else if (failure) tally.distrust(failure.place, 'the tool reports an error in its run.');
  }
}

/** A build often clones with a token in the address, which must not become part of a name. */
function repositoryOf(run: JsonNode): string | undefined {
  const address = run.list('versionControlProvenance')[0]?.text('repositoryUri');
  return address?.replace(/^([a-z+]+:\/\/)[^/]*@/i, '$1').replace(/(\.git)?\/?([?#].*)?$/s, '');
}
