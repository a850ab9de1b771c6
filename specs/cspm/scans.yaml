paths:
  scans:
    get:
      operationId: listCloudScans
      tags: [Cloud scans]
      summary: List cloud scans
      description: Newest first.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      x-action: true
      parameters:
        - name: status
          in: query
          description: Only this status.
          schema: { $ref: 'vocabulary.yaml#/CloudScanStatus' }
          example: completed
        - name: account_id
          in: query
          description: Only this account.
          schema: { type: string }
          example: '123456789012'
        - $ref: 'vocabulary.yaml#/CloudLimit'
        - $ref: '../shared/parameters.yaml#/Offset'
      responses:
        '200':
          description: One page of scans.
          content:
            application/json:
              schema: { $ref: '#/schemas/CloudScanPage' }
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &scan
                    scan_id: 019b5401-b71c-7e08-8a42-5c9d30f6e1b4
                    status: running
                    provider: aws
                    account_id: '123456789012'
                    account_name: production
                    aws_account_id: '123456789012'
                    batch_id: null
                    saved_account_id: null
                    regions: [eu-west-1]
                    started_at: '2026-03-02T09:15:00.000000'
                    completed_at: null
                    progress:
                      {
                        current_status: scanning,
                        total_checks: 170,
                        completed_checks: 64,
                        current_region: null,
                        requests: 412,
                      }
                    error: null
                    warnings: []
                    ignored_check_ids: []
                    metadata:
                      {
                        requested_by: 019b5401-7c2e-7a41-9d53-2f6c1b8e4a70,
                        team_id: 019b5401-7c2e-7a41-8e17-b03d9c5f6a24,
                      }
                    compliance_score: null
                    failed_checks: null
                    error_checks: null
                pagination: { limit: 100, offset: 0, total: 1 }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }
    post:
      operationId: startCloudScan
      tags: [Cloud scans]
      summary: Start a cloud scan
      description: >-
        The credentials are sealed, and deleted when the scan starts or after five minutes. They
        are judged only then, so a wrong one gives 202 and a scan that has `failed`. A provider
        other than `aws` gives 400.
      security: [{ token: [] }, { key: [] }]
      x-role: member
      x-scope: write
      x-audit: [account_id]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/CloudScanRequest' }
            example: &request
              provider: aws
              account_id: '123456789012'
              account_name: production
              regions: [eu-west-1]
              credentials:
                { access_key_id: AKIAIOSFODNN7EXAMPLE, secret_access_key: your-secret-access-key }
      responses:
        '202':
          description: The scan is queued.
          content:
            application/json:
              schema: { $ref: '#/schemas/StartedCloudScan' }
              example:
                {
                  scan_id: 019b5401-b71c-7e08-8a42-5c9d30f6e1b4,
                  status: started,
                  provider: aws,
                  account_id: '123456789012',
                  started_at: '2026-03-02T09:15:00.000000',
                  estimated_duration_minutes: 15,
                  ignored_check_ids: [],
                }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  scan:
    get:
      operationId: getCloudScan
      tags: [Cloud scans]
      summary: Get a cloud scan
      description: >-
        With its progress while it runs, and the reason if it failed. Here and under this path,
        another team's scan gives 403.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      x-action: true
      parameters:
        - $ref: 'vocabulary.yaml#/ScanId'
      responses:
        '200':
          description: The scan.
          content:
            application/json:
              schema: { $ref: '#/schemas/CloudScan' }
              example: *scan
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }
    delete:
      operationId: cancelCloudScan
      tags: [Cloud scans]
      summary: Cancel a cloud scan
      description: Its calls to AWS stop within a second. A scan that has ended keeps its state.
      security: [{ token: [] }, { key: [] }]
      x-role: member
      x-scope: write
      parameters:
        - $ref: 'vocabulary.yaml#/ScanId'
      responses:
        '200':
          description: The state that the scan now has.
          content:
            application/json:
              schema: { $ref: '#/schemas/CloudScanCancellation' }
              example:
                {
                  message: Scan cancelled successfully,
                  scan_id: 019b5401-b71c-7e08-8a42-5c9d30f6e1b4,
                  status: cancelled,
                }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  batches:
    post:
      operationId: startCloudScanBatch
      tags: [Cloud scans]
      summary: Start several cloud scans
      description: All are queued, or none. Each keeps its sealed credentials until its turn.
      security: [{ token: [] }, { key: [] }]
      x-role: member
      x-scope: write
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/CloudBatchRequest' }
            example: { scans: [*request] }
      responses:
        '200':
          description: The scans are queued.
          content:
            application/json:
              schema: { $ref: '#/schemas/StartedCloudBatch' }
              example:
                batch_id: 019b5401-b71c-7e08-93d6-4a7f12c8e5b0
                total_scans: 1
                scans:
                  - {
                      scan_id: 019b5401-b71c-7e08-8a42-5c9d30f6e1b4,
                      task_id: 019b5401-b71c-7e08-8a42-5c9d30f6e1b4,
                      provider: aws,
                      account_id: '123456789012',
                      status: started,
                      ignored_check_ids: [],
                    }
                started_at: '2026-03-02T09:15:00.000000'
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  batch:
    get:
      operationId: getCloudScanBatch
      tags: [Cloud scans]
      summary: Get a batch of cloud scans
      description: Its scans, in the order of the request.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
      responses:
        '200':
          description: The batch.
          content:
            application/json:
              schema: { $ref: '#/schemas/CloudBatch' }
              example:
                {
                  batch_id: 019b5401-b71c-7e08-93d6-4a7f12c8e5b0,
                  total_scans: 1,
                  is_finished: false,
                  started_at: '2026-03-02T09:15:00.000000',
                  scans: [*scan],
                }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

schemas:
  CloudScanRequest:
    type: object
    additionalProperties: false
    required: [provider, credentials, account_id]
    properties:
      provider: { $ref: 'vocabulary.yaml#/CloudProvider' }
      credentials: { $ref: '#/schemas/AwsCredentials' }
      account_id: { type: string, minLength: 1, maxLength: 200 }
      account_name: { type: string, nullable: true, maxLength: 200 }
      regions:
        {
          type: array,
          nullable: true,
          maxItems: 100,
          items: { type: string, maxLength: 64 },
          description: 'By default us-east-1, us-west-2 and eu-west-1. `all` stands for every enabled one.',
        }
      check_ids:
        {
          type: array,
          nullable: true,
          maxItems: 1000,
          items: { type: string, maxLength: 100 },
          description: 'By default all. Unknown ids are ignored, and returned.',
        }
      metadata: { type: object, nullable: true, additionalProperties: true }

  AwsCredentials:
    type: object
    additionalProperties: false
    description: For `aws`, the two keys are required.
    properties:
      auth_method: { type: string, enum: [access_key, assume_role], default: access_key }
      access_key_id: { type: string, maxLength: 1024 }
      secret_access_key: { type: string, maxLength: 1024 }
      session_token: { type: string, nullable: true, maxLength: 16384 }
      region:
        {
          type: string,
          nullable: true,
          maxLength: 64,
          description: 'Where sign-in and the global services are asked, by default us-east-1. It chooses the partition.',
        }
      role_arn: { type: string, nullable: true, maxLength: 2048 }
      external_id: { type: string, nullable: true, maxLength: 2048 }

  StartedCloudScan:
    type: object
    additionalProperties: false
    required:
      [
        scan_id,
        status,
        provider,
        account_id,
        started_at,
        estimated_duration_minutes,
        ignored_check_ids,
      ]
    properties:
      scan_id: { $ref: '../shared/schemas.yaml#/Id' }
      status: { type: string, enum: [started] }
      provider: { type: string }
      account_id: { type: string }
      started_at: { $ref: 'vocabulary.yaml#/CloudTime' }
      estimated_duration_minutes:
        { type: integer, description: 'From a fixed formula, not measured.' }
      ignored_check_ids: { $ref: '../shared/schemas.yaml#/Texts' }

  CloudBatchRequest:
    type: object
    additionalProperties: false
    required: [scans]
    properties:
      scans: { type: array, maxItems: 500, items: { $ref: '#/schemas/CloudScanRequest' } }
      parallel_execution_limit:
        {
          type: integer,
          nullable: true,
          description: 'How many of the scans may run at once, by default 2.',
        }
      metadata: { type: object, nullable: true, additionalProperties: true, description: Not used. }

  StartedCloudBatch:
    type: object
    additionalProperties: false
    required: [batch_id, total_scans, scans, started_at]
    properties:
      batch_id: { $ref: '../shared/schemas.yaml#/Id' }
      total_scans: { $ref: '../shared/schemas.yaml#/Count' }
      scans: { type: array, items: { $ref: '#/schemas/StartedBatchScan' } }
      started_at: { $ref: 'vocabulary.yaml#/CloudTime' }

  StartedBatchScan:
    type: object
    additionalProperties: false
    required: [scan_id, task_id, provider, account_id, status, ignored_check_ids]
    properties:
      scan_id: { $ref: '../shared/schemas.yaml#/Id' }
      task_id: { $ref: '../shared/schemas.yaml#/Id' }
      provider: { type: string }
      account_id: { type: string }
      status: { type: string, enum: [started] }
      ignored_check_ids: { $ref: '../shared/schemas.yaml#/Texts' }

  CloudBatch:
    type: object
    additionalProperties: false
    required: [batch_id, total_scans, is_finished, started_at, scans]
    properties:
      batch_id: { $ref: '../shared/schemas.yaml#/Id' }
      total_scans: { $ref: '../shared/schemas.yaml#/Count' }
      is_finished: { type: boolean }
      started_at: { $ref: 'vocabulary.yaml#/CloudTime' }
      scans: { type: array, items: { $ref: '#/schemas/CloudScan' } }

  CloudScan:
    type: object
    additionalProperties: false
    required:
      [
        scan_id,
        status,
        provider,
        account_id,
        account_name,
        aws_account_id,
        batch_id,
        saved_account_id,
        regions,
        started_at,
        completed_at,
        progress,
        error,
        warnings,
        ignored_check_ids,
        metadata,
        compliance_score,
        failed_checks,
        error_checks,
      ]
    properties:
      scan_id: { $ref: '../shared/schemas.yaml#/Id' }
      status: { $ref: 'vocabulary.yaml#/CloudScanStatus' }
      provider: { type: string }
      account_id: { type: string }
      account_name: { $ref: '../shared/schemas.yaml#/OptionalText' }
      aws_account_id:
        {
          type: string,
          nullable: true,
          description: 'The account that AWS says the credentials are for, once it has been asked.',
        }
      batch_id: { $ref: '../shared/schemas.yaml#/OptionalText' }
      saved_account_id: { $ref: '../shared/schemas.yaml#/OptionalText' }
      regions:
        {
          type: array,
          items: { type: string },
          description: 'Those asked for, and from sign-in on those scanned.',
        }
      started_at: { $ref: 'vocabulary.yaml#/CloudTime' }
      completed_at: { $ref: 'vocabulary.yaml#/OptionalCloudTime' }
      progress: { $ref: '#/schemas/CloudScanProgress' }
      error: { $ref: '../shared/schemas.yaml#/OptionalText' }
      warnings: { $ref: '../shared/schemas.yaml#/Texts' }
      ignored_check_ids: { $ref: '../shared/schemas.yaml#/Texts' }
      metadata: { type: object, additionalProperties: true }
      compliance_score: { $ref: 'vocabulary.yaml#/CloudScore' }
      failed_checks: { type: integer, nullable: true }
      error_checks: { type: integer, nullable: true }

  CloudScanProgress:
    type: object
    nullable: true
    additionalProperties: false
    description: Null unless the scan is running.
    required: [current_status, total_checks, completed_checks, current_region, requests]
    properties:
      current_status: { type: string, enum: [running, initializing, scanning] }
      total_checks: { $ref: '../shared/schemas.yaml#/Count' }
      completed_checks: { $ref: '../shared/schemas.yaml#/Count' }
      current_region:
        {
          type: string,
          nullable: true,
          description: 'Always null, since the regions are read side by side.',
        }
      requests: { type: integer, description: Sent to AWS so far. }

  CloudScanPage:
    type: object
    additionalProperties: false
    required: [count, next, previous, results, pagination]
    properties:
      count: { $ref: '../shared/schemas.yaml#/Count' }
      next: { $ref: '../shared/schemas.yaml#/PageLink' }
      previous: { $ref: '../shared/schemas.yaml#/PageLink' }
      results: { type: array, items: { $ref: '#/schemas/CloudScan' } }
      pagination: { $ref: '../shared/schemas.yaml#/Pagination' }

  CloudScanCancellation:
    type: object
    additionalProperties: false
    required: [message, scan_id, status]
    properties:
      message: { type: string }
      scan_id: { $ref: '../shared/schemas.yaml#/Id' }
      status: { $ref: 'vocabulary.yaml#/CloudScanStatus' }
