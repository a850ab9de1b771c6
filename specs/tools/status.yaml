paths:
  health:
    get:
      operationId: getToolsHealth
      tags: [Tools status]
      summary: Check the tools service
      description: >-
        Answers 200 while the service can reach its database, and 503 when it cannot.
      security: []
      x-role: public
      x-scope: none
      responses:
        '200': { $ref: '../shared/health.yaml#/Healthy' }
        default: { $ref: '../shared/errors.yaml#/Failure' }
