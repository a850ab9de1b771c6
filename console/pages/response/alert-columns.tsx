import { Link } from 'react-router';
import type { Schemas } from '../../../client/index.ts';
import type { Column } from '../../ui/table.tsx';
import { Tag } from '../../ui/tag.tsx';
import { countOf, Time, Titled, wordsOf } from '../../ui/text.tsx';

export const ALERT_COLUMNS = {
  severity: { title: 'Severity', cell: ({ severity }) => <Tag value={severity} /> },
  title: {
    title: 'Alert',
    kind: 'main',
    cell: ({ id, title, source, occurrences }) => (
      <Titled note={`${wordsOf(source)} · ${countOf(occurrences, 'time')}`}>
        <Link to={`/alerts/${id}`}>{title}</Link>
      </Titled>
    ),
  },
  status: { title: 'Status', kind: 'minor', cell: ({ status }) => <Tag value={status} /> },
  seen: {
    title: 'Last seen',
    kind: 'number minor',
    cell: ({ last_seen }) => <Time at={last_seen} />,
  },
} satisfies Record<string, Column<Schemas['Alert']>>;
