import { access, writeFile } from 'node:fs/promises';
import { messageOf } from '../../platform/errors.ts';
import { verifyEvidence } from '../../platform/evidence/verify.ts';
import { type ApiOptions, withClient } from '../api/session.ts';
import { EXIT, misuse } from '../exit.ts';
import { print, printJson, warn } from '../terminal/output.ts';
import { counted, oneLine } from '../terminal/text.ts';

export interface ExportOptions extends ApiOptions {
  from?: string;
  to?: string;
}

export interface VerifyOptions {
  key?: string;
}

export function save(file: string, { from, to, ...options }: ExportOptions): Promise<void> {
  return withClient(options, async (client) => {
    const { body: archive } = await client.exportEvidence({ query: { from, to } });
    const { fingerprint } = (await client.getEvidenceKey()).body;
    await writeFile(file, archive, { flag: 'wx', mode: 0o600 }).catch((error: unknown) => {
      throw misuse(`${file} cannot be written: ${messageOf(error)}`);
    });
    if (options.json) printJson({ file, fingerprint });
    else
      print([
        `Saved ${file}. Send this command apart from it:`,
        `  merlon evidence verify ${file} --key ${fingerprint}`,
      ]);
  });
}

export async function verify(file: string, { key }: VerifyOptions): Promise<void> {
  await access(file).catch((error: unknown) => {
    throw misuse(`${file} cannot be read: ${messageOf(error)}`);
  });
  try {
    const { manifest, fingerprint, files } = await verifyEvidence(file);
    if (key && key !== fingerprint) throw new Error(`Another key signed it: ${fingerprint}.`);
    const { team_id, from, to, audit } = manifest;
    print(
      [
        `${file}: intact, ${counted(files, 'file')}, of the team ${team_id} from ${from} to ${to}.`,
        `Audit entries: ${audit.entries}${audit.head ? `, head ${audit.head}` : ''}`,
        `Signed by the key ${fingerprint}`,
      ].map(oneLine),
    );
    if (!key)
      warn(
        "Anyone can sign an archive. Give the team's fingerprint with --key, to show that it is theirs.",
      );
  } catch (error) {
    print([oneLine(`${file}: BROKEN. ${messageOf(error)}`)]);
    process.exitCode = EXIT.found;
  }
}
