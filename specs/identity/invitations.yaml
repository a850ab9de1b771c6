paths:
  invite:
    post:
      operationId: inviteMember
      tags: [Teams]
      summary: Invite someone to a team
      description: >-
        Makes a link, and mails it where Merlon has a mail server. Its token works once, for seven
        days, and only for the given address. Nobody can offer a role above their own. Inviting an
        address again replaces its earlier invitation.
      security: [{ token: [] }]
      x-role: admin
      x-scope: none
      x-audit: [email]
      parameters:
        - $ref: 'teams.yaml#/parameters/TeamId'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/InvitationRequest' }
            example: { email: responder@example.com, role: member }
      responses:
        '201':
          description: The invitation. Its token and link are shown only here.
          content:
            application/json:
              schema: { $ref: '#/schemas/Invitation' }
              example:
                team_id: 019b5401-2b6d-7e03-9f44-0c7be1a2d655
                email: responder@example.com
                role: member
                expires_at: '2026-03-09T09:15:00.000Z'
                token: Vb3k0m1QeT7xJc9sLr2uYw5nHd8aFz4gPi6oXq0tBvE
                link: https://merlon.example.com/account/invitation#token=Vb3k0m1QeT7xJc9sLr2uYw5nHd8aFz4gPi6oXq0tBvE&email=responder%40example.com
                mail_queued: false
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '409': { $ref: '../shared/errors.yaml#/Conflict' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  invitations:
    get:
      operationId: listInvitations
      tags: [Teams]
      summary: List a team's invitations
      description: >-
        Those that can still be taken up.
      security: [{ token: [] }, { key: [] }]
      x-role: admin
      x-scope: admin
      x-limit: exempt
      parameters:
        - $ref: 'teams.yaml#/parameters/TeamId'
      responses:
        '200':
          description: The invitations, by address.
          content:
            application/json:
              schema: { type: array, items: { $ref: '#/schemas/PendingInvitation' } }
              example:
                - team_id: 019b5401-2b6d-7e03-9f44-0c7be1a2d655
                  email: responder@example.com
                  role: member
                  expires_at: '2026-03-09T09:15:00.000Z'
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  invitation:
    delete:
      operationId: withdrawInvitation
      tags: [Teams]
      summary: Withdraw an invitation
      description: >-
        Its token stops working.
      security: [{ token: [] }, { key: [] }]
      x-role: admin
      x-scope: admin
      x-limit: exempt
      parameters:
        - $ref: 'teams.yaml#/parameters/TeamId'
        - name: email
          in: path
          required: true
          description: The invited address.
          schema: { type: string }
          example: responder@example.com
      responses:
        '200':
          description: The invitation is withdrawn.
          content:
            application/json:
              schema: { $ref: '../shared/schemas.yaml#/Message' }
              example: { message: The invitation is withdrawn. }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  accept:
    post:
      operationId: acceptInvitation
      tags: [Teams]
      summary: Accept an invitation
      description: >-
        Joins the inviting team with the account that you already have. A token that is unknown,
        used, expired or meant for another address gets 400 with the code `INVITATION_INVALID`.
      security: [{ token: [] }]
      x-role: user
      x-scope: none
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/Acceptance' }
            example: { token: Vb3k0m1QeT7xJc9sLr2uYw5nHd8aFz4gPi6oXq0tBvE }
      responses:
        '200':
          description: The team that you joined, and your role in it.
          content:
            application/json:
              schema: { $ref: '#/schemas/Membership' }
              example: { team_id: 019b5401-2b6d-7e03-9f44-0c7be1a2d655, role: member }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '409': { $ref: '../shared/errors.yaml#/Conflict' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

schemas:
  InvitationRequest:
    type: object
    additionalProperties: false
    description: The role is `member` unless given.
    required: [email]
    properties:
      email: { $ref: 'users.yaml#/schemas/Email' }
      role: { $ref: 'teams.yaml#/schemas/TeamRole' }

  PendingInvitation:
    type: object
    additionalProperties: false
    required: [team_id, email, role, expires_at]
    properties:
      team_id: { $ref: '../shared/schemas.yaml#/Id' }
      email: { type: string }
      role: { $ref: 'teams.yaml#/schemas/TeamRole' }
      expires_at: { $ref: '../shared/schemas.yaml#/Time' }

  Invitation:
    type: object
    additionalProperties: false
    required: [team_id, email, role, expires_at, token, link, mail_queued]
    properties:
      team_id: { $ref: '../shared/schemas.yaml#/Id' }
      email: { type: string }
      role: { $ref: 'teams.yaml#/schemas/TeamRole' }
      expires_at: { $ref: '../shared/schemas.yaml#/Time' }
      token: { type: string }
      link: { type: string }
      mail_queued: { type: boolean, description: 'If false, pass the link on yourself.' }

  Acceptance:
    type: object
    additionalProperties: false
    required: [token]
    properties:
      token: { type: string, maxLength: 200 }

  Membership:
    type: object
    additionalProperties: false
    required: [team_id, role]
    properties:
      team_id: { $ref: '../shared/schemas.yaml#/Id' }
      role: { $ref: 'teams.yaml#/schemas/TeamRole' }
