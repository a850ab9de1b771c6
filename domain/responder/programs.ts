// Finds the program that a playbook is now, or that a run is pinned to.
import { LRUCache } from 'lru-cache';
import * as listeners from '../../db/responder/listeners.ts';
import * as stored from '../../db/responder/playbooks.ts';
import type { RunRow } from '../../db/responder/runs.ts';
import type { TeamDb } from '../../db/team-db.ts';
import type { Playbook, Step, Trigger } from '../../generated/playbook-types.ts';
import { now } from '../../platform/clock.ts';
import { notFound } from '../../platform/errors.ts';
import { newId } from '../../platform/ids.ts';
import { MERLON_ITSELF } from './principal.ts';
import { Program } from './program.ts';
import { type Starter, starters, STARTERS_AUTHOR } from './starters.ts';

/** A playbook as it is now. A starter that the team has not touched has no row. */
export interface Current {
  program: Program;
  isEnabled: boolean;
  row?: stored.CurrentRow;
}

export type Owned = Required<Current>;

// A version's text never changes, and its id is unique among all teams.
const programs = new LRUCache<string, Program>({ maxSize: 2_000_000 });

function remembered(versionId: string, definition: string): Program {
  const program = programs.get(versionId) ?? new Program(JSON.parse(definition) as Playbook);
  programs.set(versionId, program, { size: definition.length });
  return program;
}

export async function programOfRun(
  db: TeamDb,
  { version_id, undo_steps }: RunRow,
): Promise<Program> {
  const program =
    programs.get(version_id) ??
    remembered(version_id, (await stored.versions.find(db, version_id))?.definition ?? '');
  if (undo_steps === null) return program;
  const { id, name, category } = program.playbook;
  return new Program({ id, name, category, steps: JSON.parse(undo_steps) as Step[] }, true);
}

function ofRow(row: stored.CurrentRow): Owned {
  return { program: remembered(row.version_id, row.definition), isEnabled: row.enabled === 1, row };
}

function ofStarter({ playbook, isEnabled }: Starter): Current {
  return { program: new Program(playbook), isEnabled };
}

export async function findOwned(db: TeamDb, id: string): Promise<Owned | undefined> {
  const row = await stored.findCurrent(db, id);
  return row && ofRow(row);
}

export async function findCurrent(db: TeamDb, id: string): Promise<Current | undefined> {
  const owned = await findOwned(db, id);
  const starter = owned ? undefined : (await starters()).get(id);
  return starter ? ofStarter(starter) : owned;
}

export async function requireCurrent(db: TeamDb, id: string): Promise<Current> {
  const current = await findCurrent(db, id);
  if (!current) throw notFound('playbook');
  return current;
}

export async function allCurrent(db: TeamDb): Promise<Current[]> {
  const all = new Map([...(await starters())].map(([id, starter]) => [id, ofStarter(starter)]));
  for (const row of await stored.allCurrent(db)) all.set(row.id, ofRow(row));
  return [...all].sort(([one], [other]) => (one < other ? -1 : 1)).map(([, current]) => current);
}

/** Locks the playbook, and makes the team its copy if it is an untouched starter. */
export async function own(tx: TeamDb, id: string): Promise<Owned> {
  await stored.lock(tx, id);
  const owned = await findOwned(tx, id);
  if (owned) return owned;
  const starter = (await starters()).get(id);
  if (!starter) throw notFound('playbook');
  return addPlaybook(tx, starter, STARTERS_AUTHOR);
}

/** A starter that is on by default listens only once the team has its copy. */
export async function ownEnabledStarter(tx: TeamDb, id: string): Promise<void> {
  if (!(await stored.findCurrent(tx, id))) await own(tx.during(undefined), id);
}

export function topicOf({ type, source = '' }: { type: string; source?: string }): string {
  return type === 'webhook' ? `webhook:${source}` : source;
}

export function topicsOf(triggers: Trigger[]): string[] {
  return triggers.filter(({ source }) => source).map(topicOf);
}

export async function addPlaybook(
  tx: TeamDb,
  { isEnabled, ...text }: Starter,
  created_by: string,
): Promise<Owned> {
  const version = versionOf(text, 1, created_by);
  const { created_at, number, definition } = version;
  const topics = topicsOf((isEnabled && text.playbook.triggers) || []);
  const sponsor = topics.length > 0 ? JSON.stringify(MERLON_ITSELF) : null;
  const row = {
    ...{ id: text.playbook.id, version_id: version.id, enabled: Number(isEnabled), sponsor },
    ...{ created_by, created_at, updated_at: created_at },
  };
  await stored.playbooks.create(tx, row);
  await stored.versions.create(tx, version);
  await listeners.replace(tx, { kind: 'playbook', owner_id: row.id }, topics);
  return ofRow({ ...row, number, definition });
}

export function versionOf(
  { source, playbook }: Pick<Starter, 'source' | 'playbook'>,
  number: number,
  created_by: string,
): stored.VersionRow {
  const definition = JSON.stringify(playbook);
  return {
    id: newId(),
    playbook_id: playbook.id,
    number,
    source,
    definition,
    created_by,
    created_at: now(),
  };
}
