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
