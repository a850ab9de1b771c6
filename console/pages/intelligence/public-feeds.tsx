import type { Schemas } from '../../../client/index.ts';
import { useApi } from '../../api/hooks.ts';
import { useMay } from '../../api/viewer.ts';
import { Action, FormAction, RowActions } from '../../ui/actions.tsx';
import { filledIn } from '../../ui/fields.tsx';
import { Page, Panel } from '../../ui/layout.tsx';
import { Notice } from '../../ui/states.tsx';
import { type Column, List } from '../../ui/table.tsx';
import { Tag } from '../../ui/tag.tsx';
import { numberOf, OutsideLink, Time, Titled } from '../../ui/text.tsx';
import { Health } from './source-health.tsx';
import { SOURCE_TABS } from './vocabulary.tsx';

const SUPERUSER = { look: 'row', need: 'superuser' } as const;
const CVE_SOURCES = {
  kev: "CISA's known exploited vulnerabilities",
  epss: "FIRST's EPSS scores",
  nvd: "NVD's CVE records",
};

const FEEDS: Column<Schemas['PublicFeed']>[] = [
  {
    title: 'Feed',
    kind: 'main',
    cell: ({ name, description }) => <Titled note={description}>{name}</Titled>,
  },
  {
    title: 'Health',
    cell: ({ source }) => (source ? <Health of={source.health} /> : <Tag value="off" />),
  },
  {
    title: 'Indicators',
    kind: 'number minor',
    cell: ({ source }) => source && numberOf(source.indicators_count),
  },
  { title: ' Actions', cell: actionsOf },
];

const CVE_FACTS: Column<Schemas['CveSource']>[] = [
  {
    title: 'Source',
    kind: 'main',
    cell: ({ name, last_error }) => <Titled note={last_error}>{CVE_SOURCES[name]}</Titled>,
  },
  {
    title: 'State',
    cell: ({ enabled, last_error }) => (
      <Tag value={enabled ? (last_error ? 'failing' : 'on') : 'off'} />
    ),
  },
  { title: 'Records', kind: 'number minor', cell: ({ records }) => numberOf(records) },
  {
    title: 'Last success',
    kind: 'number minor',
    cell: ({ last_success }) => <Time at={last_success} never="Never" />,
  },
  {
    title: ' Actions',
    kind: 'number',
    cell: ({ name, enabled }) => (
      <Action
        {...SUPERUSER}
        label={enabled ? 'Turn off' : 'Turn on'}
        run={(api) => api.updateCveSource({ path: { name }, body: { enabled: !enabled } })}
      />
    ),
  },
];

export default function PublicFeeds() {
  const feeds = useApi('listPublicFeeds', undefined, {
    isLive: (all) => all.some(({ source }) => source?.health.is_refreshing),
  });
  return (
    <Page title="Sources" tabs={SOURCE_TABS}>
      {!useMay('superuser') && (
        <Notice tone="blue">All teams share these, so only a superuser can turn one on.</Notice>
      )}
      <Panel title="Threat feeds">
        <List query={feeds} columns={FEEDS} empty={['None']} />
      </Panel>
      <Panel title="For ranking vulnerabilities">
        <List
          query={useApi('listCveSources', undefined, { isLive: true })}
          columns={CVE_FACTS}
          empty={['None']}
        />
      </Panel>
    </Page>
  );
}

function actionsOf({
  key,
  name,
  terms,
  homepage,
  enabled,
  needs_key,
  has_key,
}: Schemas['PublicFeed']) {
  const path = { key };
  if (enabled)
    return (
      <RowActions>
        <Action {...SUPERUSER} label="Refresh" run={(api) => api.refreshPublicFeed({ path })} />
        <Action
          {...SUPERUSER}
          label="Turn off"
          run={(api) => api.updatePublicFeed({ path, body: { enabled: false } })}
        />
      </RowActions>
    );
  return (
    <RowActions>
      <FormAction
        {...SUPERUSER}
        label="Turn on"
        title={`Turn on ${name}`}
        initial={{ api_key: '' }}
        fields={{
          api_key: needs_key && { label: 'Your key', kind: 'password', isRequired: !has_key },
        }}
        submit={(api, values) =>
          api.updatePublicFeed({ path, body: { ...filledIn(values), enabled: true } })
        }
      >
        {terms} Merlon will download it regularly from{' '}
        <OutsideLink href={homepage}>its publisher</OutsideLink>.
      </FormAction>
    </RowActions>
  );
}
