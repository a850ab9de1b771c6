paths:
  occurrences:
    get:
      operationId: listOccurrences
      tags: [Vulnerabilities]
      summary: List where a vulnerability occurs
      description: Each asset and port, package or file at which a scanner saw it, open ones first.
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
          description: One page of occurrences.
          content:
            application/json:
              schema: { $ref: '#/schemas/OccurrencePage' }
              example:
                count: 1
                next: null
                previous: null
                results:
                  - id: 0f7a3c19-64d2-8b05-9e71-c82b5d40a6f3
                    asset_id: 019b5401-7c2e-7a41-9d53-2f6c1b8e4a70
                    asset_name: web-01
                    scanner: trivy
                    target: shop
                    status: open
                    severity: high
                    scanned_as: null
                    port: null
                    protocol: null
                    package: libwebp7
                    installed_version: 1.2.4-0.2
                    fixed_version: 1.2.4-0.2+deb12u1
                    location: null
                    evidence: null
                    fix: Upgrade libwebp7 to 1.2.4-0.2+deb12u1.
                    justification: null
                    decision: null
                    reason: null
                    decided_by: null
                    decided_at: null
                    accepted_by: null
                    accepted_until: null
                    closed_at: null
                    detected_at: '2026-03-02T09:15:00.000Z'
                    updated_at: '2026-03-02T09:15:00.000Z'
                pagination: { limit: 20, offset: 0, total: 1, pages: 1 }
        '400': { $ref: 'errors.yaml#/FlatBadRequest' }
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '404': { $ref: 'errors.yaml#/FlatNotFound' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

schemas:
  Occurrence:
    type: object
    additionalProperties: false
    required:
      [
        id,
        asset_id,
        asset_name,
        scanner,
        target,
        status,
        severity,
        scanned_as,
        port,
        protocol,
        package,
        installed_version,
        fixed_version,
        location,
        evidence,
        fix,
        justification,
        decision,
        reason,
        decided_by,
        decided_at,
        accepted_by,
        accepted_until,
        closed_at,
        detected_at,
        updated_at,
      ]
    properties:
      id: { $ref: '../shared/schemas.yaml#/Id' }
      asset_id: { $ref: '../shared/schemas.yaml#/Id' }
      asset_name: { type: string }
      scanner: { type: string }
      target: { type: string }
      status: { $ref: 'vulnerabilities.yaml#/schemas/FindingStatus' }
      severity: { $ref: '../shared/schemas.yaml#/Severity' }
      scanned_as:
        type: string
        nullable: true
        description: The host name under which the asset's address was scanned, if any.
      port: { type: integer, minimum: 1, maximum: 65535, nullable: true }
      protocol: { $ref: '../shared/schemas.yaml#/OptionalText' }
      package: { $ref: '../shared/schemas.yaml#/OptionalText' }
      installed_version: { $ref: '../shared/schemas.yaml#/OptionalText' }
      fixed_version: { $ref: '../shared/schemas.yaml#/OptionalText' }
      location: { type: string, nullable: true, description: 'A file, with its line, or a URL.' }
      evidence: { $ref: '../shared/schemas.yaml#/OptionalText' }
      fix: { $ref: '../shared/schemas.yaml#/OptionalText' }
      justification:
        { type: string, nullable: true, description: Why the report says that it is not open. }
      decision:
        { type: string, nullable: true, description: The status that a person last gave it. }
      reason: { $ref: '../shared/schemas.yaml#/OptionalText' }
      decided_by: { $ref: '../shared/schemas.yaml#/OptionalText' }
      decided_at: { $ref: '../shared/schemas.yaml#/OptionalTime' }
      accepted_by: { type: string, nullable: true, description: The owner of an accepted risk. }
      accepted_until: { $ref: '../shared/schemas.yaml#/OptionalTime' }
      closed_at: { $ref: '../shared/schemas.yaml#/OptionalTime' }
      detected_at: { $ref: '../shared/schemas.yaml#/Time' }
      updated_at: { $ref: '../shared/schemas.yaml#/Time' }

  OccurrencePage:
    type: object
    additionalProperties: false
    required: [count, next, previous, results, pagination]
    properties:
      count: { $ref: '../shared/schemas.yaml#/Count' }
      next: { $ref: '../shared/schemas.yaml#/PageLink' }
      previous: { $ref: '../shared/schemas.yaml#/PageLink' }
      results: { type: array, items: { $ref: '#/schemas/Occurrence' } }
      pagination: { $ref: 'paging.yaml#/GuardianPagination' }
