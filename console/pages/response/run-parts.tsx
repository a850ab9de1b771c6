import { Link } from 'react-router';
import type { Schemas } from '../../../client/index.ts';
import { Facts } from '../../ui/layout.tsx';
import { type Column, Table } from '../../ui/table.tsx';
import { Tag } from '../../ui/tag.tsx';
import { Time, Titled, wordsOf } from '../../ui/text.tsx';
import { Folded, Value } from '../../ui/value.tsx';

export const PLAYBOOK_TABS = { '/playbooks': 'Playbooks', '/playbooks/runs': 'Runs' };

export const RUN_COLUMNS: Column<Schemas['ListedRun']>[] = [
  {
    title: 'Run',
    kind: 'main',
    cell: ({ run_id, playbook_name, error }) => (
      <Titled note={error}>
        <Link to={`/playbooks/runs/${run_id}`}>{playbook_name}</Link>
      </Titled>
    ),
  },
  { title: 'Status', cell: ({ status }) => <Tag value={status} /> },
  {
    title: 'Started by',
    kind: 'minor',
    cell: ({ trigger, trigger_source, started_by }) =>
      trigger === 'manual' ? started_by : (trigger_source ?? wordsOf(trigger)),
  },
  { title: 'When', kind: 'number minor', cell: ({ created_at }) => <Time at={created_at} /> },
];

const STEPS: Column<Schemas['RunStep']>[] = [
  {
    title: 'Step',
    kind: 'main',
    cell: ({ name, path, id, action, error, parameters, result }) => (
      <>
        <Titled note={path === id ? action : `${action} · ${path}`}>{name}</Titled>
        {error && (
          <p className="prose" data-tone="red">
            {error}
          </p>
        )}
        {Object.keys({ ...parameters, ...result }).length > 0 && (
          <Folded label="Parameters and result">
            <Facts of={{ Parameters: <Value of={parameters} />, Result: <Value of={result} /> }} />
          </Folded>
        )}
      </>
    ),
  },
  {
    title: 'Status',
    kind: 'number',
    cell: ({ status, tries }) => (
      <Titled note={tries > 1 && `${tries} tries`}>
        <Tag value={status} />
      </Titled>
    ),
  },
];

export function Steps({ of }: { of: Schemas['RunStep'][] }) {
  return <Table rows={of} columns={STEPS} />;
}
