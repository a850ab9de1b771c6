paths:
  analyze:
    post:
      operationId: analyzeIndicator
      tags: [Analyses]
      summary: Analyse an indicator
      description: >-
        The value may be defanged. One that is not of its stated type gives 400. Five analyses run
        at once, and the rest wait.
      security: [{ token: [] }, { key: [] }]
      x-role: member
      x-scope: write
      x-mcp: { name: analyze_indicator }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/AnalysisRequest' }
            example: { ioc: { type: domain, value: 'bad-host[.]example.com' } }
      responses:
        '202':
          description: The task is queued.
          content:
            application/json:
              schema: { $ref: '#/schemas/Analysis' }
              example: &pending
                task_id: 019b5401-e3a7-7c14-9b62-0d8f5a2e7c31
                status: pending
                ioc: { type: domain, value: bad-host.example.com }
                priority: normal
                tlp: amber
                pap: amber
                batch_id: null
                created_at: '2026-03-02T09:15:00.000Z'
                started_at: null
                completed_at: null
                progress: Waiting for its turn.
                error: null
                result_url: /api/v1/agents/analyze/019b5401-e3a7-7c14-9b62-0d8f5a2e7c31
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  batch:
    post:
      operationId: analyzeBatch
      tags: [Analyses]
      summary: Analyse several indicators
      description: >-
        Those in `iocs`, and those found in `text`: at most 100 together, each once. All are
        queued, or none.
      security: [{ token: [] }, { key: [] }]
      x-role: member
      x-scope: write
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/schemas/AnalysisBatchRequest' }
            example: { text: 'It called bad-host[.]example.com twice.' }
      responses:
        '202':
          description: The tasks are queued.
          content:
            application/json:
              schema: { $ref: '#/schemas/AnalysisBatch' }
              example:
                { batch_id: 019b5401-e3a7-7c14-8f05-b6c2d94a1e73, tasks: [*pending], skipped: [] }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '413': { $ref: '../shared/errors.yaml#/TooLarge' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  task:
    get:
      operationId: getAnalysis
      tags: [Analyses]
      summary: Get an analysis
      description: Once it has completed, with its verdict, evidence and report.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      x-action: true
      x-mcp: { name: get_analysis }
      parameters:
        - $ref: '#/parameters/TaskId'
      responses:
        '200':
          description: The task.
          content:
            application/json:
              schema: { $ref: '#/schemas/Analysis' }
              example:
                task_id: 019b5401-e3a7-7c14-9b62-0d8f5a2e7c31
                status: completed
                ioc: { type: domain, value: bad-host.example.com }
                priority: normal
                tlp: amber
                pap: amber
                batch_id: null
                created_at: '2026-03-02T09:15:00.000Z'
                started_at: '2026-03-02T09:15:00.000Z'
                completed_at: '2026-03-02T09:15:00.412Z'
                progress: Done.
                error: null
                result_url: /api/v1/agents/analyze/019b5401-e3a7-7c14-9b62-0d8f5a2e7c31
                verdict: malicious
                confidence: 0.8
                rule: listed
                executive_summary: 'bad-host[.]example[.]com is malicious, with confidence 0.80: a source lists this very value.'
                evidence:
                  - id: E1
                    source: threat_intel_query_tool
                    about: bad-host.example.com
                    finding: urlhaus lists it as malware, last on 2026-03-02.
                    severity: high
                    data: { match: exact, status: active }
                recommended_actions:
                  ['Block bad-host[.]example[.]com at the resolver and the proxy.']
                full_report: '# Analysis of `bad-host[.]example[.]com`'
                tools_used: [threat_intel_query_tool, dns_lookup_tool]
                tool_problems:
                  - {
                      tool: reputation_check_tool,
                      status: skipped,
                      reason: The team has no key for any provider.,
                    }
                model:
                  {
                    status: not_configured,
                    name: null,
                    explanation: null,
                    reason: null,
                    iterations: 0,
                    tokens: 0,
                  }
                analysis_duration_seconds: 0.412
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }
    delete:
      operationId: cancelAnalysis
      tags: [Analyses]
      summary: Cancel an analysis
      description: Its work stops. One that has ended keeps its state, and gives 404.
      security: [{ token: [] }, { key: [] }]
      x-role: member
      x-scope: write
      parameters:
        - $ref: '#/parameters/TaskId'
      responses:
        '200':
          description: It is revoked.
          content:
            application/json:
              schema: { $ref: '#/schemas/AnalysisCancellation' }
              example:
                {
                  message: The analysis was cancelled.,
                  task_id: 019b5401-e3a7-7c14-9b62-0d8f5a2e7c31,
                  status: revoked,
                }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '404': { $ref: '../shared/errors.yaml#/NotFound' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

  analyses:
    get:
      operationId: listAnalyses
      tags: [Analyses]
      summary: List analyses
      description: Newest first, each with its verdict but without its evidence.
      security: [{ token: [] }, { key: [] }]
      x-role: viewer
      x-scope: read
      x-action: true
      parameters:
        - name: q
          in: query
          description: Part of the value, which may be defanged.
          schema: { type: string, maxLength: 8192 }
          example: bad-host
        - name: type
          in: query
          description: Only this type.
          schema: { $ref: '#/schemas/IocType' }
          example: domain
        - name: status
          in: query
          description: Only this status.
          schema: { $ref: '#/schemas/AnalysisStatus' }
          example: completed
        - name: verdict
          in: query
          description: Only this verdict.
          schema: { $ref: '#/schemas/Verdict' }
          example: malicious
        - name: batch_id
          in: query
          description: Only those of this batch.
          schema: { type: string }
          example: 019b5401-e3a7-7c14-8f05-b6c2d94a1e73
        - name: limit
          in: query
          description: How many results to give. More than 1,000 is read as 1,000.
          schema: { type: integer, minimum: 1, default: 50 }
          example: 50
        - $ref: '../shared/parameters.yaml#/Offset'
      responses:
        '200':
          description: One page of analyses.
          content:
            application/json:
              schema: { $ref: '#/schemas/AnalysisPage' }
              example:
                count: 1
                next: null
                previous: null
                results:
                  - task_id: 019b5401-e3a7-7c14-9b62-0d8f5a2e7c31
                    status: completed
                    ioc: { type: domain, value: bad-host.example.com }
                    priority: normal
                    tlp: amber
                    pap: amber
                    batch_id: null
                    created_at: '2026-03-02T09:15:00.000Z'
                    started_at: '2026-03-02T09:15:00.000Z'
                    completed_at: '2026-03-02T09:15:00.412Z'
                    progress: Done.
                    error: null
                    result_url: /api/v1/agents/analyze/019b5401-e3a7-7c14-9b62-0d8f5a2e7c31
                    verdict: malicious
                    confidence: 0.8
                pagination: { limit: 50, offset: 0, total: 1 }
        '400': { $ref: '../shared/errors.yaml#/BadRequest' }
        '401': { $ref: '../shared/errors.yaml#/Unauthenticated' }
        '403': { $ref: '../shared/errors.yaml#/Forbidden' }
        '429': { $ref: '../shared/errors.yaml#/TooManyRequests' }
        default: { $ref: '../shared/errors.yaml#/Failure' }

parameters:
  TaskId:
    name: task_id
    in: path
    required: true
    description: The task's id.
    schema: { type: string }
    example: 019b5401-e3a7-7c14-9b62-0d8f5a2e7c31

schemas:
  IocType: { type: string, enum: [ipv4, ipv6, domain, url, md5, sha1, sha256, email] }
  AnalysisStatus: { type: string, enum: [pending, running, completed, failed, revoked] }
  Verdict: { type: string, enum: [malicious, suspicious, benign, unknown] }
  AnalysisPriority:
    {
      type: string,
      enum: [low, normal, high],
      description: 'By default `normal`, and for a batch `low`.',
    }
  AnalysisTlp:
    type: string
    enum: [clear, green, amber, amber+strict, red]
    description: By default `amber`. From `amber+strict` on, nothing leaves the machine. A stricter stored marking wins.
  AnalysisPap:
    type: string
    enum: [clear, green, amber, red]
    description: By default `amber`, which never touches the suspect host. `green` and `clear` allow that. With `red`, nothing leaves the machine.
  VerdictRule:
    type: string
    enum:
      [
        allowed_over_listing,
        conflict,
        listed,
        shared_address,
        accused,
        weak_signs,
        vouched_for,
        unverified,
        no_evidence,
      ]
    description: The rule that gave the verdict.

  Ioc:
    type: object
    additionalProperties: false
    required: [type, value]
    properties:
      type: { $ref: '#/schemas/IocType' }
      value: { type: string, minLength: 1, maxLength: 4000 }

  AnalysisRequest:
    type: object
    additionalProperties: false
    required: [ioc]
    properties:
      ioc: { $ref: '#/schemas/Ioc' }
      ports:
        type: string
        pattern: '^\d{1,5}(,\d{1,5}){0,199}$'
        description: For the port scan of an address, such as `22,8443`. By default about 90 common ones.
      priority: { $ref: '#/schemas/AnalysisPriority' }
      tlp: { $ref: '#/schemas/AnalysisTlp' }
      pap: { $ref: '#/schemas/AnalysisPap' }

  AnalysisBatchRequest:
    type: object
    additionalProperties: false
    properties:
      iocs: { type: array, maxItems: 100, items: { $ref: '#/schemas/Ioc' } }
      text: { type: string, maxLength: 200000, description: Such as a mail or a report. }
      priority: { $ref: '#/schemas/AnalysisPriority' }
      tlp: { $ref: '#/schemas/AnalysisTlp' }
      pap: { $ref: '#/schemas/AnalysisPap' }

  AnalysisBatch:
    type: object
    additionalProperties: false
    required: [batch_id, tasks, skipped]
    properties:
      batch_id: { $ref: '../shared/schemas.yaml#/Id' }
      tasks: { type: array, items: { $ref: '#/schemas/Analysis' } }
      skipped: { type: array, items: { $ref: '#/schemas/SkippedIoc' } }

  SkippedIoc:
    type: object
    additionalProperties: false
    required: [value, reason]
    properties:
      value: { type: string }
      reason: { type: string }

  Analysis:
    type: object
    additionalProperties: false
    description: The fields from `verdict` on come when it has completed.
    required:
      [
        task_id,
        status,
        ioc,
        priority,
        tlp,
        pap,
        batch_id,
        created_at,
        started_at,
        completed_at,
        progress,
        error,
        result_url,
      ]
    properties:
      task_id: { $ref: '../shared/schemas.yaml#/Id' }
      status: { $ref: '#/schemas/AnalysisStatus' }
      ioc: { $ref: '#/schemas/AnalysedIoc' }
      priority: { $ref: '#/schemas/AnalysisPriority' }
      tlp: { $ref: '#/schemas/AnalysisTlp' }
      pap: { $ref: '#/schemas/AnalysisPap' }
      batch_id: { $ref: '../shared/schemas.yaml#/OptionalText' }
      created_at: { $ref: '../shared/schemas.yaml#/Time' }
      started_at: { $ref: '../shared/schemas.yaml#/OptionalTime' }
      completed_at: { $ref: '../shared/schemas.yaml#/OptionalTime' }
      progress: { type: string }
      error: { $ref: '../shared/schemas.yaml#/OptionalText' }
      result_url: { type: string }
      verdict: { $ref: '#/schemas/Verdict' }
      confidence: { type: number, minimum: 0, maximum: 1 }
      rule: { $ref: '#/schemas/VerdictRule' }
      executive_summary: { type: string }
      evidence: { type: array, items: { $ref: '#/schemas/Evidence' } }
      recommended_actions: { $ref: '../shared/schemas.yaml#/Texts' }
      full_report: { type: string, description: In Markdown. }
      tools_used: { $ref: '../shared/schemas.yaml#/Texts' }
      tool_problems: { type: array, items: { $ref: '#/schemas/ToolProblem' } }
      model: { $ref: '#/schemas/ModelAccount' }
      analysis_duration_seconds: { type: number }

  AnalysedIoc:
    type: object
    additionalProperties: false
    required: [type, value]
    properties:
      type: { $ref: '#/schemas/IocType' }
      value: { type: string, description: In Merlon's spelling. }

  Evidence:
    type: object
    additionalProperties: false
    required: [id, source, about, finding, severity, data]
    properties:
      id: { type: string }
      source: { type: string }
      about:
        { type: string, description: 'The indicator, or a related one that the model looked into.' }
      finding: { type: string, description: With its indicators defanged. }
      severity: { $ref: '../shared/schemas.yaml#/Severity' }
      data: { type: object, additionalProperties: true }

  ToolProblem:
    type: object
    additionalProperties: false
    description: A tool that is also in `tools_used` answered in part.
    required: [tool, status, reason]
    properties:
      tool: { type: string }
      status: { type: string, enum: [skipped, failed] }
      reason: { type: string }

  ModelAccount:
    type: object
    additionalProperties: false
    description: What a language model added. The verdict never depends on it.
    required: [status, name, explanation, reason, iterations, tokens]
    properties:
      status: { type: string, enum: [not_configured, skipped, failed, completed] }
      name: { $ref: '../shared/schemas.yaml#/OptionalText' }
      explanation: { $ref: '../shared/schemas.yaml#/OptionalText' }
      reason: { $ref: '../shared/schemas.yaml#/OptionalText' }
      iterations: { $ref: '../shared/schemas.yaml#/Count' }
      tokens: { $ref: '../shared/schemas.yaml#/Count' }

  AnalysisCancellation:
    type: object
    additionalProperties: false
    required: [message, task_id, status]
    properties:
      message: { type: string }
      task_id: { $ref: '../shared/schemas.yaml#/Id' }
      status: { type: string, enum: [revoked] }

  AnalysisPage:
    type: object
    additionalProperties: false
    required: [count, next, previous, results, pagination]
    properties:
      count: { $ref: '../shared/schemas.yaml#/Count' }
      next: { $ref: '../shared/schemas.yaml#/PageLink' }
      previous: { $ref: '../shared/schemas.yaml#/PageLink' }
      results: { type: array, items: { $ref: '#/schemas/Analysis' } }
      pagination: { $ref: '../shared/schemas.yaml#/Pagination' }
