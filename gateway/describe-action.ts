import type { Action, Actor } from '../db/audit-writer.ts';
import type { Operation } from '../generated/operations.ts';

type Fields = Record<string, unknown>;

/** What the audit log will say of the request, should it change anything. */
export function describeAction(
  { service, action: name, audited, body: bodyKind }: Operation,
  input: { path: Fields; query?: Fields; body: unknown },
  actor: Actor,
): Action {
  const body = bodyKind === 'json' || bodyKind === 'form' ? (input.body as Fields) : {};
  const details: Fields = {};
  for (const field of audited) details[field] = body[field] ?? input.query?.[field];
  const resource = Object.entries(input.path).findLast(([key]) => key !== 'team_id')?.[1];
  const resource_id = typeof resource === 'string' ? resource : null;
  return { service, name, actor, resource_id, fields: Object.keys(body).sort(), details };
}
