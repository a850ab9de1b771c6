import type { Schemas } from '../../../client/index.ts';
import { useApi } from '../../api/hooks.ts';
import { save } from '../../api/transfer.ts';
import { useViewer } from '../../api/viewer.ts';
import { Action } from '../../ui/actions.tsx';
import { choice, text, useFilters } from '../../ui/filters.tsx';
import { Panel } from '../../ui/layout.tsx';
import { type Column, List } from '../../ui/table.tsx';
import { countOf, Time, Titled, wordsOf } from '../../ui/text.tsx';
import { Folded, Value } from '../../ui/value.tsx';
import { Settings } from './frame.tsx';

const FILTERS = {
  q: text('Search the log'),
  service: choice('Service', [
    'identity',
    'guardian',
    'data',
    'tools',
    'agents',
    'cspm',
    'responder',
  ]),
};

const COLUMNS: Column<Schemas['AuditEntry']>[] = [
  { title: 'No.', kind: 'number minor', cell: ({ sequence }) => sequence },
  {
    title: 'Action',
    kind: 'main',
    cell: ({ action, created_at, resource_id, request_id, fields, details }) => (
      <Folded label={action}>
        <Value of={{ time: created_at, resource_id, request_id, fields, ...details }} />
      </Folded>
    ),
  },
  { title: 'Service', kind: 'minor', cell: ({ service }) => wordsOf(service) },
  {
    title: 'By',
    cell: ({ email, key_prefix }) => <Titled note={key_prefix}>{email ?? 'Merlon'}</Titled>,
  },
  { title: 'From', kind: 'minor', cell: ({ address }) => address },
  { title: 'When', kind: 'number', cell: ({ created_at }) => <Time at={created_at} /> },
];

export default function Audit() {
  const path = { team_id: useViewer().team.id };
  const { query, paging, bar } = useFilters(FILTERS);
  const actions = (
    <>
      <Action
        label="Export"
        need="admin"
        run={async (api) => save('audit.ndjson', await api.exportAuditLog({ path }))}
      />
      <Action
        label="Verify the chain"
        need="admin"
        run={async (api) => {
          const { is_intact, entries, fault } = (await api.verifyAuditLog({ path })).body;
          if (!is_intact) throw new Error(`The chain is broken. ${fault ?? ''}`);
          return `The chain is intact, with ${countOf(entries, 'entry', 'entries')}.`;
        }}
      />
    </>
  );
  return (
    <Settings actions={actions}>
      {bar}
      <Panel>
        <List
          query={useApi('searchAuditLog', { path, query })}
          columns={COLUMNS}
          paging={paging}
          empty={['Nothing is on record']}
        />
      </Panel>
    </Settings>
  );
}
