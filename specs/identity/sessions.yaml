paths:
  methods:
    get:
      operationId: getLoginMethods
      tags: [Logins]
      summary: List the ways to log in
      description: What a login page should offer beside a password.
      security: []
      x-role: public
      x-scope: none
      responses:
        '200':
          description: The ways.
          content:
            application/json:
              schema: { $ref: '#/schemas/LoginMethods' }
              example: { single_sign_on: true, registration: false, mail: true }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  session:
    post:
      operationId: openSession
      tags: [Logins]
      summary: Keep a login in a browser
      description: >-
        For the console. Within five minutes of a login, it makes that login last `SESSION_HOURS`,
        and sets an HttpOnly cookie with which `POST /auth/session/token` gives new tokens. A
        request from a page of another origin gets 403.
      security: [{ token: [] }]
      x-role: user
      x-scope: none
      x-limit: exempt
      responses:
        '200':
          description: The cookie is set.
          content:
            application/json:
              schema: { $ref: '#/schemas/Session' }
              example: { expires_at: '2026-03-02T21:15:00.000Z' }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  token:
    post:
      operationId: renewSession
      tags: [Logins]
      summary: Get a token for a browser's login
      description: >-
        Exchanges the cookie of `POST /auth/session` for a new token of the same login. The token is
        null if there is no such cookie, or its login has ended. The cookie counts only beside an
        `Origin` header that names Merlon itself, and opens no other operation.
      security: []
      x-role: public
      x-scope: none
      responses:
        '200':
          description: The token, if there is a login.
          content:
            application/json:
              schema: { $ref: '#/schemas/SessionToken' }
              example: { access_token: eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.c2lnbmF0dXJl }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

schemas:
  LoginMethods:
    type: object
    additionalProperties: false
    required: [single_sign_on, registration, mail]
    properties:
      single_sign_on: { type: boolean }
      registration: { type: boolean, description: Whether anyone may create an account. }
      mail: { type: boolean, description: Whether a link to reset a password can be sent. }

  Session:
    type: object
    additionalProperties: false
    required: [expires_at]
    properties:
      expires_at: { $ref: '../shared/schemas.yaml#/Time' }

  SessionToken:
    type: object
    additionalProperties: false
    required: [access_token]
    properties:
      access_token: { type: string, nullable: true }
