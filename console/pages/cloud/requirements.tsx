import { Group } from '@mantine/core';
import { Link, useSearchParams } from 'react-router';
import type { Schemas } from '../../../client/index.ts';
import { useApi } from '../../api/hooks.ts';
import { Panel } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/states.tsx';
import { type Column, Table } from '../../ui/table.tsx';
import { Tag } from '../../ui/tag.tsx';
import { FrameworkCard } from './framework-card.tsx';
import type { PartProps } from './scan-parts.tsx';

export function Requirements({ scan: { scan_id } }: PartProps) {
  const [search] = useSearchParams();
  const linkTo = (id: string) => (
    <Link key={id} to={`/cloud/scans/${scan_id}?status=any&check_id=${id}`}>
      {id}
    </Link>
  );
  const columns: Column<Schemas['AssessedRequirement']>[] = [
    { title: 'Id', cell: ({ id }) => id },
    { title: 'Requirement', kind: 'main', cell: ({ title }) => title },
    { title: 'Status', cell: ({ status }) => <Tag value={status} /> },
    {
      title: 'Checks',
      kind: 'minor',
      cell: ({ check_ids }) => <Group gap="0 8px">{check_ids.map(linkTo)}</Group>,
    },
    { title: 'Passed', kind: 'number minor', cell: ({ passed }) => passed },
    { title: 'Failed', kind: 'number minor', cell: ({ failed }) => failed },
    { title: 'Unread', kind: 'number minor', cell: ({ error }) => error },
  ];
  return (
    <Loaded query={useApi('getCloudScanCompliance', { path: { scan_id } })}>
      {({ frameworks }) => {
        const chosen =
          frameworks.find(({ name }) => name === search.get('framework')) ?? frameworks[0];
        return (
          <>
            <div className="cards">
              {frameworks.map((each) => (
                <FrameworkCard
                  key={each.name}
                  of={each}
                  to={`?${String(new URLSearchParams({ framework: each.name }))}`}
                />
              ))}
            </div>
            {chosen && (
              <Panel title={chosen.name}>
                <Table rows={chosen.requirements} columns={columns} />
              </Panel>
            )}
          </>
        );
      }}
    </Loaded>
  );
}
