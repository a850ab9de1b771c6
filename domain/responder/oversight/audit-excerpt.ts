import type { AuditEntry } from '../../../kernel/audit-chain.ts';
import type { Manifest } from '../../../platform/evidence/format.ts';
import { jsonLinesOf } from '../../../platform/files/json-lines.ts';
import type { Period } from '../../times.ts';

/** A period's part of an audit log. Once it has been read, `about` says where in the chain it lies. */
export class AuditExcerpt {
  readonly about: Omit<Manifest['audit'], 'whole_log'> = { follows: null, entries: 0, head: null };

  constructor(
    private readonly log: AsyncIterable<string>,
    private readonly period: Period,
  ) {}

  /** It is one unbroken run of entries, even where the clocks of two processes differed. */
  async *lines(): AsyncGenerator<string> {
    const { about, period } = this;
    for await (const line of jsonLinesOf(this.log)) {
      const { created_at, sequence, previous_hash, hash } = JSON.parse(line) as AuditEntry;
      if (about.entries === 0 && created_at < period.since) continue;
      if (created_at >= period.until) return;
      if (about.entries++ === 0 && sequence > 1)
        about.follows = { sequence: sequence - 1, hash: previous_hash };
      about.head = hash;
      yield `${line}\n`;
    }
  }
}
