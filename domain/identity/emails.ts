/** The one spelling under which an account is stored and found. */
export function normaliseEmail(email: string): string {
  return email.trim().toLowerCase();
}
