import { Link } from 'react-router';
import type { Schemas } from '../../../client/index.ts';
import type { Column } from '../../ui/table.tsx';
import { Indicator, Time, Titled, wordsOf } from '../../ui/text.tsx';

export const SIGHTING_COLUMNS: Column<Schemas['Sighting']>[] = [
  {
    title: 'Seen',
    kind: 'main',
    cell: ({ indicator_id, indicator_value, observed_value, match, note }) => (
      <Titled
        note={
          match === 'exact' ? (
            note
          ) : (
            <>
              Matches <Indicator value={indicator_value} />
            </>
          )
        }
      >
        <Link to={`/indicators/${indicator_id}`}>
          <Indicator value={observed_value} />
        </Link>
      </Titled>
    ),
  },
  { title: 'Sensor', cell: ({ sensor_id }) => sensor_id },
  { title: 'Found by', kind: 'minor', cell: ({ origin }) => wordsOf(origin) },
  { title: 'When', kind: 'number', cell: ({ seen_at }) => <Time at={seen_at} /> },
];
