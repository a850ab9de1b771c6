paths:
  setup:
    get:
      operationId: getCloudAccountSetup
      tags: [Cloud accounts]
      summary: Get the team's external id
      description: What the trust policy of a saved account's role should require.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      responses:
        '200':
          description: The external id.
          content:
            application/json:
              schema: { $ref: '#/schemas/CloudAccountSetup' }
              example:
                {
                  external_id: merlon-8b0c51d7-3e94-8a26-bf70-1d5a9c3e4f68,
                  may_use_host_identity: false,
                }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  accounts:
    get:
      operationId: listCloudAccounts
      tags: [Cloud accounts]
      summary: List saved cloud accounts
      description: Newest first, each with its last scan.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      x-action: true
      parameters:
        - $ref: 'vocabulary.yaml#/CloudLimit'
        - $ref: '../shared/parameters.yaml#/Offset'
      responses:
        '200':
          description: One page of accounts.
          content:
            application/json:
              schema: { $ref: '#/schemas/CloudAccountPage' }
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &account
                    id: 019b5401-c2d4-7f36-b158-9a0e47d3c6f2
                    name: production
                    account_id: '123456789012'
                    role_arn: arn:aws:iam::123456789012:role/MerlonAudit
                    identity: keys
                    has_external_id: true
                    region: us-east-1
                    regions: [all]
                    check_ids: []
                    schedule: 30 2 * * *
                    time_zone: UTC
                    next_scan_at: '2026-03-03T02:30:00.000000'
                    last_scan:
                      {
                        scan_id: 019b5401-b71c-7e08-8a42-5c9d30f6e1b4,
                        status: completed,
                        started_at: '2026-03-02T09:15:00.000000',
                        error: null,
                      }
                    created_at: '2026-03-02T09:15:00.000000'
                    updated_at: '2026-03-02T09:15:00.000000'
                pagination: { limit: 100, offset: 0, total: 1 }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }
    post:
      operationId: saveCloudAccount
      tags: [Cloud accounts]
      summary: Save a cloud account
      description: >-
        Scans assume the role with the given keys, which are kept sealed. Without keys they use
        the server's own AWS identity, if the operator allows that. By default all regions and
        checks are scanned.
      security: [{ token: [] }, { key: [] }]
      x-role: admin
      x-scope: admin
      x-audit: [name, role_arn, schedule]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/NewCloudAccount' }
            example:
              name: production
              role_arn: arn:aws:iam::123456789012:role/MerlonAudit
              credentials:
                { access_key_id: AKIAIOSFODNN7EXAMPLE, secret_access_key: your-secret-access-key }
              schedule: 30 2 * * *
      responses:
        '201':
          description: The account.
          content:
            application/json:
              schema: { $ref: '#/schemas/CloudAccount' }
              example: *account
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '409': { $ref: '../shared/errors.yaml#/Conflict' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  account:
    get:
      operationId: getCloudAccount
      tags: [Cloud accounts]
      summary: Get a saved cloud account
      description: Its keys and external id are never returned.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
      responses:
        '200':
          description: The account.
          content:
            application/json:
              schema: { $ref: '#/schemas/CloudAccount' }
              example: *account
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }
    patch:
      operationId: updateCloudAccount
      tags: [Cloud accounts]
      summary: Change a saved cloud account
      description: >-
        Only the given fields change. The role cannot: save the account anew, with its keys. Null
        `credentials` switch to the server's identity.
      security: [{ token: [] }, { key: [] }]
      x-role: admin
      x-scope: admin
      x-audit: [name, schedule]
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/CloudAccountChanges' }
            example: { schedule: weekly }
      responses:
        '200':
          description: The account.
          content:
            application/json:
              schema: { $ref: '#/schemas/CloudAccount' }
              example: *account
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }
    delete:
      operationId: deleteCloudAccount
      tags: [Cloud accounts]
      summary: Delete a saved cloud account
      description: >-
        With its keys and schedule. Its unfinished scans are cancelled, and its reports stay.
      security: [{ token: [] }, { key: [] }]
      x-role: admin
      x-scope: admin
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
      responses:
        '204':
          description: It is deleted.
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  scans:
    post:
      operationId: scanCloudAccount
      tags: [Cloud accounts]
      summary: Scan a saved cloud account
      description: >-
        Now, whatever its schedule. While one of its scans is unfinished, this gives 409.
      security: [{ token: [] }, { key: [] }]
      x-role: member
      x-scope: write
      x-action: true
      parameters:
        - $ref: '../shared/parameters.yaml#/Id'
      responses:
        '202':
          description: The scan is queued.
          content:
            application/json:
              schema: { $ref: 'scans.yaml#/schemas/StartedCloudScan' }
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
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '409': { $ref: '../shared/errors.yaml#/Conflict' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

schemas:
  CloudAccountSetup:
    type: object
    additionalProperties: false
    required: [external_id, may_use_host_identity]
    properties:
      external_id: { type: string }
      may_use_host_identity: { type: boolean }

  SavedAwsKeys:
    type: object
    nullable: true
    additionalProperties: false
    required: [access_key_id, secret_access_key]
    properties:
      access_key_id: { type: string, pattern: '^\w{16,128}$' }
      secret_access_key: { type: string, minLength: 1, maxLength: 1024 }

  NewCloudAccount:
    type: object
    additionalProperties: false
    required: [name, role_arn]
    properties:
      name: { type: string, minLength: 1, maxLength: 200 }
      role_arn: { type: string, maxLength: 2048 }
      credentials: { $ref: '#/schemas/SavedAwsKeys' }
      external_id:
        {
          type: string,
          pattern: '^[\w+=,.@:/-]{2,1224}$',
          description: "By default the team's, which is the only one that the server's identity may use.",
        }
      region:
        {
          type: string,
          maxLength: 64,
          description: "Where sign-in and the global services are asked. By default the first region of the role's partition.",
        }
      regions: { $ref: 'vocabulary.yaml#/CloudRegions' }
      check_ids: { $ref: 'vocabulary.yaml#/CloudCheckIds' }
      schedule:
        {
          type: string,
          nullable: true,
          maxLength: 100,
          description: '`hourly`, `daily`, `weekly`, or five cron fields of which the first is one minute.',
        }
      time_zone: { type: string, maxLength: 64 }

  CloudAccountChanges:
    type: object
    additionalProperties: false
    properties:
      name: { type: string, minLength: 1, maxLength: 200 }
      credentials: { $ref: '#/schemas/SavedAwsKeys' }
      external_id:
        {
          type: string,
          pattern: '^[\w+=,.@:/-]{2,1224}$',
          description: "By default the team's, which is the only one that the server's identity may use.",
        }
      region:
        {
          type: string,
          maxLength: 64,
          description: "Where sign-in and the global services are asked. By default the first region of the role's partition.",
        }
      regions: { $ref: 'vocabulary.yaml#/CloudRegions' }
      check_ids: { $ref: 'vocabulary.yaml#/CloudCheckIds' }
      schedule:
        {
          type: string,
          nullable: true,
          maxLength: 100,
          description: '`hourly`, `daily`, `weekly`, or five cron fields of which the first is one minute.',
        }
      time_zone: { type: string, maxLength: 64 }

  CloudAccount:
    type: object
    additionalProperties: false
    required:
      [
        id,
        name,
        account_id,
        role_arn,
        identity,
        has_external_id,
        region,
        regions,
        check_ids,
        schedule,
        time_zone,
        next_scan_at,
        last_scan,
        created_at,
        updated_at,
      ]
    properties:
      id: { $ref: '../shared/schemas.yaml#/Id' }
      name: { type: string }
      account_id: { type: string }
      role_arn: { type: string }
      identity: { type: string, enum: [keys, host] }
      has_external_id:
        { type: boolean, description: "It has one of its own, in place of the team's." }
      region: { type: string }
      regions: { $ref: '../shared/schemas.yaml#/Texts' }
      check_ids: { $ref: '../shared/schemas.yaml#/Texts' }
      schedule: { $ref: '../shared/schemas.yaml#/OptionalText' }
      time_zone: { type: string }
      next_scan_at: { $ref: 'vocabulary.yaml#/OptionalCloudTime' }
      last_scan: { $ref: '#/schemas/LastCloudScan' }
      created_at: { $ref: 'vocabulary.yaml#/CloudTime' }
      updated_at: { $ref: 'vocabulary.yaml#/CloudTime' }

  LastCloudScan:
    type: object
    nullable: true
    additionalProperties: false
    required: [scan_id, status, started_at, error]
    properties:
      scan_id: { $ref: '../shared/schemas.yaml#/Id' }
      status: { $ref: 'vocabulary.yaml#/CloudScanStatus' }
      started_at: { $ref: 'vocabulary.yaml#/CloudTime' }
      error: { $ref: '../shared/schemas.yaml#/OptionalText' }

  CloudAccountPage:
    type: object
    additionalProperties: false
    required: [count, next, previous, results, pagination]
    properties:
      count: { $ref: '../shared/schemas.yaml#/Count' }
      next: { $ref: '../shared/schemas.yaml#/PageLink' }
      previous: { $ref: '../shared/schemas.yaml#/PageLink' }
      results: { type: array, items: { $ref: '#/schemas/CloudAccount' } }
      pagination: { $ref: '../shared/schemas.yaml#/Pagination' }
