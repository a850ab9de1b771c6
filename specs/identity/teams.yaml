paths:
  teams:
    get:
      operationId: listTeams
      tags: [Teams]
      summary: List your teams
      description: The teams that you belong to, with your role in each. The first is your default.
      security: [{ token: [] }]
      x-role: user
      x-scope: read
      responses:
        '200':
          description: Your teams, in the order in which you joined them.
          content:
            application/json:
              schema: { type: array, items: { $ref: '#/schemas/Team' } }
              example:
                - id: 019b5401-2b6d-7e03-9f44-0c7be1a2d655
                  name: Security operations
                  owner_id: 019b5401-2b6d-7e03-8c1a-5a90d3e7b214
                  role: owner
                  created_at: '2026-03-02T09:15:00.000Z'
                  updated_at: '2026-03-02T09:15:00.000Z'
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  members:
    get:
      operationId: listMembers
      tags: [Teams]
      summary: List a team's members
      description: Everyone in the team, with their role.
      security: [{ token: [] }]
      x-role: viewer
      x-scope: read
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
                  joined_at: '2026-03-02T09:15:00.000Z'
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

parameters:
  TeamId:
    name: team_id
    in: path
    required: true
    description: The team's id.
    schema: { type: string }
    example: 019b5401-2b6d-7e03-9f44-0c7be1a2d655

schemas:
  TeamRole:
    type: string
    enum: [viewer, member, admin, owner]
    description: Each role may do all that the ones before it may.

  Team:
    type: object
    additionalProperties: false
    required: [id, name, owner_id, role, created_at, updated_at]
    properties:
      id: { $ref: '../shared/schemas.yaml#/Id' }
      name: { type: string }
      owner_id: { $ref: '../shared/schemas.yaml#/Id' }
      role: { $ref: '#/schemas/TeamRole' }
      created_at: { $ref: '../shared/schemas.yaml#/Time' }
      updated_at: { $ref: '../shared/schemas.yaml#/Time' }

  Member:
    type: object
    additionalProperties: false
    required: [user_id, email, role, joined_at]
    properties:
      user_id: { $ref: '../shared/schemas.yaml#/Id' }
      email: { type: string }
      role: { $ref: '#/schemas/TeamRole' }
      joined_at: { $ref: '../shared/schemas.yaml#/Time' }
