import type { Client, Schemas } from '../../client/index.ts';
import { inBatches } from '../../kernel/collections.ts';
import { defang, defangIn, normalise } from '../../kernel/normaliser.ts';
import { follow, type WaitOptions } from '../api/follow.ts';
import { type ApiOptions, withClient } from '../api/session.ts';
import { misuse } from '../exit.ts';
import { conclude } from '../gate.ts';
import { readText, valuesOf } from '../terminal/input.ts';
import { paragraphs } from '../terminal/output.ts';
import { showProgress, withProgress } from '../terminal/progress.ts';
import { table } from '../terminal/table.ts';
import { inert, oneLine } from '../terminal/text.ts';

type Analysis = Schemas['Analysis'];
type Request = Schemas['AnalysisBatchRequest'];
type Skipped = Schemas['SkippedIoc'];

export interface Options extends ApiOptions, WaitOptions, Pick<Request, 'tlp' | 'pap'> {
  extract?: string;
  failOn?: 'suspicious' | 'malicious';
}

const LARGEST_BATCH = 100;

export function run(args: string[], options: Options): Promise<void> {
  return withClient(options, async (client) => {
    const { requests, skipped } = await requestsOf(args, options);
    const analyses = await withProgress('Analysing', async () => {
      const tasks: Analysis[] = [];
      for (const request of requests) {
        const body = {
          ...request,
          priority: 'normal',
          tlp: options.tlp,
          pap: options.pap,
        } as const;
        const batch = (await client.analyzeBatch({ body })).body;
        tasks.push(...batch.tasks);
        skipped.push(...batch.skipped);
      }
      return finished(client, tasks, options);
    });
    const isFound = ({ verdict }: Analysis) =>
      verdict === 'malicious' || verdict === options.failOn;
    conclude(options, {
      data: { analyses, skipped },
      lines: () => linesOf(analyses),
      unknown: [
        ...skipped.map(
          ({ value, reason }) => `${defangIn(oneLine(value))} was left out. ${reason}`,
        ),
        ...analyses.flatMap(doubtsAbout),
      ],
      found: options.failOn ? analyses.filter(isFound).length : 0,
    });
  });
}

async function requestsOf(args: string[], { extract }: Options) {
  const skipped: Skipped[] = [];
  if (extract !== undefined) {
    if (args.length > 0) throw misuse('Give either values or --extract.');
    return { requests: [{ text: await readText(extract) }], skipped };
  }
  const iocs = new Map<string, Schemas['Ioc']>();
  for (const written of await valuesOf(args)) {
    const { type, value = written } = normalise(written) ?? {};
    if (type && type !== 'cidr') iocs.set(value, { type, value });
    else
      skipped.push({ value, reason: type ? 'A range cannot be analysed.' : 'It is no indicator.' });
  }
  if (iocs.size === 0)
    throw misuse('Give an address, a domain, a URL, a hash or an email address.');
  const batches = [...inBatches([...iocs.values()], LARGEST_BATCH)];
  return { requests: batches.map((batch) => ({ iocs: batch })), skipped };
}

/** They run in about the order given, so each look stops at the first that has not ended. */
function finished(client: Client, tasks: Analysis[], options: Options): Promise<Analysis[]> {
  const ended: Analysis[] = [];
  const rest = () => tasks.slice(ended.length).map(({ task_id }) => ({ path: { task_id } }));
  async function read() {
    for (const request of rest()) {
      const { body } = await client.getAnalysis(request);
      showProgress(body.progress, tasks.length > 1 ? ended.length / tasks.length : undefined);
      if (body.status === 'pending' || body.status === 'running') break;
      ended.push(body);
    }
    return ended;
  }
  const cancel = () => Promise.any(rest().map((request) => client.cancelAnalysis(request)));
  const hasEnded = () => ended.length === tasks.length;
  return follow({ name: 'analysis', read, hasEnded, cancel }, options);
}

/** `benign` takes the team's own word, so only a weak accusation can hide behind a failed tool. */
function doubtsAbout({ ioc, status, error, verdict, tool_problems = [] }: Analysis): string[] {
  const value = defang(ioc.value);
  if (status !== 'completed') return [`${value} has no verdict. ${error ?? 'It was cancelled.'}`];
  if (verdict === 'unknown') return [`The verdict on ${value} is unknown, which is not clean.`];
  const failed = tool_problems.filter((problem) => problem.status === 'failed');
  if (verdict !== 'suspicious' || failed.length === 0) return [];
  return [
    `${value} may be worse than suspicious: ${failed.map(({ tool }) => tool).join(', ')} failed.`,
  ];
}

function linesOf(analyses: Analysis[]): string[] {
  const rows = analyses.map(({ verdict, status, ioc, confidence, rule }) => [
    verdict ?? status,
    defang(ioc.value),
    confidence?.toFixed(2),
    rule,
  ]);
  const [only, another] = analyses;
  const verdicts = table(['Verdict', 'Value', 'Confidence', 'Rule'], rows);
  return only?.verdict && !another ? paragraphs(verdicts, ...detailsOf(only)) : verdicts;
}

function detailsOf(analysis: Analysis): string[][] {
  const {
    executive_summary = '',
    evidence = [],
    tool_problems = [],
    recommended_actions = [],
  } = analysis;
  const list = (title: string, items: string[]) =>
    items.length > 0 ? [`${title}:`, ...items.map((item) => `- ${inert(item)}`)] : [];
  return [
    [inert(executive_summary)],
    list(
      'Evidence',
      evidence.map(({ severity, finding }) => `(${severity}) ${finding}`),
    ),
    list(
      'Not checked',
      tool_problems.map(({ tool, reason }) => `${tool}: ${reason}`),
    ),
    list('What to do', recommended_actions),
  ];
}
