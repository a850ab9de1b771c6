import type { ActionParameters } from '../../../generated/playbook-types.ts';
import { invalid } from '../../../platform/errors.ts';
import { MAIL_IS_OFF, type Mailer } from '../../../platform/network/mailer.ts';
import { clip, withoutBareDomains, withoutLinks } from '../../../plugins/connectors/plain-text.ts';
import type { OutsideAction } from './action.ts';

const LONGEST_SUBJECT = 200;

export function mailAction(mailer: Mailer): OutsideAction<ActionParameters['mail.send']> {
  // Mail programs turn even a bare domain in plain text into a link.
  const inert = (text: string) => withoutBareDomains(withoutLinks(text));
  return {
    prepare() {
      if (!mailer.isOn) throw invalid(MAIL_IS_OFF);
      return null;
    },

    async perform({ to, subject, text }, { key }) {
      const line = clip(inert(subject).replace(/\s+/g, ' ').trim(), LONGEST_SUBJECT);
      await mailer.send({ id: key, to, subject: line, text: inert(text) });
      return {};
    },
  };
}
