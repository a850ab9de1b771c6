openapi: 3.0.3
info:
  title: Merlon tools
  version: 0.1.0
  description: What each team may scan.
servers:
  - url: https://localhost:8443
tags:
  - { name: Scan scope, description: The targets that a superuser has approved for a team. }
  - { name: Tools status, description: The state of the tools service. }
paths:
  /api/v1/tools/scan-scope: { $ref: 'scan-scope.yaml#/paths/scope' }
  /api/v1/tools/scan-scope/check: { $ref: 'scan-scope.yaml#/paths/check' }
  /api/v1/tools/admin/teams/{team_id}/scan-scope: { $ref: 'scan-scope.yaml#/paths/teamScope' }
  /api/v1/tools/admin/teams/{team_id}/scan-scope/{id}: { $ref: 'scan-scope.yaml#/paths/entry' }
  /api/v1/tools/health: { $ref: 'status.yaml#/paths/health' }
components:
  securitySchemes:
    token: { $ref: '../shared/security.yaml#/token' }
    key: { $ref: '../shared/security.yaml#/key' }
