import { Group } from '@mantine/core';
import { Link } from 'react-router';
import { save } from '../../api/transfer.ts';
import { Action } from '../../ui/actions.tsx';
import { choice, useFilters } from '../../ui/filters.tsx';
import { Page, Panel } from '../../ui/layout.tsx';
import { Copyable } from '../../ui/text.tsx';
import { LIST_TABS, THREATS, TLPS } from './vocabulary.tsx';

const FILTERS = {
  threat_level: choice('Threat', THREATS),
  max_tlp: choice('Up to TLP', TLPS, 'amber', { allowsAny: false }),
};

const LISTS = [
  [
    'Addresses',
    'For a firewall: one address or range on each line.',
    'addresses.txt',
    { format: 'plain', type: 'ip' },
  ],
  [
    'Domains',
    'For a proxy or a filter: one on each line.',
    'domains.txt',
    { format: 'plain', type: 'domain' },
  ],
  ['URLs', 'For a proxy: one on each line.', 'urls.txt', { format: 'plain', type: 'url' }],
  ['Hosts file', 'For Pi-hole and the like.', 'hosts.txt', { format: 'hosts' }],
  ['Response policy zone', 'For BIND and Unbound.', 'merlon.rpz', { format: 'rpz' }],
  ['Everything, as CSV', 'For a SIEM.', 'indicators.csv', { format: 'csv' }],
  ['Everything, as STIX', 'For another platform.', 'indicators.json', { format: 'stix' }],
] as const;

export default function BlockLists() {
  const { values, bar } = useFilters(FILTERS);
  return (
    <Page title="Allow and block" tabs={LIST_TABS}>
      <p className="muted">
        These hold what is active and not allowed. Give the device{' '}
        <Link to="/settings/keys">a key</Link> with the scope <code>data:read</code> as its
        password. To block a value for a time, run{' '}
        <Link to="/playbooks/edit/block_indicator">the playbook for that</Link>.
      </p>
      {bar}
      <div className="halves">
        {LISTS.map(([title, use, file, fixed]) => {
          const query = { ...fixed, ...values };
          const given = Object.entries(query).flatMap(([name, value]) =>
            value ? [[name, value]] : [],
          );
          const url = `${location.origin}/api/v1/data/indicators/export?${String(new URLSearchParams(given))}`;
          return (
            <Panel
              key={title}
              title={title}
              isPadded
              actions={
                <Action
                  label="Download"
                  need="viewer"
                  run={async (api) => save(file, await api.exportIndicators({ query }))}
                />
              }
            >
              <p className="muted">{use}</p>
              <Group wrap="nowrap" gap={8} align="flex-start">
                <pre style={{ flex: 1 }}>{url}</pre>
                <Copyable value={url} what={`the URL of ${title}`} />
              </Group>
            </Panel>
          );
        })}
      </div>
    </Page>
  );
}
