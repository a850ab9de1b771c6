import { basename } from 'node:path';
import type { Client, Schemas } from '../../client/index.ts';
import { rankOf, type Severity } from '../../kernel/severity.ts';
import { ifMissing } from '../api/explain.ts';
import { follow, type WaitOptions } from '../api/follow.ts';
import { readPages } from '../api/pages.ts';
import { type ApiOptions, withClient } from '../api/session.ts';
import { misuse, Stop } from '../exit.ts';
import { conclude, doubtIfEmpty, reaches } from '../gate.ts';
import { readBytes } from '../terminal/input.ts';
import { outline } from '../terminal/outline.ts';
import { paragraphs, print, printJson } from '../terminal/output.ts';
import { showProgress, withProgress } from '../terminal/progress.ts';
import { table } from '../terminal/table.ts';
import { inert } from '../terminal/text.ts';
import { inTermsOfFlags, parseArguments, takesFile } from './tool-flags.ts';

type Execution = Schemas['Execution'];

/** What every tool gives, beside fields of its own. */
interface Results {
  summary: string;
  findings: { severity: Severity; rule: string; title: string; location: string; fix: string }[];
  unchecked: { what: string; why: string }[];
}

export interface Options extends ApiOptions, WaitOptions {
  failOn?: Severity;
}

// In base64, this leaves a request's 1 MB half free.
const LARGEST_INLINE_BYTES = 384 * 1024;

export function run(id: string | undefined, args: string[], options: Options): Promise<void> {
  if (id?.startsWith('-') || (id === undefined && options.failOn))
    throw misuse('Name the tool first. "merlon tool" lists them.');
  return withClient(options, (client) =>
    id === undefined ? list(client, options) : execute(client, id, args, options),
  );
}

async function list(client: Client, { json }: Options): Promise<void> {
  const tools = await readPages((query) => client.listTools({ query }));
  const rows = tools.results.map(({ id, category, description, status_reason }) => [
    id,
    category,
    status_reason ? `Inactive. ${status_reason}` : description.replace(/(?<=\.) .*/s, ''),
  ]);
  if (json) printJson(tools);
  else print(table(['Tool', 'Category', 'Description'], rows));
}

async function execute(client: Client, id: string, args: string[], options: Options) {
  const path = { tool_id: id };
  const { body: tool } = await client
    .getTool({ path })
    .catch(ifMissing(`There is no tool "${id}" for this key. "merlon tool" lists them.`));
  const { values, file } = await parseArguments(tool, args);
  if (file !== undefined && values.text !== undefined)
    throw misuse('Give either a file or --text.');
  if ('filename' in values && file && file !== '-') values.filename ??= basename(file);
  const bytes = takesFile(tool) && file !== undefined ? await readBytes(file) : undefined;

  const execution = await withProgress(tool.name, async () => {
    const parameters = { ...values, ...(bytes && (await contentOf(client, bytes))) };
    const { body } = await client.executeTool({ path, body: { parameters } }).catch(inTermsOfFlags);
    return completed(client, body, tool.name, options);
  });
  const results = execution.results as unknown as Results;
  conclude(options, {
    data: execution,
    lines: () => linesOf(results),
    unknown: [
      ...results.unchecked.map(({ what, why }) => `Not checked: ${what}. ${why}`),
      ...doubtIfEmpty(bytes),
    ],
    found: results.findings.filter(({ severity }) => reaches(severity, options.failOn)).length,
  });
}

/** Inline where it fits, since the server drops that when the run ends, and keeps an upload for a day. */
async function contentOf(client: Client, bytes: Buffer) {
  if (bytes.length <= LARGEST_INLINE_BYTES) return { base64: bytes.toString('base64') };
  return { file_id: (await client.uploadToolFile({ body: bytes })).body.id };
}

async function completed(
  client: Client,
  { tool_id, execution_id }: Execution,
  name: string,
  options: Options,
) {
  const path = { tool_id, execution_id };
  async function read() {
    const { body } = await client.getExecution({ path });
    showProgress(body.progress_message ?? name, body.progress_percent / 100 || undefined);
    return body;
  }
  const hasEnded = ({ status }: Execution) => status !== 'queued' && status !== 'running';
  const cancel = () => client.cancelExecution({ path });
  const execution = await follow({ name: `run ${execution_id}`, read, hasEnded, cancel }, options);
  if (execution.status === 'completed') return execution;
  throw new Stop(
    execution.error ? `The tool failed. ${inert(execution.error)}` : 'The run was cancelled.',
  );
}

function linesOf(results: Results): string[] {
  const own = Object.entries(results).filter(
    ([name]) => !['summary', 'findings', 'unchecked'].includes(name),
  );
  const rows = results.findings
    .toSorted((a, b) => rankOf(b.severity) - rankOf(a.severity))
    .map(({ severity, title, location, fix }) => [severity, title, location, fix]);
  return paragraphs(
    [inert(results.summary)],
    table(['Severity', 'Finding', 'Location', 'Fix'], rows),
    outline(Object.fromEntries(own)),
  );
}
