paths:
  cases:
    get:
      operationId: listCases
      tags: [Cases]
      summary: List cases
      description: Newest first.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      x-action: true
      parameters:
        - name: status
          in: query
          description: Only this status.
          schema: { $ref: '#/schemas/CaseStatus' }
          example: open
        - name: severity
          in: query
          description: Only this severity.
          schema: { $ref: '../shared/schemas.yaml#/Severity' }
          example: high
        - name: owner
          in: query
          description: Only this owner's.
          schema: { type: string, maxLength: 320 }
          example: admin@example.com
        - name: linked_to
          in: query
          description: Only those linked to this indicator, or to the record with this id.
          schema: { type: string, maxLength: 2000 }
          example: 203.0.113.9
        - name: search
          in: query
          description: Text in the title, or a number such as CASE-7.
          schema: { type: string, maxLength: 200 }
          example: web-01
        - $ref: 'vocabulary.yaml#/ResponderLimit'
        - $ref: '../shared/parameters.yaml#/Offset'
      responses:
        '200':
          description: One page of cases.
          content:
            application/json:
              schema: { $ref: '#/schemas/CasePage' }
              example:
                count: 1
                next: null
                previous: null
                results:
                  - id: 019b5403-3c49-7e42-9a6d-5c81f0b2d749
                    number: CASE-7
                    title: Credential theft on web-01
                    description: ''
                    status: open
                    severity: high
                    owner: admin@example.com
                    resolution: null
                    dedup_key: null
                    created_by: admin@example.com
                    created_at: '2026-03-02T09:15:00.000Z'
                    updated_at: '2026-03-02T09:15:00.000Z'
                    closed_at: null
                pagination: { limit: 50, offset: 0, total: 1 }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }
    post:
      operationId: createCase
      tags: [Cases]
      summary: Open a case
      description: >-
        If a case with the same `dedup_key` is not closed, it gains the links and any higher
        severity instead, and the reply is 200.
      security: [{ token: [] }, { key: [] }]
      x-role: member
      x-scope: write
      x-action: true
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/NewCase' }
            example:
              title: Credential theft on web-01
              severity: high
              owner: admin@example.com
              indicators: [203.0.113.9]
      responses:
        '200':
          $ref: '#/responses/CaseReply'
        '201':
          $ref: '#/responses/CaseReply'
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  case:
    get:
      operationId: getCase
      tags: [Cases]
      summary: Get a case
      description: With all that is linked to it.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      x-action: true
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
      responses:
        '200':
          $ref: '#/responses/CaseReply'
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }
    patch:
      operationId: updateCase
      tags: [Cases]
      summary: Change a case
      description: Changes the fields that are given. Closing a case closes its alerts.
      security: [{ token: [] }, { key: [] }]
      x-role: member
      x-scope: write
      x-action: true
      x-audit: [owner]
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/CaseChanges' }
            example: { status: investigating }
      responses:
        '200':
          $ref: '#/responses/CaseReply'
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  links:
    post:
      operationId: linkCase
      tags: [Cases]
      summary: Link or unlink records of a case
      description: >-
        What is linked already stays so. Indicators are normalised, and need not be listed anywhere.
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
            schema: { $ref: '#/schemas/CaseLinkChanges' }
            example: { add: { indicators: [bad-host.example.com] } }
      responses:
        '200':
          $ref: '#/responses/CaseReply'
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  comments:
    post:
      operationId: commentOnCase
      tags: [Cases]
      summary: Comment on a case
      description: The comment goes into its timeline.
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
            schema: { $ref: '#/schemas/CaseComment' }
            example: { text: The host is isolated. }
      responses:
        '201':
          description: The entry.
          content:
            application/json:
              schema: { $ref: '#/schemas/CaseEntry' }
              example: &entry
                id: 019b5403-92af-7e42-9a6d-5c81f0b2d7af
                kind: comment
                text: The host is isolated.
                author: admin@example.com
                subject_id: null
                created_at: '2026-03-02T09:15:00.000Z'
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  timeline:
    get:
      operationId: listCaseTimeline
      tags: [Cases]
      summary: Read a case's timeline
      description: Its changes, comments, alerts, runs and approvals, oldest first.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      x-action: true
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
        - $ref: 'vocabulary.yaml#/ResponderLimit'
        - $ref: '../shared/parameters.yaml#/Offset'
      responses:
        '200':
          description: One page of entries.
          content:
            application/json:
              schema: { $ref: '#/schemas/CaseEntryPage' }
              example:
                count: 1
                next: null
                previous: null
                results:
                  - *entry
                pagination: { limit: 50, offset: 0, total: 1 }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

responses:
  CaseReply:
    description: The case.
    content:
      application/json:
        schema: { $ref: '#/schemas/Case' }
        example:
          id: 019b5403-3c49-7e42-9a6d-5c81f0b2d749
          number: CASE-7
          title: Credential theft on web-01
          description: ''
          status: open
          severity: high
          owner: admin@example.com
          resolution: null
          dedup_key: null
          created_by: admin@example.com
          created_at: '2026-03-02T09:15:00.000Z'
          updated_at: '2026-03-02T09:15:00.000Z'
          closed_at: null
          indicators: [203.0.113.9]
          asset_ids: []
          vulnerability_ids: []
          run_ids: [019b5403-1a27-7e42-9a6d-5c81f0b2d727]
          alert_ids: [019b5403-2b38-7e42-9a6d-5c81f0b2d738]
          analysis_ids: []

schemas:
  CaseStatus: { type: string, enum: [open, investigating, contained, closed] }

  NewCase:
    type: object
    additionalProperties: false
    required: [title]
    properties:
      title: { type: string, pattern: \S, maxLength: 500 }
      description: { type: string, maxLength: 20000 }
      severity: { $ref: '../shared/schemas.yaml#/Severity' }
      owner: { type: string, maxLength: 320, nullable: true, pattern: \S }
      dedup_key: { type: string, maxLength: 500, minLength: 1 }
      indicators: { type: array, items: { type: string, maxLength: 2000 }, maxItems: 200 }
      asset_ids: { type: array, items: { type: string, maxLength: 200 }, maxItems: 200 }
      vulnerability_ids: { type: array, items: { type: string, maxLength: 200 }, maxItems: 200 }
      run_ids: { type: array, items: { type: string, maxLength: 200 }, maxItems: 200 }
      alert_ids: { type: array, items: { type: string, maxLength: 200 }, maxItems: 200 }
      analysis_ids: { type: array, items: { type: string, maxLength: 200 }, maxItems: 200 }

  CaseChanges:
    type: object
    additionalProperties: false
    properties:
      title: { type: string, pattern: \S, maxLength: 500 }
      description: { type: string, maxLength: 20000 }
      status: { $ref: '#/schemas/CaseStatus' }
      severity: { $ref: '../shared/schemas.yaml#/Severity' }
      owner: { type: string, maxLength: 320, nullable: true, pattern: \S }
      resolution: { type: string, maxLength: 5000, nullable: true }

  CaseLinks:
    type: object
    additionalProperties: false
    properties:
      indicators: { type: array, items: { type: string, maxLength: 2000 }, maxItems: 200 }
      asset_ids: { type: array, items: { type: string, maxLength: 200 }, maxItems: 200 }
      vulnerability_ids: { type: array, items: { type: string, maxLength: 200 }, maxItems: 200 }
      run_ids: { type: array, items: { type: string, maxLength: 200 }, maxItems: 200 }
      alert_ids: { type: array, items: { type: string, maxLength: 200 }, maxItems: 200 }
      analysis_ids: { type: array, items: { type: string, maxLength: 200 }, maxItems: 200 }

  CaseLinkChanges:
    type: object
    additionalProperties: false
    properties:
      add: { $ref: '#/schemas/CaseLinks' }
      remove: { $ref: '#/schemas/CaseLinks' }

  CaseComment:
    type: object
    additionalProperties: false
    required: [text]
    properties:
      text: { type: string, pattern: \S, maxLength: 20000 }

  ListedCase:
    type: object
    additionalProperties: false
    required:
      [
        id,
        number,
        title,
        description,
        status,
        severity,
        owner,
        resolution,
        dedup_key,
        created_by,
        created_at,
        updated_at,
        closed_at,
      ]
    properties:
      id: { $ref: '../shared/schemas.yaml#/Id' }
      number: { type: string }
      title: { type: string }
      description: { type: string }
      status: { $ref: '#/schemas/CaseStatus' }
      severity: { $ref: '../shared/schemas.yaml#/Severity' }
      owner: { $ref: '../shared/schemas.yaml#/OptionalText' }
      resolution: { $ref: '../shared/schemas.yaml#/OptionalText' }
      dedup_key: { $ref: '../shared/schemas.yaml#/OptionalText' }
      created_by: { $ref: '../shared/schemas.yaml#/OptionalText' }
      created_at: { $ref: '../shared/schemas.yaml#/Time' }
      updated_at: { $ref: '../shared/schemas.yaml#/Time' }
      closed_at: { $ref: '../shared/schemas.yaml#/OptionalTime' }

  CasePage:
    type: object
    additionalProperties: false
    required: [count, next, previous, results, pagination]
    properties:
      count: { $ref: '../shared/schemas.yaml#/Count' }
      next: { $ref: '../shared/schemas.yaml#/PageLink' }
      previous: { $ref: '../shared/schemas.yaml#/PageLink' }
      results: { type: array, items: { $ref: '#/schemas/ListedCase' } }
      pagination: { $ref: '../shared/schemas.yaml#/Pagination' }

  Case:
    type: object
    additionalProperties: false
    required:
      [
        id,
        number,
        title,
        description,
        status,
        severity,
        owner,
        resolution,
        dedup_key,
        created_by,
        created_at,
        updated_at,
        closed_at,
        indicators,
        asset_ids,
        vulnerability_ids,
        run_ids,
        alert_ids,
        analysis_ids,
      ]
    properties:
      id: { $ref: '../shared/schemas.yaml#/Id' }
      number: { type: string }
      title: { type: string }
      description: { type: string }
      status: { $ref: '#/schemas/CaseStatus' }
      severity: { $ref: '../shared/schemas.yaml#/Severity' }
      owner: { $ref: '../shared/schemas.yaml#/OptionalText' }
      resolution: { $ref: '../shared/schemas.yaml#/OptionalText' }
      dedup_key: { $ref: '../shared/schemas.yaml#/OptionalText' }
      created_by: { $ref: '../shared/schemas.yaml#/OptionalText' }
      created_at: { $ref: '../shared/schemas.yaml#/Time' }
      updated_at: { $ref: '../shared/schemas.yaml#/Time' }
      closed_at: { $ref: '../shared/schemas.yaml#/OptionalTime' }
      indicators: { $ref: '../shared/schemas.yaml#/Texts' }
      asset_ids: { $ref: '../shared/schemas.yaml#/Texts' }
      vulnerability_ids: { $ref: '../shared/schemas.yaml#/Texts' }
      run_ids: { $ref: '../shared/schemas.yaml#/Texts' }
      alert_ids: { $ref: '../shared/schemas.yaml#/Texts' }
      analysis_ids: { $ref: '../shared/schemas.yaml#/Texts' }

  CaseEntry:
    type: object
    additionalProperties: false
    required: [id, kind, text, author, subject_id, created_at]
    properties:
      id: { $ref: '../shared/schemas.yaml#/Id' }
      kind: { type: string, enum: [change, comment, link, alert, run, approval] }
      text: { type: string }
      author: { $ref: '../shared/schemas.yaml#/OptionalText' }
      subject_id: { type: string, nullable: true, description: The alert or run that it tells of. }
      created_at: { $ref: '../shared/schemas.yaml#/Time' }

  CaseEntryPage:
    type: object
    additionalProperties: false
    required: [count, next, previous, results, pagination]
    properties:
      count: { $ref: '../shared/schemas.yaml#/Count' }
      next: { $ref: '../shared/schemas.yaml#/PageLink' }
      previous: { $ref: '../shared/schemas.yaml#/PageLink' }
      results: { type: array, items: { $ref: '#/schemas/CaseEntry' } }
      pagination: { $ref: '../shared/schemas.yaml#/Pagination' }
