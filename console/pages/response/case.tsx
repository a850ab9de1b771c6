import { Link } from 'react-router';
import type { Schemas } from '../../../client/index.ts';
import { useApi } from '../../api/hooks.ts';
import { FormAction } from '../../ui/actions.tsx';
import { Detail } from '../../ui/detail.tsx';
import { listIn } from '../../ui/fields.tsx';
import { usePaging } from '../../ui/filters.tsx';
import { Facts, Page, Panel } from '../../ui/layout.tsx';
import { List } from '../../ui/table.tsx';
import { Tag } from '../../ui/tag.tsx';
import { Time } from '../../ui/text.tsx';
import { Timeline } from '../../ui/timeline.tsx';
import { usePathPart } from '../../ui/path-part.ts';
import { ALERT_COLUMNS } from './alert-columns.tsx';
import { CaseForm } from './case-form.tsx';
import {
  AnalysisLink,
  AssetLink,
  IndicatorLink,
  Links,
  RunLink,
  VulnerabilityLink,
} from './links.tsx';
import { ChoosePlaybook } from './start-run.tsx';

const PARENT: [string, string] = ['Cases', '/cases'];

export default function CasePage() {
  const path = { id: usePathPart() };
  const [paging, alertPaging] = [usePaging(), usePaging('alerts', 10)];
  const timeline = useApi('listCaseTimeline', { path, query: paging.window }, { isLive: true });
  const alerts = useApi('listAlerts', { query: { case_id: path.id, ...alertPaging.window } });
  return (
    <Detail query={useApi('getCase', { path }, { isLive: true })} parent={PARENT}>
      {(found) => (
        <Page
          title={found.title}
          parent={PARENT}
          summary={
            <>
              <Tag value={found.severity} />
              <Tag value={found.status} />
              {found.number}
            </>
          }
          actions={
            <>
              <ChoosePlaybook
                about={{ incident_id: found.id }}
                known={{ case_id: found.id, indicator: found.indicators[0] }}
              />
              <CaseForm of={found} />
            </>
          }
        >
          <div className="with-aside">
            <div className="column">
              {found.description && (
                <Panel title="Description" isPadded>
                  <p className="prose">{found.description}</p>
                </Panel>
              )}
              {found.alert_ids.length > 0 && (
                <Panel title="Alerts">
                  <List
                    query={alerts}
                    columns={Object.values(ALERT_COLUMNS)}
                    paging={alertPaging}
                    empty={['None']}
                  />
                </Panel>
              )}
              <Timeline
                title="Timeline"
                query={timeline}
                paging={paging}
                authorOf={({ author }) => author}
                linkOf={linkOf}
                comment={(api, text) => api.commentOnCase({ path, body: { text } })}
              />
            </div>
            <Panel title="Facts" isPadded actions={<LinkAction path={path} />}>
              <Facts
                of={{
                  Owner: found.owner,
                  Resolution: found.resolution ?? undefined,
                  Opened: <Time at={found.created_at} />,
                  Indicators: <Links ids={found.indicators} as={IndicatorLink} />,
                  Assets: <Links ids={found.asset_ids} as={AssetLink} />,
                  Vulnerabilities: <Links ids={found.vulnerability_ids} as={VulnerabilityLink} />,
                  Analyses: <Links ids={found.analysis_ids} as={AnalysisLink} />,
                  Runs: <Links ids={found.run_ids} as={RunLink} />,
                }}
              />
            </Panel>
          </div>
        </Page>
      )}
    </Detail>
  );
}

function linkOf({ kind, subject_id, text }: Schemas['CaseEntry']) {
  const [, what, id] =
    (kind === 'link' && /the (asset|vulnerability|analysis) ([\da-f-]{32,36})\.$/.exec(text)) || [];
  const Linked =
    what === 'asset' ? AssetLink : what === 'analysis' ? AnalysisLink : VulnerabilityLink;
  if (id)
    return (
      <>
        · <Linked id={id} />
      </>
    );
  if (!subject_id || kind === 'link') return null;
  return (
    <>
      ·{' '}
      <Link to={kind === 'alert' ? `/alerts/${subject_id}` : `/playbooks/runs/${subject_id}`}>
        Open
      </Link>
    </>
  );
}

function LinkAction({ path }: { path: { id: string } }) {
  return (
    <FormAction
      label="Link"
      look="row"
      title="Link to this case"
      initial={{ indicators: '', asset: '', cve: '' }}
      fields={{
        indicators: { label: 'Indicators', kind: 'code', hint: 'One on each line.' },
        asset: { label: "An asset's name or address" },
        cve: { label: 'A CVE' },
      }}
      submit={async (api, { indicators, asset, cve }) => {
        const assets = asset ? (await api.listAssets({ query: { q: asset } })).body.results : [];
        const exact = assets.filter(
          ({ name, hostname, ip_address }) =>
            assets.length === 1 || [name, hostname, ip_address].includes(asset),
        );
        if (asset && exact.length !== 1)
          throw new Error(
            assets.length > 0 ? 'Several assets match that.' : 'No asset matches that.',
          );
        const found = cve ? (await api.listVulnerabilities({ query: { cve } })).body.results : [];
        if (cve && found.length === 0)
          throw new Error('That CVE is not among your vulnerabilities.');
        const add = {
          indicators: listIn(indicators, /\n/),
          asset_ids: exact.map(({ id }) => id),
          vulnerability_ids: found.map(({ id }) => id),
        };
        await api.linkCase({ path, body: { add } });
      }}
    />
  );
}
