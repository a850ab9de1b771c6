import { Link } from 'react-router';
import type { Schemas } from '../../../client/index.ts';
import { isWorking, useApi } from '../../api/hooks.ts';
import { Action, Confirm, RowActions } from '../../ui/actions.tsx';
import { usePaging } from '../../ui/filters.tsx';
import { Page, Panel } from '../../ui/layout.tsx';
import { type Column, List } from '../../ui/table.tsx';
import { Tag } from '../../ui/tag.tsx';
import { percentOf, Time, Titled, wordsOf } from '../../ui/text.tsx';
import { PolicyDownload, SaveAccount, ScanOnce } from './account-forms.tsx';
import { ScanProgress } from './common.tsx';

const ACCOUNTS: Column<Schemas['CloudAccount']>[] = [
  {
    title: 'Account',
    kind: 'main',
    cell: ({ name, role_arn, last_scan }) => (
      <Titled note={role_arn}>
        {last_scan ? <Link to={`/cloud/scans/${last_scan.scan_id}`}>{name}</Link> : name}
      </Titled>
    ),
  },
  {
    title: 'Last scan',
    cell: ({ last_scan }) => (
      <Titled note={last_scan?.error}>
        <Tag value={last_scan?.status} label={last_scan ? undefined : 'Never scanned'} />
      </Titled>
    ),
  },
  { title: 'Schedule', kind: 'minor', cell: ({ schedule }) => schedule && wordsOf(schedule) },
  {
    title: 'Next scan',
    kind: 'number minor',
    cell: ({ next_scan_at }) => <Time at={next_scan_at} />,
  },
  {
    title: ' Actions',
    cell: ({ id, name }) => (
      <RowActions>
        <Action label="Scan now" look="row" run={(api) => api.scanCloudAccount({ path: { id } })} />
        <Confirm
          label="Delete"
          look="row"
          need="admin"
          title={`Delete ${name}?`}
          run={(api) => api.deleteCloudAccount({ path: { id } })}
        >
          Its keys are erased. Its scans stay.
        </Confirm>
      </RowActions>
    ),
  },
];

const SCANS: Column<Schemas['CloudScan']>[] = [
  {
    title: 'Scan',
    kind: 'main',
    cell: (scan) => (
      <Titled note={scan.error ?? scan.regions.join(', ')}>
        <Link to={`/cloud/scans/${scan.scan_id}`}>{scan.account_name ?? scan.account_id}</Link>
      </Titled>
    ),
  },
  {
    title: 'Status',
    cell: (scan) =>
      scan.status === 'running' ? <ScanProgress of={scan.progress} /> : <Tag value={scan.status} />,
  },
  {
    title: 'Passing',
    kind: 'number minor',
    cell: ({ status, compliance_score }) =>
      status === 'completed' ? percentOf(compliance_score) : null,
  },
  { title: 'Failed', kind: 'number', cell: ({ failed_checks }) => failed_checks },
  {
    title: 'Unread',
    kind: 'number',
    cell: ({ error_checks }) =>
      error_checks ? <Tag value="error" label={String(error_checks)} /> : error_checks,
  },
  { title: 'Started', kind: 'number minor', cell: ({ started_at }) => <Time at={started_at} /> },
];

export default function Accounts() {
  const [accountPaging, paging] = [usePaging('accounts', 20), usePaging('page', 20)];
  const accounts = useApi(
    'listCloudAccounts',
    { query: accountPaging.window },
    { isLive: ({ results }) => results.some(({ last_scan }) => last_scan && isWorking(last_scan)) },
  );
  const scans = useApi(
    'listCloudScans',
    { query: paging.window },
    { isLive: ({ results }) => results.some(isWorking) },
  );
  return (
    <Page
      title="Cloud accounts and scans"
      actions={
        <>
          <PolicyDownload />
          <ScanOnce />
          <SaveAccount />
        </>
      }
    >
      <Panel title="Accounts">
        <List
          query={accounts}
          columns={ACCOUNTS}
          paging={accountPaging}
          empty={[
            'No account is connected',
            'A connected AWS account is scanned on a schedule, through a read-only role.',
          ]}
        />
      </Panel>
      <Panel title="Scans">
        <List query={scans} columns={SCANS} paging={paging} empty={['No scans yet']} />
      </Panel>
    </Page>
  );
}
