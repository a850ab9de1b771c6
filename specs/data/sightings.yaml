paths:
  sightings:
    get:
      operationId: listSightings
      tags: [Sightings]
      summary: List sightings
      description: Each time that the team met an active indicator, newest first.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      x-action: true
      parameters:
        - name: indicator_id
          in: query
          description: Only those of this indicator.
          schema: { type: string }
          example: 7c1e9b04d2a85f36e0b7c4918a3d5f62
        - name: sensor_id
          in: query
          description: Only those from this sensor.
          schema: { type: string }
          example: resolver-1
        - name: since
          in: query
          description: Only those seen at or after this time.
          allowReserved: true
          schema: { $ref: '../shared/schemas.yaml#/Time' }
          example: '2026-03-01T00:00:00Z'
        - $ref: 'paging.yaml#/DataLimit'
        - $ref: '../shared/parameters.yaml#/Offset'
      responses:
        '200':
          description: One page of sightings.
          content:
            application/json:
              schema: { $ref: '#/schemas/SightingPage' }
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &sighting
                    id: 019ca83d5e60f41b7a9c02d6e8b3517c
                    indicator_id: 7c1e9b04d2a85f36e0b7c4918a3d5f62
                    indicator_value: bad-host.example.com
                    observed_value: cdn.bad-host.example.com
                    match: domain
                    origin: look_back
                    event_id: 019ca83d5e6093c1d07f5a2b84e6f1a0
                    sensor_id: resolver-1
                    note: null
                    seen_at: '2026-03-01T07:12:44.000Z'
                    created_at: '2026-03-02T09:15:01.000Z'
                pagination: { limit: 50, offset: 0, total: 1 }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  report:
    post:
      operationId: reportSighting
      tags: [Sightings]
      summary: Report a sighting
      description: For what telemetry does not carry. The same time and note again adds nothing.
      security: [{ token: [] }, { key: [] }]
      x-role: member
      x-scope: write
      x-action: true
      parameters:
        - name: id
          in: path
          required: true
          description: The indicator's id.
          schema: { type: string }
          example: 7c1e9b04d2a85f36e0b7c4918a3d5f62
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/NewSighting' }
            example: { note: In a mail to accounts payable. }
      responses:
        '201':
          description: The sighting.
          content:
            application/json:
              schema: { $ref: '#/schemas/Sighting' }
              example: *sighting
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

schemas:
  NewSighting:
    type: object
    additionalProperties: false
    properties:
      seen_at: { $ref: '../shared/schemas.yaml#/Time' }
      note: { type: string, maxLength: 2000 }

  Sighting:
    type: object
    additionalProperties: false
    required:
      [
        id,
        indicator_id,
        indicator_value,
        observed_value,
        match,
        origin,
        event_id,
        sensor_id,
        note,
        seen_at,
        created_at,
      ]
    properties:
      id: { type: string }
      indicator_id: { type: string }
      indicator_value: { type: string }
      observed_value: { type: string }
      match: { $ref: 'vocabulary.yaml#/schemas/Match' }
      origin:
        type: string
        enum: [telemetry, look_back, manual]
        description: '`look_back` when the event came before the indicator.'
      event_id: { $ref: '../shared/schemas.yaml#/OptionalText' }
      sensor_id: { $ref: '../shared/schemas.yaml#/OptionalText' }
      note: { $ref: '../shared/schemas.yaml#/OptionalText' }
      seen_at: { $ref: '../shared/schemas.yaml#/Time' }
      created_at: { $ref: '../shared/schemas.yaml#/Time' }

  SightingPage:
    type: object
    additionalProperties: false
    required: [count, next, previous, results, pagination]
    properties:
      count: { $ref: '../shared/schemas.yaml#/Count' }
      next: { $ref: '../shared/schemas.yaml#/PageLink' }
      previous: { $ref: '../shared/schemas.yaml#/PageLink' }
      results: { type: array, items: { $ref: '#/schemas/Sighting' } }
      pagination: { $ref: 'paging.yaml#/DataPagination' }
