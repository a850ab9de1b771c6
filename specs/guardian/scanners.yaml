paths:
  scanners:
    get:
      operationId: listScanners
      tags: [Scanners]
      summary: List scanners
      description: >-
        The team's scanners, newest first.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      parameters:
        - $ref: 'paging.yaml#/GuardianLimit'
        - $ref: '../shared/parameters.yaml#/Offset'
        - name: status
          in: query
          description: Only this status.
          schema: { $ref: '#/schemas/ConnectionStatus' }
          example: active
        - name: scanner_type
          in: query
          description: Only this type.
          schema: { $ref: '#/schemas/ScannerType' }
          example: vulnerability
      responses:
        '200':
          description: One page of scanners.
          content:
            application/json:
              schema: { $ref: '#/schemas/ScannerPage' }
              example:
                count: 1
                next: null
                previous: null
                results:
                  - id: 019b5402-11aa-7d04-b6e9-48c2f7a1d390
                    name: Office Nessus
                    description: null
                    scanner_type: vulnerability
                    vendor: Tenable
                    driver: nessus
                    api_url: https://nessus.example.com:8834
                    config: { scan_id: 12 }
                    version: 10.8.3
                    status: active
                    last_error: null
                    last_scan: '2026-03-02T09:15:00.000Z'
                    total_scans: 14
                    license_status: null
                    license_expires: null
                    created_at: '2026-03-02T09:15:00.000Z'
                    updated_at: '2026-03-02T09:15:00.000Z'
                pagination: { limit: 20, offset: 0, total: 1, pages: 1 }
        '400': { $ref: 'errors.yaml#/FlatBadRequest' }
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

    post:
      operationId: createScanner
      tags: [Scanners]
      summary: Register a scanner
      description: >-
        `vendor` chooses the driver: Nessus or Tenable, ZAP, or Nmap. Any other is stored as
        `inactive`. All but Nmap need `api_url` and `api_key`; the key is never returned.
      security: [{ token: [] }, { key: [] }]
      x-role: admin
      x-scope: admin
      x-audit: [name, vendor]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/NewScanner' }
            example:
              {
                name: Office Nessus,
                scanner_type: vulnerability,
                vendor: Tenable,
                api_url: 'https://nessus.example.com:8834',
                api_key: 'accessKey=a1b2; secretKey=c3d4',
                config: { scan_id: 12 },
              }
      responses:
        '201': { $ref: '#/responses/ScannerReply' }
        '400': { $ref: 'errors.yaml#/FlatBadRequest' }
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '413': { $ref: 'errors.yaml#/FlatTooLarge' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

  scanner:
    get:
      operationId: getScanner
      tags: [Scanners]
      summary: Get a scanner
      description: >-
        Its settings, without its key.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
      responses:
        '200': { $ref: '#/responses/ScannerReply' }
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '404': { $ref: 'errors.yaml#/FlatNotFound' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

    patch:
      operationId: updateScanner
      tags: [Scanners]
      summary: Change a scanner
      description: >-
        Changes the fields that are given. A new `api_url` needs `api_key` again.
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
            schema: { $ref: '#/schemas/ScannerChanges' }
            example: { name: Branch Nessus }
      responses:
        '200': { $ref: '#/responses/ScannerReply' }
        '400': { $ref: 'errors.yaml#/FlatBadRequest' }
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '404': { $ref: 'errors.yaml#/FlatNotFound' }
        '413': { $ref: 'errors.yaml#/FlatTooLarge' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

    delete:
      operationId: deleteScanner
      tags: [Scanners]
      summary: Delete a scanner
      description: >-
        Its schedules go with it, and its findings stay. While it has a scan under way, this gets
        409.
      security: [{ token: [] }, { key: [] }]
      x-role: admin
      x-scope: admin
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
      responses:
        '204':
          description: The scanner is gone.
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '404': { $ref: 'errors.yaml#/FlatNotFound' }
        '409': { $ref: 'errors.yaml#/FlatConflict' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

  test:
    post:
      operationId: testScanner
      tags: [Scanners]
      summary: Test a scanner
      description: >-
        Connects with its settings. A failure answers 200 too, with the status `error` and the
        reason.
      security: [{ token: [] }, { key: [] }]
      x-role: member
      x-scope: write
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
      responses:
        '200':
          description: The outcome.
          content:
            application/json:
              schema: { $ref: '#/schemas/ScannerTest' }
              example:
                scanner_id: 019b5402-11aa-7d04-b6e9-48c2f7a1d390
                status: connected
                version: 10.8.3
                message: Connected.
                test_time: '2026-03-02T09:15:00.000Z'
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '404': { $ref: 'errors.yaml#/FlatNotFound' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

responses:
  ScannerReply:
    description: The scanner.
    content:
      application/json:
        schema: { $ref: '#/schemas/Scanner' }
        example:
          id: 019b5402-11aa-7d04-b6e9-48c2f7a1d390
          name: Office Nessus
          description: null
          scanner_type: vulnerability
          vendor: Tenable
          driver: nessus
          api_url: https://nessus.example.com:8834
          config: { scan_id: 12 }
          version: 10.8.3
          status: active
          last_error: null
          last_scan: '2026-03-02T09:15:00.000Z'
          total_scans: 14
          license_status: null
          license_expires: null
          created_at: '2026-03-02T09:15:00.000Z'
          updated_at: '2026-03-02T09:15:00.000Z'

schemas:
  ScannerType: { type: string, enum: [vulnerability, configuration, network, web] }
  ConnectionStatus:
    type: string
    enum: [active, inactive, error]
    description: It is `inactive` when turned off or not supported, and `error` when its last use failed.
  TestStatus: { type: string, enum: [connected, error] }

  NewScanner:
    type: object
    additionalProperties: false
    required: [name, vendor, scanner_type]
    properties:
      name: { type: string, pattern: '\S', maxLength: 200 }
      vendor: { type: string, pattern: '\S', maxLength: 200 }
      scanner_type: { $ref: '#/schemas/ScannerType' }
      api_url: { type: string, maxLength: 2000 }
      api_key: { type: string, maxLength: 4000 }
      description: { type: string, maxLength: 20000, nullable: true }
      config: { type: object, additionalProperties: true, maxProperties: 50 }

  ScannerChanges:
    type: object
    additionalProperties: false
    properties:
      name: { type: string, pattern: '\S', maxLength: 200 }
      enabled: { type: boolean }
      scanner_type: { $ref: '#/schemas/ScannerType' }
      api_url: { type: string, maxLength: 2000 }
      api_key: { type: string, maxLength: 4000 }
      description: { type: string, maxLength: 20000, nullable: true }
      config: { type: object, additionalProperties: true, maxProperties: 50 }

  Scanner:
    type: object
    additionalProperties: false
    required:
      [
        id,
        name,
        description,
        scanner_type,
        vendor,
        driver,
        api_url,
        config,
        version,
        status,
        last_error,
        last_scan,
        total_scans,
        license_status,
        license_expires,
        created_at,
        updated_at,
      ]
    properties:
      id: { $ref: '../shared/schemas.yaml#/Id' }
      name: { type: string }
      description: { $ref: '../shared/schemas.yaml#/OptionalText' }
      scanner_type: { $ref: '#/schemas/ScannerType' }
      vendor: { type: string }
      driver: { $ref: '../shared/schemas.yaml#/OptionalText' }
      api_url: { $ref: '../shared/schemas.yaml#/OptionalText' }
      config: { type: object, additionalProperties: true }
      version: { $ref: '../shared/schemas.yaml#/OptionalText' }
      status: { $ref: '#/schemas/ConnectionStatus' }
      last_error: { $ref: '../shared/schemas.yaml#/OptionalText' }
      last_scan: { $ref: '../shared/schemas.yaml#/OptionalTime' }
      total_scans: { $ref: '../shared/schemas.yaml#/Count' }
      license_status: { $ref: '../shared/schemas.yaml#/OptionalText' }
      license_expires: { $ref: '../shared/schemas.yaml#/OptionalText' }
      created_at: { $ref: '../shared/schemas.yaml#/Time' }
      updated_at: { $ref: '../shared/schemas.yaml#/Time' }

  ScannerPage:
    type: object
    additionalProperties: false
    required: [count, next, previous, results, pagination]
    properties:
      count: { $ref: '../shared/schemas.yaml#/Count' }
      next: { $ref: '../shared/schemas.yaml#/PageLink' }
      previous: { $ref: '../shared/schemas.yaml#/PageLink' }
      results: { type: array, items: { $ref: '#/schemas/Scanner' } }
      pagination: { $ref: 'paging.yaml#/GuardianPagination' }

  ScannerTest:
    type: object
    additionalProperties: false
    required: [scanner_id, status, version, message, test_time]
    properties:
      scanner_id: { $ref: '../shared/schemas.yaml#/Id' }
      status: { $ref: '#/schemas/TestStatus' }
      version: { $ref: '../shared/schemas.yaml#/OptionalText' }
      message: { type: string }
      test_time: { $ref: '../shared/schemas.yaml#/Time' }
