paths:
  health:
    get:
      operationId: getDataHealth
      tags: [Data status]
      summary: Check the data service
      description: Answers 200 while the service can reach its database, and 503 when it cannot.
      security: []
      x-role: public
      x-scope: none
      responses:
        '200': { $ref: '../shared/health.yaml#/Healthy' }
        default: { $ref: '../shared/errors.yaml#/Failure' }
