paths:
  subscriptions:
    get:
      operationId: listSubscriptions
      tags: [Subscriptions]
      summary: List event subscriptions
      description: Newest first, without their secrets.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      parameters:
        - $ref: 'vocabulary.yaml#/ResponderLimit'
        - $ref: '../shared/parameters.yaml#/Offset'
      responses:
        '200':
          description: One page of subscriptions.
          content:
            application/json:
              schema: { $ref: '#/schemas/SubscriptionPage' }
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &subscription
                    id: 019b5403-708d-7e42-9a6d-5c81f0b2d78d
                    name: SIEM
                    url: https://siem.example.com
                    events: [responder.alert.created]
                    enabled: true
                    last_error: null
                    created_at: '2026-03-02T09:15:00.000Z'
                pagination: { limit: 50, offset: 0, total: 1 }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }
    post:
      operationId: createSubscription
      tags: [Subscriptions]
      summary: Subscribe to events
      description: >-
        Each event is posted to the URL, in order, signed as Standard Webhooks describes. Only this
        reply holds the secret.
      security: [{ token: [] }, { key: [] }]
      x-role: admin
      x-scope: admin
      x-audit: [name]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/NewSubscription' }
            example:
              name: SIEM
              url: https://siem.example.com/hooks/merlon
              events: [cspm.scan.failed]
      responses:
        '201':
          description: The subscription.
          content:
            application/json:
              schema: { $ref: '#/schemas/Subscription' }
              example:
                id: 019b5403-708d-7e42-9a6d-5c81f0b2d78d
                name: SIEM
                url: https://siem.example.com
                events: [responder.alert.created]
                enabled: true
                last_error: null
                created_at: '2026-03-02T09:15:00.000Z'
                secret: whsec_ZXhhbXBsZSBzZWNyZXQsIG5vdCBmb3IgdXNlLi4=
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '409': { $ref: '../shared/errors.yaml#/Conflict' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  subscription:
    patch:
      operationId: updateSubscription
      tags: [Subscriptions]
      summary: Change an event subscription
      description: >-
        Changes the fields that are given. The secret is bound to the URL, so another URL needs
        another subscription.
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
            schema: { $ref: '#/schemas/SubscriptionChanges' }
            example: { enabled: false }
      responses:
        '200':
          description: The subscription.
          content:
            application/json:
              schema: { $ref: '#/schemas/Subscription' }
              example: *subscription
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }
    delete:
      operationId: deleteSubscription
      tags: [Subscriptions]
      summary: Delete an event subscription
      description: Its log goes with it, and what was still to be delivered.
      security: [{ token: [] }, { key: [] }]
      x-role: admin
      x-scope: admin
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
      responses:
        '204':
          description: The subscription is gone.
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  deliveries:
    get:
      operationId: listDeliveries
      tags: [Subscriptions]
      summary: List deliveries
      description: The log of the subscriptions, newest first, for 30 days.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      parameters:
        - name: subscription_id
          in: query
          description: Only this subscription's.
          schema: { type: string, maxLength: 200 }
          example: 019b5403-708d-7e42-9a6d-5c81f0b2d78d
        - name: status
          in: query
          description: Only this status.
          schema: { $ref: '#/schemas/DeliveryStatus' }
          example: failed
        - $ref: 'vocabulary.yaml#/ResponderLimit'
        - $ref: '../shared/parameters.yaml#/Offset'
      responses:
        '200':
          description: One page of deliveries.
          content:
            application/json:
              schema: { $ref: '#/schemas/DeliveryPage' }
              example:
                count: 1
                next: null
                previous: null
                results:
                  - id: 019b5403-819e-7e42-9a6d-5c81f0b2d79e
                    subscription_id: 019b5403-708d-7e42-9a6d-5c81f0b2d78d
                    event: responder.alert.created
                    status: delivered
                    tries: 1
                    last_error: null
                    data: { alert_id: 019b5403-2b38-7e42-9a6d-5c81f0b2d738, severity: high }
                    created_at: '2026-03-02T09:15:00.000Z'
                    completed_at: '2026-03-02T09:15:02.400Z'
                pagination: { limit: 50, offset: 0, total: 1 }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  retry:
    post:
      operationId: retryDelivery
      tags: [Subscriptions]
      summary: Deliver again
      description: Queues a delivery that has ended, under the same `webhook-id`.
      security: [{ token: [] }, { key: [] }]
      x-role: admin
      x-scope: admin
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
      responses:
        '202':
          description: The delivery.
          content:
            application/json:
              schema: { $ref: '#/schemas/Delivery' }
              example:
                id: 019b5403-819e-7e42-9a6d-5c81f0b2d79e
                subscription_id: 019b5403-708d-7e42-9a6d-5c81f0b2d78d
                event: responder.alert.created
                status: pending
                tries: 1
                last_error: null
                data: { alert_id: 019b5403-2b38-7e42-9a6d-5c81f0b2d738, severity: high }
                created_at: '2026-03-02T09:15:00.000Z'
                completed_at: null
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '409': { $ref: '../shared/errors.yaml#/Conflict' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

schemas:
  NewSubscription:
    type: object
    additionalProperties: false
    required: [name, url, events]
    properties:
      name: { type: string, pattern: \S, maxLength: 200 }
      url: { type: string, maxLength: 2000 }
      events:
        type: array
        items: { $ref: 'vocabulary.yaml#/schemas/PlatformEvent' }
        minItems: 1
        maxItems: 50

  SubscriptionChanges:
    type: object
    additionalProperties: false
    properties:
      name: { type: string, pattern: \S, maxLength: 200 }
      events:
        type: array
        items: { $ref: 'vocabulary.yaml#/schemas/PlatformEvent' }
        minItems: 1
        maxItems: 50
      enabled: { type: boolean }

  Subscription:
    type: object
    additionalProperties: false
    required: [id, name, url, events, enabled, last_error, created_at]
    properties:
      id: { $ref: '../shared/schemas.yaml#/Id' }
      name: { type: string }
      url: { type: string, description: Only its origin. }
      events: { $ref: '../shared/schemas.yaml#/Texts' }
      enabled: { type: boolean }
      last_error: { $ref: '../shared/schemas.yaml#/OptionalText' }
      created_at: { $ref: '../shared/schemas.yaml#/Time' }
      secret: { type: string }

  SubscriptionPage:
    type: object
    additionalProperties: false
    required: [count, next, previous, results, pagination]
    properties:
      count: { $ref: '../shared/schemas.yaml#/Count' }
      next: { $ref: '../shared/schemas.yaml#/PageLink' }
      previous: { $ref: '../shared/schemas.yaml#/PageLink' }
      results: { type: array, items: { $ref: '#/schemas/Subscription' } }
      pagination: { $ref: '../shared/schemas.yaml#/Pagination' }

  DeliveryStatus: { type: string, enum: [pending, delivered, failed] }

  Delivery:
    type: object
    additionalProperties: false
    required:
      [id, subscription_id, event, status, tries, last_error, data, created_at, completed_at]
    properties:
      id: { $ref: '../shared/schemas.yaml#/Id' }
      subscription_id: { $ref: '../shared/schemas.yaml#/Id' }
      event: { type: string }
      status: { $ref: '#/schemas/DeliveryStatus' }
      tries: { $ref: '../shared/schemas.yaml#/Count' }
      last_error: { $ref: '../shared/schemas.yaml#/OptionalText' }
      data: { type: object, additionalProperties: true }
      created_at: { $ref: '../shared/schemas.yaml#/Time' }
      completed_at: { $ref: '../shared/schemas.yaml#/OptionalTime' }

  DeliveryPage:
    type: object
    additionalProperties: false
    required: [count, next, previous, results, pagination]
    properties:
      count: { $ref: '../shared/schemas.yaml#/Count' }
      next: { $ref: '../shared/schemas.yaml#/PageLink' }
      previous: { $ref: '../shared/schemas.yaml#/PageLink' }
      results: { type: array, items: { $ref: '#/schemas/Delivery' } }
      pagination: { $ref: '../shared/schemas.yaml#/Pagination' }
