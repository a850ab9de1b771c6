// Every Jira site names its own statuses. Only their three categories are fixed.
import { z } from 'zod';
import type { TwinStatus } from './connector.ts';

const NOT_FIXED =
  /won.?t|reject|declin|cancel|duplicate|reproduc|invalid|incomplete|obsolete|abandon|false.positive|not a bug|as designed|risk accepted/i;

const NAMED = z.object({ id: z.string(), name: z.string() });
const STATUS = z.object({
  name: z.string(),
  statusCategory: z.object({ key: z.string() }),
});
export const ISSUE_STATE = z.object({
  fields: z.object({ status: STATUS, resolution: NAMED.nullish() }),
});
const TRANSITION = z.object({
  id: z.string(),
  to: STATUS,
  fields: z
    .object({ resolution: z.object({ allowedValues: z.array(NAMED) }).optional() })
    .optional(),
});
export const TRANSITIONS = z.object({ transitions: z.array(TRANSITION) });

export function meaningOf(status: z.infer<typeof STATUS>, resolution = ''): TwinStatus | undefined {
  const category = status.statusCategory.key;
  if (category === 'new') return 'open';
  if (category === 'indeterminate') return 'in_progress';
  if (category !== 'done') return undefined;
  return NOT_FIXED.test(`${status.name} ${resolution}`) ? 'rejected' : 'resolved';
}

/** The body of the request that takes an issue to `wanted`, if one step can. */
export function moveTo(wanted: TwinStatus, transitions: z.infer<typeof TRANSITION>[]) {
  for (const { id, to, fields } of transitions) {
    const isClosing = to.statusCategory.key === 'done';
    const resolutions = isClosing ? (fields?.resolution?.allowedValues ?? []) : [];
    const resolution = resolutions.find(({ name }) => meaningOf(to, name) === wanted);
    if (resolution) return { transition: { id }, fields: { resolution: { id: resolution.id } } };
    if (resolutions.length === 0 && meaningOf(to) === wanted) return { transition: { id } };
  }
  return undefined;
}
