paths:
  keys:
    get:
      operationId: listApiKeys
      tags: [API keys]
      summary: List your keys
      description: >-
        Your personal keys in all your teams, revoked and expired ones too.
      security: [{ token: [] }]
      x-role: user
      x-scope: none
      x-limit: exempt
      responses:
        '200': { $ref: '#/responses/KeysReply' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

    post:
      operationId: createApiKey
      tags: [API keys]
      summary: Create a personal key
      description: >-
        The key is bound to the team that the request acts in. It never has more power than you have
        at the time of its use.
      security: [{ token: [] }]
      x-role: viewer
      x-scope: none
      x-audit: [name, scopes, expires_at, expires_in_days]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/NewApiKey' }
            example: { name: Nightly scans, scopes: ['guardian:write'], expires_in_days: 90 }
      responses:
        '201': { $ref: '#/responses/CreatedKeyReply' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '409': { $ref: '../shared/errors.yaml#/Conflict' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  key:
    get:
      operationId: getApiKey
      tags: [API keys]
      summary: Get one of your keys
      description: >-
        Its record, without the secret.
      security: [{ token: [] }]
      x-role: user
      x-scope: none
      parameters:
        - $ref: '#/parameters/KeyPrefix'
      responses:
        '200': { $ref: '#/responses/KeyReply' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

    delete:
      operationId: revokeApiKey
      tags: [API keys]
      summary: Revoke one of your keys
      description: >-
        It is refused from the next request on. Revoking it again answers 200.
      security: [{ token: [] }]
      x-role: user
      x-scope: none
      x-limit: exempt
      parameters:
        - $ref: '#/parameters/KeyPrefix'
      responses:
        '200': { $ref: '#/responses/KeyReply' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  teamKeys:
    get:
      operationId: listTeamApiKeys
      tags: [API keys]
      summary: List a team's keys
      description: >-
        Its team keys, revoked and expired ones too.
      security: [{ token: [] }]
      x-role: admin
      x-scope: none
      x-limit: exempt
      parameters:
        - $ref: 'teams.yaml#/parameters/TeamId'
        - name: include_personal
          in: query
          description: Also list members' personal keys that are bound to the team.
          schema: { type: boolean, default: false }
          example: true
      responses:
        '200': { $ref: '#/responses/KeysReply' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

    post:
      operationId: createTeamApiKey
      tags: [API keys]
      summary: Create a team key
      description: >-
        A key that the team's admins manage. It acts with the role that its maker has at the time of
        its use, and never as a superuser.
      security: [{ token: [] }]
      x-role: admin
      x-scope: none
      x-audit: [name, scopes, expires_at, expires_in_days]
      parameters:
        - $ref: 'teams.yaml#/parameters/TeamId'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/NewApiKey' }
            example: { name: Nightly scans, scopes: ['guardian:write'], expires_in_days: 90 }
      responses:
        '201': { $ref: '#/responses/CreatedKeyReply' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '409': { $ref: '../shared/errors.yaml#/Conflict' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '422': { $ref: '../shared/errors.yaml#/Unprocessable' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  teamKey:
    get:
      operationId: getTeamApiKey
      tags: [API keys]
      summary: Get one of a team's keys
      description: >-
        The record of any key that is bound to the team, without the secret.
      security: [{ token: [] }]
      x-role: admin
      x-scope: none
      parameters:
        - $ref: 'teams.yaml#/parameters/TeamId'
        - $ref: '#/parameters/KeyPrefix'
      responses:
        '200': { $ref: '#/responses/KeyReply' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

    delete:
      operationId: revokeTeamApiKey
      tags: [API keys]
      summary: Revoke one of a team's keys
      description: >-
        Any key that is bound to the team, a personal one too. It is refused from the next request
        on.
      security: [{ token: [] }]
      x-role: admin
      x-scope: none
      x-limit: exempt
      parameters:
        - $ref: 'teams.yaml#/parameters/TeamId'
        - $ref: '#/parameters/KeyPrefix'
      responses:
        '200': { $ref: '#/responses/KeyReply' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

parameters:
  KeyPrefix:
    name: key_prefix
    in: path
    required: true
    description: The key's prefix.
    schema: { type: string }
    example: mrl_5f2a9c01d7e3

responses:
  KeyReply:
    description: The key, without its secret.
    content:
      application/json:
        schema: { $ref: '#/schemas/ApiKey' }
        example:
          id: 019b5401-9d42-7c18-8e6b-3a5f0c27d914
          name: Nightly scans
          kind: personal
          prefix: mrl_5f2a9c01d7e3
          user_id: 019b5401-2b6d-7e03-8c1a-5a90d3e7b214
          team_id: 019b5401-2b6d-7e03-9f44-0c7be1a2d655
          is_active: true
          scopes: ['guardian:write']
          expires_at: '2026-05-31T09:15:00.000Z'
          last_used_at: null
          created_at: '2026-03-02T09:15:00.000Z'

  KeysReply:
    description: The keys, newest first.
    content:
      application/json:
        schema: { type: array, items: { $ref: '#/schemas/ApiKey' } }
        example:
          - id: 019b5401-9d42-7c18-8e6b-3a5f0c27d914
            name: Nightly scans
            kind: personal
            prefix: mrl_5f2a9c01d7e3
            user_id: 019b5401-2b6d-7e03-8c1a-5a90d3e7b214
            team_id: 019b5401-2b6d-7e03-9f44-0c7be1a2d655
            is_active: true
            scopes: ['guardian:write']
            expires_at: '2026-05-31T09:15:00.000Z'
            last_used_at: null
            created_at: '2026-03-02T09:15:00.000Z'

  CreatedKeyReply:
    description: The key. Its secret is shown only here.
    content:
      application/json:
        schema: { $ref: '#/schemas/CreatedApiKey' }
        example:
          id: 019b5401-9d42-7c18-8e6b-3a5f0c27d914
          name: Nightly scans
          kind: personal
          prefix: mrl_5f2a9c01d7e3
          user_id: 019b5401-2b6d-7e03-8c1a-5a90d3e7b214
          team_id: 019b5401-2b6d-7e03-9f44-0c7be1a2d655
          is_active: true
          scopes: ['guardian:write']
          expires_at: '2026-05-31T09:15:00.000Z'
          last_used_at: null
          created_at: '2026-03-02T09:15:00.000Z'
          key: mrl_5f2a9c01d7e3_Vb3k0m1QeT7xJc9sLr2uYw5nHd8aFz4gPi6oXq0tBvE

schemas:
  Scopes:
    type: array
    nullable: true
    maxItems: 24
    description: >-
      Each is `read`, `write` or `admin`, alone or after a service, as in `data:write`. Each level
      includes the ones before it. With none, the role alone decides.
    items:
      type: string
      pattern: '^((identity|tools|data|guardian|responder|agents|cspm|gateway):)?(read|write|admin)$'

  NewApiKey:
    type: object
    additionalProperties: false
    description: Give at most one of the two expiries. With neither, the key does not expire.
    required: [name]
    properties:
      name: { type: string, pattern: '\S', maxLength: 200 }
      scopes: { $ref: '#/schemas/Scopes' }
      expires_at: { $ref: '../shared/schemas.yaml#/OptionalTime' }
      expires_in_days: { type: integer, minimum: 1, maximum: 3650, nullable: true }

  ApiKey:
    type: object
    additionalProperties: false
    required:
      [
        id,
        name,
        kind,
        prefix,
        user_id,
        team_id,
        is_active,
        scopes,
        expires_at,
        last_used_at,
        created_at,
      ]
    properties:
      id: { $ref: '../shared/schemas.yaml#/Id' }
      name: { type: string }
      kind: { type: string, enum: [personal, team] }
      prefix: { type: string, description: 'The start of the key, and its name in paths.' }
      user_id: { $ref: '../shared/schemas.yaml#/Id' }
      team_id: { $ref: '../shared/schemas.yaml#/Id' }
      is_active: { type: boolean, description: False once it is revoked or expired. }
      scopes: { $ref: '../shared/schemas.yaml#/Texts' }
      expires_at: { $ref: '../shared/schemas.yaml#/OptionalTime' }
      last_used_at: { $ref: '../shared/schemas.yaml#/OptionalTime' }
      created_at: { $ref: '../shared/schemas.yaml#/Time' }

  CreatedApiKey:
    type: object
    additionalProperties: false
    required:
      [
        id,
        name,
        kind,
        prefix,
        user_id,
        team_id,
        is_active,
        scopes,
        expires_at,
        last_used_at,
        created_at,
        key,
      ]
    properties:
      id: { $ref: '../shared/schemas.yaml#/Id' }
      name: { type: string }
      kind: { type: string, enum: [personal, team] }
      prefix: { type: string, description: 'The start of the key, and its name in paths.' }
      user_id: { $ref: '../shared/schemas.yaml#/Id' }
      team_id: { $ref: '../shared/schemas.yaml#/Id' }
      is_active: { type: boolean, description: False once it is revoked or expired. }
      scopes: { $ref: '../shared/schemas.yaml#/Texts' }
      expires_at: { $ref: '../shared/schemas.yaml#/OptionalTime' }
      last_used_at: { $ref: '../shared/schemas.yaml#/OptionalTime' }
      created_at: { $ref: '../shared/schemas.yaml#/Time' }
      key: { type: string }
