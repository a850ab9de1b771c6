// The typed client over HTTP, exported as `merlon/client`.
import { type Client, type ClientRequest, createClient } from '../generated/client.ts';
import type { Schemas } from '../generated/exchanges.ts';
import type { Operation } from '../generated/operations.ts';

export type { Client, Schemas };

export interface Connection {
  url: string;
  /** A login's token, or an API key. */
  token?: string;
  /** The team to act in, when it is not the user's default. */
  teamId?: string;
  /** Sends each request in place of the global `fetch`. */
  fetch?: typeof fetch;
}

export class ApiError extends Error {
  override name = 'ApiError';

  constructor(
    readonly status: number,
    readonly body: unknown,
  ) {
    super(`${status}: ${messageOf(body) ?? `The request failed with status ${status}.`}`);
  }
}

export function connect({ url, token, teamId, fetch: send }: Connection): Client {
  return createClient(async (operation, request) => {
    const { type, payload } = encodeBody(operation, request.body);
    const address = url.replace(/\/$/, '') + targetOf(operation, request);
    const response = await (send ?? fetch)(address, {
      method: operation.method.toUpperCase(),
      headers: {
        ...(type && { 'Content-Type': type }),
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(teamId && { 'X-Team-ID': teamId }),
      },
      body: payload,
    });
    const mediaType = response.headers.get('Content-Type')?.split(';')[0];
    const isJson = mediaType === 'application/json';
    const body = await decodeBody(response, mediaType);
    if (!response.ok) throw new ApiError(response.status, body);
    return { status: response.status, body, ...(mediaType && !isJson && { type: mediaType }) };
  });
}

function targetOf(operation: Operation, { path = {}, query = {} }: ClientRequest): string {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) search.set(name, String(value));
  }
  const filled = operation.path.replace(/\{(\w+)\}/g, (_, name: string) =>
    encodeURIComponent(path[name] ?? ''),
  );
  return search.size > 0 ? `${filled}?${search.toString()}` : filled;
}

function encodeBody(operation: Operation, body: unknown) {
  switch (operation.body) {
    case 'json':
      return { type: 'application/json', payload: JSON.stringify(body) };
    case 'form': {
      const payload = new URLSearchParams(body as Record<string, string>).toString();
      return { type: 'application/x-www-form-urlencoded', payload };
    }
    case 'upload':
      return {
        type: 'application/octet-stream',
        payload: body as string | Uint8Array<ArrayBuffer>,
      };
    case null:
      return {};
  }
}

async function decodeBody(response: Response, mediaType: string | undefined): Promise<unknown> {
  if (mediaType === 'application/zip') return new Uint8Array(await response.arrayBuffer());
  return mediaType === 'application/json' ? response.json() : response.text();
}

function messageOf(body: unknown): string | undefined {
  const error = body as { message?: string; error?: { message?: string } } | null;
  return error?.message ?? error?.error?.message;
}
