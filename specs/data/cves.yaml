paths:
  lookup:
    post:
      operationId: lookUpCves
      tags: [CVE facts]
      summary: Look up CVEs
      description: >-
        What CISA's catalog, EPSS and the CVE records say of each id, in order. A null means nothing
        unless that source is in `loaded`.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      x-action: true
      x-mcp: { name: look_up_cves }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/CveLookup' }
            example: { cve_ids: [CVE-2021-44228] }
      responses:
        '200':
          description: The facts.
          content:
            application/json:
              schema: { $ref: '#/schemas/CveFactsList' }
              example:
                loaded: [kev, epss]
                results:
                  - cve_id: CVE-2021-44228
                    kev:
                      &entry {
                        date_added: '2021-12-10',
                        due_date: '2021-12-24',
                        is_ransomware: true,
                        vendor: Apache,
                        product: Log4j2,
                      }
                    epss: { score: 0.944, percentile: 0.999 }
                    record: null
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  newest:
    get:
      operationId: listNewestExploited
      tags: [CVE facts]
      summary: List the newest entries of CISA's catalog
      description: >-
        By the day on which they were added. The list is empty until the catalog is loaded.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      parameters:
        - name: limit
          in: query
          description: How many to return.
          schema: { type: integer, minimum: 1, maximum: 100, default: 10 }
          example: 10
      responses:
        '200':
          description: The entries, newest first.
          content:
            application/json:
              schema: { type: array, items: { $ref: '#/schemas/ExploitedCve' } }
              example: [{ cve_id: CVE-2021-44228, kev: *entry }]
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  sources:
    get:
      operationId: listCveSources
      tags: [CVE facts]
      summary: List the sources of CVE facts
      description: >-
        What is loaded, how old it is, and whether it is being refreshed. Every team reads the same.
      security: [{ token: [] }, { key: [] }]
      x-role: user
      x-scope: read
      responses:
        '200':
          description: The three sources.
          content:
            application/json:
              schema: { type: array, items: { $ref: '#/schemas/CveSource' } }
              example:
                - name: kev
                  enabled: true
                  url: https://www.cisa.gov/sites/default/files/feeds/known_exploited_vulnerabilities.json
                  records: 1404
                  as_of: '2026-03-01T17:04:19.979Z'
                  last_success: '2026-03-02T09:15:00.000Z'
                  last_error: null
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  source:
    patch:
      operationId: updateCveSource
      tags: [CVE facts]
      summary: Enable or move a source of CVE facts
      description: >-
        An enabled source is downloaded now, and then daily.
      security: [{ token: [] }, { key: [] }]
      x-role: superuser
      x-scope: admin
      parameters:
        - name: name
          in: path
          required: true
          description: The source's name.
          schema: { $ref: '#/schemas/CveSourceName' }
          example: kev
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/CveSourceChanges' }
            example: { enabled: false }
      responses:
        '200': { $ref: '#/responses/CveSourceReply' }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  refresh:
    post:
      operationId: refreshCveSource
      tags: [CVE facts]
      summary: Download a source of CVE facts now
      description: >-
        Once, whether or not it is enabled. The outcome shows in its `last_success` or `last_error`.
      security: [{ token: [] }, { key: [] }]
      x-role: superuser
      x-scope: admin
      parameters:
        - name: name
          in: path
          required: true
          description: The source's name.
          schema: { $ref: '#/schemas/CveSourceName' }
          example: kev
      responses:
        '202': { $ref: '#/responses/CveSourceReply' }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  imports:
    post:
      operationId: importCveFacts
      tags: [CVE facts]
      summary: Upload KEV, EPSS or CVE records
      description: >-
        For a site that cannot download them. Takes CISA's KEV catalog, an EPSS table, NVD 2.0 JSON
        or a CVE JSON 5 record, as for other imports. KEV replaces what is stored; the others add to it. Every team's vulnerabilities are then ranked again.
      security: [{ token: [] }, { key: [] }]
      x-role: superuser
      x-scope: admin
      parameters:
        - $ref: '../shared/imports.yaml#/Wait'
      requestBody:
        content:
          application/octet-stream:
            schema: { type: string, format: binary }
            example: &file >-
              {"catalogVersion": "2026.03.01", "count": 1, "vulnerabilities":
              [{"cveID": "CVE-2021-44228", "dateAdded": "2021-12-10", "dueDate": "2021-12-24"}]}
          multipart/form-data:
            schema: { $ref: '../shared/imports.yaml#/MultipartUpload' }
            example: { file: *file }
      responses:
        '201': { $ref: '#/responses/CveImportReply' }
        '202': { $ref: '#/responses/CveImportReply' }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  import:
    get:
      operationId: getCveImport
      tags: [CVE facts]
      summary: Get an upload of CVE facts
      description: >-
        The import's status, then its counts or its error.
      security: [{ token: [] }, { key: [] }]
      x-role: superuser
      x-scope: admin
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
      responses:
        '200': { $ref: '#/responses/CveImportReply' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

responses:
  CveSourceReply:
    description: The source.
    content:
      application/json:
        schema: { $ref: '#/schemas/CveSource' }
        example:
          name: kev
          enabled: true
          url: https://www.cisa.gov/sites/default/files/feeds/known_exploited_vulnerabilities.json
          records: 1404
          as_of: '2026-03-01T17:04:19.979Z'
          last_success: '2026-03-02T09:15:00.000Z'
          last_error: null

  CveImportReply:
    description: The import.
    content:
      application/json:
        schema: { $ref: '#/schemas/CveImport' }
        example:
          id: 019b5401-9e55-7b18-8d27-b3a6c0f4e192
          status: completed
          format: kev-json
          records: 1
          changed: 1
          removed: 0
          warnings: []
          error: null
          created_at: '2026-03-02T09:15:00.000Z'
          completed_at: '2026-03-02T09:15:00.000Z'

schemas:
  CveSourceName: { type: string, enum: [kev, epss, nvd] }

  CveLookup:
    type: object
    additionalProperties: false
    required: [cve_ids]
    properties:
      cve_ids: { type: array, maxItems: 1000, items: { type: string, maxLength: 100 } }

  CveFactsList:
    type: object
    additionalProperties: false
    required: [loaded, results]
    properties:
      loaded: { type: array, items: { $ref: '#/schemas/CveSourceName' } }
      results: { type: array, items: { $ref: '#/schemas/CveFacts' } }

  CveFacts:
    type: object
    additionalProperties: false
    required: [cve_id, kev, epss, record]
    properties:
      cve_id: { type: string }
      kev: { $ref: '#/schemas/KevEntry' }
      epss: { $ref: '#/schemas/EpssEntry' }
      record: { $ref: '#/schemas/CveRecord' }

  KevEntry:
    type: object
    nullable: true
    additionalProperties: false
    required: [date_added, due_date, is_ransomware]
    properties:
      date_added: { $ref: '../shared/schemas.yaml#/OptionalText' }
      due_date: { $ref: '../shared/schemas.yaml#/OptionalText' }
      is_ransomware: { type: boolean }
      vendor: { type: string }
      product: { type: string }

  ExploitedCve:
    type: object
    additionalProperties: false
    required: [cve_id, kev]
    properties:
      cve_id: { type: string }
      kev: { $ref: '#/schemas/KevEntry' }

  EpssEntry:
    type: object
    nullable: true
    additionalProperties: false
    required: [score, percentile]
    properties:
      score: { type: number }
      percentile: { type: number, nullable: true }

  CveRecord:
    type: object
    nullable: true
    additionalProperties: false
    required: [description, cvss_score, cvss_vector, published]
    properties:
      description: { $ref: '../shared/schemas.yaml#/OptionalText' }
      cvss_score: { type: number, nullable: true }
      cvss_vector: { $ref: '../shared/schemas.yaml#/OptionalText' }
      published: { $ref: '../shared/schemas.yaml#/OptionalTime' }

  CveSource:
    type: object
    additionalProperties: false
    required: [name, enabled, url, records, as_of, last_success, last_error]
    properties:
      name: { $ref: '#/schemas/CveSourceName' }
      enabled: { type: boolean }
      url: { type: string, description: Without its query. }
      records: { $ref: '../shared/schemas.yaml#/Count' }
      as_of:
        {
          type: string,
          format: date-time,
          nullable: true,
          description: The date that the file states.,
        }
      last_success: { $ref: '../shared/schemas.yaml#/OptionalTime' }
      last_error: { $ref: '../shared/schemas.yaml#/OptionalText' }

  CveSourceChanges:
    type: object
    additionalProperties: false
    properties:
      enabled: { type: boolean }
      url: { type: string, maxLength: 2000 }

  CveImport:
    type: object
    additionalProperties: false
    required:
      [id, status, format, records, changed, removed, warnings, error, created_at, completed_at]
    properties:
      id: { $ref: '../shared/schemas.yaml#/Id' }
      status: { $ref: '../shared/imports.yaml#/ImportStatus' }
      format: { $ref: '../shared/schemas.yaml#/OptionalText' }
      records: { $ref: '../shared/imports.yaml#/ImportCount' }
      changed: { $ref: '../shared/imports.yaml#/ImportCount' }
      removed: { $ref: '../shared/imports.yaml#/ImportCount' }
      warnings: { $ref: '../shared/imports.yaml#/ImportWarnings' }
      error: { $ref: '../shared/schemas.yaml#/OptionalText' }
      created_at: { $ref: '../shared/schemas.yaml#/Time' }
      completed_at: { $ref: '../shared/schemas.yaml#/OptionalTime' }
