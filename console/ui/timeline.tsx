import type { ReactNode } from 'react';
import type { Client } from '../../client/index.ts';
import type { Query } from '../api/hooks.ts';
import { useMay } from '../api/viewer.ts';
import { Form } from './actions.tsx';
import type { Paging } from './filters.tsx';
import { Panel } from './layout.tsx';
import { Loaded } from './states.tsx';
import { Pager } from './table.tsx';
import { defanged, Time, wordsOf } from './text.tsx';

interface Entry {
  id: string;
  kind: string;
  text: string;
  created_at: string;
}

interface TimelineProps<Row> {
  title: string;
  query: Query<{ count: number; results: Row[] }>;
  paging: Paging;
  authorOf: (entry: Row) => string | null;
  linkOf?: (entry: Row) => ReactNode;
  comment: (api: Client, text: string) => Promise<unknown>;
}

export function Timeline<Row extends Entry>({
  title,
  query,
  paging,
  authorOf,
  linkOf,
  comment,
}: TimelineProps<Row>) {
  const mayComment = useMay('member');
  return (
    <Panel title={title} isPadded>
      <Loaded query={query}>
        {({ count, results }) => (
          <>
            <ol className="timeline">
              {results.map((entry) => (
                <li key={entry.id}>
                  <div className="muted">
                    {wordsOf(entry.kind)} · {authorOf(entry) ?? 'Merlon'} ·{' '}
                    <Time at={entry.created_at} /> {linkOf?.(entry)}
                  </div>
                  <div className="prose">
                    {entry.kind === 'comment' ? entry.text : defanged(entry.text)}
                  </div>
                </li>
              ))}
            </ol>
            {count > paging.window.limit && <Pager count={count} paging={paging} />}
          </>
        )}
      </Loaded>
      {mayComment && (
        <Form
          verb="Comment"
          initial={{ text: '' }}
          fields={{ text: { label: 'Add a comment', kind: 'long', isRequired: true } }}
          submit={(api, { text }) => comment(api, text)}
        />
      )}
    </Panel>
  );
}
