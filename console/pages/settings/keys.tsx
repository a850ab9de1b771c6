import type { Schemas } from '../../../client/index.ts';
import { useApi } from '../../api/hooks.ts';
import { useMay, useViewer } from '../../api/viewer.ts';
import { Confirm, FormAction, shownOnce } from '../../ui/actions.tsx';
import { listIn } from '../../ui/fields.tsx';
import { Panel } from '../../ui/layout.tsx';
import { type Column, List } from '../../ui/table.tsx';
import { Tag } from '../../ui/tag.tsx';
import { Time, Titled } from '../../ui/text.tsx';
import { Settings } from './frame.tsx';

function columnsOf(whose: 'own' | 'team'): Column<Schemas['ApiKey']>[] {
  return [
    {
      title: 'Key',
      kind: 'main',
      cell: ({ name, prefix }) => <Titled note={<code>{prefix}</code>}>{name}</Titled>,
    },
    { title: 'Scopes', cell: ({ scopes }) => scopes.join(', ') || 'All of its role' },
    {
      title: 'Last used',
      kind: 'number minor',
      cell: ({ last_used_at }) => <Time at={last_used_at} never="Never" />,
    },
    {
      title: 'Expires',
      kind: 'number minor',
      cell: ({ expires_at }) => <Time at={expires_at} never="Never" />,
    },
    {
      title: ' Actions',
      kind: 'number',
      cell: ({ name, prefix: key_prefix, team_id, is_active }) =>
        is_active ? (
          <Confirm
            label="Revoke"
            look="row"
            need="viewer"
            title={`Revoke ${name}?`}
            run={(api) =>
              whose === 'own'
                ? api.revokeApiKey({ path: { key_prefix } })
                : api.revokeTeamApiKey({ path: { team_id, key_prefix } })
            }
          >
            It stops working at once.
          </Confirm>
        ) : (
          <Tag value="inactive" />
        ),
    },
  ];
}

export default function Keys() {
  const path = { team_id: useViewer().team.id };
  const all = useApi(
    'listTeamApiKeys',
    { path, query: { include_personal: true } },
    { isEnabled: useMay('admin') },
  );
  return (
    <Settings actions={<NewKey />}>
      <Panel title="Your keys">
        <List
          query={useApi('listApiKeys')}
          columns={columnsOf('own')}
          empty={[
            'You have no keys',
            'A key lets a script, a firewall or the merlon command act for you.',
          ]}
        />
      </Panel>
      {all.isEnabled && (
        <Panel title="Every key of this team">
          <List query={all} columns={columnsOf('team')} empty={['None']} />
        </Panel>
      )}
    </Settings>
  );
}

function NewKey() {
  return (
    <FormAction
      label="New key"
      verb="Create"
      look="primary"
      need="viewer"
      initial={{ name: '', scopes: 'read', days: '90' }}
      fields={{
        name: { label: 'Name', isRequired: true },
        scopes: {
          label: 'Scopes',
          hint: 'read, write or admin, or one of them for a service, as in guardian:write. Blank gives all of your role.',
        },
        days: { label: 'Days until it expires', kind: 'number', hint: 'Blank for never.' },
      }}
      submit={async (api, { name, scopes, days }) => {
        const { body } = await api.createApiKey({
          body: {
            name,
            scopes: listIn(scopes, /[\s,]/),
            expires_in_days: days ? Number(days) : null,
          },
        });
        return shownOnce('the key', body.key);
      }}
    />
  );
}
