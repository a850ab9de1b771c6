import type { ReactNode } from 'react';
import type { Query } from '../api/hooks.ts';
import { Page, Panel } from './layout.tsx';
import { Loaded } from './states.tsx';

/** The page of one record, which has a frame even while that record is not there. */
export function Detail<Data>({
  query,
  parent,
  children,
}: {
  query: Query<Data>;
  parent: [string, string];
  children: (data: Data) => ReactNode;
}) {
  const content = <Loaded query={query}>{children}</Loaded>;
  if (query.data !== undefined) return content;
  return (
    <Page title={query.error ? 'Not available' : 'Loading'} parent={parent}>
      <Panel>{content}</Panel>
    </Page>
  );
}
