// What every feed parser produces.
import type { Schemas } from '../../generated/exchanges.ts';
import type { Indicator } from '../../kernel/normaliser.ts';

export interface FeedParser {
  format: string;
  recognises(head: string): boolean;
  /** Throws if the file is not whole. A bad line goes to `feed.skip`. */
  parse(text: AsyncIterable<string>, feed: FeedSink): Promise<void>;
}

/** What a feed says of an indicator. */
export interface Claim {
  status: Schemas['Indicator']['status'];
  threat: Schemas['Indicator']['threat_level'];
  tags: string[];
  firstSeen?: string;
}

export interface FeedSink {
  add(line: number, indicator: Indicator, claim: Claim): void;
  skip(line: number, reason: string): void;
  warn(line: number, message: string): void;
}
