// The hash chain of an audit log. Its format is fixed: stored logs and exports depend on it.
import { hash } from 'node:crypto';
import type { Schemas } from '../generated/exchanges.ts';

export type AuditEntry = Schemas['AuditEntry'];
export type Verdict = Schemas['AuditVerdict'];

export interface Link {
  sequence: number;
  hash: string | null;
}

/** SHA-256 over the entry's canonical JSON (RFC 8785), without its own `hash`. */
export function hashOfEntry(entry: Omit<AuditEntry, 'hash'>): string {
  return hash('sha256', canonical({ ...entry, hash: undefined }));
}

/** The action of an entry whose `details` name the last entry that retention has removed. */
export const TRIMMING = 'trimAuditLog';

/**
 * `earlierHead` is a hash that was noted before, and so must still be in the chain. A chain may
 * start later than at entry 1 only where one of its own entries says that it was trimmed, or
 * where it is an excerpt that `follows` a given entry.
 */
export async function verifyChain(
  entries: AsyncIterable<AuditEntry> | Iterable<AuditEntry>,
  earlierHead?: string,
  follows?: Link,
): Promise<Verdict> {
  let [count, holdsHead, isStartKnown] = [0, earlierHead === undefined, true];
  let [last, start]: (Link | undefined)[] = [follows];
  const verdict = (fault: string | null) => ({
    is_intact: fault === null,
    entries: isStartKnown ? count : 0,
    head: isStartKnown ? (last?.hash ?? null) : null,
    fault,
  });
  for await (const entry of entries) {
    if (!last && entry.sequence > 1) {
      start = last = { sequence: entry.sequence - 1, hash: entry.previous_hash };
      isStartKnown = false;
    }
    const fault = faultOf(entry, last);
    if (fault) return verdict(fault);
    const { action, details } = entry;
    isStartKnown ||=
      action === TRIMMING && details.through === start?.sequence && details.hash === start?.hash;
    holdsHead ||= entry.hash === earlierHead || entry.previous_hash === earlierHead;
    last = entry;
    count++;
  }
  if (!isStartKnown) return verdict(`Entry ${start?.sequence ?? 1} is missing or out of place.`);
  const how = start ? 'is past keeping, or the log was' : 'is not in the chain, so the log was';
  return verdict(holdsHead ? null : `The earlier head ${how} cut short or rewritten.`);
}

function faultOf(entry: AuditEntry, previous: Link | undefined): string | undefined {
  const sequence = (previous?.sequence ?? 0) + 1;
  if (entry.sequence !== sequence) return `Entry ${sequence} is missing or out of place.`;
  if (entry.hash !== hashOfEntry(entry)) return `Entry ${sequence} has been changed.`;
  if (entry.previous_hash !== (previous?.hash ?? null)) {
    return `Entry ${sequence} does not follow from the one before it.`;
  }
  return undefined;
}

function canonical(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonical).join(',')}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const members = Object.entries(value)
    .filter(([, member]) => member !== undefined)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, member]) => `${JSON.stringify(name)}:${canonical(member)}`);
  return `{${members.join(',')}}`;
}
