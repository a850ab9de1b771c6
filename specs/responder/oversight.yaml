paths:
  coverage:
    get:
      operationId: getCoverage
      tags: [Oversight]
      summary: List the blind spots
      description: >-
        Stale feeds, silent sensors, unscanned assets, denied cloud permissions and failing
        connectors. An area that could not be read, as with a key for one service, is `unknown`.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      x-action: true
      x-mcp: { name: list_blind_spots }
      parameters:
        - name: days
          in: query
          description: How old a scan, or an uploaded feed, may be.
          schema: { type: integer, minimum: 1, maximum: 3650, default: 30 }
          example: 30
      responses:
        '200':
          description: The five areas.
          content:
            application/json:
              schema: { $ref: '#/schemas/Coverage' }
              example:
                generated_at: '2026-03-02T09:15:00.000Z'
                is_complete: false
                blind_spots: 1
                areas:
                  - { area: feeds, status: ok, count: 0, note: null, blind_spots: [] }
                  - area: sensors
                    status: blind
                    count: 1
                    note: null
                    blind_spots:
                      - kind: sensor
                        id: resolver-1
                        name: resolver-1
                        problem: silent
                        detail: It has sent nothing since then.
                        since: '2026-03-01T22:04:00.000Z'
                  - { area: assets, status: ok, count: 0, note: null, blind_spots: [] }
                  - {
                      area: cloud,
                      status: not_set_up,
                      count: 0,
                      note: No cloud account has been scanned.,
                      blind_spots: [],
                    }
                  - { area: connectors, status: ok, count: 0, note: null, blind_spots: [] }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  report:
    get:
      operationId: getPeriodReport
      tags: [Oversight]
      summary: Get a period's report
      description: >-
        One page with charts, which needs no other file and runs no script. The period is by default
        the last 30 days, and at most 366. A key must be able to read every service.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      parameters:
        - $ref: '../shared/parameters.yaml#/From'
        - $ref: '../shared/parameters.yaml#/To'
      responses:
        '200':
          description: The page.
          content:
            text/html:
              schema: { type: string }
              example: <!doctype html><title>Security report</title>
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  evidence:
    get:
      operationId: exportEvidence
      tags: [Oversight]
      summary: Export a period's evidence
      description: >-
        A signed archive of the findings, decisions, tickets, cases, compliance, blind spots and audit
        chain, with the period's report. `merlon evidence verify` checks it on any machine. A key
        must have the scope admin for all services.
      security: [{ token: [] }, { key: [] }]
      x-role: admin
      x-scope: admin
      parameters:
        - $ref: '../shared/parameters.yaml#/From'
        - $ref: '../shared/parameters.yaml#/To'
      responses:
        '200':
          description: The archive, as a stream. A failure breaks the connection.
          content:
            application/zip:
              schema: { type: string, format: binary }
              example: PK
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  key:
    get:
      operationId: getEvidenceKey
      tags: [Oversight]
      summary: Get the key that signs evidence
      description: >-
        Give its fingerprint to the auditor apart from the archive. It changes with the master secret.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      responses:
        '200':
          description: The team's public key.
          content:
            application/json:
              schema: { $ref: '#/schemas/EvidenceKey' }
              example:
                fingerprint: 06e3fd8fda29bb60ab59557de61edb0aecdb231134be30e75b455f8e1b792fa9
                public_key: |
                  -----BEGIN PUBLIC KEY-----
                  MCowBQYDK2VwAyEA11qYAYKxCrfVS/7TyWQHOg7hcvPapiMlrwIaaPcHURo=
                  -----END PUBLIC KEY-----
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

schemas:
  Coverage:
    type: object
    additionalProperties: false
    required: [generated_at, is_complete, blind_spots, areas]
    properties:
      generated_at: { $ref: '../shared/schemas.yaml#/Time' }
      is_complete: { type: boolean, description: Whether every area is `ok`. }
      blind_spots: { $ref: '../shared/schemas.yaml#/Count' }
      areas: { type: array, items: { $ref: '#/schemas/CoverageArea' } }

  CoverageArea:
    type: object
    additionalProperties: false
    required: [area, status, count, note, blind_spots]
    properties:
      area: { type: string, enum: [feeds, sensors, assets, cloud, connectors] }
      status: { type: string, enum: [ok, blind, not_set_up, unknown] }
      count: { $ref: '../shared/schemas.yaml#/Count' }
      note: { type: string, nullable: true, description: Why it is `not_set_up` or `unknown`. }
      blind_spots:
        { type: array, items: { $ref: '#/schemas/BlindSpot' }, description: The first 100. }

  BlindSpot:
    type: object
    additionalProperties: false
    required: [kind, id, name, problem, detail, since]
    properties:
      kind:
        type: string
        enum:
          [
            source,
            cve_source,
            sensor,
            asset,
            cloud_account,
            cloud_scan,
            integration,
            scanner,
            subscription,
          ]
      id: { type: string }
      name: { type: string }
      problem: { type: string, enum: [stale, failing, silent, never, denied, partial] }
      detail: { type: string }
      since: { type: string, format: date-time, nullable: true, description: When it last worked. }

  EvidenceKey:
    type: object
    additionalProperties: false
    required: [fingerprint, public_key]
    properties:
      fingerprint: { type: string, description: The SHA-256 of the key's DER. }
      public_key: { type: string, description: 'Ed25519, as PEM.' }
