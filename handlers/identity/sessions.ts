import { isRegistrationOpen } from '../../domain/identity/accounts.ts';
import { SECOND } from '../../platform/clock.ts';
import { forbidden } from '../../platform/errors.ts';
import { publicUrlOf, type Settings } from '../../platform/settings.ts';
import type { Handlers, PublicContext } from '../handler.ts';
import type { Identity } from './identity.ts';

export function sessionHandlers({ dbFor, sessions, settings }: Identity) {
  return {
    getLoginMethods: () => ({
      status: 200,
      body: {
        single_sign_on: settings.OIDC_ISSUER !== undefined,
        registration: isRegistrationOpen(settings),
        mail: settings.SMTP_URL !== undefined,
      },
    }),

    async openSession(_, context) {
      const origin = ownOriginOf(context, settings) ?? new URL(publicUrlOf(settings));
      const { userId, login } = context.caller;
      const session = await sessions.open(dbFor(context), userId, login?.id);
      const headers = { 'Set-Cookie': sessionCookie(origin, session) };
      return { status: 200, body: { expires_at: session.expiresAt }, headers };
    },

    async renewSession(_, context) {
      const origin = ownOriginOf(context, settings);
      const pattern = origin && new RegExp(`(?:^|; *)${nameAt(origin)}=([\\w-]+)`);
      const sealed = pattern?.exec(context.headers.cookie ?? '')?.[1];
      const access_token = sealed ? await sessions.renew(dbFor(context), sealed) : null;
      return { status: 200, body: { access_token } };
    },
  } satisfies Partial<Handlers>;
}

export function sessionCookie(
  origin: URL,
  { sealed, expiresAt }: { sealed: string; expiresAt: string },
): string {
  const seconds = Math.floor((Date.parse(expiresAt) - Date.now()) / SECOND);
  // Over plain HTTP this is localhost, whose other ports get its cookies too.
  const reach = origin.protocol === 'https:' ? 'Path=/; Secure' : 'Path=/auth/session';
  return `${nameAt(origin)}=${sealed}; Max-Age=${seconds}; ${reach}; HttpOnly; SameSite=Strict`;
}

/** The prefix keeps a neighbouring host from planting a session. Cookies know no ports, so the name does. */
function nameAt({ protocol, port }: URL): string {
  return `${protocol === 'https:' ? '__Host-' : ''}merlon-session${port && `-${port}`}`;
}

/** Nothing if no page sent the request. `CORS_ORIGINS` does not open this to other pages. */
function ownOriginOf({ headers }: PublicContext, settings: Settings): URL | undefined {
  if (headers.origin === undefined) return undefined;
  const origin = URL.parse(headers.origin);
  if (
    origin &&
    (origin.host === headers.host || origin.origin === new URL(publicUrlOf(settings)).origin)
  )
    return origin;
  throw forbidden(
    "Only Merlon's own pages can keep a login. Behind a proxy, set PUBLIC_URL to their address.",
  );
}
