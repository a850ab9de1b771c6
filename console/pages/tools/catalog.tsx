import { Group } from '@mantine/core';
import { Link } from 'react-router';
import { useApi } from '../../api/hooks.ts';
import { choice, text, useFilters } from '../../ui/filters.tsx';
import { Page, Panel } from '../../ui/layout.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { Tag } from '../../ui/tag.tsx';
import { TOOL_TABS } from './tabs.ts';

const FILTERS = {
  q: text('Search tools'),
  category: choice('Category', ['scanner', 'analyzer', 'enricher', 'responder']),
};

export default function Catalog() {
  const {
    values: { q = '', category },
    bar,
  } = useFilters(FILTERS);
  return (
    <Page title="Tools" tabs={TOOL_TABS}>
      {bar}
      <Loaded query={useApi('listTools', { query: { category, limit: 200 } })}>
        {({ results }) => {
          const found = results.filter((tool) =>
            [tool.name, tool.description, ...tool.capabilities]
              .join(' ')
              .toLowerCase()
              .includes(q.toLowerCase()),
          );
          if (found.length === 0)
            return (
              <Panel>
                <Empty title="No tool matches these filters" />
              </Panel>
            );
          return (
            <div className="cards">
              {found.map(({ id, name, description, category, status }) => (
                <Link key={id} to={`/tools/${id}`} className="panel padded" style={{ gap: 6 }}>
                  <Group justify="space-between" wrap="nowrap" gap={6}>
                    <h2>{name}</h2>
                    {status === 'active' ? (
                      <Tag value={category} />
                    ) : (
                      <Tag value="pending" label="Needs set-up" />
                    )}
                  </Group>
                  <p className="muted clamp">{description}</p>
                </Link>
              ))}
            </div>
          );
        }}
      </Loaded>
    </Page>
  );
}
