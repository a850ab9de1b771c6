// What every connector offers. Each method rejects with an OutsideError.
import type { Schemas } from '../../generated/exchanges.ts';
import type { Connection } from '../outside.ts';

export interface Connector {
  /** Such as `jira`. Stored with each integration, so never changed. */
  platform: string;
  /** Whether a platform, as a user wrote it, means this connector. */
  answersTo: RegExp;
  /** The URL is itself a credential, and is never shown. */
  isUrlSecret?: boolean;
  /** Proves that the settings work, as far as can be done without leaving a ticket behind. */
  test(connection: Connection): Promise<{ message: string; projectsAvailable?: number }>;
  notify?(connection: Connection, notice: Notice): Promise<void>;
  tracker?: Tracker;
}

/** All its text is plain and may be hostile. The connector keeps it from becoming markup or a link. */
export interface Notice {
  /** The same on every try, so that a receiver can drop a repeat. */
  id: string;
  /** Such as `guardian.ticket.created`. */
  event: string;
  time: string;
  title: string;
  text: string;
  data: Record<string, unknown>;
}

export type TwinStatus = 'open' | 'in_progress' | 'resolved' | 'rejected';

export interface TicketDraft {
  /** A UUID that is written into the twin, by which `find` knows it. */
  id: string;
  title: string;
  description: string;
  priority: Schemas['Vulnerability']['priority'];
  deadline: string | null;
}

/** A ticket's counterpart in the tracker. */
export interface Twin {
  /** Such as `SEC-12` or `34`. */
  key: string;
  url: string;
}

export interface Tracker {
  /** Makes one request that can create, and never repeats it. */
  create(connection: Connection, draft: TicketDraft): Promise<Twin>;
  /** The twin that a `create` at or after `since` made. Finding none is no proof: searches lag. */
  find(connection: Connection, id: string, since: string): Promise<Twin | undefined>;
  /** Rejects for a twin that is gone or hidden. A tracker with no `in_progress` says `open`. */
  readStatus(connection: Connection, key: string): Promise<TwinStatus>;
  /** Resolves to the status that `readStatus` will now give. */
  setStatus(connection: Connection, key: string, status: TwinStatus): Promise<TwinStatus>;
}
