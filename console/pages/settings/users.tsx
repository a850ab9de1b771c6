import { Button, Group } from '@mantine/core';
import type { Schemas } from '../../../client/index.ts';
import { useApi } from '../../api/hooks.ts';
import { Action, Confirm, FormAction, RowActions } from '../../ui/actions.tsx';
import { filledIn } from '../../ui/fields.tsx';
import { text, useFilters } from '../../ui/filters.tsx';
import { Panel } from '../../ui/layout.tsx';
import { type Column, List } from '../../ui/table.tsx';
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
  const list = useApi('listUsers', { query });
  // This list has no count.
  const [page, isFull] = [query.offset / query.limit + 1, list.data?.length === query.limit];
  return (
    <Settings>
      {bar}
      <Panel>
        <List query={list} columns={COLUMNS} empty={['No user matches']} />
      </Panel>
      {(page > 1 || isFull) && (
        <Group justify="flex-end" gap={6}>
          <Button variant="default" disabled={page === 1} onClick={() => paging.turnTo(page - 1)}>
            Previous
          </Button>
          <Button variant="default" disabled={!isFull} onClick={() => paging.turnTo(page + 1)}>
            Next
          </Button>
        </Group>
      )}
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
