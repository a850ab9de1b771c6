import type { Import } from '../db/imports.ts';
import type { ImportQueue } from '../domain/imports/import-queue.ts';
import type { TeamContext } from './handler.ts';

interface ImportRequest<Options> {
  options?: Options;
  subject: string;
  format: string | undefined;
  wait: boolean;
  file: AsyncIterable<Uint8Array>;
}

/** 201 with a finished import, or 202 with one that is still to run. */
export async function submitImport<Result, Options>(
  queue: ImportQueue<Result, Options>,
  { wait, subject, ...upload }: ImportRequest<Options>,
  {
    db,
    caller,
    stopping,
  }: Pick<TeamContext, 'db' | 'stopping'> & Partial<Pick<TeamContext, 'caller'>>,
): Promise<{ status: 201 | 202; record: Import<Result> }> {
  const queued = await queue.submit(db, {
    ...upload,
    subject: subject.trim(),
    userId: caller?.userId,
  });
  const record = wait ? await queue.waitFor(db, queued.id, stopping) : queued;
  return { status: record.status === 'completed' ? 201 : 202, record };
}

/** The fields that the import records of all services share. */
export function progressOf(record: Import) {
  const { id, status, format, warnings, error, created_at, completed_at } = record;
  return { id, status, format, warnings, error, created_at, completed_at };
}
