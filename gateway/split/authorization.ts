// A caller, as it travels between processes.
import type { Caller } from '../../domain/identity/caller.ts';
import type { components } from '../../generated/internal/types.ts';

export type Authorization = components['schemas']['Authorization'];

export function toAuthorization({ login, expiresAt, ...caller }: Caller): Authorization {
  return {
    user_id: caller.userId,
    email: caller.email,
    is_superuser: caller.isSuperuser,
    memberships: caller.memberships.map(({ teamId, role, isBarred }) => ({
      team_id: teamId,
      role,
      is_barred: isBarred,
    })),
    login: login && { id: login.id, created_at: login.createdAt },
    key: caller.key,
    expires_at: expiresAt === Infinity ? undefined : new Date(expiresAt).toISOString(),
  };
}

export function fromAuthorization({ login, expires_at, ...told }: Authorization): Caller {
  return {
    userId: told.user_id,
    email: told.email,
    isSuperuser: told.is_superuser,
    memberships: told.memberships.map(({ team_id, role, is_barred }) => ({
      teamId: team_id,
      role,
      isBarred: is_barred,
    })),
    login: login && { id: login.id, createdAt: login.created_at },
    key: told.key,
    expiresAt: expires_at ? Date.parse(expires_at) : Infinity,
  };
}
