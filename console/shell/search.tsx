// One box for indicators, vulnerabilities, assets, cases and pages.
import { Loader } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { createSpotlight, Spotlight } from '@mantine/spotlight';
import { Search as SearchIcon } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useNavigate } from 'react-router';
import { reasonOf } from '../api/errors.ts';
import { type Query, useApi } from '../api/hooks.ts';
import { Notice } from '../ui/states.tsx';
import { Tag } from '../ui/tag.tsx';
import { Indicator, wordsOf } from '../ui/text.tsx';
import { SECTIONS } from './navigation.tsx';

interface Hit {
  to: string;
  label: ReactNode;
  tag?: ReactNode;
}

interface Hits {
  name: string;
  hits: Hit[];
  error?: Error | null;
  isBusy?: boolean;
}

const limit = 5;
const [store, spotlight] = createSpotlight();

export default function Search({ onClose }: { onClose: () => void }) {
  const navigate = useNavigate();
  const [typed, setTyped] = useState('');
  const [q] = useDebouncedValue(typed.trim(), 200);
  const groups = [...useRecords(q), pagesNamed(q)];
  const isBusy = typed.trim() !== q || groups.some((group) => group.isBusy);
  const isEmpty = groups.every(({ hits, error }) => hits.length === 0 && !error);
  const go = (to: string) => {
    onClose();
    void navigate(to);
  };
  useEffect(() => {
    spotlight.open();
    return spotlight.close;
  }, []);
  // So that Enter opens the best hit.
  const first = groups.flatMap(({ hits }) => hits)[0]?.to;
  useEffect(() => store.updateState((state) => ({ ...state, selected: -1 })), [first]);
  return (
    <Spotlight.Root
      store={store}
      shortcut={null}
      query={typed}
      onQueryChange={setTyped}
      onSpotlightClose={onClose}
      clearQueryOnClose={false}
      scrollable
      maxHeight={440}
      attributes={{ content: { 'aria-label': 'Search' } }}
    >
      <Spotlight.Search
        aria-label="Search"
        placeholder="An indicator, CVE, asset or case"
        leftSection={isBusy ? <Loader size={16} /> : <SearchIcon size={16} />}
        onKeyDown={({ key }) => {
          if (key === 'Enter' && first && !isBusy && store.getState().selected < 0) go(first);
        }}
      />
      <Spotlight.ActionsList aria-busy={isBusy}>
        {groups.map(({ name, hits, error }) => {
          if (error)
            return (
              <Notice key={name} tone="red">
                {name} could not be searched. {reasonOf(error)}
              </Notice>
            );
          return (
            hits.length > 0 && (
              <Spotlight.ActionsGroup key={name} label={name}>
                {hits.map(({ to, label, tag }) => (
                  <Spotlight.Action key={to} onClick={() => go(to)} className="search-hit">
                    <span className="clamp">{label}</span>
                    {tag}
                  </Spotlight.Action>
                ))}
              </Spotlight.ActionsGroup>
            )
          );
        })}
        {isEmpty && !isBusy && <Spotlight.Empty>Nothing of that name was found.</Spotlight.Empty>}
      </Spotlight.ActionsList>
    </Spotlight.Root>
  );
}

function useRecords(q: string): Hits[] {
  const options = { isEnabled: q.length > 1 };
  // A URL can be longer than the other lists let a search be.
  const brief = { isEnabled: options.isEnabled && q.length <= 200 };
  const lookup = useApi('lookUpIndicators', { body: { indicators: [q] } }, options);
  const value = lookup.data?.results.find(({ type }) => type !== null);
  const isStale = Boolean(lookup.data?.stale_sources.length);
  return [
    {
      ...stateOf('Look up', lookup),
      hits: value
        ? [
            {
              to: `/indicators/lookup?${String(new URLSearchParams({ values: q }))}`,
              label: <Indicator value={value.normalized ?? q} />,
              tag: value.found ? (
                <Tag
                  value="listed"
                  tone={value.status === 'active' ? 'red' : 'gray'}
                  label={`Listed, ${String(value.status)}`}
                />
              ) : (
                <Tag
                  value="not_listed"
                  label={isStale ? 'Not listed, but a source is stale' : undefined}
                />
              ),
            },
          ]
        : [],
    },
    hitsOf(
      'Vulnerabilities',
      useApi('listVulnerabilities', { query: { q, limit, sort: 'risk' } }, brief),
      (row) => ({
        to: `/vulnerabilities/${row.id}`,
        label: `${row.identifier} ${row.title}`,
        tag: <Tag value={row.severity} />,
      }),
    ),
    hitsOf('Assets', useApi('listAssets', { query: { q, limit } }, brief), (row) => ({
      to: `/assets/${row.id}`,
      label: row.name,
      tag: <Tag value={row.asset_type} />,
    })),
    hitsOf('Cases', useApi('listCases', { query: { search: q, limit } }, brief), (row) => ({
      to: `/cases/${row.id}`,
      label: `${row.number} ${row.title}`,
      tag: <Tag value={row.status} />,
    })),
    hitsOf(
      'Indicators',
      useApi(
        'searchIndicators',
        { query: { q, limit, active_only: false, sort: 'none' } },
        { isEnabled: brief.isEnabled && q.length > 2 },
      ),
      (row) => ({
        to: `/indicators/${row.id}`,
        label: <Indicator value={row.value} />,
        tag: <Tag value={row.status} label={wordsOf(row.status)} />,
      }),
    ),
  ];
}

function stateOf(name: string, { error, isFetching }: Query<unknown>) {
  return { name, error, isBusy: isFetching };
}

function hitsOf<Row>(
  name: string,
  query: Query<{ results: Row[] }>,
  hitOf: (row: Row) => Hit,
): Hits {
  return {
    ...stateOf(name, query),
    hits: query.isEnabled ? (query.data?.results.map(hitOf) ?? []) : [],
  };
}

function pagesNamed(q: string): Hits {
  const links = SECTIONS.flatMap(([, each]) => each).filter(([label]) =>
    label.toLowerCase().includes(q.toLowerCase()),
  );
  return { name: 'Pages', hits: links.map(([label, to]) => ({ label, to })) };
}
