paths:
  assign:
    post:
      operationId: assignVulnerability
      tags: [Triage]
      summary: Assign a vulnerability
      description: >-
        Sets its status to `in_progress`, and its deadline to `deadline_days` from now.
      security: [{ token: [] }, { key: [] }]
      x-role: member
      x-scope: write
      x-action: true
      x-audit: [assigned_to, deadline_days]
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/Assignment' }
            example: { assigned_to: ops@example.com, priority: high, deadline_days: 7 }
      responses:
        '200': { $ref: 'vulnerabilities.yaml#/responses/VulnerabilityReply' }
        '400': { $ref: 'errors.yaml#/FlatBadRequest' }
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '404': { $ref: 'errors.yaml#/FlatNotFound' }
        '413': { $ref: 'errors.yaml#/FlatTooLarge' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

  accept:
    post:
      operationId: acceptRisk
      tags: [Triage]
      summary: Accept the risk of a vulnerability
      description: >-
        Its open occurrences become `risk_accepted`, and are reopened at `expires_at`. One that has
        none gets 409.
      security: [{ token: [] }, { key: [] }]
      x-role: admin
      x-scope: admin
      x-action: true
      x-audit: [owner, reason, expires_at, expires_in_days, asset_id, occurrence_id]
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/RiskAcceptance' }
            example:
              { owner: ciso@example.com, reason: The host is retired in June., expires_in_days: 90 }
      responses:
        '200': { $ref: 'vulnerabilities.yaml#/responses/VulnerabilityReply' }
        '400': { $ref: 'errors.yaml#/FlatBadRequest' }
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '404': { $ref: 'errors.yaml#/FlatNotFound' }
        '409': { $ref: 'errors.yaml#/FlatConflict' }
        '413': { $ref: 'errors.yaml#/FlatTooLarge' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

  bulk:
    post:
      operationId: updateVulnerabilities
      tags: [Triage]
      summary: Triage many vulnerabilities
      description: >-
        Makes the same change to each, or, if one of them does not exist, to none.
      security: [{ token: [] }, { key: [] }]
      x-role: member
      x-scope: write
      x-audit: [ids, assigned_to, asset_id, remediation_deadline]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/BulkTriage' }
            example: { ids: [5d0c8f6e-91b7-8c32-a4e8-73f0b6d2c915], assigned_to: ops@example.com }
      responses:
        '200':
          description: How many were changed.
          content:
            application/json:
              schema: { $ref: '#/schemas/BulkOutcome' }
              example: { updated: 1 }
        '400': { $ref: 'errors.yaml#/FlatBadRequest' }
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '404': { $ref: 'errors.yaml#/FlatNotFound' }
        '413': { $ref: 'errors.yaml#/FlatTooLarge' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

  history:
    get:
      operationId: listHistory
      tags: [Triage]
      summary: List a vulnerability's history
      description: >-
        What imports and people have done to it, and their comments, newest first.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
        - $ref: 'paging.yaml#/GuardianLimit'
        - $ref: '../shared/parameters.yaml#/Offset'
      responses:
        '200':
          description: One page of entries.
          content:
            application/json:
              schema: { $ref: '#/schemas/HistoryEntryPage' }
              example:
                count: 1
                next: null
                previous: null
                results:
                  - id: 019b5402-52b7-7a90-8f13-6d2e9c4a0b85
                    kind: comment
                    text: The vendor promises a patch next week.
                    user_id: 019b5401-2b6d-7e03-8c1a-5a90d3e7b214
                    email: analyst@example.com
                    created_at: '2026-03-02T09:15:00.000Z'
                pagination: { limit: 20, offset: 0, total: 1, pages: 1 }
        '400': { $ref: 'errors.yaml#/FlatBadRequest' }
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '404': { $ref: 'errors.yaml#/FlatNotFound' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

  historyExport:
    get:
      operationId: exportHistory
      tags: [Triage]
      summary: Export the decisions on vulnerabilities
      description: >-
        The changes and comments in the history of every vulnerability, oldest first, without what imports did.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      parameters:
        - $ref: '../shared/parameters.yaml#/From'
        - $ref: '../shared/parameters.yaml#/To'
      responses:
        '200':
          description: The file.
          content:
            text/csv:
              schema: { type: string }
              example: |
                created_at,identifier,kind,email,text,vulnerability_id
                2026-03-02T09:15:00.000Z,CVE-2023-4863,change,admin@example.com,Set the priority to: high,5d0c8f6e-91b7-8c32-a4e8-73f0b6d2c915
        '400': { $ref: 'errors.yaml#/FlatBadRequest' }
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

  comments:
    post:
      operationId: addComment
      tags: [Triage]
      summary: Comment on a vulnerability
      description: >-
        The comment is plain text, and joins its history.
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
            schema: { $ref: '#/schemas/NewComment' }
            example: { text: The vendor promises a patch next week. }
      responses:
        '201':
          description: The entry.
          content:
            application/json:
              schema: { $ref: '#/schemas/HistoryEntry' }
              example:
                id: 019b5402-52b7-7a90-8f13-6d2e9c4a0b85
                kind: comment
                text: The vendor promises a patch next week.
                user_id: 019b5401-2b6d-7e03-8c1a-5a90d3e7b214
                email: analyst@example.com
                created_at: '2026-03-02T09:15:00.000Z'
        '400': { $ref: 'errors.yaml#/FlatBadRequest' }
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '404': { $ref: 'errors.yaml#/FlatNotFound' }
        '413': { $ref: 'errors.yaml#/FlatTooLarge' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

  policy:
    get:
      operationId: getPolicy
      tags: [Triage]
      summary: Get the deadline policy
      description: >-
        For each severity, the days from the opening of a finding to its deadline.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      responses:
        '200': { $ref: '#/responses/PolicyReply' }
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

    put:
      operationId: setPolicy
      tags: [Triage]
      summary: Change the deadline policy
      description: >-
        Changes the severities that are given. Open vulnerabilities follow within moments, unless a
        person set their deadline.
      security: [{ token: [] }, { key: [] }]
      x-role: admin
      x-scope: admin
      x-audit: [critical_days, high_days, medium_days, low_days]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/PolicyChanges' }
            example: { critical_days: 3 }
      responses:
        '200': { $ref: '#/responses/PolicyReply' }
        '400': { $ref: 'errors.yaml#/FlatBadRequest' }
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '413': { $ref: 'errors.yaml#/FlatTooLarge' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

responses:
  PolicyReply:
    description: The policy.
    content:
      application/json:
        schema: { $ref: '#/schemas/Policy' }
        example: { critical_days: 7, high_days: 30, medium_days: 90, low_days: 120 }

schemas:
  Triage:
    type: object
    additionalProperties: false
    properties:
      status: { type: string, enum: [open, in_progress, resolved, false_positive] }
      reason: { type: string, maxLength: 2000, description: Why the status is set. }
      assigned_to: { type: string, maxLength: 320, nullable: true }
      priority:
        {
          type: string,
          enum: [immediate, high, medium, low, null],
          nullable: true,
          description: Null lets it follow the risk score again.,
        }
      remediation_notes: { type: string, maxLength: 20000, nullable: true }
      remediation_deadline:
        {
          type: string,
          format: date-time,
          nullable: true,
          description: Null lets it follow the policy again.,
        }
      tags: { type: array, maxItems: 100, items: { type: string, minLength: 1, maxLength: 100 } }
      asset_id: { type: string, maxLength: 100 }
      occurrence_id: { type: string, maxLength: 100 }

  BulkTriage:
    type: object
    additionalProperties: false
    required: [ids]
    properties:
      ids: { type: array, minItems: 1, maxItems: 1000, items: { type: string, maxLength: 100 } }
      status: { type: string, enum: [open, in_progress, resolved, false_positive] }
      reason: { type: string, maxLength: 2000, description: Why the status is set. }
      assigned_to: { type: string, maxLength: 320, nullable: true }
      priority:
        {
          type: string,
          enum: [immediate, high, medium, low, null],
          nullable: true,
          description: Null lets it follow the risk score again.,
        }
      remediation_notes: { type: string, maxLength: 20000, nullable: true }
      remediation_deadline:
        {
          type: string,
          format: date-time,
          nullable: true,
          description: Null lets it follow the policy again.,
        }
      tags: { type: array, maxItems: 100, items: { type: string, minLength: 1, maxLength: 100 } }
      asset_id: { type: string, maxLength: 100 }

  BulkOutcome:
    type: object
    additionalProperties: false
    required: [updated]
    properties:
      updated: { $ref: '../shared/schemas.yaml#/Count' }

  Assignment:
    type: object
    additionalProperties: false
    properties:
      assigned_to: { type: string, pattern: '\S', maxLength: 320 }
      priority: { $ref: 'vulnerabilities.yaml#/schemas/Priority' }
      deadline_days: { type: integer, minimum: 0, maximum: 3650 }

  RiskAcceptance:
    type: object
    additionalProperties: false
    description: Give one of the two expiries.
    required: [owner, reason]
    properties:
      owner: { type: string, pattern: '\S', maxLength: 320 }
      reason: { type: string, pattern: '\S', maxLength: 2000 }
      expires_at: { $ref: '../shared/schemas.yaml#/Time' }
      expires_in_days: { type: integer, minimum: 1, maximum: 3650 }
      asset_id: { type: string, maxLength: 100 }
      occurrence_id: { type: string, maxLength: 100 }

  NewComment:
    type: object
    additionalProperties: false
    required: [text]
    properties:
      text: { type: string, pattern: '\S', maxLength: 20000 }

  HistoryEntry:
    type: object
    additionalProperties: false
    required: [id, kind, text, user_id, email, created_at]
    properties:
      id: { $ref: '../shared/schemas.yaml#/Id' }
      kind: { type: string, enum: [import, change, comment] }
      text: { type: string }
      user_id: { $ref: '../shared/schemas.yaml#/OptionalText' }
      email: { $ref: '../shared/schemas.yaml#/OptionalText' }
      created_at: { $ref: '../shared/schemas.yaml#/Time' }

  HistoryEntryPage:
    type: object
    additionalProperties: false
    required: [count, next, previous, results, pagination]
    properties:
      count: { $ref: '../shared/schemas.yaml#/Count' }
      next: { $ref: '../shared/schemas.yaml#/PageLink' }
      previous: { $ref: '../shared/schemas.yaml#/PageLink' }
      results: { type: array, items: { $ref: '#/schemas/HistoryEntry' } }
      pagination: { $ref: 'paging.yaml#/GuardianPagination' }

  Policy:
    type: object
    additionalProperties: false
    required: [critical_days, high_days, medium_days, low_days]
    properties:
      critical_days: { $ref: '../shared/schemas.yaml#/Count' }
      high_days: { $ref: '../shared/schemas.yaml#/Count' }
      medium_days: { $ref: '../shared/schemas.yaml#/Count' }
      low_days: { $ref: '../shared/schemas.yaml#/Count' }

  PolicyChanges:
    type: object
    additionalProperties: false
    properties:
      critical_days: { type: integer, minimum: 0, maximum: 3650 }
      high_days: { type: integer, minimum: 0, maximum: 3650 }
      medium_days: { type: integer, minimum: 0, maximum: 3650 }
      low_days: { type: integer, minimum: 0, maximum: 3650 }
