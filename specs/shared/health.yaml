Healthy:
  description: The database answers.
  content:
    application/json:
      schema: { $ref: '#/Health' }
      example:
        status: healthy
        timestamp: '2026-03-02T09:15:00.000Z'
        version: 0.1.0
        uptime_seconds: 5400
        services: { database: healthy }

Health:
  type: object
  additionalProperties: false
  required: [status, timestamp, version, uptime_seconds, services]
  properties:
    status: { type: string, enum: [healthy] }
    timestamp: { $ref: 'schemas.yaml#/Time' }
    version: { type: string }
    uptime_seconds: { $ref: 'schemas.yaml#/Count' }
    services:
      type: object
      additionalProperties: false
      required: [database]
      properties:
        database: { type: string, enum: [healthy] }

PartHealth: { type: string, enum: [healthy, unhealthy] }

Alive:
  description: The process answers.
  content:
    application/json:
      schema:
        type: object
        additionalProperties: false
        required: [status]
        properties:
          status: { type: string, enum: [alive] }
      example: { status: alive }

Ready:
  description: The process can serve.
  content:
    application/json:
      schema: { $ref: '#/Readiness' }
      example:
        status: ready
        parts: { database: healthy, worker: healthy, redis: healthy }

Readiness:
  type: object
  additionalProperties: false
  required: [status, parts]
  properties:
    status: { type: string, enum: [ready, degraded] }
    parts:
      type: object
      description: Each part that this process depends on.
      additionalProperties: { $ref: '#/PartHealth' }

Exposition:
  description: The metrics.
  content:
    text/plain:
      schema: { type: string }
      example: merlon_jobs{state="queued"} 3
