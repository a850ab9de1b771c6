paths:
  health:
    get:
      operationId: getIdentityHealth
      tags: [Identity status]
      summary: Check the identity service
      description: Answers 200 while the service can reach its database, and 503 when it cannot.
      security: []
      x-role: public
      x-scope: none
      responses:
        '200': { $ref: '../shared/health.yaml#/Healthy' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  root:
    get:
      operationId: getIdentityInfo
      tags: [Identity status]
      summary: Describe the identity service
      description: >-
        Its name and version.
      security: []
      x-role: public
      x-scope: none
      responses:
        '200':
          description: The description.
          content:
            application/json:
              schema: { $ref: '../shared/schemas.yaml#/ServiceInfo' }
              example: { service: identity, version: 0.1.0, status: running, docs: /docs }
        default: { $ref: '../shared/errors.yaml#/Failure' }
