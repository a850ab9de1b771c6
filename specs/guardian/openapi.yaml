openapi: 3.0.3
info:
  title: Merlon guardian
  version: 0.1.0
  description: Assets and their vulnerabilities. The trailing slash of each path is optional.
servers:
  - url: https://localhost:8443
tags:
  - { name: Assets, description: 'Hosts, images, repositories and applications.' }
  - { name: Vulnerabilities, description: Flaws and where they occur. }
  - { name: Triage, description: 'Decisions, deadlines and history.' }
  - { name: Scanners, description: The scanners that Merlon can run. }
  - { name: Scans, description: Scan jobs and their schedules. }
  - { name: Tickets, description: Remediation work and its twins in a tracker. }
  - { name: Integrations, description: 'Trackers, chats, SIEMs and webhooks.' }
  - { name: Guardian keys, description: API keys for guardian alone. }
  - { name: Report imports, description: Uploading scanner reports. }
  - { name: Guardian status, description: The state of the guardian service. }
paths:
  /api/v1/guardian/assets/: { $ref: 'assets.yaml#/paths/assets' }
  /api/v1/guardian/assets/{id}/: { $ref: 'assets.yaml#/paths/asset' }
  /api/v1/guardian/vulnerabilities/: { $ref: 'vulnerabilities.yaml#/paths/vulnerabilities' }
  /api/v1/guardian/vulnerabilities/{id}/: { $ref: 'vulnerabilities.yaml#/paths/vulnerability' }
  /api/v1/guardian/vulnerabilities/{id}/occurrences/:
    { $ref: 'occurrences.yaml#/paths/occurrences' }
  /api/v1/guardian/imports/: { $ref: 'imports.yaml#/paths/imports' }
  /api/v1/guardian/tool-runs/: { $ref: 'imports.yaml#/paths/toolRuns' }
  /api/v1/guardian/imports/{id}/: { $ref: 'imports.yaml#/paths/import' }
  /api/v1/guardian/health/: { $ref: 'status.yaml#/paths/health' }
  /api/v1/guardian/assets/{id}/software/: { $ref: 'inventory.yaml#/paths/software' }
  /api/v1/guardian/assets/{id}/services/: { $ref: 'inventory.yaml#/paths/services' }
  /api/v1/guardian/assets/{id}/scan/: { $ref: 'scans.yaml#/paths/start' }
  /api/v1/guardian/vulnerabilities/export/: { $ref: 'vulnerabilities.yaml#/paths/export' }
  /api/v1/guardian/vulnerabilities/bulk/: { $ref: 'triage.yaml#/paths/bulk' }
  /api/v1/guardian/vulnerabilities/{id}/assign/: { $ref: 'triage.yaml#/paths/assign' }
  /api/v1/guardian/vulnerabilities/{id}/accept/: { $ref: 'triage.yaml#/paths/accept' }
  /api/v1/guardian/vulnerabilities/{id}/history/: { $ref: 'triage.yaml#/paths/history' }
  /api/v1/guardian/vulnerabilities/{id}/comments/: { $ref: 'triage.yaml#/paths/comments' }
  /api/v1/guardian/policy/: { $ref: 'triage.yaml#/paths/policy' }
  /api/v1/guardian/fixes/: { $ref: 'insights.yaml#/paths/fixes' }
  /api/v1/guardian/trends/: { $ref: 'insights.yaml#/paths/trends' }
  /api/v1/guardian/exposure/: { $ref: 'exposure.yaml#/paths/exposure' }
  /api/v1/guardian/unscanned-assets/: { $ref: 'exposure.yaml#/paths/unscanned' }
  /api/v1/guardian/history/export/: { $ref: 'triage.yaml#/paths/historyExport' }
  /api/v1/guardian/scanners/: { $ref: 'scanners.yaml#/paths/scanners' }
  /api/v1/guardian/scanners/{id}/: { $ref: 'scanners.yaml#/paths/scanner' }
  /api/v1/guardian/scanners/{id}/test/: { $ref: 'scanners.yaml#/paths/test' }
  /api/v1/guardian/scan-jobs/: { $ref: 'scans.yaml#/paths/jobs' }
  /api/v1/guardian/scan-jobs/{id}/: { $ref: 'scans.yaml#/paths/job' }
  /api/v1/guardian/scan-jobs/{id}/cancel/: { $ref: 'scans.yaml#/paths/cancel' }
  /api/v1/guardian/scan-schedules/: { $ref: 'scans.yaml#/paths/schedules' }
  /api/v1/guardian/scan-schedules/{id}/: { $ref: 'scans.yaml#/paths/schedule' }
  /api/v1/guardian/integrations/: { $ref: 'integrations.yaml#/paths/integrations' }
  /api/v1/guardian/integrations/{id}/: { $ref: 'integrations.yaml#/paths/integration' }
  /api/v1/guardian/integrations/{id}/test/: { $ref: 'integrations.yaml#/paths/test' }
  /api/v1/guardian/remediation-tickets/: { $ref: 'tickets.yaml#/paths/tickets' }
  /api/v1/guardian/remediation-tickets/{id}/: { $ref: 'tickets.yaml#/paths/ticket' }
  /api/v1/guardian/remediation-tickets/{id}/sync/: { $ref: 'tickets.yaml#/paths/sync' }
  /api/v1/guardian/remediation-tickets/{id}/recheck/: { $ref: 'tickets.yaml#/paths/recheck' }
  /api/v1/guardian/auth/api-keys/: { $ref: 'api-keys.yaml#/paths/keys' }
  /api/v1/guardian/: { $ref: 'status.yaml#/paths/root' }
components:
  securitySchemes:
    token: { $ref: '../shared/security.yaml#/token' }
    key: { $ref: '../shared/security.yaml#/key' }
