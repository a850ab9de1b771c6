import { createReadStream } from 'node:fs';
import { Operator } from '../app/operator.ts';
import { type AuditEntry, type Verdict, verifyChain } from '../kernel/audit-chain.ts';
import { invalid } from '../platform/errors.ts';
import { jsonLinesOf } from '../platform/files/json-lines.ts';
import { openText } from '../platform/files/text.ts';
import { loadSettings } from '../platform/settings.ts';

interface Options {
  file?: string;
  team?: string;
  head?: string;
}

export async function verify({ file, team, head: written }: Options): Promise<void> {
  const head = written?.trim().toLowerCase();
  if (head !== undefined && !/^[\da-f]{64}$/.test(head))
    throw invalid('--head must be 64 hex digits.');
  if (file) {
    report(file, await verifyChain(entriesIn(file), head));
    return;
  }
  if (head && !team) throw invalid('--head belongs to one log. Name it with --team or --file.');
  await Operator.run(loadSettings(), async (operator) => {
    for await (const { id, ...verdict } of operator.verifyLogs(team, head)) report(id, verdict);
  });
}

function report(name: string, { entries, head, fault }: Verdict): void {
  if (fault) process.exitCode = 1;
  const intact = `intact, ${entries} ${entries === 1 ? 'entry' : 'entries'}${head ? `, head ${head}` : ''}`;
  console.log(`${name}: ${fault ? `BROKEN. ${fault}` : intact}`);
}

async function* entriesIn(file: string): AsyncGenerator<AuditEntry> {
  let [number, isEmpty] = [0, true];
  const { text } = await openText(createReadStream(file));
  for await (const line of jsonLinesOf(text)) {
    number++;
    if (line.trim() === '') continue;
    isEmpty = false;
    yield parseEntry(line, `Line ${number} of ${file}`);
  }
  if (isEmpty) throw invalid(`${file} holds no entries, so there is nothing to verify.`);
}

function parseEntry(line: string, place: string): AuditEntry {
  try {
    const entry = JSON.parse(line) as Partial<AuditEntry>;
    if (typeof entry.hash === 'string') return entry as AuditEntry;
  } catch {
    // Reported below, like any other line that is no entry.
  }
  throw invalid(`${place} is not an audit entry. Only an export as NDJSON can be verified.`);
}
