import { useNavigate } from 'react-router';
import type { Schemas } from '../../../client/index.ts';
import { useApi } from '../../api/hooks.ts';
import { useViewer } from '../../api/viewer.ts';
import { FormAction } from '../../ui/actions.tsx';
import { oneOf } from '../../ui/fields.tsx';
import { SEVERITIES } from '../../ui/tag.tsx';

export const CASE_STATUSES = ['open', 'investigating', 'contained', 'closed'] as const;

export function CaseForm({ of }: { of?: Schemas['Case'] }) {
  const [{ team }, navigate] = [useViewer(), useNavigate()];
  const members = useApi('listMembers', { path: { team_id: team.id } }).data ?? [];
  const owners = new Set([...members.map(({ email }) => email), ...(of?.owner ? [of.owner] : [])]);
  const initial = {
    title: of?.title ?? '',
    description: of?.description ?? '',
    severity: oneOf(SEVERITIES, of?.severity ?? 'medium'),
    owner: of?.owner ?? '',
    status: oneOf(CASE_STATUSES, of?.status),
    resolution: of?.resolution ?? '',
  };
  return (
    <FormAction
      label={of ? 'Update' : 'New case'}
      verb="Save"
      look="primary"
      initial={initial}
      fields={({ status }) => ({
        title: { label: 'Title', isRequired: true },
        status: of !== undefined && { label: 'Status', options: CASE_STATUSES },
        resolution: status === 'closed' && { label: 'Resolution' },
        severity: { label: 'Severity', options: SEVERITIES },
        owner: {
          label: 'Owner',
          options: ['', ...[...owners].map((value) => ({ value, label: value }))],
        },
        description: { label: 'Description', kind: 'long' },
      })}
      submit={async (api, values, changed) => {
        const { status, resolution, owner, ...rest } = values;
        const body = { ...rest, owner: owner || null };
        if (of)
          await api.updateCase({
            path: { id: of.id },
            body: changed({ ...body, status, resolution: resolution || null }),
          });
        else await navigate(`/cases/${(await api.createCase({ body })).body.id}`);
      }}
    />
  );
}
