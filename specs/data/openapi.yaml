openapi: 3.0.3
info:
  title: Merlon data
  version: 0.1.0
  description: Threat intelligence, as indicators and the sources that list them.
servers:
  - url: https://localhost:8443
tags:
  - { name: Indicators, description: Searching and looking up values. }
  - { name: Sources, description: Where indicators come from. }
  - { name: Feed imports, description: Uploading feeds and lists. }
  - { name: CVE facts, description: 'CISA KEV, EPSS and CVE records, which all teams share.' }
  - { name: Data status, description: The state of the data service. }
paths:
  /api/v1/data/indicators/search: { $ref: 'indicators.yaml#/paths/search' }
  /api/v1/data/indicators/bulk-lookup: { $ref: 'lookups.yaml#/paths/bulkLookup' }
  /api/v1/data/sources: { $ref: 'sources.yaml#/paths/sources' }
  /api/v1/data/imports: { $ref: 'imports.yaml#/paths/imports' }
  /api/v1/data/imports/{id}: { $ref: 'imports.yaml#/paths/import' }
  /api/v1/data/health: { $ref: 'status.yaml#/paths/health' }
  /api/v1/data/cves/lookup: { $ref: 'cves.yaml#/paths/lookup' }
  /api/v1/data/cves/sources: { $ref: 'cves.yaml#/paths/sources' }
  /api/v1/data/cves/sources/{name}: { $ref: 'cves.yaml#/paths/source' }
  /api/v1/data/cves/sources/{name}/refresh: { $ref: 'cves.yaml#/paths/refresh' }
  /api/v1/data/cves/imports: { $ref: 'cves.yaml#/paths/imports' }
  /api/v1/data/cves/imports/{id}: { $ref: 'cves.yaml#/paths/import' }
components:
  securitySchemes:
    token: { $ref: '../shared/security.yaml#/token' }
    key: { $ref: '../shared/security.yaml#/key' }
