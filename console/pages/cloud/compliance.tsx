import { Link } from 'react-router';
import { useApi } from '../../api/hooks.ts';
import { Figure, Page, Panel } from '../../ui/layout.tsx';
import { Empty, Loaded, Notice } from '../../ui/states.tsx';
import { countOf, numberOf, percentOf, Time } from '../../ui/text.tsx';
import { Unread } from './common.tsx';
import { FrameworkCard } from './framework-card.tsx';

export default function Compliance() {
  return (
    <Page
      title="Compliance"
      summary="From each account's latest scan. A scan's own page has each requirement. An indicative mapping is no audit."
    >
      <Loaded query={useApi('getCloudComplianceSummary')}>
        {(summary) =>
          summary.scans_considered === 0 ? (
            <Panel>
              <Empty title={`No scan has completed in ${summary.summary_period_days} days`}>
                <Link to="/cloud">Scan an account</Link>.
              </Empty>
            </Panel>
          ) : (
            <>
              <Unread count={summary.error_checks} />
              {summary.incomplete_scans > 0 && (
                <Notice>
                  {countOf(summary.incomplete_scans, 'scan')} did not cover the whole account.
                </Notice>
              )}
              <div className="tiles">
                <Figure label="Checks passing" value={percentOf(summary.overall_score)} />
                <Figure label="Resources" value={numberOf(summary.total_resources)} />
                <Figure
                  label="With a failure"
                  value={numberOf(summary.non_compliant_resources)}
                  to="/findings"
                />
                <Figure label="Last scan" value={<Time at={summary.last_updated} />} to="/cloud" />
              </div>
              <div className="cards">
                {summary.frameworks.map((each) => (
                  <FrameworkCard
                    key={each.name}
                    of={each}
                    to={`/findings?${String(new URLSearchParams({ framework: each.name }))}`}
                  />
                ))}
              </div>
            </>
          )
        }
      </Loaded>
    </Page>
  );
}
