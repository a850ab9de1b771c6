import { Link } from 'react-router';
import { useApi } from '../../api/hooks.ts';
import { Page, Panel } from '../../ui/layout.tsx';
import { Loading } from '../../ui/states.tsx';
import { List } from '../../ui/table.tsx';
import { ALERT_COLUMNS } from '../response/alert-columns.tsx';
import { VULNERABILITY_COLUMNS as COLUMNS } from '../guardian/columns.tsx';
import { Figures } from './figures.tsx';
import { FirstSteps, useSetUp } from './first-steps.tsx';
import { Trends } from './trends.tsx';

const limit = 5;

export default function Overview() {
  const setUp = useSetUp();
  const [overdue, newest] = [
    useApi('listVulnerabilities', { query: { overdue: true, sort: 'deadline', limit } }),
    useApi('listVulnerabilities', { query: { is_open: true, sort: 'newest', limit } }),
  ];
  const worst = useApi('listVulnerabilities', { query: { is_open: true, sort: 'risk', limit } });
  const alerts = useApi('listAlerts', { query: { status: 'open', limit } }, { isLive: true });
  const trends = useApi('getTrends', { query: { days: 30 } });
  const unscanned = setUp.hasReport === false ? 'No report has been imported yet.' : undefined;
  if (setUp.isPending || !alerts.isFetched)
    return (
      <Page title="Overview">
        <Loading />
      </Page>
    );
  return (
    <Page title="Overview">
      <FirstSteps {...setUp} />
      {!(setUp.isEmpty && alerts.data?.count === 0) && (
        <>
          <Figures trends={trends} alerts={alerts} hasReport={setUp.hasReport} />
          <Trends query={trends} />
          <div className="halves">
            <Panel
              title="Fix first"
              actions={<Link to="/vulnerabilities/fixes">Grouped by fix</Link>}
            >
              <List
                query={worst}
                columns={[COLUMNS.risk, COLUMNS.severity, COLUMNS.title]}
                empty={['No open findings', unscanned]}
              />
            </Panel>
            <Panel
              title="New"
              actions={<Link to="/vulnerabilities?sort=newest">All that are open</Link>}
            >
              <List
                query={newest}
                columns={[COLUMNS.severity, COLUMNS.title, COLUMNS.found]}
                empty={['No open findings', unscanned]}
              />
            </Panel>
            <Panel
              title="Overdue"
              actions={
                <Link to="/vulnerabilities?overdue=true&sort=deadline">All that are overdue</Link>
              }
            >
              <List
                query={overdue}
                columns={[COLUMNS.severity, COLUMNS.title, COLUMNS.deadline]}
                empty={['Nothing is past its deadline', unscanned]}
              />
            </Panel>
            <Panel title="Open alerts" actions={<Link to="/alerts">All alerts</Link>}>
              <List
                query={alerts}
                columns={[ALERT_COLUMNS.severity, ALERT_COLUMNS.title, ALERT_COLUMNS.seen]}
                empty={['No open alerts']}
              />
            </Panel>
          </div>
        </>
      )}
    </Page>
  );
}
