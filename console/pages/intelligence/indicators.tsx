import { Link, useNavigate } from 'react-router';
import type { Schemas } from '../../../client/index.ts';
import { useApi } from '../../api/hooks.ts';
import { FormAction } from '../../ui/actions.tsx';
import { filledIn, oneOf } from '../../ui/fields.tsx';
import { choice, flag, linked, text, useFilters } from '../../ui/filters.tsx';
import { Page, Panel } from '../../ui/layout.tsx';
import { type Column, List } from '../../ui/table.tsx';
import { Indicator, Time, Titled, wordsOf } from '../../ui/text.tsx';
import { confidenceOf, INDICATOR_TABS, ListingTag, THREATS, TLPS } from './vocabulary.tsx';

const ORDERS = {
  automatic: '-last_seen',
  last_seen: '-last_seen',
  first_seen: '-first_seen',
  confidence: '-confidence',
} as const;

const FILTERS = {
  q: text('A value, or part of one'),
  type: choice('Type', ['ipv4', 'ipv6', 'cidr', 'domain', 'url', 'md5', 'sha1', 'sha256', 'email']),
  threat_level: choice('Threat', THREATS),
  inactive: flag('Inactive too'),
  source: linked('One source'),
  sort: choice('Sort', ['automatic', 'last_seen', 'first_seen', 'confidence'], 'automatic', {
    allowsAny: false,
  }),
};

const COLUMNS: Column<Schemas['Indicator']>[] = [
  {
    title: 'Indicator',
    kind: 'main',
    cell: ({ id, value }) => (
      <Titled>
        <Link to={`/indicators/${id}`}>
          <Indicator value={value} />
        </Link>
      </Titled>
    ),
  },
  { title: 'Type', kind: 'minor', cell: ({ type }) => wordsOf(type) },
  { title: 'Status', cell: ({ status }) => <ListingTag status={status} /> },
  { title: 'Threat', kind: 'minor', cell: ({ threat_level }) => wordsOf(threat_level) },
  { title: 'Sources', kind: 'minor', cell: ({ sources }) => sources.join(', ') },
  { title: 'Confidence', kind: 'number minor', cell: ({ confidence }) => confidenceOf(confidence) },
  { title: 'Last seen', kind: 'number minor', cell: ({ last_seen }) => <Time at={last_seen} /> },
];

/** Sorting or counting more than this takes a good part of a second. */
const MANY = 100_000;

export default function Indicators() {
  const {
    query: { inactive, sort: chosen, ...filters },
    paging,
    bar,
  } = useFilters(FILTERS);
  const sources = useApi('listSources', { query: { limit: 200 } });
  const stored =
    sources.data?.results.reduce((sum, { indicators_count }) => sum + indicators_count, 0) ?? 0;
  const sort = chosen === 'automatic' && stored > MANY ? 'none' : ORDERS[chosen ?? 'automatic'];
  const list = useApi(
    'searchIndicators',
    { query: { ...filters, sort, active_only: !inactive } },
    { isEnabled: !sources.isPending },
  );
  return (
    <Page title="Indicators" tabs={INDICATOR_TABS} actions={<NewIndicator />}>
      {bar}
      {sort === 'none' && (
        <p className="muted">
          There are so many that they come in no order. Sorting them takes a few seconds.
        </p>
      )}
      <Panel>
        <List
          query={list}
          columns={COLUMNS}
          paging={{ ...paging, isCountPartial: sort === 'none' }}
          empty={[
            'No active indicators',
            <>
              Turn on <Link to="/sources/public">a public feed</Link>, or{' '}
              <Link to="/sources/upload">upload a list</Link>.
            </>,
          ]}
        />
      </Panel>
    </Page>
  );
}

function NewIndicator() {
  const navigate = useNavigate();
  return (
    <FormAction
      label="New indicator"
      verb="Add"
      initial={{
        value: '',
        threat_level: oneOf(THREATS),
        tlp: oneOf(TLPS, 'amber'),
        description: '',
      }}
      fields={{
        value: {
          label: 'Value',
          isRequired: true,
          hint: 'An address, range, domain, URL, hash or email address. It may be defanged.',
        },
        threat_level: { label: 'Threat', options: THREATS },
        tlp: { label: 'TLP', options: TLPS },
        description: { label: 'Description', kind: 'long' },
      }}
      submit={async (api, values) =>
        navigate(`/indicators/${(await api.addIndicator({ body: filledIn(values) })).body.id}`)
      }
    />
  );
}
