paths:
  sources:
    get:
      operationId: listSources
      tags: [Sources]
      summary: List sources
      description: The team's sources and the public feeds that have been loaded, by name.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      x-action: true
      x-anonymous: true
      parameters:
        - $ref: 'paging.yaml#/DataLimit'
        - $ref: '../shared/parameters.yaml#/Offset'
      responses:
        '200':
          description: One page of sources.
          content:
            application/json:
              schema: { $ref: '#/schemas/SourcePage' }
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &source
                    id: 019b5401-a3f8-7d62-b4c9-18f5d6e03a27
                    name: partner-feed
                    description: Shared by our sector's CERT.
                    source_type: commercial
                    kind: url
                    is_public: false
                    url: https://feeds.example.net/indicators.csv
                    enabled: true
                    refresh_minutes: 60
                    format: null
                    columns: null
                    threat_level: null
                    retires_missing: false
                    tlp: null
                    last_update: '2026-03-02T09:15:00.000Z'
                    indicators_count: 28114
                    reliability_score: 0.8
                    health:
                      status: ok
                      is_stale: false
                      is_refreshing: false
                      last_success: '2026-03-02T09:15:00.000Z'
                      last_error: null
                      last_error_at: null
                      failures: 0
                      next_refresh: '2026-03-02T10:15:00.000Z'
                      last_import_id: 019b5401-a3f8-7d62-9b15-e07c4a8d2f63
                pagination: { limit: 50, offset: 0, total: 1 }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }
    post:
      operationId: createSource
      tags: [Sources]
      summary: Create a source
      description: One with a `url` is fetched at once, and then on its schedule. One without takes uploads.
      security: [{ token: [] }, { key: [] }]
      x-role: admin
      x-scope: admin
      x-audit: [name, refresh_minutes, reliability_score]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/NewSource' }
            example:
              {
                name: partner-feed,
                url: 'https://feeds.example.net/indicators.csv',
                refresh_minutes: 60,
              }
      responses:
        '201':
          description: The source.
          content:
            application/json:
              schema: { $ref: '#/schemas/Source' }
              example: *source
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '409': { $ref: '../shared/errors.yaml#/Conflict' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  source:
    get:
      operationId: getSource
      tags: [Sources]
      summary: Get a source
      description: With its health.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      parameters:
        - &id
          name: source_id
          in: path
          required: true
          description: The source's id.
          schema: { type: string }
          example: 019b5401-a3f8-7d62-b4c9-18f5d6e03a27
      responses:
        '200':
          description: The source.
          content:
            application/json:
              schema: { $ref: '#/schemas/Source' }
              example: *source
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }
    patch:
      operationId: updateSource
      tags: [Sources]
      summary: Change a source
      description: >-
        Only the given fields change. A new `url` drops the credentials, so they must be given
        again. A change to how the source is fetched or read fetches it anew.
      security: [{ token: [] }, { key: [] }]
      x-role: admin
      x-scope: admin
      x-audit: [name, refresh_minutes, reliability_score]
      parameters: [*id]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/SourceChanges' }
            example: { reliability_score: 0.9 }
      responses:
        '200':
          description: The source.
          content:
            application/json:
              schema: { $ref: '#/schemas/Source' }
              example: *source
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '409': { $ref: '../shared/errors.yaml#/Conflict' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }
    delete:
      operationId: deleteSource
      tags: [Sources]
      summary: Delete a source
      description: What it listed is gone at once. Sightings stay.
      security: [{ token: [] }, { key: [] }]
      x-role: admin
      x-scope: admin
      parameters: [*id]
      responses:
        '204': { description: The source is gone. }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '409': { $ref: '../shared/errors.yaml#/Conflict' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  refresh:
    post:
      operationId: refreshSource
      tags: [Sources]
      summary: Refresh a source now
      description: Read the source again until `health.is_refreshing` is false.
      security: [{ token: [] }, { key: [] }]
      x-role: member
      x-scope: write
      x-action: true
      parameters: [*id]
      responses:
        '202':
          description: The source.
          content:
            application/json:
              schema: { $ref: '#/schemas/Source' }
              example: *source
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '409': { $ref: '../shared/errors.yaml#/Conflict' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  stream:
    get:
      operationId: streamSource
      tags: [Sources]
      summary: Stream what a source has added
      description: >-
        One JSON object a line, oldest first, with `value`, `type`, `threat`, `timestamp`, `status`
        and `tlp`. An entry that becomes active again is sent again. What is allow-listed or revoked
        is left out.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      x-anonymous: true
      parameters:
        - *id
        - name: since
          in: query
          description: Only what was added after this time. By default, the last 24 hours.
          allowReserved: true
          schema: { $ref: '../shared/schemas.yaml#/Time' }
          example: '2026-03-01T00:00:00Z'
        - name: follow
          in: query
          description: Stay open, and send what is added later.
          schema: { type: boolean, default: false }
          example: false
      responses:
        '200':
          description: The indicators.
          content:
            application/x-ndjson:
              schema: { type: string }
              example: |
                {"value":"203.0.113.9","type":"ipv4","threat":"botnet","timestamp":"2026-03-02T09:15:00.000Z","status":"active","tlp":"amber"}
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

schemas:
  Source:
    type: object
    additionalProperties: false
    required:
      [
        id,
        name,
        description,
        source_type,
        kind,
        is_public,
        url,
        enabled,
        refresh_minutes,
        format,
        columns,
        threat_level,
        retires_missing,
        tlp,
        last_update,
        indicators_count,
        reliability_score,
        health,
      ]
    properties:
      id: { $ref: '../shared/schemas.yaml#/Id' }
      name: { type: string }
      description: { $ref: '../shared/schemas.yaml#/OptionalText' }
      source_type: { type: string, description: 'A free label, such as `open_source` or `upload`.' }
      kind: { type: string, enum: [upload, manual, url, misp, taxii] }
      is_public: { type: boolean }
      url: { type: string, nullable: true, description: Without its query or anything like a key. }
      enabled: { type: boolean }
      refresh_minutes: { type: integer, nullable: true }
      format: { $ref: '../shared/schemas.yaml#/OptionalText' }
      columns: { $ref: '../shared/schemas.yaml#/OptionalText' }
      threat_level: { $ref: 'vocabulary.yaml#/schemas/OptionalThreat' }
      retires_missing: { type: boolean }
      tlp: { $ref: 'vocabulary.yaml#/schemas/OptionalTlp' }
      last_update: { $ref: '../shared/schemas.yaml#/Time' }
      indicators_count: { $ref: '../shared/schemas.yaml#/Count' }
      reliability_score: { type: number, minimum: 0, maximum: 1 }
      health: { $ref: '#/schemas/SourceHealth' }

  SourceHealth:
    type: object
    additionalProperties: false
    required:
      [
        status,
        is_stale,
        is_refreshing,
        last_success,
        last_error,
        last_error_at,
        failures,
        next_refresh,
        last_import_id,
      ]
    properties:
      status: { type: string, enum: [ok, pending, failing, stale, disabled] }
      is_stale: { type: boolean, description: Three refreshes were due since the last success. }
      is_refreshing: { type: boolean }
      last_success: { $ref: '../shared/schemas.yaml#/OptionalTime' }
      last_error: { $ref: '../shared/schemas.yaml#/OptionalText' }
      last_error_at: { $ref: '../shared/schemas.yaml#/OptionalTime' }
      failures: { type: integer, description: Since the last success. }
      next_refresh: { $ref: '../shared/schemas.yaml#/OptionalTime' }
      last_import_id: { $ref: '../shared/schemas.yaml#/OptionalText' }

  SourceCredentials:
    description: Sealed, sent only to the origin of `url`, and never returned.
    type: object
    additionalProperties: false
    properties:
      username: { type: string, maxLength: 500 }
      password: { type: string, maxLength: 2000 }
      api_key:
        { type: string, maxLength: 2000, description: 'Takes the place of `{key}` in the URL.' }
      headers:
        type: object
        maxProperties: 10
        additionalProperties: { type: string, maxLength: 8000 }

  NewSource:
    type: object
    additionalProperties: false
    required: [name]
    properties:
      kind:
        type: string
        enum: [upload, url, misp, taxii]
        description: By default `url` if there is one, and else `upload`.
      <<: &fields
        name: { type: string, maxLength: 200, pattern: '\S' }
        description: { type: string, nullable: true, maxLength: 2000 }
        source_type: { type: string, maxLength: 50, pattern: '\S' }
        url:
          {
            type: string,
            maxLength: 4000,
            description: 'Of a file, a MISP feed or a TAXII collection.',
          }
        credentials: { $ref: '#/schemas/SourceCredentials' }
        ca_certificate:
          {
            type: string,
            nullable: true,
            maxLength: 20000,
            description: 'In PEM, for a private authority.',
          }
        enabled:
          {
            type: boolean,
            description: A source that is off is not refreshed. Its indicators stay.,
          }
        refresh_minutes:
          type: integer
          nullable: true
          minimum: 5
          maximum: 44640
          description: 60 by default. With null, it is fetched only on request.
        format: { type: string, nullable: true, maxLength: 50, description: Overrides detection. }
        columns: { type: string, nullable: true, maxLength: 2000, description: As for an import. }
        threat_level: { $ref: 'vocabulary.yaml#/schemas/OptionalThreat' }
        retires_missing:
          { type: boolean, description: What a download no longer lists expires at once. }
        tlp: { $ref: 'vocabulary.yaml#/schemas/OptionalTlp' }
        reliability_score: { type: number, minimum: 0, maximum: 1 }

  SourceChanges:
    type: object
    additionalProperties: false
    properties: *fields

  SourcePage:
    type: object
    additionalProperties: false
    required: [count, next, previous, results, pagination]
    properties:
      count: { $ref: '../shared/schemas.yaml#/Count' }
      next: { $ref: '../shared/schemas.yaml#/PageLink' }
      previous: { $ref: '../shared/schemas.yaml#/PageLink' }
      results: { type: array, items: { $ref: '#/schemas/Source' } }
      pagination: { $ref: 'paging.yaml#/DataPagination' }
