import { useApi } from '../../api/hooks.ts';
import { useViewer } from '../../api/viewer.ts';
import { choice, flag, useFilters } from '../../ui/filters.tsx';
import { Page, Panel } from '../../ui/layout.tsx';
import { List } from '../../ui/table.tsx';
import { TICKET_COLUMNS, TICKET_STATUSES } from './ticket-columns.tsx';
import { TicketAction } from './triage.tsx';

const FILTERS = {
  status: choice('Status', TICKET_STATUSES),
  priority: choice('Priority', ['immediate', 'high', 'medium', 'low']),
  mine: flag('Mine'),
};

export default function Tickets() {
  const {
    query: { mine, ...query },
    paging,
    bar,
  } = useFilters(FILTERS);
  const { user } = useViewer();
  const list = useApi(
    'listTickets',
    { query: { ...query, assigned_to: mine && user.email } },
    { isLive: ({ results }) => results.some(({ sync_status }) => sync_status === 'pending') },
  );
  return (
    <Page title="Tickets" actions={<TicketAction />}>
      {bar}
      <Panel>
        <List
          query={list}
          columns={TICKET_COLUMNS}
          paging={paging}
          empty={[
            'No tickets yet',
            "Create one from a vulnerability's page. It can have a twin in Jira or GitHub, and closes when a scan shows the fix.",
          ]}
        />
      </Panel>
    </Page>
  );
}
