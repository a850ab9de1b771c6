import { Link } from 'react-router';
import type { Schemas } from '../../../client/index.ts';
import { useApi } from '../../api/hooks.ts';
import { Action, Confirm, FormAction, RowActions } from '../../ui/actions.tsx';
import { filledIn, oneOf } from '../../ui/fields.tsx';
import { usePaging } from '../../ui/filters.tsx';
import { Page, Panel } from '../../ui/layout.tsx';
import { type Column, List } from '../../ui/table.tsx';
import { countOf, numberOf, Time, Titled, wordsOf } from '../../ui/text.tsx';
import { Health } from './source-health.tsx';
import { SOURCE_TABS, THREATS } from './vocabulary.tsx';

const KINDS = ['url', 'misp', 'taxii'] as const;

const COLUMNS: Column<Schemas['Source']>[] = [
  {
    title: 'Source',
    kind: 'main',
    cell: ({ name, url, kind, is_public }) => (
      <Titled note={is_public ? 'Public feed' : (url ?? wordsOf(kind))}>
        <Link to={`/indicators?${String(new URLSearchParams({ source: name }))}`}>{name}</Link>
      </Titled>
    ),
  },
  { title: 'Health', cell: ({ health }) => <Health of={health} /> },
  {
    title: 'Indicators',
    kind: 'number minor',
    cell: ({ indicators_count }) => numberOf(indicators_count),
  },
  {
    title: 'Last success',
    kind: 'number minor',
    cell: ({ health }) => <Time at={health.last_success} never="Never" />,
  },
  {
    title: 'Next refresh',
    kind: 'number minor',
    cell: ({ health }) => <Time at={health.next_refresh} />,
  },
  { title: ' Actions', cell: (source) => !source.is_public && actionsOf(source) },
];

export default function Sources() {
  const paging = usePaging();
  const list = useApi(
    'listSources',
    { query: paging.window },
    { isLive: ({ results }) => results.some(({ health }) => health.is_refreshing) },
  );
  return (
    <Page title="Sources" tabs={SOURCE_TABS} actions={<NewSource />}>
      <Panel>
        <List
          query={list}
          columns={COLUMNS}
          paging={paging}
          empty={[
            'No sources yet',
            <>
              Turn on <Link to="/sources/public">a public feed</Link>, follow a URL, or{' '}
              <Link to="/sources/upload">upload a list</Link>.
            </>,
          ]}
        />
      </Panel>
    </Page>
  );
}

function actionsOf({ id, name, url, enabled, indicators_count }: Schemas['Source']) {
  const path = { source_id: id };
  return (
    <RowActions>
      {url && enabled && (
        <Action label="Refresh" look="row" run={(api) => api.refreshSource({ path })} />
      )}
      <Action
        label={enabled ? 'Disable' : 'Enable'}
        look="row"
        need="admin"
        run={(api) => api.updateSource({ path, body: { enabled: !enabled } })}
      />
      <Confirm
        label="Delete"
        look="row"
        need="admin"
        title={`Delete ${name}?`}
        run={(api) => api.deleteSource({ path })}
      >
        What it says of {countOf(indicators_count, 'indicator')} goes with it.
      </Confirm>
    </RowActions>
  );
}

function NewSource() {
  return (
    <FormAction
      label="Follow a URL"
      verb="Save"
      look="primary"
      need="admin"
      initial={{
        name: '',
        kind: oneOf(KINDS),
        url: '',
        minutes: '60',
        threat_level: oneOf(['', ...THREATS]),
        username: '',
        password: '',
      }}
      fields={{
        name: { label: 'Name', isRequired: true },
        kind: {
          label: 'Kind',
          options: [
            { value: 'url', label: 'A file' },
            { value: 'misp', label: 'A MISP feed' },
            { value: 'taxii', label: 'A TAXII collection' },
          ],
        },
        url: { label: 'URL', isRequired: true },
        minutes: { label: 'Minutes between refreshes', kind: 'number', isRequired: true },
        threat_level: { label: 'Threat, where the feed names none', options: ['', ...THREATS] },
        username: { label: 'User name, if it needs one' },
        password: { label: 'Password', kind: 'password' },
      }}
      submit={(api, { minutes, username, password, ...values }) =>
        api.createSource({
          body: {
            ...filledIn(values),
            refresh_minutes: Number(minutes),
            credentials: password ? { username, password } : undefined,
          },
        })
      }
    />
  );
}
