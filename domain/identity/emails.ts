import { validators } from '../../generated/validators.ts';

/** The one spelling under which an account is stored and found. */
export function normaliseEmail(email: string): string {
  return email.trim().toLowerCase();
}

/** By the rule that the API holds addresses to, for those that come another way. */
export function isEmail(email: string): boolean {
  return validators.forgotPassword.body?.({ email }) === true;
}
