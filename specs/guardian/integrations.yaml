paths:
  integrations:
    get:
      operationId: listIntegrations
      tags: [Integrations]
      summary: List integrations
      description: >-
        The team's integrations, newest first.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      parameters:
        - $ref: 'paging.yaml#/GuardianLimit'
        - $ref: '../shared/parameters.yaml#/Offset'
        - name: status
          in: query
          description: Only this status.
          schema: { $ref: 'scanners.yaml#/schemas/ConnectionStatus' }
          example: active
        - name: integration_type
          in: query
          description: Only this type.
          schema: { $ref: '#/schemas/IntegrationType' }
          example: ticketing
      responses:
        '200':
          description: One page of integrations.
          content:
            application/json:
              schema: { $ref: '#/schemas/IntegrationPage' }
              example:
                count: 1
                next: null
                previous: null
                results:
                  - id: 019b5402-3c5e-7f62-a1d8-9e04b6c3f757
                    name: Security project
                    integration_type: ticketing
                    platform: Jira
                    connector: jira
                    api_url: https://jira.example.com
                    config: { project_key: SEC }
                    status: active
                    last_error: null
                    last_sync: '2026-03-02T09:15:00.000Z'
                    synced_items: 23
                    created_at: '2026-03-02T09:15:00.000Z'
                    updated_at: '2026-03-02T09:15:00.000Z'
                pagination: { limit: 20, offset: 0, total: 1, pages: 1 }
        '400': { $ref: 'errors.yaml#/FlatBadRequest' }
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

    post:
      operationId: createIntegration
      tags: [Integrations]
      summary: Add an integration
      description: >-
        `platform` chooses the connector: Jira, GitHub, Slack, Teams, Splunk, PagerDuty, HTTP or
        webhook. Any other is stored as `inactive`. Credentials are never returned.
      security: [{ token: [] }, { key: [] }]
      x-role: member
      x-scope: write
      x-audit: [name, platform]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/NewIntegration' }
            example:
              {
                name: Security project,
                integration_type: ticketing,
                platform: Jira,
                api_url: 'https://jira.example.com',
                credentials: { token: NzY0OTk1MjE4 },
                config: { project_key: SEC },
              }
      responses:
        '201': { $ref: '#/responses/IntegrationReply' }
        '400': { $ref: 'errors.yaml#/FlatBadRequest' }
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '413': { $ref: 'errors.yaml#/FlatTooLarge' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

  integration:
    get:
      operationId: getIntegration
      tags: [Integrations]
      summary: Get an integration
      description: >-
        Its settings, without its credentials.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
      responses:
        '200': { $ref: '#/responses/IntegrationReply' }
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '404': { $ref: 'errors.yaml#/FlatNotFound' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

    patch:
      operationId: updateIntegration
      tags: [Integrations]
      summary: Change an integration
      description: >-
        Changes the fields that are given. A new `api_url` needs `credentials` again.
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
            schema: { $ref: '#/schemas/IntegrationChanges' }
            example: { name: Platform project }
      responses:
        '200': { $ref: '#/responses/IntegrationReply' }
        '400': { $ref: 'errors.yaml#/FlatBadRequest' }
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '404': { $ref: 'errors.yaml#/FlatNotFound' }
        '413': { $ref: 'errors.yaml#/FlatTooLarge' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

    delete:
      operationId: deleteIntegration
      tags: [Integrations]
      summary: Delete an integration
      description: >-
        Tickets keep the links to their twins, and no longer follow them.
      security: [{ token: [] }, { key: [] }]
      x-role: admin
      x-scope: admin
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
      responses:
        '204':
          description: The integration is gone.
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '404': { $ref: 'errors.yaml#/FlatNotFound' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

  test:
    post:
      operationId: testIntegration
      tags: [Integrations]
      summary: Test an integration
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
              schema: { $ref: '#/schemas/IntegrationTest' }
              example:
                integration_id: 019b5402-3c5e-7f62-a1d8-9e04b6c3f757
                status: connected
                platform: Jira
                message: Connected.
                projects_available: 4
                test_time: '2026-03-02T09:15:00.000Z'
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '404': { $ref: 'errors.yaml#/FlatNotFound' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

responses:
  IntegrationReply:
    description: The integration.
    content:
      application/json:
        schema: { $ref: '#/schemas/Integration' }
        example:
          id: 019b5402-3c5e-7f62-a1d8-9e04b6c3f757
          name: Security project
          integration_type: ticketing
          platform: Jira
          connector: jira
          api_url: https://jira.example.com
          config: { project_key: SEC }
          status: active
          last_error: null
          last_sync: '2026-03-02T09:15:00.000Z'
          synced_items: 23
          created_at: '2026-03-02T09:15:00.000Z'
          updated_at: '2026-03-02T09:15:00.000Z'

schemas:
  IntegrationType: { type: string, enum: [ticketing, siem, notification, vulnerability] }

  NewIntegration:
    type: object
    additionalProperties: false
    required: [name, integration_type, platform, api_url, credentials]
    properties:
      name: { type: string, pattern: '\S', maxLength: 200 }
      integration_type: { $ref: '#/schemas/IntegrationType' }
      platform: { type: string, pattern: '\S', maxLength: 200 }
      api_url: { type: string, maxLength: 2000 }
      credentials:
        { type: object, maxProperties: 20, additionalProperties: { type: string, maxLength: 8000 } }
      config: { type: object, additionalProperties: true, maxProperties: 50 }

  IntegrationChanges:
    type: object
    additionalProperties: false
    properties:
      name: { type: string, pattern: '\S', maxLength: 200 }
      integration_type: { $ref: '#/schemas/IntegrationType' }
      enabled: { type: boolean }
      api_url: { type: string, maxLength: 2000 }
      credentials:
        { type: object, maxProperties: 20, additionalProperties: { type: string, maxLength: 8000 } }
      config: { type: object, additionalProperties: true, maxProperties: 50 }

  Integration:
    type: object
    additionalProperties: false
    required:
      [
        id,
        name,
        integration_type,
        platform,
        connector,
        api_url,
        config,
        status,
        last_error,
        last_sync,
        synced_items,
        created_at,
        updated_at,
      ]
    properties:
      id: { $ref: '../shared/schemas.yaml#/Id' }
      name: { type: string }
      integration_type: { $ref: '#/schemas/IntegrationType' }
      platform: { type: string }
      connector: { $ref: '../shared/schemas.yaml#/OptionalText' }
      api_url: { type: string, description: 'Only the origin, where the URL is itself a secret.' }
      config: { type: object, additionalProperties: true }
      status: { $ref: 'scanners.yaml#/schemas/ConnectionStatus' }
      last_error: { $ref: '../shared/schemas.yaml#/OptionalText' }
      last_sync: { $ref: '../shared/schemas.yaml#/OptionalTime' }
      synced_items: { type: integer, description: Tickets made and notices delivered. }
      created_at: { $ref: '../shared/schemas.yaml#/Time' }
      updated_at: { $ref: '../shared/schemas.yaml#/Time' }

  IntegrationPage:
    type: object
    additionalProperties: false
    required: [count, next, previous, results, pagination]
    properties:
      count: { $ref: '../shared/schemas.yaml#/Count' }
      next: { $ref: '../shared/schemas.yaml#/PageLink' }
      previous: { $ref: '../shared/schemas.yaml#/PageLink' }
      results: { type: array, items: { $ref: '#/schemas/Integration' } }
      pagination: { $ref: 'paging.yaml#/GuardianPagination' }

  IntegrationTest:
    type: object
    additionalProperties: false
    required: [integration_id, status, platform, message, projects_available, test_time]
    properties:
      integration_id: { $ref: '../shared/schemas.yaml#/Id' }
      status: { $ref: 'scanners.yaml#/schemas/TestStatus' }
      platform: { type: string }
      message: { type: string }
      projects_available: { type: integer, nullable: true }
      test_time: { $ref: '../shared/schemas.yaml#/Time' }
