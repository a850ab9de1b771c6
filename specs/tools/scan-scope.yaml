paths:
  scope:
    get:
      operationId: listScanScope
      tags: [Scan scope]
      summary: List the scan scope
      description: >-
        The addresses, ranges and domains that this team may scan.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      responses:
        '200': { $ref: '#/responses/ScopeReply' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  check:
    post:
      operationId: checkScanScope
      tags: [Scan scope]
      summary: Check a target against the scan scope
      description: >-
        Whether the team may scan an address or a host name. Nothing is resolved.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/ScopeCheck' }
            example: { target: 192.0.2.10 }
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: { $ref: '#/schemas/ScopeVerdict' }
              example: { allowed: true, covered_by: 192.0.2.0/24 }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  teamScope:
    get:
      operationId: listTeamScanScope
      tags: [Scan scope]
      summary: List any team's scan scope
      description: >-
        For the superuser who approves it.
      security: [{ token: [] }, { key: [] }]
      x-role: superuser
      x-scope: admin
      parameters:
        - $ref: '../identity/teams.yaml#/parameters/TeamId'
      responses:
        '200': { $ref: '#/responses/ScopeReply' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

    post:
      operationId: approveScanTarget
      tags: [Scan scope]
      summary: Approve a target for a team
      description: >-
        An address, a range, or a domain with all names under it. It is opened to that team's
        scanners and to nothing else. Approving it again changes nothing.
      security: [{ token: [] }, { key: [] }]
      x-role: superuser
      x-scope: admin
      x-audit: [target, note]
      parameters:
        - $ref: '../identity/teams.yaml#/parameters/TeamId'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/NewScopeEntry' }
            example: { target: 192.0.2.0/24, note: The office network }
      responses:
        '201':
          description: The entry.
          content:
            application/json:
              schema: { $ref: '#/schemas/ScopeEntry' }
              example:
                id: 019b5402-b0c9-7d58-a7f4-2c6e8b1d9a03
                target: 192.0.2.0/24
                note: The office network
                approved_by: admin@example.com
                created_at: '2026-03-02T09:15:00.000Z'
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  entry:
    delete:
      operationId: withdrawScanTarget
      tags: [Scan scope]
      summary: Withdraw a target from a team
      description: >-
        No further scan of it begins, and one on a remote scanner is stopped at its next step.
      security: [{ token: [] }, { key: [] }]
      x-role: superuser
      x-scope: admin
      parameters:
        - $ref: '../identity/teams.yaml#/parameters/TeamId'
        - $ref: '../shared/parameters.yaml#/Id'
      responses:
        '204':
          description: The entry is gone.
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

responses:
  ScopeReply:
    description: The entries, oldest first.
    content:
      application/json:
        schema: { $ref: '#/schemas/ScopeList' }
        example:
          count: 1
          results:
            - id: 019b5402-b0c9-7d58-a7f4-2c6e8b1d9a03
              target: 192.0.2.0/24
              note: The office network
              approved_by: admin@example.com
              created_at: '2026-03-02T09:15:00.000Z'

schemas:
  ScopeEntry:
    type: object
    additionalProperties: false
    required: [id, target, note, approved_by, created_at]
    properties:
      id: { $ref: '../shared/schemas.yaml#/Id' }
      target: { type: string }
      note: { $ref: '../shared/schemas.yaml#/OptionalText' }
      approved_by: { $ref: '../shared/schemas.yaml#/OptionalText' }
      created_at: { $ref: '../shared/schemas.yaml#/Time' }

  ScopeList:
    type: object
    additionalProperties: false
    required: [count, results]
    properties:
      count: { $ref: '../shared/schemas.yaml#/Count' }
      results: { type: array, items: { $ref: '#/schemas/ScopeEntry' } }

  NewScopeEntry:
    type: object
    additionalProperties: false
    required: [target]
    properties:
      target: { type: string, maxLength: 300 }
      note: { type: string, maxLength: 2000 }

  ScopeCheck:
    type: object
    additionalProperties: false
    required: [target]
    properties:
      target: { type: string, maxLength: 300 }

  ScopeVerdict:
    type: object
    additionalProperties: false
    required: [allowed, covered_by]
    properties:
      allowed: { type: boolean }
      covered_by: { $ref: '../shared/schemas.yaml#/OptionalText' }
