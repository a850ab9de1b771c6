import { fromNow, now } from '../platform/clock.ts';
import type { EventName } from '../platform/events.ts';
import { newId } from '../platform/ids.ts';
import { type Action, NOBODY } from './audit-writer.ts';

/** What the queue must know of a kind of job. */
export interface JobType<Payload> {
  /** Stored with each job, so never changed. */
  name: string;
  timeoutMs: number;
  maxAttempts: number;
  /** How many may run at once, in all processes together. */
  mostAtOnce?: number;
  subscribesTo?: readonly EventName[];
  /** A team's jobs with the same key run one at a time, oldest first. */
  serialKey?(payload: Payload): string | undefined;
}

/** The caller of a service's own upkeep. It is no user, so it cannot lose its access. */
export const SERVICE_PRINCIPAL = 'service';

export interface JobOptions {
  /** Higher runs first. */
  priority?: number;
  delayMs?: number;
  /** The job runs only while this user is active and at least a `member`, and the key used holds. */
  userId?: string;
  /** The job is Merlon's own, and is not put down to whoever set it off. */
  isUpkeep?: boolean;
  /** What the job's work is put down to, in place of whatever queued it. */
  cause?: Cause;
}

/** What a job inherits from the action that queued it. */
export type Cause = Pick<Action, 'actor' | 'resource_id'>;

export interface JobRow {
  id: string;
  name: string;
  payload: string;
  state: 'queued' | 'running' | 'completed' | 'failed' | 'cancelled';
  serial_key: string | null;
  user_id: string | null;
  /** A `Cause`, as JSON. */
  cause: string | null;
  priority: number;
  /** Rises with each claim. Only the attempt with this number may write. */
  attempt: number;
  failures: number;
  max_attempts: number;
  timeout_ms: number;
  run_at: string;
  created_at: string;
}

export function newJobRow<Payload>(
  type: JobType<Payload>,
  payload: Payload,
  { priority = 0, delayMs = 0, userId }: JobOptions,
  cause: Cause | undefined,
): JobRow {
  return {
    id: newId(),
    name: type.name,
    payload: JSON.stringify(payload),
    state: 'queued',
    serial_key: type.serialKey?.(payload) ?? null,
    user_id: userId === SERVICE_PRINCIPAL ? null : (userId ?? null),
    cause: cause ? JSON.stringify({ actor: cause.actor, resource_id: cause.resource_id }) : null,
    priority,
    attempt: 0,
    failures: 0,
    max_attempts: type.maxAttempts,
    timeout_ms: type.timeoutMs,
    run_at: fromNow(delayMs),
    created_at: now(),
  };
}

export function causeOf({ cause }: JobRow): Cause | undefined {
  return cause === null ? undefined : (JSON.parse(cause) as Cause);
}

/** What a job inherits from work that is not audited. */
export function causeFrom(request_id: string): Cause {
  return { actor: { ...NOBODY, request_id }, resource_id: null };
}
