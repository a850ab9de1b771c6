// HTTP between Merlon's own processes, at addresses that the operator has set.
import { type Dispatcher, Pool } from 'undici';
import { SECOND } from '../clock.ts';

export type InternalReply = Dispatcher.ResponseData;

export class InternalClient {
  readonly #pool: Pool;

  constructor(
    url: URL | string,
    private readonly secret = '',
  ) {
    this.#pool = new Pool(new URL(url).origin, {
      connectTimeout: 5 * SECOND,
      bodyTimeout: 0, // a stream may be silent for long
      keepAliveMaxTimeout: 60 * SECOND,
    });
  }

  send(options: Dispatcher.RequestOptions & { headers: Record<string, string> }) {
    options.headers['x-gateway-secret'] = this.secret;
    return this.#pool.request(options);
  }

  /** Rejects only if no whole reply comes in time. */
  async call({ method, path }: { method: string; path: string }, limitMs: number, json?: object) {
    const { statusCode: status, body } = await this.send({
      method: method.toUpperCase(),
      path,
      headers: json ? { 'content-type': 'application/json' } : {},
      body: json && JSON.stringify(json),
      signal: AbortSignal.timeout(limitMs),
    });
    const text = await body.text();
    return { status, body: text ? (JSON.parse(text) as unknown) : undefined };
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}
