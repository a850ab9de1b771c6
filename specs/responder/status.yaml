paths:
  root:
    get:
      operationId: getResponderInfo
      tags: [Responder status]
      summary: Describe the responder service
      description: Its name and version.
      security: []
      x-role: public
      x-scope: none
      responses:
        '200':
          description: The description.
          content:
            application/json:
              schema: { $ref: '../shared/schemas.yaml#/ServiceInfo' }
              example: { service: responder, version: 0.1.0, status: running, docs: /docs }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  health:
    get:
      operationId: getResponderHealth
      tags: [Responder status]
      summary: Check the responder service
      description: >-
        The status is `degraded` while no worker takes jobs. If the database does not answer, the
        reply is 503.
      security: []
      x-role: public
      x-scope: none
      responses:
        '200':
          description: The database answers.
          content:
            application/json:
              schema: { $ref: '#/schemas/ResponderHealth' }
              example:
                status: healthy
                timestamp: '2026-03-02T09:15:00.000Z'
                version: 0.1.0
                uptime_seconds: 5400
                services: { database: healthy, worker: healthy, redis: healthy, celery: healthy }
        default: { $ref: '../shared/errors.yaml#/Failure' }

schemas:
  ResponderHealth:
    type: object
    additionalProperties: false
    required: [status, timestamp, version, uptime_seconds, services]
    properties:
      status: { type: string, enum: [healthy, degraded] }
      timestamp: { $ref: '../shared/schemas.yaml#/Time' }
      version: { type: string }
      uptime_seconds: { $ref: '../shared/schemas.yaml#/Count' }
      services:
        type: object
        additionalProperties: false
        required: [database, worker, redis, celery]
        properties:
          database: { $ref: '../shared/health.yaml#/PartHealth' }
          worker: { $ref: '../shared/health.yaml#/PartHealth' }
          redis: { $ref: '../shared/health.yaml#/PartHealth' }
          celery: { $ref: '../shared/health.yaml#/PartHealth' }
