paths:
  login:
    get:
      operationId: beginSingleSignOn
      tags: [Single sign-on]
      summary: Begin a single sign-on
      description: >-
        For a browser. Sends it to the OpenID Connect provider, with a cookie that ties the return
        to it. Answers 404 where no provider is set.
      security: []
      x-role: public
      x-scope: none
      x-limit: address
      parameters:
        - name: invitation
          in: query
          description: The token of an invitation, for a newcomer.
          schema: { type: string, maxLength: 200 }
          example: Vb3k0m1QeT7xJc9sLr2uYw5nHd8aFz4gPi6oXq0tBvE
        - name: link
          in: query
          description: Never create an account; give a ticket that links the identity to one.
          schema: { type: boolean, default: false }
          example: false
        - name: console
          in: query
          description: End in the console, and not with a token.
          schema: { type: boolean, default: false }
          example: false
      responses:
        '302':
          description: The way to the provider.
          headers:
            Location:
              description: The provider's authorization address.
              schema: { type: string }
              example: https://login.example.com/authorize?client_id=merlon
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  callback:
    get:
      operationId: finishSingleSignOn
      tags: [Single sign-on]
      summary: Finish a single sign-on
      description: >-
        Where the provider sends the browser back. An identity that is linked to an account logs in
        to it, and may be asked for its second factor as at a password login. One that is not gets a
        new account, or 403 with the code `SSO_NOT_LINKED` and a `ticket`. Any other failure has the
        code `SSO_FAILED`.
      security: []
      x-role: public
      x-scope: none
      x-limit: address
      parameters:
        - name: code
          in: query
          description: The authorization code.
          schema: { type: string, maxLength: 8000 }
          example: SplxlOBeZQQYbYS6WxSbIA
        - name: state
          in: query
          description: The value that Merlon sent.
          schema: { type: string, maxLength: 2000 }
          example: af0ifjsldkj
        - name: iss
          in: query
          description: The provider's issuer.
          schema: { type: string, maxLength: 2000 }
          example: https://login.example.com
      responses:
        '200': { $ref: 'logins.yaml#/responses/TokenReply' }
        '303':
          description: The way to the console, if the sign-on began with `console`. A failure is not sent there.
          headers:
            Location:
              description: A page of the console.
              schema: { type: string }
              example: /
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '409': { $ref: '../shared/errors.yaml#/Conflict' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  links:
    get:
      operationId: listSingleSignOnLinks
      tags: [Single sign-on]
      summary: List your linked identities
      description: >-
        The identities that log in to your account.
      security: [{ token: [] }]
      x-role: user
      x-scope: none
      responses:
        '200':
          description: The identities.
          content:
            application/json:
              schema: { type: array, items: { $ref: '#/schemas/LinkedIdentity' } }
              example:
                - issuer: https://login.example.com
                  subject: 00u8f3k2LmQ
                  created_at: '2026-03-02T09:15:00.000Z'
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

    post:
      operationId: linkSingleSignOn
      tags: [Single sign-on]
      summary: Link an identity to your account
      description: >-
        Takes the `ticket` of a single sign-on, within ten minutes. It needs `current_password`, or
        a login in the last five minutes.
      security: [{ token: [] }]
      x-role: user
      x-scope: none
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/LinkRequest' }
            example:
              {
                ticket: Vb3k0m1QeT7xJc9sLr2uYw5nHd8aFz4gPi6oXq0tBvE,
                current_password: walnut-Harbour-58-drift,
              }
      responses:
        '201':
          description: The identity.
          content:
            application/json:
              schema: { $ref: '#/schemas/LinkedIdentity' }
              example:
                issuer: https://login.example.com
                subject: 00u8f3k2LmQ
                created_at: '2026-03-02T09:15:00.000Z'
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '409': { $ref: '../shared/errors.yaml#/Conflict' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  unlink:
    post:
      operationId: unlinkSingleSignOn
      tags: [Single sign-on]
      summary: Unlink your identities
      description: >-
        Removes every link, and ends your other logins. It needs `current_password`, or a login in
        the last five minutes. An account without a password gets 409.
      security: [{ token: [] }]
      x-role: user
      x-scope: none
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: 'users.yaml#/schemas/Proof' }
            example: { current_password: walnut-Harbour-58-drift }
      responses:
        '200':
          description: The links are removed.
          content:
            application/json:
              schema: { $ref: '../shared/schemas.yaml#/Message' }
              example: { message: No identity logs in to your account now. }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '409': { $ref: '../shared/errors.yaml#/Conflict' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

schemas:
  LinkRequest:
    type: object
    additionalProperties: false
    required: [ticket]
    properties:
      ticket: { type: string, maxLength: 4000 }
      current_password: { $ref: 'users.yaml#/schemas/Password' }

  LinkedIdentity:
    type: object
    additionalProperties: false
    required: [issuer, subject, created_at]
    properties:
      issuer: { type: string }
      subject: { type: string }
      created_at: { $ref: '../shared/schemas.yaml#/Time' }
