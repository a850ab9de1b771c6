paths:
  keys:
    post:
      operationId: createGuardianKey
      tags: [Guardian keys]
      summary: Create a key for guardian
      description: >-
        An ordinary personal key with the scope `guardian:admin`. List and revoke it under
        `/api/v1/identity/api-keys`.
      security: [{ token: [] }]
      x-role: viewer
      x-scope: none
      x-audit: [name, description, expires_in_days]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/NewGuardianKey' }
            example: { name: Nightly scans, expires_in_days: 90 }
      responses:
        '201':
          description: The key. Its secret is shown only here.
          content:
            application/json:
              schema: { $ref: '#/schemas/GuardianKey' }
              example:
                id: 019b5401-9d42-7c18-8e6b-3a5f0c27d914
                name: Nightly scans
                prefix: mrl_5f2a9c01d7e3
                key: mrl_5f2a9c01d7e3_Vb3k0m1QeT7xJc9sLr2uYw5nHd8aFz4gPi6oXq0tBvE
                status: active
                created_at: '2026-03-02T09:15:00.000Z'
                expires_at: '2026-05-31T09:15:00.000Z'
        '400': { $ref: 'errors.yaml#/FlatBadRequest' }
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '409': { $ref: 'errors.yaml#/FlatConflict' }
        '413': { $ref: 'errors.yaml#/FlatTooLarge' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

schemas:
  NewGuardianKey:
    type: object
    additionalProperties: false
    required: [name]
    properties:
      name: { type: string, pattern: '\S', maxLength: 200 }
      description: { type: string, maxLength: 2000, description: Kept in the audit log. }
      expires_in_days: { type: integer, minimum: 1, maximum: 3650, nullable: true }

  GuardianKey:
    type: object
    additionalProperties: false
    required: [id, name, prefix, key, status, created_at, expires_at]
    properties:
      id: { $ref: '../shared/schemas.yaml#/Id' }
      name: { type: string }
      prefix: { type: string }
      key: { type: string }
      status: { type: string, enum: [active] }
      created_at: { $ref: '../shared/schemas.yaml#/Time' }
      expires_at: { $ref: '../shared/schemas.yaml#/OptionalTime' }
