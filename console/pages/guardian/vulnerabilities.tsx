import { Checkbox, Group } from '@mantine/core';
import { useState } from 'react';
import { Link } from 'react-router';
import type { Schemas } from '../../../client/index.ts';
import { useApi } from '../../api/hooks.ts';
import { save } from '../../api/transfer.ts';
import { useMay, useViewer } from '../../api/viewer.ts';
import { Action } from '../../ui/actions.tsx';
import { choice, flag, linked, text, useFilters } from '../../ui/filters.tsx';
import { Page, Panel } from '../../ui/layout.tsx';
import { Notice } from '../../ui/states.tsx';
import { type Column, List } from '../../ui/table.tsx';
import { SEVERITIES } from '../../ui/tag.tsx';
import { countOf } from '../../ui/text.tsx';
import { TABS, VULNERABILITY_COLUMNS } from './columns.tsx';
import { TriageAction } from './triage.tsx';

const FILTERS = {
  q: text('Search titles and ids'),
  status: choice(
    'Status',
    ['outstanding', 'open', 'in_progress', 'resolved', 'false_positive', 'risk_accepted'],
    'outstanding',
  ),
  severity: choice('Severity', SEVERITIES),
  is_kev: flag('Known exploited'),
  overdue: flag('Overdue'),
  mine: flag('Mine'),
  asset_id: linked('One asset'),
  package: linked('One package'),
  sort: choice('Sort', ['risk', 'severity', 'deadline', 'newest', 'oldest'], 'risk', {
    allowsAny: false,
  }),
};

export default function Vulnerabilities() {
  const {
    values: { mine, ...others },
    paging,
    bar,
  } = useFilters(FILTERS);
  const { user } = useViewer();
  const chosen = { ...others, assigned_to: mine && user.email };
  // What is being worked on is still there, so the usual view has both.
  const values =
    chosen.status === 'outstanding'
      ? { ...chosen, status: undefined, is_open: true }
      : { ...chosen, status: chosen.status };
  const list = useApi('listVulnerabilities', { query: { ...values, ...paging.window } });
  const { ids, column, clear } = useSelection(list.data?.results ?? []);
  const { risk, severity, title, reasons, status, assignee, deadline } = VULNERABILITY_COLUMNS;
  const columns = [
    ...(useMay('member') ? [column] : []),
    risk,
    severity,
    title,
    reasons,
    status,
    assignee,
    deadline,
  ];
  const exportAs = (format: 'csv' | 'sarif') => (
    <Action
      label={`Export ${format.toUpperCase()}`}
      need="viewer"
      run={async (api) =>
        save(
          `vulnerabilities.${format}`,
          await api.exportVulnerabilities({ query: { ...values, format } }),
        )
      }
    />
  );
  return (
    <Page
      title="Vulnerabilities"
      tabs={TABS}
      actions={
        <>
          {exportAs('csv')}
          {exportAs('sarif')}
        </>
      }
    >
      <Group justify="space-between" gap={8}>
        {bar}
        {ids.length > 0 && (
          <TriageAction
            label={`Triage ${ids.length} selected`}
            look="primary"
            scope={values.asset_id ? 'A status applies on the chosen asset alone.' : undefined}
            apply={async (api, changes) => {
              const { body } = await api.updateVulnerabilities({
                body: { ...changes, ids, asset_id: changes.status && values.asset_id },
              });
              clear();
              return `Changed ${countOf(body.updated, 'vulnerability', 'vulnerabilities')}.`;
            }}
          />
        )}
      </Group>
      {values.is_kev && <KevGap />}
      <Panel>
        <List
          query={list}
          columns={columns}
          paging={paging}
          empty={[
            'No open vulnerabilities are on record',
            <>
              Merlon knows only what was scanned.{' '}
              <Link to="/vulnerabilities/import">Import a report</Link>.
            </>,
          ]}
        />
      </Panel>
    </Page>
  );
}

/** Until the catalog is loaded, a CVE is neither in it nor out of it. */
function KevGap() {
  const lists = [
    useApi('listVulnerabilities', { query: { is_kev: true, limit: 1 } }),
    useApi('listVulnerabilities', { query: { is_kev: false, limit: 1 } }),
  ];
  if (!lists.every(({ data }) => data?.count === 0)) return null;
  return (
    <Notice tone="orange">
      No vulnerability has been checked against KEV, so any of them may be exploited. A superuser
      loads it from <Link to="/sources/public">the public feeds</Link>.
    </Notice>
  );
}

/** Only rows in sight count, so that nothing unseen is changed. */
function useSelection(rows: Schemas['Vulnerability'][]) {
  const [chosen, setChosen] = useState<string[]>([]);
  const all = rows.map(({ id }) => id);
  const ids = all.filter((id) => chosen.includes(id));
  const column: Column<Schemas['Vulnerability']> = {
    title: 'Select',
    head: (
      <Checkbox
        aria-label="Select all on this page"
        checked={ids.length === all.length}
        indeterminate={ids.length > 0 && ids.length < all.length}
        onChange={() => setChosen(ids.length > 0 ? [] : all)}
      />
    ),
    cell: ({ id, identifier }) => (
      <Checkbox
        aria-label={`Select ${identifier}`}
        checked={ids.includes(id)}
        onChange={({ target }) =>
          setChosen(target.checked ? [...ids, id] : ids.filter((each) => each !== id))
        }
      />
    ),
  };
  return { ids, column, clear: () => setChosen([]) };
}
