paths:
  log:
    get:
      operationId: searchAuditLog
      tags: [Audit log]
      summary: Search a team's audit log
      description: >-
        Each change in the team, by any service.
      security: [{ token: [] }, { key: [] }]
      x-role: admin
      x-scope: admin
      x-limit: exempt
      parameters:
        - $ref: 'teams.yaml#/parameters/TeamId'
        - $ref: '#/parameters/AuditSearch'
        - $ref: '#/parameters/AuditUser'
        - $ref: '#/parameters/AuditService'
        - $ref: '#/parameters/AuditAction'
        - $ref: '#/parameters/AuditResource'
        - $ref: '#/parameters/AuditSince'
        - $ref: '#/parameters/AuditUntil'
        - $ref: '#/parameters/AuditLimit'
        - $ref: '../shared/parameters.yaml#/Offset'
      responses:
        '200': { $ref: '#/responses/AuditPageReply' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  export:
    get:
      operationId: exportAuditLog
      tags: [Audit log]
      summary: Export a team's audit log
      description: >-
        The whole log, as a stream. `merlon audit verify --file` checks the NDJSON form.
      security: [{ token: [] }, { key: [] }]
      x-role: admin
      x-scope: admin
      parameters:
        - $ref: 'teams.yaml#/parameters/TeamId'
        - $ref: '#/parameters/AuditFormat'
      responses:
        '200': { $ref: '#/responses/AuditExportReply' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  verify:
    get:
      operationId: verifyAuditLog
      tags: [Audit log]
      summary: Verify a team's audit log
      description: >-
        Recomputes the chain of hashes. Keep `head` somewhere else, and give it next time: only that
        shows a log that was cut short or rewritten whole.
      security: [{ token: [] }, { key: [] }]
      x-role: admin
      x-scope: admin
      parameters:
        - $ref: 'teams.yaml#/parameters/TeamId'
        - name: head
          in: query
          description: An earlier head, which the chain must still hold.
          schema: { type: string, pattern: '^[0-9a-f]{64}$' }
          example: 9c1185a5c5e9fc54612808977ee8f548b2258d31f0a2c47e6b3d58a1e7c09f24
      responses:
        '200':
          description: The verdict.
          content:
            application/json:
              schema: { $ref: '#/schemas/AuditVerdict' }
              example:
                is_intact: true
                entries: 42
                head: 4e07408562bedb8b60ce05c1decfe3ad16b72230967de01f640b7e4729b49fce
                fault: null
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  activity:
    get:
      operationId: listMyActivity
      tags: [Audit log]
      summary: List your recent activity
      description: >-
        What you have changed in the teams that are open to you, and what has happened to your
        account, failed logins included.
      security: [{ token: [] }]
      x-role: user
      x-scope: none
      parameters:
        - $ref: '#/parameters/AuditLimit'
        - $ref: '../shared/parameters.yaml#/Offset'
      responses:
        '200': { $ref: '#/responses/AuditPageReply' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  platformLog:
    get:
      operationId: searchPlatformLog
      tags: [Audit log]
      summary: Search the platform's audit log
      description: >-
        Logins and changes to accounts. It holds nothing of a team's data.
      security: [{ token: [] }, { key: [] }]
      x-role: superuser
      x-scope: admin
      parameters:
        - $ref: '#/parameters/AuditSearch'
        - $ref: '#/parameters/AuditUser'
        - $ref: '#/parameters/AuditService'
        - $ref: '#/parameters/AuditAction'
        - $ref: '#/parameters/AuditResource'
        - $ref: '#/parameters/AuditSince'
        - $ref: '#/parameters/AuditUntil'
        - $ref: '#/parameters/AuditLimit'
        - $ref: '../shared/parameters.yaml#/Offset'
      responses:
        '200': { $ref: '#/responses/AuditPageReply' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  platformExport:
    get:
      operationId: exportPlatformLog
      tags: [Audit log]
      summary: Export the platform's audit log
      description: >-
        The whole log, as a stream.
      security: [{ token: [] }, { key: [] }]
      x-role: superuser
      x-scope: admin
      parameters:
        - $ref: '#/parameters/AuditFormat'
      responses:
        '200': { $ref: '#/responses/AuditExportReply' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

parameters:
  AuditSearch:
    name: q
    in: query
    description: Text in the action, email address, client address, key prefix, request id, resource id or details.
    schema: { type: string, maxLength: 200 }
    example: asset

  AuditUser:
    name: user_id
    in: query
    description: Who made the change.
    schema: { type: string, maxLength: 200 }
    example: 019b5401-2b6d-7e03-8c1a-5a90d3e7b214

  AuditService:
    name: service
    in: query
    description: The service.
    schema: { type: string, maxLength: 200 }
    example: guardian

  AuditAction:
    name: action
    in: query
    description: An operation's id, or a job's name.
    schema: { type: string, maxLength: 200 }
    example: createAsset

  AuditResource:
    name: resource_id
    in: query
    description: What was changed.
    schema: { type: string, maxLength: 254 }
    example: 019b5401-7c2e-7a41-9d53-2f6c1b8e4a70

  AuditSince:
    name: since
    in: query
    description: The earliest time.
    schema: { type: string, format: date-time }
    example: '2026-03-01T00:00:00Z'

  AuditUntil:
    name: until
    in: query
    description: Only entries before this time.
    schema: { type: string, format: date-time }
    example: '2026-04-01T00:00:00Z'

  AuditLimit:
    name: limit
    in: query
    description: How many to return, up to 1,000.
    schema: { type: integer, minimum: 1, default: 50 }
    example: 50

  AuditFormat:
    name: format
    in: query
    description: One JSON object a line, or a table for a spreadsheet.
    schema: { type: string, enum: [ndjson, csv], default: ndjson }
    example: ndjson

responses:
  AuditExportReply:
    description: The entries, oldest first.
    content:
      application/x-ndjson:
        schema: { type: string }
        example: '{"sequence":1,"service":"identity","action":"register"}'
      text/csv:
        schema: { type: string }
        example: sequence,created_at,service,action

  AuditPageReply:
    description: One page of entries, newest first.
    content:
      application/json:
        schema: { $ref: '#/schemas/AuditPage' }
        example:
          count: 1
          next: null
          previous: null
          results:
            - team_id: 019b5401-2b6d-7e03-9f44-0c7be1a2d655
              sequence: 42
              created_at: '2026-03-02T09:15:00.000Z'
              service: guardian
              action: createAsset
              user_id: 019b5401-2b6d-7e03-8c1a-5a90d3e7b214
              email: analyst@example.com
              key_prefix: null
              address: 192.0.2.40
              request_id: 019b5401-8a10-7c55-b0e2-6d41f7a93c18
              resource_id: 019b5401-7c2e-7a41-9d53-2f6c1b8e4a70
              fields: [asset_type, name, tags]
              details: { asset_type: server, name: web-01 }
              previous_hash: 9c1185a5c5e9fc54612808977ee8f548b2258d31f0a2c47e6b3d58a1e7c09f24
              hash: 4e07408562bedb8b60ce05c1decfe3ad16b72230967de01f640b7e4729b49fce
          pagination: { limit: 50, offset: 0, total: 1 }

schemas:
  AuditEntry:
    type: object
    additionalProperties: false
    required:
      [
        team_id,
        sequence,
        created_at,
        service,
        action,
        user_id,
        email,
        key_prefix,
        address,
        request_id,
        resource_id,
        fields,
        details,
        previous_hash,
        hash,
      ]
    properties:
      team_id: { type: string, description: All zeros in the platform's log. }
      sequence: { type: integer, minimum: 1 }
      created_at: { $ref: '../shared/schemas.yaml#/Time' }
      service: { type: string }
      action: { type: string, description: "An operation's id, or a job's name." }
      user_id: { $ref: '../shared/schemas.yaml#/OptionalText' }
      email: { $ref: '../shared/schemas.yaml#/OptionalText' }
      key_prefix: { $ref: '../shared/schemas.yaml#/OptionalText' }
      address: { $ref: '../shared/schemas.yaml#/OptionalText' }
      request_id: { $ref: '../shared/schemas.yaml#/OptionalText' }
      resource_id: { $ref: '../shared/schemas.yaml#/OptionalText' }
      fields: { type: array, items: { type: string }, description: The names of the body's fields. }
      details:
        {
          type: object,
          additionalProperties: true,
          description: The values of the fields that may be recorded.,
        }
      previous_hash: { $ref: '../shared/schemas.yaml#/OptionalText' }
      hash: { type: string }

  AuditPage:
    type: object
    additionalProperties: false
    required: [count, next, previous, results, pagination]
    properties:
      count: { $ref: '../shared/schemas.yaml#/Count' }
      next: { $ref: '../shared/schemas.yaml#/PageLink' }
      previous: { $ref: '../shared/schemas.yaml#/PageLink' }
      results: { type: array, items: { $ref: '#/schemas/AuditEntry' } }
      pagination: { $ref: '#/schemas/AuditPagination' }

  AuditPagination:
    type: object
    additionalProperties: false
    required: [limit, offset, total]
    properties:
      limit: { $ref: '../shared/schemas.yaml#/Count' }
      offset: { $ref: '../shared/schemas.yaml#/Count' }
      total: { $ref: '../shared/schemas.yaml#/Count' }

  AuditVerdict:
    type: object
    additionalProperties: false
    required: [is_intact, entries, head, fault]
    properties:
      is_intact: { type: boolean }
      entries: { type: integer, description: How many entries were found sound. }
      head: { $ref: '../shared/schemas.yaml#/OptionalText' }
      fault: { $ref: '../shared/schemas.yaml#/OptionalText' }
