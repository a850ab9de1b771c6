paths:
  systemStats:
    get:
      operationId: getSystemStats
      tags: [Administration]
      summary: Count users, teams and keys
      description: >-
        The platform as it is now.
      security: [{ token: [] }, { key: [] }]
      x-role: superuser
      x-scope: admin
      responses:
        '200': { $ref: '#/responses/StatsReply' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  userActivity:
    get:
      operationId: getUserActivity
      tags: [Administration]
      summary: Count logins and registrations
      description: >-
        For each day in UTC, from the audit log. Failures are counted only for addresses that have
        an account.
      security: [{ token: [] }, { key: [] }]
      x-role: superuser
      x-scope: admin
      parameters:
        - $ref: '#/parameters/Days'
      responses:
        '200':
          description: The counts, oldest day first.
          content:
            application/json:
              schema: { $ref: '#/schemas/UserActivity' }
              example:
                period_days: 1
                active_users: 4
                days:
                  [
                    {
                      date: '2026-03-02',
                      logins: 11,
                      failed_logins: 1,
                      active_users: 4,
                      registrations: 1,
                    },
                  ]
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  usageSummary:
    get:
      operationId: getUsageSummary
      tags: [Administration]
      summary: Count changes and key use
      description: >-
        Totals over all teams, from their audit logs. Reads are not counted.
      security: [{ token: [] }, { key: [] }]
      x-role: superuser
      x-scope: admin
      parameters:
        - $ref: '#/parameters/Days'
      responses:
        '200':
          description: The counts.
          content:
            application/json:
              schema: { $ref: '#/schemas/UsageSummary' }
              example:
                period_days: 30
                changes: 412
                changes_by_service: { data: 96, guardian: 301, identity: 15 }
                active_teams: 2
                api_keys_used: 3
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  metrics:
    get:
      operationId: getIdentityMetrics
      tags: [Identity status]
      summary: Get counts for monitoring
      description: >-
        The counts of users, teams and keys, for a caller that has the gateway secret rather than an
        account.
      security: [{ gatewaySecret: [] }]
      x-role: gateway
      x-scope: none
      responses:
        '200': { $ref: '#/responses/StatsReply' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

parameters:
  Days:
    name: days
    in: query
    description: How many days to count, today included.
    schema: { type: integer, minimum: 1, maximum: 365, default: 30 }
    example: 7

responses:
  StatsReply:
    description: The counts.
    content:
      application/json:
        schema: { $ref: '#/schemas/SystemStats' }
        example:
          users:
            { total: 6, active: 5, verified: 4, superusers: 1, with_second_factor: 3, locked: 0 }
          teams: { total: 2, requiring_second_factor: 1 }
          api_keys: { total: 4, active: 3 }
          logins: { active: 2 }
          generated_at: '2026-03-02T09:15:00.000Z'

schemas:
  SystemStats:
    type: object
    additionalProperties: false
    required: [users, teams, api_keys, logins, generated_at]
    properties:
      users: { $ref: '#/schemas/UserCounts' }
      teams: { $ref: '#/schemas/TeamCounts' }
      api_keys: { $ref: '#/schemas/KeyCounts' }
      logins: { $ref: '#/schemas/LoginCounts' }
      generated_at: { $ref: '../shared/schemas.yaml#/Time' }

  UserCounts:
    type: object
    additionalProperties: false
    required: [total, active, verified, superusers, with_second_factor, locked]
    properties:
      total: { $ref: '../shared/schemas.yaml#/Count' }
      active: { $ref: '../shared/schemas.yaml#/Count' }
      verified: { $ref: '../shared/schemas.yaml#/Count' }
      superusers: { $ref: '../shared/schemas.yaml#/Count' }
      with_second_factor: { $ref: '../shared/schemas.yaml#/Count' }
      locked: { $ref: '../shared/schemas.yaml#/Count' }

  TeamCounts:
    type: object
    additionalProperties: false
    required: [total, requiring_second_factor]
    properties:
      total: { $ref: '../shared/schemas.yaml#/Count' }
      requiring_second_factor: { $ref: '../shared/schemas.yaml#/Count' }

  KeyCounts:
    type: object
    additionalProperties: false
    required: [total, active]
    properties:
      total: { $ref: '../shared/schemas.yaml#/Count' }
      active: { $ref: '../shared/schemas.yaml#/Count' }

  LoginCounts:
    type: object
    additionalProperties: false
    required: [active]
    properties:
      active: { $ref: '../shared/schemas.yaml#/Count' }

  UserActivity:
    type: object
    additionalProperties: false
    required: [period_days, active_users, days]
    properties:
      period_days: { $ref: '../shared/schemas.yaml#/Count' }
      active_users: { $ref: '../shared/schemas.yaml#/Count' }
      days: { type: array, items: { $ref: '#/schemas/ActivityDay' } }

  ActivityDay:
    type: object
    additionalProperties: false
    required: [date, logins, failed_logins, active_users, registrations]
    properties:
      date: { type: string, format: date }
      logins: { $ref: '../shared/schemas.yaml#/Count' }
      failed_logins: { $ref: '../shared/schemas.yaml#/Count' }
      active_users: { $ref: '../shared/schemas.yaml#/Count' }
      registrations: { $ref: '../shared/schemas.yaml#/Count' }

  UsageSummary:
    type: object
    additionalProperties: false
    required: [period_days, changes, changes_by_service, active_teams, api_keys_used]
    properties:
      period_days: { $ref: '../shared/schemas.yaml#/Count' }
      changes: { $ref: '../shared/schemas.yaml#/Count' }
      changes_by_service:
        { type: object, additionalProperties: { $ref: '../shared/schemas.yaml#/Count' } }
      active_teams: { $ref: '../shared/schemas.yaml#/Count' }
      api_keys_used: { $ref: '../shared/schemas.yaml#/Count' }
