paths:
  register:
    post: &register
      operationId: register
      tags: [Users]
      summary: Create an account
      description: >-
        Creates a user and a team that they own; with an `invitation`, they join the inviting team
        instead. While registration is closed, an invitation is required (403). A 400 has the code
        `REGISTER_INVALID_PASSWORD`, `REGISTER_USER_ALREADY_EXISTS` or `INVITATION_INVALID`.
      security: []
      x-role: public
      x-scope: none
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/Registration' }
            example: { email: analyst@example.com, password: walnut-Harbour-58-drift }
      responses:
        '201': { $ref: '#/responses/UserReply' }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        default: { $ref: '../shared/errors.yaml#/Failure' }
  identityRegister:
    post: { <<: *register, operationId: identityRegister }

  me:
    get:
      operationId: getMe
      tags: [Users]
      summary: Get your account
      description: The user to whom the credential belongs.
      security: [{ token: [] }]
      x-role: user
      x-scope: read
      responses:
        '200': { $ref: '#/responses/UserReply' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

responses:
  UserReply:
    description: The user.
    content:
      application/json:
        schema: { $ref: '#/schemas/User' }
        example:
          id: 019b5401-2b6d-7e03-8c1a-5a90d3e7b214
          email: analyst@example.com
          is_active: true
          is_superuser: false
          is_verified: false
          created_at: '2026-03-02T09:15:00.000Z'
          updated_at: '2026-03-02T09:15:00.000Z'

schemas:
  Email: { type: string, format: email, maxLength: 254 }

  Registration:
    type: object
    additionalProperties: false
    required: [email, password]
    properties:
      email: { $ref: '#/schemas/Email' }
      password: { type: string, description: '12 to 128 characters, and not easily guessed.' }
      invitation: { type: string, maxLength: 200, description: The token of an invitation. }

  User:
    type: object
    additionalProperties: false
    required: [id, email, is_active, is_superuser, is_verified, created_at, updated_at]
    properties:
      id: { $ref: '../shared/schemas.yaml#/Id' }
      email: { type: string }
      is_active: { type: boolean }
      is_superuser: { type: boolean }
      is_verified: { type: boolean }
      created_at: { $ref: '../shared/schemas.yaml#/Time' }
      updated_at: { $ref: '../shared/schemas.yaml#/Time' }
