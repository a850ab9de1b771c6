paths:
  exposure:
    get:
      operationId: getExposure
      tags: [Vulnerabilities]
      summary: Ask whether the team is exposed, and where
      description: >-
        For a CVE, the assets on which a scanner found it, and those whose software or services
        match its packages or the product in CISA's catalog. For a `product`, those that have it.
        Give one or both. A match by name says nothing of whether that version is affected.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      x-action: true
      x-mcp: { name: check_exposure }
      parameters:
        - name: cve
          in: query
          description: A CVE's id.
          schema: { type: string, pattern: '^\s*[Cc][Vv][Ee]-\d{4}-\d{4,19}\s*$' }
          example: CVE-2021-44228
        - name: product
          in: query
          description: A product's name, or a part of a package's or a service's.
          schema: { type: string, pattern: '\S\S', maxLength: 200 }
          example: log4j
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: { $ref: '#/schemas/ExposureAnswer' }
              example:
                cve_id: CVE-2021-44228
                is_kev: true
                product: Apache Log4j2
                vulnerability_id: 5d0c8f6e-91b7-8c32-a4e8-73f0b6d2c915
                verdict: exposed
                summary: A scanner found it on 1 asset(s), and 1 more may have it.
                asset_count: 2
                matches:
                  - asset_id: 019b5401-6d21-7a43-9f05-2c7e8b1d4a60
                    asset_name: web-01
                    owner: Web team
                    exposure: internet
                    basis: finding
                    component: log4j-core
                    version: 2.14.1
                  - asset_id: 019b5401-6d21-7a43-9f05-2c7e8b1d4a61
                    asset_name: billing
                    owner: null
                    exposure: null
                    basis: same_name
                    component: log4j-core
                    version: 2.13.2
                assets_without_inventory: 3
                unchecked: [3 of 9 asset(s) have no whole list of their software.]
        '400': { $ref: 'errors.yaml#/FlatBadRequest' }
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

  unscanned:
    get:
      operationId: listUnscannedAssets
      tags: [Assets]
      summary: List the assets that no scan vouches for
      description: >-
        Those that no scanner has looked at in the period, or whose last scan failed. A cloud scan
        reads an instance's settings and not its software, so it does not count. Other cloud
        resources are left out.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      parameters:
        - name: days
          in: query
          description: How old a scan may be.
          schema: { type: integer, minimum: 1, maximum: 3650, default: 30 }
          example: 30
        - $ref: 'paging.yaml#/GuardianLimit'
        - $ref: '../shared/parameters.yaml#/Offset'
      responses:
        '200':
          description: One page of assets, by name.
          content:
            application/json:
              schema: { $ref: '#/schemas/UnscannedAssetPage' }
              example:
                count: 1
                next: null
                previous: null
                results:
                  - id: 019b5401-6d21-7a43-9f05-2c7e8b1d4a60
                    name: web-01
                    owner: Web team
                    reason: stale
                    last_scanned: '2026-01-05T02:41:07.000Z'
                pagination: { limit: 20, offset: 0, total: 1, pages: 1 }
        '400': { $ref: 'errors.yaml#/FlatBadRequest' }
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

schemas:
  ExposureAnswer:
    type: object
    additionalProperties: false
    required:
      [
        cve_id,
        is_kev,
        product,
        vulnerability_id,
        verdict,
        summary,
        asset_count,
        matches,
        assets_without_inventory,
        unchecked,
      ]
    properties:
      cve_id: { $ref: '../shared/schemas.yaml#/OptionalText' }
      is_kev: { type: boolean, nullable: true, description: Null until the catalog is loaded. }
      product:
        {
          type: string,
          nullable: true,
          description: 'The one asked for, or else the one in the catalog.',
        }
      vulnerability_id: { $ref: '../shared/schemas.yaml#/OptionalText' }
      verdict:
        type: string
        enum: [exposed, possibly_exposed, not_found, unknown]
        description: With no match, it is `not_found` only if `unchecked` is empty.
      summary: { type: string }
      asset_count: { type: integer, minimum: 0, description: The number of assets that match. }
      matches:
        type: array
        description: Up to 500, the surest first, and then those that face the internet.
        items: { $ref: '#/schemas/ExposureMatch' }
      assets_without_inventory: { $ref: '../shared/schemas.yaml#/Count' }
      unchecked: { $ref: '../shared/schemas.yaml#/Texts' }

  ExposureMatch:
    type: object
    additionalProperties: false
    required: [asset_id, asset_name, owner, exposure, basis, component, version]
    properties:
      asset_id: { $ref: '../shared/schemas.yaml#/Id' }
      asset_name: { type: string }
      owner: { $ref: '../shared/schemas.yaml#/OptionalText' }
      exposure: { $ref: 'assets.yaml#/schemas/Exposure' }
      basis:
        type: string
        enum: [finding, same_version, same_name]
        description: >-
          A scanner found it there; or found it elsewhere in this very version; or only the name matches.
      component: { $ref: '../shared/schemas.yaml#/OptionalText' }
      version: { $ref: '../shared/schemas.yaml#/OptionalText' }

  UnscannedAsset:
    type: object
    additionalProperties: false
    required: [id, name, owner, reason, last_scanned]
    properties:
      id: { $ref: '../shared/schemas.yaml#/Id' }
      name: { type: string }
      owner: { $ref: '../shared/schemas.yaml#/OptionalText' }
      reason: { type: string, enum: [never, failed, stale] }
      last_scanned: { $ref: '../shared/schemas.yaml#/OptionalTime' }

  UnscannedAssetPage:
    type: object
    additionalProperties: false
    required: [count, next, previous, results, pagination]
    properties:
      count: { $ref: '../shared/schemas.yaml#/Count' }
      next: { $ref: '../shared/schemas.yaml#/PageLink' }
      previous: { $ref: '../shared/schemas.yaml#/PageLink' }
      results: { type: array, items: { $ref: '#/schemas/UnscannedAsset' } }
      pagination: { $ref: 'paging.yaml#/GuardianPagination' }
