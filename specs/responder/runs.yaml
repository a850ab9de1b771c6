paths:
  execute:
    post:
      operationId: executePlaybook
      tags: [Runs]
      summary: Run a playbook
      description: >-
        The run acts with the caller's rights. The reply is 409 if the playbook is disabled, or is
        running already and does not allow that.
      security: [{ token: [] }, { key: [] }]
      x-role: member
      x-scope: write
      parameters:
        - $ref: 'vocabulary.yaml#/PlaybookId'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/RunRequest' }
            example: { trigger_data: { indicator: 203.0.113.9 }, priority: normal }
      responses:
        '202':
          $ref: '#/responses/RunAccepted'
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '409': { $ref: '../shared/errors.yaml#/Conflict' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  runs:
    get:
      operationId: listRuns
      tags: [Runs]
      summary: List runs
      description: Newest first. The status `running` includes `started`.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      parameters:
        - name: playbook_id
          in: query
          description: Only this playbook's.
          schema: { type: string, maxLength: 200 }
          example: triage_indicator
        - name: status
          in: query
          description: Only this status.
          schema: { $ref: '#/schemas/RunStatus' }
          example: success
        - name: time_range
          in: query
          description: Only those created so lately.
          schema: { type: string, enum: [1h, 24h, 7d, 30d] }
          example: 24h
        - name: alert_id
          in: query
          description: Only this alert's.
          schema: { type: string, maxLength: 200 }
          example: 019b5403-2b38-7e42-9a6d-5c81f0b2d738
        - $ref: 'vocabulary.yaml#/ResponderLimit'
        - $ref: '../shared/parameters.yaml#/Offset'
      responses:
        '200':
          description: One page of runs.
          content:
            application/json:
              schema: { $ref: '#/schemas/RunPage' }
              example:
                count: 1
                next: null
                previous: null
                results:
                  - run_id: 019b5403-1a27-7e42-9a6d-5c81f0b2d727
                    playbook_id: look_up_value
                    playbook_name: Look up a value
                    playbook_version: '1'
                    status: success
                    trigger: manual
                    trigger_source: null
                    priority: normal
                    alert_id: null
                    incident_id: null
                    undo_of: null
                    started_by: admin@example.com
                    error: null
                    created_at: '2026-03-02T09:15:00.000Z'
                    started_at: '2026-03-02T09:15:00.000Z'
                    completed_at: '2026-03-02T09:15:02.400Z'
                    duration_seconds: 2.4
                pagination: { limit: 50, offset: 0, total: 1 }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  run:
    get:
      operationId: getRun
      tags: [Runs]
      summary: Get a run
      description: With each step that has begun.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      parameters:
        - $ref: 'vocabulary.yaml#/RunId'
      responses:
        '200':
          description: The run.
          content:
            application/json:
              schema: { $ref: '#/schemas/Run' }
              example:
                run_id: 019b5403-1a27-7e42-9a6d-5c81f0b2d727
                playbook_id: look_up_value
                playbook_name: Look up a value
                playbook_version: '1'
                status: success
                trigger: manual
                trigger_source: null
                priority: normal
                alert_id: null
                incident_id: null
                undo_of: null
                started_by: admin@example.com
                error: null
                created_at: '2026-03-02T09:15:00.000Z'
                started_at: '2026-03-02T09:15:00.000Z'
                completed_at: '2026-03-02T09:15:02.400Z'
                duration_seconds: 2.4
                role: admin
                trigger_data: { value: 203.0.113.9 }
                progress: 1 of 1 steps
                current_step: null
                total_steps: 1
                waiting_for: null
                steps_completed:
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
                steps_in_progress: []
                total_duration_seconds: 2.4
                summary: { found: true }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }
    delete:
      operationId: cancelRun
      tags: [Runs]
      summary: Cancel a run
      description: >-
        No further step starts, and what is done stays done. A run that has ended keeps its status.
      security: [{ token: [] }, { key: [] }]
      x-role: member
      x-scope: write
      parameters:
        - $ref: 'vocabulary.yaml#/RunId'
      responses:
        '200':
          description: Its status now.
          content:
            application/json:
              schema: { $ref: '#/schemas/RunCancellation' }
              example:
                message: The run was cancelled.
                run_id: 019b5403-1a27-7e42-9a6d-5c81f0b2d727
                status: cancelled
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  resume:
    post:
      operationId: resumeRun
      tags: [Runs]
      summary: Resume a failed run
      description: >-
        It goes on from the step that failed, for the caller, with the lower of its role and the
        caller's. Finished steps do not run again. An undoing is not resumed, but asked for again.
      security: [{ token: [] }, { key: [] }]
      x-role: member
      x-scope: write
      parameters:
        - $ref: 'vocabulary.yaml#/RunId'
      responses:
        '202':
          $ref: '#/responses/RunAccepted'
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '409': { $ref: '../shared/errors.yaml#/Conflict' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  undo:
    post:
      operationId: undoRun
      tags: [Runs]
      summary: Undo a run
      description: >-
        Starts a run that undoes this one's steps, latest first, with the caller's rights. Only
        steps that have an undo count, and each is undone once.
      security: [{ token: [] }, { key: [] }]
      x-role: member
      x-scope: write
      parameters:
        - $ref: 'vocabulary.yaml#/RunId'
        - name: step
          in: query
          description: Only the step with this id or path.
          schema: { type: string, maxLength: 500 }
          example: allow
      responses:
        '202':
          $ref: '#/responses/RunAccepted'
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '409': { $ref: '../shared/errors.yaml#/Conflict' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

responses:
  RunAccepted:
    description: The run is stored and will go ahead.
    content:
      application/json:
        schema: { $ref: '#/schemas/Run' }
        example:
          run_id: 019b5403-1a27-7e42-9a6d-5c81f0b2d727
          playbook_id: look_up_value
          playbook_name: Look up a value
          playbook_version: '1'
          status: started
          trigger: manual
          trigger_source: null
          priority: normal
          alert_id: null
          incident_id: null
          undo_of: null
          started_by: admin@example.com
          error: null
          created_at: '2026-03-02T09:15:00.000Z'
          started_at: null
          completed_at: null
          duration_seconds: null
          role: admin
          trigger_data: { value: 203.0.113.9 }
          progress: 0 of 1 steps
          current_step: null
          total_steps: 1
          waiting_for: turn
          steps_completed: []
          steps_in_progress: []

schemas:
  RunStatus: { type: string, enum: [started, running, success, failed, cancelled] }

  RunPriority: { type: string, enum: [low, normal, high, critical] }

  RunRequest:
    type: object
    additionalProperties: false
    required: [trigger_data]
    properties:
      trigger_data: { type: object, additionalProperties: true }
      alert_id: { type: string, maxLength: 200, nullable: true }
      incident_id: { type: string, maxLength: 200, nullable: true, description: The id of a case. }
      priority: { $ref: '#/schemas/RunPriority' }

  ListedRun:
    type: object
    additionalProperties: false
    required:
      [
        run_id,
        playbook_id,
        playbook_name,
        playbook_version,
        status,
        trigger,
        trigger_source,
        priority,
        alert_id,
        incident_id,
        undo_of,
        started_by,
        error,
        created_at,
        started_at,
        completed_at,
        duration_seconds,
      ]
    properties:
      run_id: { $ref: '../shared/schemas.yaml#/Id' }
      playbook_id: { type: string }
      playbook_name: { type: string }
      playbook_version: { type: string }
      status: { $ref: '#/schemas/RunStatus' }
      trigger: { type: string, enum: [manual, event, cron, webhook, undo] }
      trigger_source: { $ref: '../shared/schemas.yaml#/OptionalText' }
      priority: { $ref: '#/schemas/RunPriority' }
      alert_id: { $ref: '../shared/schemas.yaml#/OptionalText' }
      incident_id: { type: string, nullable: true, description: The id of a case. }
      undo_of: { type: string, nullable: true, description: The run whose steps this one undoes. }
      started_by: { type: string, nullable: true, description: Whom it acts for. }
      error: { $ref: '../shared/schemas.yaml#/OptionalText' }
      created_at: { $ref: '../shared/schemas.yaml#/Time' }
      started_at: { $ref: '../shared/schemas.yaml#/OptionalTime' }
      completed_at: { $ref: '../shared/schemas.yaml#/OptionalTime' }
      duration_seconds: { type: number, nullable: true }

  RunPage:
    type: object
    additionalProperties: false
    required: [count, next, previous, results, pagination]
    properties:
      count: { $ref: '../shared/schemas.yaml#/Count' }
      next: { $ref: '../shared/schemas.yaml#/PageLink' }
      previous: { $ref: '../shared/schemas.yaml#/PageLink' }
      results: { type: array, items: { $ref: '#/schemas/ListedRun' } }
      pagination: { $ref: '../shared/schemas.yaml#/Pagination' }

  Run:
    type: object
    additionalProperties: false
    required:
      [
        run_id,
        playbook_id,
        playbook_name,
        playbook_version,
        status,
        trigger,
        trigger_source,
        priority,
        alert_id,
        incident_id,
        undo_of,
        started_by,
        error,
        created_at,
        started_at,
        completed_at,
        duration_seconds,
        role,
        trigger_data,
        progress,
        current_step,
        total_steps,
        waiting_for,
        steps_completed,
        steps_in_progress,
      ]
    properties:
      run_id: { $ref: '../shared/schemas.yaml#/Id' }
      playbook_id: { type: string }
      playbook_name: { type: string }
      playbook_version: { type: string }
      status: { $ref: '#/schemas/RunStatus' }
      trigger: { type: string, enum: [manual, event, cron, webhook, undo] }
      trigger_source: { $ref: '../shared/schemas.yaml#/OptionalText' }
      priority: { $ref: '#/schemas/RunPriority' }
      alert_id: { $ref: '../shared/schemas.yaml#/OptionalText' }
      incident_id: { type: string, nullable: true, description: The id of a case. }
      undo_of: { type: string, nullable: true, description: The run whose steps this one undoes. }
      started_by: { type: string, nullable: true, description: Whom it acts for. }
      error: { $ref: '../shared/schemas.yaml#/OptionalText' }
      created_at: { $ref: '../shared/schemas.yaml#/Time' }
      started_at: { $ref: '../shared/schemas.yaml#/OptionalTime' }
      completed_at: { $ref: '../shared/schemas.yaml#/OptionalTime' }
      duration_seconds: { type: number, nullable: true }
      role: { $ref: 'vocabulary.yaml#/schemas/ActingRole' }
      trigger_data: { type: object, additionalProperties: true }
      progress: { type: string }
      current_step: { type: integer, nullable: true }
      total_steps: { $ref: '../shared/schemas.yaml#/Count' }
      waiting_for:
        { type: string, enum: [turn, approval, time, retry, result, null], nullable: true }
      steps_completed: { type: array, items: { $ref: '#/schemas/RunStep' } }
      steps_in_progress: { type: array, items: { $ref: '#/schemas/RunStep' } }
      total_duration_seconds: { type: number }
      summary: { type: object, additionalProperties: true }

  RunStep:
    type: object
    additionalProperties: false
    required:
      [
        step_id,
        id,
        path,
        name,
        action,
        status,
        tries,
        started_at,
        completed_at,
        duration_seconds,
        parameters,
        result,
        error,
        undo,
      ]
    properties:
      step_id: { type: integer }
      id: { type: string }
      path:
        type: string
        description: >-
          Its id, after the place of its item in each loop around it, such as `each/0/block`.
      name: { type: string }
      action: { type: string }
      status:
        type: string
        enum: [running, waiting, success, failed, skipped, cancelled, simulated, undecided]
      tries: { $ref: '../shared/schemas.yaml#/Count' }
      started_at: { $ref: '../shared/schemas.yaml#/Time' }
      completed_at: { $ref: '../shared/schemas.yaml#/OptionalTime' }
      duration_seconds: { type: number, nullable: true }
      parameters:
        type: object
        additionalProperties: true
      result: { type: object, additionalProperties: true }
      error: { $ref: '../shared/schemas.yaml#/OptionalText' }
      undo:
        type: object
        nullable: true
        additionalProperties: false
        required: [action, due_at, run_id]
        properties:
          action: { type: string }
          due_at: { $ref: '../shared/schemas.yaml#/OptionalTime' }
          run_id:
            type: string
            nullable: true
            description: The run that undoes it, once there is one.

  RunCancellation:
    type: object
    additionalProperties: false
    required: [message, run_id, status]
    properties:
      message: { type: string }
      run_id: { $ref: '../shared/schemas.yaml#/Id' }
      status: { $ref: '#/schemas/RunStatus' }
