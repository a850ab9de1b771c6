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
  /api/v1/guardian/imports/{id}/: { $ref: 'imports.yaml#/paths/import' }
  /api/v1/guardian/health/: { $ref: 'status.yaml#/paths/health' }
components:
  securitySchemes:
    token: { $ref: '../shared/security.yaml#/token' }
    key: { $ref: '../shared/security.yaml#/key' }
