import { isLoopbackHost } from '../../kernel/addresses.ts';
import { SECOND } from '../clock.ts';
import { invalid, messageOf, unavailable } from '../errors.ts';
import { publicUrlOf, type Settings } from '../settings.ts';

export interface Mail {
  to: string | string[];
  /** Becomes its Message-ID, by which a mailbox can drop a repeat. */
  id?: string;
  subject: string;
  /** Plain text only, so that nothing in it can be markup. */
  text: string;
}

export const MAIL_IS_OFF = 'Mail is off: SMTP_URL is unset, or OFFLINE rules its server out.';

const TIMEOUTS = {
  connectionTimeout: 15 * SECOND,
  greetingTimeout: 15 * SECOND,
  socketTimeout: 30 * SECOND,
};

/** Sends mail through the operator's server, which needs no place in OUTBOUND_ALLOW. */
export class Mailer {
  readonly #server: URL | undefined;
  readonly #from: string;

  constructor(settings: Settings) {
    const server = settings.SMTP_URL ? new URL(settings.SMTP_URL) : undefined;
    this.#server = settings.OFFLINE && !isLoopbackHost(server?.hostname ?? '') ? undefined : server;
    // nodemailer would ask the name servers about "localhost".
    if (server?.hostname === 'localhost') server.hostname = '127.0.0.1';
    this.#from = settings.MAIL_FROM ?? `merlon@${new URL(publicUrlOf(settings)).hostname}`;
  }

  get isOn(): boolean {
    return this.#server !== undefined;
  }

  /** Rejects as `Unavailable` when a later try may work. */
  async send({ to, id, subject, text }: Mail): Promise<void> {
    const server = this.#server;
    if (!server) throw invalid(MAIL_IS_OFF);
    const { createTransport } = await import('nodemailer');
    // Mails carry tokens, so they leave this machine encrypted, unless the URL says otherwise.
    const requireTLS = !isLoopbackHost(server.hostname);
    const transport = createTransport({ ...TIMEOUTS, requireTLS, url: server.href });
    const from = { name: 'Merlon', address: this.#from };
    const recipients = [to].flat().map((address) => ({ name: '', address }));
    const messageId = id && `<${id}@${this.#from.replace(/.*@/, '')}>`;
    try {
      const sent = await transport.sendMail({ from, to: recipients, messageId, subject, text });
      if (sent.rejected.length > 0)
        throw Object.assign(new Error(`it refused ${sent.rejected.length} of the addresses`), {
          responseCode: 550,
        });
    } catch (error) {
      const message = `The mail server at ${server.host} did not take the mail: ${messageOf(error)}`;
      // A reply of 5yz is final (RFC 5321, section 4.2.1).
      const { responseCode = 0 } = error as { responseCode?: number };
      throw responseCode >= 500 ? invalid(message) : unavailable(message);
    } finally {
      transport.close();
    }
  }
}
