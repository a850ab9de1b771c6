// Files to and from Merlon.
import type { Client } from '../../client/index.ts';
import { clientFor } from './session.ts';

/** A client that tells how much of a body has gone out, which `fetch` cannot. */
export function uploader(teamId: string, onProgress: (share: number) => void): Client {
  return clientFor(
    teamId,
    (url, init) =>
      new Promise((resolve, reject) => {
        const request = new XMLHttpRequest();
        request.open(init?.method ?? 'POST', url as string);
        new Headers(init?.headers).forEach((value, name) => request.setRequestHeader(name, value));
        request.upload.onprogress = ({ loaded, total }) => onProgress(total ? loaded / total : 1);
        request.onerror = () => reject(new TypeError('The upload broke off.'));
        request.onload = () => {
          const headers = { 'Content-Type': request.getResponseHeader('Content-Type') ?? '' };
          resolve(new Response(request.responseText, { status: request.status, headers }));
        };
        request.send(init?.body as XMLHttpRequestBodyInit);
      }),
  );
}

export async function bytesOf(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
}

export function save(name: string, { body }: { body: unknown }): void {
  const isFile = typeof body === 'string' || body instanceof Uint8Array;
  const content = isFile ? (body as BlobPart) : JSON.stringify(body, null, 2);
  // Never a type that a browser would render.
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
