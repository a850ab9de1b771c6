import type { Schemas } from '../../../client/index.ts';
import { useApi } from '../../api/hooks.ts';
import { Action } from '../../ui/actions.tsx';
import { usePaging } from '../../ui/filters.tsx';
import { Page, Panel } from '../../ui/layout.tsx';
import { type Column, List } from '../../ui/table.tsx';
import { Tag } from '../../ui/tag.tsx';
import { Time, Titled } from '../../ui/text.tsx';
import { FINDING_TABS } from './common.tsx';

const COLUMNS: Column<Schemas['CloudMute']>[] = [
  {
    title: 'Check',
    kind: 'main',
    cell: ({ check_id, resource_id, account_id }) => (
      <Titled note={resource_id ?? `Every resource of ${account_id ?? 'every account'}`}>
        {check_id}
      </Titled>
    ),
  },
  { title: 'Reason', kind: 'minor', cell: ({ reason }) => reason },
  {
    title: 'Ends',
    kind: 'number',
    cell: ({ is_active, expires_at }) =>
      is_active ? <Time at={expires_at} /> : <Tag value="expired" />,
  },
  {
    title: ' Actions',
    kind: 'number',
    cell: ({ id }) => (
      <Action label="Unmute" look="row" run={(api) => api.deleteCloudMute({ path: { id } })} />
    ),
  },
];

export default function Mutes() {
  const paging = usePaging();
  return (
    <Page title="Cloud findings" tabs={FINDING_TABS}>
      <Panel>
        <List
          query={useApi('listCloudMutes', { query: paging.window })}
          columns={COLUMNS}
          paging={paging}
          empty={[
            'Nothing is muted',
            'A muted failure leaves the list for a time, and still lowers the scores.',
          ]}
        />
      </Panel>
    </Page>
  );
}
