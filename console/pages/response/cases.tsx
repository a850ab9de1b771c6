import { Link } from 'react-router';
import type { Schemas } from '../../../client/index.ts';
import { useApi } from '../../api/hooks.ts';
import { useViewer } from '../../api/viewer.ts';
import { choice, flag, text, useFilters } from '../../ui/filters.tsx';
import { Page, Panel } from '../../ui/layout.tsx';
import { type Column, List } from '../../ui/table.tsx';
import { SEVERITIES, Tag } from '../../ui/tag.tsx';
import { Time, Titled } from '../../ui/text.tsx';
import { CASE_STATUSES, CaseForm } from './case-form.tsx';

const FILTERS = {
  search: text('Search cases'),
  status: choice('Status', CASE_STATUSES),
  severity: choice('Severity', SEVERITIES),
  mine: flag('Mine'),
};

const COLUMNS: Column<Schemas['ListedCase']>[] = [
  { title: 'Severity', cell: ({ severity }) => <Tag value={severity} /> },
  {
    title: 'Case',
    kind: 'main',
    cell: ({ id, number, title }) => (
      <Titled note={number}>
        <Link to={`/cases/${id}`}>{title}</Link>
      </Titled>
    ),
  },
  { title: 'Status', cell: ({ status }) => <Tag value={status} /> },
  { title: 'Owner', kind: 'minor', cell: ({ owner }) => owner },
  { title: 'Updated', kind: 'number minor', cell: ({ updated_at }) => <Time at={updated_at} /> },
];

export default function Cases() {
  const [
    {
      query: { mine, ...query },
      paging,
      bar,
    },
    { user },
  ] = [useFilters(FILTERS), useViewer()];
  return (
    <Page title="Cases" actions={<CaseForm />}>
      {bar}
      <Panel>
        <List
          query={useApi(
            'listCases',
            { query: { ...query, owner: mine && user.email } },
            { isLive: true },
          )}
          columns={COLUMNS}
          paging={paging}
          empty={[
            'No cases yet',
            'A case gathers the alerts, indicators, assets and runs of one incident.',
          ]}
        />
      </Panel>
    </Page>
  );
}
