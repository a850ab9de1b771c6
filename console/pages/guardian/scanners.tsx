import { Link } from 'react-router';
import type { Schemas } from '../../../client/index.ts';
import { isWorking, useApi } from '../../api/hooks.ts';
import { Action, Confirm, FormAction, RowActions } from '../../ui/actions.tsx';
import { outcomeOfTest } from '../../ui/connection-test.ts';
import { filledIn, oneOf } from '../../ui/fields.tsx';
import { usePaging } from '../../ui/filters.tsx';
import { Page, Panel } from '../../ui/layout.tsx';
import { type Column, List } from '../../ui/table.tsx';
import { Tag } from '../../ui/tag.tsx';
import { Time, Titled, wordsOf } from '../../ui/text.tsx';

const TYPES = { nmap: 'network', nessus: 'vulnerability', zap: 'web' } as const;
const VENDORS = ['nmap', 'nessus', 'zap'] as const;

const SCANNERS: Column<Schemas['Scanner']>[] = [
  {
    title: 'Scanner',
    kind: 'main',
    cell: ({ name, vendor, api_url }) => <Titled note={api_url ?? wordsOf(vendor)}>{name}</Titled>,
  },
  {
    title: 'Status',
    cell: ({ status, last_error }) => (
      <Titled note={last_error}>
        <Tag value={status} />
      </Titled>
    ),
  },
  { title: 'Scans', kind: 'number minor', cell: ({ total_scans }) => total_scans },
  {
    title: 'Last scan',
    kind: 'number minor',
    cell: ({ last_scan }) => <Time at={last_scan} never="Never" />,
  },
  {
    title: ' Actions',
    cell: ({ id, name }) => (
      <RowActions>
        <Action
          label="Test"
          look="row"
          run={(api) => api.testScanner({ path: { id } }).then(outcomeOfTest)}
        />
        <Confirm
          label="Delete"
          look="row"
          need="admin"
          title={`Delete ${name}?`}
          run={(api) => api.deleteScanner({ path: { id } })}
        >
          What it found stays.
        </Confirm>
      </RowActions>
    ),
  },
];

const JOBS: Column<Schemas['ScanJob']>[] = [
  {
    title: 'Host',
    kind: 'main',
    cell: ({ asset_id, host, error }) => (
      <Titled note={error}>
        <Link to={`/assets/${asset_id}`}>{host ?? 'Its asset'}</Link>
      </Titled>
    ),
  },
  { title: 'Profile', kind: 'minor', cell: ({ scan_profile }) => wordsOf(scan_profile) },
  {
    title: 'Status',
    cell: ({ status, progress }) => (
      <Tag
        value={status}
        label={status === 'running' && progress !== null ? `Running, ${progress}%` : undefined}
      />
    ),
  },
  { title: 'Started', kind: 'number minor', cell: ({ started_at }) => <Time at={started_at} /> },
  {
    title: ' Actions',
    kind: 'number',
    cell: (job) =>
      isWorking(job) && (
        <Action
          label="Cancel"
          look="row"
          run={(api) => api.cancelScanJob({ path: { id: job.id } })}
        />
      ),
  },
];

export default function Scanners() {
  const [paging, jobPaging] = [usePaging('scanners'), usePaging()];
  const jobs = useApi(
    'listScanJobs',
    { query: jobPaging.window },
    { isLive: ({ results }) => results.some(isWorking) },
  );
  return (
    <Page title="Scanners" actions={<NewScanner />}>
      <Panel>
        <List
          query={useApi('listScanners', { query: paging.window })}
          columns={SCANNERS}
          paging={paging}
          empty={[
            'No scanners yet',
            'Merlon can run Nmap, Nessus and ZAP against your assets, and import what they find.',
          ]}
        />
      </Panel>
      <Panel title="Scans">
        <List
          query={jobs}
          columns={JOBS}
          paging={jobPaging}
          empty={['No scans yet', "Start one from an asset's page."]}
        />
      </Panel>
    </Page>
  );
}

function NewScanner() {
  return (
    <FormAction
      label="New scanner"
      verb="Save"
      look="primary"
      need="admin"
      initial={{
        vendor: oneOf(VENDORS),
        name: '',
        api_url: '',
        api_key: '',
        scan_id: '',
        ports: '',
        ca_certificate: '',
      }}
      fields={({ vendor }) => ({
        vendor: { label: 'Product', options: VENDORS },
        name: { label: 'Name', isRequired: true },
        ports: vendor === 'nmap' && {
          label: 'Ports',
          placeholder: '22,80,8000-8100',
          hint: "Leave it blank for the profile's own.",
        },
        api_url: vendor !== 'nmap' && { label: 'URL', isRequired: true },
        api_key: vendor !== 'nmap' && {
          label: 'API key',
          kind: 'password',
          isRequired: true,
          hint:
            vendor === 'nessus'
              ? 'As access:secret.'
              : "Each scan discards ZAP's session, so give Merlon a ZAP of its own.",
        },
        scan_id: vendor === 'nessus' && {
          label: 'Id of the scan to launch',
          kind: 'number',
          isRequired: true,
        },
        ca_certificate: vendor !== 'nmap' && {
          label: "Its authority's certificate, if that is private",
          kind: 'code',
        },
      })}
      submit={(api, { scan_id, ports, ca_certificate, ...values }) =>
        api.createScanner({
          body: {
            ...filledIn(values),
            scanner_type: TYPES[values.vendor],
            config: filledIn({ ports, ca_certificate, scan_id: scan_id && Number(scan_id) }),
          },
        })
      }
    />
  );
}
