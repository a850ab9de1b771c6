import type { Database } from '../db/database.ts';
import { Access } from '../domain/identity/access.ts';
import { Letters } from '../domain/identity/letters.ts';
import { Logins } from '../domain/identity/logins.ts';
import { SecondFactors } from '../domain/identity/second-factors.ts';
import { Sessions } from '../domain/identity/sessions.ts';
import { SingleSignOn } from '../domain/identity/single-sign-on.ts';
import { Tokens } from '../domain/identity/tokens.ts';
import type { Identity } from '../handlers/identity/identity.ts';
import { OWN_COUNTERS } from '../platform/counters.ts';
import type { Keyring } from '../platform/keyring.ts';
import type { Log } from '../platform/log.ts';
import { Mailer } from '../platform/network/mailer.ts';
import type { Peers } from '../platform/redis/index.ts';
import { publicUrlOf, type Settings } from '../platform/settings.ts';

export function createIdentity(
  settings: Settings,
  database: Database,
  keyring: Keyring,
  log: Log,
  peers: Peers | undefined,
): Identity & { access: Access } {
  const { JWT_SECRET_KEY: signingKey } = settings;
  const tokens = new Tokens(signingKey ? Buffer.from(signingKey) : keyring.keyFor('tokens'));
  const [mailer, counters] = [new Mailer(settings), peers?.counters ?? OWN_COUNTERS];
  const letters = new Letters(database, mailer, keyring, publicUrlOf(settings), counters);
  // A gateway caches what the identity service tells it, so that must be fresh.
  const cacheSeconds = settings.MERLON_ROLE.includes('api') ? settings.AUTH_CACHE_TTL : 0;
  const channel = cacheSeconds > 0 ? peers?.openPurgeChannel() : undefined;
  const secondFactors = new SecondFactors(keyring, letters);
  return {
    settings,
    database,
    dbFor: ({ action }) => database.system(action),
    access: new Access(database, tokens, log, cacheSeconds, channel),
    logins: new Logins(tokens, secondFactors),
    sessions: new Sessions(tokens, keyring, settings.SESSION_HOURS),
    secondFactors,
    singleSignOn: new SingleSignOn(settings, keyring, letters),
    letters,
  };
}
