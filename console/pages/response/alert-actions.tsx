import { useNavigate } from 'react-router';
import type { Schemas } from '../../../client/index.ts';
import { Action } from '../../ui/actions.tsx';

export function AlertActions({
  of: { id, status, case_id, title, description, severity },
  look,
}: {
  of: Schemas['Alert'];
  look?: 'row';
}) {
  const navigate = useNavigate();
  const set = (label: string, to: typeof status) => (
    <Action
      label={label}
      look={look}
      run={(api) => api.updateAlert({ path: { id }, body: { status: to } })}
    />
  );
  return (
    <>
      {status === 'open' && set('Acknowledge', 'acknowledged')}
      {status === 'closed' ? set('Reopen', 'open') : set('Close', 'closed')}
      {!case_id && !look && (
        <Action
          label="Open a case"
          look="primary"
          run={async (api) =>
            navigate(
              `/cases/${(await api.createCase({ body: { title, description, severity, alert_ids: [id] } })).body.id}`,
            )
          }
        />
      )}
    </>
  );
}
