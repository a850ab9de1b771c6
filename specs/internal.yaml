openapi: 3.0.3
info:
  title: Merlon internal routes
  version: 0.1.0
  description: What Merlon's processes ask of each other. The gateway routes none of it.
servers:
  - url: http://127.0.0.1:8081
tags:
  - { name: Identity, description: On the identity service's port. }
  - { name: Gateway, description: On a gateway's internal port. }
  - { name: Probes, description: On every service's port and every internal port. }
paths:
  /internal/authorize:
    post:
      operationId: authorizeCredential
      tags: [Identity]
      summary: Check a credential
      description: Says who is behind a token or an API key. Send one of the two.
      security: [{ gatewaySecret: [] }]
      x-role: gateway
      x-scope: none
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              properties:
                token: { type: string }
                api_key: { type: string }
                accepts_ended_login:
                  type: boolean
                  description: For a logout, which can be repeated.
            example: { api_key: mrl_5f0c2a9d41e7_example }
      responses:
        '200':
          description: The caller.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Authorization' }
              example:
                user_id: 019b5401-8a10-7c55-b0e2-6d41f7a93c18
                email: admin@example.com
                is_superuser: false
                memberships:
                  - { team_id: 019b5401-8a11-7d02-9c3b-52e8a1f0b644, role: owner, is_barred: false }
                key: { prefix: mrl_5f0c2a9d41e7, scopes: [read] }
        '401': { $ref: 'shared/errors.yaml#/Unauthenticated' }
        '400': { $ref: 'shared/errors.yaml#/BadRequest' }
        '403': { $ref: 'shared/errors.yaml#/Forbidden' }
        '413': { $ref: 'shared/errors.yaml#/TooLarge' }
        default: { $ref: 'shared/errors.yaml#/Failure' }

  /internal/revision:
    get:
      operationId: getAccessRevision
      tags: [Identity]
      summary: Read the revision of access
      description: It rises with each change to who may do what.
      security: [{ gatewaySecret: [] }]
      x-role: gateway
      x-scope: none
      responses:
        '200':
          description: The revision.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                properties:
                  revision: { type: integer }
              example: { revision: 42 }
        '403': { $ref: 'shared/errors.yaml#/Forbidden' }
        default: { $ref: 'shared/errors.yaml#/Failure' }

  /internal/purge:
    post:
      operationId: purgeAuthorizations
      tags: [Gateway]
      summary: Empty the authorization cache
      description: The gateway asks identity about each credential anew.
      security: [{ gatewaySecret: [] }]
      x-role: gateway
      x-scope: none
      responses:
        '204': { description: The cache is empty. }
        '403': { $ref: 'shared/errors.yaml#/Forbidden' }
        default: { $ref: 'shared/errors.yaml#/Failure' }

  /health/live:
    get:
      operationId: getLiveness
      tags: [Probes]
      summary: Check that the process answers
      description: As on the gateway.
      security: []
      x-role: public
      x-scope: none
      responses:
        '200': { $ref: 'shared/health.yaml#/Alive' }
        default: { $ref: 'shared/errors.yaml#/Failure' }

  /health/ready:
    get:
      operationId: getReadiness
      tags: [Probes]
      summary: Check that the process can serve
      description: As on the gateway.
      security: []
      x-role: public
      x-scope: none
      responses:
        '200': { $ref: 'shared/health.yaml#/Ready' }
        default: { $ref: 'shared/errors.yaml#/Failure' }

  /metrics:
    get:
      operationId: getPrometheusMetrics
      tags: [Probes]
      summary: Read the metrics
      description: As on the gateway, but with no credential. They name no team and no user.
      security: []
      x-role: public
      x-scope: none
      responses:
        '200': { $ref: 'shared/health.yaml#/Exposition' }
        default: { $ref: 'shared/errors.yaml#/Failure' }

components:
  securitySchemes:
    gatewaySecret: { $ref: 'shared/security.yaml#/gatewaySecret' }
  schemas:
    Authorization:
      type: object
      additionalProperties: false
      required: [user_id, email, is_superuser, memberships]
      properties:
        user_id: { type: string }
        email: { type: string, nullable: true }
        is_superuser: { type: boolean }
        memberships:
          type: array
          description: The default team comes first.
          items:
            type: object
            additionalProperties: false
            required: [team_id, role, is_barred]
            properties:
              team_id: { type: string }
              role: { type: string, enum: [viewer, member, admin, owner] }
              is_barred:
                type: boolean
                description: The team requires a second factor that the user lacks.
        login:
          type: object
          additionalProperties: false
          required: [id, created_at]
          properties:
            id: { type: string }
            created_at: { type: string }
        key:
          type: object
          additionalProperties: false
          required: [prefix, scopes]
          properties:
            prefix: { type: string }
            scopes: { type: array, items: { type: string } }
        expires_at:
          type: string
          description: Missing for a key that never expires.
