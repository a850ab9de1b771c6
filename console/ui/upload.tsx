// An import, from its first byte to its outcome.
import { Progress } from '@mantine/core';
import { useState } from 'react';
import type { Client } from '../../client/index.ts';
import { isWorking, useChange } from '../api/hooks.ts';
import { bytesOf, uploader } from '../api/transfer.ts';
import { useViewer } from '../api/viewer.ts';
import { Bullets } from './layout.tsx';
import { Notice } from './states.tsx';

interface Import {
  id: string;
  status: string;
  error: string | null;
}

const POLL_MS = 300;

export function useImport<Order extends { file: File }, Outcome extends Import>(
  start: (api: Client, body: Uint8Array, order: Order) => Promise<{ body: Outcome }>,
  read: (api: Client, path: { id: string }) => Promise<{ body: Outcome }>,
) {
  const { team } = useViewer();
  const [sent, setSent] = useState(0);
  const work = useChange(async (api, order: Order) => {
    setSent(0);
    let { body } = await start(uploader(team.id, setSent), await bytesOf(order.file), order);
    setSent(1);
    while (isWorking(body)) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      ({ body } = await read(api, { id: body.id }));
    }
    if (body.status !== 'completed')
      throw new Error(`${body.error ?? 'The import failed.'} Nothing was changed.`);
    return body;
  });
  const label = sent < 1 ? `Uploading, ${Math.round(sent * 100)}%` : 'Reading the file';
  const progress = work.isPending && (
    <div role="status">
      <p className="muted">{label}</p>
      <Progress aria-label={label} value={sent * 100} animated={sent === 1} />
    </div>
  );
  return { ...work, progress };
}

export function Warnings({ of }: { of: string[] }) {
  if (of.length === 0) return null;
  return of.length === 1 ? (
    <Notice>{of[0]}</Notice>
  ) : (
    <div className="notice" data-tone="yellow">
      <Bullets items={of} />
    </div>
  );
}
