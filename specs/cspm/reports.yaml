paths:
  report:
    get:
      operationId: getCloudScanReport
      tags: [Cloud reports]
      summary: Get a cloud scan's report
      description: >-
        One result for each check and resource, all in one reply. A scan that has not completed
        gives 400.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      parameters:
        - $ref: 'vocabulary.yaml#/ScanId'
      responses:
        '200':
          description: The report.
          content:
            application/json:
              schema: { $ref: '#/schemas/CloudReport' }
              example:
                scan_id: 019b5401-b71c-7e08-8a42-5c9d30f6e1b4
                provider: aws
                account_id: '123456789012'
                account_name: production
                aws_account_id: '123456789012'
                regions: [eu-west-1]
                started_at: '2026-03-02T09:15:00.000000'
                completed_at: '2026-03-02T09:17:24.000000'
                status: completed
                warnings: []
                total_checks: 1
                passed_checks: 0
                failed_checks: 1
                error_checks: 0
                skipped_checks: 0
                not_implemented_checks: 0
                critical_findings: 1
                high_findings: 0
                medium_findings: 0
                low_findings: 0
                info_findings: 0
                compliance_score: 0
                results:
                  - &result
                    check_id: AWS_S3_001
                    fingerprint: 5d1f0c9a-7be2-8c41-9f30-a6e4d2b87c15
                    severity: critical
                    resource_id: arn:aws:s3:::invoices
                    resource_type: AWS::S3::Bucket
                    resource_name: invoices
                    region: global
                    status: failed
                    message: 'The bucket is public for reading: its policy allows s3:GetObject.'
                    details: { public_read: true, public_write: false }
                    remediation: Remove the grants to everyone from the bucket's policy and ACL.
                    compliance_frameworks: [CIS AWS Foundations v7.0.0]
                    timestamp: '2026-03-02T09:17:24.000000'
                    mute: null
                summary:
                  duration_seconds: 144
                  checks_by_status:
                    { passed: 0, failed: 1, error: 0, skipped: 0, not_implemented: 0 }
                  findings_by_severity:
                    { critical: 1, high: 0, medium: 0, low: 0, info: 0, unknown: 0 }
                  compliance_frameworks:
                    CIS AWS Foundations v7.0.0:
                      { total: 1, passed: 0, failed: 1, compliance_percentage: 0 }
                  recommendations:
                    - Remove the grants to everyone from the bucket's policy and ACL.
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  results:
    get:
      operationId: listCloudResults
      tags: [Cloud reports]
      summary: List a cloud scan's results
      description: >-
        The report's results, filtered and in pages. A scan that has not completed gives 400.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      x-action: true
      parameters:
        - $ref: 'vocabulary.yaml#/ScanId'
        - name: status
          in: query
          description: Only this status.
          schema: { $ref: 'vocabulary.yaml#/CloudResultStatus' }
          example: failed
        - name: check_id
          in: query
          description: Only this check.
          schema: { type: string }
          example: AWS_S3_001
        - $ref: 'vocabulary.yaml#/CloudLimit'
        - $ref: '../shared/parameters.yaml#/Offset'
      responses:
        '200':
          description: One page of results.
          content:
            application/json:
              schema: { $ref: '#/schemas/CloudResultPage' }
              example:
                count: 1
                next: null
                previous: null
                results:
                  - *result
                pagination: { limit: 100, offset: 0, total: 1 }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  resources:
    get:
      operationId: listCloudResources
      tags: [Cloud reports]
      summary: List a cloud scan's resources
      description: >-
        All that its checks listed, with addresses and whether the internet can reach each. A scan
        that has not completed gives 400.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      x-action: true
      parameters:
        - $ref: 'vocabulary.yaml#/ScanId'
        - $ref: 'vocabulary.yaml#/CloudLimit'
        - $ref: '../shared/parameters.yaml#/Offset'
      responses:
        '200':
          description: One page of resources.
          content:
            application/json:
              schema: { $ref: '#/schemas/CloudResourcePage' }
              example:
                count: 1
                next: null
                previous: null
                results:
                  - resource_id: arn:aws:ec2:eu-west-1:123456789012:instance/i-0a1b2c3d4e5f60718
                    resource_type: AWS::EC2::Instance
                    resource_name: web-01
                    region: eu-west-1
                    asset_type: server
                    addresses: [10.0.1.17, 203.0.113.40]
                    hostname: null
                    is_reachable: true
                    reachability: The group sg-0a1b2c3d admits the internet to 203.0.113.40 on port 443.
                pagination: { limit: 100, offset: 0, total: 1 }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  coverage:
    get:
      operationId: getCloudScanCoverage
      tags: [Cloud reports]
      summary: Get a cloud scan's coverage
      description: >-
        What the scan could not read or did not try, and the permissions that it lacked. A scan
        that has not completed gives 400.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      x-mcp: { name: get_cloud_scan_coverage }
      parameters:
        - $ref: 'vocabulary.yaml#/ScanId'
      responses:
        '200':
          description: The coverage.
          content:
            application/json:
              schema: { $ref: '#/schemas/CloudCoverage' }
              example:
                scan_id: 019b5401-b71c-7e08-8a42-5c9d30f6e1b4
                is_complete: false
                scanned_as: arn:aws:sts::123456789012:assumed-role/Audit/merlon
                read_from: '2026-03-02T09:15:00.000000'
                regions_scanned: [eu-west-1]
                regions_not_scanned: [us-east-1]
                checks_not_run: []
                missing_permissions: ['s3:GetBucketPolicy']
                gaps:
                  - cause: denied
                    permission: s3:GetBucketPolicy
                    message: AWS denied s3:GetBucketPolicy. Grant that permission, and scan again.
                    results: 2
                    check_ids: [AWS_S3_001, AWS_S3_002]
                    regions: [global]
                listed: [{ resource_type: 'AWS::S3::Bucket', regions: [global, eu-west-1] }]
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  diff:
    get:
      operationId: getCloudScanDiff
      tags: [Cloud reports]
      summary: Compare two cloud scans
      description: >-
        A failure is `fixed` only if its check now passes, or its resource is missing from a list
        that was read. What had a verdict and now has none is `no_longer_checkable`. A scan that
        has not completed gives 400.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      x-action: true
      parameters:
        - $ref: 'vocabulary.yaml#/ScanId'
        - name: baseline
          in: query
          description: >-
            The scan to compare with. By default, the completed one of the same account before
            this.
          schema: { type: string }
          example: 019b4edb-2f40-7b19-a6c3-8e05d7f1c942
        - name: change
          in: query
          description: Only this kind of change.
          schema: { $ref: '#/schemas/CloudChangeKind' }
          example: new
        - $ref: 'vocabulary.yaml#/CloudLimit'
        - $ref: '../shared/parameters.yaml#/Offset'
      responses:
        '200':
          description: The counts, and one page of changes.
          content:
            application/json:
              schema: { $ref: '#/schemas/CloudDiff' }
              example:
                scan_id: 019b5401-b71c-7e08-8a42-5c9d30f6e1b4
                baseline_scan_id: 019b4edb-2f40-7b19-a6c3-8e05d7f1c942
                counts: { new: 1, fixed: 0, unchanged: 0, no_longer_checkable: 0 }
                count: 1
                next: null
                previous: null
                results:
                  - change: new
                    check_id: AWS_S3_001
                    fingerprint: 5d1f0c9a-7be2-8c41-9f30-a6e4d2b87c15
                    severity: critical
                    resource_id: arn:aws:s3:::invoices
                    region: global
                    before: passed
                    after: failed
                    message: 'The bucket is public for reading: its policy allows s3:GetObject.'
                pagination: { limit: 100, offset: 0, total: 1 }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  export:
    get:
      operationId: exportCloudScan
      tags: [Cloud reports]
      summary: Export a cloud scan
      description: >-
        As CSV, OCSF, SARIF, or a page that needs no other file. Each shows what could not be
        read. A scan that has not completed gives 400.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      parameters:
        - $ref: 'vocabulary.yaml#/ScanId'
        - name: format
          in: query
          description: The kind of file.
          schema: { type: string, enum: [csv, ocsf, sarif, html], default: csv }
          example: csv
      responses:
        '200':
          description: The file.
          content:
            text/csv:
              schema: { type: string }
              example: |
                aws_account_id,account_name,scanned_at,check_id,title,severity,status,region,resource_type,resource_id,resource_name,message,remediation,frameworks,fingerprint,mute_reason,muted_until
                123456789012,production,2026-03-02T09:17:24.000000Z,AWS_S3_001,Buckets are not public,critical,failed,global,AWS::S3::Bucket,arn:aws:s3:::invoices,invoices,The bucket is public for reading: its policy allows s3:GetObject.,Remove the grants to everyone from the bucket's policy and ACL.,CIS AWS Foundations v7.0.0,5d1f0c9a-7be2-8c41-9f30-a6e4d2b87c15,,
            application/ocsf+json:
              schema: { type: array, items: { type: object, additionalProperties: true } }
              example: [{ class_uid: 2003, activity_id: 1, severity_id: 5 }]
            application/sarif+json:
              schema: { type: object, additionalProperties: true }
              example: { version: 2.1.0, runs: [] }
            text/html:
              schema: { type: string }
              example: <!doctype html><title>AWS posture of production</title>
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

schemas:
  CloudResult:
    type: object
    additionalProperties: false
    required:
      [
        check_id,
        fingerprint,
        severity,
        resource_id,
        resource_type,
        resource_name,
        region,
        status,
        message,
        details,
        remediation,
        compliance_frameworks,
        timestamp,
        mute,
      ]
    properties:
      check_id: { type: string }
      fingerprint: { type: string }
      severity: { $ref: '#/schemas/CloudSeverity' }
      resource_id: { type: string }
      resource_type: { type: string }
      resource_name: { $ref: '../shared/schemas.yaml#/OptionalText' }
      region: { type: string }
      status: { $ref: 'vocabulary.yaml#/CloudResultStatus' }
      message: { type: string }
      details: { type: object, additionalProperties: true }
      remediation: { type: string }
      compliance_frameworks: { $ref: '../shared/schemas.yaml#/Texts' }
      timestamp: { $ref: 'vocabulary.yaml#/CloudTime' }
      mute: { $ref: 'mutes.yaml#/schemas/AppliedMute' }

  CloudSeverity:
    type: string
    nullable: true
    enum: [critical, high, medium, low, info, null]
    description: Null if the check is no longer in the catalog.

  CloudReport:
    type: object
    additionalProperties: false
    required:
      [
        scan_id,
        provider,
        account_id,
        account_name,
        aws_account_id,
        regions,
        started_at,
        completed_at,
        status,
        warnings,
        total_checks,
        passed_checks,
        failed_checks,
        error_checks,
        skipped_checks,
        not_implemented_checks,
        critical_findings,
        high_findings,
        medium_findings,
        low_findings,
        info_findings,
        compliance_score,
        results,
        summary,
      ]
    properties:
      scan_id: { $ref: '../shared/schemas.yaml#/Id' }
      provider: { type: string }
      account_id: { type: string }
      account_name: { $ref: '../shared/schemas.yaml#/OptionalText' }
      aws_account_id: { type: string }
      regions: { $ref: '../shared/schemas.yaml#/Texts' }
      started_at: { $ref: 'vocabulary.yaml#/CloudTime' }
      completed_at: { $ref: 'vocabulary.yaml#/CloudTime' }
      status: { type: string, enum: [completed] }
      warnings: { $ref: '../shared/schemas.yaml#/Texts' }
      total_checks: { $ref: '../shared/schemas.yaml#/Count' }
      passed_checks: { $ref: '../shared/schemas.yaml#/Count' }
      failed_checks: { $ref: '../shared/schemas.yaml#/Count' }
      error_checks: { $ref: '../shared/schemas.yaml#/Count' }
      skipped_checks: { $ref: '../shared/schemas.yaml#/Count' }
      not_implemented_checks: { $ref: '../shared/schemas.yaml#/Count' }
      critical_findings: { $ref: '../shared/schemas.yaml#/Count' }
      high_findings: { $ref: '../shared/schemas.yaml#/Count' }
      medium_findings: { $ref: '../shared/schemas.yaml#/Count' }
      low_findings: { $ref: '../shared/schemas.yaml#/Count' }
      info_findings: { $ref: '../shared/schemas.yaml#/Count' }
      compliance_score: { $ref: 'vocabulary.yaml#/CloudScore' }
      results: { type: array, items: { $ref: '#/schemas/CloudResult' } }
      summary: { $ref: '#/schemas/CloudReportSummary' }

  CloudReportSummary:
    type: object
    additionalProperties: false
    required:
      [
        duration_seconds,
        checks_by_status,
        findings_by_severity,
        compliance_frameworks,
        recommendations,
      ]
    properties:
      duration_seconds: { type: number }
      checks_by_status: { $ref: '#/schemas/CloudStatusCounts' }
      findings_by_severity: { $ref: '#/schemas/CloudSeverityCounts' }
      compliance_frameworks:
        { type: object, additionalProperties: { $ref: '#/schemas/CloudFrameworkCounts' } }
      recommendations: { $ref: '../shared/schemas.yaml#/Texts' }

  CloudStatusCounts:
    type: object
    additionalProperties: false
    required: [passed, failed, error, skipped, not_implemented]
    properties:
      passed: { $ref: '../shared/schemas.yaml#/Count' }
      failed: { $ref: '../shared/schemas.yaml#/Count' }
      error: { $ref: '../shared/schemas.yaml#/Count' }
      skipped: { $ref: '../shared/schemas.yaml#/Count' }
      not_implemented: { $ref: '../shared/schemas.yaml#/Count' }

  CloudSeverityCounts:
    type: object
    additionalProperties: false
    required: [critical, high, medium, low, info, unknown]
    properties:
      critical: { $ref: '../shared/schemas.yaml#/Count' }
      high: { $ref: '../shared/schemas.yaml#/Count' }
      medium: { $ref: '../shared/schemas.yaml#/Count' }
      low: { $ref: '../shared/schemas.yaml#/Count' }
      info: { $ref: '../shared/schemas.yaml#/Count' }
      unknown: { $ref: '../shared/schemas.yaml#/Count' }

  CloudFrameworkCounts:
    type: object
    additionalProperties: false
    required: [total, passed, failed, compliance_percentage]
    properties:
      total: { $ref: '../shared/schemas.yaml#/Count' }
      passed: { $ref: '../shared/schemas.yaml#/Count' }
      failed: { $ref: '../shared/schemas.yaml#/Count' }
      compliance_percentage:
        { type: number, description: 'The share of `total` that passed, so an error lowers it.' }

  CloudResultPage:
    type: object
    additionalProperties: false
    required: [count, next, previous, results, pagination]
    properties:
      count: { $ref: '../shared/schemas.yaml#/Count' }
      next: { $ref: '../shared/schemas.yaml#/PageLink' }
      previous: { $ref: '../shared/schemas.yaml#/PageLink' }
      results: { type: array, items: { $ref: '#/schemas/CloudResult' } }
      pagination: { $ref: '../shared/schemas.yaml#/Pagination' }

  CloudResource:
    type: object
    additionalProperties: false
    required:
      [
        resource_id,
        resource_type,
        resource_name,
        region,
        asset_type,
        addresses,
        hostname,
        is_reachable,
        reachability,
      ]
    properties:
      resource_id: { type: string }
      resource_type: { type: string }
      resource_name: { $ref: '../shared/schemas.yaml#/OptionalText' }
      region: { type: string }
      asset_type: { type: string, enum: [server, network, application, database, container] }
      addresses: { $ref: '../shared/schemas.yaml#/Texts' }
      hostname: { $ref: '../shared/schemas.yaml#/OptionalText' }
      is_reachable:
        {
          type: boolean,
          nullable: true,
          description: 'Null if that could not be read, or is not judged for this type.',
        }
      reachability:
        {
          type: string,
          nullable: true,
          description: 'The way in, or why there is none or it is not known.',
        }

  CloudResourcePage:
    type: object
    additionalProperties: false
    required: [count, next, previous, results, pagination]
    properties:
      count: { $ref: '../shared/schemas.yaml#/Count' }
      next: { $ref: '../shared/schemas.yaml#/PageLink' }
      previous: { $ref: '../shared/schemas.yaml#/PageLink' }
      results: { type: array, items: { $ref: '#/schemas/CloudResource' } }
      pagination: { $ref: '../shared/schemas.yaml#/Pagination' }

  CloudCoverage:
    type: object
    additionalProperties: false
    required:
      [
        scan_id,
        is_complete,
        scanned_as,
        read_from,
        regions_scanned,
        regions_not_scanned,
        checks_not_run,
        missing_permissions,
        gaps,
        listed,
      ]
    properties:
      scan_id: { $ref: '../shared/schemas.yaml#/Id' }
      is_complete:
        {
          type: boolean,
          description: 'Every check ran in every enabled region, and nothing was unreadable.',
        }
      scanned_as: { type: string }
      read_from: { $ref: 'vocabulary.yaml#/CloudTime' }
      regions_scanned: { $ref: '../shared/schemas.yaml#/Texts' }
      regions_not_scanned:
        {
          type: array,
          nullable: true,
          items: { type: string },
          description: Null if the account's regions could not be listed.,
        }
      checks_not_run: { $ref: '../shared/schemas.yaml#/Texts' }
      missing_permissions: { $ref: '../shared/schemas.yaml#/Texts' }
      gaps: { type: array, items: { $ref: '#/schemas/CloudGap' } }
      listed: { type: array, items: { $ref: '#/schemas/CloudListing' } }

  CloudGap:
    type: object
    additionalProperties: false
    required: [cause, permission, message, results, check_ids, regions]
    properties:
      cause: { $ref: 'vocabulary.yaml#/CloudReadCause' }
      permission: { $ref: '../shared/schemas.yaml#/OptionalText' }
      message: { type: string, description: That of the first result. }
      results: { $ref: '../shared/schemas.yaml#/Count' }
      check_ids: { $ref: '../shared/schemas.yaml#/Texts' }
      regions: { $ref: '../shared/schemas.yaml#/Texts' }

  CloudListing:
    type: object
    additionalProperties: false
    description: >-
      Where all resources of a type were listed, so that any other is known not to exist.
    required: [resource_type, regions]
    properties:
      resource_type: { type: string }
      regions: { $ref: '../shared/schemas.yaml#/Texts' }

  CloudChangeKind: { type: string, enum: [new, fixed, unchanged, no_longer_checkable] }

  CloudDiff:
    type: object
    additionalProperties: false
    required: [scan_id, baseline_scan_id, counts, count, next, previous, results, pagination]
    properties:
      scan_id: { $ref: '../shared/schemas.yaml#/Id' }
      baseline_scan_id:
        {
          type: string,
          nullable: true,
          description: "Null for an account's first scan, whose failures are all new.",
        }
      counts: { $ref: '#/schemas/CloudChangeCounts' }
      count: { $ref: '../shared/schemas.yaml#/Count' }
      next: { $ref: '../shared/schemas.yaml#/PageLink' }
      previous: { $ref: '../shared/schemas.yaml#/PageLink' }
      results: { type: array, items: { $ref: '#/schemas/CloudChange' } }
      pagination: { $ref: '../shared/schemas.yaml#/Pagination' }

  CloudChangeCounts:
    type: object
    additionalProperties: false
    required: [new, fixed, unchanged, no_longer_checkable]
    properties:
      new: { $ref: '../shared/schemas.yaml#/Count' }
      fixed: { $ref: '../shared/schemas.yaml#/Count' }
      unchanged: { $ref: '../shared/schemas.yaml#/Count' }
      no_longer_checkable: { $ref: '../shared/schemas.yaml#/Count' }

  CloudChange:
    type: object
    additionalProperties: false
    required: [change, check_id, fingerprint, severity, resource_id, region, before, after, message]
    properties:
      change: { $ref: '#/schemas/CloudChangeKind' }
      check_id: { type: string }
      fingerprint: { type: string }
      severity: { $ref: '#/schemas/CloudSeverity' }
      resource_id: { type: string }
      region: { type: string }
      before:
        {
          type: string,
          nullable: true,
          enum: [passed, failed, error, skipped, not_implemented, null],
        }
      after:
        {
          type: string,
          nullable: true,
          enum: [passed, failed, error, skipped, not_implemented, null],
        }
      message: { type: string }
