import { Button, FileButton } from '@mantine/core';
import { Link } from 'react-router';
import type { Schemas } from '../../../client/index.ts';
import { useApi, useChange } from '../../api/hooks.ts';
import { bytesOf } from '../../api/transfer.ts';
import { useMay } from '../../api/viewer.ts';
import { Action, complain, Confirm } from '../../ui/actions.tsx';
import { choice, useFilters, usePaging } from '../../ui/filters.tsx';
import { Page, Panel } from '../../ui/layout.tsx';
import { type Column, List } from '../../ui/table.tsx';
import { Indicator, numberOf, Time, Titled } from '../../ui/text.tsx';
import { AllowAction } from './allow-action.tsx';
import { LIST_TABS } from './vocabulary.tsx';

const FILTERS = { origin: choice('From', ['team', 'asset']) };

const VALUES: Column<Schemas['AllowedValue']>[] = [
  { title: 'Value', kind: 'main', cell: ({ value }) => <Indicator value={value} /> },
  {
    title: 'Why',
    cell: ({ asset_id, reason }) =>
      asset_id ? <Link to={`/assets/${asset_id}`}>One of your assets</Link> : reason,
  },
  { title: 'Since', kind: 'number minor', cell: ({ created_at }) => <Time at={created_at} /> },
  {
    title: ' Actions',
    kind: 'number',
    cell: ({ id, origin }) =>
      origin === 'team' && (
        <Action label="Remove" look="row" run={(api) => api.disallowValue({ path: { id } })} />
      ),
  },
];

const LISTS: Column<Schemas['Warninglist']>[] = [
  {
    title: 'List',
    kind: 'main',
    cell: ({ name, description, warnings }) => (
      <Titled note={warnings.join(' ') || description}>{name}</Titled>
    ),
  },
  { title: 'Entries', kind: 'number', cell: ({ entries }) => numberOf(entries) },
  {
    title: ' Actions',
    kind: 'number',
    cell: ({ id, name }) => (
      <Confirm
        label="Delete"
        look="row"
        need="admin"
        title={`Delete ${name}?`}
        run={(api) => api.deleteWarninglist({ path: { id } })}
      >
        What it allowed can be blocked again.
      </Confirm>
    ),
  },
];

export default function AllowLists() {
  const [{ query, paging, bar }, listPaging] = [useFilters(FILTERS), usePaging('lists')];
  const { mutateAsync, isPending } = useChange(async (api, file: File) =>
    api.importWarninglist({ body: await bytesOf(file) }),
  );
  const upload = useMay('admin') && (
    <FileButton onChange={(file) => void (file && mutateAsync(file).catch(complain))}>
      {(props) => (
        <Button {...props} variant="default" loading={isPending}>
          Upload a list
        </Button>
      )}
    </FileButton>
  );
  return (
    <Page title="Allow and block" tabs={LIST_TABS} actions={<AllowAction />}>
      {bar}
      <Panel>
        <List
          query={useApi('listAllowed', { query })}
          columns={VALUES}
          paging={paging}
          empty={['Nothing is allowed yet', "Your assets' own addresses are added by themselves."]}
        />
      </Panel>
      <Panel title="MISP warninglists" actions={upload}>
        <List
          query={useApi('listWarninglists', { query: listPaging.window })}
          columns={LISTS}
          paging={listPaging}
          empty={['None yet', 'These name what is harmless, such as public resolvers.']}
        />
      </Panel>
    </Page>
  );
}
