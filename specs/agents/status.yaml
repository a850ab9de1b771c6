paths:
  root:
    get:
      operationId: getAgentsInfo
      tags: [Agents status]
      summary: Describe the agents service
      description: Its name, version and port.
      security: []
      x-role: public
      x-scope: none
      responses:
        '200':
          description: The service runs.
          content:
            application/json:
              schema: { $ref: '#/schemas/AgentsInfo' }
              example: { service: agents, version: 0.1.0, status: running, port: 8443, docs: /docs }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  health:
    get:
      operationId: getAgentsHealth
      tags: [Agents status]
      summary: Check the agents service
      description: >-
        The status is `degraded` while no worker takes jobs. If the database does not answer, the
        reply is 503. The model is not asked.
      security: []
      x-role: public
      x-scope: none
      responses:
        '200':
          description: The database answers.
          content:
            application/json:
              schema: { $ref: '#/schemas/AgentsHealth' }
              example:
                status: healthy
                timestamp: '2026-03-02T09:15:00.000Z'
                version: 0.1.0
                uptime_seconds: 5400
                services:
                  {
                    database: healthy,
                    worker: healthy,
                    model: configured,
                    redis: healthy,
                    celery: healthy,
                    openai: configured,
                  }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  stats:
    get:
      operationId: getAgentsStats
      tags: [Agents status]
      summary: Get the team's figures of analyses
      description: Of those that are kept. Today is the day in UTC.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      responses:
        '200':
          description: The figures.
          content:
            application/json:
              schema: { $ref: '#/schemas/AgentsStats' }
              example:
                {
                  total_analyses: 412,
                  pending_tasks: 0,
                  running_tasks: 1,
                  completed_today: 17,
                  failed_today: 0,
                  average_duration_seconds: 0.6,
                  uptime_seconds: 5400,
                  success_rate: 0.99,
                  verdicts: { malicious: 31, suspicious: 48, benign: 12, unknown: 316 },
                }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

schemas:
  AgentsInfo:
    type: object
    additionalProperties: false
    required: [service, version, status, port, docs]
    properties:
      service: { type: string }
      version: { type: string }
      status: { type: string, enum: [running] }
      port: { $ref: '../shared/schemas.yaml#/Count' }
      docs: { type: string }

  AgentsHealth:
    type: object
    additionalProperties: false
    required: [status, timestamp, version, uptime_seconds, services]
    properties:
      status: { type: string, enum: [healthy, degraded] }
      timestamp: { $ref: '../shared/schemas.yaml#/Time' }
      version: { type: string }
      uptime_seconds: { $ref: '../shared/schemas.yaml#/Count' }
      services: { $ref: '#/schemas/AgentsParts' }

  AgentsParts:
    type: object
    additionalProperties: false
    description: >-
      `redis` reports on the store of the queue, `celery` on the worker, and `openai` on the
      model.
    required: [database, worker, model, redis, celery, openai]
    properties:
      database: { $ref: '../shared/health.yaml#/PartHealth' }
      worker: { $ref: '../shared/health.yaml#/PartHealth' }
      model: { $ref: '#/schemas/ModelHealth' }
      redis: { $ref: '../shared/health.yaml#/PartHealth' }
      celery: { $ref: '../shared/health.yaml#/PartHealth' }
      openai: { $ref: '#/schemas/ModelHealth' }

  ModelHealth:
    type: string
    enum: [not_configured, configured, failing]
    description: It is `failing` if the last request to it failed.

  AgentsStats:
    type: object
    additionalProperties: false
    required:
      [
        total_analyses,
        pending_tasks,
        running_tasks,
        completed_today,
        failed_today,
        average_duration_seconds,
        uptime_seconds,
        success_rate,
        verdicts,
      ]
    properties:
      total_analyses: { $ref: '../shared/schemas.yaml#/Count' }
      pending_tasks: { $ref: '../shared/schemas.yaml#/Count' }
      running_tasks: { $ref: '../shared/schemas.yaml#/Count' }
      completed_today: { $ref: '../shared/schemas.yaml#/Count' }
      failed_today: { $ref: '../shared/schemas.yaml#/Count' }
      average_duration_seconds: { type: number, nullable: true }
      uptime_seconds: { $ref: '../shared/schemas.yaml#/Count' }
      success_rate:
        {
          type: number,
          nullable: true,
          description: 'From 0 to 1, among those that completed or failed.',
        }
      verdicts: { $ref: '#/schemas/VerdictCounts' }

  VerdictCounts:
    type: object
    additionalProperties: false
    required: [malicious, suspicious, benign, unknown]
    properties:
      malicious: { $ref: '../shared/schemas.yaml#/Count' }
      suspicious: { $ref: '../shared/schemas.yaml#/Count' }
      benign: { $ref: '../shared/schemas.yaml#/Count' }
      unknown: { $ref: '../shared/schemas.yaml#/Count' }
