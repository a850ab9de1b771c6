import { Group } from '@mantine/core';
import { Link } from 'react-router';
import type { Schemas } from '../../../client/index.ts';
import { FormAction } from '../../ui/actions.tsx';
import { Panel } from '../../ui/layout.tsx';
import { Tag } from '../../ui/tag.tsx';
import { Time, wordsOf } from '../../ui/text.tsx';
import { Value } from '../../ui/value.tsx';
import { BlockPreview, isBlockPreview } from './block-preview.tsx';

export function ApprovalCard({
  of: { id, message, role, status, ...approval },
}: {
  of: Schemas['Approval'];
}) {
  const decide = (label: string, decision: 'approved' | 'rejected') => (
    <FormAction
      label={label}
      need={role}
      look={decision === 'approved' ? 'primary' : undefined}
      initial={{ comment: '' }}
      fields={{ comment: { label: 'Comment' } }}
      submit={(api, { comment }) =>
        api.decideApproval({ path: { id }, body: { decision, comment: comment || undefined } })
      }
    >
      {message}
    </FormAction>
  );
  return (
    <Panel isPadded>
      <Group justify="space-between" gap={8}>
        <Group gap={8} className="muted">
          <Tag value={status} />
          <Link to={`/playbooks/runs/${approval.run_id}`}>{wordsOf(approval.playbook_id)}</Link>
          {approval.requested_by && <span>for {approval.requested_by}</span>}
          {status === 'pending' && (
            <span>
              needs the role {role}, and expires <Time at={approval.expires_at} />
            </span>
          )}
          {approval.decided_by && (
            <span>
              by {approval.decided_by}, <Time at={approval.decided_at} />
            </span>
          )}
        </Group>
        {status === 'pending' && (
          <Group gap={8}>
            {decide('Reject', 'rejected')}
            {decide('Approve', 'approved')}
          </Group>
        )}
      </Group>
      <strong className="prose">{message}</strong>
      {approval.comment && <p className="prose">“{approval.comment}”</p>}
      <Details of={approval.details} />
    </Panel>
  );
}

function Details({ of: details }: { of: Record<string, unknown> }) {
  const { preview, ...rest } = details;
  if (!isBlockPreview(preview)) return Object.keys(details).length > 0 && <Value of={details} />;
  return (
    <>
      <Value of={rest} />
      <BlockPreview of={preview} />
    </>
  );
}
