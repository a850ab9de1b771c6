import { lazy, Suspense } from 'react';
import type { BodyOf, Query } from '../../api/hooks.ts';
import { Panel } from '../../ui/layout.tsx';
import { Loaded, Loading } from '../../ui/states.tsx';

const Chart = lazy(async () => ({ default: (await import('../../ui/chart.tsx')).Chart }));
const dayOf = new Intl.DateTimeFormat('en', { month: 'short', day: 'numeric', timeZone: 'UTC' });

export function Trends({ query }: { query: Query<BodyOf<'getTrends'>> }) {
  const days = query.data?.days ?? [];
  const labels = days.map(({ date }) => dayOf.format(new Date(date)));
  const of = (name: 'open' | 'found' | 'resolved') => days.map((day) => day[name]);
  const sum = (name: 'found' | 'resolved') => of(name).reduce((total, count) => total + count, 0);
  const charts = {
    'Open occurrences, 30 days': (
      <Chart
        type="line"
        labels={labels}
        series={[{ label: 'Open', tone: 'blue', data: of('open') }]}
        description={`From ${days[0]?.open ?? 0} open to ${days.at(-1)?.open ?? 0}.`}
      />
    ),
    'Found and resolved': (
      <Chart
        type="bar"
        labels={labels}
        description={`${sum('found')} found and ${sum('resolved')} resolved in 30 days.`}
        series={[
          { label: 'Found', tone: 'orange', data: of('found') },
          { label: 'Resolved', tone: 'green', data: of('resolved') },
        ]}
      />
    ),
  };
  return (
    <div className="halves">
      {Object.entries(charts).map(([title, chart]) => (
        <Panel key={title} title={title} isPadded>
          <div style={{ minHeight: 190 }}>
            <Loaded query={query}>
              {() => <Suspense fallback={<Loading />}>{chart}</Suspense>}
            </Loaded>
          </div>
        </Panel>
      ))}
    </div>
  );
}
