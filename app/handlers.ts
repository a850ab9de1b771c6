import type { Database } from '../db/database.ts';
import type { Logins } from '../domain/identity/logins.ts';
import { feedImportHandlers } from '../handlers/data/imports.ts';
import { indicatorHandlers } from '../handlers/data/indicators.ts';
import { sourceHandlers } from '../handlers/data/sources.ts';
import { healthHandlers } from '../handlers/gateway/health.ts';
import { referenceHandlers } from '../handlers/gateway/reference.ts';
import { assetHandlers } from '../handlers/guardian/assets.ts';
import { reportImportHandlers } from '../handlers/guardian/imports.ts';
import { vulnerabilityHandlers } from '../handlers/guardian/vulnerabilities.ts';
import type { Handlers } from '../handlers/handler.ts';
import { loginHandlers } from '../handlers/identity/logins.ts';
import { teamHandlers } from '../handlers/identity/teams.ts';
import { userHandlers } from '../handlers/identity/users.ts';
import type { Settings } from '../platform/settings.ts';
import type { Services } from './services.ts';

interface Parts extends Services {
  settings: Settings;
  database: Database;
  logins: Logins;
}

/** The return type makes an operation without a handler a type error. */
export function createHandlers(parts: Parts): Handlers {
  return {
    ...healthHandlers(parts.database),
    ...referenceHandlers,

    ...loginHandlers(parts.logins),
    ...userHandlers(parts.database, parts.settings),
    ...teamHandlers(parts.database),

    ...assetHandlers,
    ...vulnerabilityHandlers,
    ...reportImportHandlers(parts.reportImports),

    ...indicatorHandlers,
    ...sourceHandlers,
    ...feedImportHandlers(parts.feedImports),
  };
}
