// An account is found by the provider's issuer and subject, and never by the address that it asserts.
import * as links from '../../db/identity/linked-identities.ts';
import * as users from '../../db/identity/users.ts';
import { PLATFORM_TEAM, type SystemDb } from '../../db/system-db.ts';
import type { Schemas } from '../../generated/exchanges.ts';
import { fromNow, MINUTE, now } from '../../platform/clock.ts';
import { conflict, forbidden, invalid, Refusal } from '../../platform/errors.ts';
import type { Keyring } from '../../platform/keyring.ts';
import {
  type FlowSecrets,
  type Identity,
  OpenIdProvider,
} from '../../platform/network/openid-provider.ts';
import { publicUrlOf, type Settings } from '../../platform/settings.ts';
import { createAccount, isRegistrationOpen, newUser } from './accounts.ts';
import { auditEverywhere, endEarlierAccess, holdAccount, requireAccount } from './credentials.ts';
import { isEmail, normaliseEmail } from './emails.ts';
import { acceptInvitation } from './invitations.ts';
import type { Letters } from './letters.ts';

interface Intent {
  invitation?: string;
  /** The user has an account already, so none is to be made. */
  link: boolean;
  /** The browser is to end in the console. */
  console?: boolean;
}

type Ticket = Pick<Identity, 'issuer' | 'subject'>;

export const SIGN_ON_LIFETIME = 10 * MINUTE;

export class SingleSignOn {
  readonly #provider: OpenIdProvider | undefined;

  constructor(
    private readonly settings: Settings,
    private readonly keyring: Keyring,
    private readonly letters: Letters,
  ) {
    const { OIDC_ISSUER, OIDC_CLIENT_ID } = settings;
    const redirectUri = `${publicUrlOf(settings)}/auth/sso/callback`;
    if (OIDC_ISSUER && OIDC_CLIENT_ID) {
      this.#provider = new OpenIdProvider(
        { ...settings, OIDC_ISSUER, OIDC_CLIENT_ID },
        redirectUri,
      );
    }
  }

  /** The browser keeps `flow`, sealed, so a stranger's request stores nothing here. */
  async begin(intent: Intent): Promise<{ url: string; flow: string }> {
    const { url, secrets } = await this.#requireProvider().begin();
    return { url, flow: this.#seal('flow', { ...secrets, ...intent }) };
  }

  /** The account that the returning browser has proved. */
  async finish(db: SystemDb, search: string, sealedFlow: string): Promise<users.Account> {
    const provider = this.#requireProvider();
    const flow = this.#open<FlowSecrets & Intent>('flow', sealedFlow);
    if (!flow) {
      const where = `${publicUrlOf(this.settings)}/auth/sso/login`;
      const message = `This browser has no sign-on under way, or it took too long. Begin at ${where}.`;
      throw invalid(message, 'SSO_FAILED');
    }
    const identity = await provider.finish(search, flow);
    const linkedId = await links.findUserId(db, identity.issuer, identity.subject);
    const account = await requireAccount(db, linkedId ?? (await this.#signUp(db, identity, flow)));
    if (!account.is_active) throw forbidden('This account has been deactivated.', 'SSO_FAILED');
    if (linkedId && flow.invitation !== undefined) {
      await acceptInvitation(db.by(account), flow.invitation, account.id);
    }
    return account;
  }

  isForConsole(sealedFlow: string): boolean {
    return this.#open<Intent>('flow', sealedFlow)?.console === true;
  }

  link(db: SystemDb, account: users.Account, sealedTicket: string) {
    const ticket = this.#open<Ticket>('ticket', sealedTicket);
    if (!ticket) throw invalid('The ticket is not valid, or has expired.', 'SSO_BAD_TICKET');
    return db.transaction(async (tx) => {
      await holdAccount(tx, account);
      await auditEverywhere(tx, account.id);
      tx.audit(PLATFORM_TEAM, { details: ticket });
      await this.letters.queue(tx, { kind: 'change', to: account.email, what: 'single sign-on' });
      return createLink(tx, account.id, ticket);
    });
  }

  async #signUp(db: SystemDb, identity: Identity, { invitation, link }: Intent): Promise<string> {
    const email = normaliseEmail(identity.email ?? '');
    // An invitation names its address, and holding its token is proof enough of that.
    const isWelcome =
      invitation !== undefined || (identity.isEmailVerified && this.#isOpenTo(email));
    if (link || !isWelcome || !isEmail(email) || (await users.findAccount(db, { email }))) {
      throw this.#notLinked(identity);
    }
    const user = { ...newUser(email), is_verified: identity.isEmailVerified };
    await db.by(user).transaction(async (tx) => {
      await createAccount(tx, user, '', invitation);
      await createLink(tx, user.id, identity);
    });
    return user.id;
  }

  #isOpenTo(email: string): boolean {
    const { OIDC_SIGNUP_DOMAINS: domains } = this.settings;
    if (domains.length === 0) return isRegistrationOpen(this.settings);
    return domains.some((domain) => email.endsWith(`@${domain}`));
  }

  #notLinked({ issuer, subject }: Identity): Refusal {
    const message =
      'This identity is linked to no account. If you have one, log in to it and send the ticket to /api/v1/identity/users/me/sso. If not, ask for an invitation.';
    const ticket = this.#seal('ticket', { issuer, subject });
    return new Refusal('Forbidden', message, { code: 'SSO_NOT_LINKED', ticket });
  }

  #requireProvider(): OpenIdProvider {
    if (this.#provider) return this.#provider;
    throw new Refusal('NotFound', 'Single sign-on is not set up: OIDC_ISSUER is unset.');
  }

  #seal(kind: 'flow' | 'ticket', value: object): string {
    return this.keyring.sealJson('single-sign-on', kind, {
      value,
      until: fromNow(SIGN_ON_LIFETIME),
    });
  }

  /** Nothing for text that is forged, damaged or too old. */
  #open<T>(kind: 'flow' | 'ticket', sealed: string): T | undefined {
    try {
      const opened = this.keyring.openJson<{ value: T; until: string }>(
        'single-sign-on',
        kind,
        sealed,
      );
      return opened.until > now() ? opened.value : undefined;
    } catch {
      return undefined;
    }
  }
}

export function unlinkAll(db: SystemDb, account: users.Account, sparedLoginId: string | undefined) {
  if (!account.password_hash)
    throw conflict('Set a password first, or you could not log in again.');
  return db.transaction(async (tx) => {
    await holdAccount(tx, account);
    await links.removeAll(tx, account.id);
    await endEarlierAccess(tx, account.id, sparedLoginId);
  });
}

async function createLink(tx: SystemDb, userId: string, { issuer, subject }: Ticket) {
  const link: Schemas['LinkedIdentity'] = { issuer, subject, created_at: now() };
  if (await links.create(tx, userId, link)) return link;
  throw conflict('That identity is linked to an account already.');
}
