// Checks an archive of evidence with nothing but the archive.
import { createHash, verify } from 'node:crypto';
import type { Readable } from 'node:stream';
import { buffer, text } from 'node:stream/consumers';
import yauzl from 'yauzl';
import { type AuditEntry, verifyChain } from '../../kernel/audit-chain.ts';
import { invalid, messageOf } from '../errors.ts';
import { jsonLinesOf } from '../files/json-lines.ts';
import { FORMAT, type Manifest, NAMES, publicPartOf } from './format.ts';

type Open = (name: string) => Promise<Readable>;

const LARGEST_INDEX = 2 ** 20;

/** Rejects, naming the fault, unless all of it is as it was signed. */
export async function verifyEvidence(path: string) {
  const archive = await yauzl.openPromise(path, { autoClose: false }).catch((error: unknown) => {
    throw invalid(`It cannot be read as a zip archive: ${messageOf(error)}`);
  });
  try {
    const entries = await entriesOf(archive);
    const open: Open = (name) => {
      const entry = entries.get(name);
      if (!entry) throw invalid(`${name} is missing.`);
      const isIndex = [NAMES.key, NAMES.sums, NAMES.signature].includes(name);
      if (isIndex && entry.uncompressedSize > LARGEST_INDEX) throw invalid(`${name} is too large.`);
      return archive.openReadStreamPromise(entry);
    };
    const { fingerprint, sums } = await signedSums(open);
    await checkFiles(open, sums, [...entries.keys()]);
    const manifest = JSON.parse(await text(await open(NAMES.manifest))) as Manifest;
    if (manifest.format > FORMAT) throw invalid('A later Merlon made it. Verify it with one.');
    await checkChain(await open(NAMES.audit), manifest);
    return { manifest, fingerprint, files: sums.size };
  } finally {
    archive.close();
  }
}

async function entriesOf(archive: yauzl.ZipFile): Promise<Map<string, yauzl.Entry>> {
  const entries = new Map<string, yauzl.Entry>();
  for await (const entry of archive.eachEntry()) {
    if (entries.has(entry.fileName)) throw invalid(`${entry.fileName} is in it twice.`);
    if (!entry.fileName.endsWith('/')) entries.set(entry.fileName, entry);
  }
  return entries;
}

async function signedSums(open: Open) {
  const [key, sums] = [await text(await open(NAMES.key)), await buffer(await open(NAMES.sums))];
  if (!verify(null, sums, key, await buffer(await open(NAMES.signature))))
    throw invalid(`The signature does not fit ${NAMES.sums}.`);
  const lines = sums.toString().split('\n').filter(Boolean);
  return {
    ...publicPartOf(key),
    sums: new Map(lines.map((line) => [line.slice(66), line.slice(0, 64)])),
  };
}

async function checkFiles(open: Open, sums: Map<string, string>, names: string[]): Promise<void> {
  const stranger = names.find(
    (name) => !sums.has(name) && name !== NAMES.sums && name !== NAMES.signature,
  );
  if (stranger) throw invalid(`${stranger} has been added.`);
  for (const [name, sum] of sums) {
    const digest = createHash('sha256');
    for await (const piece of await open(name)) digest.update(piece as Buffer);
    if (digest.digest('hex') !== sum) throw invalid(`${name} has been changed.`);
  }
}

async function checkChain(input: Readable, { audit }: Manifest): Promise<void> {
  async function* entries() {
    for await (const line of jsonLinesOf(input.setEncoding('utf8')))
      yield JSON.parse(line) as AuditEntry;
  }
  const {
    fault,
    head,
    entries: count,
  } = await verifyChain(entries(), undefined, audit.follows ?? undefined);
  if (fault) throw invalid(`The audit chain is broken. ${fault}`);
  if (head !== audit.head || count !== audit.entries)
    throw invalid('The audit chain does not end as the manifest says.');
  if (audit.whole_log.fault)
    throw invalid(`The team's audit log was broken outside the period. ${audit.whole_log.fault}`);
}
