// The hash chain of an audit log. Its format is fixed: stored logs and exports depend on it.
import { hash } from 'node:crypto';
import type { Schemas } from '../generated/exchanges.ts';

export type AuditEntry = Schemas['AuditEntry'];
export type Verdict = Schemas['AuditVerdict'];

/** SHA-256 over the entry's canonical JSON (RFC 8785), without its own `hash`. */
export function hashOfEntry(entry: Omit<AuditEntry, 'hash'>): string {
  return hash('sha256', canonical({ ...entry, hash: undefined }));
}

/** `earlierHead` is a hash that was noted before, and so must still be in the chain. */
export async function verifyChain(
  entries: AsyncIterable<AuditEntry> | Iterable<AuditEntry>,
  earlierHead?: string,
): Promise<Verdict> {
  let last: AuditEntry | undefined;
  let holdsHead = earlierHead === undefined;
  const verdict = (fault: string | null) => ({
    is_intact: fault === null,
    entries: last?.sequence ?? 0,
    head: last?.hash ?? null,
    fault,
  });
  for await (const entry of entries) {
    const fault = faultOf(entry, last);
    if (fault) return verdict(fault);
    holdsHead ||= entry.hash === earlierHead;
    last = entry;
  }
  const lost = 'The earlier head is not in the chain, so the log was cut short or rewritten.';
  return verdict(holdsHead ? null : lost);
}

function faultOf(entry: AuditEntry, previous: AuditEntry | undefined): string | undefined {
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
