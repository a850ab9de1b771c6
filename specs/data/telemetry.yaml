paths:
  events:
    post:
      operationId: ingestTelemetry
      tags: [Telemetry]
      summary: Send telemetry events
      description: >-
        Events are judged one by one. The good ones are stored and matched against the indicators
        before the reply. An event that is sent again counts as ingested, and changes nothing.
      security: [{ token: [] }, { key: [] }]
      x-role: member
      x-scope: write
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/TelemetryBatch' }
            example:
              events:
                - type: dns_query
                  sensor_id: resolver-1
                  timestamp: '2026-03-01T07:12:44Z'
                  data: { query: cdn.bad-host.example.com, client: 10.0.4.17 }
      responses:
        '202':
          description: What became of the events.
          content:
            application/json:
              schema: { $ref: '#/schemas/TelemetryReceipt' }
              example:
                {
                  ingested: 1,
                  errors: 0,
                  duplicates: 0,
                  suspicious: 1,
                  rejected: [],
                  message: 1 event was ingested.,
                }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }
    get:
      operationId: searchTelemetry
      tags: [Telemetry]
      summary: Search telemetry
      description: Newest first, by the events' own time.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      x-action: true
      x-mcp: { name: search_telemetry }
      parameters:
        - name: q
          in: query
          description: >-
            An indicator finds the events that hold it, or an address or name within it. Any other
            text is searched for in `data`.
          allowReserved: true
          schema: { type: string, maxLength: 8192 }
          example: bad-host.example.com
        - name: contains
          in: query
          description: Only events with this text in `data`, even if it looks like an indicator.
          schema: { type: string, maxLength: 8192 }
          example: cdn
        - name: type
          in: query
          description: Only this type.
          schema: { $ref: '#/schemas/TelemetryType' }
          example: dns_query
        - name: sensor_id
          in: query
          description: Only from this sensor.
          schema: { type: string }
          example: resolver-1
        - name: suspicious
          in: query
          description: Only events that did, or did not, match an indicator.
          schema: { type: boolean }
          example: true
        - name: since
          in: query
          description: Only at or after this time.
          allowReserved: true
          schema: { $ref: '../shared/schemas.yaml#/Time' }
          example: '2026-03-01T00:00:00Z'
        - name: until
          in: query
          description: Only before this time.
          allowReserved: true
          schema: { $ref: '../shared/schemas.yaml#/Time' }
          example: '2026-03-02T00:00:00Z'
        - $ref: 'paging.yaml#/DataLimit'
        - $ref: '../shared/parameters.yaml#/Offset'
      responses:
        '200':
          description: One page of events.
          content:
            application/json:
              schema: { $ref: '#/schemas/TelemetryEventPage' }
              example:
                count: 1
                next: null
                previous: null
                results:
                  - id: 019ca83d5e6093c1d07f5a2b84e6f1a0
                    type: dns_query
                    sensor_id: resolver-1
                    timestamp: '2026-03-01T07:12:44.000Z'
                    received_at: '2026-03-01T07:12:46.000Z'
                    data: { query: cdn.bad-host.example.com, client: 10.0.4.17 }
                    is_suspicious: true
                pagination: { limit: 50, offset: 0, total: 1 }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  statistics:
    get:
      operationId: getTelemetryStatistics
      tags: [Telemetry]
      summary: Count telemetry
      description: Events count by their own time.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      parameters:
        - name: time_range
          in: query
          description: How far back to count.
          schema: { type: string, enum: [1h, 24h, 7d, 30d], default: 24h }
          example: 24h
        - name: sensor_id
          in: query
          description: Only from this sensor.
          schema: { type: string }
          example: resolver-1
      responses:
        '200':
          description: The counts.
          content:
            application/json:
              schema: { $ref: '#/schemas/TelemetryStatistics' }
              example:
                time_range: 24h
                total_events: 5120
                events_by_type: { dns_query: 5120 }
                active_sensors: 1
                events_per_sensor: 5120
                events_by_sensor: { resolver-1: 5120 }
                suspicious_events: 2
                silent_sensors: [branch-firewall]
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  sensors:
    get:
      operationId: listSensors
      tags: [Telemetry]
      summary: List sensors
      description: Every sensor that has sent an event, the one that was heard longest ago first.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      x-action: true
      parameters:
        - name: silent
          in: query
          description: Only sensors that are, or are not, silent.
          schema: { type: boolean }
          example: true
        - $ref: 'paging.yaml#/DataLimit'
        - $ref: '../shared/parameters.yaml#/Offset'
      responses:
        '200':
          description: One page of sensors.
          content:
            application/json:
              schema: { $ref: '#/schemas/SensorPage' }
              example:
                count: 1
                next: null
                previous: null
                results:
                  - {
                      id: branch-firewall,
                      first_seen: '2026-01-12T08:00:03.000Z',
                      last_seen: '2026-02-27T22:41:10.000Z',
                      is_silent: true,
                    }
                pagination: { limit: 50, offset: 0, total: 1 }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  sensor:
    delete:
      operationId: forgetSensor
      tags: [Telemetry]
      summary: Forget a sensor
      description: For one that was retired. Its events stay, and its next event brings it back.
      security: [{ token: [] }, { key: [] }]
      x-role: admin
      x-scope: admin
      parameters:
        - name: id
          in: path
          required: true
          description: The sensor's id.
          schema: { type: string }
          example: branch-firewall
      responses:
        '204': { description: The sensor is no longer listed. }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

schemas:
  TelemetryType:
    type: string
    enum: [network_connection, file_operation, process_execution, dns_query]

  TelemetryBatch:
    type: object
    additionalProperties: false
    required: [events]
    properties:
      events:
        type: array
        maxItems: 10000
        items:
          description: >-
            An object with `type` (network_connection, file_operation, process_execution or
            dns_query), `sensor_id`, `timestamp` (ISO 8601) and `data` (an object). Anything else
            is counted in `errors`.

  TelemetryReceipt:
    type: object
    additionalProperties: false
    required: [ingested, errors, duplicates, suspicious, rejected, message]
    properties:
      ingested: { $ref: '../shared/schemas.yaml#/Count' }
      errors: { $ref: '../shared/schemas.yaml#/Count' }
      duplicates: { $ref: '../shared/schemas.yaml#/Count' }
      suspicious: { $ref: '../shared/schemas.yaml#/Count' }
      rejected:
        type: array
        description: The first hundred errors.
        items:
          type: object
          additionalProperties: false
          required: [index, reason]
          properties:
            index: { $ref: '../shared/schemas.yaml#/Count' }
            reason: { type: string }
      message: { type: string }

  TelemetryEvent:
    type: object
    additionalProperties: false
    required: [id, type, sensor_id, timestamp, received_at, data, is_suspicious]
    properties:
      id: { type: string }
      type: { $ref: '#/schemas/TelemetryType' }
      sensor_id: { type: string }
      timestamp: { $ref: '../shared/schemas.yaml#/Time' }
      received_at: { $ref: '../shared/schemas.yaml#/Time' }
      data: { type: object, additionalProperties: true }
      is_suspicious: { type: boolean }

  TelemetryEventPage:
    type: object
    additionalProperties: false
    required: [count, next, previous, results, pagination]
    properties:
      count: { $ref: '../shared/schemas.yaml#/Count' }
      next: { $ref: '../shared/schemas.yaml#/PageLink' }
      previous: { $ref: '../shared/schemas.yaml#/PageLink' }
      results: { type: array, items: { $ref: '#/schemas/TelemetryEvent' } }
      pagination: { $ref: 'paging.yaml#/DataPagination' }

  TelemetryStatistics:
    type: object
    additionalProperties: false
    required:
      [
        time_range,
        total_events,
        events_by_type,
        active_sensors,
        events_per_sensor,
        events_by_sensor,
        suspicious_events,
        silent_sensors,
      ]
    properties:
      time_range: { type: string }
      total_events: { $ref: '../shared/schemas.yaml#/Count' }
      events_by_type: { type: object, additionalProperties: { type: integer } }
      active_sensors: { $ref: '../shared/schemas.yaml#/Count' }
      events_per_sensor: { type: number, description: The mean over the active sensors. }
      events_by_sensor: { type: object, additionalProperties: { type: integer } }
      suspicious_events: { $ref: '../shared/schemas.yaml#/Count' }
      silent_sensors: { $ref: '../shared/schemas.yaml#/Texts' }

  Sensor:
    type: object
    additionalProperties: false
    required: [id, first_seen, last_seen, is_silent]
    properties:
      id: { type: string }
      first_seen: { $ref: '../shared/schemas.yaml#/Time' }
      last_seen: { $ref: '../shared/schemas.yaml#/Time' }
      is_silent: { type: boolean }

  SensorPage:
    type: object
    additionalProperties: false
    required: [count, next, previous, results, pagination]
    properties:
      count: { $ref: '../shared/schemas.yaml#/Count' }
      next: { $ref: '../shared/schemas.yaml#/PageLink' }
      previous: { $ref: '../shared/schemas.yaml#/PageLink' }
      results: { type: array, items: { $ref: '#/schemas/Sensor' } }
      pagination: { $ref: 'paging.yaml#/DataPagination' }
