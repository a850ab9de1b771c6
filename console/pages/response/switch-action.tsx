import { Action, FormAction } from '../../ui/actions.tsx';
import { oneOf } from '../../ui/fields.tsx';

const ROLES = ['viewer', 'member', 'admin'] as const;

export function SwitchAction({
  of: { id, name, enabled, run_as },
  look,
}: {
  of: { id: string; name: string; enabled: boolean; run_as: (typeof ROLES)[number] | null };
  look?: 'row';
}) {
  const path = { playbook_id: id };
  if (enabled)
    return (
      <Action
        label="Disable"
        look={look}
        need="admin"
        run={(api) => api.switchPlaybook({ path, body: { enabled: false } })}
      />
    );
  return (
    <FormAction
      label="Enable"
      title={`Enable ${name}`}
      look={look}
      need="admin"
      initial={{ run_as: oneOf(ROLES, run_as ?? 'member') }}
      fields={{ run_as: { label: 'Role', options: ROLES } }}
      submit={(api, values) => api.switchPlaybook({ path, body: { ...values, enabled: true } })}
    >
      The runs that its triggers start act for you, with this role.
    </FormAction>
  );
}
