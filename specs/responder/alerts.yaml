paths:
  alerts:
    get:
      operationId: listAlerts
      tags: [Alerts]
      summary: List alerts
      description: Newest first.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      x-action: true
      parameters:
        - name: status
          in: query
          description: Only this status.
          schema: { $ref: '#/schemas/AlertStatus' }
          example: open
        - name: severity
          in: query
          description: Only this severity.
          schema: { $ref: '../shared/schemas.yaml#/Severity' }
          example: high
        - name: source
          in: query
          description: Only this source.
          schema: { $ref: '#/schemas/AlertSource' }
          example: api
        - name: case_id
          in: query
          description: Only this case's.
          schema: { type: string, maxLength: 200 }
          example: 019b5403-3c49-7e42-9a6d-5c81f0b2d749
        - name: search
          in: query
          description: Text in the title.
          schema: { type: string, maxLength: 200 }
          example: web-01
        - $ref: 'vocabulary.yaml#/ResponderLimit'
        - $ref: '../shared/parameters.yaml#/Offset'
      responses:
        '200':
          description: One page of alerts.
          content:
            application/json:
              schema: { $ref: '#/schemas/AlertPage' }
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &alert
                    id: 019b5403-2b38-7e42-9a6d-5c81f0b2d738
                    title: Credential dumping on web-01
                    description: ''
                    severity: high
                    source: api
                    status: open
                    dedup_key: edr-4711
                    occurrences: 1
                    indicators: [203.0.113.9]
                    asset_ids: []
                    data: { process: procdump.exe }
                    case_id: null
                    first_seen: '2026-03-02T09:15:00.000Z'
                    last_seen: '2026-03-02T09:15:00.000Z'
                    updated_at: '2026-03-02T09:15:00.000Z'
                pagination: { limit: 50, offset: 0, total: 1 }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }
    post:
      operationId: createAlert
      tags: [Alerts]
      summary: Raise an alert
      description: >-
        While an alert with the same `dedup_key` is not closed, this is another occurrence of it,
        and the reply is 200. The same content as its last occurrence changes nothing.
      security: [{ token: [] }, { key: [] }]
      x-role: member
      x-scope: write
      x-action: true
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/NewAlert' }
            example:
              title: Credential dumping on web-01
              severity: high
              dedup_key: edr-4711
              indicators: [203.0.113.9]
              data: { process: procdump.exe }
      responses:
        '200':
          $ref: '#/responses/AlertReply'
        '201':
          $ref: '#/responses/AlertReply'
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  alert:
    get:
      operationId: getAlert
      tags: [Alerts]
      summary: Get an alert
      description: With the data of its last occurrence.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      x-action: true
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
      responses:
        '200':
          $ref: '#/responses/AlertReply'
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }
    patch:
      operationId: updateAlert
      tags: [Alerts]
      summary: Change an alert
      description: >-
        Changes the fields that are given. Its indicators, assets and runs go with it into a case.
      security: [{ token: [] }, { key: [] }]
      x-role: member
      x-scope: write
      x-action: true
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/AlertChanges' }
            example: { status: acknowledged }
      responses:
        '200':
          $ref: '#/responses/AlertReply'
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

responses:
  AlertReply:
    description: The alert.
    content:
      application/json:
        schema: { $ref: '#/schemas/Alert' }
        example: *alert

schemas:
  AlertStatus: { type: string, enum: [open, acknowledged, closed] }

  AlertSource:
    { type: string, enum: [api, webhook, sighting, exploited_cve, exposure, cloud_finding] }

  NewAlert:
    type: object
    additionalProperties: false
    required: [title]
    properties:
      title: { type: string, pattern: \S, maxLength: 500 }
      description: { type: string, maxLength: 20000 }
      severity: { $ref: '../shared/schemas.yaml#/Severity' }
      dedup_key:
        type: string
        maxLength: 500
        minLength: 1
        description: By default, made from the title, indicators and assets.
      indicators: { type: array, items: { type: string, maxLength: 2000 }, maxItems: 200 }
      asset_ids: { type: array, items: { type: string, maxLength: 200 }, maxItems: 200 }
      data: { type: object, additionalProperties: true }

  AlertChanges:
    type: object
    additionalProperties: false
    properties:
      status: { $ref: '#/schemas/AlertStatus' }
      severity: { $ref: '../shared/schemas.yaml#/Severity' }
      case_id: { type: string, maxLength: 200, nullable: true }

  Alert:
    type: object
    additionalProperties: false
    required:
      [
        id,
        title,
        description,
        severity,
        source,
        status,
        dedup_key,
        occurrences,
        indicators,
        asset_ids,
        data,
        case_id,
        first_seen,
        last_seen,
        updated_at,
      ]
    properties:
      id: { $ref: '../shared/schemas.yaml#/Id' }
      title: { type: string }
      description: { type: string }
      severity: { $ref: '../shared/schemas.yaml#/Severity' }
      source: { $ref: '#/schemas/AlertSource' }
      status: { $ref: '#/schemas/AlertStatus' }
      dedup_key: { type: string }
      occurrences: { $ref: '../shared/schemas.yaml#/Count' }
      indicators: { $ref: '../shared/schemas.yaml#/Texts' }
      asset_ids: { $ref: '../shared/schemas.yaml#/Texts' }
      data: { type: object, additionalProperties: true }
      case_id: { $ref: '../shared/schemas.yaml#/OptionalText' }
      first_seen: { $ref: '../shared/schemas.yaml#/Time' }
      last_seen: { $ref: '../shared/schemas.yaml#/Time' }
      updated_at: { $ref: '../shared/schemas.yaml#/Time' }

  AlertPage:
    type: object
    additionalProperties: false
    required: [count, next, previous, results, pagination]
    properties:
      count: { $ref: '../shared/schemas.yaml#/Count' }
      next: { $ref: '../shared/schemas.yaml#/PageLink' }
      previous: { $ref: '../shared/schemas.yaml#/PageLink' }
      results: { type: array, items: { $ref: '#/schemas/Alert' } }
      pagination: { $ref: '../shared/schemas.yaml#/Pagination' }
