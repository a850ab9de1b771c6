import { Link } from 'react-router';
import type { Schemas } from '../../../client/index.ts';
import { useApi } from '../../api/hooks.ts';
import { choice, flag, linked, useFilters } from '../../ui/filters.tsx';
import { Page, Panel } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/states.tsx';
import { type Column, Rows } from '../../ui/table.tsx';
import { SEVERITIES, Tag } from '../../ui/tag.tsx';
import { Titled } from '../../ui/text.tsx';
import { Folded } from '../../ui/value.tsx';
import { FINDING_TABS, MuteAction, Unread } from './common.tsx';

const FILTERS = {
  status: choice('Status', ['failed', 'passed'], 'failed'),
  severity: choice('Severity', SEVERITIES),
  muted: flag('Muted'),
  framework: linked('One framework'),
};

const COLUMNS: Column<Schemas['CloudFinding']>[] = [
  {
    title: 'Severity',
    cell: ({ severity, status }) => <Tag value={status === 'passed' ? status : severity} />,
  },
  {
    title: 'Finding',
    kind: 'main',
    cell: ({ description, title, resource_id, remediation, status, mute }) => (
      <>
        <Titled note={resource_id}>{description}</Titled>
        {mute && <p className="muted">Muted: {mute.reason}</p>}
        {status === 'failed' && (
          <Folded label="What to do">
            <p>{remediation}</p>
            <p className="muted">The check: {title}</p>
          </Folded>
        )}
      </>
    ),
  },
  {
    title: 'Check',
    kind: 'minor',
    cell: ({ check_id, scan_id }) => (
      <Link className="nowrap" to={`/cloud/scans/${scan_id}?status=any&check_id=${check_id}`}>
        {check_id}
      </Link>
    ),
  },
  {
    title: 'Account',
    kind: 'minor',
    cell: ({ account_id, region }) => (
      <div className="nowrap">
        {account_id}
        <div className="muted">{region}</div>
      </div>
    ),
  },
  {
    title: ' Actions',
    kind: 'number',
    cell: (row) => row.status === 'failed' && !row.mute && <MuteAction {...row} />,
  },
];

export default function Findings() {
  const { query, paging, bar } = useFilters(FILTERS);
  const list = useApi('listCloudFindings', { query: { ...query, muted: query.muted ?? false } });
  return (
    <Page title="Cloud findings" tabs={FINDING_TABS}>
      <Unread count={list.data?.error_checks} />
      {bar}
      <Panel>
        <Loaded query={list}>
          {({ findings, total_count }) => (
            <Rows
              rows={findings}
              count={total_count}
              columns={COLUMNS}
              paging={paging}
              isBusy={list.isPlaceholderData}
              empty={[
                'No findings are on record',
                <>
                  They come from each account's latest <Link to="/cloud">scan</Link> of the last 30
                  days.
                </>,
              ]}
            />
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}
