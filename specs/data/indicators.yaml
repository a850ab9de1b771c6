paths:
  search:
    get:
      operationId: searchIndicators
      tags: [Indicators]
      summary: Search indicators
      description: >-
        One result for each value, however many sources list it. An indicator is found when the
        entry of one source meets every filter.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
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
          schema: { $ref: '#/schemas/IndicatorType' }
          example: url
        - name: threat_level
          in: query
          description: Only this kind of threat.
          schema: { type: string, enum: [malware, phishing, botnet, ransomware, others] }
          example: malware
        - name: confidence
          in: query
          description: Only indicators with a stated confidence of at least this.
          schema: { type: number, minimum: 0, maximum: 1 }
          example: 0.5
        - name: severity
          in: query
          description: Only indicators with this stated severity.
          schema: { $ref: '../shared/schemas.yaml#/Severity' }
          example: high
        - name: source
          in: query
          description: Only indicators from the source with this name or id.
          schema: { type: string, maxLength: 200 }
          example: urlhaus
        - name: active_only
          in: query
          description: Leave out indicators that their sources mark as offline.
          schema: { type: boolean, default: true }
          example: true
        - name: sort
          in: query
          description: The field to sort by. A leading `-` reverses the order.
          schema:
            type: string
            default: -last_seen
            enum:
              [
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
                  - id: 7c1e9b04d2a85f36e0b7c4918a3d5f62
                    type: url
                    value: http://bad-host.example.com/invoice.exe
                    threat_level: malware
                    confidence: null
                    severity: null
                    first_seen: '2026-02-27T18:40:12.000Z'
                    last_seen: '2026-03-02T09:15:00.000Z'
                    sources: [urlhaus]
                    status: active
                    tags: [exe, loader]
                pagination: { limit: 20, offset: 0, total: 1 }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

schemas:
  IndicatorType: { type: string, enum: [ipv4, ipv6, cidr, domain, url, md5, sha1, sha256, email] }
  Confidence:
    type: number
    minimum: 0
    maximum: 1
    nullable: true
    description: Null when no source states one.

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
        sources,
        status,
        tags,
      ]
    properties:
      id: { type: string }
      type: { $ref: '#/schemas/IndicatorType' }
      value: { type: string, description: The normalised spelling. }
      threat_level: { type: string, enum: [malware, phishing, botnet, ransomware, others] }
      confidence: { $ref: '#/schemas/Confidence' }
      severity:
        type: string
        nullable: true
        enum: [critical, high, medium, low, info, null]
        description: Null when no source states one.
      first_seen: { $ref: '../shared/schemas.yaml#/Time' }
      last_seen: { $ref: '../shared/schemas.yaml#/Time' }
      sources: { $ref: '../shared/schemas.yaml#/Texts' }
      status:
        type: string
        enum: [active, offline]
        description: '`offline` when every source says so.'
      tags: { $ref: '../shared/schemas.yaml#/Texts' }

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
