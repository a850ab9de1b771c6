import type { Field } from '../../ui/fields.tsx';

export const CURRENT_PASSWORD: Field = {
  label: 'Your password',
  kind: 'password',
  autoComplete: 'current-password',
  hint: 'Not needed within five minutes of logging in.',
};

/** Set in this tab as it leaves to link an identity. A ticket that comes without it is a stranger's. */
export const LINKING = 'merlon-linking';
