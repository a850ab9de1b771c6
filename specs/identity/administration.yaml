paths:
  users:
    get:
      operationId: listUsers
      tags: [Administration]
      summary: List users
      description: >-
        Every account on the platform.
      security: [{ token: [] }, { key: [] }]
      x-role: superuser
      x-scope: admin
      x-limit: exempt
      parameters:
        - name: search
          in: query
          description: A part of the email address.
          schema: { type: string, maxLength: 254 }
          example: example.com
        - name: is_active
          in: query
          description: Only active, or only deactivated, users.
          schema: { type: boolean }
          example: true
        - name: limit
          in: query
          description: How many to return, up to 1,000.
          schema: { type: integer, minimum: 1, default: 1000 }
          example: 50
        - $ref: '../shared/parameters.yaml#/Offset'
      responses:
        '200':
          description: The users, by email address.
          headers:
            X-Total-Count:
              description: How many users match.
              schema: { type: integer }
          content:
            application/json:
              schema: { type: array, items: { $ref: 'users.yaml#/schemas/User' } }
              example:
                - id: 019b5401-2b6d-7e03-8c1a-5a90d3e7b214
                  email: analyst@example.com
                  is_active: true
                  is_superuser: false
                  is_verified: false
                  created_at: '2026-03-02T09:15:00.000Z'
                  updated_at: '2026-03-02T09:15:00.000Z'
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  user:
    get: &getUser
      operationId: getUser
      tags: [Administration]
      summary: Get a user
      description: >-
        The account, with its teams.
      security: [{ token: [] }, { key: [] }]
      x-role: superuser
      x-scope: admin
      parameters:
        - $ref: '#/parameters/UserId'
      responses:
        '200':
          description: The user.
          content:
            application/json:
              schema: { $ref: '#/schemas/UserDetail' }
              example:
                id: 019b5401-2b6d-7e03-8c1a-5a90d3e7b214
                email: analyst@example.com
                is_active: true
                is_superuser: false
                is_verified: false
                created_at: '2026-03-02T09:15:00.000Z'
                updated_at: '2026-03-02T09:15:00.000Z'
                last_login_at: '2026-03-02T09:15:00.000Z'
                is_locked: false
                has_second_factor: false
                teams:
                  - id: 019b5401-2b6d-7e03-9f44-0c7be1a2d655
                    name: Security operations
                    owner_id: 019b5401-2b6d-7e03-8c1a-5a90d3e7b214
                    role: owner
                    requires_second_factor: false
                    created_at: '2026-03-02T09:15:00.000Z'
                    updated_at: '2026-03-02T09:15:00.000Z'
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

    patch:
      operationId: updateUser
      tags: [Administration]
      summary: Change a user
      description: >-
        Changes the fields that are given. A new address or password ends the user's logins, and
        needs your own `current_password` or a login in the last five minutes. The last active
        superuser stays one (409).
      security: [{ token: [] }]
      x-role: superuser
      x-scope: none
      x-audit: [email]
      parameters:
        - $ref: '#/parameters/UserId'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/UserChanges' }
            example: { is_verified: true }
      responses:
        '200': { $ref: 'users.yaml#/responses/UserReply' }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '409': { $ref: '../shared/errors.yaml#/Conflict' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

    delete: &deleteUser
      operationId: deleteUser
      tags: [Administration]
      summary: Delete a user
      description: >-
        Deletes the account, its keys, and each team that has no other member, with all its data.
        The last superuser, and the last owner of a team that has other members, get 409.
      security: [{ token: [] }]
      x-role: superuser
      x-scope: none
      parameters:
        - $ref: '#/parameters/UserId'
      responses:
        '200':
          description: The account is deleted.
          content:
            application/json:
              schema: { $ref: '../shared/schemas.yaml#/Message' }
              example: { message: The account is deleted. }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '409': { $ref: '../shared/errors.yaml#/Conflict' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  adminUser:
    get: { <<: *getUser, operationId: adminGetUser }
    delete: { <<: *deleteUser, operationId: adminDeleteUser }

  canDelete:
    get:
      operationId: canDeleteUser
      tags: [Administration]
      summary: Check whether a user can be deleted
      description: >-
        What stands in the way, and which teams would go with the account.
      security: [{ token: [] }, { key: [] }]
      x-role: superuser
      x-scope: admin
      parameters:
        - $ref: '#/parameters/UserId'
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: { $ref: '#/schemas/Deletability' }
              example:
                can_delete: true
                reasons: []
                teams_to_delete:
                  [{ id: 019b5401-2b6d-7e03-9f44-0c7be1a2d655, name: Team of analyst@example.com }]
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  status:
    patch:
      operationId: setUserStatus
      tags: [Administration]
      summary: Activate or deactivate a user
      description: >-
        From the next request, a deactivated user's logins have ended and their keys are refused.
        The last active superuser stays active (409).
      security: [{ token: [] }, { key: [] }]
      x-role: superuser
      x-scope: admin
      x-limit: exempt
      parameters:
        - $ref: '#/parameters/UserId'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/StatusChange' }
            example: { is_active: false }
      responses:
        '200': { $ref: 'users.yaml#/responses/UserReply' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '409': { $ref: '../shared/errors.yaml#/Conflict' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  superuser:
    patch: &setSuperuser
      operationId: setSuperuser
      tags: [Administration]
      summary: Grant or revoke superuser
      description: >-
        It holds from the next request. The last active superuser stays one (409).
      security: [{ token: [] }]
      x-role: superuser
      x-scope: none
      x-limit: exempt
      parameters:
        - $ref: '#/parameters/UserId'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/SuperuserChange' }
            example: { is_superuser: false }
      responses:
        '200': { $ref: 'users.yaml#/responses/UserReply' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '409': { $ref: '../shared/errors.yaml#/Conflict' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  role:
    patch: { <<: *setSuperuser, operationId: setUserRole }

  unlock:
    post:
      operationId: unlockUser
      tags: [Administration]
      summary: Unlock a user
      description: >-
        Lifts a lockout, and forgets the failed logins.
      security: [{ token: [] }, { key: [] }]
      x-role: superuser
      x-scope: admin
      parameters:
        - $ref: '#/parameters/UserId'
      responses:
        '200':
          description: The account is not locked.
          content:
            application/json:
              schema: { $ref: '../shared/schemas.yaml#/Message' }
              example: { message: The account is unlocked. }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  removeSecondFactor:
    post:
      operationId: removeSecondFactor
      tags: [Administration]
      summary: Remove a user's second factor
      description: >-
        For someone who has lost their authenticator and recovery codes. It ends their logins, and
        needs your own `current_password` or a login in the last five minutes.
      security: [{ token: [] }]
      x-role: superuser
      x-scope: none
      parameters:
        - $ref: '#/parameters/UserId'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: 'users.yaml#/schemas/Proof' }
            example: { current_password: walnut-Harbour-58-drift }
      responses:
        '200':
          description: The second factor is off.
          content:
            application/json:
              schema: { $ref: '../shared/schemas.yaml#/Message' }
              example: { message: The second factor is off. }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '409': { $ref: '../shared/errors.yaml#/Conflict' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

parameters:
  UserId:
    name: user_id
    in: path
    required: true
    description: The user's id.
    schema: { type: string }
    example: 019b5401-2b6d-7e03-8c1a-5a90d3e7b214

schemas:
  UserDetail:
    type: object
    additionalProperties: false
    required:
      [
        id,
        email,
        is_active,
        is_superuser,
        is_verified,
        created_at,
        updated_at,
        last_login_at,
        is_locked,
        has_second_factor,
        teams,
      ]
    properties:
      id: { $ref: '../shared/schemas.yaml#/Id' }
      email: { type: string }
      is_active: { type: boolean }
      is_superuser: { type: boolean }
      is_verified: { type: boolean }
      created_at: { $ref: '../shared/schemas.yaml#/Time' }
      updated_at: { $ref: '../shared/schemas.yaml#/Time' }
      last_login_at: { $ref: '../shared/schemas.yaml#/OptionalTime' }
      is_locked: { type: boolean }
      has_second_factor: { type: boolean }
      teams: { type: array, items: { $ref: 'teams.yaml#/schemas/Team' } }

  UserChanges:
    type: object
    additionalProperties: false
    properties:
      email: { $ref: 'users.yaml#/schemas/Email' }
      password: { $ref: 'users.yaml#/schemas/NewPassword' }
      is_active: { type: boolean }
      is_superuser: { type: boolean }
      is_verified: { type: boolean }
      current_password: { $ref: 'users.yaml#/schemas/Password' }

  StatusChange:
    type: object
    additionalProperties: false
    required: [is_active]
    properties:
      is_active: { type: boolean }

  SuperuserChange:
    type: object
    additionalProperties: false
    required: [is_superuser]
    properties:
      is_superuser: { type: boolean }

  Deletability:
    type: object
    additionalProperties: false
    required: [can_delete, reasons, teams_to_delete]
    properties:
      can_delete: { type: boolean }
      reasons: { $ref: '../shared/schemas.yaml#/Texts' }
      teams_to_delete: { type: array, items: { $ref: '#/schemas/NamedTeam' } }

  NamedTeam:
    type: object
    additionalProperties: false
    required: [id, name]
    properties:
      id: { $ref: '../shared/schemas.yaml#/Id' }
      name: { type: string }
