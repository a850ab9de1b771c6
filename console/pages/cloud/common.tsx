import { Progress } from '@mantine/core';
import type { Schemas } from '../../../client/index.ts';
import { FormAction } from '../../ui/actions.tsx';
import { endOf, oneOf } from '../../ui/fields.tsx';
import { Notice } from '../../ui/states.tsx';
import { countOf, numberOf } from '../../ui/text.tsx';

export const FINDING_TABS = { '/findings': 'Findings', '/findings/mutes': 'Mutes' };

export function ScanProgress({ of: progress }: { of: Schemas['CloudScan']['progress'] }) {
  const { completed_checks: done = 0, total_checks: all = 0, requests = 0 } = progress ?? {};
  const label =
    all > 0
      ? `${numberOf(done)} of ${countOf(all, 'check')}, ${countOf(requests, 'request')}`
      : 'Starting';
  return (
    <div style={{ minWidth: 120 }}>
      <span className="muted">{label}</span>
      <Progress
        aria-label="Progress of the scan"
        value={all > 0 ? (100 * done) / all : 0}
        animated
      />
    </div>
  );
}

export function Unread({ count }: { count: number | null | undefined }) {
  if (!count) return null;
  return (
    <Notice tone="orange">
      {countOf(count, 'result')} could not be read. What is unread has neither passed nor failed. A
      scan's coverage says why.
    </Notice>
  );
}

export function MuteAction({
  check_id,
  account_id,
  resource_id,
}: {
  check_id: string;
  account_id: string;
  resource_id: string;
}) {
  return (
    <FormAction
      label="Mute"
      look="row"
      title={`Mute ${check_id}`}
      initial={{ reason: '', until: '', scope: oneOf(['one', 'all']) }}
      fields={{
        reason: { label: 'Reason', kind: 'long', isRequired: true },
        until: { label: 'Until', kind: 'date', isRequired: true },
        scope: {
          label: 'For',
          options: [
            { value: 'one', label: 'This resource' },
            { value: 'all', label: 'Every resource of its account' },
          ],
        },
      }}
      submit={(api, { reason, until, scope }) =>
        api.createCloudMute({
          body: {
            check_id,
            account_id,
            reason,
            expires_at: endOf(until),
            resource_id: scope === 'all' ? undefined : resource_id,
          },
        })
      }
    >
      {resource_id}
    </FormAction>
  );
}
