paths:
  tickets:
    get:
      operationId: listTickets
      tags: [Tickets]
      summary: List tickets
      description: >-
        The team's remediation tickets, newest first.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      x-action: true
      parameters:
        - $ref: 'paging.yaml#/GuardianLimit'
        - $ref: '../shared/parameters.yaml#/Offset'
        - name: status
          in: query
          description: Only this status.
          schema: { $ref: '#/schemas/TicketStatus' }
          example: open
        - name: priority
          in: query
          description: Only this priority.
          schema: { $ref: 'vulnerabilities.yaml#/schemas/Priority' }
          example: high
        - name: assigned_to
          in: query
          description: Only those assigned to this person.
          schema: { type: string, maxLength: 500 }
          example: ops@example.com
        - name: vulnerability_id
          in: query
          description: Only those for this vulnerability.
          schema: { type: string, maxLength: 100 }
          example: 5d0c8f6e-91b7-8c32-a4e8-73f0b6d2c915
      responses:
        '200':
          description: One page of tickets.
          content:
            application/json:
              schema: { $ref: '#/schemas/TicketPage' }
              example:
                count: 1
                next: null
                previous: null
                results:
                  - id: 019b5402-9f34-7b75-8c26-e1a0d5b7f943
                    ticket_number: REM-12
                    title: Upgrade libwebp on web-01
                    description: Rebuild the image on the current base.
                    vulnerability_id: 5d0c8f6e-91b7-8c32-a4e8-73f0b6d2c915
                    asset_id: null
                    status: open
                    priority: high
                    assigned_to: ops@example.com
                    progress: 0
                    deadline: '2026-03-09T09:15:00.000Z'
                    integration_id: 019b5402-3c5e-7f62-a1d8-9e04b6c3f757
                    external_id: SEC-481
                    external_url: https://jira.example.com/browse/SEC-481
                    sync_status: synced
                    sync_error: null
                    proof: none
                    proof_note: null
                    created_at: '2026-03-02T09:15:00.000Z'
                    updated_at: '2026-03-02T09:15:00.000Z'
                    completed_at: null
                pagination: { limit: 20, offset: 0, total: 1, pages: 1 }
        '400': { $ref: 'errors.yaml#/FlatBadRequest' }
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

    post:
      operationId: createTicket
      tags: [Tickets]
      summary: Open a ticket
      description: >-
        Without `deadline_days` it takes its vulnerability's deadline. It gets a twin in the tracker
        that `integration_id` names; when that is left out, in the team's first tracker; when it is
        null, in none.
      security: [{ token: [] }, { key: [] }]
      x-role: member
      x-scope: write
      x-action: true
      x-audit: [title, assigned_to, vulnerability_id]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/NewTicket' }
            example:
              {
                title: Upgrade libwebp on web-01,
                description: Rebuild the image on the current base.,
                priority: high,
                assigned_to: ops@example.com,
                deadline_days: 7,
              }
      responses:
        '201': { $ref: '#/responses/TicketReply' }
        '400': { $ref: 'errors.yaml#/FlatBadRequest' }
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '404': { $ref: 'errors.yaml#/FlatNotFound' }
        '413': { $ref: 'errors.yaml#/FlatTooLarge' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

  ticket:
    get:
      operationId: getTicket
      tags: [Tickets]
      summary: Get a ticket
      description: >-
        The ticket, and the state of its twin.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      x-action: true
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
      responses:
        '200': { $ref: '#/responses/TicketReply' }
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '404': { $ref: 'errors.yaml#/FlatNotFound' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

    patch:
      operationId: updateTicket
      tags: [Tickets]
      summary: Change a ticket
      description: >-
        Changes the fields that are given. A new status goes to its twin too. No ticket closes a
        finding: resolving one asks for a re-check.
      security: [{ token: [] }, { key: [] }]
      x-role: member
      x-scope: write
      x-action: true
      x-audit: [title, assigned_to, deadline]
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/TicketChanges' }
            example: { status: in_progress, progress: 40 }
      responses:
        '200': { $ref: '#/responses/TicketReply' }
        '400': { $ref: 'errors.yaml#/FlatBadRequest' }
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '404': { $ref: 'errors.yaml#/FlatNotFound' }
        '413': { $ref: 'errors.yaml#/FlatTooLarge' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

    delete:
      operationId: deleteTicket
      tags: [Tickets]
      summary: Delete a ticket
      description: >-
        Its twin stays as it is.
      security: [{ token: [] }, { key: [] }]
      x-role: admin
      x-scope: admin
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
      responses:
        '204':
          description: The ticket is gone.
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '404': { $ref: 'errors.yaml#/FlatNotFound' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

  sync:
    post:
      operationId: syncTicket
      tags: [Tickets]
      summary: Sync a ticket now
      description: >-
        Tries again what failed, and reads the status of its twin. A ticket with no tracker gets
        409, unless `integration_id` names one.
      security: [{ token: [] }, { key: [] }]
      x-role: member
      x-scope: write
      x-audit: [integration_id]
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/SyncRequest' }
            example: { create_anyway: false }
      responses:
        '202': { $ref: '#/responses/TicketReply' }
        '400': { $ref: 'errors.yaml#/FlatBadRequest' }
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '404': { $ref: 'errors.yaml#/FlatNotFound' }
        '409': { $ref: 'errors.yaml#/FlatConflict' }
        '413': { $ref: 'errors.yaml#/FlatTooLarge' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

  recheck:
    post:
      operationId: recheckTicket
      tags: [Tickets]
      summary: Ask for proof of a ticket's fix
      description: >-
        Repeats the scans that found its vulnerability, where Merlon ran them. `proof_note` names the
        reports that someone must import. A rejected ticket, or one with no finding that awaits proof, gets 409.
      security: [{ token: [] }, { key: [] }]
      x-role: member
      x-scope: write
      x-action: true
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
      responses:
        '202': { $ref: '#/responses/TicketReply' }
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '404': { $ref: 'errors.yaml#/FlatNotFound' }
        '409': { $ref: 'errors.yaml#/FlatConflict' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

responses:
  TicketReply:
    description: The ticket.
    content:
      application/json:
        schema: { $ref: '#/schemas/Ticket' }
        example:
          id: 019b5402-9f34-7b75-8c26-e1a0d5b7f943
          ticket_number: REM-12
          title: Upgrade libwebp on web-01
          description: Rebuild the image on the current base.
          vulnerability_id: 5d0c8f6e-91b7-8c32-a4e8-73f0b6d2c915
          asset_id: null
          status: open
          priority: high
          assigned_to: ops@example.com
          progress: 0
          deadline: '2026-03-09T09:15:00.000Z'
          integration_id: 019b5402-3c5e-7f62-a1d8-9e04b6c3f757
          external_id: SEC-481
          external_url: https://jira.example.com/browse/SEC-481
          sync_status: synced
          sync_error: null
          proof: none
          proof_note: null
          created_at: '2026-03-02T09:15:00.000Z'
          updated_at: '2026-03-02T09:15:00.000Z'
          completed_at: null

schemas:
  TicketStatus: { type: string, enum: [open, in_progress, resolved, rejected] }
  SyncStatus:
    type: string
    enum: [none, pending, synced, failed, uncertain]
    description: With `uncertain`, the tracker may have made the twin, but it cannot be found.

  NewTicket:
    type: object
    additionalProperties: false
    required: [title, description, priority, assigned_to]
    properties:
      title: { type: string, pattern: '\S', maxLength: 500 }
      description: { type: string, maxLength: 20000 }
      priority: { $ref: 'vulnerabilities.yaml#/schemas/Priority' }
      assigned_to: { type: string, pattern: '\S', maxLength: 320 }
      vulnerability_id: { type: string, maxLength: 100, nullable: true }
      asset_id:
        {
          type: string,
          maxLength: 100,
          nullable: true,
          description: Narrows it to the vulnerability on this asset.,
        }
      deadline_days: { type: integer, minimum: 0, maximum: 3650 }
      integration_id: { type: string, maxLength: 100, nullable: true }

  TicketChanges:
    type: object
    additionalProperties: false
    properties:
      title: { type: string, pattern: '\S', maxLength: 500 }
      description: { type: string, maxLength: 20000 }
      priority: { $ref: 'vulnerabilities.yaml#/schemas/Priority' }
      assigned_to: { type: string, pattern: '\S', maxLength: 320 }
      status: { $ref: '#/schemas/TicketStatus' }
      progress: { type: integer, minimum: 0, maximum: 100 }
      deadline: { $ref: '../shared/schemas.yaml#/OptionalTime' }

  SyncRequest:
    type: object
    additionalProperties: false
    properties:
      integration_id: { type: string, maxLength: 100 }
      create_anyway:
        {
          type: boolean,
          description: 'For an `uncertain` or released ticket, once you have seen that it has no twin there.',
        }

  Ticket:
    type: object
    additionalProperties: false
    required:
      [
        id,
        ticket_number,
        title,
        description,
        vulnerability_id,
        asset_id,
        status,
        priority,
        assigned_to,
        progress,
        deadline,
        integration_id,
        external_id,
        external_url,
        sync_status,
        sync_error,
        proof,
        proof_note,
        created_at,
        updated_at,
        completed_at,
      ]
    properties:
      id: { $ref: '../shared/schemas.yaml#/Id' }
      ticket_number: { type: string }
      title: { type: string }
      description: { type: string }
      vulnerability_id: { $ref: '../shared/schemas.yaml#/OptionalText' }
      asset_id: { $ref: '../shared/schemas.yaml#/OptionalText' }
      status: { $ref: '#/schemas/TicketStatus' }
      priority: { $ref: 'vulnerabilities.yaml#/schemas/Priority' }
      assigned_to: { type: string }
      progress: { $ref: '../shared/schemas.yaml#/Count' }
      deadline: { $ref: '../shared/schemas.yaml#/OptionalTime' }
      integration_id: { $ref: '../shared/schemas.yaml#/OptionalText' }
      external_id: { $ref: '../shared/schemas.yaml#/OptionalText' }
      external_url: { $ref: '../shared/schemas.yaml#/OptionalText' }
      sync_status: { $ref: '#/schemas/SyncStatus' }
      sync_error: { $ref: '../shared/schemas.yaml#/OptionalText' }
      proof:
        type: string
        enum: [none, awaited, passed, failed]
        description: Whether a scan has shown the fix, or found the flaw again.
      proof_note: { $ref: '../shared/schemas.yaml#/OptionalText' }
      created_at: { $ref: '../shared/schemas.yaml#/Time' }
      updated_at: { $ref: '../shared/schemas.yaml#/Time' }
      completed_at: { $ref: '../shared/schemas.yaml#/OptionalTime' }

  TicketPage:
    type: object
    additionalProperties: false
    required: [count, next, previous, results, pagination]
    properties:
      count: { $ref: '../shared/schemas.yaml#/Count' }
      next: { $ref: '../shared/schemas.yaml#/PageLink' }
      previous: { $ref: '../shared/schemas.yaml#/PageLink' }
      results: { type: array, items: { $ref: '#/schemas/Ticket' } }
      pagination: { $ref: 'paging.yaml#/GuardianPagination' }
