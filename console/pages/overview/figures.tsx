import { Link } from 'react-router';
import { type BodyOf, type Query, useApi } from '../../api/hooks.ts';
import { Figure } from '../../ui/layout.tsx';
import { Notice } from '../../ui/states.tsx';
import { countOf, numberOf } from '../../ui/text.tsx';

interface FiguresProps {
  trends: Query<BodyOf<'getTrends'>>;
  alerts: Query<BodyOf<'listAlerts'>>;
  hasReport: boolean | undefined;
}

/** A count that was not measured is never shown as 0. */
function shown<Data>(
  { data, error }: Query<Data>,
  countIn: (data: Data) => number | null,
  alarm?: 'red' | 'orange',
) {
  if (error) return { value: '?', note: 'Could not be read', tone: 'orange' } as const;
  const count = data && countIn(data);
  if (count === null) return { value: '–', note: 'Not scanned yet' };
  return typeof count === 'number'
    ? { value: numberOf(count), tone: count > 0 ? alarm : undefined }
    : { value: '…' };
}

export function Figures({ trends, alerts, hasReport }: FiguresProps) {
  const open = { is_open: true, limit: 1 };
  const critical = useApi('listVulnerabilities', { query: { ...open, severity: 'critical' } });
  const approvals = useApi(
    'listApprovals',
    { query: { status: 'pending', limit: 1 } },
    { isLive: true },
  );
  const coverage = useApi('getCoverage');
  const cloud = useApi('getCloudDashboard');
  const sources = useApi('listSources', { query: { limit: 200 } });
  const ifScanned = (count: number) => (count === 0 && hasReport === false ? null : count);
  const unwell =
    sources.data?.results.filter(({ health }) => ['failing', 'stale'].includes(health.status)) ??
    [];
  const unwatched =
    coverage.data?.areas.filter(({ status, note }) => status !== 'ok' && note).length ?? 0;
  const unread = cloud.data?.error_checks
    ? { note: `${countOf(cloud.data.error_checks, 'check')} unreadable` }
    : {};
  return (
    <>
      {sources.error && <Notice tone="orange">The health of sources could not be read.</Notice>}
      {unwell.length > 0 && (
        <Notice tone="orange">
          <Link to="/sources">{countOf(unwell.length, 'source')}</Link> failing or stale, so a
          lookup may miss what they list.
        </Notice>
      )}
      <div className="tiles">
        <Figure
          label="Open and critical"
          to="/vulnerabilities?severity=critical"
          {...shown(critical, ({ count }) => ifScanned(count), 'red')}
        />
        <Figure
          label="Overdue"
          to="/vulnerabilities?overdue=true"
          {...shown(trends, ({ overdue }) => ifScanned(overdue), 'orange')}
        />
        <Figure
          label="Cloud findings"
          to="/findings"
          {...shown(cloud, (data) => (data.accounts_assessed > 0 ? data.total_findings : null))}
          {...unread}
        />
        <Figure label="Open alerts" to="/alerts" {...shown(alerts, ({ count }) => count)} />
        <Figure
          label="Awaiting approval"
          to="/approvals"
          {...shown(approvals, ({ count }) => count, 'orange')}
        />
        <Figure
          label="Blind spots"
          to="/coverage"
          note={unwatched > 0 && `${countOf(unwatched, 'area')} not watched`}
          {...shown(coverage, ({ blind_spots }) => blind_spots, 'orange')}
        />
      </div>
    </>
  );
}
