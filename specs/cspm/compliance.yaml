paths:
  ofScan:
    get:
      operationId: getCloudScanCompliance
      tags: [Cloud compliance]
      summary: Get a cloud scan's compliance
      description: >-
        The figures of each framework, and the state of each of its requirements. A scan that has
        not completed gives 400.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      parameters:
        - $ref: 'vocabulary.yaml#/ScanId'
        - name: framework
          in: query
          description: Only the framework of exactly this name.
          schema: { type: string }
          example: CIS AWS Foundations v7.0.0
      responses:
        '200':
          description: The frameworks, by name.
          content:
            application/json:
              schema: { $ref: '#/schemas/CloudScanCompliance' }
              example:
                scan_id: 019b5401-b71c-7e08-8a42-5c9d30f6e1b4
                account_id: '123456789012'
                generated_at: '2026-03-02T09:17:24.000000'
                overall_score: 0
                regions_not_scanned: []
                frameworks:
                  - name: CIS AWS Foundations v7.0.0
                    is_indicative: false
                    total_checks: 1
                    passed_checks: 0
                    failed_checks: 1
                    error_checks: 0
                    compliance_percentage: 0
                    requirements:
                      - {
                          id: '2.5',
                          title: The root user has MFA,
                          level: 1,
                          is_manual: false,
                          check_ids: [AWS_IAM_001],
                          status: failed,
                          passed: 0,
                          failed: 1,
                          error: 0,
                          skipped: 0,
                        }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  dashboard:
    get:
      operationId: getCloudDashboard
      tags: [Cloud compliance]
      summary: Get the cloud dashboard
      description: >-
        `total_scans` and `last_scan_at` count every scan that is kept. The rest comes from each
        account's newest report in the period. Muted failures lower the score, but are not counted
        as findings.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      x-action: true
      x-mcp: { name: get_cloud_summary }
      parameters:
        - $ref: 'vocabulary.yaml#/CloudDays'
      responses:
        '200':
          description: The figures.
          content:
            application/json:
              schema: { $ref: '#/schemas/CloudDashboard' }
              example:
                {
                  total_scans: 12,
                  last_scan_at: '2026-03-02T09:15:00.000000',
                  summary_period_days: 30,
                  accounts_assessed: 2,
                  compliance_score: 81.4,
                  total_findings: 57,
                  critical_findings: 1,
                  high_findings: 9,
                  medium_findings: 31,
                  low_findings: 16,
                  info_findings: 0,
                  unknown_severity_findings: 0,
                  muted_findings: 3,
                  error_checks: 2,
                  incomplete_scans: 1,
                }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  summary:
    get:
      operationId: getCloudComplianceSummary
      tags: [Cloud compliance]
      summary: Get the team's cloud compliance
      description: From each account's newest report in the period.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      parameters:
        - $ref: 'vocabulary.yaml#/CloudDays'
        - name: provider
          in: query
          description: Only this provider.
          schema: { type: string }
          example: aws
      responses:
        '200':
          description: The figures.
          content:
            application/json:
              schema: { $ref: '#/schemas/CloudComplianceSummary' }
              example:
                total_resources: 120
                compliant_resources: 84
                non_compliant_resources: 36
                overall_score: 81.4
                frameworks:
                  - {
                      name: CIS AWS Foundations v7.0.0,
                      is_indicative: false,
                      total_checks: 200,
                      passed_checks: 170,
                      failed_checks: 30,
                      error_checks: 2,
                      compliance_percentage: 85,
                      last_assessment: '2026-03-02T09:17:24.000000',
                    }
                scans_considered: 2
                error_checks: 2
                incomplete_scans: 1
                summary_period_days: 30
                provider_filter: aws
                last_updated: '2026-03-02T09:17:24.000000'
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  findings:
    get:
      operationId: listCloudFindings
      tags: [Cloud compliance]
      summary: List the team's cloud findings
      description: >-
        The passed and failed results of each account's newest report in the period, newest scan
        first. A filter that matches nothing gives an empty page.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      x-action: true
      x-mcp: { name: list_cloud_findings, defaults: { status: failed, limit: 25 } }
      parameters:
        - $ref: 'vocabulary.yaml#/CloudDays'
        - name: provider
          in: query
          description: Only this provider.
          schema: { type: string }
          example: aws
        - name: account_id
          in: query
          description: Only this account.
          schema: { type: string }
          example: '123456789012'
        - name: framework
          in: query
          description: Only the framework of exactly this name.
          schema: { type: string }
          example: CIS AWS Foundations v7.0.0
        - name: severity
          in: query
          description: Only this severity, in lower case.
          schema: { type: string }
          example: critical
        - name: status
          in: query
          description: Only `passed` or `failed`.
          schema: { type: string }
          example: failed
        - name: check_id
          in: query
          description: Only this check.
          schema: { type: string }
          example: AWS_S3_001
        - name: muted
          in: query
          description: Only those that are muted, or only the others.
          schema: { type: boolean }
          example: false
        - $ref: 'vocabulary.yaml#/CloudLimit'
        - $ref: '../shared/parameters.yaml#/Offset'
      responses:
        '200':
          description: One page of findings.
          content:
            application/json:
              schema: { $ref: '#/schemas/CloudFindings' }
              example:
                findings:
                  - finding_id: 019b5401-b71c-7e08-8a42-5c9d30f6e1b4:12
                    fingerprint: 5d1f0c9a-7be2-8c41-9f30-a6e4d2b87c15
                    scan_id: 019b5401-b71c-7e08-8a42-5c9d30f6e1b4
                    account_id: '123456789012'
                    check_id: AWS_S3_001
                    title: Buckets are not public
                    frameworks: [CIS AWS Foundations v7.0.0]
                    resource_id: arn:aws:s3:::invoices
                    resource_type: AWS::S3::Bucket
                    region: global
                    status: failed
                    severity: critical
                    description: 'The bucket is public for reading: its policy allows s3:GetObject.'
                    remediation: Remove the grants to everyone from the bucket's policy and ACL.
                    last_checked: '2026-03-02T09:17:24.000000'
                    mute: null
                total_count: 1
                limit: 100
                offset: 0
                has_more: false
                error_checks: 0
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

schemas:
  CloudScanCompliance:
    type: object
    additionalProperties: false
    required: [scan_id, account_id, generated_at, overall_score, regions_not_scanned, frameworks]
    properties:
      scan_id: { $ref: '../shared/schemas.yaml#/Id' }
      account_id: { type: string }
      generated_at: { $ref: 'vocabulary.yaml#/CloudTime' }
      overall_score: { $ref: 'vocabulary.yaml#/CloudScore' }
      regions_not_scanned:
        {
          type: array,
          nullable: true,
          items: { type: string },
          description: No status speaks for these.,
        }
      frameworks: { type: array, items: { $ref: '#/schemas/AssessedFramework' } }

  AssessedFramework:
    type: object
    additionalProperties: false
    required:
      [
        name,
        is_indicative,
        total_checks,
        passed_checks,
        failed_checks,
        error_checks,
        compliance_percentage,
        requirements,
      ]
    properties:
      name: { type: string }
      is_indicative: { type: boolean }
      total_checks: { $ref: '../shared/schemas.yaml#/Count' }
      passed_checks: { $ref: '../shared/schemas.yaml#/Count' }
      failed_checks: { $ref: '../shared/schemas.yaml#/Count' }
      error_checks: { $ref: '../shared/schemas.yaml#/Count' }
      compliance_percentage: { $ref: 'vocabulary.yaml#/CloudScore' }
      requirements: { type: array, items: { $ref: '#/schemas/AssessedRequirement' } }

  AssessedRequirement:
    type: object
    additionalProperties: false
    required: [id, title, level, is_manual, check_ids, status, passed, failed, error, skipped]
    properties:
      id: { type: string }
      title: { type: string }
      level: { type: integer, nullable: true }
      is_manual: { type: boolean }
      check_ids: { $ref: '../shared/schemas.yaml#/Texts' }
      status:
        {
          type: string,
          enum: [failed, error, not_checked, manual, passed, skipped, no_resources],
          description: The first of these that applies.,
        }
      passed: { $ref: '../shared/schemas.yaml#/Count' }
      failed: { $ref: '../shared/schemas.yaml#/Count' }
      error: { $ref: '../shared/schemas.yaml#/Count' }
      skipped: { $ref: '../shared/schemas.yaml#/Count' }

  CloudDashboard:
    type: object
    additionalProperties: false
    required:
      [
        total_scans,
        last_scan_at,
        summary_period_days,
        accounts_assessed,
        compliance_score,
        total_findings,
        critical_findings,
        high_findings,
        medium_findings,
        low_findings,
        info_findings,
        unknown_severity_findings,
        muted_findings,
        error_checks,
        incomplete_scans,
      ]
    properties:
      total_scans: { $ref: '../shared/schemas.yaml#/Count' }
      last_scan_at: { $ref: 'vocabulary.yaml#/OptionalCloudTime' }
      summary_period_days: { $ref: '../shared/schemas.yaml#/Count' }
      accounts_assessed: { $ref: '../shared/schemas.yaml#/Count' }
      compliance_score: { $ref: 'vocabulary.yaml#/CloudScore' }
      total_findings: { $ref: '../shared/schemas.yaml#/Count' }
      critical_findings: { $ref: '../shared/schemas.yaml#/Count' }
      high_findings: { $ref: '../shared/schemas.yaml#/Count' }
      medium_findings: { $ref: '../shared/schemas.yaml#/Count' }
      low_findings: { $ref: '../shared/schemas.yaml#/Count' }
      info_findings: { $ref: '../shared/schemas.yaml#/Count' }
      unknown_severity_findings: { $ref: '../shared/schemas.yaml#/Count' }
      muted_findings: { $ref: '../shared/schemas.yaml#/Count' }
      error_checks: { type: integer, description: Results that could not be judged. }
      incomplete_scans:
        { type: integer, description: 'Reports with errors, or that left out checks or regions.' }

  CloudComplianceSummary:
    type: object
    additionalProperties: false
    required:
      [
        total_resources,
        compliant_resources,
        non_compliant_resources,
        overall_score,
        frameworks,
        scans_considered,
        error_checks,
        incomplete_scans,
        summary_period_days,
        provider_filter,
        last_updated,
      ]
    properties:
      total_resources: { $ref: '../shared/schemas.yaml#/Count' }
      compliant_resources: { $ref: '../shared/schemas.yaml#/Count' }
      non_compliant_resources: { $ref: '../shared/schemas.yaml#/Count' }
      overall_score: { $ref: 'vocabulary.yaml#/CloudScore' }
      frameworks: { type: array, items: { $ref: '#/schemas/FrameworkSummary' } }
      scans_considered: { $ref: '../shared/schemas.yaml#/Count' }
      error_checks: { $ref: '../shared/schemas.yaml#/Count' }
      incomplete_scans: { $ref: '../shared/schemas.yaml#/Count' }
      summary_period_days: { $ref: '../shared/schemas.yaml#/Count' }
      provider_filter: { $ref: '../shared/schemas.yaml#/OptionalText' }
      last_updated: { $ref: 'vocabulary.yaml#/OptionalCloudTime' }

  FrameworkSummary:
    type: object
    additionalProperties: false
    required:
      [
        name,
        is_indicative,
        total_checks,
        passed_checks,
        failed_checks,
        error_checks,
        compliance_percentage,
        last_assessment,
      ]
    properties:
      name: { type: string }
      is_indicative: { type: boolean }
      total_checks: { $ref: '../shared/schemas.yaml#/Count' }
      passed_checks: { $ref: '../shared/schemas.yaml#/Count' }
      failed_checks: { $ref: '../shared/schemas.yaml#/Count' }
      error_checks: { $ref: '../shared/schemas.yaml#/Count' }
      compliance_percentage: { $ref: 'vocabulary.yaml#/CloudScore' }
      last_assessment: { $ref: 'vocabulary.yaml#/CloudTime' }

  CloudFindings:
    type: object
    additionalProperties: false
    required: [findings, total_count, limit, offset, has_more, error_checks]
    properties:
      findings: { type: array, items: { $ref: '#/schemas/CloudFinding' } }
      total_count: { $ref: '../shared/schemas.yaml#/Count' }
      limit: { $ref: '../shared/schemas.yaml#/Count' }
      offset: { $ref: '../shared/schemas.yaml#/Count' }
      has_more: { type: boolean }
      error_checks:
        {
          type: integer,
          description: 'Results of these checks that could not be judged, and so are not listed.',
        }

  CloudFinding:
    type: object
    additionalProperties: false
    required:
      [
        finding_id,
        fingerprint,
        scan_id,
        account_id,
        check_id,
        title,
        frameworks,
        resource_id,
        resource_type,
        region,
        status,
        severity,
        description,
        remediation,
        last_checked,
        mute,
      ]
    properties:
      finding_id: { type: string, description: The scan and the place in its report. }
      fingerprint: { type: string, description: The same in every scan. }
      scan_id: { $ref: '../shared/schemas.yaml#/Id' }
      account_id: { type: string }
      check_id: { type: string }
      title: { type: string }
      frameworks: { $ref: '../shared/schemas.yaml#/Texts' }
      resource_id: { type: string }
      resource_type: { type: string }
      region: { type: string }
      status: { type: string, enum: [passed, failed] }
      severity: { $ref: 'reports.yaml#/schemas/CloudSeverity' }
      description: { type: string }
      remediation: { type: string }
      last_checked: { $ref: 'vocabulary.yaml#/CloudTime' }
      mute: { $ref: 'mutes.yaml#/schemas/AppliedMute' }
