import { Link } from 'react-router';
import type { Schemas } from '../../../client/index.ts';
import { useApi } from '../../api/hooks.ts';
import { choice, flag, text, useFilters } from '../../ui/filters.tsx';
import { Page, Panel } from '../../ui/layout.tsx';
import { type Column, List } from '../../ui/table.tsx';
import { SEVERITIES } from '../../ui/tag.tsx';
import { Time, Titled, wordsOf } from '../../ui/text.tsx';
import { ASSET_TYPES, AssetForm } from './asset-form.tsx';
import { OpenFindings } from './asset-state.tsx';

const FILTERS = {
  q: text('Search names and addresses'),
  asset_type: choice('Type', ASSET_TYPES),
  severity: choice('Has open', SEVERITIES),
  scan_status: choice('Last scan', ['scanned', 'pending', 'failed']),
  scannable: flag('Hide cloud resources but instances'),
};

const COLUMNS: Column<Schemas['Asset']>[] = [
  {
    title: 'Asset',
    kind: 'main',
    cell: ({ id, name, asset_type, ip_address }) => (
      <Titled note={[wordsOf(asset_type), ip_address].filter(Boolean).join(' · ')}>
        <Link to={`/assets/${id}`}>{name}</Link>
      </Titled>
    ),
  },
  { title: 'Open vulnerabilities', cell: (asset) => <OpenFindings of={asset} /> },
  {
    title: 'Criticality',
    kind: 'minor',
    cell: ({ criticality }) => criticality && wordsOf(criticality),
  },
  { title: 'Exposure', kind: 'minor', cell: ({ exposure }) => exposure && wordsOf(exposure) },
  { title: 'Owner', kind: 'minor', cell: ({ owner }) => owner },
  {
    title: 'Scanned',
    kind: 'number minor',
    cell: ({ last_scanned }) => <Time at={last_scanned} never="Never" />,
  },
];

export default function Assets() {
  const { query, paging, bar } = useFilters(FILTERS);
  return (
    <Page title="Assets" actions={<AssetForm />}>
      {bar}
      <Panel>
        <List
          query={useApi('listAssets', { query })}
          columns={COLUMNS}
          paging={paging}
          empty={[
            'No assets yet',
            <>
              <Link to="/vulnerabilities/import">A report</Link> or a cloud scan adds what it names.
            </>,
          ]}
        />
      </Panel>
    </Page>
  );
}
