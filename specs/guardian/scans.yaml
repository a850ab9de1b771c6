paths:
  start:
    post:
      operationId: scanAsset
      tags: [Scans]
      summary: Scan an asset
      description: >-
        Starts a scan now, and with `daily` or `weekly` repeats it at this time of day. An asset
        outside the team's scan scope gets 403 with the code `OUTSIDE_SCAN_SCOPE`. An inactive
        scanner, or one that is scanning the asset already, gets 409.
      security: [{ token: [] }, { key: [] }]
      x-role: member
      x-scope: write
      x-action: true
      x-audit: [scanner_id]
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/ScanRequest' }
            example:
              {
                scanner_id: 019b5402-11aa-7d04-b6e9-48c2f7a1d390,
                scan_profile: quick,
                schedule: immediate,
              }
      responses:
        '202': { $ref: '#/responses/ScanJobReply' }
        '400': { $ref: 'errors.yaml#/FlatBadRequest' }
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '404': { $ref: 'errors.yaml#/FlatNotFound' }
        '409': { $ref: 'errors.yaml#/FlatConflict' }
        '413': { $ref: 'errors.yaml#/FlatTooLarge' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

  jobs:
    get:
      operationId: listScanJobs
      tags: [Scans]
      summary: List scan jobs
      description: >-
        Newest first.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      parameters:
        - $ref: 'paging.yaml#/GuardianLimit'
        - $ref: '../shared/parameters.yaml#/Offset'
        - name: asset_id
          in: query
          description: Only scans of this asset.
          schema: { type: string, maxLength: 100 }
          example: 019b5401-7c2e-7a41-9d53-2f6c1b8e4a70
        - name: status
          in: query
          description: Only this status.
          schema: { $ref: '#/schemas/ScanJobStatus' }
          example: failed
      responses:
        '200':
          description: One page of scan jobs.
          content:
            application/json:
              schema: { $ref: '#/schemas/ScanJobPage' }
              example:
                count: 1
                next: null
                previous: null
                results:
                  - id: 019b5402-7e08-7c31-95ab-0f3d8e6c2a14
                    asset_id: 019b5401-7c2e-7a41-9d53-2f6c1b8e4a70
                    scanner_id: 019b5402-11aa-7d04-b6e9-48c2f7a1d390
                    schedule_id: null
                    status: queued
                    scan_profile: quick
                    host: 192.0.2.10
                    progress: null
                    import_id: null
                    error: null
                    estimated_duration_minutes: 10
                    started_at: '2026-03-02T09:15:00.000Z'
                    completed_at: null
                pagination: { limit: 20, offset: 0, total: 1, pages: 1 }
        '400': { $ref: 'errors.yaml#/FlatBadRequest' }
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

  job:
    get:
      operationId: getScanJob
      tags: [Scans]
      summary: Get a scan job
      description: >-
        Its progress, and then its import or its error.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      x-action: true
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
      responses:
        '200': { $ref: '#/responses/ScanJobReply' }
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '404': { $ref: 'errors.yaml#/FlatNotFound' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

    delete:
      operationId: deleteScanJob
      tags: [Scans]
      summary: Delete a scan job
      description: >-
        Its findings stay. One that has not ended gets 409.
      security: [{ token: [] }, { key: [] }]
      x-role: admin
      x-scope: admin
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
      responses:
        '204':
          description: The scan job is gone.
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '404': { $ref: 'errors.yaml#/FlatNotFound' }
        '409': { $ref: 'errors.yaml#/FlatConflict' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

  cancel:
    post:
      operationId: cancelScanJob
      tags: [Scans]
      summary: Cancel a scan job
      description: >-
        Stops the scan and imports nothing. One whose report has already arrived keeps its status.
      security: [{ token: [] }, { key: [] }]
      x-role: member
      x-scope: write
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
      responses:
        '200': { $ref: '#/responses/ScanJobReply' }
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '404': { $ref: 'errors.yaml#/FlatNotFound' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

  schedules:
    get:
      operationId: listScanSchedules
      tags: [Scans]
      summary: List scan schedules
      description: >-
        Newest first.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      parameters:
        - $ref: 'paging.yaml#/GuardianLimit'
        - $ref: '../shared/parameters.yaml#/Offset'
      responses:
        '200':
          description: One page of schedules.
          content:
            application/json:
              schema: { $ref: '#/schemas/ScanSchedulePage' }
              example:
                count: 1
                next: null
                previous: null
                results:
                  - id: 019b5402-8a61-7e47-b2c0-5d9f1a7e3b68
                    asset_id: 019b5401-7c2e-7a41-9d53-2f6c1b8e4a70
                    scanner_id: 019b5402-11aa-7d04-b6e9-48c2f7a1d390
                    scan_profile: full
                    schedule: weekly
                    next_run_at: '2026-03-09T09:15:00.000Z'
                    created_at: '2026-03-02T09:15:00.000Z'
                pagination: { limit: 20, offset: 0, total: 1, pages: 1 }
        '400': { $ref: 'errors.yaml#/FlatBadRequest' }
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

  schedule:
    patch:
      operationId: updateScanSchedule
      tags: [Scans]
      summary: Change a scan schedule
      description: >-
        Changes the fields that are given. Its scans then run under your rights.
      security: [{ token: [] }, { key: [] }]
      x-role: member
      x-scope: write
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/ScheduleChanges' }
            example: { schedule: weekly }
      responses:
        '200':
          description: The schedule.
          content:
            application/json:
              schema: { $ref: '#/schemas/ScanSchedule' }
              example:
                id: 019b5402-8a61-7e47-b2c0-5d9f1a7e3b68
                asset_id: 019b5401-7c2e-7a41-9d53-2f6c1b8e4a70
                scanner_id: 019b5402-11aa-7d04-b6e9-48c2f7a1d390
                scan_profile: full
                schedule: weekly
                next_run_at: '2026-03-09T09:15:00.000Z'
                created_at: '2026-03-02T09:15:00.000Z'
        '400': { $ref: 'errors.yaml#/FlatBadRequest' }
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '404': { $ref: 'errors.yaml#/FlatNotFound' }
        '413': { $ref: 'errors.yaml#/FlatTooLarge' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

    delete:
      operationId: deleteScanSchedule
      tags: [Scans]
      summary: Delete a scan schedule
      description: >-
        A scan that is under way goes on.
      security: [{ token: [] }, { key: [] }]
      x-role: member
      x-scope: write
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
      responses:
        '204':
          description: The schedule is gone.
        '401': { $ref: 'errors.yaml#/FlatUnauthenticated' }
        '403': { $ref: 'errors.yaml#/FlatForbidden' }
        '404': { $ref: 'errors.yaml#/FlatNotFound' }
        '429': { $ref: 'errors.yaml#/FlatTooManyRequests' }
        default: { $ref: 'errors.yaml#/FlatFailure' }

responses:
  ScanJobReply:
    description: The scan job.
    content:
      application/json:
        schema: { $ref: '#/schemas/ScanJob' }
        example:
          id: 019b5402-7e08-7c31-95ab-0f3d8e6c2a14
          asset_id: 019b5401-7c2e-7a41-9d53-2f6c1b8e4a70
          scanner_id: 019b5402-11aa-7d04-b6e9-48c2f7a1d390
          schedule_id: null
          status: queued
          scan_profile: quick
          host: 192.0.2.10
          progress: null
          import_id: null
          error: null
          estimated_duration_minutes: 10
          started_at: '2026-03-02T09:15:00.000Z'
          completed_at: null

schemas:
  ScanProfile: { type: string, enum: [full, quick, vulnerability-only] }
  ScanJobStatus: { type: string, enum: [queued, running, completed, failed, cancelled] }
  ScanFrequency: { type: string, enum: [daily, weekly] }

  ScanRequest:
    type: object
    additionalProperties: false
    description: The profile is `full` unless given.
    required: [scanner_id]
    properties:
      scanner_id: { type: string, maxLength: 100 }
      scan_profile: { $ref: '#/schemas/ScanProfile' }
      schedule: { type: string, enum: [immediate, daily, weekly] }

  ScheduleChanges:
    type: object
    additionalProperties: false
    properties:
      scan_profile: { $ref: '#/schemas/ScanProfile' }
      schedule: { $ref: '#/schemas/ScanFrequency' }

  ScanJob:
    type: object
    additionalProperties: false
    required:
      [
        id,
        asset_id,
        scanner_id,
        schedule_id,
        status,
        scan_profile,
        host,
        progress,
        import_id,
        error,
        estimated_duration_minutes,
        started_at,
        completed_at,
      ]
    properties:
      id: { $ref: '../shared/schemas.yaml#/Id' }
      asset_id: { $ref: '../shared/schemas.yaml#/Id' }
      scanner_id: { $ref: '../shared/schemas.yaml#/Id' }
      schedule_id: { $ref: '../shared/schemas.yaml#/OptionalText' }
      status: { $ref: '#/schemas/ScanJobStatus' }
      scan_profile: { $ref: '#/schemas/ScanProfile' }
      host: { $ref: '../shared/schemas.yaml#/OptionalText' }
      progress: { type: integer, nullable: true }
      import_id: { $ref: '../shared/schemas.yaml#/OptionalText' }
      error: { $ref: '../shared/schemas.yaml#/OptionalText' }
      estimated_duration_minutes:
        {
          type: integer,
          description: "What this scanner's last scan with this profile took, or else a round figure for the profile.",
        }
      started_at: { $ref: '../shared/schemas.yaml#/Time' }
      completed_at: { $ref: '../shared/schemas.yaml#/OptionalTime' }

  ScanJobPage:
    type: object
    additionalProperties: false
    required: [count, next, previous, results, pagination]
    properties:
      count: { $ref: '../shared/schemas.yaml#/Count' }
      next: { $ref: '../shared/schemas.yaml#/PageLink' }
      previous: { $ref: '../shared/schemas.yaml#/PageLink' }
      results: { type: array, items: { $ref: '#/schemas/ScanJob' } }
      pagination: { $ref: 'paging.yaml#/GuardianPagination' }

  ScanSchedule:
    type: object
    additionalProperties: false
    required: [id, asset_id, scanner_id, scan_profile, schedule, next_run_at, created_at]
    properties:
      id: { $ref: '../shared/schemas.yaml#/Id' }
      asset_id: { $ref: '../shared/schemas.yaml#/Id' }
      scanner_id: { $ref: '../shared/schemas.yaml#/Id' }
      scan_profile: { $ref: '#/schemas/ScanProfile' }
      schedule: { $ref: '#/schemas/ScanFrequency' }
      next_run_at: { $ref: '../shared/schemas.yaml#/Time' }
      created_at: { $ref: '../shared/schemas.yaml#/Time' }

  ScanSchedulePage:
    type: object
    additionalProperties: false
    required: [count, next, previous, results, pagination]
    properties:
      count: { $ref: '../shared/schemas.yaml#/Count' }
      next: { $ref: '../shared/schemas.yaml#/PageLink' }
      previous: { $ref: '../shared/schemas.yaml#/PageLink' }
      results: { type: array, items: { $ref: '#/schemas/ScanSchedule' } }
      pagination: { $ref: 'paging.yaml#/GuardianPagination' }
