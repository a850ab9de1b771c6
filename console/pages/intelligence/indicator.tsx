import { Link } from 'react-router';
import type { Schemas } from '../../../client/index.ts';
import { useApi } from '../../api/hooks.ts';
import { Action } from '../../ui/actions.tsx';
import { Detail } from '../../ui/detail.tsx';
import { usePaging } from '../../ui/filters.tsx';
import { Facts, Page, Panel } from '../../ui/layout.tsx';
import { type Column, List, Table } from '../../ui/table.tsx';
import { Copyable, Indicator, Time, Titled, wordsOf } from '../../ui/text.tsx';
import { usePathPart } from '../../ui/path-part.ts';
import { AllowAction } from './allow-action.tsx';
import { AnalyseAction } from './analyse-action.tsx';
import { BlockAction } from './block-action.tsx';
import { SIGHTING_COLUMNS } from './sighting-columns.tsx';
import { confidenceOf, ListingTag } from './vocabulary.tsx';

const PARENT: [string, string] = ['Indicators', '/indicators'];

const SOURCES: Column<Schemas['Provenance']>[] = [
  {
    title: 'Source',
    kind: 'main',
    cell: ({ source, description }) => (
      <Titled note={description}>
        <Link to={`/indicators?${String(new URLSearchParams({ source }))}`}>{source}</Link>
      </Titled>
    ),
  },
  { title: 'Status', cell: ({ status }) => <ListingTag status={status} /> },
  {
    title: 'Threat',
    kind: 'minor',
    cell: ({ threat_level }) => threat_level && wordsOf(threat_level),
  },
  { title: 'Confidence', kind: 'number minor', cell: ({ confidence }) => confidenceOf(confidence) },
  { title: 'Last seen', kind: 'number', cell: ({ last_seen }) => <Time at={last_seen} /> },
];

export default function IndicatorPage() {
  const [path, paging] = [{ id: usePathPart() }, usePaging('page', 20)];
  const sightings = useApi('listSightings', { query: { indicator_id: path.id, ...paging.window } });
  return (
    <Detail query={useApi('getIndicator', { path })} parent={PARENT}>
      {(found) => (
        <Page
          title="Indicator"
          heading={<Indicator value={found.value} />}
          parent={PARENT}
          summary={
            <>
              <ListingTag status={found.status} />
              {wordsOf(found.type)}
            </>
          }
          actions={
            <>
              <Copyable value={found.value} what="the value" />
              <Action
                label={found.status === 'revoked' ? 'Restore' : 'Revoke'}
                run={(api) =>
                  api.updateIndicator({ path, body: { revoked: found.status !== 'revoked' } })
                }
              />
              {!found.allowlisted_by && <AllowAction value={found.value} />}
              {!found.allowlisted_by && <BlockAction value={found.value} />}
              {found.type !== 'cidr' && (
                <AnalyseAction value={found.value} tlp={found.tlp} look="primary" />
              )}
            </>
          }
        >
          <div className="with-aside">
            <div className="column">
              <Panel title="Who lists it">
                <Table rows={found.provenance} columns={SOURCES} />
              </Panel>
              <Panel title="Sightings">
                <List
                  query={sightings}
                  columns={SIGHTING_COLUMNS}
                  paging={paging}
                  empty={['Not seen in the telemetry that Merlon has']}
                />
              </Panel>
            </div>
            <Panel title="Facts" isPadded>
              <Facts
                of={{
                  Threat: wordsOf(found.threat_level),
                  Confidence: confidenceOf(found.confidence),
                  TLP: wordsOf(found.tlp),
                  'Allowed by': found.allowlisted_by ?? undefined,
                  'First seen': <Time at={found.first_seen} />,
                  'Last seen': <Time at={found.last_seen} />,
                  Expires: <Time at={found.expires_at} never="Never" />,
                  Tags: found.tags.join(', '),
                  Description: found.description,
                }}
              />
            </Panel>
          </div>
        </Page>
      )}
    </Detail>
  );
}
