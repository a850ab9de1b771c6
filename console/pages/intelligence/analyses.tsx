import { Link } from 'react-router';
import type { Schemas } from '../../../client/index.ts';
import { isWorking, useApi } from '../../api/hooks.ts';
import { choice, text, useFilters } from '../../ui/filters.tsx';
import { Page, Panel } from '../../ui/layout.tsx';
import { type Column, List } from '../../ui/table.tsx';
import { Tag } from '../../ui/tag.tsx';
import { Indicator, Time, Titled, wordsOf } from '../../ui/text.tsx';
import { AnalyseAction } from './analyse-action.tsx';
import { confidenceOf } from './vocabulary.tsx';

const FILTERS = {
  q: text('Search values'),
  verdict: choice('Verdict', ['malicious', 'suspicious', 'benign', 'unknown']),
};

const COLUMNS: Column<Schemas['Analysis']>[] = [
  { title: 'Verdict', cell: ({ verdict, status }) => <Tag value={verdict ?? status} /> },
  {
    title: 'Value',
    kind: 'main',
    cell: ({ task_id, ioc }) => (
      <Titled>
        <Link to={`/analyses/${task_id}`}>
          <Indicator value={ioc.value} />
        </Link>
      </Titled>
    ),
  },
  { title: 'Type', kind: 'minor', cell: ({ ioc }) => wordsOf(ioc.type) },
  {
    title: 'Confidence',
    kind: 'number minor',
    cell: ({ confidence }) => confidenceOf(confidence ?? null),
  },
  { title: 'Asked', kind: 'number minor', cell: ({ created_at }) => <Time at={created_at} /> },
];

export default function Analyses() {
  const { query, paging, bar } = useFilters(FILTERS);
  const list = useApi(
    'listAnalyses',
    { query },
    { isLive: ({ results }) => results.some(isWorking) },
  );
  return (
    <Page title="Analyses" actions={<AnalyseAction look="primary" />}>
      {bar}
      <Panel>
        <List
          query={list}
          columns={COLUMNS}
          paging={paging}
          empty={[
            'No analyses yet',
            'An analysis gathers the evidence on one value, and gives a verdict that follows from it.',
          ]}
        />
      </Panel>
    </Page>
  );
}
