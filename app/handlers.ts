import type { Database } from '../db/database.ts';
import { feedImportHandlers } from '../handlers/data/imports.ts';
import { indicatorHandlers } from '../handlers/data/indicators.ts';
import { sourceHandlers } from '../handlers/data/sources.ts';
import { healthHandlers } from '../handlers/gateway/health.ts';
import { referenceHandlers } from '../handlers/gateway/reference.ts';
import { assetHandlers } from '../handlers/guardian/assets.ts';
import { reportImportHandlers } from '../handlers/guardian/imports.ts';
import { vulnerabilityHandlers } from '../handlers/guardian/vulnerabilities.ts';
import type { Handlers } from '../handlers/handler.ts';
import type { Identity } from '../handlers/identity/identity.ts';
import { identityHandlers } from '../handlers/identity/index.ts';
import type { Services } from './services.ts';

interface Parts extends Services {
  database: Database;
  identity: Identity;
}

/** The return type makes an operation without a handler a type error. */
export function createHandlers(parts: Parts): Handlers {
  return {
    ...healthHandlers(parts.database),
    ...referenceHandlers,

    ...identityHandlers(parts.identity),

    ...assetHandlers,
    ...vulnerabilityHandlers,
    ...reportImportHandlers(parts.reportImports),

    ...indicatorHandlers,
    ...sourceHandlers,
    ...feedImportHandlers(parts.feedImports),
  };
}
