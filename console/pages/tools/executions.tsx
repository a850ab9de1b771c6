import { Link } from 'react-router';
import type { Schemas } from '../../../client/index.ts';
import { isWorking, useApi } from '../../api/hooks.ts';
import { choice, linked, useFilters } from '../../ui/filters.tsx';
import { Page, Panel } from '../../ui/layout.tsx';
import { type Column, List } from '../../ui/table.tsx';
import { Tag } from '../../ui/tag.tsx';
import { Time, Titled, wordsOf } from '../../ui/text.tsx';
import { TOOL_TABS } from './tabs.ts';

const FILTERS = {
  status: choice('Status', ['queued', 'running', 'completed', 'failed', 'cancelled']),
  tool_id: linked('One tool'),
};

const COLUMNS: Column<Schemas['Execution']>[] = [
  {
    title: 'Run',
    kind: 'main',
    cell: (run) => (
      <Titled note={run.error ?? run.summary}>
        <Link to={`/tools/runs/${run.execution_id}`}>{wordsOf(run.tool_id)}</Link>
      </Titled>
    ),
  },
  { title: 'Status', cell: ({ status }) => <Tag value={status} /> },
  { title: 'Started', kind: 'number minor', cell: ({ created_at }) => <Time at={created_at} /> },
];

export default function Executions() {
  const { query, paging, bar } = useFilters(FILTERS);
  const list = useApi('listTasks', { query }, { isLive: ({ results }) => results.some(isWorking) });
  return (
    <Page title="Tools" tabs={TOOL_TABS}>
      {bar}
      <Panel>
        <List query={list} columns={COLUMNS} paging={paging} empty={['No tool has run yet']} />
      </Panel>
    </Page>
  );
}
