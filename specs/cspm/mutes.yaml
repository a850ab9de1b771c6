paths:
  mutes:
    get:
      operationId: listCloudMutes
      tags: [Cloud mutes]
      summary: List mutes
      description: Newest first, expired ones too.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      parameters:
        - $ref: 'vocabulary.yaml#/CloudLimit'
        - $ref: '../shared/parameters.yaml#/Offset'
      responses:
        '200':
          description: One page of mutes.
          content:
            application/json:
              schema: { $ref: '#/schemas/CloudMutePage' }
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &mute
                    id: 019b5401-d05b-7a93-8c27-f3b61e9d0a45
                    check_id: AWS_S3_001
                    account_id: null
                    region: null
                    resource_id: arn:aws:s3:::www-*
                    reason: These buckets hold the public site.
                    expires_at: '2036-06-01T00:00:00.000000'
                    is_active: true
                    created_by: admin@example.com
                    created_at: '2026-03-02T09:15:00.000000'
                pagination: { limit: 100, offset: 0, total: 1 }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }
    post:
      operationId: createCloudMute
      tags: [Cloud mutes]
      summary: Mute a check
      description: >-
        Its failures are marked as muted in every report, at once and until the mute expires. A
        mute with the same check, account, region and resource is replaced.
      security: [{ token: [] }, { key: [] }]
      x-role: member
      x-scope: write
      x-action: true
      x-audit: [check_id, account_id, region, resource_id, reason, expires_at]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/NewCloudMute' }
            example:
              check_id: AWS_S3_001
              resource_id: arn:aws:s3:::www-*
              reason: These buckets hold the public site.
              expires_at: '2036-06-01T00:00:00Z'
      responses:
        '201':
          description: The mute.
          content:
            application/json:
              schema: { $ref: '#/schemas/CloudMute' }
              example: *mute
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  mute:
    delete:
      operationId: deleteCloudMute
      tags: [Cloud mutes]
      summary: Delete a mute
      description: Its failures count as findings again.
      security: [{ token: [] }, { key: [] }]
      x-role: member
      x-scope: write
      x-action: true
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
      responses:
        '204':
          description: It is deleted.
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

schemas:
  NewCloudMute:
    type: object
    additionalProperties: false
    description: A field that is left out matches everything.
    required: [check_id, reason, expires_at]
    properties:
      check_id: { type: string, maxLength: 100 }
      account_id: { type: string, minLength: 1, maxLength: 200 }
      region: { type: string, minLength: 1, maxLength: 64 }
      resource_id:
        {
          type: string,
          minLength: 1,
          maxLength: 2048,
          description: 'A `*` at its end stands for any ending.',
        }
      reason: { type: string, pattern: '\S', maxLength: 2000 }
      expires_at:
        {
          type: string,
          maxLength: 64,
          description: 'An ISO 8601 time in the future, in UTC unless it has a zone.',
        }

  CloudMute:
    type: object
    additionalProperties: false
    required:
      [
        id,
        check_id,
        account_id,
        region,
        resource_id,
        reason,
        expires_at,
        is_active,
        created_by,
        created_at,
      ]
    properties:
      id: { $ref: '../shared/schemas.yaml#/Id' }
      check_id: { type: string }
      account_id: { $ref: '../shared/schemas.yaml#/OptionalText' }
      region: { $ref: '../shared/schemas.yaml#/OptionalText' }
      resource_id: { $ref: '../shared/schemas.yaml#/OptionalText' }
      reason: { type: string }
      expires_at: { $ref: 'vocabulary.yaml#/CloudTime' }
      is_active: { type: boolean }
      created_by: { $ref: '../shared/schemas.yaml#/OptionalText' }
      created_at: { $ref: 'vocabulary.yaml#/CloudTime' }

  AppliedMute:
    type: object
    nullable: true
    additionalProperties: false
    description: The mute that now covers this failure, if any.
    required: [id, reason, expires_at]
    properties:
      id: { $ref: '../shared/schemas.yaml#/Id' }
      reason: { type: string }
      expires_at: { $ref: 'vocabulary.yaml#/CloudTime' }

  CloudMutePage:
    type: object
    additionalProperties: false
    required: [count, next, previous, results, pagination]
    properties:
      count: { $ref: '../shared/schemas.yaml#/Count' }
      next: { $ref: '../shared/schemas.yaml#/PageLink' }
      previous: { $ref: '../shared/schemas.yaml#/PageLink' }
      results: { type: array, items: { $ref: '#/schemas/CloudMute' } }
      pagination: { $ref: '../shared/schemas.yaml#/Pagination' }
