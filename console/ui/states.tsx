// What a part of a page shows when it has no data: yet, at all, or because of a failure.
import { Button, Skeleton } from '@mantine/core';
import { Inbox, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { reasonOf } from '../api/errors.ts';
import type { Query } from '../api/hooks.ts';
import type { Tone } from './tag.tsx';

export function Empty({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <div className="state">
      <Inbox size={22} className="muted" />
      <strong>{title}</strong>
      {children && <p className="muted">{children}</p>}
    </div>
  );
}

export function Failure({ error, retry }: { error: unknown; retry: () => unknown }) {
  return (
    <div className="state" role="alert">
      <TriangleAlert size={22} data-tone="orange" />
      <strong>This could not be read</strong>
      <p className="muted">{reasonOf(error)}</p>
      <Button variant="default" onClick={() => void retry()}>
        Try again
      </Button>
    </div>
  );
}

export function Loading() {
  return (
    <div className="padded" role="status" aria-label="Loading" aria-busy>
      {['55%', '90%', '75%'].map((width) => (
        <Skeleton key={width} h={14} w={width} my={3} />
      ))}
    </div>
  );
}

export function Notice({
  tone = 'yellow',
  children,
  action,
}: {
  tone?: Tone;
  children: ReactNode;
  action?: ReactNode;
}) {
  return (
    <div className="notice" data-tone={tone} role={tone === 'red' ? 'alert' : undefined}>
      <p>{children}</p>
      {action}
    </div>
  );
}

export function Problem({ error }: { error: unknown }) {
  return error ? (
    <Notice tone="red">{typeof error === 'string' ? error : reasonOf(error)}</Notice>
  ) : null;
}

/** What was read before a failure stays, so that no typing is lost, and is marked as old. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: Query<Data>;
  children: (data: Data) => ReactNode;
}) {
  const { data, error, refetch } = query;
  if (data === undefined) return error ? <Failure error={error} retry={refetch} /> : <Loading />;
  return (
    <>
      {error && <Notice tone="red">This may be out of date. {reasonOf(error)}</Notice>}
      {children(data)}
    </>
  );
}
