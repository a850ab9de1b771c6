paths:
  approvals:
    get:
      operationId: listApprovals
      tags: [Approvals]
      summary: List approvals
      description: Newest first.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      parameters:
        - name: status
          in: query
          description: Only this status.
          schema: { $ref: '#/schemas/ApprovalStatus' }
          example: pending
        - name: run_id
          in: query
          description: Only this run's.
          schema: { type: string, maxLength: 200 }
          example: 019b5403-1a27-7e42-9a6d-5c81f0b2d727
        - $ref: 'vocabulary.yaml#/ResponderLimit'
        - $ref: '../shared/parameters.yaml#/Offset'
      responses:
        '200':
          description: One page of approvals.
          content:
            application/json:
              schema: { $ref: '#/schemas/ApprovalPage' }
              example:
                count: 1
                next: null
                previous: null
                results:
                  - id: 019b5403-4d5a-7e42-9a6d-5c81f0b2d75a
                    run_id: 019b5403-1a27-7e42-9a6d-5c81f0b2d727
                    playbook_id: block_indicator
                    step: approve
                    message: Block 203.0.113.9 for 24 hours?
                    details: { recent_events: 3 }
                    role: admin
                    by_another: false
                    status: pending
                    requested_by: admin@example.com
                    expires_at: '2026-03-03T09:15:00.000Z'
                    decided_by: null
                    decided_at: null
                    comment: null
                    created_at: '2026-03-02T09:15:00.000Z'
                pagination: { limit: 50, offset: 0, total: 1 }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  decision:
    post:
      operationId: decideApproval
      tags: [Approvals]
      summary: Approve or reject
      description: >-
        The caller needs the approval's `role`, and for `admin` a key needs that scope. The first
        decision stands.
      security: [{ token: [] }, { key: [] }]
      x-role: member
      x-scope: write
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/ApprovalDecision' }
            example: { decision: approved, comment: None of that traffic is ours. }
      responses:
        '200':
          description: The approval.
          content:
            application/json:
              schema: { $ref: '#/schemas/Approval' }
              example:
                id: 019b5403-4d5a-7e42-9a6d-5c81f0b2d75a
                run_id: 019b5403-1a27-7e42-9a6d-5c81f0b2d727
                playbook_id: block_indicator
                step: approve
                message: Block 203.0.113.9 for 24 hours?
                details: { recent_events: 3 }
                role: admin
                by_another: false
                status: approved
                requested_by: admin@example.com
                expires_at: '2026-03-03T09:15:00.000Z'
                decided_by: admin@example.com
                decided_at: '2026-03-02T09:15:02.400Z'
                comment: None of that traffic is ours.
                created_at: '2026-03-02T09:15:00.000Z'
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '409': { $ref: '../shared/errors.yaml#/Conflict' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

schemas:
  ApprovalStatus: { type: string, enum: [pending, approved, rejected, expired, cancelled] }

  ApprovalDecision:
    type: object
    additionalProperties: false
    required: [decision]
    properties:
      decision: { type: string, enum: [approved, rejected] }
      comment: { type: string, maxLength: 5000 }

  Approval:
    type: object
    additionalProperties: false
    required:
      [
        id,
        run_id,
        playbook_id,
        step,
        message,
        details,
        role,
        by_another,
        status,
        requested_by,
        expires_at,
        decided_by,
        decided_at,
        comment,
        created_at,
      ]
    properties:
      id: { $ref: '../shared/schemas.yaml#/Id' }
      run_id: { $ref: '../shared/schemas.yaml#/Id' }
      playbook_id: { type: string }
      step: { type: string }
      message: { type: string }
      details: { type: object, additionalProperties: true }
      role: { type: string, enum: [member, admin, owner] }
      by_another: { type: boolean, description: Whoever started the run cannot approve. }
      status: { $ref: '#/schemas/ApprovalStatus' }
      requested_by: { $ref: '../shared/schemas.yaml#/OptionalText' }
      expires_at: { $ref: '../shared/schemas.yaml#/Time' }
      decided_by: { $ref: '../shared/schemas.yaml#/OptionalText' }
      decided_at: { $ref: '../shared/schemas.yaml#/OptionalTime' }
      comment: { $ref: '../shared/schemas.yaml#/OptionalText' }
      created_at: { $ref: '../shared/schemas.yaml#/Time' }

  ApprovalPage:
    type: object
    additionalProperties: false
    required: [count, next, previous, results, pagination]
    properties:
      count: { $ref: '../shared/schemas.yaml#/Count' }
      next: { $ref: '../shared/schemas.yaml#/PageLink' }
      previous: { $ref: '../shared/schemas.yaml#/PageLink' }
      results: { type: array, items: { $ref: '#/schemas/Approval' } }
      pagination: { $ref: '../shared/schemas.yaml#/Pagination' }
