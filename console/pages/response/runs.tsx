import { useApi } from '../../api/hooks.ts';
import { choice, linked, useFilters } from '../../ui/filters.tsx';
import { Page, Panel } from '../../ui/layout.tsx';
import { List } from '../../ui/table.tsx';
import { PLAYBOOK_TABS, RUN_COLUMNS } from './run-parts.tsx';

const FILTERS = {
  status: choice('Status', ['running', 'success', 'failed', 'cancelled']),
  playbook_id: linked('One playbook'),
};

export default function Runs() {
  const { query, paging, bar } = useFilters(FILTERS);
  return (
    <Page title="Playbooks" tabs={PLAYBOOK_TABS}>
      {bar}
      <Panel>
        <List
          query={useApi('listRuns', { query }, { isLive: true })}
          columns={RUN_COLUMNS}
          paging={paging}
          empty={['No playbook has run yet']}
        />
      </Panel>
    </Page>
  );
}
