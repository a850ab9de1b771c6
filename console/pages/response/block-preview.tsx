// What a block would hit, for whoever must approve it.
import { Link } from 'react-router';
import type { ToolTypes } from '../../../generated/tool-types.ts';
import { isFields } from '../../../kernel/json.ts';
import { Bullets, Facts } from '../../ui/layout.tsx';
import { type Column, Table } from '../../ui/table.tsx';
import { countOf, Indicator, Time } from '../../ui/text.tsx';

type Preview = ToolTypes['blocklist_entry']['output'];

const TRAFFIC: Column<Preview['recent_traffic'][number]>[] = [
  { title: 'When', cell: ({ timestamp }) => <Time at={timestamp} /> },
  { title: 'Sensor', cell: ({ sensor_id }) => sensor_id },
  { title: 'Event', kind: 'wide minor', cell: ({ data }) => <Indicator value={data} /> },
];

/** Any playbook can put anything in an approval's details. */
export function isBlockPreview(value: unknown): value is Preview {
  const isListOf = (list: unknown, ...texts: string[]) =>
    Array.isArray(list) &&
    list.every((each) => isFields(each) && texts.every((name) => typeof each[name] === 'string'));
  return (
    isFields(value) &&
    typeof value.recent_events === 'number' &&
    Array.isArray(value.listed_by) &&
    isListOf(value.assets, 'id', 'name') &&
    isListOf(value.allow_lists, 'name', 'match') &&
    isListOf(value.recent_traffic, 'sensor_id', 'data') &&
    (value.recent_traffic as Preview['recent_traffic']).every(
      ({ timestamp }) => Date.parse(timestamp) > 0,
    )
  );
}

export function BlockPreview({
  of: { assets, allow_lists, recent_traffic, recent_events, listed_by },
}: {
  of: Preview;
}) {
  const hit = assets.map(({ id, name, owner, events }) => (
    <span key={id}>
      <Link to={`/assets/${encodeURIComponent(id)}`}>{name}</Link>{' '}
      {`(${owner ?? 'no owner'}), in ${events} of the events`}
    </span>
  ));
  const spared = allow_lists.flatMap(({ name, match, ranges }) =>
    match === 'none' ? [] : `${name}: ${String(ranges) || 'a name under it'}`,
  );
  return (
    <Facts
      of={{
        'Listed by': listed_by.join(', ') || 'No source',
        Assets: hit.length > 0 ? <Bullets items={hit} /> : 'None is named in its recent traffic',
        'Allow-lists':
          spared.length > 0 ? (
            <Bullets items={spared} />
          ) : (
            `No match in ${countOf(allow_lists.length, 'list')}`
          ),
        'Last seven days': (
          <>
            {countOf(recent_events, 'event')}
            {recent_traffic.length > 0 && <Table rows={recent_traffic} columns={TRAFFIC} />}
          </>
        ),
      }}
    />
  );
}
