import type { Schemas } from '../../../client/index.ts';
import { Tag } from '../../ui/tag.tsx';
import { Titled } from '../../ui/text.tsx';

export function Health({
  of: { status, is_refreshing, last_error },
}: {
  of: Schemas['SourceHealth'];
}) {
  return (
    <Titled note={status !== 'ok' && last_error}>
      <Tag value={status} label={status === 'ok' ? 'Healthy' : undefined} />{' '}
      {is_refreshing && <Tag value="running" label="Refreshing" />}
    </Titled>
  );
}
