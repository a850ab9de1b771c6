openapi: 3.0.3
info:
  title: Merlon gateway
  version: 0.1.0
  description: The health of the whole platform, its console and its API reference.
servers:
  - url: https://localhost:8443
tags:
  - { name: Platform, description: 'Health, the console and the API reference.' }
paths:
  /: { $ref: 'console.yaml#/paths/page' }
  /console/{file}: { $ref: 'console.yaml#/paths/file' }
  /health: { $ref: 'platform.yaml#/paths/health' }
  /health/live: { $ref: 'platform.yaml#/paths/liveness' }
  /health/ready: { $ref: 'platform.yaml#/paths/readiness' }
  /metrics: { $ref: 'platform.yaml#/paths/metrics' }
  /openapi.json: { $ref: 'platform.yaml#/paths/document' }
  /docs: { $ref: 'platform.yaml#/paths/docs' }
  /docs/{file}: { $ref: 'platform.yaml#/paths/docsFile' }
components:
  securitySchemes:
    token: { $ref: '../shared/security.yaml#/token' }
    key: { $ref: '../shared/security.yaml#/key' }
