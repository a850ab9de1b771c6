paths:
  teams:
    get:
      operationId: listTeams
      tags: [Teams]
      summary: List your teams
      description: >-
        The teams that you belong to, with your role in each. A key sees only its own.
      security: [{ token: [] }, { key: [] }]
      x-role: user
      x-scope: read
      x-limit: exempt
      responses:
        '200':
          description: Your default team, then the others in the order in which you joined them.
          content:
            application/json:
              schema: { type: array, items: { $ref: '#/schemas/Team' } }
              example:
                - id: 019b5401-2b6d-7e03-9f44-0c7be1a2d655
                  name: Security operations
                  owner_id: 019b5401-2b6d-7e03-8c1a-5a90d3e7b214
                  role: owner
                  requires_second_factor: false
                  created_at: '2026-03-02T09:15:00.000Z'
                  updated_at: '2026-03-02T09:15:00.000Z'
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

    post:
      operationId: createTeam
      tags: [Teams]
      summary: Create a team
      description: >-
        You are its owner. Your default team does not change.
      security: [{ token: [] }]
      x-role: user
      x-scope: none
      x-audit: [name]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/NewTeam' }
            example: { name: Security operations }
      responses:
        '201': { $ref: '#/responses/TeamReply' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '409': { $ref: '../shared/errors.yaml#/Conflict' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  team:
    put:
      operationId: updateTeam
      tags: [Teams]
      summary: Change a team
      description: >-
        Changes the fields that are given. While a team requires a second factor, members without
        one, and their keys, get 403 with the code `TEAM_REQUIRES_SECOND_FACTOR`. Changing that
        takes a login, and turning it on takes a second factor of your own (409).
      security: [{ token: [] }, { key: [] }]
      x-role: admin
      x-scope: admin
      x-audit: [name]
      parameters:
        - $ref: '#/parameters/TeamId'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/TeamChanges' }
            example: { name: Detection and response }
      responses:
        '200': { $ref: '#/responses/TeamReply' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '409': { $ref: '../shared/errors.yaml#/Conflict' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

    delete:
      operationId: deleteTeam
      tags: [Teams]
      summary: Delete a team
      description: >-
        Deletes the team with all its data, its keys and its audit log. This cannot be undone.
      security: [{ token: [] }]
      x-role: owner
      x-scope: none
      x-audit: [name]
      parameters:
        - $ref: '#/parameters/TeamId'
        - name: name
          in: query
          required: true
          description: The team's name, as a guard against a wrong id.
          schema: { type: string, maxLength: 400 }
          example: Security operations
      responses:
        '200':
          description: The team is deleted.
          content:
            application/json:
              schema: { $ref: '../shared/schemas.yaml#/Message' }
              example: { message: The team is deleted. }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  switch:
    post:
      operationId: switchTeam
      tags: [Teams]
      summary: Switch to a team
      description: >-
        Makes it your default team, in which each of your logins acts unless `X-Team-ID` names
        another.
      security: [{ token: [] }]
      x-role: user
      x-scope: none
      parameters:
        - $ref: '#/parameters/TeamId'
      responses:
        '200': { $ref: '#/responses/TeamReply' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  leave:
    post:
      operationId: leaveTeam
      tags: [Teams]
      summary: Leave a team
      description: >-
        Revokes your keys for it. Its last owner gets 409.
      security: [{ token: [] }]
      x-role: user
      x-scope: none
      x-limit: exempt
      parameters:
        - $ref: '#/parameters/TeamId'
      responses:
        '200':
          description: You have left.
          content:
            application/json:
              schema: { $ref: '../shared/schemas.yaml#/Message' }
              example: { message: You have left the team. }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '409': { $ref: '../shared/errors.yaml#/Conflict' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  members:
    get:
      operationId: listMembers
      tags: [Teams]
      summary: List a team's members
      description: >-
        Everyone in the team, with their role.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      x-limit: exempt
      parameters:
        - $ref: '#/parameters/TeamId'
      responses:
        '200':
          description: The members, in the order in which they joined.
          content:
            application/json:
              schema: { type: array, items: { $ref: '#/schemas/Member' } }
              example:
                - user_id: 019b5401-2b6d-7e03-8c1a-5a90d3e7b214
                  email: analyst@example.com
                  role: owner
                  is_active: true
                  has_second_factor: true
                  joined_at: '2026-03-02T09:15:00.000Z'
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  member:
    patch:
      operationId: changeMemberRole
      tags: [Teams]
      summary: Change a member's role
      description: >-
        It holds from the next request, for their keys too. Nobody can give a role above their own,
        or change a member who has one. The last owner keeps the role (409).
      security: [{ token: [] }, { key: [] }]
      x-role: admin
      x-scope: admin
      x-limit: exempt
      parameters:
        - $ref: '#/parameters/TeamId'
        - $ref: 'administration.yaml#/parameters/UserId'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/RoleChange' }
            example: { role: viewer }
      responses:
        '200':
          description: The member.
          content:
            application/json:
              schema: { $ref: '#/schemas/Member' }
              example:
                user_id: 019b5401-2b6d-7e03-8c1a-5a90d3e7b214
                email: analyst@example.com
                role: owner
                is_active: true
                has_second_factor: true
                joined_at: '2026-03-02T09:15:00.000Z'
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '409': { $ref: '../shared/errors.yaml#/Conflict' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

    delete:
      operationId: removeMember
      tags: [Teams]
      summary: Remove a member
      description: >-
        It holds from the next request. Their keys for the team are revoked, and the invitations
        that they made are withdrawn. Nobody can remove a member whose role is above their own, or
        the last owner (409).
      security: [{ token: [] }, { key: [] }]
      x-role: admin
      x-scope: admin
      x-limit: exempt
      parameters:
        - $ref: '#/parameters/TeamId'
        - $ref: 'administration.yaml#/parameters/UserId'
      responses:
        '200':
          description: The member is removed.
          content:
            application/json:
              schema: { $ref: '../shared/schemas.yaml#/Message' }
              example: { message: The member is removed. }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '409': { $ref: '../shared/errors.yaml#/Conflict' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

parameters:
  TeamId:
    name: team_id
    in: path
    required: true
    description: The team's id.
    schema: { type: string }
    example: 019b5401-2b6d-7e03-9f44-0c7be1a2d655

responses:
  TeamReply:
    description: The team.
    content:
      application/json:
        schema: { $ref: '#/schemas/Team' }
        example:
          id: 019b5401-2b6d-7e03-9f44-0c7be1a2d655
          name: Security operations
          owner_id: 019b5401-2b6d-7e03-8c1a-5a90d3e7b214
          role: owner
          requires_second_factor: false
          created_at: '2026-03-02T09:15:00.000Z'
          updated_at: '2026-03-02T09:15:00.000Z'

schemas:
  TeamRole:
    type: string
    enum: [viewer, member, admin, owner]
    description: Each role may do all that the ones before it may.

  TeamName: { type: string, pattern: '\S', maxLength: 200 }

  NewTeam:
    type: object
    additionalProperties: false
    required: [name]
    properties:
      name: { $ref: '#/schemas/TeamName' }

  TeamChanges:
    type: object
    additionalProperties: false
    properties:
      name: { $ref: '#/schemas/TeamName' }
      requires_second_factor: { type: boolean }

  RoleChange:
    type: object
    additionalProperties: false
    required: [role]
    properties:
      role: { $ref: '#/schemas/TeamRole' }

  Team:
    type: object
    additionalProperties: false
    required: [id, name, owner_id, role, requires_second_factor, created_at, updated_at]
    properties:
      id: { $ref: '../shared/schemas.yaml#/Id' }
      name: { type: string }
      owner_id: { $ref: '../shared/schemas.yaml#/Id' }
      role: { $ref: '#/schemas/TeamRole' }
      requires_second_factor: { type: boolean }
      created_at: { $ref: '../shared/schemas.yaml#/Time' }
      updated_at: { $ref: '../shared/schemas.yaml#/Time' }

  Member:
    type: object
    additionalProperties: false
    required: [user_id, email, role, is_active, has_second_factor, joined_at]
    properties:
      user_id: { $ref: '../shared/schemas.yaml#/Id' }
      email: { type: string }
      role: { $ref: '#/schemas/TeamRole' }
      is_active: { type: boolean }
      has_second_factor: { type: boolean }
      joined_at: { $ref: '../shared/schemas.yaml#/Time' }
