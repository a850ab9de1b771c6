paths:
  vulnerabilities:
    get:
      operationId: listVulnerabilities
      tags: [Vulnerabilities]
      summary: List vulnerabilities
      description: >-
        The team's vulnerabilities of every status, by severity and then score. Each lists up to 100
        of its affected assets.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      parameters:
        - $ref: 'paging.yaml#/GuardianLimit'
        - $ref: '../shared/parameters.yaml#/Offset'
        - name: severity
          in: query
          description: Only this severity.
          schema: { $ref: '../shared/schemas.yaml#/Severity' }
          example: high
        - name: status
          in: query
          description: Only this status. With `asset_id`, it is the status on that asset.
          schema: { $ref: '#/schemas/FindingStatus' }
          example: open
        - name: asset_id
          in: query
          description: Only vulnerabilities that occur on this asset.
          schema: { type: string, maxLength: 100 }
          example: 019b5401-7c2e-7a41-9d53-2f6c1b8e4a70
        - name: cvss_score_min
          in: query
          description: Only scores of at least this.
          schema: { type: number, minimum: 0, maximum: 10 }
          example: 7
        - name: cvss_score_max
          in: query
          description: Only scores of at most this.
          schema: { type: number, minimum: 0, maximum: 10 }
          example: 10
        - name: has_exploit
          in: query
          description: Only those for which a scanner does, or does not, report an exploit.
          schema: { type: boolean }
          example: true
      responses:
        '200':
          description: One page of vulnerabilities.
          content:
            application/json:
              schema: { $ref: '#/schemas/VulnerabilityPage' }
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &vulnerability
                    id: 5d0c8f6e-91b7-8c32-a4e8-73f0b6d2c915
                    title: Heap buffer overflow in libwebp
                    description: A crafted WebP image makes the decoder write outside its buffer.
                    severity: high
                    cvss_score: 8.8
                    cvss_vector: CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:U/C:H/I:H/A:H
                    cve_id: CVE-2023-4863
                    identifier: CVE-2023-4863
                    aliases: [GHSA-j7hp-h8jx-5ppr]
                    cwe_ids: [CWE-787]
                    status: open
                    priority: high
                    affected_asset_count: 1
                    affected_assets:
                      - id: 019b5401-7c2e-7a41-9d53-2f6c1b8e4a70
                        name: web-01
                        ip_address: 192.0.2.10
                        status: open
                    detected_at: '2026-03-02T09:15:00.000Z'
                    remediation_deadline: null
                    assigned_to: null
                    remediation_notes: null
                    has_exploit: true
                    exploit_references: []
                    references: ['https://nvd.nist.gov/vuln/detail/CVE-2023-4863']
                    mitigation_steps: [Upgrade libwebp7 to 1.2.4-0.2+deb12u1.]
                    tags: []
                    created_at: '2026-03-02T09:15:00.000Z'
                    updated_at: '2026-03-02T09:15:00.000Z'
                pagination: { limit: 20, offset: 0, total: 1, pages: 1 }
        '400': { $ref: 'errors.yaml#/FlatBadRequest' }
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

  vulnerability:
    get:
      operationId: getVulnerability
      tags: [Vulnerabilities]
      summary: Get a vulnerability
      description: The vulnerability with all of its affected assets.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
      responses:
        '200':
          description: The vulnerability.
          content:
            application/json:
              schema: { $ref: '#/schemas/Vulnerability' }
              example: *vulnerability
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '404': { $ref: 'errors.yaml#/FlatNotFound' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

schemas:
  FindingStatus: { type: string, enum: [open, in_progress, resolved, false_positive] }
  CvssScore: { type: number, minimum: 0, maximum: 10, nullable: true }

  Vulnerability:
    type: object
    additionalProperties: false
    description: >-
      One CVE, or one scanner rule where there is no CVE. Its status, severity and score derive from
      its occurrences.
    required:
      [
        id,
        title,
        description,
        severity,
        cvss_score,
        cvss_vector,
        cve_id,
        identifier,
        aliases,
        cwe_ids,
        status,
        priority,
        affected_asset_count,
        affected_assets,
        detected_at,
        remediation_deadline,
        assigned_to,
        remediation_notes,
        has_exploit,
        exploit_references,
        references,
        mitigation_steps,
        tags,
        created_at,
        updated_at,
      ]
    properties:
      id: { $ref: '../shared/schemas.yaml#/Id' }
      title: { type: string }
      description: { $ref: '../shared/schemas.yaml#/OptionalText' }
      severity: { $ref: '../shared/schemas.yaml#/Severity' }
      cvss_score: { $ref: '#/schemas/CvssScore' }
      cvss_vector: { $ref: '../shared/schemas.yaml#/OptionalText' }
      cve_id: { $ref: '../shared/schemas.yaml#/OptionalText' }
      identifier:
        type: string
        description: The CVE id, another advisory's id, or a rule such as `nessus:70658`.
      aliases: { $ref: '../shared/schemas.yaml#/Texts' }
      cwe_ids: { $ref: '../shared/schemas.yaml#/Texts' }
      status: { $ref: '#/schemas/FindingStatus' }
      priority: { type: string, enum: [immediate, high, medium, low] }
      affected_asset_count: { $ref: '../shared/schemas.yaml#/Count' }
      affected_assets: { type: array, items: { $ref: '#/schemas/AffectedAsset' } }
      detected_at: { $ref: '../shared/schemas.yaml#/Time' }
      remediation_deadline: { $ref: '../shared/schemas.yaml#/OptionalTime' }
      assigned_to: { $ref: '../shared/schemas.yaml#/OptionalText' }
      remediation_notes: { $ref: '../shared/schemas.yaml#/OptionalText' }
      has_exploit: { type: boolean, description: Whether a scanner has reported an exploit. }
      exploit_references: { $ref: '../shared/schemas.yaml#/Texts' }
      references: { $ref: '../shared/schemas.yaml#/Texts' }
      mitigation_steps: { $ref: '../shared/schemas.yaml#/Texts' }
      tags: { $ref: '../shared/schemas.yaml#/Texts' }
      created_at: { $ref: '../shared/schemas.yaml#/Time' }
      updated_at: { $ref: '../shared/schemas.yaml#/Time' }

  AffectedAsset:
    type: object
    additionalProperties: false
    description: The status is that of the vulnerability on this asset.
    required: [id, name, ip_address, status]
    properties:
      id: { $ref: '../shared/schemas.yaml#/Id' }
      name: { type: string }
      ip_address: { $ref: '../shared/schemas.yaml#/OptionalText' }
      status: { $ref: '#/schemas/FindingStatus' }

  VulnerabilityPage:
    type: object
    additionalProperties: false
    required: [count, next, previous, results, pagination]
    properties:
      count: { $ref: '../shared/schemas.yaml#/Count' }
      next: { $ref: '../shared/schemas.yaml#/PageLink' }
      previous: { $ref: '../shared/schemas.yaml#/PageLink' }
      results: { type: array, items: { $ref: '#/schemas/Vulnerability' } }
      pagination: { $ref: 'paging.yaml#/GuardianPagination' }
