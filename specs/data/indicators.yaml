paths:
  search:
    get:
      operationId: searchIndicators
      tags: [Indicators]
      summary: Search indicators
      description: >-
        One result for each value, however many sources list it. Filters and sorts apply to what
        the sources say together.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      x-action: true
      x-mcp: { name: search_indicators }
      x-anonymous: true
      parameters:
        - name: q
          in: query
          description: >-
            A value, in any spelling. If no such indicator is stored, the text is searched for as a
            substring, in any letter case.
          allowReserved: true
          schema: { type: string, maxLength: 8192 }
          example: bad-host
        - name: type
          in: query
          description: Only this type.
          schema: { $ref: 'vocabulary.yaml#/schemas/IndicatorType' }
          example: url
        - name: threat_level
          in: query
          description: Only this kind of threat.
          schema: { $ref: 'vocabulary.yaml#/schemas/Threat' }
          example: malware
        - name: confidence
          in: query
          description: Only indicators with at least this confidence.
          schema: { type: number, minimum: 0, maximum: 1 }
          example: 0.5
        - name: severity
          in: query
          description: Only indicators with this severity.
          schema: { $ref: '../shared/schemas.yaml#/Severity' }
          example: high
        - name: source
          in: query
          description: Only indicators from the source with this name or id.
          schema: { type: string, maxLength: 200 }
          example: urlhaus
        - name: active_only
          in: query
          description: >-
            Leave out what is offline, expired, revoked or only context. What is allow-listed stays, with that status.
          schema: { type: boolean, default: true }
          example: true
        - name: sort
          in: query
          description: >-
            The field to sort by. A leading `-` reverses the order. `none` is a fixed order that
            means nothing, and is quick however many match: `count` then stops at one past the page.
          schema:
            type: string
            default: -last_seen
            enum:
              [
                none,
                last_seen,
                -last_seen,
                first_seen,
                -first_seen,
                value,
                -value,
                type,
                -type,
                confidence,
                -confidence,
                severity,
                -severity,
                threat_level,
                -threat_level,
              ]
          example: -last_seen
        - name: limit
          in: query
          description: How many results to return. More than 10,000 is read as 10,000.
          schema: { type: integer, minimum: 1, default: 20 }
          example: 20
        - $ref: '../shared/parameters.yaml#/Offset'
      responses:
        '200':
          description: One page of indicators.
          content:
            application/json:
              schema: { $ref: '#/schemas/IndicatorPage' }
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &indicator
                    id: 7c1e9b04d2a85f36e0b7c4918a3d5f62
                    type: url
                    value: http://bad-host.example.com/invoice.exe
                    threat_level: malware
                    confidence: 0.8
                    severity: high
                    first_seen: '2026-02-27T18:40:12.000Z'
                    last_seen: '2026-03-02T09:15:00.000Z'
                    expires_at: '2026-05-31T09:15:00.000Z'
                    sources: [urlhaus]
                    status: active
                    allowlisted_by: null
                    tlp: clear
                    tags: [exe, loader]
                    description: null
                pagination: { limit: 20, offset: 0, total: 1 }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  indicators:
    post:
      operationId: addIndicator
      tags: [Indicators]
      summary: Add an indicator
      description: >-
        Lists a value in the team's source "Entered by hand". Adding it again renews it, lifts its
        revocation, and changes the fields that are given.
      security: [{ token: [] }, { key: [] }]
      x-role: member
      x-scope: write
      x-action: true
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/NewIndicator' }
            example:
              {
                value: 'hxxp://bad-host.example[.]com/invoice.exe',
                threat_level: malware,
                severity: high,
                tags: [loader],
              }
      responses:
        '201':
          description: The indicator.
          content:
            application/json:
              schema: { $ref: '#/schemas/IndicatorDetail' }
              example: &detail
                <<: *indicator
                provenance:
                  - source: urlhaus
                    source_id: 019b5401-a3f8-7d62-b4c9-18f5d6e03a27
                    is_public: true
                    status: active
                    threat_level: malware
                    confidence: null
                    reliability_score: 0.8
                    severity: high
                    tlp: clear
                    tags: [exe, loader]
                    description: null
                    first_seen: '2026-02-27T18:40:12.000Z'
                    last_seen: '2026-03-02T09:15:00.000Z'
                    expires_at: '2026-05-31T09:15:00.000Z'
                sightings: { count: 2, last_seen: '2026-03-01T07:12:44.000Z' }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  indicator:
    get:
      operationId: getIndicator
      tags: [Indicators]
      summary: Get an indicator
      description: With what each source says of it, and how often the team has seen it.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      x-action: true
      x-mcp: { name: get_indicator }
      parameters:
        - &id
          name: id
          in: path
          required: true
          description: The indicator's id.
          schema: { type: string }
          example: 7c1e9b04d2a85f36e0b7c4918a3d5f62
      responses:
        '200':
          description: The indicator.
          content:
            application/json:
              schema: { $ref: '#/schemas/IndicatorDetail' }
              example: *detail
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }
    patch:
      operationId: updateIndicator
      tags: [Indicators]
      summary: Edit or revoke an indicator
      description: >-
        Works on any indicator, from public feeds too, and for this team alone. What is set here
        outweighs the sources, and no import changes it. Null takes a setting back.
      security: [{ token: [] }, { key: [] }]
      x-role: member
      x-scope: write
      x-action: true
      parameters: [*id]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/IndicatorChanges' }
            example: { revoked: true, description: Our payroll provider. }
      responses:
        '200':
          description: The indicator.
          content:
            application/json:
              schema: { $ref: '#/schemas/IndicatorDetail' }
              example: *detail
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }
    delete:
      operationId: resetIndicator
      tags: [Indicators]
      summary: Take back what the team entered for an indicator
      description: >-
        Removes the entry made by hand, with its edits and its revocation. What other sources say
        stays; to silence them, revoke or allow-list the value.
      security: [{ token: [] }, { key: [] }]
      x-role: member
      x-scope: write
      x-action: true
      parameters: [*id]
      responses:
        '204': { description: The entry is gone. }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '409': { $ref: '../shared/errors.yaml#/Conflict' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

schemas:
  Indicator:
    type: object
    additionalProperties: false
    required:
      [
        id,
        type,
        value,
        threat_level,
        confidence,
        severity,
        first_seen,
        last_seen,
        expires_at,
        sources,
        status,
        allowlisted_by,
        tlp,
        tags,
        description,
      ]
    properties:
      id: { type: string }
      type: { $ref: 'vocabulary.yaml#/schemas/IndicatorType' }
      value: { type: string, description: The normalised spelling. }
      threat_level: { $ref: 'vocabulary.yaml#/schemas/Threat' }
      confidence: { $ref: 'vocabulary.yaml#/schemas/Confidence' }
      severity: { $ref: 'vocabulary.yaml#/schemas/OptionalSeverity' }
      first_seen: { $ref: '../shared/schemas.yaml#/Time' }
      last_seen: { $ref: '../shared/schemas.yaml#/Time' }
      expires_at: { $ref: '../shared/schemas.yaml#/OptionalTime' }
      sources: { $ref: '../shared/schemas.yaml#/Texts' }
      status: { $ref: 'vocabulary.yaml#/schemas/IndicatorStatus' }
      allowlisted_by: { type: string, nullable: true, description: The allow-list that covers it. }
      tlp: { $ref: 'vocabulary.yaml#/schemas/Tlp' }
      tags: { $ref: '../shared/schemas.yaml#/Texts' }
      description: { $ref: '../shared/schemas.yaml#/OptionalText' }

  IndicatorDetail:
    type: object
    additionalProperties: false
    required:
      [
        id,
        type,
        value,
        threat_level,
        confidence,
        severity,
        first_seen,
        last_seen,
        expires_at,
        sources,
        status,
        allowlisted_by,
        tlp,
        tags,
        description,
        provenance,
        sightings,
      ]
    properties:
      id: { type: string }
      type: { $ref: 'vocabulary.yaml#/schemas/IndicatorType' }
      value: { type: string }
      threat_level: { $ref: 'vocabulary.yaml#/schemas/Threat' }
      confidence: { $ref: 'vocabulary.yaml#/schemas/Confidence' }
      severity: { $ref: 'vocabulary.yaml#/schemas/OptionalSeverity' }
      first_seen: { $ref: '../shared/schemas.yaml#/Time' }
      last_seen: { $ref: '../shared/schemas.yaml#/Time' }
      expires_at: { $ref: '../shared/schemas.yaml#/OptionalTime' }
      sources: { $ref: '../shared/schemas.yaml#/Texts' }
      status: { $ref: 'vocabulary.yaml#/schemas/IndicatorStatus' }
      allowlisted_by: { $ref: '../shared/schemas.yaml#/OptionalText' }
      tlp: { $ref: 'vocabulary.yaml#/schemas/Tlp' }
      tags: { $ref: '../shared/schemas.yaml#/Texts' }
      description: { $ref: '../shared/schemas.yaml#/OptionalText' }
      provenance: { type: array, items: { $ref: '#/schemas/Provenance' } }
      sightings:
        type: object
        additionalProperties: false
        required: [count, last_seen]
        properties:
          count: { $ref: '../shared/schemas.yaml#/Count' }
          last_seen: { $ref: '../shared/schemas.yaml#/OptionalTime' }

  Provenance:
    description: What one source says. The status `edited` marks the team's edits of what others list.
    type: object
    additionalProperties: false
    required:
      [
        source,
        source_id,
        is_public,
        status,
        threat_level,
        confidence,
        reliability_score,
        severity,
        tlp,
        tags,
        description,
        first_seen,
        last_seen,
        expires_at,
      ]
    properties:
      source: { type: string }
      source_id: { $ref: '../shared/schemas.yaml#/Id' }
      is_public: { type: boolean }
      status: { type: string, enum: [active, context, offline, expired, revoked, edited] }
      threat_level: { $ref: 'vocabulary.yaml#/schemas/OptionalThreat' }
      confidence: { $ref: 'vocabulary.yaml#/schemas/Confidence' }
      reliability_score: { type: number }
      severity: { $ref: 'vocabulary.yaml#/schemas/OptionalSeverity' }
      tlp: { $ref: 'vocabulary.yaml#/schemas/Tlp' }
      tags: { $ref: '../shared/schemas.yaml#/Texts' }
      description: { $ref: '../shared/schemas.yaml#/OptionalText' }
      first_seen: { $ref: '../shared/schemas.yaml#/Time' }
      last_seen: { $ref: '../shared/schemas.yaml#/Time' }
      expires_at: { $ref: '../shared/schemas.yaml#/OptionalTime' }

  NewIndicator:
    type: object
    additionalProperties: false
    required: [value]
    properties:
      value: { type: string, maxLength: 32768, description: 'In any spelling, defanged or not.' }
      <<: &edits
        threat_level: { $ref: 'vocabulary.yaml#/schemas/OptionalThreat' }
        confidence: { $ref: 'vocabulary.yaml#/schemas/Confidence' }
        severity: { $ref: 'vocabulary.yaml#/schemas/OptionalSeverity' }
        tlp: { $ref: 'vocabulary.yaml#/schemas/OptionalTlp' }
        tags: { type: array, maxItems: 50, items: { type: string, maxLength: 200, pattern: '\S' } }
        description: { type: string, nullable: true, maxLength: 5000 }
        expires_at: { $ref: '../shared/schemas.yaml#/OptionalTime' }

  IndicatorChanges:
    type: object
    additionalProperties: false
    properties:
      <<: *edits
      revoked: { type: boolean }

  IndicatorPage:
    type: object
    additionalProperties: false
    required: [count, next, previous, results, pagination]
    properties:
      count: { $ref: '../shared/schemas.yaml#/Count' }
      next: { $ref: '../shared/schemas.yaml#/PageLink' }
      previous: { $ref: '../shared/schemas.yaml#/PageLink' }
      results: { type: array, items: { $ref: '#/schemas/Indicator' } }
      pagination: { $ref: 'paging.yaml#/DataPagination' }
