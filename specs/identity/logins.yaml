paths:
  login:
    post: &login
      operationId: login
      tags: [Logins]
      summary: Log in
      description: >-
        Exchanges an email address and a password for a bearer token that lasts 30 minutes. A wrong
        password and an unknown address get the same 400, with the code `LOGIN_BAD_CREDENTIALS`.
      security: []
      x-role: public
      x-scope: none
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema: { $ref: '#/schemas/LoginForm' }
            example: { username: analyst@example.com, password: walnut-Harbour-58-drift }
      responses:
        '200':
          description: A new token.
          content:
            application/json:
              schema: { $ref: '#/schemas/Token' }
              example: { access_token: eyJhbGciOiJIUzI1NiJ9.e30.c2lnbmF0dXJl, token_type: bearer }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        default: { $ref: '../shared/errors.yaml#/Failure' }
  identityLogin:
    post: { <<: *login, operationId: identityLogin }

  logout:
    post: &logout
      operationId: logout
      tags: [Logins]
      summary: Log out
      description: >-
        Revokes the presented token, and no other, from the next request on. A token that is already
        revoked gets 200 again; one without a `jti` claim gets 400.
      security: [{ token: [] }]
      x-role: user
      x-scope: none
      x-accepts-ended-login: true
      responses:
        '200':
          description: The token is revoked.
          content:
            application/json:
              schema: { $ref: '../shared/schemas.yaml#/Message' }
              example: { message: You are logged out. }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        default: { $ref: '../shared/errors.yaml#/Failure' }
  jwtLogout:
    post: { <<: *logout, operationId: jwtLogout }
  identityLogout:
    post: { <<: *logout, operationId: identityLogout }
  identityJwtLogout:
    post: { <<: *logout, operationId: identityJwtLogout }

schemas:
  LoginForm:
    type: object
    additionalProperties: false
    required: [username, password]
    properties:
      username: { type: string, maxLength: 320, description: The email address. }
      password: { type: string, maxLength: 1024 }

  Token:
    type: object
    additionalProperties: false
    required: [access_token, token_type]
    properties:
      access_token: { type: string }
      token_type: { type: string, enum: [bearer] }
