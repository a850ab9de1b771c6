openapi: 3.0.3
info:
  title: Merlon data
  version: 0.1.0
  description: Threat intelligence, as indicators and the sources that list them.
servers:
  - url: https://localhost:8443
tags:
  - { name: Indicators, description: 'Searching, looking up, adding and editing values.' }
  - { name: Intelligence, description: 'All that is known of one address, domain or hash.' }
  - { name: Sources, description: Where indicators come from. }
  - { name: Feed imports, description: Uploading feeds and lists. }
  - { name: Public feeds, description: The catalog of feeds that all teams share. }
  - { name: Allow-lists, description: Values that are never to be blocked. }
  - { name: Telemetry, description: What the team's sensors have seen. }
  - { name: Sightings, description: Where the team has met an indicator. }
  - { name: Sharing, description: Block lists and files for others. }
  - { name: TAXII, description: The team's indicators over TAXII 2.1. }
  - { name: Data settings, description: Expiry and retention. }
  - { name: CVE facts, description: 'CISA KEV, EPSS and CVE records, which all teams share.' }
  - { name: Data status, description: The state of the data service. }
paths:
  /api/v1/data/indicators/search: { $ref: 'indicators.yaml#/paths/search' }
  /api/v1/data/indicators/bulk-lookup: { $ref: 'lookups.yaml#/paths/bulkLookup' }
  /api/v1/data/indicators: { $ref: 'indicators.yaml#/paths/indicators' }
  /api/v1/data/indicators/export: { $ref: 'exports.yaml#/paths/export' }
  /api/v1/data/indicators/{id}: { $ref: 'indicators.yaml#/paths/indicator' }
  /api/v1/data/indicators/{id}/sightings: { $ref: 'sightings.yaml#/paths/report' }
  /api/v1/data/sightings: { $ref: 'sightings.yaml#/paths/sightings' }
  /api/v1/data/intelligence/ip/{ip}: { $ref: 'intelligence.yaml#/paths/ip' }
  /api/v1/data/intelligence/domain/{domain}: { $ref: 'intelligence.yaml#/paths/domain' }
  /api/v1/data/intelligence/hash/{hash}: { $ref: 'intelligence.yaml#/paths/hash' }
  /api/v1/data/sources: { $ref: 'sources.yaml#/paths/sources' }
  /api/v1/data/sources/{source_id}: { $ref: 'sources.yaml#/paths/source' }
  /api/v1/data/sources/{source_id}/refresh: { $ref: 'sources.yaml#/paths/refresh' }
  /api/v1/data/sources/{source_id}/stream: { $ref: 'sources.yaml#/paths/stream' }
  /api/v1/data/catalog: { $ref: 'catalog.yaml#/paths/catalog' }
  /api/v1/data/catalog/{key}: { $ref: 'catalog.yaml#/paths/feed' }
  /api/v1/data/catalog/{key}/refresh: { $ref: 'catalog.yaml#/paths/refresh' }
  /api/v1/data/allow-lists/check: { $ref: 'allow-lists.yaml#/paths/check' }
  /api/v1/data/allow-lists/entries: { $ref: 'allow-lists.yaml#/paths/entries' }
  /api/v1/data/allow-lists/entries/{id}: { $ref: 'allow-lists.yaml#/paths/entry' }
  /api/v1/data/allow-lists/warninglists: { $ref: 'allow-lists.yaml#/paths/warninglists' }
  /api/v1/data/allow-lists/warninglists/{id}: { $ref: 'allow-lists.yaml#/paths/warninglist' }
  /api/v1/data/telemetry/events: { $ref: 'telemetry.yaml#/paths/events' }
  /api/v1/data/telemetry/statistics: { $ref: 'telemetry.yaml#/paths/statistics' }
  /api/v1/data/telemetry/sensors: { $ref: 'telemetry.yaml#/paths/sensors' }
  /api/v1/data/telemetry/sensors/{id}: { $ref: 'telemetry.yaml#/paths/sensor' }
  /api/v1/data/settings: { $ref: 'settings.yaml#/paths/settings' }
  /api/v1/data/taxii2/: { $ref: 'taxii.yaml#/paths/discovery' }
  /api/v1/data/taxii2/intel/: { $ref: 'taxii.yaml#/paths/root' }
  /api/v1/data/taxii2/intel/collections/: { $ref: 'taxii.yaml#/paths/collections' }
  /api/v1/data/taxii2/intel/collections/{id}/: { $ref: 'taxii.yaml#/paths/collection' }
  /api/v1/data/taxii2/intel/collections/{id}/objects/: { $ref: 'taxii.yaml#/paths/objects' }
  /api/v1/data/taxii2/intel/collections/{id}/manifest/: { $ref: 'taxii.yaml#/paths/manifest' }
  /api/v1/data/taxii2/intel/collections/{id}/objects/{object_id}/:
    { $ref: 'taxii.yaml#/paths/object' }
  /api/v1/data/taxii2/intel/collections/{id}/objects/{object_id}/versions/:
    { $ref: 'taxii.yaml#/paths/versions' }
  /api/v1/data/imports: { $ref: 'imports.yaml#/paths/imports' }
  /api/v1/data/imports/{id}: { $ref: 'imports.yaml#/paths/import' }
  /api/v1/data/health: { $ref: 'status.yaml#/paths/health' }
  /api/v1/data/cves/lookup: { $ref: 'cves.yaml#/paths/lookup' }
  /api/v1/data/cves/exploited: { $ref: 'cves.yaml#/paths/newest' }
  /api/v1/data/cves/sources: { $ref: 'cves.yaml#/paths/sources' }
  /api/v1/data/cves/sources/{name}: { $ref: 'cves.yaml#/paths/source' }
  /api/v1/data/cves/sources/{name}/refresh: { $ref: 'cves.yaml#/paths/refresh' }
  /api/v1/data/cves/imports: { $ref: 'cves.yaml#/paths/imports' }
  /api/v1/data/cves/imports/{id}: { $ref: 'cves.yaml#/paths/import' }
components:
  securitySchemes:
    token: { $ref: '../shared/security.yaml#/token' }
    key: { $ref: '../shared/security.yaml#/key' }
