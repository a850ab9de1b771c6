import { FormAction } from '../../ui/actions.tsx';
import { filledIn } from '../../ui/fields.tsx';

export function AllowAction({ value }: { value?: string }) {
  return (
    <FormAction
      label={value ? 'Allow' : 'Allow a value'}
      verb="Allow"
      initial={{ value: value ?? '', reason: '' }}
      fields={{
        value: !value && { label: 'Value', isRequired: true },
        reason: { label: 'Reason' },
      }}
      submit={(api, values) => api.allowValue({ body: filledIn(values) })}
    >
      What is allowed raises no sighting and is in no block list.
    </FormAction>
  );
}
