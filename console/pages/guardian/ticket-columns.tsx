import { Link } from 'react-router';
import type { Schemas } from '../../../client/index.ts';
import { Action, FormAction, RowActions } from '../../ui/actions.tsx';
import type { Column } from '../../ui/table.tsx';
import { Tag } from '../../ui/tag.tsx';
import { OutsideLink, Time, Titled } from '../../ui/text.tsx';

type Ticket = Schemas['Ticket'];

export const TICKET_STATUSES = ['open', 'in_progress', 'resolved', 'rejected'] as const;

const PROOFS = { none: null, awaited: 'Awaits proof', passed: 'Proved', failed: 'Still found' };

export const TICKET_COLUMNS: Column<Ticket>[] = [
  { title: 'Priority', kind: 'minor', cell: ({ priority }) => <Tag value={priority} /> },
  {
    title: 'Ticket',
    kind: 'main',
    cell: ({ title, ticket_number, assigned_to, vulnerability_id: id, proof_note }) => (
      <>
        <Titled note={`${ticket_number} · ${assigned_to}`}>
          {id ? <Link to={`/vulnerabilities/${id}`}>{title}</Link> : title}
        </Titled>
        {proof_note && <div className="muted prose">{proof_note}</div>}
      </>
    ),
  },
  {
    title: 'Status',
    cell: ({ status, proof }) => (
      <Titled note={PROOFS[proof]}>
        <Tag value={status} tone={proof === 'awaited' ? 'yellow' : undefined} />
      </Titled>
    ),
  },
  { title: 'Tracker', kind: 'minor', cell: trackerOf },
  { title: 'Due', kind: 'number minor', cell: ({ deadline }) => <Time at={deadline} /> },
  { title: ' Actions', cell: actionsOf },
];

function trackerOf({ sync_status, sync_error, external_id, external_url }: Ticket) {
  if (sync_status === 'none') return null;
  return (
    <Titled note={sync_error}>
      {external_url && <OutsideLink href={external_url}>{external_id}</OutsideLink>}{' '}
      {sync_status !== 'synced' && <Tag value={sync_status} />}
    </Titled>
  );
}

function actionsOf(ticket: Ticket) {
  const { id, ticket_number, status, assigned_to, description, sync_status } = ticket;
  const path = { id };
  return (
    <RowActions>
      {['failed', 'uncertain'].includes(sync_status) && (
        <Action label="Sync again" look="row" run={(api) => api.syncTicket({ path, body: {} })} />
      )}
      {ticket.vulnerability_id && status !== 'rejected' && ticket.proof !== 'passed' && (
        <Action label="Re-check" look="row" run={(api) => api.recheckTicket({ path })} />
      )}
      <FormAction
        label="Edit"
        look="row"
        title={ticket_number}
        verb="Save"
        initial={{ status, assigned_to, description }}
        fields={{
          status: { label: 'Status', options: TICKET_STATUSES },
          assigned_to: { label: 'Assignee', isRequired: true },
          description: { label: 'Description', kind: 'long', isRequired: true },
        }}
        submit={(api, values, changed) => api.updateTicket({ path, body: changed(values) })}
      />
    </RowActions>
  );
}
