import type { Database } from '../db/database.ts';
import { isCloudScanOfAnyTeam, teamOfWebhook } from '../db/across-teams.ts';
import * as teams from '../db/identity/teams.ts';
import { PLATFORM_TEAM } from '../db/team-db.ts';
import { Integrations } from '../domain/guardian/integrations.ts';
import { Scanners } from '../domain/guardian/scanners.ts';
import { delegationOf } from '../gateway/dispatch.ts';
import type { RateLimits } from '../gateway/limit-rate.ts';
import { analysisHandlers } from '../handlers/agents/analyses.ts';
import { mcpHandlers } from '../handlers/agents/mcp.ts';
import { agentsStatusHandlers } from '../handlers/agents/status.ts';
import { cloudAccountHandlers } from '../handlers/cspm/accounts.ts';
import { cloudCatalogHandlers } from '../handlers/cspm/catalog.ts';
import { cloudComplianceHandlers } from '../handlers/cspm/compliance.ts';
import { cloudMuteHandlers } from '../handlers/cspm/mutes.ts';
import { cloudReportHandlers } from '../handlers/cspm/reports.ts';
import { cloudScanHandlers } from '../handlers/cspm/scans.ts';
import { cloudStatusHandlers } from '../handlers/cspm/status.ts';
import { allowListHandlers } from '../handlers/data/allow-lists.ts';
import { feedCatalogHandlers } from '../handlers/data/catalog.ts';
import { cveLookupHandlers, cveSourceHandlers } from '../handlers/data/cves.ts';
import { feedImportHandlers } from '../handlers/data/imports.ts';
import { indicatorHandlers } from '../handlers/data/indicators.ts';
import { lookupHandlers } from '../handlers/data/lookups.ts';
import { dataSettingsHandlers } from '../handlers/data/settings.ts';
import { sourceHandlers } from '../handlers/data/sources.ts';
import { taxiiHandlers } from '../handlers/data/taxii.ts';
import { telemetryHandlers } from '../handlers/data/telemetry.ts';
import { consoleHandlers } from '../handlers/gateway/console.ts';
import { healthHandlers, healthOf, workingHealthOf } from '../handlers/gateway/health.ts';
import type { Probes } from '../handlers/gateway/probes.ts';
import { referenceHandlers } from '../handlers/gateway/reference.ts';
import { assetHandlers } from '../handlers/guardian/assets.ts';
import { exposureHandlers } from '../handlers/guardian/exposure.ts';
import { reportImportHandlers } from '../handlers/guardian/imports.ts';
import { integrationHandlers } from '../handlers/guardian/integrations.ts';
import { scannerHandlers } from '../handlers/guardian/scanners.ts';
import { scanHandlers } from '../handlers/guardian/scans.ts';
import { ticketHandlers } from '../handlers/guardian/tickets.ts';
import { triageHandlers } from '../handlers/guardian/triage.ts';
import { vulnerabilityHandlers } from '../handlers/guardian/vulnerabilities.ts';
import type { Handlers, Reach } from '../handlers/handler.ts';
import type { Identity } from '../handlers/identity/identity.ts';
import { identityHandlers } from '../handlers/identity/index.ts';
import { alertHandlers } from '../handlers/responder/alerts.ts';
import { caseHandlers } from '../handlers/responder/cases.ts';
import { connectorHandlers } from '../handlers/responder/connectors.ts';
import { oversightHandlers } from '../handlers/responder/oversight.ts';
import { playbookHandlers } from '../handlers/responder/playbooks.ts';
import { playbookRunHandlers } from '../handlers/responder/runs.ts';
import { responderStatusHandlers } from '../handlers/responder/status.ts';
import { subscriptionHandlers } from '../handlers/responder/subscriptions.ts';
import { webhookHandlers } from '../handlers/responder/webhooks.ts';
import { toolCatalogHandlers } from '../handlers/tools/catalog.ts';
import { executionHandlers, toolRunHandlers } from '../handlers/tools/executions.ts';
import { scopeApprovalHandlers, scopeCheckHandlers } from '../handlers/tools/scan-scope.ts';
import { toolsStatusHandlers } from '../handlers/tools/status.ts';
import { notFound } from '../platform/errors.ts';
import type { Agents } from './agents.ts';
import type { Responder } from './responder.ts';
import type { Services } from './services.ts';
import type { Tools } from './tools.ts';

interface Parts extends Services {
  database: Database;
  identity: Identity;
  tools: Tools;
  agents: Agents;
  responder: Responder;
  hasWorker: () => Promise<boolean>;
  probes: Probes;
  limits: RateLimits;
}

/** The return type makes an operation without a handler a type error. */
export function createHandlers(parts: Parts): Handlers {
  const reach = reachOf(parts.database);
  const cloudScans = parts.cloud.scans.tellingOfOtherTeams((id, keptSince) =>
    isCloudScanOfAnyTeam(parts.database.system(), id, keptSince),
  );
  const workingHealth = () => workingHealthOf(parts.database, parts.hasWorker);
  const handlers: Handlers = {
    ...healthHandlers(parts.database),
    ...parts.probes,
    ...referenceHandlers,
    ...consoleHandlers(),

    ...identityHandlers(parts.identity),

    ...assetHandlers,
    ...vulnerabilityHandlers(parts.calls),
    ...triageHandlers,
    ...exposureHandlers(parts.calls),
    ...scannerHandlers(new Scanners(parts.connections)),
    ...scanHandlers(parts.calls),
    ...integrationHandlers(new Integrations(parts.connections)),
    ...ticketHandlers,
    ...reportImportHandlers(parts.reportImports, parts.calls),

    ...indicatorHandlers,
    ...lookupHandlers(parts.enrichment),
    ...sourceHandlers(parts.keyring),
    ...feedCatalogHandlers(reach, parts.keyring),
    ...allowListHandlers,
    ...dataSettingsHandlers,
    ...telemetryHandlers,
    ...taxiiHandlers,
    ...feedImportHandlers(parts.feedImports),
    ...cveLookupHandlers,
    ...cveSourceHandlers(reach, parts.cveImports),

    ...toolCatalogHandlers(parts.tools, parts.tools.providers),
    ...toolRunHandlers(parts.tools),
    ...executionHandlers,
    ...toolsStatusHandlers(parts.tools.settings, {
      health: () => healthOf(parts.database),
      databaseBytes: () => parts.database.sizeInBytes(),
    }),
    ...scopeCheckHandlers,
    ...scopeApprovalHandlers(reach),

    ...cloudCatalogHandlers,
    ...cloudScanHandlers(cloudScans),
    ...cloudReportHandlers(cloudScans),
    ...cloudComplianceHandlers(cloudScans),
    ...cloudAccountHandlers(parts.cloud.accounts),
    ...cloudMuteHandlers,
    ...cloudStatusHandlers(workingHealth),

    ...analysisHandlers(parts.agents.analyses),
    ...agentsStatusHandlers(workingHealth, parts.agents.investigator, parts.tools.settings.PORT),
    ...mcpHandlers((context) => delegationOf(handlers, parts.limits, context)),

    ...playbookHandlers(parts.responder.connectors),
    ...playbookRunHandlers(parts.responder),
    ...connectorHandlers(parts.responder.connectors),
    ...webhookHandlers(parts.keyring, async (id, { action }) => {
      const teamId = await teamOfWebhook(parts.database.system(), id);
      if (!teamId) throw notFound('webhook');
      return parts.database.team(teamId, action);
    }),
    ...subscriptionHandlers(parts.keyring),
    ...alertHandlers(parts.responder.calls),
    ...caseHandlers(parts.responder.calls),
    ...oversightHandlers(parts.responder.calls, parts.keyring),
    ...responderStatusHandlers(workingHealth),
  };
  return handlers;
}

function reachOf(database: Database): Reach {
  return {
    platform: ({ action }) => database.team(PLATFORM_TEAM, action),
    async team(id, { action }) {
      const db = database.system();
      if ((await db.count(teams.live(db).where({ id }))) === 0) throw notFound('team');
      return database.team(id, action);
    },
  };
}
