import { normaliseEmail } from '../../domain/identity/emails.ts';
import { resetPassword, verifyEmail } from '../../domain/identity/own-account.ts';
import type { Handlers } from '../handler.ts';
import { done, type Identity } from './identity.ts';

const ON_ITS_WAY = 'If that address has an account, a link is on its way.';
const NO_MAIL = 'Nothing was sent: this Merlon has no mail server. Ask its administrator.';

export function recoveryHandlers({ dbFor, letters }: Identity) {
  const mailLink =
    (kind: 'reset' | 'verify'): Handlers['forgotPassword'] =>
    async ({ body }, context) => {
      await letters.queue(dbFor(context), { kind, to: normaliseEmail(body.email) });
      const message = letters.isOn ? ON_ITS_WAY : NO_MAIL;
      return { status: 202, body: { message, mail_enabled: letters.isOn } };
    };

  const reset: Handlers['resetPassword'] = async ({ body }, context) => {
    await resetPassword(dbFor(context), letters, body);
    return done('Your password has changed.');
  };

  const verify: Handlers['verifyEmail'] = async ({ body }, context) => ({
    status: 200,
    body: await verifyEmail(dbFor(context), body.token),
  });

  return {
    forgotPassword: mailLink('reset'),
    identityForgotPassword: mailLink('reset'),
    requestVerification: mailLink('verify'),
    identityRequestVerification: mailLink('verify'),
    resetPassword: reset,
    identityResetPassword: reset,
    verifyEmail: verify,
    identityVerifyEmail: verify,
  } satisfies Partial<Handlers>;
}
