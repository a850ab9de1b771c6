paths:
  assets:
    get:
      operationId: listAssets
      tags: [Assets]
      summary: List assets
      description: The team's assets, newest first.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      x-action: true
      x-mcp: { name: list_assets }
      parameters:
        - $ref: 'paging.yaml#/GuardianLimit'
        - $ref: '../shared/parameters.yaml#/Offset'
        - name: status
          in: query
          description: Only assets with this status.
          schema: { $ref: '#/schemas/AssetStatus' }
          example: vulnerable
        - name: asset_type
          in: query
          description: Only assets of this type.
          schema: { $ref: '#/schemas/AssetType' }
          example: server
        - name: scan_status
          in: query
          description: Only assets whose latest scan had this outcome.
          schema: { $ref: '#/schemas/ScanStatus' }
          example: scanned
        - name: scannable
          in: query
          description: Leaves out the cloud resources that are no live instance.
          schema: { type: boolean }
          example: true
        - name: address
          in: query
          description: Only assets with this address or host name, a cloud resource's among them.
          schema: { type: string, maxLength: 300 }
          example: 192.0.2.10
        - name: q
          in: query
          description: Text in the name, host name, address or owner, in any case.
          schema: { type: string, maxLength: 200 }
          example: web
        - name: severity
          in: query
          description: Only assets with an open finding of this severity.
          schema: { $ref: '../shared/schemas.yaml#/Severity' }
          example: high
      responses:
        '200':
          description: One page of assets.
          content:
            application/json:
              schema: { $ref: '#/schemas/AssetPage' }
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &asset
                    id: 019b5401-7c2e-7a41-9d53-2f6c1b8e4a70
                    name: web-01
                    asset_type: server
                    ip_address: 192.0.2.10
                    hostname: web-01.example.com
                    description: Public web server
                    owner: platform@example.com
                    tags: [production]
                    criticality: high
                    exposure: internet
                    status: vulnerable
                    scan_status: scanned
                    vulnerability_count: 1
                    critical_count: 0
                    high_count: 1
                    medium_count: 0
                    low_count: 0
                    info_count: 0
                    last_scanned: '2026-03-02T02:41:07.000Z'
                    next_scan: null
                    created_at: '2026-02-11T14:03:22.000Z'
                    updated_at: '2026-03-02T09:15:00.000Z'
                pagination: { limit: 20, offset: 0, total: 1, pages: 1 }
        '400': { $ref: 'errors.yaml#/FlatBadRequest' }
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }
    post:
      operationId: createAsset
      tags: [Assets]
      summary: Create an asset
      description: A later import finds this asset by its address, host name or name.
      security: [{ token: [] }, { key: [] }]
      x-role: member
      x-scope: write
      x-action: true
      x-audit: [name, ip_address, hostname, owner]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/NewAsset' }
            example:
              name: web-01
              asset_type: server
              ip_address: 192.0.2.10
              hostname: web-01.example.com
              description: Public web server
              owner: platform@example.com
              tags: [production]
      responses:
        '201':
          description: The new asset.
          content:
            application/json:
              schema: { $ref: '#/schemas/Asset' }
              example:
                <<: *asset
                status: active
                scan_status: pending
                vulnerability_count: 0
                high_count: 0
                last_scanned: null
        '400': { $ref: 'errors.yaml#/FlatBadRequest' }
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '413': { $ref: 'errors.yaml#/FlatTooLarge' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

  asset:
    get:
      operationId: getAsset
      tags: [Assets]
      summary: Get an asset
      description: The asset with its vulnerabilities, worst first, and its 20 latest scans.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      x-action: true
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
      responses:
        '200':
          description: The asset.
          content:
            application/json:
              schema: { $ref: '#/schemas/AssetDetail' }
              example:
                <<: *asset
                vulnerabilities:
                  - id: 5d0c8f6e-91b7-8c32-a4e8-73f0b6d2c915
                    title: Heap buffer overflow in libwebp
                    cve_id: CVE-2023-4863
                    severity: high
                    cvss_score: 8.8
                    status: open
                scan_history:
                  - id: 019b5401-9e55-7b18-a7c0-41d2e8f05b36
                    scanner_name: nessus
                    target: office
                    status: completed
                    vulnerabilities_found: 1
                    started_at: '2026-03-02T02:30:11.000Z'
                    completed_at: '2026-03-02T02:41:07.000Z'
                    imported_at: '2026-03-02T09:15:00.000Z'
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '404': { $ref: 'errors.yaml#/FlatNotFound' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }
    put:
      operationId: updateAsset
      tags: [Assets]
      summary: Change an asset
      description: Sets the given fields and keeps the others. Imports never undo such a change.
      security: [{ token: [] }, { key: [] }]
      x-role: member
      x-scope: write
      x-action: true
      x-audit: [name, ip_address, hostname, owner]
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/AssetChanges' }
            example: { owner: platform@example.com, tags: [production] }
      responses:
        '200':
          description: The whole asset.
          content:
            application/json:
              schema: { $ref: '#/schemas/Asset' }
              example: *asset
        '400': { $ref: 'errors.yaml#/FlatBadRequest' }
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '404': { $ref: 'errors.yaml#/FlatNotFound' }
        '413': { $ref: 'errors.yaml#/FlatTooLarge' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }
    delete:
      operationId: deleteAsset
      tags: [Assets]
      summary: Delete an asset
      description: Also deletes its findings, and vulnerabilities that occur nowhere else.
      security: [{ token: [] }, { key: [] }]
      x-role: admin
      x-scope: admin
      x-action: true
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
      responses:
        '204': { description: The asset is gone. }
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '404': { $ref: 'errors.yaml#/FlatNotFound' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

schemas:
  AssetType: { type: string, enum: [server, network, application, database, container] }
  AssetStatus:
    type: string
    enum: [active, inactive, vulnerable]
    description: An asset is `vulnerable` while it has an open finding above `info`.
  ScanStatus:
    type: string
    enum: [scanned, pending, failed]
    description: The outcome of the latest scan; `pending` when there has been none.
  Criticality:
    type: string
    nullable: true
    enum: [low, medium, high, critical, null]
    description: How much the asset matters. Unset, it is ranked like `medium`.
  Exposure:
    type: string
    nullable: true
    enum: [internal, internet, null]
    description: Who can reach the asset. Unset, it is ranked like `internal`.

  NewAsset:
    type: object
    additionalProperties: false
    required: [name, asset_type]
    properties: &writable
      name: { type: string, minLength: 1, maxLength: 500, pattern: '\S' }
      asset_type: { $ref: '#/schemas/AssetType' }
      ip_address: { type: string, nullable: true, maxLength: 64, description: IPv4 or IPv6. }
      hostname: { type: string, nullable: true, maxLength: 255 }
      description: { type: string, nullable: true, maxLength: 10000 }
      owner: { type: string, nullable: true, maxLength: 320 }
      tags: { type: array, maxItems: 100, items: { type: string, minLength: 1, maxLength: 100 } }
      criticality: { $ref: '#/schemas/Criticality' }
      exposure: { $ref: '#/schemas/Exposure' }

  AssetChanges:
    type: object
    additionalProperties: false
    properties: *writable

  AssetInCloud:
    type: object
    additionalProperties: false
    description: What the latest cloud scan said of it. Other assets do not have this.
    required:
      [
        account_id,
        resource_id,
        resource_type,
        region,
        addresses,
        hostname,
        is_reachable,
        reachability,
        is_gone,
      ]
    properties:
      account_id: { type: string }
      resource_id: { type: string }
      resource_type: { type: string }
      region: { type: string }
      addresses: { $ref: '../shared/schemas.yaml#/Texts' }
      hostname: { $ref: '../shared/schemas.yaml#/OptionalText' }
      is_reachable:
        { type: boolean, nullable: true, description: From the internet. Null if not known. }
      reachability: { $ref: '../shared/schemas.yaml#/OptionalText' }
      is_gone: { type: boolean, description: A scan has shown that the resource no longer exists. }

  Asset:
    type: object
    additionalProperties: false
    required:
      [
        id,
        name,
        asset_type,
        ip_address,
        hostname,
        description,
        owner,
        tags,
        criticality,
        exposure,
        status,
        scan_status,
        vulnerability_count,
        critical_count,
        high_count,
        medium_count,
        low_count,
        info_count,
        last_scanned,
        next_scan,
        created_at,
        updated_at,
      ]
    properties: &readable
      id: { $ref: '../shared/schemas.yaml#/Id' }
      name: { type: string }
      asset_type: { $ref: '#/schemas/AssetType' }
      ip_address: { $ref: '../shared/schemas.yaml#/OptionalText' }
      hostname: { $ref: '../shared/schemas.yaml#/OptionalText' }
      description: { $ref: '../shared/schemas.yaml#/OptionalText' }
      owner: { $ref: '../shared/schemas.yaml#/OptionalText' }
      tags: { $ref: '../shared/schemas.yaml#/Texts' }
      criticality: { $ref: '#/schemas/Criticality' }
      exposure: { $ref: '#/schemas/Exposure' }
      cloud: { $ref: '#/schemas/AssetInCloud' }
      status: { $ref: '#/schemas/AssetStatus' }
      scan_status: { $ref: '#/schemas/ScanStatus' }
      vulnerability_count:
        { type: integer, minimum: 0, description: Vulnerabilities that are open on this asset. }
      critical_count: { $ref: '../shared/schemas.yaml#/Count' }
      high_count: { $ref: '../shared/schemas.yaml#/Count' }
      medium_count: { $ref: '../shared/schemas.yaml#/Count' }
      low_count: { $ref: '../shared/schemas.yaml#/Count' }
      info_count: { $ref: '../shared/schemas.yaml#/Count' }
      last_scanned: { $ref: '../shared/schemas.yaml#/OptionalTime' }
      next_scan: { $ref: '../shared/schemas.yaml#/OptionalTime' }
      created_at: { $ref: '../shared/schemas.yaml#/Time' }
      updated_at: { $ref: '../shared/schemas.yaml#/Time' }

  AssetDetail:
    type: object
    additionalProperties: false
    required:
      [
        id,
        name,
        asset_type,
        ip_address,
        hostname,
        description,
        owner,
        tags,
        criticality,
        exposure,
        status,
        scan_status,
        vulnerability_count,
        critical_count,
        high_count,
        medium_count,
        low_count,
        info_count,
        last_scanned,
        next_scan,
        created_at,
        updated_at,
        vulnerabilities,
        scan_history,
      ]
    properties:
      <<: *readable
      vulnerabilities: { type: array, items: { $ref: '#/schemas/AssetVulnerability' } }
      scan_history: { type: array, items: { $ref: '#/schemas/AssetScan' } }

  AssetVulnerability:
    type: object
    additionalProperties: false
    description: Severity, score and status are those on this asset.
    required: [id, title, cve_id, severity, cvss_score, status]
    properties:
      id: { $ref: '../shared/schemas.yaml#/Id' }
      title: { type: string }
      cve_id: { $ref: '../shared/schemas.yaml#/OptionalText' }
      severity: { $ref: '../shared/schemas.yaml#/Severity' }
      cvss_score: { $ref: 'vulnerabilities.yaml#/schemas/CvssScore' }
      status: { $ref: 'vulnerabilities.yaml#/schemas/FindingStatus' }

  AssetScan:
    type: object
    additionalProperties: false
    description: The start and end are the report's own, and null when it gives none.
    required:
      [
        id,
        scanner_name,
        target,
        status,
        vulnerabilities_found,
        started_at,
        completed_at,
        imported_at,
      ]
    properties:
      id: { $ref: '../shared/schemas.yaml#/Id' }
      scanner_name: { type: string }
      target: { type: string }
      status: { type: string, enum: [completed, failed] }
      vulnerabilities_found: { $ref: '../shared/schemas.yaml#/Count' }
      started_at: { $ref: '../shared/schemas.yaml#/OptionalTime' }
      completed_at: { $ref: '../shared/schemas.yaml#/OptionalTime' }
      imported_at: { $ref: '../shared/schemas.yaml#/Time' }

  AssetPage:
    type: object
    additionalProperties: false
    required: [count, next, previous, results, pagination]
    properties:
      count: { $ref: '../shared/schemas.yaml#/Count' }
      next: { $ref: '../shared/schemas.yaml#/PageLink' }
      previous: { $ref: '../shared/schemas.yaml#/PageLink' }
      results: { type: array, items: { $ref: '#/schemas/Asset' } }
      pagination: { $ref: 'paging.yaml#/GuardianPagination' }
