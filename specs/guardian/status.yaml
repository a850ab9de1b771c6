paths:
  health:
    get:
      operationId: getGuardianHealth
      tags: [Guardian status]
      summary: Check the guardian service
      description: Answers 200 while the service can reach its database, and 503 when it cannot.
      security: []
      x-role: public
      x-scope: none
      responses:
        '200': { $ref: '../shared/health.yaml#/Healthy' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

  root:
    get:
      operationId: getGuardianInfo
      tags: [Guardian status]
      summary: Describe the guardian service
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
              example: { service: guardian, version: 0.1.0, status: running, docs: /docs }
        default: { $ref: 'errors.yaml#/FlatFailure' }
