import { useNavigate } from 'react-router';
import { FormAction } from '../../ui/actions.tsx';

export function BlockAction({ value }: { value: string }) {
  const navigate = useNavigate();
  return (
    <FormAction
      label="Block"
      verb="Ask"
      initial={{ reason: '', hours: '24' }}
      fields={{
        reason: { label: 'Reason', isRequired: true },
        hours: { label: 'For how many hours', kind: 'number', isRequired: true },
      }}
      submit={async (api, { reason, hours }) => {
        const { body } = await api.executePlaybook({
          path: { playbook_id: 'block_indicator' },
          body: { trigger_data: { indicator: value, reason, hours: Number(hours) } },
        });
        await navigate(`/playbooks/runs/${body.run_id}`);
      }}
    >
      An admin is shown what it would hit, and decides.
    </FormAction>
  );
}
