import type { Client, Schemas } from '../../client/index.ts';
import { ifMissing } from '../api/explain.ts';
import { follow, type WaitOptions } from '../api/follow.ts';
import { type ApiOptions, withClient } from '../api/session.ts';
import { misuse, Stop } from '../exit.ts';
import { parseJson, readText } from '../terminal/input.ts';
import { outline } from '../terminal/outline.ts';
import { note, paragraphs, print, printJson } from '../terminal/output.ts';
import { showProgress, withProgress } from '../terminal/progress.ts';
import { table } from '../terminal/table.ts';
import { inert } from '../terminal/text.ts';

type Run = Schemas['Run'];
type Inputs = Record<string, { type: string } | undefined>;

export interface Options extends ApiOptions, WaitOptions {
  input?: string[];
  inputFile?: string[];
  data?: string;
  dryRun?: boolean;
  wait: boolean;
}

export function run(id: string, options: Options): Promise<void> {
  return withClient(options, async (client) => {
    const path = { playbook_id: id };
    const { body: playbook } = await client
      .getPlaybook({ path })
      .catch(ifMissing(`The team has no playbook "${id}". Give the id of a saved one.`));
    const body = { trigger_data: await dataOf(playbook.inputs as Inputs, options) };
    if (options.dryRun) {
      const { body: trial } = await withProgress('Trying', () =>
        client.dryRunPlaybook({ path, body }),
      );
      report(trial, trial.steps, 'The dry run', options);
      return;
    }
    const { body: started } = await client.executePlaybook({ path, body });
    if (options.wait) {
      const ended = await withProgress(playbook.name, () => finished(client, started, options));
      report(ended, ended.steps_completed, `The run ${ended.run_id}`, options);
    } else if (options.json) printJson(started);
    else print([inert(started.run_id)]);
  });
}

async function dataOf(inputs: Inputs, { data: file, input = [], inputFile = [] }: Options) {
  const data = file === undefined ? {} : parseJson(await readText(file), '--data');
  if (typeof data !== 'object' || data === null || Array.isArray(data))
    throw misuse('--data must be a JSON object.');
  const pairs = [...input, ...(await Promise.all(inputFile.map(withContent)))];
  return { ...data, ...Object.fromEntries(pairs.map((pair) => entryOf(pair, inputs))) };
}

async function withContent(pair: string): Promise<string> {
  const [, name, path] = /^([^=]+)=(.+)$/s.exec(pair) ?? [];
  if (!name || !path) throw misuse('--input-file takes NAME=PATH.');
  return `${name}=${await readText(path)}`;
}

/** A misspelled name is refused, since the playbook would run on the input's default. */
function entryOf(pair: string, inputs: Inputs): [string, unknown] {
  const [, name, text = ''] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
  if (!name) throw misuse('--input takes NAME=VALUE.');
  const names = Object.keys(inputs);
  if (names.length > 0 && !names.includes(name))
    throw misuse(`The playbook has no input "${name}". It takes: ${names.join(', ')}.`);
  const { type = 'string' } = inputs[name] ?? {};
  const isText = type === 'string' || type === 'indicator';
  return [name, isText ? text : parseJson(text, `The ${type} "${name}"`)];
}

/** It is not cancelled when the wait ends: half a response can be worse than a whole one. */
function finished(client: Client, { run_id }: Run, options: Options): Promise<Run> {
  let hasTold = false;
  async function read() {
    const { body } = await client.getRun({ path: { run_id } });
    if (body.waiting_for === 'approval' && !hasTold) {
      note('The run waits for an approval, which is given in the console, under Approvals.');
      hasTold = true;
    }
    const step = body.steps_in_progress.at(-1)?.name ?? body.playbook_name;
    const label = body.waiting_for ? `${step} (waiting for ${body.waiting_for})` : step;
    showProgress(label, ((body.current_step ?? 1) - 1) / body.total_steps);
    return body;
  }
  const hasEnded = ({ status }: Run) => status !== 'started' && status !== 'running';
  return follow({ name: `run ${run_id}`, read, hasEnded }, options);
}

function report(
  outcome: Run | Schemas['DryRun'],
  steps: Schemas['RunStep'][],
  name: string,
  { json }: Options,
): void {
  const { status, error, summary } = outcome;
  const rows = steps.map((step) => [step.status, step.path, step.action, step.error ?? step.name]);
  const last = status === 'success' ? [inert(`${name} succeeded.`)] : [];
  if (json) printJson(outcome);
  else
    print(
      paragraphs(table(['Status', 'Step', 'Action', 'Note'], rows), outline(summary ?? {}), last),
    );
  if (status === 'success') return;
  throw new Stop(
    inert(`${name} ${status === 'failed' ? 'failed' : 'was cancelled'}. ${error ?? ''}`),
  );
}
