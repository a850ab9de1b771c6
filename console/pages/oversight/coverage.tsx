import { Link } from 'react-router';
import type { Schemas } from '../../../client/index.ts';
import { useApi } from '../../api/hooks.ts';
import { choice, useFilters } from '../../ui/filters.tsx';
import { Page, Panel } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/states.tsx';
import { type Column, Table } from '../../ui/table.tsx';
import { Tag } from '../../ui/tag.tsx';
import { countOf, Muted, numberOf, Time, wordsOf } from '../../ui/text.tsx';

type Spot = Schemas['BlindSpot'];

const FILTERS = {
  days: choice('Days that a scan counts', ['7', '30', '90', '365'], '30', { allowsAny: false }),
};

/** Where each is mended. */
const PLACES: Record<Spot['kind'], (id: string) => string> = {
  source: () => '/sources',
  cve_source: () => '/sources/public',
  sensor: () => '/sightings',
  asset: (id) => `/assets/${id}`,
  cloud_account: () => '/cloud',
  cloud_scan: (id) => `/cloud/scans/${id}/coverage`,
  integration: () => '/settings/connectors',
  scanner: () => '/scanners',
  subscription: () => '/settings/connectors',
};

const WHEN_WELL: Record<Schemas['CoverageArea']['area'], string> = {
  feeds: 'Every feed is current.',
  sensors: 'Every known sensor is sending.',
  assets: 'Every known asset has a recent scan.',
  cloud: 'The last scan of each account read everything.',
  connectors: 'No connector or scanner failed at its last use.',
};

const COLUMNS: Column<{ spot: Spot }>[] = [
  {
    title: 'What',
    kind: 'main',
    cell: ({ spot: { kind, id, name, detail } }) => (
      <>
        <Link to={PLACES[kind](id)} className="prose">
          {name}
        </Link>
        <div className="muted prose">{detail}</div>
      </>
    ),
  },
  { title: 'Problem', cell: ({ spot }) => <Tag value={spot.problem} /> },
  { title: 'Last worked', kind: 'number minor', cell: ({ spot }) => <Time at={spot.since} /> },
];

export default function Coverage() {
  const { values, bar } = useFilters(FILTERS);
  const coverage = useApi('getCoverage', { query: { days: Number(values.days) } });
  return (
    <Page title="Blind spots" summary="Until these are mended, finding nothing proves little.">
      {bar}
      <Loaded query={coverage}>
        {({ areas }) => areas.map((each) => <Area key={each.area} {...each} />)}
      </Loaded>
    </Page>
  );
}

function Area({ area, status, count, note, blind_spots: spots }: Schemas['CoverageArea']) {
  const more = count > spots.length && `These are the first ${spots.length} of ${numberOf(count)}.`;
  const remark = status === 'ok' ? WHEN_WELL[area] : (note ?? more);
  return (
    <Panel
      title={wordsOf(area)}
      actions={
        <Tag value={status} label={status === 'blind' ? countOf(count, 'blind spot') : undefined} />
      }
    >
      {remark && (
        <p className="padded">
          <Muted>{remark}</Muted>
        </p>
      )}
      {spots.length > 0 && <Table rows={spots.map((spot) => ({ spot }))} columns={COLUMNS} />}
    </Panel>
  );
}
