import type { Schemas } from '../../../client/index.ts';
import { useApi } from '../../api/hooks.ts';
import { RowActions } from '../../ui/actions.tsx';
import { choice, text, useFilters } from '../../ui/filters.tsx';
import { Page, Panel } from '../../ui/layout.tsx';
import { type Column, List } from '../../ui/table.tsx';
import { SEVERITIES } from '../../ui/tag.tsx';
import { AlertActions } from './alert-actions.tsx';
import { ALERT_COLUMNS } from './alert-columns.tsx';

const FILTERS = {
  search: text('Search alerts'),
  status: choice('Status', ['open', 'acknowledged', 'closed'], 'open'),
  severity: choice('Severity', SEVERITIES),
  source: choice('Source', [
    'sighting',
    'exploited_cve',
    'exposure',
    'cloud_finding',
    'webhook',
    'api',
  ]),
};

const COLUMNS: Column<Schemas['Alert']>[] = [
  ...Object.values(ALERT_COLUMNS),
  {
    title: ' Actions',
    kind: 'minor',
    cell: (alert) => (
      <RowActions>
        <AlertActions of={alert} look="row" />
      </RowActions>
    ),
  },
];

export default function Alerts() {
  const { query, paging, bar } = useFilters(FILTERS);
  return (
    <Page title="Alerts">
      {bar}
      <Panel>
        <List
          query={useApi('listAlerts', { query }, { isLive: true })}
          columns={COLUMNS}
          paging={paging}
          empty={[
            'No open alerts',
            'They come from sightings, newly exploited CVEs, critical cloud findings, webhooks and the API.',
          ]}
        />
      </Panel>
    </Page>
  );
}
