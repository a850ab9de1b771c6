paths:
  playbooks:
    get:
      operationId: listPlaybooks
      tags: [Playbooks]
      summary: List playbooks
      description: The team's own playbooks and the starters, by id.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      parameters:
        - name: category
          in: query
          description: Only this category.
          schema: { $ref: 'vocabulary.yaml#/schemas/PlaybookCategory' }
          example: threat_intel
        - name: enabled
          in: query
          description: Only those that are, or are not, enabled.
          schema: { type: boolean }
          example: true
        - name: search
          in: query
          description: Text in the id, name or description.
          schema: { type: string, maxLength: 200 }
          example: indicator
        - $ref: 'vocabulary.yaml#/ResponderLimit'
        - $ref: '../shared/parameters.yaml#/Offset'
      responses:
        '200':
          description: One page of playbooks.
          content:
            application/json:
              schema: { $ref: '#/schemas/PlaybookPage' }
              example:
                count: 1
                next: null
                previous: null
                results:
                  - id: look_up_value
                    name: Look up a value
                    category: threat_intel
                    description: ''
                    enabled: true
                    version: '1'
                    is_starter: false
                    needs: []
                    missing: []
                    run_as: null
                    allow_concurrent: false
                    execution_timeout_seconds: 604800
                    success_rate: 1
                    total_executions: 12
                    last_run: '2026-03-02T09:15:00.000Z'
                    created_by: admin@example.com
                    created_at: '2026-03-02T09:15:00.000Z'
                    updated_at: '2026-03-02T09:15:00.000Z'
                    triggers: [manual]
                    actions: [data.look_up_indicators]
                pagination: { limit: 50, offset: 0, total: 1 }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }
    post:
      operationId: createPlaybook
      tags: [Playbooks]
      summary: Create a playbook
      description: >-
        The body is the YAML or JSON text, under any content type. An invalid playbook is refused
        whole, with the line of each fault. A new playbook is disabled.
      security: [{ token: [] }, { key: [] }]
      x-role: admin
      x-scope: admin
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema: { type: string, format: binary }
            example: |
              id: look_up_value
              name: Look up a value
              category: threat_intel
              inputs:
                value: { type: string, required: true }
              steps:
                - id: lookup
                  action: data.look_up_indicators
                  parameters:
                    indicators: ['${{ trigger.value }}']
              summary:
                found: ${{ steps.lookup.result.results[0].found }}
      responses:
        '201':
          $ref: '#/responses/PlaybookReply'
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '409': { $ref: '../shared/errors.yaml#/Conflict' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  validate:
    post:
      operationId: validatePlaybook
      tags: [Playbooks]
      summary: Validate a playbook
      description: >-
        The body is the YAML or JSON text, under any content type. Nothing is stored, and an invalid
        playbook answers 200 too.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema: { type: string, format: binary }
            example: |
              id: look_up_value
              name: Look up a value
              category: threat_intel
              inputs:
                value: { type: string, required: true }
              steps:
                - id: lookup
                  action: data.look_up_indicators
                  parameters:
                    indicators: ['${{ trigger.value }}']
              summary:
                found: ${{ steps.lookup.result.results[0].found }}
      responses:
        '200':
          description: The verdict.
          content:
            application/json:
              schema: { $ref: '#/schemas/PlaybookVerdict' }
              example:
                valid: false
                faults:
                  - line: 8
                    column: 13
                    path: steps.0.action
                    message: names no action. Did you mean data.look_up_indicators?
                missing: []
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  playbook:
    get:
      operationId: getPlaybook
      tags: [Playbooks]
      summary: Get a playbook
      description: Its latest version, with every step in the order of the text.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      parameters:
        - $ref: 'vocabulary.yaml#/PlaybookId'
      responses:
        '200':
          $ref: '#/responses/PlaybookReply'
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }
    put:
      operationId: replacePlaybook
      tags: [Playbooks]
      summary: Save a new version of a playbook
      description: >-
        The body is the YAML or JSON text, under any content type. The same text makes no new
        version. Runs that have been accepted keep theirs, and triggered runs act for whoever saved
        it.
      security: [{ token: [] }, { key: [] }]
      x-role: admin
      x-scope: admin
      parameters:
        - $ref: 'vocabulary.yaml#/PlaybookId'
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema: { type: string, format: binary }
            example: |
              id: look_up_value
              name: Look up a value
              category: threat_intel
              inputs:
                value: { type: string, required: true }
              steps:
                - id: lookup
                  action: data.look_up_indicators
                  parameters:
                    indicators: ['${{ trigger.value }}']
              summary:
                found: ${{ steps.lookup.result.results[0].found }}
      responses:
        '200':
          $ref: '#/responses/PlaybookReply'
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '409': { $ref: '../shared/errors.yaml#/Conflict' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }
    patch:
      operationId: switchPlaybook
      tags: [Playbooks]
      summary: Enable or disable a playbook
      description: >-
        Its triggers then start runs that act for the caller, with the role `run_as`. Disabling
        stops no run that has been accepted.
      security: [{ token: [] }, { key: [] }]
      x-role: admin
      x-scope: admin
      parameters:
        - $ref: 'vocabulary.yaml#/PlaybookId'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/PlaybookSwitch' }
            example: { enabled: true, run_as: member }
      responses:
        '200':
          $ref: '#/responses/PlaybookReply'
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '409': { $ref: '../shared/errors.yaml#/Conflict' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }
    delete:
      operationId: deletePlaybook
      tags: [Playbooks]
      summary: Delete a playbook
      description: >-
        Refused while it has an unfinished run. Its runs are kept. A starter goes back to how Merlon
        ships it.
      security: [{ token: [] }, { key: [] }]
      x-role: admin
      x-scope: admin
      parameters:
        - $ref: 'vocabulary.yaml#/PlaybookId'
      responses:
        '204':
          description: The playbook is gone.
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '409': { $ref: '../shared/errors.yaml#/Conflict' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  versions:
    get:
      operationId: listPlaybookVersions
      tags: [Playbooks]
      summary: List a playbook's versions
      description: Newest first.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      parameters:
        - $ref: 'vocabulary.yaml#/PlaybookId'
        - $ref: 'vocabulary.yaml#/ResponderLimit'
        - $ref: '../shared/parameters.yaml#/Offset'
      responses:
        '200':
          description: One page of versions.
          content:
            application/json:
              schema: { $ref: '#/schemas/PlaybookVersionPage' }
              example:
                count: 1
                next: null
                previous: null
                results:
                  - version: '1'
                    created_by: admin@example.com
                    created_at: '2026-03-02T09:15:00.000Z'
                pagination: { limit: 50, offset: 0, total: 1 }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  export:
    get:
      operationId: exportPlaybook
      tags: [Playbooks]
      summary: Export a playbook
      description: >-
        As YAML, which is the text as it was written, or as JSON. Either can be imported again.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      parameters:
        - $ref: 'vocabulary.yaml#/PlaybookId'
        - name: version
          in: query
          description: By default, the latest.
          schema: { type: integer, minimum: 1, maximum: 1000000000 }
          example: 1
        - name: format
          in: query
          description: The format.
          schema: { type: string, enum: [yaml, json], default: yaml }
          example: yaml
      responses:
        '200':
          description: The playbook.
          content:
            application/yaml:
              schema: { type: string }
              example: |
                id: look_up_value
                name: Look up a value
                category: threat_intel
                inputs:
                  value: { type: string, required: true }
                steps:
                  - id: lookup
                    action: data.look_up_indicators
                    parameters:
                      indicators: ['${{ trigger.value }}']
                summary:
                  found: ${{ steps.lookup.result.results[0].found }}
            application/json:
              schema: { type: object, additionalProperties: true }
              example:
                id: say_hello
                name: Say hello
                category: incident_response
                steps: [{ id: greet, action: set, parameters: { text: Hello } }]
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  dryRun:
    post:
      operationId: dryRunPlaybook
      tags: [Playbooks]
      summary: Dry-run a playbook
      description: >-
        Runs it, enabled or not, and changes nothing. Reads of stored data are made. Any other
        action has its parameters and connector checked, and is `simulated`. A step that needs the
        result of such a step is `undecided`, unless `results` gives one.
      security: [{ token: [] }, { key: [] }]
      x-role: member
      x-scope: write
      parameters:
        - $ref: 'vocabulary.yaml#/PlaybookId'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/DryRunRequest' }
            example: { trigger_data: { indicator: 203.0.113.9 } }
      responses:
        '200':
          description: What would happen.
          content:
            application/json:
              schema: { $ref: '#/schemas/DryRun' }
              example:
                status: success
                error: null
                steps:
                  - step_id: 1
                    id: lookup
                    path: lookup
                    name: lookup
                    action: data.look_up_indicators
                    status: success
                    tries: 1
                    started_at: '2026-03-02T09:15:00.000Z'
                    completed_at: '2026-03-02T09:15:02.400Z'
                    duration_seconds: 2.4
                    parameters:
                      indicators: [203.0.113.9]
                    result: { results: [{ value: 203.0.113.9, found: true }], stale_sources: [] }
                    error: null
                    undo: null
                summary: { found: true }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  schema:
    get:
      operationId: getPlaybookSchema
      tags: [Playbooks]
      summary: Get the schema of playbooks
      description: A JSON Schema (draft 7), for editors.
      security: []
      x-role: public
      x-scope: none
      responses:
        '200':
          description: The schema.
          content:
            application/json:
              schema: { type: object, additionalProperties: true }
              example:
                $schema: http://json-schema.org/draft-07/schema#
                title: Merlon playbook
                type: object
        default: { $ref: '../shared/errors.yaml#/Failure' }

  actions:
    get:
      operationId: listActions
      tags: [Playbooks]
      summary: List actions
      description: All that a step can do, with the schema of its parameters.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      responses:
        '200':
          description: The actions.
          content:
            application/json:
              schema: { $ref: '#/schemas/ActionList' }
              example:
                actions:
                  - id: wait
                    description: Waits for a time, or until one.
                    connector: null
                    role: viewer
                    has_undo: false
                    timeout_seconds: null
                    parameters:
                      type: object
                      properties:
                        seconds: { type: number }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

responses:
  PlaybookReply:
    description: The playbook.
    content:
      application/json:
        schema: { $ref: '#/schemas/Playbook' }
        example:
          id: look_up_value
          name: Look up a value
          category: threat_intel
          description: ''
          enabled: true
          version: '1'
          is_starter: false
          needs: []
          missing: []
          run_as: null
          allow_concurrent: false
          execution_timeout_seconds: 604800
          success_rate: 1
          total_executions: 12
          last_run: '2026-03-02T09:15:00.000Z'
          created_by: admin@example.com
          created_at: '2026-03-02T09:15:00.000Z'
          updated_at: '2026-03-02T09:15:00.000Z'
          triggers:
            - type: manual
              source: null
              severity: null
              filter: null
              cron: null
              time_zone: null
              next_run_at: null
          inputs: { value: { type: string, required: true } }
          steps:
            - step_id: 1
              id: lookup
              parent: null
              branch: null
              name: lookup
              action: data.look_up_indicators
              connector: data
              if: null
              parameters:
                indicators: ['${{ trigger.value }}']
              timeout_seconds: 60
              retry_count: 0
              on_error: fail

schemas:
  ListedPlaybook:
    type: object
    additionalProperties: false
    required:
      [
        id,
        name,
        category,
        description,
        enabled,
        version,
        is_starter,
        needs,
        missing,
        run_as,
        allow_concurrent,
        execution_timeout_seconds,
        success_rate,
        total_executions,
        last_run,
        created_by,
        created_at,
        updated_at,
        triggers,
        actions,
      ]
    properties:
      id: { type: string }
      name: { type: string }
      category: { $ref: 'vocabulary.yaml#/schemas/PlaybookCategory' }
      description: { type: string }
      enabled: { type: boolean }
      version: { type: string }
      is_starter: { type: boolean, description: Merlon ships a playbook of this id. }
      needs:
        type: array
        items: { type: string }
        description: The connectors that its steps use.
      missing:
        type: array
        items: { type: string }
        description: Those of them that are not set up.
      run_as:
        type: string
        enum: [viewer, member, admin, null]
        nullable: true
        description: The role of its triggered runs.
      allow_concurrent: { type: boolean }
      execution_timeout_seconds: { $ref: '../shared/schemas.yaml#/Count' }
      success_rate:
        type: number
        nullable: true
        description: Of the kept runs that succeeded or failed. Null if there are none.
      total_executions: { $ref: '../shared/schemas.yaml#/Count' }
      last_run: { $ref: '../shared/schemas.yaml#/OptionalTime' }
      created_by: { type: string }
      created_at: { $ref: '../shared/schemas.yaml#/OptionalTime' }
      updated_at: { $ref: '../shared/schemas.yaml#/OptionalTime' }
      triggers: { $ref: '../shared/schemas.yaml#/Texts' }
      actions: { $ref: '../shared/schemas.yaml#/Texts' }

  PlaybookPage:
    type: object
    additionalProperties: false
    required: [count, next, previous, results, pagination]
    properties:
      count: { $ref: '../shared/schemas.yaml#/Count' }
      next: { $ref: '../shared/schemas.yaml#/PageLink' }
      previous: { $ref: '../shared/schemas.yaml#/PageLink' }
      results: { type: array, items: { $ref: '#/schemas/ListedPlaybook' } }
      pagination: { $ref: '../shared/schemas.yaml#/Pagination' }

  Playbook:
    type: object
    additionalProperties: false
    required:
      [
        id,
        name,
        category,
        description,
        enabled,
        version,
        is_starter,
        needs,
        missing,
        run_as,
        allow_concurrent,
        execution_timeout_seconds,
        success_rate,
        total_executions,
        last_run,
        created_by,
        created_at,
        updated_at,
        triggers,
        inputs,
        steps,
      ]
    properties:
      id: { type: string }
      name: { type: string }
      category: { $ref: 'vocabulary.yaml#/schemas/PlaybookCategory' }
      description: { type: string }
      enabled: { type: boolean }
      version: { type: string }
      is_starter: { type: boolean, description: Merlon ships a playbook of this id. }
      needs:
        type: array
        items: { type: string }
        description: The connectors that its steps use.
      missing:
        type: array
        items: { type: string }
        description: Those of them that are not set up.
      run_as:
        type: string
        enum: [viewer, member, admin, null]
        nullable: true
        description: The role of its triggered runs.
      allow_concurrent: { type: boolean }
      execution_timeout_seconds: { $ref: '../shared/schemas.yaml#/Count' }
      success_rate:
        type: number
        nullable: true
        description: Of the kept runs that succeeded or failed. Null if there are none.
      total_executions: { $ref: '../shared/schemas.yaml#/Count' }
      last_run: { $ref: '../shared/schemas.yaml#/OptionalTime' }
      created_by: { type: string }
      created_at: { $ref: '../shared/schemas.yaml#/OptionalTime' }
      updated_at: { $ref: '../shared/schemas.yaml#/OptionalTime' }
      triggers: { type: array, items: { $ref: '#/schemas/PlaybookTrigger' } }
      inputs: { type: object, additionalProperties: true, description: What `trigger_data` holds. }
      steps: { type: array, items: { $ref: '#/schemas/PlaybookStep' } }

  PlaybookTrigger:
    type: object
    additionalProperties: false
    required: [type, source, severity, filter, cron, time_zone, next_run_at]
    properties:
      type: { $ref: 'vocabulary.yaml#/schemas/TriggerType' }
      source: { type: string, nullable: true, description: The event's or the webhook's name. }
      severity: { $ref: '../shared/schemas.yaml#/OptionalText' }
      filter: { $ref: '../shared/schemas.yaml#/OptionalText' }
      cron: { $ref: '../shared/schemas.yaml#/OptionalText' }
      time_zone: { $ref: '../shared/schemas.yaml#/OptionalText' }
      next_run_at: { $ref: '../shared/schemas.yaml#/OptionalTime' }

  PlaybookStep:
    type: object
    additionalProperties: false
    required:
      [
        step_id,
        id,
        parent,
        branch,
        name,
        action,
        connector,
        if,
        parameters,
        timeout_seconds,
        retry_count,
        on_error,
      ]
    properties:
      step_id: { type: integer, description: 'Its place in the text, from 1.' }
      id: { type: string }
      parent:
        type: string
        nullable: true
        description: The id of the step that holds it, or `on_failure`.
      branch: { $ref: '../shared/schemas.yaml#/OptionalText' }
      name: { type: string }
      action: { type: string }
      connector: { type: string }
      if: { $ref: '../shared/schemas.yaml#/OptionalText' }
      parameters:
        type: object
        additionalProperties: true
      timeout_seconds: { type: number, nullable: true }
      retry_count: { $ref: '../shared/schemas.yaml#/Count' }
      on_error: { type: string, enum: [fail, continue] }

  PlaybookSwitch:
    type: object
    additionalProperties: false
    required: [enabled]
    properties:
      enabled: { type: boolean }
      run_as: { $ref: 'vocabulary.yaml#/schemas/ActingRole' }

  PlaybookFault:
    type: object
    additionalProperties: false
    required: [line, column, path, message]
    properties:
      line: { $ref: '../shared/schemas.yaml#/Count' }
      column: { $ref: '../shared/schemas.yaml#/Count' }
      path: { type: string }
      message: { type: string }

  PlaybookVerdict:
    type: object
    additionalProperties: false
    required: [valid, faults, missing]
    properties:
      valid: { type: boolean }
      faults: { type: array, items: { $ref: '#/schemas/PlaybookFault' } }
      missing:
        type: array
        items: { type: string }
        description: The connectors that it needs and the team lacks.

  PlaybookVersion:
    type: object
    additionalProperties: false
    required: [version, created_by, created_at]
    properties:
      version: { type: string }
      created_by: { type: string }
      created_at: { $ref: '../shared/schemas.yaml#/OptionalTime' }

  PlaybookVersionPage:
    type: object
    additionalProperties: false
    required: [count, next, previous, results, pagination]
    properties:
      count: { $ref: '../shared/schemas.yaml#/Count' }
      next: { $ref: '../shared/schemas.yaml#/PageLink' }
      previous: { $ref: '../shared/schemas.yaml#/PageLink' }
      results: { type: array, items: { $ref: '#/schemas/PlaybookVersion' } }
      pagination: { $ref: '../shared/schemas.yaml#/Pagination' }

  DryRunRequest:
    type: object
    additionalProperties: false
    required: [trigger_data]
    properties:
      trigger_data: { type: object, additionalProperties: true }
      results:
        type: object
        description: Results to assume, by step id.
        additionalProperties: { type: object, additionalProperties: true }

  DryRun:
    type: object
    additionalProperties: false
    required: [status, error, steps, summary]
    properties:
      status: { type: string, enum: [success, failed] }
      error: { $ref: '../shared/schemas.yaml#/OptionalText' }
      steps: { type: array, items: { $ref: 'runs.yaml#/schemas/RunStep' } }
      summary:
        type: object
        additionalProperties: true
        nullable: true
        description: Null if it is undecided.

  ActionList:
    type: object
    additionalProperties: false
    required: [actions]
    properties:
      actions: { type: array, items: { $ref: '#/schemas/PlaybookAction' } }

  PlaybookAction:
    type: object
    additionalProperties: false
    required: [id, description, connector, role, has_undo, timeout_seconds, parameters]
    properties:
      id: { type: string }
      description: { type: string }
      connector: { $ref: '../shared/schemas.yaml#/OptionalText' }
      role: { $ref: 'vocabulary.yaml#/schemas/ActingRole' }
      has_undo: { type: boolean }
      timeout_seconds: { type: number, nullable: true }
      parameters:
        type: object
        additionalProperties: true
