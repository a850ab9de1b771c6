import { useApi } from '../../api/hooks.ts';
import { usePaging } from '../../ui/filters.tsx';
import { Page, Panel } from '../../ui/layout.tsx';
import { List } from '../../ui/table.tsx';
import { FIX_COLUMNS, TABS } from './columns.tsx';

export default function Fixes() {
  const paging = usePaging();
  return (
    <Page title="Vulnerabilities" tabs={TABS}>
      <Panel>
        <List
          query={useApi('listFixes', { query: paging.window })}
          columns={Object.values(FIX_COLUMNS)}
          paging={paging}
          empty={[
            'No open findings are on record',
            'Here, open findings are grouped by the upgrade or change that closes them.',
          ]}
        />
      </Panel>
    </Page>
  );
}
