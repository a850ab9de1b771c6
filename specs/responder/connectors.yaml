paths:
  connectors:
    get:
      operationId: listConnectors
      tags: [Connectors]
      summary: List connectors
      description: >-
        Guardian's integrations are these same records. A platform that has none is listed too, as
        `inactive`.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      parameters:
        - name: category
          in: query
          description: Only this category.
          schema: { $ref: '#/schemas/ConnectorCategory' }
          example: notification
        - name: status
          in: query
          description: Only this status.
          schema: { $ref: '#/schemas/ConnectorStatus' }
          example: inactive
        - $ref: 'vocabulary.yaml#/ResponderLimit'
        - $ref: '../shared/parameters.yaml#/Offset'
      responses:
        '200':
          description: One page of connectors.
          content:
            application/json:
              schema: { $ref: '#/schemas/ConnectorPage' }
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &connector
                    id: 019b5403-5e6b-7e42-9a6d-5c81f0b2d76b
                    name: Security channel
                    category: notification
                    platform: slack
                    status: active
                    version: 0.1.0
                    supported_actions: [slack.send_message]
                    is_configured: true
                    api_url: https://hooks.slack.example.com
                    config: { events: [] }
                    last_error: null
                    last_tested: '2026-03-02T09:15:00.000Z'
                pagination: { limit: 50, offset: 0, total: 1 }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }
    post:
      operationId: createConnector
      tags: [Connectors]
      summary: Set up a connector
      description: >-
        Its credentials are never returned. It gets none of guardian's notices, unless
        `config.events` names them.
      security: [{ token: [] }, { key: [] }]
      x-role: admin
      x-scope: admin
      x-audit: [name]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/NewConnector' }
            example:
              platform: slack
              name: Security channel
              api_url: https://hooks.slack.example.com/services/T01/B02/k3Yq8
      responses:
        '201':
          $ref: '#/responses/ConnectorReply'
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  connector:
    patch:
      operationId: updateConnector
      tags: [Connectors]
      summary: Change a connector
      description: Changes the fields that are given. A new `api_url` needs `credentials` again.
      security: [{ token: [] }, { key: [] }]
      x-role: admin
      x-scope: admin
      x-audit: [name]
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/ConnectorChanges' }
            example: { name: Incident channel }
      responses:
        '200':
          $ref: '#/responses/ConnectorReply'
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }
    delete:
      operationId: deleteConnector
      tags: [Connectors]
      summary: Delete a connector
      description: Steps that need it will fail.
      security: [{ token: [] }, { key: [] }]
      x-role: admin
      x-scope: admin
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
      responses:
        '204':
          description: The connector is gone.
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  test:
    post:
      operationId: testConnector
      tags: [Connectors]
      summary: Test a connector
      description: >-
        Connects with its settings. A failure answers 200 too, with the status `error` and the
        reason.
      security: [{ token: [] }, { key: [] }]
      x-role: member
      x-scope: write
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
      responses:
        '200':
          description: The outcome.
          content:
            application/json:
              schema: { $ref: '#/schemas/ConnectorTest' }
              example:
                id: 019b5403-5e6b-7e42-9a6d-5c81f0b2d76b
                status: connected
                message: Slack accepted a test message.
                test_time: '2026-03-02T09:15:00.000Z'
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

responses:
  ConnectorReply:
    description: The connector.
    content:
      application/json:
        schema: { $ref: '#/schemas/Connector' }
        example: *connector

schemas:
  ConnectorCategory: { type: string, enum: [ticketing, notification, orchestration, threat_intel] }

  ConnectorStatus: { type: string, enum: [active, inactive, error] }

  NewConnector:
    type: object
    additionalProperties: false
    required: [platform, name, api_url]
    properties:
      platform:
        type: string
        enum: [github, http, jira, pagerduty, slack, splunk, teams, webhook]
      name: { type: string, pattern: \S, maxLength: 200 }
      api_url: { type: string, maxLength: 2000 }
      credentials:
        type: object
        maxProperties: 20
        additionalProperties: { type: string, maxLength: 8000 }
      config: { type: object, additionalProperties: true, maxProperties: 49 }

  ConnectorChanges:
    type: object
    additionalProperties: false
    properties:
      name: { type: string, pattern: \S, maxLength: 200 }
      enabled: { type: boolean }
      api_url: { type: string, maxLength: 2000 }
      credentials:
        type: object
        maxProperties: 20
        additionalProperties: { type: string, maxLength: 8000 }
      config: { type: object, additionalProperties: true, maxProperties: 49 }

  Connector:
    type: object
    additionalProperties: false
    required:
      [
        id,
        name,
        category,
        platform,
        status,
        version,
        supported_actions,
        is_configured,
        api_url,
        config,
        last_error,
        last_tested,
      ]
    properties:
      id: { type: string, description: "The platform's name, for one that has no record." }
      name: { type: string }
      category: { $ref: '#/schemas/ConnectorCategory' }
      platform: { type: string }
      status: { $ref: '#/schemas/ConnectorStatus' }
      version: { type: string }
      supported_actions: { $ref: '../shared/schemas.yaml#/Texts' }
      is_configured: { type: boolean }
      api_url:
        type: string
        nullable: true
        description: Only the origin, where the URL is itself a secret.
      config: { type: object, additionalProperties: true }
      last_error: { $ref: '../shared/schemas.yaml#/OptionalText' }
      last_tested: { $ref: '../shared/schemas.yaml#/OptionalTime' }

  ConnectorPage:
    type: object
    additionalProperties: false
    required: [count, next, previous, results, pagination]
    properties:
      count: { $ref: '../shared/schemas.yaml#/Count' }
      next: { $ref: '../shared/schemas.yaml#/PageLink' }
      previous: { $ref: '../shared/schemas.yaml#/PageLink' }
      results: { type: array, items: { $ref: '#/schemas/Connector' } }
      pagination: { $ref: '../shared/schemas.yaml#/Pagination' }

  ConnectorTest:
    type: object
    additionalProperties: false
    required: [id, status, message, test_time]
    properties:
      id: { $ref: '../shared/schemas.yaml#/Id' }
      status: { type: string, enum: [connected, error] }
      message: { type: string }
      test_time: { $ref: '../shared/schemas.yaml#/Time' }
