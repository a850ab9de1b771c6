import type { Schemas } from '../../../client/index.ts';
import { useApi } from '../../api/hooks.ts';
import { useViewer } from '../../api/viewer.ts';
import { Action, FormAction } from '../../ui/actions.tsx';
import { filledIn } from '../../ui/fields.tsx';
import { Panel } from '../../ui/layout.tsx';
import { type Column, List } from '../../ui/table.tsx';
import { Time, Titled } from '../../ui/text.tsx';
import { Settings } from './frame.tsx';

export default function ScanScope() {
  const { team, user } = useViewer();
  const team_id = team.id;
  const columns: Column<Schemas['ScopeEntry']>[] = [
    {
      title: 'Target',
      kind: 'main',
      cell: ({ target, note }) => (
        <Titled note={note}>
          <code>{target}</code>
        </Titled>
      ),
    },
    { title: 'Approved', kind: 'number', cell: ({ created_at }) => <Time at={created_at} /> },
    {
      title: ' Actions',
      kind: 'number',
      cell: ({ id }) => (
        <Action
          label="Withdraw"
          look="row"
          need="superuser"
          run={(api) => api.withdrawScanTarget({ path: { team_id, id } })}
        />
      ),
    },
  ];
  const approve = (
    <FormAction
      label="Approve a target"
      verb="Approve"
      look="primary"
      need="superuser"
      initial={{ target: '', note: '', team_id }}
      fields={{
        target: { label: 'Target', isRequired: true, hint: 'An address, a range or a host name.' },
        note: { label: 'Note' },
        team_id: {
          label: "The team's id",
          isRequired: true,
          hint: `This is that of ${team.name}.`,
        },
      }}
      submit={(api, { team_id, ...body }) =>
        api.approveScanTarget({ path: { team_id }, body: filledIn(body) }).then(() => 'Approved.')
      }
    />
  );
  return (
    <Settings actions={approve}>
      <p className="muted">
        This team's scanners and scanning tools reach these targets, and no others.
        {!user.is_superuser && (
          <>
            {' '}
            To add one, give a superuser the team's id, <code>{team_id}</code>.
          </>
        )}
      </p>
      <Panel>
        <List
          query={useApi('listScanScope')}
          columns={columns}
          empty={['Nothing may be scanned yet']}
        />
      </Panel>
    </Settings>
  );
}
