// Mail about accounts. Each is a job, so it outlives a crash and a mail server that is down.
import type { Database } from '../../db/database.ts';
import * as oneTimeTokens from '../../db/identity/one-time-tokens.ts';
import * as users from '../../db/identity/users.ts';
import { PLATFORM_TEAM, type SystemDb } from '../../db/system-db.ts';
import { HOUR, MINUTE } from '../../platform/clock.ts';
import type { Counters, Window } from '../../platform/counters.ts';
import type { Keyring } from '../../platform/keyring.ts';
import type { Mailer } from '../../platform/network/mailer.ts';
import type { JobDefinition } from '../jobs/definition.ts';
import type { NewCredentials } from './credentials.ts';
import { changeText, type InvitationLetter, invitationText, linkText } from './letter-texts.ts';
import { issueToken } from './one-time-tokens.ts';
import { hashOf } from './secrets.ts';

type Letter = { to: string } & (
  | { kind: 'reset' | 'verify' }
  | { kind: 'change'; what: string }
  | ({ kind: 'invitation' } & InvitationLetter)
);

const PAGES = { reset: 'reset-password', verify: 'verify' } as const;
// Anyone can ask for these, so an address gets only a few at a time.
const MOST_LIVE_LINKS = 3;

// Anyone can own a team, and so can send invitations.
const INVITATIONS_AN_HOUR = { toOne: 3, fromOne: 50 };

export class Letters {
  /** The letter is sealed, since an invitation holds its token. An address gets its mail in order. */
  readonly job: JobDefinition<{ recipient: string; sealed: string }> = {
    name: 'identity.mail',
    weight: 'light',
    timeoutMs: 2 * MINUTE,
    maxAttempts: 15, // about an hour of trying
    serialKey: ({ recipient }) => `mail:${recipient}`,
    run: ({ sealed }) => this.#send(this.keyring.openJson<Letter>('mail', 'letter', sealed)),
  };

  readonly #received: Window;
  readonly #sent: Window;

  constructor(
    private readonly database: Database,
    private readonly mailer: Mailer,
    private readonly keyring: Keyring,
    private readonly publicUrl: string,
    counters: Counters,
  ) {
    this.#received = counters.window('invited', INVITATIONS_AN_HOUR.toOne, HOUR);
    this.#sent = counters.window('inviting', INVITATIONS_AN_HOUR.fromOne, HOUR);
  }

  get isOn(): boolean {
    return this.mailer.isOn;
  }

  /** The values go in the fragment, which a browser sends to no server and no log. */
  linkTo(page: string, values: Record<string, string>): string {
    return `${this.publicUrl}/account/${page}#${new URLSearchParams(values).toString()}`;
  }

  /** Whether the address has an account is the job's to find out, so a reply's time cannot tell. */
  async queue(db: SystemDb, letter: Letter): Promise<void> {
    if (!this.isOn) return;
    const sealed = this.keyring.sealJson('mail', 'letter', letter);
    const payload = { recipient: hashOf(letter.to), sealed };
    const platform = db.during(undefined).team(PLATFORM_TEAM);
    await platform.transaction((tx) => tx.enqueue(this.job, payload));
  }

  /** False if it is not to be mailed. */
  async queueInvitation(tx: SystemDb, senderId: string, to: string, letter: InvitationLetter) {
    const isSpent = async (counter: Window, key: string) =>
      (await counter.count(key)).remaining < 0;
    if (!this.isOn || (await isSpent(this.#sent, senderId))) return false;
    if (await isSpent(this.#received, hashOf(to))) return false;
    await this.queue(tx, { kind: 'invitation', to, ...letter });
    return true;
  }

  /** Tells the address that an account had before, and asks a new one to be verified. */
  async announce(tx: SystemDb, before: users.Account, { email, password_hash }: NewCredentials) {
    const what = [email && 'email address', password_hash && 'password']
      .filter(Boolean)
      .join(' and ');
    await this.queue(tx, { kind: 'change', to: before.email, what });
    if (email) await this.queue(tx, { kind: 'verify', to: email });
  }

  #send(letter: Letter): Promise<void> {
    const { to } = letter;
    switch (letter.kind) {
      case 'invitation':
        return this.mailer.send({ to, ...invitationText(letter) });
      case 'change':
        return this.mailer.send({ to, ...changeText(letter.what, this.publicUrl) });
      case 'reset':
      case 'verify':
        return this.#sendLink(letter.kind, to);
    }
  }

  async #sendLink(purpose: keyof typeof PAGES, to: string): Promise<void> {
    const db = this.database.system();
    const account = await users.findAccount(db, { email: to });
    if (!account?.is_active) return;
    if (purpose === 'verify' && (await users.find(db, account.id))?.is_verified) return;
    if ((await oneTimeTokens.countLive(db, account.id, purpose)) >= MOST_LIVE_LINKS) return;
    const token = await issueToken(db, account, purpose);
    try {
      await this.mailer.send({ to, ...linkText(purpose, this.linkTo(PAGES[purpose], { token })) });
    } catch (error) {
      await oneTimeTokens.remove(db, { token_hash: hashOf(token) });
      throw error;
    }
  }
}
