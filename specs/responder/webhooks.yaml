paths:
  webhooks:
    get:
      operationId: listWebhooks
      tags: [Webhooks]
      summary: List inbound webhooks
      description: Newest first, without their secrets.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      parameters:
        - $ref: 'vocabulary.yaml#/ResponderLimit'
        - $ref: '../shared/parameters.yaml#/Offset'
      responses:
        '200':
          description: One page of webhooks.
          content:
            application/json:
              schema: { $ref: '#/schemas/WebhookPage' }
              example:
                count: 1
                next: null
                previous: null
                results:
                  - id: 019b5403-6f7c-7e42-9a6d-5c81f0b2d77c
                    name: edr
                    url: /api/v1/responder/hooks/019b5403-6f7c-7e42-9a6d-5c81f0b2d77c
                    raises_alerts: true
                    last_received_at: null
                    created_at: '2026-03-02T09:15:00.000Z'
                pagination: { limit: 50, offset: 0, total: 1 }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }
    post:
      operationId: createWebhook
      tags: [Webhooks]
      summary: Add an inbound webhook
      description: >-
        Only this reply holds its secret. A playbook listens to it by its name. Two can share a name,
        as while a sender moves to a new secret.
      security: [{ token: [] }, { key: [] }]
      x-role: admin
      x-scope: admin
      x-audit: [name]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/NewWebhook' }
            example: { name: edr, raises_alerts: true }
      responses:
        '201':
          description: The webhook.
          content:
            application/json:
              schema: { $ref: '#/schemas/Webhook' }
              example:
                id: 019b5403-6f7c-7e42-9a6d-5c81f0b2d77c
                name: edr
                url: /api/v1/responder/hooks/019b5403-6f7c-7e42-9a6d-5c81f0b2d77c
                raises_alerts: true
                last_received_at: null
                created_at: '2026-03-02T09:15:00.000Z'
                secret: whsec_ZXhhbXBsZSBzZWNyZXQsIG5vdCBmb3IgdXNlLi4=
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '409': { $ref: '../shared/errors.yaml#/Conflict' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  webhook:
    delete:
      operationId: deleteWebhook
      tags: [Webhooks]
      summary: Delete an inbound webhook
      description: Its URL and secret stop working.
      security: [{ token: [] }, { key: [] }]
      x-role: admin
      x-scope: admin
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
      responses:
        '204':
          description: The webhook is gone.
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  receive:
    post:
      operationId: receiveWebhook
      tags: [Webhooks]
      summary: Deliver to an inbound webhook
      description: >-
        The body is a JSON object of up to 1 MB, signed as Standard Webhooks describes. A wrong
        signature, or a time more than five minutes off, answers 401. A `webhook-id` that was seen
        before starts nothing.
      security: []
      x-role: public
      x-scope: none
      x-limit: hook
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
        - name: webhook-id
          in: header
          description: The same on each try of one message.
          schema: { type: string }
          example: msg_2Kx8Qp
        - name: webhook-timestamp
          in: header
          description: The time of this try, in seconds since 1970.
          schema: { type: string }
          example: '1772442900'
        - name: webhook-signature
          in: header
          description: '`v1,` and the HMAC-SHA256 of the id, time and body, in base64.'
          schema: { type: string }
          example: v1,K5oZfzN95Z9UVu1EsfQmfVNQhnkZ2pj9o9NDN/H/pI4=
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema: { type: string, format: binary }
            example: |
              {"title": "Credential dumping on web-01", "severity": "high"}
      responses:
        '202':
          description: The message is stored.
          content:
            application/json:
              schema: { $ref: '#/schemas/WebhookReceipt' }
              example:
                is_duplicate: false
                alert_id: 019b5403-2b38-7e42-9a6d-5c81f0b2d738
                run_ids: [019b5403-1a27-7e42-9a6d-5c81f0b2d727]
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

schemas:
  NewWebhook:
    type: object
    additionalProperties: false
    required: [name]
    properties:
      name: { type: string, pattern: '^[a-z][a-z0-9_-]{0,63}$' }
      raises_alerts: { type: boolean, description: Each message also becomes an alert. }
      secret:
        type: string
        maxLength: 200
        description: For a sender that makes its own. By default, Merlon makes one.

  Webhook:
    type: object
    additionalProperties: false
    required: [id, name, url, raises_alerts, last_received_at, created_at]
    properties:
      id: { $ref: '../shared/schemas.yaml#/Id' }
      name: { type: string }
      url: { type: string }
      raises_alerts: { type: boolean }
      last_received_at: { $ref: '../shared/schemas.yaml#/OptionalTime' }
      created_at: { $ref: '../shared/schemas.yaml#/Time' }
      secret: { type: string }

  WebhookPage:
    type: object
    additionalProperties: false
    required: [count, next, previous, results, pagination]
    properties:
      count: { $ref: '../shared/schemas.yaml#/Count' }
      next: { $ref: '../shared/schemas.yaml#/PageLink' }
      previous: { $ref: '../shared/schemas.yaml#/PageLink' }
      results: { type: array, items: { $ref: '#/schemas/Webhook' } }
      pagination: { $ref: '../shared/schemas.yaml#/Pagination' }

  WebhookReceipt:
    type: object
    additionalProperties: false
    required: [is_duplicate, alert_id, run_ids]
    properties:
      is_duplicate: { type: boolean }
      alert_id: { $ref: '../shared/schemas.yaml#/OptionalText' }
      run_ids: { $ref: '../shared/schemas.yaml#/Texts' }
