paths:
  fixes:
    get:
      operationId: listFixes
      tags: [Vulnerabilities]
      summary: List the work to do, by fix
      description: >-
        Open occurrences, grouped by their package, or else by the text of their fix. The riskiest
        group comes first.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      x-action: true
      x-mcp: { name: list_fixes }
      parameters:
        - $ref: 'paging.yaml#/GuardianLimit'
        - $ref: '../shared/parameters.yaml#/Offset'
        - $ref: 'vulnerabilities.yaml#/parameters/FilterAsset'
      responses:
        '200':
          description: One page of groups.
          content:
            application/json:
              schema: { $ref: '#/schemas/FixPage' }
              example:
                count: 1
                next: null
                previous: null
                results:
                  - title: Upgrade libwebp7
                    package: libwebp7
                    fixed_versions: [1.2.4-0.2+deb12u1]
                    unfixed_count: 0
                    severity: high
                    risk_score: 89
                    vulnerability_count: 1
                    occurrence_count: 1
                    asset_count: 1
                    vulnerability_ids: [5d0c8f6e-91b7-8c32-a4e8-73f0b6d2c915]
                pagination: { limit: 20, offset: 0, total: 1, pages: 1 }
        '400': { $ref: 'errors.yaml#/FlatBadRequest' }
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

  trends:
    get:
      operationId: getTrends
      tags: [Vulnerabilities]
      summary: Get trends and the time to fix
      description: >-
        Counts of occurrences above `info`, for each day in UTC. One that was reopened counts as
        open since it was first found.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      parameters:
        - name: days
          in: query
          description: How many days to count, up to today or `to`.
          schema: { type: integer, minimum: 1, maximum: 366, default: 30 }
          example: 7
        - $ref: '../shared/parameters.yaml#/To'
      responses:
        '200':
          description: The figures, oldest day first.
          content:
            application/json:
              schema: { $ref: '#/schemas/Trends' }
              example:
                period_days: 1
                days: [{ date: '2026-03-02', found: 12, resolved: 4, dismissed: 1, open: 87 }]
                time_to_fix: [{ severity: high, resolved: 4, mean_days: 11.5, median_days: 9 }]
                overdue: 2
        '400': { $ref: 'errors.yaml#/FlatBadRequest' }
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

schemas:
  Fix:
    type: object
    additionalProperties: false
    required:
      [
        title,
        package,
        fixed_versions,
        unfixed_count,
        severity,
        risk_score,
        vulnerability_count,
        occurrence_count,
        asset_count,
        vulnerability_ids,
      ]
    properties:
      title: { type: string }
      package: { $ref: '../shared/schemas.yaml#/OptionalText' }
      fixed_versions: { $ref: '../shared/schemas.yaml#/Texts' }
      unfixed_count: { type: integer, description: Occurrences for which no fix is known. }
      severity: { $ref: '../shared/schemas.yaml#/Severity' }
      risk_score: { $ref: '../shared/schemas.yaml#/Count' }
      vulnerability_count: { $ref: '../shared/schemas.yaml#/Count' }
      occurrence_count: { $ref: '../shared/schemas.yaml#/Count' }
      asset_count: { $ref: '../shared/schemas.yaml#/Count' }
      vulnerability_ids:
        {
          type: array,
          items: { type: string },
          description: 'Up to 1,000, as a bulk edit takes them.',
        }

  FixPage:
    type: object
    additionalProperties: false
    required: [count, next, previous, results, pagination]
    properties:
      count: { $ref: '../shared/schemas.yaml#/Count' }
      next: { $ref: '../shared/schemas.yaml#/PageLink' }
      previous: { $ref: '../shared/schemas.yaml#/PageLink' }
      results: { type: array, items: { $ref: '#/schemas/Fix' } }
      pagination: { $ref: 'paging.yaml#/GuardianPagination' }

  Trends:
    type: object
    additionalProperties: false
    required: [period_days, days, time_to_fix, overdue]
    properties:
      period_days: { $ref: '../shared/schemas.yaml#/Count' }
      days: { type: array, items: { $ref: '#/schemas/TrendDay' } }
      time_to_fix: { type: array, items: { $ref: '#/schemas/TimeToFix' } }
      overdue:
        { type: integer, description: Vulnerabilities that are open past their deadline now. }

  TrendDay:
    type: object
    additionalProperties: false
    required: [date, found, resolved, dismissed, open]
    properties:
      date: { type: string, format: date }
      found: { $ref: '../shared/schemas.yaml#/Count' }
      resolved: { $ref: '../shared/schemas.yaml#/Count' }
      dismissed: { type: integer, description: Marked as false positives or accepted. }
      open: { $ref: '../shared/schemas.yaml#/Count' }

  TimeToFix:
    type: object
    additionalProperties: false
    required: [severity, resolved, mean_days, median_days]
    properties:
      severity: { $ref: '../shared/schemas.yaml#/Severity' }
      resolved: { $ref: '../shared/schemas.yaml#/Count' }
      mean_days: { type: number, nullable: true }
      median_days: { type: number, nullable: true }
