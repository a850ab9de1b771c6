import { Link } from 'react-router';
import type { Schemas } from '../../../client/index.ts';
import { useApi } from '../../api/hooks.ts';
import { text, useFilters } from '../../ui/filters.tsx';
import { Page, Panel } from '../../ui/layout.tsx';
import { Loaded, Notice } from '../../ui/states.tsx';
import { type Column, List, Table } from '../../ui/table.tsx';
import { Tag } from '../../ui/tag.tsx';
import { Muted, Titled } from '../../ui/text.tsx';
import { TABS } from './columns.tsx';

const FILTERS = { q: text('A CVE, or a product') };

const BASES = {
  finding: <Tag value="exposed" label="Found by a scanner" />,
  same_version: <Tag value="high" label="A version found elsewhere" />,
  same_name: <Tag value="unknown" label="Name only" />,
};

const MATCHES: Column<Schemas['ExposureMatch']>[] = [
  {
    title: 'Asset',
    kind: 'main',
    cell: ({ asset_id, asset_name, component, version }) => (
      <Titled note={[component, version].filter(Boolean).join(' ')}>
        <Link to={`/assets/${asset_id}`}>{asset_name}</Link>
      </Titled>
    ),
  },
  { title: 'Owner', kind: 'minor', cell: ({ owner }) => owner },
  {
    title: 'Exposure',
    kind: 'minor',
    cell: ({ exposure }) => exposure && <Tag value={exposure} />,
  },
  { title: 'Basis', cell: ({ basis }) => BASES[basis] },
];

const NEWEST: Column<Schemas['ExploitedCve']>[] = [
  {
    title: 'CVE',
    kind: 'main',
    cell: ({ cve_id, kev }) => (
      <Titled note={[kev?.vendor, kev?.product].filter(Boolean).join(' ')}>
        <Link to={`/vulnerabilities/exposure?q=${cve_id}`}>{cve_id}</Link>
      </Titled>
    ),
  },
  { title: 'Added', kind: 'minor', cell: ({ kev }) => kev?.date_added },
  { title: 'Here', cell: ({ cve_id }) => <Verdict key={cve_id} cve={cve_id} /> },
];

export default function Exposure() {
  const { values, bar } = useFilters(FILTERS);
  const { q = '' } = values;
  return (
    <Page title="Vulnerabilities" tabs={TABS}>
      {bar}
      {q.length > 1 && <Answer key={q} to={q} />}
      <Panel title="Newly exploited, by CISA's catalog">
        <List
          query={useApi('listNewestExploited', { query: { limit: 10 } })}
          columns={NEWEST}
          empty={[
            'The catalog is not loaded',
            <Link key="to" to="/sources/public">
              A superuser can turn it on
            </Link>,
          ]}
        />
      </Panel>
    </Page>
  );
}

function Answer({ to: asked }: { to: string }) {
  const query = /^cve-\d{4}-\d{4,}$/i.test(asked) ? { cve: asked } : { product: asked };
  return (
    <Panel title={`Exposure to ${asked}`}>
      <Loaded query={useApi('getExposure', { query })}>
        {({ verdict, summary, product, vulnerability_id: id, matches, unchecked }) => (
          <>
            <div className="padded">
              <p className="prose">
                <Tag value={verdict} /> {summary} {product && <Muted>Looked for {product}.</Muted>}{' '}
                {id && <Link to={`/vulnerabilities/${id}`}>Open the vulnerability</Link>}
              </p>
              {unchecked.length > 0 && <Notice>{unchecked.join(' ')}</Notice>}
            </div>
            {matches.length > 0 && <Table rows={matches} columns={MATCHES} />}
          </>
        )}
      </Loaded>
    </Panel>
  );
}

function Verdict({ cve }: { cve: string }) {
  const { data, error } = useApi('getExposure', { query: { cve } });
  if (error) return <Tag value="error" label="Could not be read" />;
  return data ? <Tag value={data.verdict} /> : <span aria-busy>…</span>;
}
