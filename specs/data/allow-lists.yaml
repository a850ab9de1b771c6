paths:
  check:
    get:
      operationId: checkAllowLists
      tags: [Allow-lists]
      summary: Hold a value against the allow-lists
      description: >-
        For each list that has entries, whether it covers the value, or has something within that range or under that domain.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      x-action: true
      parameters:
        - name: value
          in: query
          required: true
          description: An indicator.
          schema: { type: string, maxLength: 8192 }
          example: 203.0.113.0/24
      responses:
        '200':
          description: The lists. The team's own entries are `team`, and its assets' addresses `assets`.
          content:
            application/json:
              schema: { $ref: '#/schemas/AllowListChecks' }
              example:
                lists:
                  - { name: assets, match: none, ranges: [] }
                  - { name: Public DNS resolvers, match: part, ranges: [203.0.113.53] }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  entries:
    get:
      operationId: listAllowed
      tags: [Allow-lists]
      summary: List the allowed values
      description: What the team has allowed, and the addresses and names of its assets, by value.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      x-action: true
      parameters:
        - name: origin
          in: query
          description: Only entries of this origin.
          schema: { type: string, enum: [team, asset] }
          example: team
        - name: value
          in: query
          description: Only the entries of exactly this value, in Merlon's spelling.
          schema: { type: string, maxLength: 8192 }
          example: allowed.example
        - $ref: 'paging.yaml#/DataLimit'
        - $ref: '../shared/parameters.yaml#/Offset'
      responses:
        '200':
          description: One page of entries.
          content:
            application/json:
              schema: { $ref: '#/schemas/AllowedValuePage' }
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &entry
                    id: 019b5401-b7c2-7e10-8a44-5d0c9f3e6b21
                    type: domain
                    value: payroll.example.org
                    origin: team
                    asset_id: null
                    reason: Our payroll provider.
                    created_at: '2026-03-02T09:15:00.000Z'
                pagination: { limit: 50, offset: 0, total: 1 }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }
    post:
      operationId: allowValue
      tags: [Allow-lists]
      summary: Allow a value
      description: >-
        A range covers its addresses, and a domain the names, URLs and email addresses under it.
        Hits on them get the status `allowlisted`, make no sighting, and stay out of every export.
      security: [{ token: [] }, { key: [] }]
      x-role: member
      x-scope: write
      x-action: true
      x-audit: [value]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/NewAllowedValue' }
            example: { value: payroll.example.org, reason: Our payroll provider. }
      responses:
        '201':
          description: The entry.
          content:
            application/json:
              schema: { $ref: '#/schemas/AllowedValue' }
              example: *entry
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  entry:
    delete:
      operationId: disallowValue
      tags: [Allow-lists]
      summary: Remove an allowed value
      description: An asset's entry goes only with the asset's address or name.
      security: [{ token: [] }, { key: [] }]
      x-role: member
      x-scope: write
      x-action: true
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
      responses:
        '204': { description: The entry is gone. }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '409': { $ref: '../shared/errors.yaml#/Conflict' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  warninglists:
    get:
      operationId: listWarninglists
      tags: [Allow-lists]
      summary: List the warninglists
      description: The MISP warninglists that the team has imported, by name.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      parameters:
        - $ref: 'paging.yaml#/DataLimit'
        - $ref: '../shared/parameters.yaml#/Offset'
      responses:
        '200':
          description: One page of lists.
          content:
            application/json:
              schema: { $ref: '#/schemas/WarninglistPage' }
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &list
                    id: 019b5401-c9d1-7f3a-9e02-7b6a1c4d8e55
                    name: Known resolvers
                    description: null
                    type: cidr
                    version: '3'
                    entries: 1
                    warnings: []
                    updated_at: '2026-03-02T09:15:00.000Z'
                pagination: { limit: 50, offset: 0, total: 1 }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }
    post:
      operationId: importWarninglist
      tags: [Allow-lists]
      summary: Import a MISP warninglist
      description: Takes its `list.json`, as an import takes a file. It replaces the list of the same name.
      security: [{ token: [] }, { key: [] }]
      x-role: admin
      x-scope: admin
      requestBody:
        content:
          application/octet-stream:
            schema: { type: string, format: binary }
            example: &file |
              {"name": "Known resolvers", "type": "cidr", "version": 3, "list": ["192.0.2.53/32"]}
          multipart/form-data:
            schema: { $ref: '../shared/imports.yaml#/MultipartUpload' }
            example: { file: *file }
      responses:
        '201':
          description: The list.
          content:
            application/json:
              schema: { $ref: '#/schemas/Warninglist' }
              example: *list
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  warninglist:
    delete:
      operationId: deleteWarninglist
      tags: [Allow-lists]
      summary: Delete a warninglist
      description: What it covered counts again, in stored telemetry too.
      security: [{ token: [] }, { key: [] }]
      x-role: admin
      x-scope: admin
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
      responses:
        '204': { description: The list is gone. }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

schemas:
  AllowListChecks:
    type: object
    additionalProperties: false
    required: [lists]
    properties:
      lists:
        type: array
        items:
          type: object
          additionalProperties: false
          required: [name, match, ranges]
          properties:
            name: { type: string }
            match: { type: string, enum: [whole, part, none] }
            ranges:
              {
                type: array,
                items: { type: string },
                description: Up to 20 of its ranges within the value.,
              }

  NewAllowedValue:
    type: object
    additionalProperties: false
    required: [value]
    properties:
      value: { type: string, maxLength: 2000 }
      reason: { type: string, maxLength: 2000 }

  AllowedValue:
    type: object
    additionalProperties: false
    required: [id, type, value, origin, asset_id, reason, created_at]
    properties:
      id: { $ref: '../shared/schemas.yaml#/Id' }
      type: { $ref: 'vocabulary.yaml#/schemas/IndicatorType' }
      value: { type: string }
      origin: { type: string, enum: [team, asset] }
      asset_id: { $ref: '../shared/schemas.yaml#/OptionalText' }
      reason: { $ref: '../shared/schemas.yaml#/OptionalText' }
      created_at: { $ref: '../shared/schemas.yaml#/Time' }

  AllowedValuePage:
    type: object
    additionalProperties: false
    required: [count, next, previous, results, pagination]
    properties:
      count: { $ref: '../shared/schemas.yaml#/Count' }
      next: { $ref: '../shared/schemas.yaml#/PageLink' }
      previous: { $ref: '../shared/schemas.yaml#/PageLink' }
      results: { type: array, items: { $ref: '#/schemas/AllowedValue' } }
      pagination: { $ref: 'paging.yaml#/DataPagination' }

  Warninglist:
    type: object
    additionalProperties: false
    required: [id, name, description, type, version, entries, warnings, updated_at]
    properties:
      id: { $ref: '../shared/schemas.yaml#/Id' }
      name: { type: string }
      description: { $ref: '../shared/schemas.yaml#/OptionalText' }
      type: { type: string, enum: [cidr, hostname, string, substring, regex] }
      version: { $ref: '../shared/schemas.yaml#/OptionalText' }
      entries: { $ref: '../shared/schemas.yaml#/Count' }
      warnings: { $ref: '../shared/schemas.yaml#/Texts' }
      updated_at: { $ref: '../shared/schemas.yaml#/Time' }

  WarninglistPage:
    type: object
    additionalProperties: false
    required: [count, next, previous, results, pagination]
    properties:
      count: { $ref: '../shared/schemas.yaml#/Count' }
      next: { $ref: '../shared/schemas.yaml#/PageLink' }
      previous: { $ref: '../shared/schemas.yaml#/PageLink' }
      results: { type: array, items: { $ref: '#/schemas/Warninglist' } }
      pagination: { $ref: 'paging.yaml#/DataPagination' }
