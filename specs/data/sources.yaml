paths:
  sources:
    get:
      operationId: listSources
      tags: [Sources]
      summary: List sources
      description: The team's sources, by name.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      parameters:
        - name: limit
          in: query
          description: How many results to return. More than 1,000 is read as 1,000.
          schema: { type: integer, minimum: 1, default: 50 }
          example: 50
        - $ref: '../shared/parameters.yaml#/Offset'
      responses:
        '200':
          description: One page of sources.
          content:
            application/json:
              schema: { $ref: '#/schemas/SourcePage' }
              example:
                count: 1
                next: null
                previous: null
                results:
                  - id: 019b5401-a3f8-7d62-b4c9-18f5d6e03a27
                    name: urlhaus
                    description: null
                    source_type: upload
                    url: null
                    last_update: '2026-03-02T09:15:00.000Z'
                    indicators_count: 28114
                    reliability_score: null
                pagination: { limit: 50, offset: 0, total: 1 }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

schemas:
  Source:
    type: object
    additionalProperties: false
    required:
      [id, name, description, source_type, url, last_update, indicators_count, reliability_score]
    properties:
      id: { $ref: '../shared/schemas.yaml#/Id' }
      name: { type: string }
      description: { $ref: '../shared/schemas.yaml#/OptionalText' }
      source_type: { type: string, description: '`upload` for a source that an import created.' }
      url: { $ref: '../shared/schemas.yaml#/OptionalText' }
      last_update: { $ref: '../shared/schemas.yaml#/Time' }
      indicators_count: { $ref: '../shared/schemas.yaml#/Count' }
      reliability_score:
        type: number
        minimum: 0
        maximum: 1
        nullable: true
        description: Null for a source that has not been rated.

  SourcePage:
    type: object
    additionalProperties: false
    required: [count, next, previous, results, pagination]
    properties:
      count: { $ref: '../shared/schemas.yaml#/Count' }
      next: { $ref: '../shared/schemas.yaml#/PageLink' }
      previous: { $ref: '../shared/schemas.yaml#/PageLink' }
      results: { type: array, items: { $ref: '#/schemas/Source' } }
      pagination: { $ref: 'paging.yaml#/DataPagination' }
