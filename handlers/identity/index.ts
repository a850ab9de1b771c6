import { accountPageHandlers } from './account-pages.ts';
import { administrationHandlers } from './administration.ts';
import { analyticsHandlers } from './analytics.ts';
import { apiKeyHandlers } from './api-keys.ts';
import { auditHandlers } from './audit.ts';
import type { Identity } from './identity.ts';
import { loginHandlers } from './logins.ts';
import { memberHandlers } from './members.ts';
import { recoveryHandlers } from './recovery.ts';
import { secondFactorHandlers } from './second-factors.ts';
import { sessionHandlers } from './sessions.ts';
import { singleSignOnHandlers } from './single-sign-on.ts';
import { teamHandlers } from './teams.ts';
import { userHandlers } from './users.ts';

export function identityHandlers(identity: Identity) {
  return {
    ...loginHandlers(identity),
    ...sessionHandlers(identity),
    ...userHandlers(identity),
    ...recoveryHandlers(identity),
    ...secondFactorHandlers(identity),
    ...singleSignOnHandlers(identity),
    ...apiKeyHandlers(identity),
    ...teamHandlers(identity),
    ...memberHandlers(identity),
    ...auditHandlers(identity),
    ...administrationHandlers(identity),
    ...analyticsHandlers(identity),
    ...accountPageHandlers(identity.settings),
  };
}
