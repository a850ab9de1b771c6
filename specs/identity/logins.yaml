paths:
  login:
    post: &login
      operationId: login
      tags: [Logins]
      summary: Log in
      description: >-
        Exchanges an email address and a password for a bearer token that lasts 30 minutes. A wrong
        password and an unknown address get the same 400, with the code `LOGIN_BAD_CREDENTIALS`.
        After five failures the address is locked for 15 minutes (429 with `Retry-After`). An
        account with a second factor also sends `code`; without it, the 400 has the code
        `SECOND_FACTOR_REQUIRED` and a `challenge` for `POST /auth/second-factor`.
      security: []
      x-role: public
      x-scope: none
      x-limit: address
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema: { $ref: '#/schemas/LoginForm' }
            example: { username: analyst@example.com, password: walnut-Harbour-58-drift }
      responses:
        '200': { $ref: '#/responses/TokenReply' }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '409': { $ref: '../shared/errors.yaml#/Conflict' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  identityLogin:
    post: { <<: *login, operationId: identityLogin }

  secondStep:
    post:
      operationId: finishLogin
      tags: [Logins]
      summary: Finish a login with a code
      description: >-
        Takes the `challenge` of a login, within five minutes, and a code from the authenticator or
        a recovery code. A wrong code (`SECOND_FACTOR_BAD_CODE`) counts toward the lockout. A
        challenge that is used or expired gets `LOGIN_BAD_CHALLENGE`.
      security: []
      x-role: public
      x-scope: none
      x-limit: address
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/ChallengeAnswer' }
            example: { challenge: Vb3k0m1QeT7xJc9sLr2uYw5nHd8aFz4gPi6oXq0tBvE, code: '492039' }
      responses:
        '200': { $ref: '#/responses/TokenReply' }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '409': { $ref: '../shared/errors.yaml#/Conflict' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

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
      x-limit: exempt
      responses:
        '200':
          description: The token is revoked.
          content:
            application/json:
              schema: { $ref: '../shared/schemas.yaml#/Message' }
              example: { message: You are logged out. }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  jwtLogout:
    post: { <<: *logout, operationId: jwtLogout }

  identityLogout:
    post: { <<: *logout, operationId: identityLogout }

  identityJwtLogout:
    post: { <<: *logout, operationId: identityJwtLogout }

  logins:
    get:
      operationId: listLogins
      tags: [Logins]
      summary: List your logins
      description: >-
        Your logins that have neither ended nor expired.
      security: [{ token: [] }]
      x-role: user
      x-scope: none
      x-limit: exempt
      responses:
        '200':
          description: The logins, newest first.
          content:
            application/json:
              schema: { type: array, items: { $ref: '#/schemas/Login' } }
              example:
                - id: 019b5401-6f11-7b20-a3c7-91d4e0b85f62
                  method: password
                  address: 192.0.2.40
                  user_agent: curl/8.5.0
                  is_current: true
                  created_at: '2026-03-02T09:15:00.000Z'
                  expires_at: '2026-03-02T09:45:00.000Z'
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

    delete:
      operationId: endLogins
      tags: [Logins]
      summary: End all your logins
      description: >-
        Revokes every token of yours from the next request on. API keys keep working.
      security: [{ token: [] }]
      x-role: user
      x-scope: none
      x-limit: exempt
      parameters:
        - name: keep_current
          in: query
          description: Spare the login that makes this request.
          schema: { type: boolean, default: false }
          example: false
      responses:
        '200':
          description: The logins have ended.
          content:
            application/json:
              schema: { $ref: '../shared/schemas.yaml#/Message' }
              example: { message: Your logins have ended. }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  oneLogin:
    delete:
      operationId: endLogin
      tags: [Logins]
      summary: End one of your logins
      description: >-
        Revokes its token from the next request on.
      security: [{ token: [] }]
      x-role: user
      x-scope: none
      x-limit: exempt
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
      responses:
        '200':
          description: The login has ended.
          content:
            application/json:
              schema: { $ref: '../shared/schemas.yaml#/Message' }
              example: { message: The login has ended. }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

responses:
  TokenReply:
    description: A new token.
    content:
      application/json:
        schema: { $ref: '#/schemas/Token' }
        example: { access_token: eyJhbGciOiJIUzI1NiJ9.e30.c2lnbmF0dXJl, token_type: bearer }

schemas:
  LoginForm:
    type: object
    additionalProperties: false
    required: [username, password]
    properties:
      username: { type: string, maxLength: 320, description: The email address. }
      password: { $ref: 'users.yaml#/schemas/Password' }
      code: { $ref: 'second-factor.yaml#/schemas/Code' }

  ChallengeAnswer:
    type: object
    additionalProperties: false
    required: [challenge, code]
    properties:
      challenge: { type: string, maxLength: 200 }
      code: { $ref: 'second-factor.yaml#/schemas/Code' }

  Token:
    type: object
    additionalProperties: false
    required: [access_token, token_type]
    properties:
      access_token: { type: string }
      token_type: { type: string, enum: [bearer] }

  Login:
    type: object
    additionalProperties: false
    required: [id, method, address, user_agent, is_current, created_at, expires_at]
    properties:
      id: { $ref: '../shared/schemas.yaml#/Id' }
      method: { type: string, enum: [password, sso] }
      address: { $ref: '../shared/schemas.yaml#/OptionalText' }
      user_agent: { $ref: '../shared/schemas.yaml#/OptionalText' }
      is_current: { type: boolean, description: Whether this request was made with it. }
      created_at: { $ref: '../shared/schemas.yaml#/Time' }
      expires_at: { $ref: '../shared/schemas.yaml#/Time' }
