// What the tests of the starter playbooks share.
import assert from 'node:assert/strict';
import { hasMoto } from '../../test-support/aws/moto.ts';
import { hasMailpit, startMailpit } from '../../test-support/mailpit.ts';
import { RESPONDER } from './api.ts';
import { startCloudServer } from './cloud.ts';
import { newOpenTeam } from './open-server.ts';
import { enable, execute, succeeded, triggeredRuns } from './playbooks.ts';
import { newSettings, startServer } from './server.ts';
import { minutesFromNow, updateRows } from './store.ts';

export const CASES = `${RESPONDER}/cases`;
export const ALERTS = `${RESPONDER}/alerts`;
export const LONG_URL = `https://long.example/${'a'.repeat(30_000)}`;

async function startEquipped() {
  const mailpit = hasMailpit ? await startMailpit() : undefined;
  const settings = { OUTBOUND_ALLOW: '127.0.0.1', ...(mailpit && { SMTP_URL: mailpit.url }) };
  if (hasMoto) return { mailpit, ...(await startCloudServer(settings, { isShared: true })) };
  return { mailpit, server: await startServer(await newSettings(settings), { isShared: true }) };
}

let equipped;

/** For what the open server lacks: mail, AWS, and CVE facts, which all of a server's teams share. */
export function equippedServer() {
  return (equipped ??= startEquipped());
}

export async function teamWith(id) {
  const team = await newOpenTeam();
  await enable(team, id);
  return team;
}

export async function summaryOf(team, id, data) {
  return (await succeeded(team, await execute(team, id, data))).summary;
}

/** Of the playbook's runs, oldest first, once there are so many. All must succeed. */
export async function summariesOf(team, id, count = 1) {
  const runs = await triggeredRuns(team, id, count);
  for (const { status, error } of runs) assert.equal(status, 'success', error);
  return runs.map(({ summary }) => summary);
}

/** The team must have one case. `notes` is the text of its comments. */
export async function onlyCase(team) {
  const cases = await team.list(CASES);
  assert.equal(cases.length, 1);
  const path = `${CASES}/${cases[0].id}`;
  const timeline = await team.list(`${path}/timeline`);
  const notes = timeline.filter(({ kind }) => kind === 'comment').map(({ text }) => text);
  return { ...(await team.get(path)), timeline, notes: notes.join('\n') };
}

export function strikeSchedule(team, id) {
  const schedule = { team_id: team.teamId, id: `playbook:${id}:0` };
  return updateRows(team, 'schedules', schedule, { next_run_at: minutesFromNow(-1) });
}
