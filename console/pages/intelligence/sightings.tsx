import { Link } from 'react-router';
import type { Schemas } from '../../../client/index.ts';
import { useApi } from '../../api/hooks.ts';
import { linked, useFilters, usePaging } from '../../ui/filters.tsx';
import { Page, Panel } from '../../ui/layout.tsx';
import { type Column, List } from '../../ui/table.tsx';
import { Tag } from '../../ui/tag.tsx';
import { Time } from '../../ui/text.tsx';
import { SIGHTING_COLUMNS } from './sighting-columns.tsx';

const FILTERS = { sensor_id: linked('One sensor') };

const SENSORS: Column<Schemas['Sensor']>[] = [
  {
    title: 'Sensor',
    kind: 'main',
    cell: ({ id }) => <Link to={`?${String(new URLSearchParams({ sensor_id: id }))}`}>{id}</Link>,
  },
  {
    title: 'State',
    cell: ({ is_silent }) =>
      is_silent ? <Tag value="stale" label="Silent" /> : <Tag value="ok" label="Sending" />,
  },
  { title: 'Last event', kind: 'number', cell: ({ last_seen }) => <Time at={last_seen} /> },
];

export default function Sightings() {
  const [{ values, query, paging, bar }, sensorPaging] = [
    useFilters(FILTERS),
    usePaging('sensors', 20),
  ];
  return (
    <Page title="Sightings" summary="Where your telemetry met a listed indicator.">
      {values.sensor_id && bar}
      <div className="with-aside">
        <Panel>
          <List
            query={useApi('listSightings', { query }, { isLive: true })}
            columns={SIGHTING_COLUMNS}
            paging={paging}
            empty={['No sightings', 'Only what your sensors send can be matched.']}
          />
        </Panel>
        <Panel title="Sensors">
          <List
            query={useApi('listSensors', { query: sensorPaging.window })}
            columns={SENSORS}
            paging={sensorPaging}
            empty={[
              'No telemetry has come',
              <>
                Send events to <code>POST /api/v1/data/telemetry/events</code>.
              </>,
            ]}
          />
        </Panel>
      </div>
    </Page>
  );
}
