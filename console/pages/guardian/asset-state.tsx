import { Group } from '@mantine/core';
import type { Schemas } from '../../../client/index.ts';
import { SEVERITIES, Tag } from '../../ui/tag.tsx';
import { Muted, numberOf } from '../../ui/text.tsx';

/** "None open" is said only of an asset whose last scan worked. */
export function OpenFindings({ of: asset }: { of: Schemas['Asset'] }) {
  const found = SEVERITIES.slice(0, -1).filter((severity) => asset[`${severity}_count`] > 0);
  return (
    <Group gap={4}>
      {found.map((severity) => (
        <Tag
          key={severity}
          value={severity}
          label={`${numberOf(asset[`${severity}_count`])} ${severity}`}
        />
      ))}
      {asset.scan_status === 'failed' && <Tag value="error" label="Last scan failed" />}
      {asset.scan_status === 'pending' && <Tag value="unknown" label="Not scanned" />}
      {asset.scan_status === 'scanned' && found.length === 0 && <Muted>None open</Muted>}
    </Group>
  );
}
