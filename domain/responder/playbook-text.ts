// A playbook's text, on its way in and out.
import { Readable } from 'node:stream';
import type { PageWindow } from '../../db/handle.ts';
import * as stored from '../../db/responder/playbooks.ts';
import type { TeamDb } from '../../db/team-db.ts';
import type { Schemas } from '../../generated/exchanges.ts';
import type { Playbook } from '../../generated/playbook-types.ts';
import { notFound, Refusal, tooLarge } from '../../platform/errors.ts';
import { openText } from '../../platform/files/text.ts';
import { requireCurrent } from './programs.ts';
import { starters, STARTERS_AUTHOR } from './starters.ts';

export interface Text {
  source: string;
  playbook: Playbook;
}

const LONGEST = 128 * 1024;

export async function judge(file: AsyncIterable<Uint8Array>) {
  let source = '';
  for await (const piece of (await openText(Readable.from(file))).text) {
    if ((source += piece).length > LONGEST)
      throw tooLarge('A playbook can have at most 128 KB of text.');
  }
  const { checkPlaybook } = await import('./language/check.ts');
  return { source, ...checkPlaybook(source) };
}

export async function requireValid(file: AsyncIterable<Uint8Array>): Promise<Text> {
  const { source, playbook, faults } = await judge(file);
  if (playbook) return { source, playbook };
  const told = ({ line, path, message }: Schemas['PlaybookFault']) =>
    `Line ${line}: ${path || 'the playbook'} ${message}`;
  const details = faults.map((fault) => ({
    type: 'playbook',
    loc: ['body', fault.line, fault.column],
    msg: told(fault),
  }));
  const more = faults.length > 3 ? ` There are ${faults.length - 3} more faults.` : '';
  throw new Refusal(
    'ValidationError',
    `The playbook is not valid. ${faults.slice(0, 3).map(told).join(' ')}${more}`,
    details,
  );
}

/** By default, of the latest version. */
export async function textOf(db: TeamDb, id: string, number?: number): Promise<Text> {
  const { row } = await requireCurrent(db, id);
  const [version] = row
    ? await stored.versions.all(db, { playbook_id: id, number: number ?? row.number })
    : [];
  if (version)
    return { source: version.source, playbook: JSON.parse(version.definition) as Playbook };
  const starter = row ? undefined : (await starters()).get(id);
  if (starter && (number ?? 1) === 1) return starter;
  throw notFound('version');
}

export async function listVersions(
  db: TeamDb,
  id: string,
  window: PageWindow,
): Promise<{ total: number; results: Schemas['PlaybookVersion'][] }> {
  if ((await requireCurrent(db, id)).row) return stored.listVersions(db, id, window);
  const only = [{ version: '1', created_by: STARTERS_AUTHOR, created_at: null }];
  return { total: 1, results: only.slice(window.offset) };
}
