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
