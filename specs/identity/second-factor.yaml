paths:
  secondFactor:
    get:
      operationId: getSecondFactor
      tags: [Second factor]
      summary: Get the state of your second factor
      description: >-
        Whether it is on, and how many recovery codes are left.
      security: [{ token: [] }]
      x-role: user
      x-scope: none
      responses:
        '200':
          description: The state.
          content:
            application/json:
              schema: { $ref: '#/schemas/SecondFactor' }
              example: { enabled: true, recovery_codes_left: 9 }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

    post:
      operationId: beginSecondFactor
      tags: [Second factor]
      summary: Begin to set up a second factor
      description: >-
        Makes a TOTP secret for your authenticator. Logins do not change until you confirm it. It
        needs `current_password`, or a login in the last five minutes.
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
        '201':
          description: The secret, which is shown only here.
          content:
            application/json:
              schema: { $ref: '#/schemas/Enrolment' }
              example:
                secret: JBSWY3DPEHPK3PXPJBSWY3DPEHPK3PXP
                otpauth_url: otpauth://totp/Merlon:analyst%40example.com?issuer=Merlon&secret=JBSWY3DPEHPK3PXPJBSWY3DPEHPK3PXP
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '409': { $ref: '../shared/errors.yaml#/Conflict' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  confirm:
    post:
      operationId: confirmSecondFactor
      tags: [Second factor]
      summary: Turn your second factor on
      description: >-
        Takes a code from the authenticator, within ten minutes of the beginning. It ends your other
        logins.
      security: [{ token: [] }]
      x-role: user
      x-scope: none
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/CodeAnswer' }
            example: { code: '492039' }
      responses:
        '200': { $ref: '#/responses/RecoveryCodesReply' }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '409': { $ref: '../shared/errors.yaml#/Conflict' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  recoveryCodes:
    post:
      operationId: renewRecoveryCodes
      tags: [Second factor]
      summary: Replace your recovery codes
      description: >-
        Takes a code or a recovery code. The earlier recovery codes stop working.
      security: [{ token: [] }]
      x-role: user
      x-scope: none
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/CodeAnswer' }
            example: { code: '492039' }
      responses:
        '200': { $ref: '#/responses/RecoveryCodesReply' }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '409': { $ref: '../shared/errors.yaml#/Conflict' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  disable:
    post:
      operationId: disableSecondFactor
      tags: [Second factor]
      summary: Turn your second factor off
      description: >-
        Takes a code or a recovery code, and ends your other logins. Teams that require a second
        factor are closed to you until you set up another.
      security: [{ token: [] }]
      x-role: user
      x-scope: none
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/CodeAnswer' }
            example: { code: '492039' }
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
        '409': { $ref: '../shared/errors.yaml#/Conflict' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

responses:
  RecoveryCodesReply:
    description: Ten recovery codes, which are shown only here. Each works once.
    content:
      application/json:
        schema: { $ref: '#/schemas/RecoveryCodes' }
        example: { recovery_codes: [k3vq-7mzt-a2xd-p5wn, h6rb-e4cy-u7ls-g2fj] }

schemas:
  Code:
    type: string
    maxLength: 40
    description: Six digits from the authenticator, or a recovery code.

  CodeAnswer:
    type: object
    additionalProperties: false
    required: [code]
    properties:
      code: { $ref: '#/schemas/Code' }

  SecondFactor:
    type: object
    additionalProperties: false
    required: [enabled, recovery_codes_left]
    properties:
      enabled: { type: boolean }
      recovery_codes_left: { $ref: '../shared/schemas.yaml#/Count' }

  Enrolment:
    type: object
    additionalProperties: false
    required: [secret, otpauth_url]
    properties:
      secret: { type: string, description: In Base32. }
      otpauth_url: { type: string, description: The text for a QR code. }

  RecoveryCodes:
    type: object
    additionalProperties: false
    required: [recovery_codes]
    properties:
      recovery_codes: { $ref: '../shared/schemas.yaml#/Texts' }
