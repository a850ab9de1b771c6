// The decisions that a person can make about vulnerabilities.
import type { Client, Schemas } from '../../../client/index.ts';
import { useApi } from '../../api/hooks.ts';
import { useViewer } from '../../api/viewer.ts';
import { FormAction } from '../../ui/actions.tsx';
import { endOf, filledIn, oneOf } from '../../ui/fields.tsx';

const STATUSES = ['', 'open', 'in_progress', 'resolved', 'false_positive'] as const;
const PRIORITIES = ['immediate', 'high', 'medium', 'low'] as const;

interface TriageProps {
  label: string;
  look?: 'primary' | 'row';
  scope?: string;
  /** The rest belongs to a vulnerability as a whole. */
  isStatusOnly?: boolean;
  apply: (api: Client, changes: Schemas['Triage']) => Promise<unknown>;
}

export function TriageAction({ apply, scope, isStatusOnly, ...trigger }: TriageProps) {
  const initial = {
    status: oneOf(STATUSES),
    reason: '',
    assigned_to: '',
    priority: oneOf(['', ...PRIORITIES]),
    due: '',
  };
  return (
    <FormAction
      {...trigger}
      verb="Apply"
      initial={initial}
      fields={({ status }) => ({
        status: { label: 'Status', options: STATUSES, isRequired: isStatusOnly },
        reason: status !== '' && {
          label: 'Reason',
          kind: 'long',
          isRequired: status === 'false_positive',
        },
        assigned_to: !isStatusOnly && { label: 'Assign to' },
        priority: !isStatusOnly && { label: 'Priority', options: ['', ...PRIORITIES] },
        due: !isStatusOnly && { label: 'Deadline', kind: 'date' },
      })}
      submit={(api, { due, reason, ...values }) => {
        const changes = filledIn({
          ...values,
          reason: values.status && reason,
          remediation_deadline: due && endOf(due),
        });
        if (Object.keys(changes).length === 0) throw new Error('Fill in what is to change.');
        return apply(api, changes);
      }}
    >
      What you leave blank stays as it is. {scope ?? 'A status applies to every occurrence.'}
    </FormAction>
  );
}

export function AcceptAction({ id }: { id: string }) {
  const { user } = useViewer();
  return (
    <FormAction
      label="Accept the risk"
      need="admin"
      initial={{ owner: user.email, reason: '', days: '90' }}
      fields={{
        reason: { label: 'Reason', kind: 'long', isRequired: true },
        owner: { label: 'Who answers for it', isRequired: true },
        days: { label: 'For how many days', kind: 'number', isRequired: true },
      }}
      submit={(api, { days, ...values }) =>
        api.acceptRisk({ path: { id }, body: { ...values, expires_in_days: Number(days) } })
      }
    >
      It opens again when the time is up.
    </FormAction>
  );
}

export function TicketAction({ about }: { about?: Schemas['Vulnerability'] }) {
  const { user } = useViewer();
  const trackers =
    useApi('listIntegrations', { query: { integration_type: 'ticketing' } }).data?.results ?? [];
  const initial = {
    title: about?.title.slice(0, 200) ?? '',
    description: (about?.description ?? about?.title ?? '').slice(0, 4000),
    priority: oneOf(PRIORITIES, about?.priority ?? 'medium'),
    assigned_to: about?.assigned_to ?? user.email,
    asset_id: '',
    integration_id: '',
  };
  const assets = about?.affected_assets.slice(0, 500) ?? [];
  return (
    <FormAction
      label="New ticket"
      verb="Create"
      initial={initial}
      fields={{
        title: { label: 'Title', isRequired: true },
        description: { label: 'Description', kind: 'long', isRequired: true },
        priority: { label: 'Priority', options: PRIORITIES },
        assigned_to: { label: 'Assign to', isRequired: true },
        asset_id: assets.length > 1 && {
          label: 'It closes once this is fixed',
          options: [
            { value: '', label: 'On every asset' },
            ...assets.map(({ id, name }) => ({ value: id, label: `On ${name}` })),
          ],
        },
        integration_id: trackers.length > 0 && {
          label: 'Also create it in',
          options: ['', ...trackers.map(({ id, name }) => ({ value: id, label: name }))],
        },
      }}
      submit={async (api, values) =>
        `Created ${(await api.createTicket({ body: { ...filledIn(values), vulnerability_id: about?.id } })).body.ticket_number}.`
      }
    />
  );
}
