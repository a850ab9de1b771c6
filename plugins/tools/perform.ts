// Runs one tool, in whichever process calls it, and says how that ended.
import { Readable } from 'node:stream';
import { createClient } from '../../generated/client.ts';
import type { ToolId } from '../../generated/tool-types.ts';
import { SECOND } from '../../platform/clock.ts';
import { messageOf, Refusal } from '../../platform/errors.ts';
import { askDns, DnsFailure } from '../../platform/network/dns.ts';
import { lazyOutbound } from '../../platform/network/lazy-outbound.ts';
import { ScanNet, Unreachable } from '../../platform/network/scan-net.ts';
import type { NetworkSettings } from '../../platform/settings.ts';
import { Enrichment } from '../enrichment/index.ts';
import { OutsideError } from '../outside.ts';
import { toolLoaders } from './index.ts';
import { maskSecretsIn } from './mask.ts';
import type { ProviderReply, ProviderRequest } from './providers.ts';
import { ToolFile } from './tool-file.ts';
import type { Tool, ToolContext } from './tool.ts';

export interface ToolTask {
  toolId: ToolId;
  input: Record<string, unknown>;
  /** The values of its parameters that are secret. */
  secrets: string[];
  upload?: { size: number; chunk_count: number };
  teamId: string;
  scope: string[];
  settings: NetworkSettings;
}

/** What a tool needs of the server, which alone holds the database and the keys. */
export interface ToolHost {
  progress: (percent: number, message: string) => unknown;
  readChunk: (position: number) => Promise<Uint8Array>;
  provider: (request: ProviderRequest) => Promise<ProviderReply | { error: string }>;
  call: (operationId: string, request: object) => Promise<{ status: number; body?: unknown }>;
}

export type Outcome =
  | { results: string; summary: string }
  | { error: string; error_kind: 'input' | 'unavailable' | 'timeout' | 'fault'; stack?: string };

const MAX_RESULT_LENGTH = 5 * 2 ** 20;
const DNS_PATIENCE = 5 * SECOND;
// Masking every "a" would garble a result, and show what the secret was.
const SHORTEST_SCRUBBED = 12;

export async function perform(task: ToolTask, host: ToolHost): Promise<Outcome> {
  const scrub = (text: string) =>
    task.secrets
      .filter(({ length }) => length >= SHORTEST_SCRUBBED)
      .reduce((rest, secret) => rest.replaceAll(secret, '********'), maskSecretsIn(text));
  try {
    const { run } = (await toolLoaders[task.toolId]()) as { run: Tool<ToolId> };
    const output = await run(task.input, contextFor(task, host));
    const results = JSON.stringify(output, (_, value: unknown) =>
      typeof value === 'string' ? scrub(value) : value,
    );
    if (results.length <= MAX_RESULT_LENGTH) return { results, summary: scrub(output.summary) };
    return { error: 'The results are larger than 5 MB. Split the input.', error_kind: 'input' };
  } catch (error) {
    const error_kind = kindOf(error);
    if (error_kind !== 'fault')
      return { error: scrub(messageOf(error)).slice(0, 2000), error_kind };
    // The message of an error that nobody foresaw can quote the input, so only its frames are kept.
    const { name, stack = '' } = error instanceof Error ? error : new Error();
    const frames = stack.split('\n').filter((line) => /^ {4}at .*(:\d+|\))$/.test(line));
    return {
      error: 'The tool failed. The log has the place.',
      error_kind,
      stack: [name, ...frames].join('\n'),
    };
  }
}

function kindOf(error: unknown): 'input' | 'unavailable' | 'fault' {
  if (error instanceof Refusal) return error.kind === 'Unavailable' ? 'unavailable' : 'input';
  const isOutside = [OutsideError, Unreachable, DnsFailure].some((kind) => error instanceof kind);
  // By its shape, so that a tool that makes no request does not load the client.
  return isOutside || (error instanceof Error && 'connectFailure' in error)
    ? 'unavailable'
    : 'fault';
}

function contextFor(task: ToolTask, host: ToolHost): ToolContext {
  const { settings, teamId } = task;
  const net = lazyOutbound(settings);
  const progress = throttled(host.progress);
  return {
    file: fileOf(task, host, progress),
    progress,
    scan: new ScanNet(settings, task.scope),
    net,
    dns: (name, type) => askDns(settings, name, type, DNS_PATIENCE),
    enrichment: new Enrichment(settings, net),
    async provider(request) {
      const reply = await host.provider(request);
      if ('error' in reply) throw new OutsideError(reply.error);
      return reply;
    },
    merlon: createClient((operation, request) => host.call(operation.id, request)),
    teamId,
    settings,
  };
}

function throttled(report: ToolHost['progress']): ToolContext['progress'] {
  let last = 0;
  return (percent, message) => {
    if (Date.now() - last < 200) return;
    last = Date.now();
    report(
      Math.min(Math.max(Math.floor(percent) || 0, 0), 99),
      maskSecretsIn(message).slice(0, 200),
    );
  };
}

function fileOf({ input, upload }: ToolTask, host: ToolHost, progress: ToolContext['progress']) {
  if (!upload) {
    const { text = '', base64 } = input as { text?: string; base64?: string };
    const bytes = base64 === undefined ? Buffer.from(text) : Buffer.from(base64, 'base64');
    return new ToolFile(bytes.length, () => Readable.from(bytes.length > 0 ? [bytes] : []));
  }
  return new ToolFile(upload.size, async function* () {
    for (let position = 0; position < upload.chunk_count; position++) {
      progress((100 * position) / upload.chunk_count, 'Reading the file.');
      const { buffer, byteOffset, byteLength } = await host.readChunk(position);
      yield Buffer.from(buffer, byteOffset, byteLength);
    }
  });
}
