// Finds what would stop a caller of one contract from working against another.
import { isDeepStrictEqual } from 'node:util';
import { dereference } from '../generate/document.ts';
import type { Call, Contract } from './contract.ts';
import { type Change, shapeBreaks } from './shape-breaks.ts';

// Each admits all whom the next admits. A superuser has no role in a team by being one, so
// `superuser` and `gateway` stand apart.
const ROLE_LADDERS = [
  ['public', 'user', 'viewer', 'member', 'admin', 'owner'],
  ['public', 'user', 'superuser'],
  ['public', 'gateway'],
];
const SCOPE_LADDER = ['any', 'read', 'write', 'admin', 'none'];

export function findBreaks(before: Contract, after: Contract): string[] {
  const breaks = [...lostTypes(before, after)];
  const changes: Change[] = [];
  for (const [name, call] of Object.entries(before.calls)) {
    const [was, now] = [dereference(call, before), dereference(after.calls[name], after)];
    if (!now) breaks.push(`${name}: It was removed.`);
    else if (!isDeepStrictEqual(was, now)) changes.push({ name, was, now });
  }
  for (const { name, was, now } of changes) {
    for (const fault of [...accessBreaks(was, now), ...reachBreaks(was, now)]) {
      breaks.push(`${name}: ${fault}`);
    }
  }
  return [...breaks, ...shapeBreaks(before, after, changes)];
}

/** The client exports these by name, as `Schemas`. */
function* lostTypes(before: Contract, after: Contract) {
  for (const name of Object.keys(before.components.schemas ?? {})) {
    if (!after.components.schemas?.[name]) yield `${name}: The schema was removed or renamed.`;
  }
}

function* accessBreaks(was: Call, now: Call) {
  const policies = [
    ['x-role', ROLE_LADDERS],
    ['x-scope', [SCOPE_LADDER]],
  ] as const;
  for (const [key, ladders] of policies) {
    const [from = '', to = ''] = [was[key], now[key]];
    if (from === to || ladders.some((ladder) => isLower(ladder, to, from))) continue;
    yield `${key} went from ${from} to ${to}.`;
  }
}

function isLower(ladder: string[], step: string, other: string): boolean {
  return ladder.includes(step) && ladder.indexOf(step) < ladder.indexOf(other);
}

/** The ways to it: its route, anonymous reads, playbooks and MCP. */
function* reachBreaks(was: Call, now: Call) {
  if (was.route !== now.route) yield `It moved from ${was.route ?? ''} to ${now.route ?? ''}.`;
  for (const key of ['x-anonymous', 'x-action'] as const) {
    if (was[key] && !now[key]) yield `${key} was removed.`;
  }
  const tool = was['x-mcp'];
  if (!tool) return;
  if (tool.name !== now['x-mcp']?.name) yield `The MCP tool ${tool.name} was removed or renamed.`;
  for (const field of now['x-mcp']?.without ?? []) {
    if (!tool.without?.includes(field)) yield `The MCP tool ${tool.name} lost ${field}.`;
  }
}
