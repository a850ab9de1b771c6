// Apart from the client, so that those who only catch it do not load undici.

/** Its message names the host at most, because paths and queries often hold keys. */
export class OutboundError extends Error {
  constructor(
    readonly reason: 'refused' | 'failed' | 'timeout' | 'too-large',
    message: string,
    /** Why no connection came about, such as `ECONNREFUSED`. That host was then sent nothing. */
    readonly connectFailure?: string,
  ) {
    super(message);
  }
}
