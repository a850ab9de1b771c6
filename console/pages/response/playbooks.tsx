import { Button } from '@mantine/core';
import { Link } from 'react-router';
import type { Schemas } from '../../../client/index.ts';
import { useApi } from '../../api/hooks.ts';
import { useMay } from '../../api/viewer.ts';
import { choice, text, useFilters } from '../../ui/filters.tsx';
import { Page, Panel } from '../../ui/layout.tsx';
import { type Column, List } from '../../ui/table.tsx';
import { Tag } from '../../ui/tag.tsx';
import { numberOf, Time, Titled, wordsOf } from '../../ui/text.tsx';
import { PLAYBOOK_TABS } from './run-parts.tsx';
import { SwitchAction } from './switch-action.tsx';

const FILTERS = {
  search: text('Search playbooks'),
  category: choice('Category', ['incident_response', 'malware', 'threat_intel', 'access_control']),
};

const COLUMNS: Column<Schemas['ListedPlaybook']>[] = [
  {
    title: 'Playbook',
    kind: 'main',
    cell: ({ id, name, description }) => (
      <Titled note={description}>
        <Link to={`/playbooks/edit/${id}`}>{name}</Link>
      </Titled>
    ),
  },
  {
    title: 'State',
    cell: ({ enabled, missing }) => (
      <Titled note={missing.length > 0 && `Needs ${missing.map(wordsOf).join(', ')}`}>
        <Tag value={enabled ? 'enabled' : 'disabled'} tone={enabled ? 'green' : 'gray'} />
      </Titled>
    ),
  },
  {
    title: 'Runs',
    kind: 'number minor',
    cell: ({ total_executions }) => numberOf(total_executions),
  },
  { title: 'Last run', kind: 'number minor', cell: ({ last_run }) => <Time at={last_run} /> },
  {
    title: ' Actions',
    kind: 'number minor',
    cell: (playbook) => <SwitchAction of={playbook} look="row" />,
  },
];

export default function Playbooks() {
  const { query, paging, bar } = useFilters(FILTERS);
  return (
    <Page
      title="Playbooks"
      tabs={PLAYBOOK_TABS}
      actions={
        useMay('admin') && (
          <Button component={Link} to="/playbooks/edit">
            New playbook
          </Button>
        )
      }
    >
      {bar}
      <Panel>
        <List
          query={useApi('listPlaybooks', { query })}
          columns={COLUMNS}
          paging={paging}
          empty={['No playbooks']}
        />
      </Panel>
    </Page>
  );
}
