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
      x-limit: address
      x-audit: [email]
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
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  identityRegister:
    post: { <<: *register, operationId: identityRegister }

  me:
    get:
      operationId: getMe
      tags: [Users]
      summary: Get your account
      description: >-
        The user to whom the credential belongs.
      security: [{ token: [] }, { key: [] }]
      x-role: user
      x-scope: read
      responses:
        '200': { $ref: '#/responses/UserReply' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

    patch: &updateMe
      operationId: updateMe
      tags: [Users]
      summary: Change your account
      description: >-
        Changes your email address, your password or both, and ends your other logins. It needs
        `current_password`, or a login in the last five minutes. A 400 has the code
        `CURRENT_PASSWORD_REQUIRED`, `CURRENT_PASSWORD_WRONG`, `REGISTER_INVALID_PASSWORD` or
        `UPDATE_USER_EMAIL_ALREADY_EXISTS`.
      security: [{ token: [] }]
      x-role: user
      x-scope: none
      x-audit: [email]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/AccountChanges' }
            example:
              { password: copper-Meadow-31-signal, current_password: walnut-Harbour-58-drift }
      responses:
        '200': { $ref: '#/responses/UserReply' }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '409': { $ref: '../shared/errors.yaml#/Conflict' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  profile:
    patch: { <<: *updateMe, operationId: updateProfile }

  adminMe:
    put: { <<: *updateMe, operationId: putMe }

  changePassword:
    post: &changePassword
      operationId: changePassword
      tags: [Users]
      summary: Change your password
      description: >-
        Ends your other logins. A wrong current password (`CURRENT_PASSWORD_WRONG`) counts toward
        the lockout. A weak new one gets `REGISTER_INVALID_PASSWORD`.
      security: [{ token: [] }]
      x-role: user
      x-scope: none
      x-limit: exempt
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/PasswordChange' }
            example:
              { current_password: walnut-Harbour-58-drift, new_password: copper-Meadow-31-signal }
      responses:
        '200':
          description: The password has changed.
          content:
            application/json:
              schema: { $ref: '../shared/schemas.yaml#/Message' }
              example: { message: Your password has changed. }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '409': { $ref: '../shared/errors.yaml#/Conflict' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  password:
    put: { <<: *changePassword, operationId: putPassword }

  account:
    delete:
      operationId: deleteMe
      tags: [Users]
      summary: Delete your account
      description: >-
        Deletes your account, its keys, and each team that has no other member, with all its data.
        It needs the current password; an account that has none needs a login in the last five
        minutes. The last superuser, and the last owner of a team that has other members, get 409.
      security: [{ token: [] }]
      x-role: user
      x-scope: none
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/AccountDeletion' }
            example: { current_password: walnut-Harbour-58-drift }
      responses:
        '200':
          description: The account is deleted.
          content:
            application/json:
              schema: { $ref: '../shared/schemas.yaml#/Message' }
              example: { message: The account is deleted. }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '409': { $ref: '../shared/errors.yaml#/Conflict' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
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
  Password: { type: string, maxLength: 1024 }
  NewPassword: { type: string, description: '12 to 128 characters, and not easily guessed.' }

  Registration:
    type: object
    additionalProperties: false
    required: [email, password]
    properties:
      email: { $ref: '#/schemas/Email' }
      password: { $ref: '#/schemas/NewPassword' }
      invitation: { type: string, maxLength: 200, description: The token of an invitation. }

  AccountChanges:
    type: object
    additionalProperties: false
    properties:
      email: { $ref: '#/schemas/Email' }
      password: { $ref: '#/schemas/NewPassword' }
      new_password: { type: string, description: Another name for `password`. }
      current_password: { $ref: '#/schemas/Password' }

  PasswordChange:
    type: object
    additionalProperties: false
    required: [current_password, new_password]
    properties:
      current_password: { $ref: '#/schemas/Password' }
      new_password: { $ref: '#/schemas/NewPassword' }

  AccountDeletion:
    type: object
    additionalProperties: false
    description: Either field may hold the current password.
    properties:
      current_password: { $ref: '#/schemas/Password' }
      password: { $ref: '#/schemas/Password' }

  Proof:
    type: object
    additionalProperties: false
    description: Within five minutes of logging in, the password may be left out.
    properties:
      current_password: { $ref: '#/schemas/Password' }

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
