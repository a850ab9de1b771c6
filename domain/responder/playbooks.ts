// Writing, enabling and deleting playbooks.
import * as listeners from '../../db/responder/listeners.ts';
import * as stored from '../../db/responder/playbooks.ts';
import * as runs from '../../db/responder/runs.ts';
import * as schedules from '../../db/schedules.ts';
import type { TeamDb } from '../../db/team-db.ts';
import type { Schemas } from '../../generated/exchanges.ts';
import { now } from '../../platform/clock.ts';
import { conflict, invalid } from '../../platform/errors.ts';
import { setSchedule } from '../jobs/schedules.ts';
import { CRON } from './job-types.ts';
import type { Text } from './playbook-text.ts';
import { type ActingRole, type Principal, principalOf, type Sender } from './principal.ts';
import { addPlaybook, findCurrent, own, type Owned, topicsOf, versionOf } from './programs.ts';

const MOST_PLAYBOOKS = 500;

export function createPlaybook(db: TeamDb, text: Text, { caller }: Sender) {
  const { id } = text.playbook;
  return db.transaction(async (tx) => {
    await stored.lock(tx, id);
    if (await findCurrent(tx, id))
      throw conflict(`There is a playbook ${id} already. Save a new version of it with PUT.`);
    if ((await stored.count(tx)) >= MOST_PLAYBOOKS)
      throw conflict(`A team can have at most ${MOST_PLAYBOOKS} playbooks.`);
    await addPlaybook(tx, { ...text, isEnabled: false }, caller.email ?? '');
  });
}

/** Whoever saves it becomes its sponsor, or a limited key could write steps for another's rights. */
export function replacePlaybook(db: TeamDb, id: string, text: Text, sender: Sender) {
  return db.transaction(async (tx) => {
    const before = await own(tx, id);
    const { row } = before;
    if (text.playbook.id !== id)
      throw invalid(`The text has the id ${text.playbook.id}, and must have ${id}.`);
    if ((await stored.versions.find(tx, row.version_id))?.source === text.source) return;
    const version = versionOf(text, row.number + 1, sender.caller.email ?? '');
    await stored.versions.create(tx, version);
    await change(tx, before, { version_id: version.id, sponsor: sponsorFor(before, sender) });
  });
}

export function switchPlaybook(
  db: TeamDb,
  id: string,
  { enabled, run_as }: Schemas['PlaybookSwitch'],
  sender: Sender,
) {
  return db.transaction(async (tx) => {
    const before = await own(tx, id);
    await change(tx, before, {
      enabled: Number(enabled),
      sponsor: sponsorFor(before, sender, run_as),
    });
  });
}

export function deletePlaybook(db: TeamDb, id: string): Promise<void> {
  return db.transaction(async (tx) => {
    const before = await own(tx, id);
    const runId = await runs.anyUnfinished(tx, id);
    if (runId) throw conflict(`Its run ${runId} has not ended. Cancel that first.`);
    await change(tx, before, { enabled: 0 });
    await stored.playbooks.remove(tx, id);
    await stored.versions.update(tx, { playbook_id: id }, { playbook_id: null });
  });
}

export function sponsorOf({ sponsor }: stored.PlaybookRow): Principal | undefined {
  return sponsor === null ? undefined : (JSON.parse(sponsor) as Principal);
}

function sponsorFor({ row }: Owned, sender: Sender, role?: ActingRole): string {
  return JSON.stringify(principalOf(sender, role ?? sponsorOf(row)?.role ?? 'member'));
}

export function scheduleIdOf(playbookId: string, index: number): string {
  return `playbook:${playbookId}:${index}`;
}

/** Also makes the listeners and schedules what the playbook's triggers now ask for. */
async function change(
  tx: TeamDb,
  before: Owned,
  changes: Partial<stored.PlaybookRow>,
): Promise<void> {
  const { id } = before.row;
  await stored.playbooks.update(tx, { id }, { ...changes, updated_at: now() });
  const { isEnabled, program } = await own(tx, id);
  const triggers = isEnabled ? (program.playbook.triggers ?? []) : [];
  await listeners.replace(tx, { kind: 'playbook', owner_id: id }, topicsOf(triggers));
  for (const index of (before.program.playbook.triggers ?? []).keys())
    if (!triggers[index]?.cron) await schedules.remove(tx, scheduleIdOf(id, index));
  for (const [index, { cron, time_zone: timeZone }] of triggers.entries()) {
    const payload = { playbook_id: id, index };
    if (cron)
      await setSchedule(tx, { id: scheduleIdOf(id, index), job: CRON, payload, cron, timeZone });
  }
}
