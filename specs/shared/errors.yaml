# Error replies of every service but guardian.
BadRequest:
  description: The request cannot be carried out as it stands.
  content:
    application/json:
      schema: { $ref: '#/Error' }
      example:
        error:
          code: 400
          message: The file is not in a format that Merlon knows.
          type: InvalidRequest
          request_id: 019b5401-8a10-7c55-b0e2-6d41f7a93c18

Unauthenticated:
  description: The credential is missing, wrong, expired or revoked.
  content:
    application/json:
      schema: { $ref: '#/Error' }
      example:
        error:
          code: 401
          message: The token is not valid. Log in again.
          type: Unauthenticated
          request_id: 019b5401-8a10-7c55-b0e2-6d41f7a93c18

Forbidden:
  description: The caller may not do this.
  content:
    application/json:
      schema: { $ref: '#/Error' }
      example:
        error:
          code: 403
          message: This needs the admin role in the team.
          type: Forbidden
          request_id: 019b5401-8a10-7c55-b0e2-6d41f7a93c18

NotFound:
  description: There is no such record in the caller's team.
  content:
    application/json:
      schema: { $ref: '#/Error' }
      example:
        error:
          code: 404
          message: There is no record with that id.
          type: NotFound
          request_id: 019b5401-8a10-7c55-b0e2-6d41f7a93c18

TooLarge:
  description: The body is over its cap.
  content:
    application/json:
      schema: { $ref: '#/Error' }
      example:
        error:
          code: 413
          message: The body is larger than the limit of 1 MB.
          type: TooLarge
          request_id: 019b5401-8a10-7c55-b0e2-6d41f7a93c18

TooManyRequests:
  description: A rate limit was reached, or the account is locked.
  headers:
    Retry-After:
      description: The seconds to wait. The limit on logins from one address does not send it.
      schema: { type: integer }
  content:
    application/json:
      schema: { $ref: '#/Error' }
      example:
        error:
          code: 429
          message: Rate limit exceeded. Try again after 42 seconds.
          type: TooManyRequests
          request_id: 019b5401-8a10-7c55-b0e2-6d41f7a93c18

Failure:
  description: Any other refusal or failure, such as 503 when the database does not answer.
  content:
    application/json:
      schema: { $ref: '#/Error' }
      example:
        error:
          code: 503
          message: The database is not available. Try again shortly.
          type: Unavailable
          request_id: 019b5401-8a10-7c55-b0e2-6d41f7a93c18

Conflict:
  description: The request contradicts what is stored.
  content:
    application/json:
      schema: { $ref: '#/Error' }
      example:
        error:
          code: 409
          message: That person is already a member of the team.
          type: Conflict
          request_id: 019b5401-8a10-7c55-b0e2-6d41f7a93c18

Unprocessable:
  description: The request does not fit its schema.
  content:
    application/json:
      schema: { $ref: '#/Error' }
      example:
        error:
          code: 422
          message: 'The request is not valid: body.email is required.'
          type: ValidationError
          request_id: 019b5401-8a10-7c55-b0e2-6d41f7a93c18
          details: [{ type: required, loc: [body, email], msg: is required }]

Error:
  type: object
  additionalProperties: false
  required: [error]
  properties:
    error:
      type: object
      additionalProperties: false
      required: [code, message, type, request_id]
      properties:
        code: { type: integer, description: The HTTP status. }
        message: { type: string }
        type: { type: string }
        request_id: { type: string, description: The same as the X-Request-ID header. }
        details: { $ref: '#/ErrorDetails' }

ErrorDetails:
  oneOf:
    - type: array
      description: One entry for each invalid field.
      items: { $ref: '#/FieldError' }
    - type: object
      additionalProperties: false
      required: [code]
      properties:
        code: { type: string, description: A stable name for the cause. }
        import_id: { type: string, description: The import that failed. }
        challenge: { type: string, description: To send with the code of a second factor. }
        ticket: { type: string, description: Links a single-sign-on identity to an account. }

FieldError:
  type: object
  additionalProperties: false
  required: [type, loc, msg]
  properties:
    type: { type: string }
    loc:
      type: array
      items:
        oneOf: [{ type: string }, { type: integer }]
    msg: { type: string }
