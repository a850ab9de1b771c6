import type { Client, Schemas } from '../../client/index.ts';
import { distinct } from '../../kernel/collections.ts';
import { defang, defangIn } from '../../kernel/normaliser.ts';
import { readPages } from '../api/pages.ts';
import { type ApiOptions, withClient } from '../api/session.ts';
import { conclude } from '../gate.ts';
import { valuesOf } from '../terminal/input.ts';
import { paragraphs } from '../terminal/output.ts';
import { showProgress, withProgress } from '../terminal/progress.ts';
import { table } from '../terminal/table.ts';
import { counted, oneLine } from '../terminal/text.ts';

type Result = Schemas['LookupResult'];

export interface Options extends ApiOptions {
  failOn?: 'listed' | 'active';
  hits?: boolean;
}

const BATCH_VALUES = 1000;
// Well within a request's 1 MB.
const BATCH_BYTES = 800_000;

export function run(args: string[], options: Options): Promise<void> {
  return withClient(options, async (client) => {
    const values = await valuesOf(args);
    const { results, stale_sources } = await withProgress('Looking up', () =>
      lookUp(client, values),
    );
    const shown = options.hits ? results.filter(({ found }) => found) : results;
    conclude(options, {
      data: { results: shown, stale_sources },
      lines: () => paragraphs(tableOf(shown), [summaryOf(results)]),
      unknown: [
        ...stale_sources.map((name) => `The source ${name} is stale, and may be missing a hit.`),
        ...unreadIn(results),
        ...((await hasSources(client, results)) ? [] : ['No source holds any indicator yet.']),
      ],
      found: results.filter((result) => counts(result, options)).length,
    });
  });
}

async function lookUp(client: Client, values: string[]) {
  const [results, stale]: [Result[], string[]] = [[], []];
  for (const indicators of batchesOf(values)) {
    const { body } = await client.lookUpIndicators({ body: { indicators } });
    results.push(...body.results);
    stale.push(...body.stale_sources);
    showProgress('Looking up', results.length / values.length);
  }
  return { results, stale_sources: distinct(stale) };
}

function* batchesOf(values: string[]): Generator<string[]> {
  let [batch, bytes]: [string[], number] = [[], 0];
  for (const value of values) {
    batch.push(value);
    bytes += Buffer.byteLength(JSON.stringify(value));
    if (batch.length < BATCH_VALUES && bytes < BATCH_BYTES) continue;
    yield batch;
    [batch, bytes] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

/** What the team has allowed or revoked is its own decision, and fails no gate. */
function counts({ found, status }: Result, { failOn }: Options): boolean {
  if (failOn === 'active') return found && status === 'active';
  return found && status !== 'allowlisted' && status !== 'revoked';
}

function unreadIn(results: Result[]): string[] {
  const { length } = results.filter(({ type }) => type === null);
  return length > 0 ? [`${counted(length, 'value')} could not be read as an indicator.`] : [];
}

async function hasSources(client: Client, results: Result[]): Promise<boolean> {
  if (results.some(({ found }) => found)) return true;
  const sources = await readPages((query) => client.listSources({ query }));
  return sources.results.some(({ indicators_count }) => indicators_count > 0);
}

function tableOf(results: Result[]): string[] {
  const rows = results.map((result) => [
    result.found ? result.status : result.type ? 'not listed' : 'unreadable',
    result.normalized === null ? defangIn(oneLine(result.value)) : defang(result.normalized),
    result.match === 'exact' ? result.match : result.matched_value && defang(result.matched_value),
    result.threat_level,
    result.confidence?.toFixed(2),
    result.sources.join(', '),
  ]);
  return table(['Status', 'Value', 'Match', 'Threat', 'Confidence', 'Sources'], rows);
}

function summaryOf(results: Result[]): string {
  const { length } = results.filter(({ found }) => found);
  const caveat = length < results.length ? ' Not listed does not mean safe.' : '';
  return `${length.toLocaleString('en')} of ${counted(results.length, 'value')} listed.${caveat}`;
}
