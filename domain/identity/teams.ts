import * as teams from '../../db/identity/teams.ts';
import * as users from '../../db/identity/users.ts';
import { PLATFORM_TEAM, type SystemDb } from '../../db/system-db.ts';
import type { Schemas } from '../../generated/exchanges.ts';
import { conflict, forbidden, invalid, notFound } from '../../platform/errors.ts';
import { HOUSEKEEPING } from '../jobs/housekeeping.ts';
import type { Caller } from './caller.ts';
import { auditAccount } from './credentials.ts';
import { requireUser } from './accounts.ts';
import { type Acting, holdRole, lockRoles } from './members.ts';

// Each team has a request budget of its own, so their number is bounded.
const MOST_OWNED = 100;

export function createTeam(db: SystemDb, userId: string, name: string): Promise<teams.Team> {
  return db.transaction(async (tx) => {
    await lockRoles(tx);
    await requireUser(tx, userId);
    const owned = (await teams.listFor(tx, userId)).filter(({ role }) => role === 'owner');
    if (owned.length >= MOST_OWNED)
      throw conflict(`You own ${MOST_OWNED} teams, which is the limit.`);
    tx.noteAccessChange();
    return requireTeam(tx, { userId, teamId: await teams.create(tx, name.trim(), userId) });
  });
}

export function updateTeam(
  db: SystemDb,
  caller: Caller,
  teamId: string,
  changes: Schemas['TeamChanges'],
) {
  const acting = { teamId, userId: caller.userId };
  return db.transaction(async (tx): Promise<teams.Team> => {
    const { has_second_factor } = await holdRole(tx, acting, 'admin');
    const before = (await requireTeam(tx, acting)).requires_second_factor;
    const { requires_second_factor: after = before } = changes;
    if (after !== before && caller.key) {
      throw forbidden('Only a login can change requires_second_factor, not an API key.');
    }
    if (after && !has_second_factor) {
      throw conflict('Set up your own second factor first, or this would shut you out.');
    }
    await teams.update(tx, teamId, { ...changes, name: changes.name?.trim() });
    return requireTeam(tx, acting);
  });
}

export function switchTeam(db: SystemDb, acting: Acting): Promise<teams.Team> {
  return db.transaction(async (tx) => {
    const team = await requireTeam(tx, acting);
    if ((await teams.listFor(tx, acting.userId))[0]?.id === team.id) return team;
    await users.setDefaultTeam(tx, acting.userId, acting.teamId);
    auditAccount(tx, acting.userId);
    return team;
  });
}

export function deleteTeam(db: SystemDb, acting: Acting, name: string): Promise<void> {
  return db.transaction(async (tx) => {
    await holdRole(tx, acting, 'owner');
    if ((await requireTeam(tx, acting)).name !== name) {
      throw invalid("That is not the team's name, so nothing was deleted.");
    }
    await discardTeam(tx, acting.teamId);
    tx.audit(PLATFORM_TEAM, {
      resource_id: acting.userId,
      details: { team_id: acting.teamId, name },
    });
  });
}

export async function discardTeam(tx: SystemDb, teamId: string): Promise<void> {
  await teams.markDeleted(tx, teamId);
  await tx.during(undefined).team(PLATFORM_TEAM).enqueue(HOUSEKEEPING, null);
}

async function requireTeam(db: SystemDb, { teamId, userId }: Acting): Promise<teams.Team> {
  const team = (await teams.listFor(db, userId)).find(({ id }) => id === teamId);
  if (!team) throw notFound('team');
  return team;
}
