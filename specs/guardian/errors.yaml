# Guardian's errors are flat.
FlatBadRequest:
  description: The request cannot be carried out as it stands.
  content:
    application/json:
      schema: { $ref: '#/FlatError' }
      example:
        error: InvalidRequest
        message: The file is not in a format that Merlon knows.
        status: error
        code: 400
        request_id: 019b5401-8a10-7c55-b0e2-6d41f7a93c18

FlatUnauthenticated:
  description: The credential is missing, wrong, expired or revoked.
  content:
    application/json:
      schema: { $ref: '#/FlatError' }
      example:
        error: Unauthenticated
        message: The token is not valid. Log in again.
        status: error
        code: 401
        request_id: 019b5401-8a10-7c55-b0e2-6d41f7a93c18

FlatForbidden:
  description: The caller may not do this.
  content:
    application/json:
      schema: { $ref: '#/FlatError' }
      example:
        error: Forbidden
        message: This needs the admin role in the team.
        status: error
        code: 403
        request_id: 019b5401-8a10-7c55-b0e2-6d41f7a93c18

FlatNotFound:
  description: There is no such record in the caller's team.
  content:
    application/json:
      schema: { $ref: '#/FlatError' }
      example:
        error: NotFound
        message: There is no record with that id.
        status: error
        code: 404
        request_id: 019b5401-8a10-7c55-b0e2-6d41f7a93c18

FlatConflict:
  description: The request contradicts what is stored.
  content:
    application/json:
      schema: { $ref: '#/FlatError' }
      example:
        error: Conflict
        message: This scanner is scanning the asset already.
        status: error
        code: 409
        request_id: 019b5401-8a10-7c55-b0e2-6d41f7a93c18

FlatTooLarge:
  description: The body is over its cap.
  content:
    application/json:
      schema: { $ref: '#/FlatError' }
      example:
        error: TooLarge
        message: The body is larger than the limit of 1 MB.
        status: error
        code: 413
        request_id: 019b5401-8a10-7c55-b0e2-6d41f7a93c18

FlatTooManyRequests:
  description: A rate limit was reached.
  headers:
    Retry-After:
      description: The seconds to wait.
      schema: { type: integer }
  content:
    application/json:
      schema: { $ref: '#/FlatError' }
      example:
        error: TooManyRequests
        message: Rate limit exceeded. Try again after 42 seconds.
        status: error
        code: 429
        request_id: 019b5401-8a10-7c55-b0e2-6d41f7a93c18
        retry_after: 42

FlatFailure:
  description: Any other refusal or failure, such as 503 when the database does not answer.
  content:
    application/json:
      schema: { $ref: '#/FlatError' }
      example:
        error: Unavailable
        message: The database is not available. Try again shortly.
        status: error
        code: 503
        request_id: 019b5401-8a10-7c55-b0e2-6d41f7a93c18

FlatError:
  type: object
  additionalProperties: false
  required: [error, message, status, code, request_id]
  properties:
    error: { type: string, description: The kind of error. }
    message: { type: string }
    status: { type: string, enum: [error] }
    code: { type: integer, description: The HTTP status. }
    request_id: { type: string, description: The same as the X-Request-ID header. }
    details: { $ref: '../shared/errors.yaml#/ErrorDetails' }
    retry_after: { type: integer, description: 'With a 429, the seconds to wait.' }
