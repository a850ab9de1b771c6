paths:
  forgotPassword:
    post: &forgotPassword
      operationId: forgotPassword
      tags: [Recovery]
      summary: Ask for a password reset
      description: >-
        Mails a link whose token works once, for an hour. The reply is the same whether or not the
        address has an account. Where Merlon has no mail server, it says so, and nothing is sent.
      security: []
      x-role: public
      x-scope: none
      x-limit: address
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/MailRequest' }
            example: { email: analyst@example.com }
      responses:
        '202': { $ref: '#/responses/MailReply' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  identityForgotPassword:
    post: { <<: *forgotPassword, operationId: identityForgotPassword }

  resetPassword:
    post: &resetPassword
      operationId: resetPassword
      tags: [Recovery]
      summary: Reset a password
      description: >-
        Sets the password, ends every login and unlinks single sign-on. A second factor stays; without one, a lockout is lifted. A 400 has
        the code `RESET_PASSWORD_BAD_TOKEN` or `REGISTER_INVALID_PASSWORD`; the second leaves the
        token usable.
      security: []
      x-role: public
      x-scope: none
      x-limit: address
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/PasswordReset' }
            example:
              {
                token: Vb3k0m1QeT7xJc9sLr2uYw5nHd8aFz4gPi6oXq0tBvE,
                password: copper-Meadow-31-signal,
              }
      responses:
        '200':
          description: The password has changed.
          content:
            application/json:
              schema: { $ref: '../shared/schemas.yaml#/Message' }
              example: { message: Your password has changed. }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '409': { $ref: '../shared/errors.yaml#/Conflict' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  identityResetPassword:
    post: { <<: *resetPassword, operationId: identityResetPassword }

  requestVerification:
    post: &requestVerification
      operationId: requestVerification
      tags: [Recovery]
      summary: Ask for an email verification
      description: >-
        Mails a link whose token works once, for a day. The reply is the same whether or not the
        address has an account. Where Merlon has no mail server, it says so, and nothing is sent.
      security: []
      x-role: public
      x-scope: none
      x-limit: address
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/MailRequest' }
            example: { email: analyst@example.com }
      responses:
        '202': { $ref: '#/responses/MailReply' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  identityRequestVerification:
    post: { <<: *requestVerification, operationId: identityRequestVerification }

  verifyEmail:
    post: &verifyEmail
      operationId: verifyEmail
      tags: [Recovery]
      summary: Verify an email address
      description: >-
        Sets `is_verified`. A token that is unknown, used or expired gets 400 with the code
        `VERIFY_USER_BAD_TOKEN`.
      security: []
      x-role: public
      x-scope: none
      x-limit: address
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/Verification' }
            example: { token: Vb3k0m1QeT7xJc9sLr2uYw5nHd8aFz4gPi6oXq0tBvE }
      responses:
        '200': { $ref: 'users.yaml#/responses/UserReply' }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  identityVerifyEmail:
    post: { <<: *verifyEmail, operationId: identityVerifyEmail }

  page:
    get:
      operationId: getAccountPage
      tags: [Recovery]
      summary: Open a link from a mail
      description: >-
        The page behind a link to reset a password, verify an address or take up an invitation, and
        its script.
      security: []
      x-role: public
      x-scope: none
      parameters:
        - name: page
          in: path
          required: true
          description: The page's name.
          schema: { type: string }
          example: reset-password
      responses:
        '200':
          description: The page or its script.
          content:
            text/html:
              schema: { type: string }
              example: <!doctype html><title>Merlon</title>
            text/javascript:
              schema: { type: string }
              example: const form = document.forms[0];
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

responses:
  MailReply:
    description: The request is taken.
    content:
      application/json:
        schema: { $ref: '#/schemas/MailOutcome' }
        example:
          { message: 'If that address has an account, a link is on its way.', mail_enabled: true }

schemas:
  MailRequest:
    type: object
    additionalProperties: false
    required: [email]
    properties:
      email: { $ref: 'users.yaml#/schemas/Email' }

  MailOutcome:
    type: object
    additionalProperties: false
    required: [message, mail_enabled]
    properties:
      message: { type: string }
      mail_enabled: { type: boolean, description: Whether Merlon can send mail at all. }

  PasswordReset:
    type: object
    additionalProperties: false
    required: [token, password]
    properties:
      token: { type: string, maxLength: 200 }
      password: { $ref: 'users.yaml#/schemas/NewPassword' }

  Verification:
    type: object
    additionalProperties: false
    required: [token]
    properties:
      token: { type: string, maxLength: 200 }
