import type { Schemas } from '../../../client/index.ts';
import { useApi } from '../../api/hooks.ts';
import { Action, Confirm, FormAction, RowActions } from '../../ui/actions.tsx';
import { filledIn } from '../../ui/fields.tsx';
import { text, useFilters } from '../../ui/filters.tsx';
import { Panel } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/states.tsx';
import { type Column, Rows } from '../../ui/table.tsx';
import { Tag } from '../../ui/tag.tsx';
import { Time } from '../../ui/text.tsx';
import { Settings } from './frame.tsx';
import { CURRENT_PASSWORD } from './proof.ts';

const FILTERS = { search: text('Search addresses') };
const SUPERUSER = { look: 'row', need: 'superuser' } as const;

const COLUMNS: Column<Schemas['User']>[] = [
  {
    title: 'User',
    kind: 'main',
    cell: ({ email, is_superuser, is_active }) => (
      <>
        {email} {is_superuser && <Tag value="superuser" tone="blue" />}{' '}
        {!is_active && <Tag value="deactivated" />}
      </>
    ),
  },
  { title: 'Created', kind: 'number minor', cell: ({ created_at }) => <Time at={created_at} /> },
  { title: ' Actions', cell: actionsOf },
];

export default function Users() {
  const { query, paging, bar } = useFilters(FILTERS);
  // This list has no count, so one more is asked for than is shown.
  const list = useApi('listUsers', { query: { ...query, limit: query.limit + 1 } });
  return (
    <Settings>
      {bar}
      <Panel>
        <Loaded query={list}>
          {(users) => (
            <Rows
              rows={users.slice(0, query.limit)}
              count={query.offset + users.length}
              columns={COLUMNS}
              paging={{ ...paging, isCountPartial: true }}
              isBusy={list.isPlaceholderData}
              empty={['No users']}
            />
          )}
        </Loaded>
      </Panel>
    </Settings>
  );
}

function actionsOf({ id, email, is_active, is_superuser }: Schemas['User']) {
  const path = { user_id: id };
  return (
    <RowActions>
      <Action
        {...SUPERUSER}
        label="Unlock"
        run={async (api) => (await api.unlockUser({ path })).body.message}
      />
      <FormAction
        {...SUPERUSER}
        label="Remove second factor"
        title={email}
        isDangerous
        initial={{ current_password: '' }}
        fields={{ current_password: CURRENT_PASSWORD }}
        submit={(api, values) => api.removeSecondFactor({ path, body: filledIn(values) })}
      >
        Their password alone will then log them in.
      </FormAction>
      <Confirm
        {...SUPERUSER}
        label={is_superuser ? 'Demote' : 'Make superuser'}
        title={email}
        run={(api) => api.setSuperuser({ path, body: { is_superuser: !is_superuser } })}
      >
        A superuser manages users, public feeds and scan scopes.
      </Confirm>
      <Confirm
        {...SUPERUSER}
        label={is_active ? 'Deactivate' : 'Activate'}
        title={email}
        run={(api) => api.setUserStatus({ path, body: { is_active: !is_active } })}
      >
        The logins and keys of a deactivated user do not work.
      </Confirm>
    </RowActions>
  );
}
