import type { Schemas } from '../../generated/exchanges.ts';
import { now } from '../../platform/clock.ts';
import { newId } from '../../platform/ids.ts';
import type { Query } from '../handle.ts';
import { PLATFORM_TEAM, type SystemDb } from '../system-db.ts';
import * as members from './members.ts';

export type Team = Schemas['Team'];
type TeamRow = Omit<Team, 'requires_second_factor'> & { requires_second_factor: number };

/** For a query that joins `users` and `memberships`. */
export const DEFAULT_TEAM_FIRST = `case when memberships.team_id = users.default_team_id then 0 else 1 end,
  memberships.joined_at, memberships.team_id`;

export async function create(tx: SystemDb, name: string, ownerId: string): Promise<string> {
  const team = { id: newId(), name, owner_id: ownerId, created_at: now(), updated_at: now() };
  await tx.change(tx.from('teams').insert(team));
  await members.add(tx, team.id, ownerId, 'owner');
  tx.audit(team.id, { resource_id: team.id });
  return team.id;
}

export async function listFor(db: SystemDb, userId: string): Promise<Team[]> {
  const rows = await db.all<TeamRow>(
    db
      .from('teams')
      .join('memberships', 'team_id', 'teams.id')
      .join('users', 'users.id', 'user_id')
      .select('teams.id', 'name', 'owner_id', 'role', 'requires_second_factor')
      .select('teams.created_at', 'teams.updated_at')
      .where({ user_id: userId })
      .orderByRaw(DEFAULT_TEAM_FIRST),
  );
  return rows.map((row) => ({ ...row, requires_second_factor: row.requires_second_factor === 1 }));
}

export async function update(tx: SystemDb, id: string, changes: Schemas['TeamChanges']) {
  const { name, requires_second_factor: required } = changes;
  if (required !== undefined) tx.noteAccessChange();
  const requires_second_factor = required === undefined ? undefined : Number(required);
  const row = { name, requires_second_factor, updated_at: now() };
  await tx.change(tx.from('teams').where({ id }).update(row));
  tx.audit(id, { resource_id: id });
}

/** `owner_id` names one of the owners. If it names `from`, it passes to `to`. */
export async function passOn(tx: SystemDb, id: string, from: string, to: string): Promise<void> {
  const row = { owner_id: to, updated_at: now() };
  await tx.change(tx.from('teams').where({ id, owner_id: from }).update(row));
}

/** Closes every way in, and stops the team's work. Housekeeping removes its other rows. */
export async function markDeleted(tx: SystemDb, id: string): Promise<void> {
  tx.noteAccessChange();
  for (const table of ['memberships', 'invitations', 'api_keys', 'schedules', 'jobs']) {
    await tx.change(tx.from(table).where({ team_id: id }).delete());
  }
  await tx.change(tx.from('teams').where({ id }).update({ deleted_at: now() }));
}

/** The teams that people are in. */
export function live(db: SystemDb): Query {
  return db.from('teams').whereNull('deleted_at').whereNot({ id: PLATFORM_TEAM });
}

/** The platform's own imports refer to this row. It has no members, so it gives nobody access. */
export async function createPlatformRow(db: SystemDb): Promise<void> {
  const owner_id = db.from('users').select('id').limit(1);
  const row = {
    id: PLATFORM_TEAM,
    name: 'Platform',
    owner_id,
    created_at: now(),
    updated_at: now(),
  };
  await db.change(db.from('teams').insert(row).onConflict('id').ignore());
}

/** The platform's row, and that of a deleted team until it is gone, must name some user who exists. */
export async function passOnMemberless(tx: SystemDb, from: string): Promise<void> {
  const anyOther = tx.from('users').select('id').whereNot({ id: from }).limit(1);
  const memberless = tx
    .from('teams')
    .where({ owner_id: from })
    .whereNotIn('id', live(tx).select('id'));
  await tx.change(memberless.update({ owner_id: anyOther }));
}
