import { useApi } from '../../api/hooks.ts';
import { Detail } from '../../ui/detail.tsx';
import { Facts, Page, Panel } from '../../ui/layout.tsx';
import { List } from '../../ui/table.tsx';
import { Tag } from '../../ui/tag.tsx';
import { numberOf, Time, wordsOf } from '../../ui/text.tsx';
import { usePathPart } from '../../ui/path-part.ts';
import { Value } from '../../ui/value.tsx';
import { AlertActions } from './alert-actions.tsx';
import { AssetLink, CaseLink, IndicatorLink, Links } from './links.tsx';
import { RUN_COLUMNS } from './run-parts.tsx';
import { ChoosePlaybook } from './start-run.tsx';

const PARENT: [string, string] = ['Alerts', '/alerts'];

export default function AlertPage() {
  const id = usePathPart();
  const runs = useApi('listRuns', { query: { alert_id: id } }, { isLive: true });
  return (
    <Detail query={useApi('getAlert', { path: { id } })} parent={PARENT}>
      {(alert) => (
        <Page
          title={alert.title}
          parent={PARENT}
          summary={
            <>
              <Tag value={alert.severity} />
              <Tag value={alert.status} />
            </>
          }
          actions={
            <>
              <ChoosePlaybook
                about={{ alert_id: id }}
                known={{ alert_id: id, indicator: alert.indicators[0] }}
              />
              <AlertActions of={alert} />
            </>
          }
        >
          <div className="with-aside">
            <div className="column">
              <Panel title="What happened" isPadded>
                {alert.description && <p className="prose">{alert.description}</p>}
                <Value of={alert.data} />
              </Panel>
              <Panel title="Runs">
                <List query={runs} columns={RUN_COLUMNS} empty={['No playbook has run on it']} />
              </Panel>
            </div>
            <Panel title="Facts" isPadded>
              <Facts
                of={{
                  Source: wordsOf(alert.source),
                  Case: alert.case_id && <CaseLink id={alert.case_id} />,
                  Indicators: <Links ids={alert.indicators} as={IndicatorLink} />,
                  Assets: <Links ids={alert.asset_ids} as={AssetLink} />,
                  Times: numberOf(alert.occurrences),
                  'First seen': <Time at={alert.first_seen} />,
                  'Last seen': <Time at={alert.last_seen} />,
                }}
              />
            </Panel>
          </div>
        </Page>
      )}
    </Detail>
  );
}
