openapi: 3.0.3
info:
  title: Merlon responder
  version: 0.1.0
  description: Playbooks and their runs, alerts and cases.
servers: [{ url: https://localhost:8443 }]
tags:
  - { name: Playbooks, description: 'What to do, and when.' }
  - { name: Runs, description: Playbooks at work. }
  - { name: Approvals, description: Steps that wait for a person. }
  - { name: Connectors, description: The ways to a team's other services. }
  - { name: Webhooks, description: Signed messages from other systems. }
  - { name: Subscriptions, description: Signed events for other systems. }
  - { name: Alerts, description: What needs a look. }
  - { name: Cases, description: What is being worked on. }
  - { name: Oversight, description: 'Blind spots, reports and evidence, across all services.' }
  - { name: Responder status, description: The state of the responder service. }
paths:
  /api/v1/responder/playbooks: { $ref: 'playbooks.yaml#/paths/playbooks' }
  /api/v1/responder/playbooks/validate: { $ref: 'playbooks.yaml#/paths/validate' }
  /api/v1/responder/playbooks/{playbook_id}: { $ref: 'playbooks.yaml#/paths/playbook' }
  /api/v1/responder/playbooks/{playbook_id}/versions: { $ref: 'playbooks.yaml#/paths/versions' }
  /api/v1/responder/playbooks/{playbook_id}/export: { $ref: 'playbooks.yaml#/paths/export' }
  /api/v1/responder/playbooks/{playbook_id}/dry-run: { $ref: 'playbooks.yaml#/paths/dryRun' }
  /api/v1/responder/coverage: { $ref: 'oversight.yaml#/paths/coverage' }
  /api/v1/responder/report: { $ref: 'oversight.yaml#/paths/report' }
  /api/v1/responder/evidence: { $ref: 'oversight.yaml#/paths/evidence' }
  /api/v1/responder/evidence/key: { $ref: 'oversight.yaml#/paths/key' }
  /api/v1/responder/playbook-schema: { $ref: 'playbooks.yaml#/paths/schema' }
  /api/v1/responder/actions: { $ref: 'playbooks.yaml#/paths/actions' }
  /api/v1/responder/playbooks/{playbook_id}/execute: { $ref: 'runs.yaml#/paths/execute' }
  /api/v1/responder/runs: { $ref: 'runs.yaml#/paths/runs' }
  /api/v1/responder/runs/{run_id}: { $ref: 'runs.yaml#/paths/run' }
  /api/v1/responder/runs/{run_id}/resume: { $ref: 'runs.yaml#/paths/resume' }
  /api/v1/responder/runs/{run_id}/undo: { $ref: 'runs.yaml#/paths/undo' }
  /api/v1/responder/approvals: { $ref: 'approvals.yaml#/paths/approvals' }
  /api/v1/responder/approvals/{id}/decision: { $ref: 'approvals.yaml#/paths/decision' }
  /api/v1/responder/connectors: { $ref: 'connectors.yaml#/paths/connectors' }
  /api/v1/responder/connectors/{id}: { $ref: 'connectors.yaml#/paths/connector' }
  /api/v1/responder/connectors/{id}/test: { $ref: 'connectors.yaml#/paths/test' }
  /api/v1/responder/webhooks: { $ref: 'webhooks.yaml#/paths/webhooks' }
  /api/v1/responder/webhooks/{id}: { $ref: 'webhooks.yaml#/paths/webhook' }
  /api/v1/responder/hooks/{id}: { $ref: 'webhooks.yaml#/paths/receive' }
  /api/v1/responder/subscriptions: { $ref: 'subscriptions.yaml#/paths/subscriptions' }
  /api/v1/responder/subscriptions/{id}: { $ref: 'subscriptions.yaml#/paths/subscription' }
  /api/v1/responder/deliveries: { $ref: 'subscriptions.yaml#/paths/deliveries' }
  /api/v1/responder/deliveries/{id}/retry: { $ref: 'subscriptions.yaml#/paths/retry' }
  /api/v1/responder/alerts: { $ref: 'alerts.yaml#/paths/alerts' }
  /api/v1/responder/alerts/{id}: { $ref: 'alerts.yaml#/paths/alert' }
  /api/v1/responder/cases: { $ref: 'cases.yaml#/paths/cases' }
  /api/v1/responder/cases/{id}: { $ref: 'cases.yaml#/paths/case' }
  /api/v1/responder/cases/{id}/links: { $ref: 'cases.yaml#/paths/links' }
  /api/v1/responder/cases/{id}/comments: { $ref: 'cases.yaml#/paths/comments' }
  /api/v1/responder/cases/{id}/timeline: { $ref: 'cases.yaml#/paths/timeline' }
  /api/v1/responder: { $ref: 'status.yaml#/paths/root' }
  /api/v1/responder/health: { $ref: 'status.yaml#/paths/health' }
components:
  securitySchemes:
    token: { $ref: '../shared/security.yaml#/token' }
    key: { $ref: '../shared/security.yaml#/key' }
