paths:
  software:
    get:
      operationId: listSoftware
      tags: [Assets]
      summary: List an asset's software
      description: >-
        The components that SBOMs and package reports list for it, by name.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      x-action: true
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
        - $ref: 'paging.yaml#/GuardianLimit'
        - $ref: '../shared/parameters.yaml#/Offset'
        - name: q
          in: query
          description: A part of the name.
          schema: { type: string, maxLength: 200 }
          example: webp
      responses:
        '200':
          description: One page of components.
          content:
            application/json:
              schema: { $ref: '#/schemas/ComponentPage' }
              example:
                count: 1
                next: null
                previous: null
                results:
                  - name: libwebp7
                    version: 1.2.4-0.2
                    type: deb
                    purl: pkg:deb/debian/libwebp7@1.2.4-0.2
                    first_seen: '2026-03-02T09:15:00.000Z'
                pagination: { limit: 20, offset: 0, total: 1, pages: 1 }
        '400': { $ref: 'errors.yaml#/FlatBadRequest' }
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '404': { $ref: 'errors.yaml#/FlatNotFound' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

  services:
    get:
      operationId: listServices
      tags: [Assets]
      summary: List an asset's services
      description: >-
        The ports that scans found open, by number.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      x-action: true
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
        - $ref: 'paging.yaml#/GuardianLimit'
        - $ref: '../shared/parameters.yaml#/Offset'
      responses:
        '200':
          description: One page of services.
          content:
            application/json:
              schema: { $ref: '#/schemas/ServicePage' }
              example:
                count: 1
                next: null
                previous: null
                results:
                  - port: 443
                    protocol: tcp
                    name: https
                    product: nginx
                    version: 1.24.0
                    scanner: nmap
                    first_seen: '2026-03-02T09:15:00.000Z'
                pagination: { limit: 20, offset: 0, total: 1, pages: 1 }
        '400': { $ref: 'errors.yaml#/FlatBadRequest' }
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '404': { $ref: 'errors.yaml#/FlatNotFound' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

schemas:
  Component:
    type: object
    additionalProperties: false
    required: [name, version, type, purl, first_seen]
    properties:
      name: { type: string }
      version: { $ref: '../shared/schemas.yaml#/OptionalText' }
      type: { $ref: '../shared/schemas.yaml#/OptionalText' }
      purl: { $ref: '../shared/schemas.yaml#/OptionalText' }
      first_seen: { $ref: '../shared/schemas.yaml#/Time' }

  ComponentPage:
    type: object
    additionalProperties: false
    required: [count, next, previous, results, pagination]
    properties:
      count: { $ref: '../shared/schemas.yaml#/Count' }
      next: { $ref: '../shared/schemas.yaml#/PageLink' }
      previous: { $ref: '../shared/schemas.yaml#/PageLink' }
      results: { type: array, items: { $ref: '#/schemas/Component' } }
      pagination: { $ref: 'paging.yaml#/GuardianPagination' }

  Service:
    type: object
    additionalProperties: false
    required: [port, protocol, name, product, version, scanner, first_seen]
    properties:
      port: { $ref: '../shared/schemas.yaml#/Count' }
      protocol: { type: string }
      name: { $ref: '../shared/schemas.yaml#/OptionalText' }
      product: { $ref: '../shared/schemas.yaml#/OptionalText' }
      version: { $ref: '../shared/schemas.yaml#/OptionalText' }
      scanner: { type: string }
      first_seen: { $ref: '../shared/schemas.yaml#/Time' }

  ServicePage:
    type: object
    additionalProperties: false
    required: [count, next, previous, results, pagination]
    properties:
      count: { $ref: '../shared/schemas.yaml#/Count' }
      next: { $ref: '../shared/schemas.yaml#/PageLink' }
      previous: { $ref: '../shared/schemas.yaml#/PageLink' }
      results: { type: array, items: { $ref: '#/schemas/Service' } }
      pagination: { $ref: 'paging.yaml#/GuardianPagination' }
