import { Link } from 'react-router';
import type { Schemas } from '../../../client/index.ts';
import { useApi } from '../../api/hooks.ts';
import { choice, linked, useFilters } from '../../ui/filters.tsx';
import { Facts, Figure, Panel } from '../../ui/layout.tsx';
import { Loaded, Notice } from '../../ui/states.tsx';
import { type Column, List, Table } from '../../ui/table.tsx';
import { Tag, toneOf } from '../../ui/tag.tsx';
import { numberOf, Time, Titled, wordsOf } from '../../ui/text.tsx';
import { Folded } from '../../ui/value.tsx';
import { MuteAction } from './common.tsx';

export interface PartProps {
  scan: Schemas['CloudScan'];
}

const KINDS = ['new', 'fixed', 'no_longer_checkable', 'unchanged'] as const;
const RESULT_FILTERS = {
  status: choice('Status', ['failed', 'error', 'passed', 'skipped'], 'failed'),
  check_id: linked('One check'),
};
const CHANGE_FILTERS = { change: choice('Change', KINDS) };

const CHECK: Column<{ check_id: string; region: string }> = {
  title: 'Check',
  kind: 'minor',
  cell: ({ check_id, region }) => (
    <div className="nowrap">
      {check_id}
      <div className="muted">{region}</div>
    </div>
  ),
};

const CHANGES: Column<Schemas['CloudChange']>[] = [
  { title: 'Change', cell: ({ change }) => <Tag value={change} /> },
  { title: 'Severity', kind: 'minor', cell: ({ severity }) => <Tag value={severity} /> },
  {
    title: 'Result',
    kind: 'main',
    cell: ({ message, resource_id }) => <Titled note={resource_id}>{message}</Titled>,
  },
  CHECK,
];

const GAPS: Column<Schemas['CloudGap']>[] = [
  { title: 'Cause', cell: ({ cause }) => <Tag value={cause} tone="orange" /> },
  {
    title: 'What could not be read',
    kind: 'main',
    cell: ({ permission, message }) => <Titled note={message}>{permission ?? 'A request'}</Titled>,
  },
  {
    title: 'Checks',
    kind: 'minor',
    cell: ({ check_ids }) => <Titled>{check_ids.join(', ')}</Titled>,
  },
  { title: 'Results', kind: 'number', cell: ({ results }) => numberOf(results) },
];

export function Results({ scan: { scan_id, account_id, aws_account_id } }: PartProps) {
  const { query, paging, bar } = useFilters(RESULT_FILTERS);
  const columns: Column<Schemas['CloudResult']>[] = [
    { title: 'Severity', cell: ({ severity }) => <Tag value={severity} /> },
    {
      title: 'Result',
      kind: 'main',
      cell: ({ message, resource_id, status, remediation }) => (
        <>
          <Titled note={resource_id}>{message}</Titled>
          {status === 'failed' && <Folded label="What to do">{remediation}</Folded>}
        </>
      ),
    },
    CHECK,
    { title: 'Status', cell: ({ status, mute }) => <Tag value={mute ? 'muted' : status} /> },
    {
      title: ' Actions',
      kind: 'number minor',
      cell: (row) =>
        row.status === 'failed' &&
        !row.mute && <MuteAction {...row} account_id={aws_account_id ?? account_id} />,
    },
  ];
  return (
    <>
      {bar}
      <Panel>
        <List
          query={useApi('listCloudResults', { path: { scan_id }, query })}
          columns={columns}
          paging={paging}
          empty={['No check that could be read has failed']}
        />
      </Panel>
    </>
  );
}

export function Changes({ scan: { scan_id } }: PartProps) {
  const { query, paging, bar } = useFilters(CHANGE_FILTERS);
  const diff = useApi('getCloudScanDiff', { path: { scan_id }, query });
  const { counts, baseline_scan_id: baseline } = diff.data ?? {};
  return (
    <>
      {baseline === null && (
        <Notice tone="blue">
          There is no earlier scan of this account, so every failure is new.
        </Notice>
      )}
      {baseline && (
        <p className="muted">
          Since <Link to={`/cloud/scans/${baseline}`}>the scan before</Link>.
        </p>
      )}
      {counts && (
        <div className="tiles">
          {KINDS.map((kind) => (
            <Figure
              key={kind}
              label={wordsOf(kind)}
              value={numberOf(counts[kind])}
              tone={counts[kind] > 0 ? toneOf(kind) : undefined}
              to={`?change=${kind}`}
            />
          ))}
        </div>
      )}
      {bar}
      <Panel>
        <List
          query={diff}
          columns={CHANGES}
          paging={paging}
          empty={['Neither scan has a failure']}
        />
      </Panel>
    </>
  );
}

export function Coverage({ scan: { scan_id } }: PartProps) {
  const listOf = (names: string[] | null) => {
    const text = names === null ? 'Unknown' : names.join(', ') || 'None';
    return names && names.length > 20 ? (
      <Folded label={numberOf(names.length)}>{text}</Folded>
    ) : (
      text
    );
  };
  return (
    <Loaded query={useApi('getCloudScanCoverage', { path: { scan_id } })}>
      {(coverage) => (
        <>
          <Panel title="What was read" isPadded>
            <Facts
              of={{
                Complete: coverage.is_complete ? (
                  <Tag value="ok" label="Yes" />
                ) : (
                  <Tag value="error" label="No" />
                ),
                'Scanned as': coverage.scanned_as,
                'Read from': <Time at={coverage.read_from} />,
                'Regions scanned': listOf(coverage.regions_scanned),
                'Regions not scanned': listOf(coverage.regions_not_scanned),
                'Checks not run': listOf(coverage.checks_not_run),
                'Missing permissions': listOf(coverage.missing_permissions),
              }}
            />
          </Panel>
          {coverage.gaps.length > 0 && (
            <Panel title="Gaps">
              <Table rows={coverage.gaps} columns={GAPS} />
            </Panel>
          )}
        </>
      )}
    </Loaded>
  );
}
