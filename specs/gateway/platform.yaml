paths:
  health:
    get:
      operationId: getHealth
      tags: [Platform]
      summary: Check the platform
      description: Answers 200 while Merlon can reach its database, and 503 when it cannot.
      security: []
      x-role: public
      x-scope: none
      responses:
        '200': { $ref: '../shared/health.yaml#/Healthy' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  liveness:
    get:
      operationId: getLiveness
      tags: [Platform]
      summary: Check that the process answers
      description: Answers 200 whatever the state of the stores. Restart a process that does not.
      security: []
      x-role: public
      x-scope: none
      responses:
        '200': { $ref: '../shared/health.yaml#/Alive' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  readiness:
    get:
      operationId: getReadiness
      tags: [Platform]
      summary: Check that the process can serve
      description: >-
        Answers 503 while the process is stopping or cannot reach its database. Without any other
        part it still serves, and is `degraded`.
      security: []
      x-role: public
      x-scope: none
      responses:
        '200': { $ref: '../shared/health.yaml#/Ready' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  metrics:
    get:
      operationId: getPrometheusMetrics
      tags: [Platform]
      summary: Read the metrics
      description: Those of the process that answers, in the text format of Prometheus.
      security: [{ token: [] }, { key: [] }]
      x-role: superuser
      x-scope: read
      responses:
        '200': { $ref: '../shared/health.yaml#/Exposition' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  document:
    get:
      operationId: getOpenApi
      tags: [Platform]
      summary: Get the OpenAPI document
      description: Every service's operations in one OpenAPI 3.0.3 document.
      security: []
      x-role: public
      x-scope: none
      responses:
        '200':
          description: The document.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: true
                required: [openapi, paths]
                properties:
                  openapi: { type: string }
                  paths: { type: object, additionalProperties: true }
              example: { openapi: 3.0.3, info: { title: Merlon, version: 0.1.0 }, paths: {} }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  docs:
    get:
      operationId: getDocs
      tags: [Platform]
      summary: Read the API reference
      description: An interactive reference that loads nothing from outside Merlon.
      security: []
      x-role: public
      x-scope: none
      responses:
        '200':
          description: The page.
          content:
            text/html:
              schema: { type: string }
              example: <!doctype html><title>Merlon API</title>
        default: { $ref: '../shared/errors.yaml#/Failure' }

  docsFile:
    get:
      operationId: getDocsFile
      tags: [Platform]
      summary: Get a file of the API reference
      description: A script or style sheet that the reference page uses.
      security: []
      x-role: public
      x-scope: none
      parameters:
        - name: file
          in: path
          required: true
          description: The file's name.
          schema: { type: string }
          example: start.js
      responses:
        '200':
          description: The file.
          content:
            text/javascript:
              schema: { type: string }
              example: "SwaggerUIBundle({ url: '/openapi.json' });"
            text/css:
              schema: { type: string }
              example: 'body { margin: 0; }'
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        default: { $ref: '../shared/errors.yaml#/Failure' }
