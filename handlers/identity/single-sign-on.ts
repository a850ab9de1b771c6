import * as links from '../../db/identity/linked-identities.ts';
import { proveIdentity } from '../../domain/identity/credentials.ts';
import { SIGN_ON_LIFETIME, unlinkAll } from '../../domain/identity/single-sign-on.ts';
import { SECOND } from '../../platform/clock.ts';
import { Refusal } from '../../platform/errors.ts';
import { publicUrlOf } from '../../platform/settings.ts';
import type { Handlers } from '../handler.ts';
import { done, type Identity, originOf, tokenReply } from './identity.ts';
import { sessionCookie } from './sessions.ts';

export function singleSignOnHandlers({
  dbFor,
  logins,
  sessions,
  singleSignOn,
  settings,
}: Identity) {
  // The prefix keeps a neighbouring host from planting a sign-on of its own in the browser.
  const isSecure = publicUrlOf(settings).startsWith('https:');
  const name = `${isSecure ? '__Host-' : ''}merlon-sign-on`;
  const cookie = (value: string, lifetimeMs: number) =>
    `${name}=${value}; Max-Age=${lifetimeMs / SECOND}; Path=/; HttpOnly; SameSite=Lax${isSecure ? '; Secure' : ''}`;
  const cookieValue = new RegExp(`(?:^|; *)${name}=([\\w-]+)`);

  return {
    async beginSingleSignOn({ query }) {
      const { url, flow } = await singleSignOn.begin(query);
      return {
        status: 302,
        headers: { Location: url, 'Set-Cookie': cookie(flow, SIGN_ON_LIFETIME) },
      };
    },

    async finishSingleSignOn(_, context) {
      const db = dbFor(context);
      const flow = cookieValue.exec(context.headers.cookie ?? '')?.[1] ?? '';
      const isForConsole = singleSignOn.isForConsole(flow);
      try {
        const account = await singleSignOn.finish(db, context.url.replace(/^[^?]*/, ''), flow);
        const token = await logins.admit(db, account, 'sso', originOf(context));
        if (!isForConsole)
          return { ...tokenReply(token), headers: { 'Set-Cookie': cookie('', 0) } };
        const session = await sessions.openWith(db.by(account), token);
        const kept = sessionCookie(new URL(publicUrlOf(settings)), session);
        return redirect('/', kept);
      } catch (error) {
        const page = isForConsole ? pageThatGoesOnFrom(error) : undefined;
        if (!page) throw error;
        return redirect(page, cookie('', 0));
      }
    },

    async listSingleSignOnLinks(_, context) {
      return { status: 200, body: await links.list(dbFor(context), context.caller.userId) };
    },

    async linkSingleSignOn({ body }, context) {
      const db = dbFor(context);
      const account = await proveIdentity(db, context.caller, body.current_password);
      return { status: 201, body: await singleSignOn.link(db, account, body.ticket) };
    },

    async unlinkSingleSignOn({ body }, context) {
      const [db, { caller }] = [dbFor(context), context];
      await unlinkAll(db, await proveIdentity(db, caller, body.current_password), caller.login?.id);
      return done('No identity logs in to your account now.');
    },
  } satisfies Partial<Handlers>;
}

function redirect(to: string, cookie: string) {
  return { status: 303, headers: { Location: to, 'Set-Cookie': cookie } } as const;
}

/** The console can ask for a second factor, and link an identity. Any other refusal is sent as it is. */
function pageThatGoesOnFrom(error: unknown): string | undefined {
  const details = error instanceof Refusal ? error.details : undefined;
  const { challenge, ticket } = (details ?? {}) as Partial<Record<string, string>>;
  if (challenge) return `/#/sign-on?challenge=${challenge}`;
  return ticket && `/#/sign-on?ticket=${ticket}`;
}
