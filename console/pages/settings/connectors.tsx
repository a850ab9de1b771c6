import type { Schemas } from '../../../client/index.ts';
import { useApi } from '../../api/hooks.ts';
import { Action, Confirm, FormAction, RowActions, shownOnce } from '../../ui/actions.tsx';
import { outcomeOfTest } from '../../ui/connection-test.ts';
import { usePaging } from '../../ui/filters.tsx';
import { Panel } from '../../ui/layout.tsx';
import { type Column, List } from '../../ui/table.tsx';
import { Tag } from '../../ui/tag.tsx';
import { Time, Titled, wordsOf } from '../../ui/text.tsx';
import { ConnectorForm, isPlatform } from './connector-form.tsx';
import { Settings } from './frame.tsx';

const CONNECTORS: Column<Schemas['Connector']>[] = [
  {
    title: 'Connector',
    kind: 'main',
    cell: ({ name, api_url, category }) => (
      <Titled note={api_url ?? wordsOf(category)}>{name}</Titled>
    ),
  },
  {
    title: 'Status',
    cell: ({ status, is_configured, last_error }) => (
      <Titled note={last_error}>
        <Tag value={is_configured ? status : 'not_set_up'} />
      </Titled>
    ),
  },
  {
    title: 'Last tested',
    kind: 'number minor',
    cell: ({ last_tested }) => <Time at={last_tested} />,
  },
  {
    title: ' Actions',
    cell(connector) {
      const { id, name, platform, is_configured } = connector;
      return (
        isPlatform(platform) && (
          <RowActions>
            {is_configured && (
              <Action
                label="Test"
                look="row"
                run={(api) => api.testConnector({ path: { id } }).then(outcomeOfTest)}
              />
            )}
            <ConnectorForm platform={platform} of={connector} />
            {is_configured && (
              <Confirm
                label="Delete"
                look="row"
                need="admin"
                title={`Delete ${name}?`}
                run={(api) => api.deleteConnector({ path: { id } })}
              >
                The steps that use it will fail.
              </Confirm>
            )}
          </RowActions>
        )
      );
    },
  },
];

const WEBHOOKS: Column<Schemas['Webhook']>[] = [
  {
    title: 'Webhook',
    kind: 'main',
    cell: ({ name, url }) => <Titled note={<code>{location.origin + url}</code>}>{name}</Titled>,
  },
  {
    title: 'Raises alerts',
    kind: 'minor',
    cell: ({ raises_alerts }) => (raises_alerts ? 'Yes' : 'No'),
  },
  {
    title: 'Last message',
    kind: 'number minor',
    cell: ({ last_received_at }) => <Time at={last_received_at} never="Never" />,
  },
  {
    title: ' Actions',
    kind: 'number',
    cell: ({ id, name }) => (
      <Confirm
        label="Delete"
        look="row"
        need="admin"
        title={`Delete ${name}?`}
        run={(api) => api.deleteWebhook({ path: { id } })}
      >
        Its sender will be refused.
      </Confirm>
    ),
  },
];

export default function Connectors() {
  const [paging, hookPaging] = [usePaging(), usePaging('webhooks')];
  const newWebhook = (
    <FormAction
      label="New webhook"
      verb="Create"
      look="row"
      need="admin"
      initial={{ name: '', raises_alerts: true }}
      fields={{
        name: { label: 'Name', isRequired: true },
        raises_alerts: { label: 'Raise an alert for each message' },
      }}
      submit={async (api, body) =>
        shownOnce(
          'the secret',
          (await api.createWebhook({ body })).body.secret ?? '',
          'The sender signs with this secret, which is shown only this once.',
        )
      }
    />
  );
  return (
    <Settings>
      <Panel title="Outgoing">
        <List
          query={useApi('listConnectors', { query: paging.window })}
          columns={CONNECTORS}
          paging={paging}
          empty={['None']}
        />
      </Panel>
      <Panel title="Incoming webhooks" actions={newWebhook}>
        <List
          query={useApi('listWebhooks', { query: hookPaging.window })}
          columns={WEBHOOKS}
          paging={hookPaging}
          empty={[
            'None yet',
            'Through one, another system can raise an alert or start a playbook.',
          ]}
        />
      </Panel>
    </Settings>
  );
}
