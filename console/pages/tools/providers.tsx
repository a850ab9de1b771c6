import type { Schemas } from '../../../client/index.ts';
import { useApi } from '../../api/hooks.ts';
import { Action, FormAction, RowActions } from '../../ui/actions.tsx';
import { Page, Panel } from '../../ui/layout.tsx';
import { type Column, List } from '../../ui/table.tsx';
import { Tag } from '../../ui/tag.tsx';
import { numberOf, Titled } from '../../ui/text.tsx';
import { TOOL_TABS } from './tabs.ts';

const COLUMNS: Column<Schemas['ToolProvider']>[] = [
  { title: 'Provider', kind: 'main', cell: ({ name, url }) => <Titled note={url}>{name}</Titled> },
  {
    title: 'Key',
    cell: ({ needs_key, has_key }) =>
      has_key ? (
        <Tag value="ok" label="Set" />
      ) : needs_key ? (
        <Tag value="pending" label="Missing" />
      ) : (
        <Tag value="not_needed" />
      ),
  },
  {
    title: 'Used today',
    kind: 'number minor',
    cell: ({ used_today, daily_quota }) => `${numberOf(used_today)} of ${numberOf(daily_quota)}`,
  },
  {
    title: ' Actions',
    cell({ id, name, has_key, needs_key, daily_quota }) {
      const path = { provider_id: id };
      return (
        <RowActions>
          {has_key && (
            <Action
              label="Remove the key"
              look="row"
              need="admin"
              run={(api) => api.updateToolProvider({ path, body: { api_key: null } })}
            />
          )}
          <FormAction
            label="Set up"
            look="row"
            need="admin"
            title={name}
            verb="Save"
            initial={{ key: '', quota: String(daily_quota) }}
            fields={{
              key: needs_key && {
                label: 'API key',
                kind: 'password',
                hint: has_key ? 'Leave it blank to keep the one that is set.' : undefined,
              },
              quota: { label: 'Requests a day', kind: 'number', isRequired: true },
            }}
            submit={(api, { key, quota }) =>
              api.updateToolProvider({
                path,
                body: { api_key: key || undefined, daily_quota: Number(quota) },
              })
            }
          />
        </RowActions>
      );
    },
  },
];

export default function Providers() {
  return (
    <Page title="Tools" tabs={TOOL_TABS}>
      <p className="muted">
        Outside services that tools and analyses can ask. They learn the values that you ask about.
      </p>
      <Panel>
        <List query={useApi('listToolProviders')} columns={COLUMNS} empty={['None']} />
      </Panel>
    </Page>
  );
}
