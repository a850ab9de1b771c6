import { Link, useNavigate } from 'react-router';
import type { Schemas } from '../../../client/index.ts';
import { useApi } from '../../api/hooks.ts';
import { Confirm, FormAction } from '../../ui/actions.tsx';
import { Detail } from '../../ui/detail.tsx';
import { oneOf } from '../../ui/fields.tsx';
import { usePaging } from '../../ui/filters.tsx';
import { Facts, Page, Panel } from '../../ui/layout.tsx';
import { type Column, List, Table } from '../../ui/table.tsx';
import { Tag } from '../../ui/tag.tsx';
import { Time, Titled, wordsOf } from '../../ui/text.tsx';
import { usePathPart } from '../../ui/path-part.ts';
import { AssetForm } from './asset-form.tsx';
import { OpenFindings } from './asset-state.tsx';
import { VULNERABILITY_COLUMNS as COLUMNS } from './columns.tsx';

const PARENT: [string, string] = ['Assets', '/assets'];
const PROFILES = ['quick', 'vulnerability-only', 'full'] as const;
const SCHEDULES = ['immediate', 'daily', 'weekly'] as const;

const SERVICES: Column<Schemas['Service']>[] = [
  { title: 'Port', cell: ({ port, protocol }) => `${port}/${protocol}` },
  { title: 'Service', cell: ({ name }) => name },
  {
    title: 'Product',
    kind: 'main',
    cell: ({ product, version }) => product && `${product} ${version ?? ''}`,
  },
];
const SOFTWARE: Column<Schemas['Component']>[] = [
  { title: 'Name', kind: 'main', cell: ({ name }) => name },
  { title: 'Version', cell: ({ version }) => version },
  { title: 'Type', kind: 'minor', cell: ({ type }) => type },
];
const SCANS: Column<Schemas['AssetScan']>[] = [
  {
    title: 'Scanner',
    kind: 'main',
    cell: ({ scanner_name, target }) => <Titled note={target}>{scanner_name}</Titled>,
  },
  { title: 'Outcome', cell: ({ status }) => <Tag value={status} /> },
  { title: 'When', kind: 'number', cell: ({ imported_at }) => <Time at={imported_at} /> },
];

export default function AssetPage() {
  const [path, navigate] = [{ id: usePathPart() }, useNavigate()];
  const [findings, ports, packages] = [
    usePaging('page', 20),
    usePaging('ports', 20),
    usePaging('software', 20),
  ];
  const open = useApi('listVulnerabilities', {
    query: { asset_id: path.id, is_open: true, sort: 'risk', ...findings.window },
  });
  const services = useApi('listServices', { path, query: ports.window });
  const software = useApi('listSoftware', { path, query: packages.window });
  return (
    <Detail query={useApi('getAsset', { path })} parent={PARENT}>
      {(asset) => (
        <Page
          title={asset.name}
          parent={PARENT}
          summary={<OpenFindings of={asset} />}
          actions={
            <>
              <Confirm
                label="Delete"
                title={`Delete ${asset.name}?`}
                need="admin"
                run={(api) => api.deleteAsset({ path }).then(() => navigate('/assets'))}
              >
                Its occurrences and the decisions on them go with it.
              </Confirm>
              <AssetForm asset={asset} />
              <ScanAction path={path} />
            </>
          }
        >
          <div className="with-aside">
            <div className="column">
              <Panel
                title="Open vulnerabilities"
                actions={
                  <Link to={`/vulnerabilities?asset_id=${asset.id}&status=any`}>
                    All, for triage
                  </Link>
                }
              >
                <List
                  query={open}
                  columns={[COLUMNS.risk, COLUMNS.severity, COLUMNS.title, COLUMNS.deadline]}
                  paging={findings}
                  empty={[
                    asset.scan_status === 'scanned'
                      ? 'The last scan left none open'
                      : 'Unknown, since no scan has worked',
                  ]}
                />
              </Panel>
              {services.data?.count !== 0 && (
                <Panel title="Open ports">
                  <List
                    query={services}
                    columns={SERVICES}
                    paging={ports}
                    empty={['None on record']}
                  />
                </Panel>
              )}
              {software.data?.count !== 0 && (
                <Panel title="Software">
                  <List
                    query={software}
                    columns={SOFTWARE}
                    paging={packages}
                    empty={['None on record']}
                  />
                </Panel>
              )}
            </div>
            <div className="column">
              <Panel title="Facts" isPadded>
                <Facts of={factsOf(asset)} />
              </Panel>
              {asset.scan_history.length > 0 && (
                <Panel title="Scans">
                  <Table rows={asset.scan_history} columns={SCANS} />
                </Panel>
              )}
            </div>
          </div>
        </Page>
      )}
    </Detail>
  );
}

function factsOf({ cloud, ...asset }: Schemas['Asset']) {
  return {
    Type: wordsOf(asset.asset_type),
    'IP address': asset.ip_address,
    'Host name': asset.hostname,
    Owner: asset.owner,
    Criticality: asset.criticality && wordsOf(asset.criticality),
    Exposure: asset.exposure && wordsOf(asset.exposure),
    Tags: asset.tags.join(', '),
    Description: asset.description ?? undefined,
    'In the cloud':
      cloud && `${cloud.resource_id} in ${cloud.region}${cloud.is_gone ? ', now gone' : ''}`,
    Reachability: cloud?.reachability,
    'Next scan': asset.next_scan ? <Time at={asset.next_scan} /> : undefined,
  };
}

function ScanAction({ path }: { path: { id: string } }) {
  const scanners = useApi('listScanners', { query: { limit: 200 } }).data?.results ?? [];
  const [first] = scanners;
  if (!first) return null;
  return (
    <FormAction
      label="Scan"
      look="primary"
      initial={{ scanner_id: first.id, scan_profile: oneOf(PROFILES), schedule: oneOf(SCHEDULES) }}
      fields={{
        scanner_id: {
          label: 'Scanner',
          options: scanners.map(({ id, name }) => ({ value: id, label: name })),
        },
        scan_profile: { label: 'Profile', options: PROFILES },
        schedule: { label: 'When', options: SCHEDULES },
      }}
      submit={(api, body) =>
        api.scanAsset({ path, body }).then(() => 'The scan is queued. Follow it under Scanners.')
      }
    >
      Its address must be in the team's scan scope.
    </FormAction>
  );
}
