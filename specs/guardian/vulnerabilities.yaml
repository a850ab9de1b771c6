paths:
  vulnerabilities:
    get:
      operationId: listVulnerabilities
      tags: [Vulnerabilities]
      summary: List vulnerabilities
      description: >-
        The team's vulnerabilities of every status, by severity and then score unless `sort` says
        otherwise. Each lists up to 100 of its affected assets.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      x-action: true
      x-mcp: { name: rank_vulnerabilities, defaults: { sort: risk, status: open } }
      parameters:
        - $ref: 'paging.yaml#/GuardianLimit'
        - $ref: '../shared/parameters.yaml#/Offset'
        - $ref: '#/parameters/FilterSeverity'
        - $ref: '#/parameters/FilterStatus'
        - $ref: '#/parameters/FilterAsset'
        - $ref: '#/parameters/FilterCvssScoreMin'
        - $ref: '#/parameters/FilterCvssScoreMax'
        - $ref: '#/parameters/FilterHasExploit'
        - $ref: '#/parameters/FilterIsKev'
        - $ref: '#/parameters/FilterCve'
        - $ref: '#/parameters/FilterPackage'
        - $ref: '#/parameters/FilterTag'
        - $ref: '#/parameters/FilterAssignedTo'
        - $ref: '#/parameters/FilterOpen'
        - $ref: '#/parameters/FilterOverdue'
        - $ref: '#/parameters/FilterQ'
        - name: sort
          in: query
          description: With `risk` the open ones come first, riskiest first; with `deadline`, the soonest.
          schema:
            { type: string, enum: [severity, risk, deadline, newest, oldest], default: severity }
          example: risk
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
                  - id: 5d0c8f6e-91b7-8c32-a4e8-73f0b6d2c915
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
                    priority: immediate
                    risk_score: 89
                    risk_reasons:
                      - { points: 44, reason: 'Severity high, CVSS 8.8' }
                      - { points: 30, reason: Exploited in the wild (CISA KEV) }
                      - { points: 10, reason: On an asset that faces the internet }
                      - { points: 5, reason: On an asset of high criticality }
                    is_kev: true
                    epss_score: 0.94
                    scanners: [nessus, trivy]
                    affected_asset_count: 1
                    affected_assets:
                      - {
                          id: 019b5401-7c2e-7a41-9d53-2f6c1b8e4a70,
                          name: web-01,
                          ip_address: 192.0.2.10,
                          status: open,
                        }
                    detected_at: '2026-03-02T09:15:00.000Z'
                    remediation_deadline: '2026-04-01T09:15:00.000Z'
                    is_overdue: false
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

    post:
      operationId: createVulnerability
      tags: [Vulnerabilities]
      summary: Record a vulnerability by hand
      description: >-
        Adds an occurrence on an asset, which no import closes. With the `cve_id` of a stored
        vulnerability, it joins that one. The same occurrence a second time gets 409.
      security: [{ token: [] }, { key: [] }]
      x-role: member
      x-scope: write
      x-action: true
      x-audit: [asset_id, title, cve_id]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/NewVulnerability' }
            example:
              {
                asset_id: 019b5401-7c2e-7a41-9d53-2f6c1b8e4a70,
                title: Default password on the admin page,
                severity: high,
                port: 443,
              }
      responses:
        '201': { $ref: '#/responses/VulnerabilityReply' }
        '400': { $ref: 'errors.yaml#/FlatBadRequest' }
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '404': { $ref: 'errors.yaml#/FlatNotFound' }
        '409': { $ref: 'errors.yaml#/FlatConflict' }
        '413': { $ref: 'errors.yaml#/FlatTooLarge' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

  vulnerability:
    get:
      operationId: getVulnerability
      tags: [Vulnerabilities]
      summary: Get a vulnerability
      description: >-
        The vulnerability with all of its affected assets.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      x-action: true
      x-mcp: { name: get_vulnerability }
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
      responses:
        '200': { $ref: '#/responses/VulnerabilityReply' }
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '404': { $ref: 'errors.yaml#/FlatNotFound' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

    patch:
      operationId: updateVulnerability
      tags: [Vulnerabilities]
      summary: Triage a vulnerability
      description: >-
        Changes the fields that are given. A status is a decision on the occurrences that exist now,
        or on those that `asset_id` or `occurrence_id` names.
      security: [{ token: [] }, { key: [] }]
      x-role: member
      x-scope: write
      x-action: true
      x-audit: [assigned_to, asset_id, occurrence_id, remediation_deadline]
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: 'triage.yaml#/schemas/Triage' }
            example:
              {
                status: in_progress,
                assigned_to: ops@example.com,
                remediation_notes: Waiting for the next image.,
              }
      responses:
        '200': { $ref: '#/responses/VulnerabilityReply' }
        '400': { $ref: 'errors.yaml#/FlatBadRequest' }
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '404': { $ref: 'errors.yaml#/FlatNotFound' }
        '413': { $ref: 'errors.yaml#/FlatTooLarge' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

  export:
    get:
      operationId: exportVulnerabilities
      tags: [Vulnerabilities]
      summary: Export vulnerabilities
      description: >-
        Every occurrence of the vulnerabilities that match, as a stream. `status`, `asset_id` and
        `package` also choose among the occurrences. With `from` or `to`, only those that were open or
        accepted in that period.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      parameters:
        - name: format
          in: query
          description: A table, or SARIF 2.1.0.
          schema: { type: string, enum: [csv, sarif], default: csv }
          example: csv
        - $ref: '#/parameters/FilterSeverity'
        - $ref: '#/parameters/FilterStatus'
        - $ref: '#/parameters/FilterAsset'
        - $ref: '#/parameters/FilterCvssScoreMin'
        - $ref: '#/parameters/FilterCvssScoreMax'
        - $ref: '#/parameters/FilterHasExploit'
        - $ref: '#/parameters/FilterIsKev'
        - $ref: '#/parameters/FilterCve'
        - $ref: '#/parameters/FilterPackage'
        - $ref: '#/parameters/FilterTag'
        - $ref: '#/parameters/FilterAssignedTo'
        - $ref: '#/parameters/FilterOpen'
        - $ref: '#/parameters/FilterOverdue'
        - $ref: '#/parameters/FilterQ'
        - $ref: '../shared/parameters.yaml#/From'
        - $ref: '../shared/parameters.yaml#/To'
      responses:
        '200':
          description: The file.
          content:
            text/csv:
              schema: { type: string }
              example: |
                identifier,title,priority,risk_score,is_kev,epss_score,assigned_to,remediation_deadline,severity,status,cvss_score,asset_name,ip_address,port,protocol,package,installed_version,fixed_version,location,fix,scanner,target,detected_at,closed_at,reason,vulnerability_id,id,reopened_at,decision,decided_by,decided_at,accepted_by,accepted_until
                CVE-2023-4863,Heap buffer overflow in libwebp,immediate,89,true,0.94,,2026-04-01T09:15:00.000Z,high,open,8.8,web-01,192.0.2.10,,,libwebp7,1.2.4-0.2,1.2.4-0.2+deb12u1,,Upgrade libwebp7 to 1.2.4-0.2+deb12u1.,trivy,shop,2026-03-02T09:15:00.000Z,,,5d0c8f6e-91b7-8c32-a4e8-73f0b6d2c915,0f7a3c19-64d2-8b05-9e71-c82b5d40a6f3,,,,,,
            application/sarif+json:
              schema: { type: object, additionalProperties: true }
              example: { version: 2.1.0, runs: [] }
        '400': { $ref: 'errors.yaml#/FlatBadRequest' }
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

parameters:
  FilterSeverity:
    name: severity
    in: query
    description: Only this severity.
    schema: { $ref: '../shared/schemas.yaml#/Severity' }
    example: high

  FilterStatus:
    name: status
    in: query
    description: Only this status. With `asset_id`, it is the status on that asset.
    schema: { $ref: '#/schemas/FindingStatus' }
    example: open

  FilterAsset:
    name: asset_id
    in: query
    description: Only vulnerabilities that occur on this asset.
    schema: { type: string, maxLength: 100 }
    example: 019b5401-7c2e-7a41-9d53-2f6c1b8e4a70

  FilterCvssScoreMin:
    name: cvss_score_min
    in: query
    description: Only scores of at least this.
    schema: { type: number, minimum: 0, maximum: 10 }
    example: 7

  FilterCvssScoreMax:
    name: cvss_score_max
    in: query
    description: Only scores of at most this.
    schema: { type: number, minimum: 0, maximum: 10 }
    example: 10

  FilterHasExploit:
    name: has_exploit
    in: query
    description: Only those for which a scanner does, or does not, report an exploit.
    schema: { type: boolean }
    example: true

  FilterIsKev:
    name: is_kev
    in: query
    description: Only those that CISA's catalog does, or does not, list.
    schema: { type: boolean }
    example: true

  FilterCve:
    name: cve
    in: query
    description: A CVE id, another identifier or an alias.
    schema: { type: string, maxLength: 500 }
    example: CVE-2023-4863

  FilterPackage:
    name: package
    in: query
    description: A package's whole name.
    schema: { type: string, maxLength: 500 }
    example: libwebp7

  FilterTag:
    name: tag
    in: query
    description: A tag of the vulnerability, or of an asset that has it.
    schema: { type: string, maxLength: 500 }
    example: production

  FilterAssignedTo:
    name: assigned_to
    in: query
    description: Only those assigned to this person.
    schema: { type: string, maxLength: 500 }
    example: ops@example.com

  FilterOpen:
    name: is_open
    in: query
    description: Only those whose status is, or is not, `open` or `in_progress`. With `asset_id`, on that asset.
    schema: { type: boolean }
    example: true

  FilterOverdue:
    name: overdue
    in: query
    description: Only those that are, or are not, open past their deadline.
    schema: { type: boolean }
    example: false

  FilterQ:
    name: q
    in: query
    description: Text in the identifier, aliases, title or description.
    schema: { type: string, maxLength: 500 }
    example: overflow

responses:
  VulnerabilityReply:
    description: The vulnerability.
    content:
      application/json:
        schema: { $ref: '#/schemas/Vulnerability' }
        example:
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
          priority: immediate
          risk_score: 89
          risk_reasons:
            - { points: 44, reason: 'Severity high, CVSS 8.8' }
            - { points: 30, reason: Exploited in the wild (CISA KEV) }
            - { points: 10, reason: On an asset that faces the internet }
            - { points: 5, reason: On an asset of high criticality }
          is_kev: true
          epss_score: 0.94
          scanners: [nessus, trivy]
          affected_asset_count: 1
          affected_assets:
            - {
                id: 019b5401-7c2e-7a41-9d53-2f6c1b8e4a70,
                name: web-01,
                ip_address: 192.0.2.10,
                status: open,
              }
          detected_at: '2026-03-02T09:15:00.000Z'
          remediation_deadline: '2026-04-01T09:15:00.000Z'
          is_overdue: false
          assigned_to: null
          remediation_notes: null
          has_exploit: true
          exploit_references: []
          references: ['https://nvd.nist.gov/vuln/detail/CVE-2023-4863']
          mitigation_steps: [Upgrade libwebp7 to 1.2.4-0.2+deb12u1.]
          tags: []
          created_at: '2026-03-02T09:15:00.000Z'
          updated_at: '2026-03-02T09:15:00.000Z'

schemas:
  FindingStatus:
    { type: string, enum: [open, in_progress, resolved, false_positive, risk_accepted] }
  Priority: { type: string, enum: [immediate, high, medium, low] }
  CvssScore: { type: number, minimum: 0, maximum: 10, nullable: true }

  Vulnerability:
    type: object
    additionalProperties: false
    description: One CVE, or one scanner rule where there is no CVE. Its status, severity and score derive from its occurrences.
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
        risk_score,
        risk_reasons,
        is_kev,
        epss_score,
        scanners,
        affected_asset_count,
        affected_assets,
        detected_at,
        remediation_deadline,
        is_overdue,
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
        {
          type: string,
          description: "The CVE id, another advisory's id, or a rule such as `nessus:70658`.",
        }
      aliases: { $ref: '../shared/schemas.yaml#/Texts' }
      cwe_ids: { $ref: '../shared/schemas.yaml#/Texts' }
      status: { $ref: '#/schemas/FindingStatus' }
      priority: { $ref: '#/schemas/Priority' }
      risk_score: { type: integer, minimum: 0, maximum: 100 }
      risk_reasons: { type: array, items: { $ref: '#/schemas/RiskReason' } }
      is_kev:
        {
          type: boolean,
          nullable: true,
          description: "Null without a CVE, and until CISA's catalog has been loaded.",
        }
      epss_score: { type: number, nullable: true }
      scanners: { $ref: '../shared/schemas.yaml#/Texts' }
      affected_asset_count: { $ref: '../shared/schemas.yaml#/Count' }
      affected_assets: { type: array, items: { $ref: '#/schemas/AffectedAsset' } }
      detected_at: { $ref: '../shared/schemas.yaml#/Time' }
      remediation_deadline: { $ref: '../shared/schemas.yaml#/OptionalTime' }
      is_overdue: { type: boolean }
      assigned_to: { $ref: '../shared/schemas.yaml#/OptionalText' }
      remediation_notes: { $ref: '../shared/schemas.yaml#/OptionalText' }
      has_exploit: { type: boolean, description: Whether a scanner has reported an exploit. }
      exploit_references: { $ref: '../shared/schemas.yaml#/Texts' }
      references: { $ref: '../shared/schemas.yaml#/Texts' }
      mitigation_steps: { $ref: '../shared/schemas.yaml#/Texts' }
      tags: { $ref: '../shared/schemas.yaml#/Texts' }
      created_at: { $ref: '../shared/schemas.yaml#/Time' }
      updated_at: { $ref: '../shared/schemas.yaml#/Time' }

  RiskReason:
    type: object
    additionalProperties: false
    required: [points, reason]
    properties:
      points: { type: integer }
      reason: { type: string }
      detail:
        { type: string, description: 'For exposure, an asset and what lets the internet reach it.' }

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

  NewVulnerability:
    type: object
    additionalProperties: false
    required: [asset_id, title, severity]
    properties:
      asset_id: { type: string, maxLength: 100 }
      title: { type: string, pattern: '\S', maxLength: 500 }
      severity: { $ref: '../shared/schemas.yaml#/Severity' }
      description: { type: string, maxLength: 20000 }
      cve_id: { type: string, pattern: '^[Cc][Vv][Ee]-[0-9]{4}-[0-9]{4,12}$' }
      cvss_score: { type: number, minimum: 0, maximum: 10 }
      cvss_vector: { type: string, maxLength: 500 }
      port: { type: integer, minimum: 1, maximum: 65535 }
      package: { type: string, maxLength: 500 }
      location: { type: string, maxLength: 2000 }
      fix: { type: string, maxLength: 20000 }
      evidence: { type: string, maxLength: 20000 }
