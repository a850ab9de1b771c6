// What connectors and scanner drivers share.
import type { Outbound } from '../platform/network/outbound.ts';

/** The way to a team's own service. */
export interface Connection {
  /** As the user gave it. */
  url: string;
  credentials: Record<string, string | undefined>;
  config: Record<string, unknown>;
  net: Pick<Outbound, 'request'>;
  signal: AbortSignal;
}

interface Outlook {
  /** A later try may work. Otherwise a person must change something first. */
  isPassing?: boolean;
  /** How long the service asked to be left alone. */
  retryAfterMs?: number;
  /** The request may have had its effect, as when the reply was lost or was a 5xx. */
  mayHaveActed?: boolean;
}

/** Its message is shown to the team, so it holds no secret, and no more of a URL than its host. */
export class OutsideError extends Error {
  constructor(
    message: string,
    readonly outlook: Outlook = {},
  ) {
    super(message);
  }
}
