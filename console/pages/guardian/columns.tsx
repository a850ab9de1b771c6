import { Link } from 'react-router';
import type { Schemas } from '../../../client/index.ts';
import type { Column } from '../../ui/table.tsx';
import { Tag } from '../../ui/tag.tsx';
import { countOf, numberOf, Time, Titled } from '../../ui/text.tsx';

export const TABS = {
  '/vulnerabilities': 'Ranked',
  '/vulnerabilities/fixes': 'By fix',
  '/vulnerabilities/exposure': 'Are we exposed?',
  '/vulnerabilities/import': 'Import',
};

export function Deadline({ of }: { of: Schemas['Vulnerability'] }) {
  return (
    <span data-tone={of.is_overdue ? 'red' : undefined}>
      <Time at={of.remediation_deadline} />
    </span>
  );
}

function assetsOf({
  affected_assets: [first],
  affected_asset_count: count,
}: Schemas['Vulnerability']): string {
  return count === 1 && first ? first.name : countOf(count, 'asset');
}

const linkTo = ({ id, title }: Schemas['Vulnerability']) => (
  <Link to={`/vulnerabilities/${id}`}>{title}</Link>
);

export const VULNERABILITY_COLUMNS = {
  risk: { title: 'Risk', kind: 'number', cell: ({ risk_score }) => <strong>{risk_score}</strong> },
  severity: { title: 'Severity', cell: ({ severity }) => <Tag value={severity} /> },
  title: {
    title: 'Vulnerability',
    kind: 'main',
    cell: (row) => (
      <Titled note={`${row.cve_id ?? row.identifier} · ${assetsOf(row)}`}>{linkTo(row)}</Titled>
    ),
  },
  reasons: {
    title: 'Why',
    kind: 'wide minor',
    cell: ({ risk_reasons }) => (
      <span className="muted clamp">{risk_reasons.map(({ reason }) => reason).join(' · ')}</span>
    ),
  },
  status: { title: 'Status', kind: 'minor', cell: ({ status }) => <Tag value={status} /> },
  assignee: { title: 'Assignee', kind: 'minor', cell: ({ assigned_to }) => assigned_to },
  found: {
    title: 'Found',
    kind: 'number minor',
    cell: ({ detected_at }) => <Time at={detected_at} />,
  },
  deadline: { title: 'Due', kind: 'number minor', cell: (row) => <Deadline of={row} /> },
} satisfies Record<string, Column<Schemas['Vulnerability']>>;

function pathOf({
  package: name,
  vulnerability_ids: [first],
  vulnerability_count,
}: Schemas['Fix']): string {
  return name && vulnerability_count > 1
    ? `/vulnerabilities?${String(new URLSearchParams({ package: name }))}`
    : `/vulnerabilities/${first ?? ''}`;
}

export const FIX_COLUMNS = {
  risk: {
    title: 'Risk',
    kind: 'number',
    cell: ({ risk_score }) => <strong>{numberOf(risk_score)}</strong>,
  },
  severity: { title: 'Worst', cell: ({ severity }) => <Tag value={severity} /> },
  title: {
    title: 'Fix',
    kind: 'main',
    cell: (fix) => (
      <Titled
        note={
          fix.fixed_versions.length > 0
            ? `Fixed in ${fix.fixed_versions.join(', ')}`
            : `On ${countOf(fix.asset_count, 'asset')}`
        }
      >
        <Link to={pathOf(fix)}>{fix.title}</Link>
      </Titled>
    ),
  },
  closes: {
    title: 'Vulnerabilities',
    kind: 'number minor',
    cell: ({ vulnerability_count }) => numberOf(vulnerability_count),
  },
  unfixed: {
    title: 'With no fix yet',
    kind: 'number minor',
    cell: ({ unfixed_count }) => numberOf(unfixed_count),
  },
  assets: {
    title: 'Assets',
    kind: 'number minor',
    cell: ({ asset_count }) => numberOf(asset_count),
  },
} satisfies Record<string, Column<Schemas['Fix']>>;
