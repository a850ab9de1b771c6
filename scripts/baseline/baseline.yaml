# What callers may rely on. `npm run baseline` writes it; see docs/api.md.
calls:
  acceptInvitation:
    requestBody: {content: {application/json: {schema: ^schemas/Acceptance}}, required: true}
    responses:
      "200": {content: {application/json: {schema: ^schemas/Membership}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "409": ^responses/Conflict
      "413": ^responses/TooLarge
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/identity/invitations/accept
    security: [{token: []}]
    x-role: user
    x-scope: none
  acceptRisk:
    parameters: [^parameters/Id]
    requestBody: {content: {application/json: {schema: ^schemas/RiskAcceptance}}, required: true}
    responses:
      "200": ^responses/VulnerabilityReply
      "400": ^responses/FlatBadRequest
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "404": ^responses/FlatNotFound
      "409": ^responses/FlatConflict
      "413": ^responses/FlatTooLarge
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: POST /api/v1/guardian/vulnerabilities/{id}/accept/
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: admin
    x-scope: admin
  action agents.analyze:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              pap: {enum: [clear, green, amber, red], type: string}
              tlp: {enum: [clear, green, amber, amber+strict, red], type: string}
              value: {maxLength: 4000, type: string}
            required: [value]
            type: object
    responses: {}
    x-role: member
  action approval:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              by_another: {default: false, type: boolean}
              details: {additionalProperties: true, default: {}, type: object}
              expires_in_seconds: {default: 86400, maximum: 2592000, minimum: 0.1, type: number}
              message: {maxLength: 5000, pattern: \S, type: string}
              role: {default: admin, enum: [member, admin, owner], type: string}
            required: [message]
            type: object
    responses: {}
    x-role: viewer
  action fail:
    requestBody:
      content:
        application/json: {schema: {additionalProperties: false, properties: {message: {maxLength: 2000, type: string}}, required: [message], type: object}}
    responses: {}
    x-role: viewer
  action github.create_issue:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              description: {default: "", type: string}
              priority: {default: medium, enum: [immediate, high, medium, low], type: string}
              title: {type: string}
            required: [title]
            type: object
    responses: {}
    x-role: viewer
  action github.set_status:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties: {key: {maxLength: 200, type: string}, status: {enum: [open, in_progress, resolved, rejected], type: string}}
            required: [key, status]
            type: object
    responses: {}
    x-role: viewer
  action group: {requestBody: {content: {application/json: {schema: {additionalProperties: false, type: object}}}}, responses: {}, x-role: viewer}
  action http.request:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              accept_statuses: {items: {maximum: 599, minimum: 300, type: integer}, type: array}
              form: {additionalProperties: {type: [string, number, boolean]}, type: object}
              headers: {additionalProperties: {type: string}, type: object}
              json: {}
              method: {default: GET, enum: [GET, POST, PUT, PATCH, DELETE], type: string}
              path: {items: {type: [string, number]}, type: [string, array]}
              query: {additionalProperties: {type: [string, number, boolean]}, type: object}
              text: {type: string}
            type: object
    responses: {}
    x-role: viewer
  action jira.create_issue:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              description: {default: "", type: string}
              priority: {default: medium, enum: [immediate, high, medium, low], type: string}
              title: {type: string}
            required: [title]
            type: object
    responses: {}
    x-role: viewer
  action jira.set_status:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties: {key: {maxLength: 200, type: string}, status: {enum: [open, in_progress, resolved, rejected], type: string}}
            required: [key, status]
            type: object
    responses: {}
    x-role: viewer
  action loop:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties: {concurrency: {default: 1, maximum: 20, minimum: 1, type: integer}, items: {items: {}, maxItems: 1000, type: array}}
            required: [items]
            type: object
    responses: {}
    x-role: viewer
  action mail.send:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              subject: {maxLength: 1000, type: string}
              text: {maxLength: 200000, type: string}
              to: {items: {format: email, type: string}, maxItems: 20, minItems: 1, type: array}
            required: [to, subject, text]
            type: object
    responses: {}
    x-role: viewer
  action pagerduty.acknowledge:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties: {dedup_key: {maxLength: 255, minLength: 1, type: string}}
            required: [dedup_key]
            type: object
    responses: {}
    x-role: viewer
  action pagerduty.resolve:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties: {dedup_key: {maxLength: 255, minLength: 1, type: string}}
            required: [dedup_key]
            type: object
    responses: {}
    x-role: viewer
  action pagerduty.trigger:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              dedup_key: {maxLength: 255, minLength: 1, type: string}
              details: {additionalProperties: true, type: object}
              severity: {default: high, enum: [critical, high, medium, low, info], type: string}
              source: {type: string}
              summary: {type: string}
            required: [summary]
            type: object
    responses: {}
    x-role: viewer
  action parallel: {requestBody: {content: {application/json: {schema: {additionalProperties: false, type: object}}}}, responses: {}, x-role: viewer}
  action set: {requestBody: {content: {application/json: {schema: {additionalProperties: true, type: object}}}}, responses: {}, x-role: viewer}
  action slack.send_message:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties: {text: {default: "", type: string}, title: {type: string}}
            required: [title]
            type: object
    responses: {}
    x-role: viewer
  action splunk.send_event:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              data: {additionalProperties: true, default: {}, type: object}
              text: {default: "", type: string}
              title: {type: string}
              type: {default: responder.playbook, maxLength: 200, type: string}
            required: [title]
            type: object
    responses: {}
    x-role: viewer
  action teams.send_message:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties: {text: {default: "", type: string}, title: {type: string}}
            required: [title]
            type: object
    responses: {}
    x-role: viewer
  action wait:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            maxProperties: 1
            minProperties: 1
            properties: {seconds: {maximum: 31536000, minimum: 0, type: number}, until: {format: date-time, type: string}}
            type: object
    responses: {}
    x-role: viewer
  action webhook.send:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              data: {additionalProperties: true, default: {}, type: object}
              text: {default: "", type: string}
              title: {type: string}
              type: {default: responder.playbook, maxLength: 200, type: string}
            required: [title]
            type: object
    responses: {}
    x-role: viewer
  addComment:
    parameters: [^parameters/Id]
    requestBody: {content: {application/json: {schema: ^schemas/NewComment}}, required: true}
    responses:
      "201": {content: {application/json: {schema: ^schemas/HistoryEntry}}}
      "400": ^responses/FlatBadRequest
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "404": ^responses/FlatNotFound
      "413": ^responses/FlatTooLarge
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: POST /api/v1/guardian/vulnerabilities/{id}/comments/
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: member
    x-scope: write
  addIndicator:
    requestBody: {content: {application/json: {schema: ^schemas/NewIndicator}}, required: true}
    responses:
      "201": {content: {application/json: {schema: ^schemas/IndicatorDetail}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "413": ^responses/TooLarge
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/data/indicators
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: member
    x-scope: write
  adminDeleteUser:
    parameters: [^parameters/UserId]
    responses:
      "200": {content: {application/json: {schema: ^schemas/Message}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "409": ^responses/Conflict
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: DELETE /api/v1/identity/admin/users/{user_id}
    security: [{token: []}]
    x-role: superuser
    x-scope: none
  adminGetUser:
    parameters: [^parameters/UserId]
    responses:
      "200": {content: {application/json: {schema: ^schemas/UserDetail}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/identity/admin/users/{user_id}
    security: [{token: []}, {key: []}]
    x-role: superuser
    x-scope: admin
  allowValue:
    requestBody: {content: {application/json: {schema: ^schemas/NewAllowedValue}}, required: true}
    responses:
      "201": {content: {application/json: {schema: ^schemas/AllowedValue}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "413": ^responses/TooLarge
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/data/allow-lists/entries
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: member
    x-scope: write
  analyzeBatch:
    requestBody: {content: {application/json: {schema: ^schemas/AnalysisBatchRequest}}, required: true}
    responses:
      "202": {content: {application/json: {schema: ^schemas/AnalysisBatch}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "413": ^responses/TooLarge
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/agents/analyze/batch
    security: [{token: []}, {key: []}]
    x-role: member
    x-scope: write
  analyzeIndicator:
    requestBody: {content: {application/json: {schema: ^schemas/AnalysisRequest}}, required: true}
    responses:
      "202": {content: {application/json: {schema: ^schemas/Analysis}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "413": ^responses/TooLarge
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/agents/analyze
    security: [{token: []}, {key: []}]
    x-mcp: {name: analyze_indicator}
    x-role: member
    x-scope: write
  approveScanTarget:
    parameters: [^parameters/TeamId]
    requestBody: {content: {application/json: {schema: ^schemas/NewScopeEntry}}, required: true}
    responses:
      "201": {content: {application/json: {schema: ^schemas/ScopeEntry}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "413": ^responses/TooLarge
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/tools/admin/teams/{team_id}/scan-scope
    security: [{token: []}, {key: []}]
    x-role: superuser
    x-scope: admin
  assignVulnerability:
    parameters: [^parameters/Id]
    requestBody: {content: {application/json: {schema: ^schemas/Assignment}}, required: true}
    responses:
      "200": ^responses/VulnerabilityReply
      "400": ^responses/FlatBadRequest
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "404": ^responses/FlatNotFound
      "413": ^responses/FlatTooLarge
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: POST /api/v1/guardian/vulnerabilities/{id}/assign/
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: member
    x-scope: write
  beginSecondFactor:
    requestBody: {content: {application/json: {schema: ^schemas/Proof}}, required: true}
    responses:
      "201": {content: {application/json: {schema: ^schemas/Enrolment}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "409": ^responses/Conflict
      "413": ^responses/TooLarge
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/identity/users/me/second-factor
    security: [{token: []}]
    x-role: user
    x-scope: none
  beginSingleSignOn:
    parameters:
      - {in: query, name: invitation, schema: {maxLength: 200, type: string}}
      - {in: query, name: link, schema: {default: false, type: boolean}}
      - {in: query, name: console, schema: {default: false, type: boolean}}
    responses:
      "302": {headers: {Location: {schema: {type: string}}}}
      "404": ^responses/NotFound
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /auth/sso/login
    security: []
    x-limit: address
    x-role: public
    x-scope: none
  canDeleteUser:
    parameters: [^parameters/UserId]
    responses:
      "200": {content: {application/json: {schema: ^schemas/Deletability}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/identity/admin/users/{user_id}/can-delete
    security: [{token: []}, {key: []}]
    x-role: superuser
    x-scope: admin
  cancelAnalysis:
    parameters: [^parameters/TaskId]
    responses:
      "200": {content: {application/json: {schema: ^schemas/AnalysisCancellation}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: DELETE /api/v1/agents/analyze/{task_id}
    security: [{token: []}, {key: []}]
    x-role: member
    x-scope: write
  cancelCloudScan:
    parameters: [^parameters/ScanId]
    responses:
      "200": {content: {application/json: {schema: ^schemas/CloudScanCancellation}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: DELETE /api/v1/cspm/scans/{scan_id}
    security: [{token: []}, {key: []}]
    x-role: member
    x-scope: write
  cancelExecution:
    parameters: [^parameters/ToolId, {in: path, name: execution_id, required: true, schema: {type: string}}]
    responses:
      "200": {content: {application/json: {schema: ^schemas/Cancellation}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: DELETE /api/v1/tools/{tool_id}/executions/{execution_id}
    security: [{token: []}, {key: []}]
    x-role: member
    x-scope: write
  cancelRun:
    parameters: [^parameters/RunId]
    responses:
      "200": {content: {application/json: {schema: ^schemas/RunCancellation}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: DELETE /api/v1/responder/runs/{run_id}
    security: [{token: []}, {key: []}]
    x-role: member
    x-scope: write
  cancelScanJob:
    parameters: [^parameters/Id]
    responses:
      "200": ^responses/ScanJobReply
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "404": ^responses/FlatNotFound
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: POST /api/v1/guardian/scan-jobs/{id}/cancel/
    security: [{token: []}, {key: []}]
    x-role: member
    x-scope: write
  cancelTask:
    parameters: [{in: path, name: execution_id, required: true, schema: {type: string}}]
    responses:
      "200": {content: {application/json: {schema: ^schemas/Cancellation}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: DELETE /api/v1/tasks/{execution_id}
    security: [{token: []}, {key: []}]
    x-role: member
    x-scope: write
  changeMemberRole:
    parameters: [^parameters/TeamId, ^parameters/UserId]
    requestBody: {content: {application/json: {schema: ^schemas/RoleChange}}, required: true}
    responses:
      "200": {content: {application/json: {schema: ^schemas/Member}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "409": ^responses/Conflict
      "413": ^responses/TooLarge
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: PATCH /api/v1/identity/admin/teams/{team_id}/members/{user_id}
    security: [{token: []}, {key: []}]
    x-limit: exempt
    x-role: admin
    x-scope: admin
  changePassword:
    requestBody: {content: {application/json: {schema: ^schemas/PasswordChange}}, required: true}
    responses:
      "200": {content: {application/json: {schema: ^schemas/Message}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "409": ^responses/Conflict
      "413": ^responses/TooLarge
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/identity/admin/me/change-password
    security: [{token: []}]
    x-limit: exempt
    x-role: user
    x-scope: none
  checkAllowLists:
    parameters: [{in: query, name: value, required: true, schema: {maxLength: 8192, type: string}}]
    responses:
      "200": {content: {application/json: {schema: ^schemas/AllowListChecks}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/data/allow-lists/check
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: viewer
    x-scope: read
  checkScanScope:
    requestBody: {content: {application/json: {schema: ^schemas/ScopeCheck}}, required: true}
    responses:
      "200": {content: {application/json: {schema: ^schemas/ScopeVerdict}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "413": ^responses/TooLarge
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/tools/scan-scope/check
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  commentOnCase:
    parameters: [^parameters/Id]
    requestBody: {content: {application/json: {schema: ^schemas/CaseComment}}, required: true}
    responses:
      "201": {content: {application/json: {schema: ^schemas/CaseEntry}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "413": ^responses/TooLarge
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/responder/cases/{id}/comments
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: member
    x-scope: write
  confirmSecondFactor:
    requestBody: {content: {application/json: {schema: ^schemas/CodeAnswer}}, required: true}
    responses:
      "200": ^responses/RecoveryCodesReply
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "409": ^responses/Conflict
      "413": ^responses/TooLarge
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/identity/users/me/second-factor/confirm
    security: [{token: []}]
    x-role: user
    x-scope: none
  createAlert:
    requestBody: {content: {application/json: {schema: ^schemas/NewAlert}}, required: true}
    responses:
      "200": ^responses/AlertReply
      "201": ^responses/AlertReply
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "413": ^responses/TooLarge
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/responder/alerts
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: member
    x-scope: write
  createApiKey:
    requestBody: {content: {application/json: {schema: ^schemas/NewApiKey}}, required: true}
    responses:
      "201": ^responses/CreatedKeyReply
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "409": ^responses/Conflict
      "413": ^responses/TooLarge
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/identity/api-keys
    security: [{token: []}]
    x-role: viewer
    x-scope: none
  createAsset:
    requestBody: {content: {application/json: {schema: ^schemas/NewAsset}}, required: true}
    responses:
      "201": {content: {application/json: {schema: ^schemas/Asset}}}
      "400": ^responses/FlatBadRequest
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "413": ^responses/FlatTooLarge
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: POST /api/v1/guardian/assets/
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: member
    x-scope: write
  createCase:
    requestBody: {content: {application/json: {schema: ^schemas/NewCase}}, required: true}
    responses:
      "200": ^responses/CaseReply
      "201": ^responses/CaseReply
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "413": ^responses/TooLarge
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/responder/cases
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: member
    x-scope: write
  createCloudMute:
    requestBody: {content: {application/json: {schema: ^schemas/NewCloudMute}}, required: true}
    responses:
      "201": {content: {application/json: {schema: ^schemas/CloudMute}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "413": ^responses/TooLarge
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/cspm/mutes
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: member
    x-scope: write
  createConnector:
    requestBody: {content: {application/json: {schema: ^schemas/NewConnector}}, required: true}
    responses:
      "201": ^responses/ConnectorReply
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "413": ^responses/TooLarge
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/responder/connectors
    security: [{token: []}, {key: []}]
    x-role: admin
    x-scope: admin
  createGuardianKey:
    requestBody: {content: {application/json: {schema: ^schemas/NewGuardianKey}}, required: true}
    responses:
      "201": {content: {application/json: {schema: ^schemas/GuardianKey}}}
      "400": ^responses/FlatBadRequest
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "409": ^responses/FlatConflict
      "413": ^responses/FlatTooLarge
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: POST /api/v1/guardian/auth/api-keys/
    security: [{token: []}]
    x-role: viewer
    x-scope: none
  createIntegration:
    requestBody: {content: {application/json: {schema: ^schemas/NewIntegration}}, required: true}
    responses:
      "201": ^responses/IntegrationReply
      "400": ^responses/FlatBadRequest
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "413": ^responses/FlatTooLarge
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: POST /api/v1/guardian/integrations/
    security: [{token: []}, {key: []}]
    x-role: member
    x-scope: write
  createPlaybook:
    requestBody: {content: {application/octet-stream: {schema: {format: binary, type: string}}}, required: true}
    responses:
      "201": ^responses/PlaybookReply
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "409": ^responses/Conflict
      "413": ^responses/TooLarge
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/responder/playbooks
    security: [{token: []}, {key: []}]
    x-role: admin
    x-scope: admin
  createScanner:
    requestBody: {content: {application/json: {schema: ^schemas/NewScanner}}, required: true}
    responses:
      "201": ^responses/ScannerReply
      "400": ^responses/FlatBadRequest
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "413": ^responses/FlatTooLarge
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: POST /api/v1/guardian/scanners/
    security: [{token: []}, {key: []}]
    x-role: admin
    x-scope: admin
  createSource:
    requestBody: {content: {application/json: {schema: ^schemas/NewSource}}, required: true}
    responses:
      "201": {content: {application/json: {schema: ^schemas/Source}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "409": ^responses/Conflict
      "413": ^responses/TooLarge
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/data/sources
    security: [{token: []}, {key: []}]
    x-role: admin
    x-scope: admin
  createSubscription:
    requestBody: {content: {application/json: {schema: ^schemas/NewSubscription}}, required: true}
    responses:
      "201": {content: {application/json: {schema: ^schemas/Subscription}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "409": ^responses/Conflict
      "413": ^responses/TooLarge
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/responder/subscriptions
    security: [{token: []}, {key: []}]
    x-role: admin
    x-scope: admin
  createTeam:
    requestBody: {content: {application/json: {schema: ^schemas/NewTeam}}, required: true}
    responses:
      "201": ^responses/TeamReply
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "409": ^responses/Conflict
      "413": ^responses/TooLarge
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/identity/teams
    security: [{token: []}]
    x-role: user
    x-scope: none
  createTeamApiKey:
    parameters: [^parameters/TeamId]
    requestBody: {content: {application/json: {schema: ^schemas/NewApiKey}}, required: true}
    responses:
      "201": ^responses/CreatedKeyReply
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "409": ^responses/Conflict
      "413": ^responses/TooLarge
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/identity/teams/{team_id}/api-keys
    security: [{token: []}]
    x-role: admin
    x-scope: none
  createTicket:
    requestBody: {content: {application/json: {schema: ^schemas/NewTicket}}, required: true}
    responses:
      "201": ^responses/TicketReply
      "400": ^responses/FlatBadRequest
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "404": ^responses/FlatNotFound
      "413": ^responses/FlatTooLarge
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: POST /api/v1/guardian/remediation-tickets/
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: member
    x-scope: write
  createVulnerability:
    requestBody: {content: {application/json: {schema: ^schemas/NewVulnerability}}, required: true}
    responses:
      "201": ^responses/VulnerabilityReply
      "400": ^responses/FlatBadRequest
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "404": ^responses/FlatNotFound
      "409": ^responses/FlatConflict
      "413": ^responses/FlatTooLarge
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: POST /api/v1/guardian/vulnerabilities/
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: member
    x-scope: write
  createWebhook:
    requestBody: {content: {application/json: {schema: ^schemas/NewWebhook}}, required: true}
    responses:
      "201": {content: {application/json: {schema: ^schemas/Webhook}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "409": ^responses/Conflict
      "413": ^responses/TooLarge
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/responder/webhooks
    security: [{token: []}, {key: []}]
    x-role: admin
    x-scope: admin
  decideApproval:
    parameters: [^parameters/Id]
    requestBody: {content: {application/json: {schema: ^schemas/ApprovalDecision}}, required: true}
    responses:
      "200": {content: {application/json: {schema: ^schemas/Approval}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "409": ^responses/Conflict
      "413": ^responses/TooLarge
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/responder/approvals/{id}/decision
    security: [{token: []}, {key: []}]
    x-role: member
    x-scope: write
  deleteAsset:
    parameters: [^parameters/Id]
    responses:
      "204": {}
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "404": ^responses/FlatNotFound
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: DELETE /api/v1/guardian/assets/{id}/
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: admin
    x-scope: admin
  deleteCloudAccount:
    parameters: [^parameters/Id]
    responses:
      "204": {}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: DELETE /api/v1/cspm/accounts/{id}
    security: [{token: []}, {key: []}]
    x-role: admin
    x-scope: admin
  deleteCloudMute:
    parameters: [^parameters/Id]
    responses:
      "204": {}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: DELETE /api/v1/cspm/mutes/{id}
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: member
    x-scope: write
  deleteConnector:
    parameters: [^parameters/Id]
    responses:
      "204": {}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: DELETE /api/v1/responder/connectors/{id}
    security: [{token: []}, {key: []}]
    x-role: admin
    x-scope: admin
  deleteIntegration:
    parameters: [^parameters/Id]
    responses:
      "204": {}
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "404": ^responses/FlatNotFound
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: DELETE /api/v1/guardian/integrations/{id}/
    security: [{token: []}, {key: []}]
    x-role: admin
    x-scope: admin
  deleteMe:
    requestBody: {content: {application/json: {schema: ^schemas/AccountDeletion}}, required: true}
    responses:
      "200": {content: {application/json: {schema: ^schemas/Message}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "409": ^responses/Conflict
      "413": ^responses/TooLarge
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: DELETE /api/v1/identity/admin/me/account
    security: [{token: []}]
    x-role: user
    x-scope: none
  deletePlaybook:
    parameters: [^parameters/PlaybookId]
    responses:
      "204": {}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "409": ^responses/Conflict
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: DELETE /api/v1/responder/playbooks/{playbook_id}
    security: [{token: []}, {key: []}]
    x-role: admin
    x-scope: admin
  deleteScanJob:
    parameters: [^parameters/Id]
    responses:
      "204": {}
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "404": ^responses/FlatNotFound
      "409": ^responses/FlatConflict
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: DELETE /api/v1/guardian/scan-jobs/{id}/
    security: [{token: []}, {key: []}]
    x-role: admin
    x-scope: admin
  deleteScanSchedule:
    parameters: [^parameters/Id]
    responses:
      "204": {}
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "404": ^responses/FlatNotFound
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: DELETE /api/v1/guardian/scan-schedules/{id}/
    security: [{token: []}, {key: []}]
    x-role: member
    x-scope: write
  deleteScanner:
    parameters: [^parameters/Id]
    responses:
      "204": {}
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "404": ^responses/FlatNotFound
      "409": ^responses/FlatConflict
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: DELETE /api/v1/guardian/scanners/{id}/
    security: [{token: []}, {key: []}]
    x-role: admin
    x-scope: admin
  deleteSource:
    parameters: [{in: path, name: source_id, required: true, schema: {type: string}}]
    responses:
      "204": {}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "409": ^responses/Conflict
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: DELETE /api/v1/data/sources/{source_id}
    security: [{token: []}, {key: []}]
    x-role: admin
    x-scope: admin
  deleteSubscription:
    parameters: [^parameters/Id]
    responses:
      "204": {}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: DELETE /api/v1/responder/subscriptions/{id}
    security: [{token: []}, {key: []}]
    x-role: admin
    x-scope: admin
  deleteTeam:
    parameters: [^parameters/TeamId, {in: query, name: name, required: true, schema: {maxLength: 400, type: string}}]
    responses:
      "200": {content: {application/json: {schema: ^schemas/Message}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: DELETE /api/v1/identity/admin/teams/{team_id}
    security: [{token: []}]
    x-role: owner
    x-scope: none
  deleteTicket:
    parameters: [^parameters/Id]
    responses:
      "204": {}
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "404": ^responses/FlatNotFound
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: DELETE /api/v1/guardian/remediation-tickets/{id}/
    security: [{token: []}, {key: []}]
    x-role: admin
    x-scope: admin
  deleteUser:
    parameters: [^parameters/UserId]
    responses:
      "200": {content: {application/json: {schema: ^schemas/Message}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "409": ^responses/Conflict
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: DELETE /api/v1/identity/users/{user_id}
    security: [{token: []}]
    x-role: superuser
    x-scope: none
  deleteWarninglist:
    parameters: [^parameters/Id]
    responses:
      "204": {}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: DELETE /api/v1/data/allow-lists/warninglists/{id}
    security: [{token: []}, {key: []}]
    x-role: admin
    x-scope: admin
  deleteWebhook:
    parameters: [^parameters/Id]
    responses:
      "204": {}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: DELETE /api/v1/responder/webhooks/{id}
    security: [{token: []}, {key: []}]
    x-role: admin
    x-scope: admin
  disableSecondFactor:
    requestBody: {content: {application/json: {schema: ^schemas/CodeAnswer}}, required: true}
    responses:
      "200": {content: {application/json: {schema: ^schemas/Message}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "409": ^responses/Conflict
      "413": ^responses/TooLarge
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/identity/users/me/second-factor/disable
    security: [{token: []}]
    x-role: user
    x-scope: none
  disallowValue:
    parameters: [^parameters/Id]
    responses:
      "204": {}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "409": ^responses/Conflict
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: DELETE /api/v1/data/allow-lists/entries/{id}
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: member
    x-scope: write
  discoverTaxii:
    responses:
      "200": {content: {application/taxii+json: {schema: ^schemas/TaxiiDiscovery}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "406": ^responses/Failure
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/data/taxii2/
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  dryRunPlaybook:
    parameters: [^parameters/PlaybookId]
    requestBody: {content: {application/json: {schema: ^schemas/DryRunRequest}}, required: true}
    responses:
      "200": {content: {application/json: {schema: ^schemas/DryRun}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "413": ^responses/TooLarge
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/responder/playbooks/{playbook_id}/dry-run
    security: [{token: []}, {key: []}]
    x-role: member
    x-scope: write
  endLogin:
    parameters: [^parameters/Id]
    responses:
      "200": {content: {application/json: {schema: ^schemas/Message}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: DELETE /api/v1/identity/users/me/logins/{id}
    security: [{token: []}]
    x-limit: exempt
    x-role: user
    x-scope: none
  endLogins:
    parameters: [{in: query, name: keep_current, schema: {default: false, type: boolean}}]
    responses:
      "200": {content: {application/json: {schema: ^schemas/Message}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: DELETE /api/v1/identity/users/me/logins
    security: [{token: []}]
    x-limit: exempt
    x-role: user
    x-scope: none
  executePlaybook:
    parameters: [^parameters/PlaybookId]
    requestBody: {content: {application/json: {schema: ^schemas/RunRequest}}, required: true}
    responses:
      "202": ^responses/RunAccepted
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "409": ^responses/Conflict
      "413": ^responses/TooLarge
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/responder/playbooks/{playbook_id}/execute
    security: [{token: []}, {key: []}]
    x-role: member
    x-scope: write
  executeTool:
    parameters: [^parameters/ToolId]
    requestBody: {content: {application/json: {schema: ^schemas/ExecutionRequest}}, required: true}
    responses:
      "200": {content: {application/json: {schema: ^schemas/Execution}}}
      "202": {content: {application/json: {schema: ^schemas/Execution}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "409": ^responses/Conflict
      "413": ^responses/TooLarge
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/tools/{tool_id}/execute
    security: [{token: []}, {key: []}]
    x-mcp: {defaults: {async_mode: false}, name: run_security_tool, without: [callback_url]}
    x-role: member
    x-scope: write
  exportAuditLog:
    parameters: [^parameters/TeamId, ^parameters/AuditFormat]
    responses:
      "200": ^responses/AuditExportReply
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/identity/teams/{team_id}/audit/export
    security: [{token: []}, {key: []}]
    x-role: admin
    x-scope: admin
  exportCloudScan:
    parameters: [^parameters/ScanId, {in: query, name: format, schema: {default: csv, enum: [csv, ocsf, sarif, html], type: string}}]
    responses:
      "200":
        content:
          application/ocsf+json: {schema: {items: {additionalProperties: true, type: object}, type: array}}
          application/sarif+json: {schema: {additionalProperties: true, type: object}}
          text/csv: {schema: {type: string}}
          text/html: {schema: {type: string}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/cspm/scans/{scan_id}/export
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  exportEvidence:
    parameters: [^parameters/From, ^parameters/To]
    responses:
      "200": {content: {application/zip: {schema: {format: binary, type: string}}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/responder/evidence
    security: [{token: []}, {key: []}]
    x-role: admin
    x-scope: admin
  exportHistory:
    parameters: [^parameters/From, ^parameters/To]
    responses:
      "200": {content: {text/csv: {schema: {type: string}}}}
      "400": ^responses/FlatBadRequest
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: GET /api/v1/guardian/history/export/
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  exportIndicators:
    parameters:
      - {in: query, name: format, schema: {default: plain, enum: [plain, hosts, rpz, csv, stix], type: string}}
      - {in: query, name: type, schema: {maxLength: 200, type: string}}
      - {in: query, name: max_tlp, schema: {default: amber, enum: [clear, green, amber, amber+strict, red], type: string}}
      - {in: query, name: threat_level, schema: ^schemas/Threat}
      - {in: query, name: confidence, schema: {maximum: 1, minimum: 0, type: number}}
      - {in: query, name: source, schema: {maxLength: 200, type: string}}
      - {in: query, name: include_public, schema: {default: true, type: boolean}}
      - {in: query, name: active_only, schema: {default: true, type: boolean}}
    responses:
      "200":
        content:
          application/stix+json: {schema: {additionalProperties: true, type: object}}
          text/csv: {schema: {type: string}}
          text/plain: {schema: {type: string}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/data/indicators/export
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  exportPlatformLog:
    parameters: [^parameters/AuditFormat]
    responses:
      "200": ^responses/AuditExportReply
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/identity/admin/audit/export
    security: [{token: []}, {key: []}]
    x-role: superuser
    x-scope: admin
  exportPlaybook:
    parameters:
      - ^parameters/PlaybookId
      - {in: query, name: version, schema: {maximum: 1000000000, minimum: 1, type: integer}}
      - {in: query, name: format, schema: {default: yaml, enum: [yaml, json], type: string}}
    responses:
      "200": {content: {application/json: {schema: {additionalProperties: true, type: object}}, application/yaml: {schema: {type: string}}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/responder/playbooks/{playbook_id}/export
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  exportVulnerabilities:
    parameters:
      - {in: query, name: format, schema: {default: csv, enum: [csv, sarif], type: string}}
      - ^parameters/FilterSeverity
      - ^parameters/FilterStatus
      - ^parameters/FilterAsset
      - ^parameters/FilterCvssScoreMin
      - ^parameters/FilterCvssScoreMax
      - ^parameters/FilterHasExploit
      - ^parameters/FilterIsKev
      - ^parameters/FilterCve
      - ^parameters/FilterPackage
      - ^parameters/FilterTag
      - ^parameters/FilterAssignedTo
      - ^parameters/FilterOpen
      - ^parameters/FilterOverdue
      - ^parameters/FilterQ
      - ^parameters/From
      - ^parameters/To
    responses:
      "200": {content: {application/sarif+json: {schema: {additionalProperties: true, type: object}}, text/csv: {schema: {type: string}}}}
      "400": ^responses/FlatBadRequest
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: GET /api/v1/guardian/vulnerabilities/export/
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  finishLogin:
    requestBody: {content: {application/json: {schema: ^schemas/ChallengeAnswer}}, required: true}
    responses:
      "200": ^responses/TokenReply
      "400": ^responses/BadRequest
      "409": ^responses/Conflict
      "413": ^responses/TooLarge
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /auth/second-factor
    security: []
    x-limit: address
    x-role: public
    x-scope: none
  finishSingleSignOn:
    parameters:
      - {in: query, name: code, schema: {maxLength: 8000, type: string}}
      - {in: query, name: state, schema: {maxLength: 2000, type: string}}
      - {in: query, name: iss, schema: {maxLength: 2000, type: string}}
    responses:
      "200": ^responses/TokenReply
      "303": {headers: {Location: {schema: {type: string}}}}
      "400": ^responses/BadRequest
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "409": ^responses/Conflict
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /auth/sso/callback
    security: []
    x-limit: address
    x-role: public
    x-scope: none
  forgetSensor:
    parameters: [{in: path, name: id, required: true, schema: {type: string}}]
    responses:
      "204": {}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: DELETE /api/v1/data/telemetry/sensors/{id}
    security: [{token: []}, {key: []}]
    x-role: admin
    x-scope: admin
  forgotPassword:
    requestBody: {content: {application/json: {schema: ^schemas/MailRequest}}, required: true}
    responses:
      "202": ^responses/MailReply
      "413": ^responses/TooLarge
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /auth/forgot-password
    security: []
    x-limit: address
    x-role: public
    x-scope: none
  getAccountPage:
    parameters: [{in: path, name: page, required: true, schema: {type: string}}]
    responses:
      "200": {content: {text/html: {schema: {type: string}}, text/javascript: {schema: {type: string}}}}
      "404": ^responses/NotFound
      default: ^responses/Failure
    route: GET /account/{page}
    security: []
    x-role: public
    x-scope: none
  getAgentsHealth:
    responses: {"200": {content: {application/json: {schema: ^schemas/AgentsHealth}}}, default: ^responses/Failure}
    route: GET /api/v1/agents/health
    security: []
    x-role: public
    x-scope: none
  getAgentsInfo:
    responses: {"200": {content: {application/json: {schema: ^schemas/AgentsInfo}}}, default: ^responses/Failure}
    route: GET /api/v1/agents
    security: []
    x-role: public
    x-scope: none
  getAgentsStats:
    responses:
      "200": {content: {application/json: {schema: ^schemas/AgentsStats}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/agents/stats
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  getAlert:
    parameters: [^parameters/Id]
    responses:
      "200": ^responses/AlertReply
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/responder/alerts/{id}
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: viewer
    x-scope: read
  getAnalysis:
    parameters: [^parameters/TaskId]
    responses:
      "200": {content: {application/json: {schema: ^schemas/Analysis}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/agents/analyze/{task_id}
    security: [{token: []}, {key: []}]
    x-action: true
    x-mcp: {name: get_analysis}
    x-role: viewer
    x-scope: read
  getApiKey:
    parameters: [^parameters/KeyPrefix]
    responses:
      "200": ^responses/KeyReply
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/identity/api-keys/{key_prefix}
    security: [{token: []}]
    x-role: user
    x-scope: none
  getAsset:
    parameters: [^parameters/Id]
    responses:
      "200": {content: {application/json: {schema: ^schemas/AssetDetail}}}
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "404": ^responses/FlatNotFound
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: GET /api/v1/guardian/assets/{id}/
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: viewer
    x-scope: read
  getCallbackSecret:
    responses:
      "200": {content: {application/json: {schema: ^schemas/CallbackSecret}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/tools/callback-secret
    security: [{token: []}, {key: []}]
    x-role: admin
    x-scope: admin
  getCase:
    parameters: [^parameters/Id]
    responses:
      "200": ^responses/CaseReply
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/responder/cases/{id}
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: viewer
    x-scope: read
  getCloudAccount:
    parameters: [^parameters/Id]
    responses:
      "200": {content: {application/json: {schema: ^schemas/CloudAccount}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/cspm/accounts/{id}
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  getCloudAccountSetup:
    responses:
      "200": {content: {application/json: {schema: ^schemas/CloudAccountSetup}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/cspm/accounts/setup
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  getCloudComplianceSummary:
    parameters: [^parameters/CloudDays, {in: query, name: provider, schema: {type: string}}]
    responses:
      "200": {content: {application/json: {schema: ^schemas/CloudComplianceSummary}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/cspm/compliance/summary
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  getCloudDashboard:
    parameters: [^parameters/CloudDays]
    responses:
      "200": {content: {application/json: {schema: ^schemas/CloudDashboard}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/cspm/dashboard/summary
    security: [{token: []}, {key: []}]
    x-action: true
    x-mcp: {name: get_cloud_summary}
    x-role: viewer
    x-scope: read
  getCloudHealth:
    responses: {"200": {content: {application/json: {schema: ^schemas/CloudHealth}}}, default: ^responses/Failure}
    route: GET /api/v1/cspm/health
    security: []
    x-role: public
    x-scope: none
  getCloudLiveness:
    responses: {"200": {content: {application/json: {schema: ^schemas/CloudLiveness}}}, default: ^responses/Failure}
    route: GET /api/v1/cspm/health/live
    security: []
    x-role: public
    x-scope: none
  getCloudScan:
    parameters: [^parameters/ScanId]
    responses:
      "200": {content: {application/json: {schema: ^schemas/CloudScan}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/cspm/scans/{scan_id}
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: viewer
    x-scope: read
  getCloudScanBatch:
    parameters: [^parameters/Id]
    responses:
      "200": {content: {application/json: {schema: ^schemas/CloudBatch}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/cspm/batch/scans/{id}
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  getCloudScanCompliance:
    parameters: [^parameters/ScanId, {in: query, name: framework, schema: {type: string}}]
    responses:
      "200": {content: {application/json: {schema: ^schemas/CloudScanCompliance}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/cspm/scans/{scan_id}/compliance
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  getCloudScanCoverage:
    parameters: [^parameters/ScanId]
    responses:
      "200": {content: {application/json: {schema: ^schemas/CloudCoverage}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/cspm/scans/{scan_id}/coverage
    security: [{token: []}, {key: []}]
    x-mcp: {name: get_cloud_scan_coverage}
    x-role: viewer
    x-scope: read
  getCloudScanDiff:
    parameters:
      - ^parameters/ScanId
      - {in: query, name: baseline, schema: {type: string}}
      - {in: query, name: change, schema: ^schemas/CloudChangeKind}
      - ^parameters/CloudLimit
      - ^parameters/Offset
    responses:
      "200": {content: {application/json: {schema: ^schemas/CloudDiff}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/cspm/scans/{scan_id}/diff
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: viewer
    x-scope: read
  getCloudScanPolicy:
    parameters: [{in: query, name: check_ids, schema: {type: string}}]
    responses:
      "200": {content: {application/json: {schema: ^schemas/CloudScanPolicy}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/cspm/policy
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  getCloudScanReport:
    parameters: [^parameters/ScanId]
    responses:
      "200": {content: {application/json: {schema: ^schemas/CloudReport}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/cspm/scans/{scan_id}/report
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  getConsole:
    responses: {"200": {content: {text/html: {schema: {type: string}}}}, default: ^responses/Failure}
    route: GET /
    security: []
    x-role: public
    x-scope: none
  getConsoleFile:
    parameters: [{in: path, name: file, required: true, schema: {type: string}}]
    responses:
      "200":
        content: {text/css: {schema: {type: string}}, text/javascript: {schema: {type: string}}, text/plain: {schema: {type: string}}}
      "404": ^responses/NotFound
      default: ^responses/Failure
    route: GET /console/{file}
    security: []
    x-role: public
    x-scope: none
  getCoverage:
    parameters: [{in: query, name: days, schema: {default: 30, maximum: 3650, minimum: 1, type: integer}}]
    responses:
      "200": {content: {application/json: {schema: ^schemas/Coverage}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/responder/coverage
    security: [{token: []}, {key: []}]
    x-action: true
    x-mcp: {name: list_blind_spots}
    x-role: viewer
    x-scope: read
  getCveImport:
    parameters: [^parameters/Id]
    responses:
      "200": ^responses/CveImportReply
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/data/cves/imports/{id}
    security: [{token: []}, {key: []}]
    x-role: superuser
    x-scope: admin
  getDataHealth:
    responses: {"200": ^responses/Healthy, default: ^responses/Failure}
    route: GET /api/v1/data/health
    security: []
    x-role: public
    x-scope: none
  getDataSettings:
    responses:
      "200": {content: {application/json: {schema: ^schemas/DataSettings}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/data/settings
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  getDocs:
    responses: {"200": {content: {text/html: {schema: {type: string}}}}, default: ^responses/Failure}
    route: GET /docs
    security: []
    x-role: public
    x-scope: none
  getDocsFile:
    parameters: [{in: path, name: file, required: true, schema: {type: string}}]
    responses:
      "200": {content: {text/css: {schema: {type: string}}, text/javascript: {schema: {type: string}}}}
      "404": ^responses/NotFound
      default: ^responses/Failure
    route: GET /docs/{file}
    security: []
    x-role: public
    x-scope: none
  getDomainIntelligence:
    parameters:
      - {in: path, name: domain, required: true, schema: {type: string}}
      - {in: query, name: live, schema: {default: true, type: boolean}}
      - {in: query, name: whois, schema: {default: true, type: boolean}}
      - {in: query, name: dns, schema: {default: true, type: boolean}}
    responses:
      "200": {content: {application/json: {schema: ^schemas/DomainIntelligence}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/data/intelligence/domain/{domain}
    security: [{token: []}, {key: []}]
    x-anonymous: true
    x-role: viewer
    x-scope: read
  getEvidenceKey:
    responses:
      "200": {content: {application/json: {schema: ^schemas/EvidenceKey}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/responder/evidence/key
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  getExecution:
    parameters: [^parameters/ToolId, {in: path, name: execution_id, required: true, schema: {type: string}}]
    responses:
      "200": {content: {application/json: {schema: ^schemas/Execution}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/tools/{tool_id}/executions/{execution_id}
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  getExecutionOutput:
    parameters: [^parameters/ToolId, {in: path, name: execution_id, required: true, schema: {type: string}}]
    responses:
      "200": {content: {application/json: {schema: {additionalProperties: true, type: object}}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "409": ^responses/Conflict
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/tools/{tool_id}/executions/{execution_id}/raw
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  getExecutionReport:
    parameters: [^parameters/ToolId, {in: path, name: execution_id, required: true, schema: {type: string}}]
    responses:
      "200": {content: {text/markdown: {schema: {type: string}}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "409": ^responses/Conflict
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/tools/{tool_id}/executions/{execution_id}/report
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  getExposure:
    parameters:
      - {in: query, name: cve, schema: {pattern: "^\\s*[Cc][Vv][Ee]-\\d{4}-\\d{4,19}\\s*$", type: string}}
      - {in: query, name: product, schema: {maxLength: 200, pattern: \S\S, type: string}}
    responses:
      "200": {content: {application/json: {schema: ^schemas/ExposureAnswer}}}
      "400": ^responses/FlatBadRequest
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: GET /api/v1/guardian/exposure/
    security: [{token: []}, {key: []}]
    x-action: true
    x-mcp: {name: check_exposure}
    x-role: viewer
    x-scope: read
  getFeedImport:
    parameters: [^parameters/Id]
    responses:
      "200": {content: {application/json: {schema: ^schemas/FeedImport}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/data/imports/{id}
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  getGuardianHealth:
    responses: {"200": ^responses/Healthy, default: ^responses/FlatFailure}
    route: GET /api/v1/guardian/health/
    security: []
    x-role: public
    x-scope: none
  getGuardianInfo:
    responses: {"200": {content: {application/json: {schema: ^schemas/ServiceInfo}}}, default: ^responses/FlatFailure}
    route: GET /api/v1/guardian/
    security: []
    x-role: public
    x-scope: none
  getHashIntelligence:
    parameters: [{in: path, name: hash, required: true, schema: {type: string}}]
    responses:
      "200": {content: {application/json: {schema: ^schemas/HashIntelligence}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/data/intelligence/hash/{hash}
    security: [{token: []}, {key: []}]
    x-action: true
    x-anonymous: true
    x-role: viewer
    x-scope: read
  getHealth:
    responses: {"200": ^responses/Healthy, default: ^responses/Failure}
    route: GET /health
    security: []
    x-role: public
    x-scope: none
  getIdentityHealth:
    responses: {"200": ^responses/Healthy, default: ^responses/Failure}
    route: GET /api/v1/identity/health
    security: []
    x-role: public
    x-scope: none
  getIdentityInfo:
    responses: {"200": {content: {application/json: {schema: ^schemas/ServiceInfo}}}, default: ^responses/Failure}
    route: GET /api/v1/identity
    security: []
    x-role: public
    x-scope: none
  getIdentityMetrics:
    responses: {"200": ^responses/StatsReply, "403": ^responses/Forbidden, default: ^responses/Failure}
    route: GET /api/v1/identity/admin/metrics
    security: [{gatewaySecret: []}]
    x-role: gateway
    x-scope: none
  getIndicator:
    parameters: [{in: path, name: id, required: true, schema: {type: string}}]
    responses:
      "200": {content: {application/json: {schema: ^schemas/IndicatorDetail}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/data/indicators/{id}
    security: [{token: []}, {key: []}]
    x-action: true
    x-mcp: {name: get_indicator}
    x-role: viewer
    x-scope: read
  getIntegration:
    parameters: [^parameters/Id]
    responses:
      "200": ^responses/IntegrationReply
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "404": ^responses/FlatNotFound
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: GET /api/v1/guardian/integrations/{id}/
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  getIpIntelligence:
    parameters:
      - {in: path, name: ip, required: true, schema: {type: string}}
      - {in: query, name: live, schema: {default: true, type: boolean}}
    responses:
      "200": {content: {application/json: {schema: ^schemas/IpIntelligence}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/data/intelligence/ip/{ip}
    security: [{token: []}, {key: []}]
    x-anonymous: true
    x-role: viewer
    x-scope: read
  getLiveness:
    responses: {"200": ^responses/Alive, default: ^responses/Failure}
    route: GET /health/live
    security: []
    x-role: public
    x-scope: none
  getLoginMethods:
    responses: {"200": {content: {application/json: {schema: ^schemas/LoginMethods}}}, default: ^responses/Failure}
    route: GET /auth/methods
    security: []
    x-role: public
    x-scope: none
  getMe:
    responses:
      "200": ^responses/UserReply
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/identity/users/me
    security: [{token: []}, {key: []}]
    x-role: user
    x-scope: read
  getOpenApi:
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: true
              properties: {openapi: {type: string}, paths: {additionalProperties: true, type: object}}
              required: [openapi, paths]
              type: object
      default: ^responses/Failure
    route: GET /openapi.json
    security: []
    x-role: public
    x-scope: none
  getPeriodReport:
    parameters: [^parameters/From, ^parameters/To]
    responses:
      "200": {content: {text/html: {schema: {type: string}}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/responder/report
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  getPlaybook:
    parameters: [^parameters/PlaybookId]
    responses:
      "200": ^responses/PlaybookReply
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/responder/playbooks/{playbook_id}
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  getPlaybookSchema:
    responses: {"200": {content: {application/json: {schema: {additionalProperties: true, type: object}}}}, default: ^responses/Failure}
    route: GET /api/v1/responder/playbook-schema
    security: []
    x-role: public
    x-scope: none
  getPolicy:
    responses:
      "200": ^responses/PolicyReply
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: GET /api/v1/guardian/policy/
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  getPrometheusMetrics:
    responses:
      "200": ^responses/Exposition
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /metrics
    security: [{token: []}, {key: []}]
    x-role: superuser
    x-scope: read
  getReadiness:
    responses: {"200": ^responses/Ready, default: ^responses/Failure}
    route: GET /health/ready
    security: []
    x-role: public
    x-scope: none
  getReportImport:
    parameters: [^parameters/Id]
    responses:
      "200": {content: {application/json: {schema: ^schemas/ReportImport}}}
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "404": ^responses/FlatNotFound
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: GET /api/v1/guardian/imports/{id}/
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  getResponderHealth:
    responses: {"200": {content: {application/json: {schema: ^schemas/ResponderHealth}}}, default: ^responses/Failure}
    route: GET /api/v1/responder/health
    security: []
    x-role: public
    x-scope: none
  getResponderInfo:
    responses: {"200": {content: {application/json: {schema: ^schemas/ServiceInfo}}}, default: ^responses/Failure}
    route: GET /api/v1/responder
    security: []
    x-role: public
    x-scope: none
  getRun:
    parameters: [^parameters/RunId]
    responses:
      "200": {content: {application/json: {schema: ^schemas/Run}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/responder/runs/{run_id}
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  getScanJob:
    parameters: [^parameters/Id]
    responses:
      "200": ^responses/ScanJobReply
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "404": ^responses/FlatNotFound
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: GET /api/v1/guardian/scan-jobs/{id}/
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: viewer
    x-scope: read
  getScanner:
    parameters: [^parameters/Id]
    responses:
      "200": ^responses/ScannerReply
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "404": ^responses/FlatNotFound
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: GET /api/v1/guardian/scanners/{id}/
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  getSecondFactor:
    responses:
      "200": {content: {application/json: {schema: ^schemas/SecondFactor}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/identity/users/me/second-factor
    security: [{token: []}]
    x-role: user
    x-scope: none
  getSource:
    parameters: [{in: path, name: source_id, required: true, schema: {type: string}}]
    responses:
      "200": {content: {application/json: {schema: ^schemas/Source}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/data/sources/{source_id}
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  getSystemStats:
    responses:
      "200": ^responses/StatsReply
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/identity/analytics/admin/system-stats
    security: [{token: []}, {key: []}]
    x-role: superuser
    x-scope: admin
  getTask:
    parameters: [{in: path, name: execution_id, required: true, schema: {type: string}}]
    responses:
      "200": {content: {application/json: {schema: ^schemas/Execution}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/tasks/{execution_id}
    security: [{token: []}, {key: []}]
    x-mcp: {name: get_tool_run}
    x-role: viewer
    x-scope: read
  getTaxiiCollection:
    parameters: [{in: path, name: id, required: true, schema: {type: string}}]
    responses:
      "200": {content: {application/taxii+json: {schema: ^schemas/TaxiiCollection}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "406": ^responses/Failure
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/data/taxii2/intel/collections/{id}/
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  getTaxiiManifest:
    parameters:
      - {in: path, name: id, required: true, schema: {type: string}}
      - {allowReserved: true, in: query, name: added_after, schema: ^schemas/Time}
      - {in: query, name: limit, schema: {default: 1000, minimum: 1, type: integer}}
      - {in: query, name: next, schema: {maxLength: 100, type: string}}
      - {in: query, name: "match[id]", schema: {maxLength: 5000, type: string}}
      - {in: query, name: "match[type]", schema: {maxLength: 1000, type: string}}
      - {in: query, name: "match[version]", schema: {maxLength: 1000, type: string}}
      - {in: query, name: "match[spec_version]", schema: {maxLength: 100, type: string}}
    responses:
      "200": {content: {application/taxii+json: {schema: ^schemas/TaxiiEnvelope}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "406": ^responses/Failure
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/data/taxii2/intel/collections/{id}/manifest/
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  getTaxiiObject:
    parameters:
      - {in: path, name: id, required: true, schema: {type: string}}
      - {in: path, name: object_id, required: true, schema: {type: string}}
    responses:
      "200": {content: {application/taxii+json: {schema: ^schemas/TaxiiEnvelope}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "406": ^responses/Failure
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/data/taxii2/intel/collections/{id}/objects/{object_id}/
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  getTaxiiRoot:
    responses:
      "200": {content: {application/taxii+json: {schema: ^schemas/TaxiiRoot}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "406": ^responses/Failure
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/data/taxii2/intel/
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  getTeamApiKey:
    parameters: [^parameters/TeamId, ^parameters/KeyPrefix]
    responses:
      "200": ^responses/KeyReply
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/identity/teams/{team_id}/api-keys/{key_prefix}
    security: [{token: []}]
    x-role: admin
    x-scope: none
  getTelemetryStatistics:
    parameters:
      - {in: query, name: time_range, schema: {default: 24h, enum: [1h, 24h, 7d, 30d], type: string}}
      - {in: query, name: sensor_id, schema: {type: string}}
    responses:
      "200": {content: {application/json: {schema: ^schemas/TelemetryStatistics}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/data/telemetry/statistics
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  getTicket:
    parameters: [^parameters/Id]
    responses:
      "200": ^responses/TicketReply
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "404": ^responses/FlatNotFound
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: GET /api/v1/guardian/remediation-tickets/{id}/
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: viewer
    x-scope: read
  getTool:
    parameters: [^parameters/ToolId]
    responses:
      "200": {content: {application/json: {schema: ^schemas/ToolDetail}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/tools/{tool_id}/info
    security: [{token: []}, {key: []}]
    x-mcp: {name: describe_security_tool}
    x-role: viewer
    x-scope: read
  getToolsHealth:
    responses: {"200": {content: {application/json: {schema: ^schemas/ToolsHealth}}}, default: ^responses/Failure}
    route: GET /api/v1/tools/health
    security: []
    x-role: public
    x-scope: none
  getToolsMetrics:
    parameters: [{in: query, name: time_range, schema: {default: 24h, enum: [1h, 24h, 7d, 30d], type: string}}]
    responses:
      "200": {content: {application/json: {schema: ^schemas/ToolsMetrics}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/tools/system/metrics
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  getToolsSystemInfo:
    responses:
      "200": {content: {application/json: {schema: ^schemas/ToolsSystemInfo}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/tools/system/info
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  getTrends:
    parameters: [{in: query, name: days, schema: {default: 30, maximum: 366, minimum: 1, type: integer}}, ^parameters/To]
    responses:
      "200": {content: {application/json: {schema: ^schemas/Trends}}}
      "400": ^responses/FlatBadRequest
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: GET /api/v1/guardian/trends/
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  getUsageSummary:
    parameters: [^parameters/Days]
    responses:
      "200": {content: {application/json: {schema: ^schemas/UsageSummary}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/identity/analytics/admin/usage-summary
    security: [{token: []}, {key: []}]
    x-role: superuser
    x-scope: admin
  getUser:
    parameters: [^parameters/UserId]
    responses:
      "200": {content: {application/json: {schema: ^schemas/UserDetail}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/identity/users/{user_id}
    security: [{token: []}, {key: []}]
    x-role: superuser
    x-scope: admin
  getUserActivity:
    parameters: [^parameters/Days]
    responses:
      "200": {content: {application/json: {schema: ^schemas/UserActivity}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/identity/analytics/admin/user-activity
    security: [{token: []}, {key: []}]
    x-role: superuser
    x-scope: admin
  getVulnerability:
    parameters: [^parameters/Id]
    responses:
      "200": ^responses/VulnerabilityReply
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "404": ^responses/FlatNotFound
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: GET /api/v1/guardian/vulnerabilities/{id}/
    security: [{token: []}, {key: []}]
    x-action: true
    x-mcp: {name: get_vulnerability}
    x-role: viewer
    x-scope: read
  identityForgotPassword:
    requestBody: {content: {application/json: {schema: ^schemas/MailRequest}}, required: true}
    responses:
      "202": ^responses/MailReply
      "413": ^responses/TooLarge
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/identity/auth/forgot-password
    security: []
    x-limit: address
    x-role: public
    x-scope: none
  identityJwtLogout:
    responses:
      "200": {content: {application/json: {schema: ^schemas/Message}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/identity/auth/jwt/logout
    security: [{token: []}]
    x-accepts-ended-login: true
    x-limit: exempt
    x-role: user
    x-scope: none
  identityLogin:
    requestBody: {content: {application/x-www-form-urlencoded: {schema: ^schemas/LoginForm}}, required: true}
    responses:
      "200": ^responses/TokenReply
      "400": ^responses/BadRequest
      "409": ^responses/Conflict
      "413": ^responses/TooLarge
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/identity/auth/jwt/login
    security: []
    x-limit: address
    x-role: public
    x-scope: none
  identityLogout:
    responses:
      "200": {content: {application/json: {schema: ^schemas/Message}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/identity/auth/logout
    security: [{token: []}]
    x-accepts-ended-login: true
    x-limit: exempt
    x-role: user
    x-scope: none
  identityRegister:
    requestBody: {content: {application/json: {schema: ^schemas/Registration}}, required: true}
    responses:
      "201": ^responses/UserReply
      "400": ^responses/BadRequest
      "403": ^responses/Forbidden
      "413": ^responses/TooLarge
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/identity/auth/register
    security: []
    x-limit: address
    x-role: public
    x-scope: none
  identityRequestVerification:
    requestBody: {content: {application/json: {schema: ^schemas/MailRequest}}, required: true}
    responses:
      "202": ^responses/MailReply
      "413": ^responses/TooLarge
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/identity/auth/request-verify-token
    security: []
    x-limit: address
    x-role: public
    x-scope: none
  identityResetPassword:
    requestBody: {content: {application/json: {schema: ^schemas/PasswordReset}}, required: true}
    responses:
      "200": {content: {application/json: {schema: ^schemas/Message}}}
      "400": ^responses/BadRequest
      "409": ^responses/Conflict
      "413": ^responses/TooLarge
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/identity/auth/reset-password
    security: []
    x-limit: address
    x-role: public
    x-scope: none
  identityVerifyEmail:
    requestBody: {content: {application/json: {schema: ^schemas/Verification}}, required: true}
    responses:
      "200": ^responses/UserReply
      "400": ^responses/BadRequest
      "413": ^responses/TooLarge
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/identity/auth/verify
    security: []
    x-limit: address
    x-role: public
    x-scope: none
  importCveFacts:
    parameters: [^parameters/Wait]
    requestBody:
      content: {application/octet-stream: {schema: {format: binary, type: string}}, multipart/form-data: {schema: ^schemas/MultipartUpload}}
    responses:
      "201": ^responses/CveImportReply
      "202": ^responses/CveImportReply
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "413": ^responses/TooLarge
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/data/cves/imports
    security: [{token: []}, {key: []}]
    x-role: superuser
    x-scope: admin
  importFeed:
    parameters:
      - {in: query, name: source, schema: {default: default, maxLength: 200, minLength: 1, pattern: \S, type: string}}
      - {in: query, name: format, schema: ^schemas/FeedFormat}
      - {allowReserved: true, in: query, name: columns, schema: ^schemas/ColumnMap}
      - {in: query, name: threat_level, schema: ^schemas/Threat}
      - {in: query, name: tlp, schema: ^schemas/Tlp}
      - ^parameters/Wait
    requestBody:
      content: {application/octet-stream: {schema: {format: binary, type: string}}, multipart/form-data: {schema: ^schemas/MultipartUpload}}
    responses:
      "201": {content: {application/json: {schema: ^schemas/FeedImport}}}
      "202": {content: {application/json: {schema: ^schemas/FeedImport}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "409": ^responses/Conflict
      "413": ^responses/TooLarge
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/data/imports
    security: [{token: []}, {key: []}]
    x-role: member
    x-scope: write
  importReport:
    parameters:
      - {in: query, name: target, schema: {default: default, maxLength: 200, minLength: 1, pattern: \S, type: string}}
      - in: query
        name: format
        schema:
          enum:
            - trivy-json
            - nessus-xml
            - tenable-csv
            - openvas-xml
            - openvas-csv
            - nmap-xml
            - grype-json
            - sarif
            - nuclei-json
            - zap-json
            - zap-xml
            - cyclonedx-json
            - cyclonedx-xml
            - osv-scanner-json
            - prowler-ocsf
            - generic-csv
            - generic-json
            - merlon-tool
            - trivy
            - nessus
          type: string
      - {in: query, name: dry_run, schema: {default: false, type: boolean}}
      - ^parameters/Wait
    requestBody:
      content: {application/octet-stream: {schema: {format: binary, type: string}}, multipart/form-data: {schema: ^schemas/MultipartUpload}}
    responses:
      "201": {content: {application/json: {schema: ^schemas/ReportImport}}}
      "202": {content: {application/json: {schema: ^schemas/ReportImport}}}
      "400": ^responses/FlatBadRequest
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "413": ^responses/FlatTooLarge
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: POST /api/v1/guardian/imports/
    security: [{token: []}, {key: []}]
    x-role: member
    x-scope: write
  importWarninglist:
    requestBody:
      content: {application/octet-stream: {schema: {format: binary, type: string}}, multipart/form-data: {schema: ^schemas/MultipartUpload}}
    responses:
      "201": {content: {application/json: {schema: ^schemas/Warninglist}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "413": ^responses/TooLarge
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/data/allow-lists/warninglists
    security: [{token: []}, {key: []}]
    x-role: admin
    x-scope: admin
  ingestTelemetry:
    requestBody: {content: {application/json: {schema: ^schemas/TelemetryBatch}}, required: true}
    responses:
      "202": {content: {application/json: {schema: ^schemas/TelemetryReceipt}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "413": ^responses/TooLarge
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/data/telemetry/events
    security: [{token: []}, {key: []}]
    x-role: member
    x-scope: write
  inviteMember:
    parameters: [^parameters/TeamId]
    requestBody: {content: {application/json: {schema: ^schemas/InvitationRequest}}, required: true}
    responses:
      "201": {content: {application/json: {schema: ^schemas/Invitation}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "409": ^responses/Conflict
      "413": ^responses/TooLarge
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/identity/admin/teams/{team_id}/invite
    security: [{token: []}]
    x-role: admin
    x-scope: none
  jwtLogout:
    responses:
      "200": {content: {application/json: {schema: ^schemas/Message}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /auth/jwt/logout
    security: [{token: []}]
    x-accepts-ended-login: true
    x-limit: exempt
    x-role: user
    x-scope: none
  leaveTeam:
    parameters: [^parameters/TeamId]
    responses:
      "200": {content: {application/json: {schema: ^schemas/Message}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "409": ^responses/Conflict
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/identity/teams/{team_id}/leave
    security: [{token: []}]
    x-limit: exempt
    x-role: user
    x-scope: none
  linkCase:
    parameters: [^parameters/Id]
    requestBody: {content: {application/json: {schema: ^schemas/CaseLinkChanges}}, required: true}
    responses:
      "200": ^responses/CaseReply
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "413": ^responses/TooLarge
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/responder/cases/{id}/links
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: member
    x-scope: write
  linkSingleSignOn:
    requestBody: {content: {application/json: {schema: ^schemas/LinkRequest}}, required: true}
    responses:
      "201": {content: {application/json: {schema: ^schemas/LinkedIdentity}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "409": ^responses/Conflict
      "413": ^responses/TooLarge
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/identity/users/me/sso
    security: [{token: []}]
    x-role: user
    x-scope: none
  listActions:
    responses:
      "200": {content: {application/json: {schema: ^schemas/ActionList}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/responder/actions
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  listAlerts:
    parameters:
      - {in: query, name: status, schema: ^schemas/AlertStatus}
      - {in: query, name: severity, schema: ^schemas/Severity}
      - {in: query, name: source, schema: ^schemas/AlertSource}
      - {in: query, name: case_id, schema: {maxLength: 200, type: string}}
      - {in: query, name: search, schema: {maxLength: 200, type: string}}
      - ^parameters/ResponderLimit
      - ^parameters/Offset
    responses:
      "200": {content: {application/json: {schema: ^schemas/AlertPage}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/responder/alerts
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: viewer
    x-scope: read
  listAllowed:
    parameters:
      - {in: query, name: origin, schema: {enum: [team, asset], type: string}}
      - {in: query, name: value, schema: {maxLength: 8192, type: string}}
      - ^parameters/DataLimit
      - ^parameters/Offset
    responses:
      "200": {content: {application/json: {schema: ^schemas/AllowedValuePage}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/data/allow-lists/entries
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: viewer
    x-scope: read
  listAnalyses:
    parameters:
      - {in: query, name: q, schema: {maxLength: 8192, type: string}}
      - {in: query, name: type, schema: ^schemas/IocType}
      - {in: query, name: status, schema: ^schemas/AnalysisStatus}
      - {in: query, name: verdict, schema: ^schemas/Verdict}
      - {in: query, name: batch_id, schema: {type: string}}
      - {in: query, name: limit, schema: {default: 50, minimum: 1, type: integer}}
      - ^parameters/Offset
    responses:
      "200": {content: {application/json: {schema: ^schemas/AnalysisPage}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/agents/analyses
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: viewer
    x-scope: read
  listApiKeys:
    responses:
      "200": ^responses/KeysReply
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/identity/api-keys
    security: [{token: []}]
    x-limit: exempt
    x-role: user
    x-scope: none
  listApprovals:
    parameters:
      - {in: query, name: status, schema: ^schemas/ApprovalStatus}
      - {in: query, name: run_id, schema: {maxLength: 200, type: string}}
      - ^parameters/ResponderLimit
      - ^parameters/Offset
    responses:
      "200": {content: {application/json: {schema: ^schemas/ApprovalPage}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/responder/approvals
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  listAssets:
    parameters:
      - ^parameters/GuardianLimit
      - ^parameters/Offset
      - {in: query, name: status, schema: ^schemas/AssetStatus}
      - {in: query, name: asset_type, schema: ^schemas/AssetType}
      - {in: query, name: scan_status, schema: ^schemas/ScanStatus}
      - {in: query, name: scannable, schema: {type: boolean}}
      - {in: query, name: address, schema: {maxLength: 300, type: string}}
      - {in: query, name: q, schema: {maxLength: 200, type: string}}
      - {in: query, name: severity, schema: ^schemas/Severity}
    responses:
      "200": {content: {application/json: {schema: ^schemas/AssetPage}}}
      "400": ^responses/FlatBadRequest
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: GET /api/v1/guardian/assets/
    security: [{token: []}, {key: []}]
    x-action: true
    x-mcp: {name: list_assets}
    x-role: viewer
    x-scope: read
  listCaseTimeline:
    parameters: [^parameters/Id, ^parameters/ResponderLimit, ^parameters/Offset]
    responses:
      "200": {content: {application/json: {schema: ^schemas/CaseEntryPage}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/responder/cases/{id}/timeline
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: viewer
    x-scope: read
  listCases:
    parameters:
      - {in: query, name: status, schema: ^schemas/CaseStatus}
      - {in: query, name: severity, schema: ^schemas/Severity}
      - {in: query, name: owner, schema: {maxLength: 320, type: string}}
      - {in: query, name: linked_to, schema: {maxLength: 2000, type: string}}
      - {in: query, name: search, schema: {maxLength: 200, type: string}}
      - ^parameters/ResponderLimit
      - ^parameters/Offset
    responses:
      "200": {content: {application/json: {schema: ^schemas/CasePage}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/responder/cases
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: viewer
    x-scope: read
  listCloudAccounts:
    parameters: [^parameters/CloudLimit, ^parameters/Offset]
    responses:
      "200": {content: {application/json: {schema: ^schemas/CloudAccountPage}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/cspm/accounts
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: viewer
    x-scope: read
  listCloudChecks:
    parameters:
      - {in: query, name: provider, schema: ^schemas/CloudProvider}
      - {in: query, name: category, schema: {type: string}}
      - {in: query, name: severity, schema: {type: string}}
      - {in: query, name: service, schema: {type: string}}
    responses:
      "200": {content: {application/json: {schema: ^schemas/CloudChecks}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/cspm/checks
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  listCloudFindings:
    parameters:
      - ^parameters/CloudDays
      - {in: query, name: provider, schema: {type: string}}
      - {in: query, name: account_id, schema: {type: string}}
      - {in: query, name: framework, schema: {type: string}}
      - {in: query, name: severity, schema: {type: string}}
      - {in: query, name: status, schema: {type: string}}
      - {in: query, name: check_id, schema: {type: string}}
      - {in: query, name: muted, schema: {type: boolean}}
      - ^parameters/CloudLimit
      - ^parameters/Offset
    responses:
      "200": {content: {application/json: {schema: ^schemas/CloudFindings}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/cspm/compliance/findings
    security: [{token: []}, {key: []}]
    x-action: true
    x-mcp: {defaults: {limit: 25, status: failed}, name: list_cloud_findings}
    x-role: viewer
    x-scope: read
  listCloudFrameworks:
    responses:
      "200": {content: {application/json: {schema: ^schemas/CloudFrameworks}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/cspm/frameworks
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  listCloudMutes:
    parameters: [^parameters/CloudLimit, ^parameters/Offset]
    responses:
      "200": {content: {application/json: {schema: ^schemas/CloudMutePage}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/cspm/mutes
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  listCloudProviders:
    responses:
      "200": {content: {application/json: {schema: ^schemas/CloudProviders}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/cspm/providers
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  listCloudResources:
    parameters: [^parameters/ScanId, ^parameters/CloudLimit, ^parameters/Offset]
    responses:
      "200": {content: {application/json: {schema: ^schemas/CloudResourcePage}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/cspm/scans/{scan_id}/resources
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: viewer
    x-scope: read
  listCloudResults:
    parameters:
      - ^parameters/ScanId
      - {in: query, name: status, schema: ^schemas/CloudResultStatus}
      - {in: query, name: check_id, schema: {type: string}}
      - ^parameters/CloudLimit
      - ^parameters/Offset
    responses:
      "200": {content: {application/json: {schema: ^schemas/CloudResultPage}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/cspm/scans/{scan_id}/results
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: viewer
    x-scope: read
  listCloudScans:
    parameters:
      - {in: query, name: status, schema: ^schemas/CloudScanStatus}
      - {in: query, name: account_id, schema: {type: string}}
      - ^parameters/CloudLimit
      - ^parameters/Offset
    responses:
      "200": {content: {application/json: {schema: ^schemas/CloudScanPage}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/cspm/scans
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: viewer
    x-scope: read
  listConnectors:
    parameters:
      - {in: query, name: category, schema: ^schemas/ConnectorCategory}
      - {in: query, name: status, schema: ^schemas/ConnectorStatus}
      - ^parameters/ResponderLimit
      - ^parameters/Offset
    responses:
      "200": {content: {application/json: {schema: ^schemas/ConnectorPage}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/responder/connectors
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  listCveSources:
    responses:
      "200": {content: {application/json: {schema: {items: ^schemas/CveSource, type: array}}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/data/cves/sources
    security: [{token: []}, {key: []}]
    x-role: user
    x-scope: read
  listDeliveries:
    parameters:
      - {in: query, name: subscription_id, schema: {maxLength: 200, type: string}}
      - {in: query, name: status, schema: ^schemas/DeliveryStatus}
      - ^parameters/ResponderLimit
      - ^parameters/Offset
    responses:
      "200": {content: {application/json: {schema: ^schemas/DeliveryPage}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/responder/deliveries
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  listFixes:
    parameters: [^parameters/GuardianLimit, ^parameters/Offset, ^parameters/FilterAsset]
    responses:
      "200": {content: {application/json: {schema: ^schemas/FixPage}}}
      "400": ^responses/FlatBadRequest
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: GET /api/v1/guardian/fixes/
    security: [{token: []}, {key: []}]
    x-action: true
    x-mcp: {name: list_fixes}
    x-role: viewer
    x-scope: read
  listHistory:
    parameters: [^parameters/Id, ^parameters/GuardianLimit, ^parameters/Offset]
    responses:
      "200": {content: {application/json: {schema: ^schemas/HistoryEntryPage}}}
      "400": ^responses/FlatBadRequest
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "404": ^responses/FlatNotFound
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: GET /api/v1/guardian/vulnerabilities/{id}/history/
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  listIntegrations:
    parameters:
      - ^parameters/GuardianLimit
      - ^parameters/Offset
      - {in: query, name: status, schema: ^schemas/ConnectionStatus}
      - {in: query, name: integration_type, schema: ^schemas/IntegrationType}
    responses:
      "200": {content: {application/json: {schema: ^schemas/IntegrationPage}}}
      "400": ^responses/FlatBadRequest
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: GET /api/v1/guardian/integrations/
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  listInvitations:
    parameters: [^parameters/TeamId]
    responses:
      "200": {content: {application/json: {schema: {items: ^schemas/PendingInvitation, type: array}}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/identity/admin/teams/{team_id}/invitations
    security: [{token: []}, {key: []}]
    x-limit: exempt
    x-role: admin
    x-scope: admin
  listLogins:
    responses:
      "200": {content: {application/json: {schema: {items: ^schemas/Login, type: array}}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/identity/users/me/logins
    security: [{token: []}]
    x-limit: exempt
    x-role: user
    x-scope: none
  listMembers:
    parameters: [^parameters/TeamId]
    responses:
      "200": {content: {application/json: {schema: {items: ^schemas/Member, type: array}}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/identity/admin/teams/{team_id}/members
    security: [{token: []}, {key: []}]
    x-limit: exempt
    x-role: viewer
    x-scope: read
  listMyActivity:
    parameters: [^parameters/AuditLimit, ^parameters/Offset]
    responses:
      "200": ^responses/AuditPageReply
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/identity/admin/me/activity
    security: [{token: []}]
    x-role: user
    x-scope: none
  listNewestExploited:
    parameters: [{in: query, name: limit, schema: {default: 10, maximum: 100, minimum: 1, type: integer}}]
    responses:
      "200": {content: {application/json: {schema: {items: ^schemas/ExploitedCve, type: array}}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/data/cves/exploited
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  listOccurrences:
    parameters: [^parameters/Id, ^parameters/GuardianLimit, ^parameters/Offset]
    responses:
      "200": {content: {application/json: {schema: ^schemas/OccurrencePage}}}
      "400": ^responses/FlatBadRequest
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "404": ^responses/FlatNotFound
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: GET /api/v1/guardian/vulnerabilities/{id}/occurrences/
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: viewer
    x-scope: read
  listPlaybookVersions:
    parameters: [^parameters/PlaybookId, ^parameters/ResponderLimit, ^parameters/Offset]
    responses:
      "200": {content: {application/json: {schema: ^schemas/PlaybookVersionPage}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/responder/playbooks/{playbook_id}/versions
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  listPlaybooks:
    parameters:
      - {in: query, name: category, schema: ^schemas/PlaybookCategory}
      - {in: query, name: enabled, schema: {type: boolean}}
      - {in: query, name: search, schema: {maxLength: 200, type: string}}
      - ^parameters/ResponderLimit
      - ^parameters/Offset
    responses:
      "200": {content: {application/json: {schema: ^schemas/PlaybookPage}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/responder/playbooks
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  listPublicFeeds:
    responses:
      "200": {content: {application/json: {schema: {items: ^schemas/PublicFeed, type: array}}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/data/catalog
    security: [{token: []}, {key: []}]
    x-role: user
    x-scope: read
  listRuns:
    parameters:
      - {in: query, name: playbook_id, schema: {maxLength: 200, type: string}}
      - {in: query, name: status, schema: ^schemas/RunStatus}
      - {in: query, name: time_range, schema: {enum: [1h, 24h, 7d, 30d], type: string}}
      - {in: query, name: alert_id, schema: {maxLength: 200, type: string}}
      - ^parameters/ResponderLimit
      - ^parameters/Offset
    responses:
      "200": {content: {application/json: {schema: ^schemas/RunPage}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/responder/runs
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  listScanJobs:
    parameters:
      - ^parameters/GuardianLimit
      - ^parameters/Offset
      - {in: query, name: asset_id, schema: {maxLength: 100, type: string}}
      - {in: query, name: status, schema: ^schemas/ScanJobStatus}
    responses:
      "200": {content: {application/json: {schema: ^schemas/ScanJobPage}}}
      "400": ^responses/FlatBadRequest
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: GET /api/v1/guardian/scan-jobs/
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  listScanSchedules:
    parameters: [^parameters/GuardianLimit, ^parameters/Offset]
    responses:
      "200": {content: {application/json: {schema: ^schemas/ScanSchedulePage}}}
      "400": ^responses/FlatBadRequest
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: GET /api/v1/guardian/scan-schedules/
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  listScanScope:
    responses:
      "200": ^responses/ScopeReply
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/tools/scan-scope
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  listScanners:
    parameters:
      - ^parameters/GuardianLimit
      - ^parameters/Offset
      - {in: query, name: status, schema: ^schemas/ConnectionStatus}
      - {in: query, name: scanner_type, schema: ^schemas/ScannerType}
    responses:
      "200": {content: {application/json: {schema: ^schemas/ScannerPage}}}
      "400": ^responses/FlatBadRequest
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: GET /api/v1/guardian/scanners/
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  listSensors:
    parameters: [{in: query, name: silent, schema: {type: boolean}}, ^parameters/DataLimit, ^parameters/Offset]
    responses:
      "200": {content: {application/json: {schema: ^schemas/SensorPage}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/data/telemetry/sensors
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: viewer
    x-scope: read
  listServices:
    parameters: [^parameters/Id, ^parameters/GuardianLimit, ^parameters/Offset]
    responses:
      "200": {content: {application/json: {schema: ^schemas/ServicePage}}}
      "400": ^responses/FlatBadRequest
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "404": ^responses/FlatNotFound
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: GET /api/v1/guardian/assets/{id}/services/
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: viewer
    x-scope: read
  listSightings:
    parameters:
      - {in: query, name: indicator_id, schema: {type: string}}
      - {in: query, name: sensor_id, schema: {type: string}}
      - {allowReserved: true, in: query, name: since, schema: ^schemas/Time}
      - ^parameters/DataLimit
      - ^parameters/Offset
    responses:
      "200": {content: {application/json: {schema: ^schemas/SightingPage}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/data/sightings
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: viewer
    x-scope: read
  listSingleSignOnLinks:
    responses:
      "200": {content: {application/json: {schema: {items: ^schemas/LinkedIdentity, type: array}}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/identity/users/me/sso
    security: [{token: []}]
    x-role: user
    x-scope: none
  listSoftware:
    parameters: [^parameters/Id, ^parameters/GuardianLimit, ^parameters/Offset, {in: query, name: q, schema: {maxLength: 200, type: string}}]
    responses:
      "200": {content: {application/json: {schema: ^schemas/ComponentPage}}}
      "400": ^responses/FlatBadRequest
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "404": ^responses/FlatNotFound
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: GET /api/v1/guardian/assets/{id}/software/
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: viewer
    x-scope: read
  listSources:
    parameters: [^parameters/DataLimit, ^parameters/Offset]
    responses:
      "200": {content: {application/json: {schema: ^schemas/SourcePage}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/data/sources
    security: [{token: []}, {key: []}]
    x-action: true
    x-anonymous: true
    x-role: viewer
    x-scope: read
  listSubscriptions:
    parameters: [^parameters/ResponderLimit, ^parameters/Offset]
    responses:
      "200": {content: {application/json: {schema: ^schemas/SubscriptionPage}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/responder/subscriptions
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  listTasks:
    parameters:
      - {in: query, name: tool_id, schema: {type: string}}
      - {in: query, name: status, schema: ^schemas/ExecutionStatus}
      - {in: query, name: tag, schema: {type: string}}
      - ^parameters/DataLimit
      - ^parameters/Offset
    responses:
      "200": {content: {application/json: {schema: ^schemas/ExecutionPage}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/tasks
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  listTaxiiCollections:
    responses:
      "200": {content: {application/taxii+json: {schema: ^schemas/TaxiiCollections}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "406": ^responses/Failure
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/data/taxii2/intel/collections/
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  listTaxiiObjects:
    parameters:
      - {in: path, name: id, required: true, schema: {type: string}}
      - {allowReserved: true, in: query, name: added_after, schema: ^schemas/Time}
      - {in: query, name: limit, schema: {default: 1000, minimum: 1, type: integer}}
      - {in: query, name: next, schema: {maxLength: 100, type: string}}
      - {in: query, name: "match[id]", schema: {maxLength: 5000, type: string}}
      - {in: query, name: "match[type]", schema: {maxLength: 1000, type: string}}
      - {in: query, name: "match[version]", schema: {maxLength: 1000, type: string}}
      - {in: query, name: "match[spec_version]", schema: {maxLength: 100, type: string}}
    responses:
      "200": {content: {application/taxii+json: {schema: ^schemas/TaxiiEnvelope}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "406": ^responses/Failure
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/data/taxii2/intel/collections/{id}/objects/
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  listTaxiiVersions:
    parameters:
      - {in: path, name: id, required: true, schema: {type: string}}
      - {in: path, name: object_id, required: true, schema: {type: string}}
    responses:
      "200": {content: {application/taxii+json: {schema: ^schemas/TaxiiVersions}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "406": ^responses/Failure
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/data/taxii2/intel/collections/{id}/objects/{object_id}/versions/
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  listTeamApiKeys:
    parameters: [^parameters/TeamId, {in: query, name: include_personal, schema: {default: false, type: boolean}}]
    responses:
      "200": ^responses/KeysReply
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/identity/teams/{team_id}/api-keys
    security: [{token: []}]
    x-limit: exempt
    x-role: admin
    x-scope: none
  listTeamScanScope:
    parameters: [^parameters/TeamId]
    responses:
      "200": ^responses/ScopeReply
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/tools/admin/teams/{team_id}/scan-scope
    security: [{token: []}, {key: []}]
    x-role: superuser
    x-scope: admin
  listTeams:
    responses:
      "200": {content: {application/json: {schema: {items: ^schemas/Team, type: array}}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/identity/teams
    security: [{token: []}, {key: []}]
    x-limit: exempt
    x-role: user
    x-scope: read
  listTickets:
    parameters:
      - ^parameters/GuardianLimit
      - ^parameters/Offset
      - {in: query, name: status, schema: ^schemas/TicketStatus}
      - {in: query, name: priority, schema: ^schemas/Priority}
      - {in: query, name: assigned_to, schema: {maxLength: 500, type: string}}
      - {in: query, name: vulnerability_id, schema: {maxLength: 100, type: string}}
    responses:
      "200": {content: {application/json: {schema: ^schemas/TicketPage}}}
      "400": ^responses/FlatBadRequest
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: GET /api/v1/guardian/remediation-tickets/
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: viewer
    x-scope: read
  listToolProviders:
    responses:
      "200": {content: {application/json: {schema: {items: ^schemas/ToolProvider, type: array}}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/tools/providers
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  listTools:
    parameters:
      - {in: query, name: category, schema: ^schemas/ToolCategory}
      - {in: query, name: status, schema: ^schemas/ToolStatus}
      - ^parameters/DataLimit
      - ^parameters/Offset
    responses:
      "200": {content: {application/json: {schema: ^schemas/ToolPage}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/tools
    security: [{token: []}, {key: []}]
    x-mcp: {defaults: {limit: 100}, name: list_security_tools}
    x-role: viewer
    x-scope: read
  listUnscannedAssets:
    parameters:
      - {in: query, name: days, schema: {default: 30, maximum: 3650, minimum: 1, type: integer}}
      - ^parameters/GuardianLimit
      - ^parameters/Offset
    responses:
      "200": {content: {application/json: {schema: ^schemas/UnscannedAssetPage}}}
      "400": ^responses/FlatBadRequest
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: GET /api/v1/guardian/unscanned-assets/
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  listUsers:
    parameters:
      - {in: query, name: search, schema: {maxLength: 254, type: string}}
      - {in: query, name: is_active, schema: {type: boolean}}
      - {in: query, name: limit, schema: {default: 1000, minimum: 1, type: integer}}
      - ^parameters/Offset
    responses:
      "200":
        content: {application/json: {schema: {items: ^schemas/User, type: array}}}
        headers: {X-Total-Count: {schema: {type: integer}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/identity/admin/users
    security: [{token: []}, {key: []}]
    x-limit: exempt
    x-role: superuser
    x-scope: admin
  listVulnerabilities:
    parameters:
      - ^parameters/GuardianLimit
      - ^parameters/Offset
      - ^parameters/FilterSeverity
      - ^parameters/FilterStatus
      - ^parameters/FilterAsset
      - ^parameters/FilterCvssScoreMin
      - ^parameters/FilterCvssScoreMax
      - ^parameters/FilterHasExploit
      - ^parameters/FilterIsKev
      - ^parameters/FilterCve
      - ^parameters/FilterPackage
      - ^parameters/FilterTag
      - ^parameters/FilterAssignedTo
      - ^parameters/FilterOpen
      - ^parameters/FilterOverdue
      - ^parameters/FilterQ
      - {in: query, name: sort, schema: {default: severity, enum: [severity, risk, deadline, newest, oldest], type: string}}
    responses:
      "200": {content: {application/json: {schema: ^schemas/VulnerabilityPage}}}
      "400": ^responses/FlatBadRequest
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: GET /api/v1/guardian/vulnerabilities/
    security: [{token: []}, {key: []}]
    x-action: true
    x-mcp: {defaults: {sort: risk, status: open}, name: rank_vulnerabilities}
    x-role: viewer
    x-scope: read
  listWarninglists:
    parameters: [^parameters/DataLimit, ^parameters/Offset]
    responses:
      "200": {content: {application/json: {schema: ^schemas/WarninglistPage}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/data/allow-lists/warninglists
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  listWebhooks:
    parameters: [^parameters/ResponderLimit, ^parameters/Offset]
    responses:
      "200": {content: {application/json: {schema: ^schemas/WebhookPage}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/responder/webhooks
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  login:
    requestBody: {content: {application/x-www-form-urlencoded: {schema: ^schemas/LoginForm}}, required: true}
    responses:
      "200": ^responses/TokenReply
      "400": ^responses/BadRequest
      "409": ^responses/Conflict
      "413": ^responses/TooLarge
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /auth/jwt/login
    security: []
    x-limit: address
    x-role: public
    x-scope: none
  logout:
    responses:
      "200": {content: {application/json: {schema: ^schemas/Message}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /auth/logout
    security: [{token: []}]
    x-accepts-ended-login: true
    x-limit: exempt
    x-role: user
    x-scope: none
  lookUpCves:
    requestBody: {content: {application/json: {schema: ^schemas/CveLookup}}, required: true}
    responses:
      "200": {content: {application/json: {schema: ^schemas/CveFactsList}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "413": ^responses/TooLarge
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/data/cves/lookup
    security: [{token: []}, {key: []}]
    x-action: true
    x-mcp: {name: look_up_cves}
    x-role: viewer
    x-scope: read
  lookUpIndicators:
    requestBody: {content: {application/json: {schema: ^schemas/Lookup}}, required: true}
    responses:
      "200": {content: {application/json: {schema: ^schemas/LookupResults}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "413": ^responses/TooLarge
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/data/indicators/bulk-lookup
    security: [{token: []}, {key: []}]
    x-action: true
    x-anonymous: true
    x-mcp: {name: look_up_indicators}
    x-role: viewer
    x-scope: read
  openSession:
    responses:
      "200": {content: {application/json: {schema: ^schemas/Session}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /auth/session
    security: [{token: []}]
    x-limit: exempt
    x-role: user
    x-scope: none
  putMe:
    requestBody: {content: {application/json: {schema: ^schemas/AccountChanges}}, required: true}
    responses:
      "200": ^responses/UserReply
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "409": ^responses/Conflict
      "413": ^responses/TooLarge
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: PUT /api/v1/identity/admin/me
    security: [{token: []}]
    x-role: user
    x-scope: none
  putPassword:
    requestBody: {content: {application/json: {schema: ^schemas/PasswordChange}}, required: true}
    responses:
      "200": {content: {application/json: {schema: ^schemas/Message}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "409": ^responses/Conflict
      "413": ^responses/TooLarge
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: PUT /api/v1/identity/admin/me/password
    security: [{token: []}]
    x-limit: exempt
    x-role: user
    x-scope: none
  receiveWebhook:
    parameters:
      - ^parameters/Id
      - {in: header, name: webhook-id, schema: {type: string}}
      - {in: header, name: webhook-timestamp, schema: {type: string}}
      - {in: header, name: webhook-signature, schema: {type: string}}
    requestBody: {content: {application/octet-stream: {schema: {format: binary, type: string}}}, required: true}
    responses:
      "202": {content: {application/json: {schema: ^schemas/WebhookReceipt}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "404": ^responses/NotFound
      "413": ^responses/TooLarge
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/responder/hooks/{id}
    security: []
    x-limit: hook
    x-role: public
    x-scope: none
  recheckTicket:
    parameters: [^parameters/Id]
    responses:
      "202": ^responses/TicketReply
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "404": ^responses/FlatNotFound
      "409": ^responses/FlatConflict
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: POST /api/v1/guardian/remediation-tickets/{id}/recheck/
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: member
    x-scope: write
  refreshCveSource:
    parameters: [{in: path, name: name, required: true, schema: ^schemas/CveSourceName}]
    responses:
      "202": ^responses/CveSourceReply
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/data/cves/sources/{name}/refresh
    security: [{token: []}, {key: []}]
    x-role: superuser
    x-scope: admin
  refreshPublicFeed:
    parameters: [{in: path, name: key, required: true, schema: {type: string}}]
    responses:
      "202": {content: {application/json: {schema: ^schemas/PublicFeed}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "409": ^responses/Conflict
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/data/catalog/{key}/refresh
    security: [{token: []}, {key: []}]
    x-role: superuser
    x-scope: admin
  refreshSource:
    parameters: [{in: path, name: source_id, required: true, schema: {type: string}}]
    responses:
      "202": {content: {application/json: {schema: ^schemas/Source}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "409": ^responses/Conflict
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/data/sources/{source_id}/refresh
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: member
    x-scope: write
  register:
    requestBody: {content: {application/json: {schema: ^schemas/Registration}}, required: true}
    responses:
      "201": ^responses/UserReply
      "400": ^responses/BadRequest
      "403": ^responses/Forbidden
      "413": ^responses/TooLarge
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /auth/register
    security: []
    x-limit: address
    x-role: public
    x-scope: none
  removeMember:
    parameters: [^parameters/TeamId, ^parameters/UserId]
    responses:
      "200": {content: {application/json: {schema: ^schemas/Message}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "409": ^responses/Conflict
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: DELETE /api/v1/identity/admin/teams/{team_id}/members/{user_id}
    security: [{token: []}, {key: []}]
    x-limit: exempt
    x-role: admin
    x-scope: admin
  removePublicFeed:
    parameters: [{in: path, name: key, required: true, schema: {type: string}}]
    responses:
      "204": {}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: DELETE /api/v1/data/catalog/{key}
    security: [{token: []}, {key: []}]
    x-role: superuser
    x-scope: admin
  removeSecondFactor:
    parameters: [^parameters/UserId]
    requestBody: {content: {application/json: {schema: ^schemas/Proof}}, required: true}
    responses:
      "200": {content: {application/json: {schema: ^schemas/Message}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "409": ^responses/Conflict
      "413": ^responses/TooLarge
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/identity/admin/users/{user_id}/remove-second-factor
    security: [{token: []}]
    x-role: superuser
    x-scope: none
  renewRecoveryCodes:
    requestBody: {content: {application/json: {schema: ^schemas/CodeAnswer}}, required: true}
    responses:
      "200": ^responses/RecoveryCodesReply
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "409": ^responses/Conflict
      "413": ^responses/TooLarge
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/identity/users/me/second-factor/recovery-codes
    security: [{token: []}]
    x-role: user
    x-scope: none
  renewSession:
    responses: {"200": {content: {application/json: {schema: ^schemas/SessionToken}}}, "403": ^responses/Forbidden, default: ^responses/Failure}
    route: POST /auth/session/token
    security: []
    x-role: public
    x-scope: none
  replacePlaybook:
    parameters: [^parameters/PlaybookId]
    requestBody: {content: {application/octet-stream: {schema: {format: binary, type: string}}}, required: true}
    responses:
      "200": ^responses/PlaybookReply
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "409": ^responses/Conflict
      "413": ^responses/TooLarge
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: PUT /api/v1/responder/playbooks/{playbook_id}
    security: [{token: []}, {key: []}]
    x-role: admin
    x-scope: admin
  reportSighting:
    parameters: [{in: path, name: id, required: true, schema: {type: string}}]
    requestBody: {content: {application/json: {schema: ^schemas/NewSighting}}, required: true}
    responses:
      "201": {content: {application/json: {schema: ^schemas/Sighting}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "413": ^responses/TooLarge
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/data/indicators/{id}/sightings
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: member
    x-scope: write
  requestVerification:
    requestBody: {content: {application/json: {schema: ^schemas/MailRequest}}, required: true}
    responses:
      "202": ^responses/MailReply
      "413": ^responses/TooLarge
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /auth/request-verify-token
    security: []
    x-limit: address
    x-role: public
    x-scope: none
  resetIndicator:
    parameters: [{in: path, name: id, required: true, schema: {type: string}}]
    responses:
      "204": {}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "409": ^responses/Conflict
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: DELETE /api/v1/data/indicators/{id}
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: member
    x-scope: write
  resetPassword:
    requestBody: {content: {application/json: {schema: ^schemas/PasswordReset}}, required: true}
    responses:
      "200": {content: {application/json: {schema: ^schemas/Message}}}
      "400": ^responses/BadRequest
      "409": ^responses/Conflict
      "413": ^responses/TooLarge
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /auth/reset-password
    security: []
    x-limit: address
    x-role: public
    x-scope: none
  resumeRun:
    parameters: [^parameters/RunId]
    responses:
      "202": ^responses/RunAccepted
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "409": ^responses/Conflict
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/responder/runs/{run_id}/resume
    security: [{token: []}, {key: []}]
    x-role: member
    x-scope: write
  retryDelivery:
    parameters: [^parameters/Id]
    responses:
      "202": {content: {application/json: {schema: ^schemas/Delivery}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "409": ^responses/Conflict
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/responder/deliveries/{id}/retry
    security: [{token: []}, {key: []}]
    x-role: admin
    x-scope: admin
  revokeApiKey:
    parameters: [^parameters/KeyPrefix]
    responses:
      "200": ^responses/KeyReply
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: DELETE /api/v1/identity/api-keys/{key_prefix}
    security: [{token: []}]
    x-limit: exempt
    x-role: user
    x-scope: none
  revokeTeamApiKey:
    parameters: [^parameters/TeamId, ^parameters/KeyPrefix]
    responses:
      "200": ^responses/KeyReply
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: DELETE /api/v1/identity/teams/{team_id}/api-keys/{key_prefix}
    security: [{token: []}]
    x-limit: exempt
    x-role: admin
    x-scope: none
  saveCloudAccount:
    requestBody: {content: {application/json: {schema: ^schemas/NewCloudAccount}}, required: true}
    responses:
      "201": {content: {application/json: {schema: ^schemas/CloudAccount}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "409": ^responses/Conflict
      "413": ^responses/TooLarge
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/cspm/accounts
    security: [{token: []}, {key: []}]
    x-role: admin
    x-scope: admin
  saveToolRun:
    requestBody: {content: {application/json: {schema: ^schemas/ToolRunToSave}}, required: true}
    responses:
      "201": {content: {application/json: {schema: ^schemas/ReportImport}}}
      "202": {content: {application/json: {schema: ^schemas/ReportImport}}}
      "400": ^responses/FlatBadRequest
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "404": ^responses/FlatNotFound
      "409": ^responses/FlatConflict
      "413": ^responses/FlatTooLarge
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: POST /api/v1/guardian/tool-runs/
    security: [{token: []}, {key: []}]
    x-role: member
    x-scope: write
  scanAsset:
    parameters: [^parameters/Id]
    requestBody: {content: {application/json: {schema: ^schemas/ScanRequest}}, required: true}
    responses:
      "202": ^responses/ScanJobReply
      "400": ^responses/FlatBadRequest
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "404": ^responses/FlatNotFound
      "409": ^responses/FlatConflict
      "413": ^responses/FlatTooLarge
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: POST /api/v1/guardian/assets/{id}/scan/
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: member
    x-scope: write
  scanCloudAccount:
    parameters: [^parameters/Id]
    responses:
      "202": {content: {application/json: {schema: ^schemas/StartedCloudScan}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "409": ^responses/Conflict
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/cspm/accounts/{id}/scans
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: member
    x-scope: write
  searchAuditLog:
    parameters:
      - ^parameters/TeamId
      - ^parameters/AuditSearch
      - ^parameters/AuditUser
      - ^parameters/AuditService
      - ^parameters/AuditAction
      - ^parameters/AuditResource
      - ^parameters/AuditSince
      - ^parameters/AuditUntil
      - ^parameters/AuditLimit
      - ^parameters/Offset
    responses:
      "200": ^responses/AuditPageReply
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/identity/teams/{team_id}/audit
    security: [{token: []}, {key: []}]
    x-limit: exempt
    x-role: admin
    x-scope: admin
  searchIndicators:
    parameters:
      - {allowReserved: true, in: query, name: q, schema: {maxLength: 8192, type: string}}
      - {in: query, name: type, schema: ^schemas/IndicatorType}
      - {in: query, name: threat_level, schema: ^schemas/Threat}
      - {in: query, name: confidence, schema: {maximum: 1, minimum: 0, type: number}}
      - {in: query, name: severity, schema: ^schemas/Severity}
      - {in: query, name: source, schema: {maxLength: 200, type: string}}
      - {in: query, name: active_only, schema: {default: true, type: boolean}}
      - in: query
        name: sort
        schema:
          default: -last_seen
          enum:
            - none
            - last_seen
            - -last_seen
            - first_seen
            - -first_seen
            - value
            - -value
            - type
            - -type
            - confidence
            - -confidence
            - severity
            - -severity
            - threat_level
            - -threat_level
          type: string
      - {in: query, name: limit, schema: {default: 20, minimum: 1, type: integer}}
      - ^parameters/Offset
    responses:
      "200": {content: {application/json: {schema: ^schemas/IndicatorPage}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/data/indicators/search
    security: [{token: []}, {key: []}]
    x-action: true
    x-anonymous: true
    x-mcp: {name: search_indicators}
    x-role: viewer
    x-scope: read
  searchPlatformLog:
    parameters:
      - ^parameters/AuditSearch
      - ^parameters/AuditUser
      - ^parameters/AuditService
      - ^parameters/AuditAction
      - ^parameters/AuditResource
      - ^parameters/AuditSince
      - ^parameters/AuditUntil
      - ^parameters/AuditLimit
      - ^parameters/Offset
    responses:
      "200": ^responses/AuditPageReply
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/identity/admin/audit
    security: [{token: []}, {key: []}]
    x-role: superuser
    x-scope: admin
  searchTelemetry:
    parameters:
      - {allowReserved: true, in: query, name: q, schema: {maxLength: 8192, type: string}}
      - {in: query, name: contains, schema: {maxLength: 8192, type: string}}
      - {in: query, name: type, schema: ^schemas/TelemetryType}
      - {in: query, name: sensor_id, schema: {type: string}}
      - {in: query, name: suspicious, schema: {type: boolean}}
      - {allowReserved: true, in: query, name: since, schema: ^schemas/Time}
      - {allowReserved: true, in: query, name: until, schema: ^schemas/Time}
      - ^parameters/DataLimit
      - ^parameters/Offset
    responses:
      "200": {content: {application/json: {schema: ^schemas/TelemetryEventPage}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/data/telemetry/events
    security: [{token: []}, {key: []}]
    x-action: true
    x-mcp: {name: search_telemetry}
    x-role: viewer
    x-scope: read
  serveMcp:
    requestBody: {content: {application/json: {schema: ^schemas/McpMessage}}, required: true}
    responses:
      "200": {content: {application/json: {schema: ^schemas/McpMessage}}}
      "202": {}
      "400": {content: {application/json: {schema: ^schemas/McpMessage}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "413": ^responses/TooLarge
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /mcp
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: any
  setPolicy:
    requestBody: {content: {application/json: {schema: ^schemas/PolicyChanges}}, required: true}
    responses:
      "200": ^responses/PolicyReply
      "400": ^responses/FlatBadRequest
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "413": ^responses/FlatTooLarge
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: PUT /api/v1/guardian/policy/
    security: [{token: []}, {key: []}]
    x-role: admin
    x-scope: admin
  setSuperuser:
    parameters: [^parameters/UserId]
    requestBody: {content: {application/json: {schema: ^schemas/SuperuserChange}}, required: true}
    responses:
      "200": ^responses/UserReply
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "409": ^responses/Conflict
      "413": ^responses/TooLarge
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: PATCH /api/v1/identity/admin/users/{user_id}/superuser
    security: [{token: []}]
    x-limit: exempt
    x-role: superuser
    x-scope: none
  setUserRole:
    parameters: [^parameters/UserId]
    requestBody: {content: {application/json: {schema: ^schemas/SuperuserChange}}, required: true}
    responses:
      "200": ^responses/UserReply
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "409": ^responses/Conflict
      "413": ^responses/TooLarge
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: PATCH /api/v1/identity/admin/users/{user_id}/role
    security: [{token: []}]
    x-limit: exempt
    x-role: superuser
    x-scope: none
  setUserStatus:
    parameters: [^parameters/UserId]
    requestBody: {content: {application/json: {schema: ^schemas/StatusChange}}, required: true}
    responses:
      "200": ^responses/UserReply
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "409": ^responses/Conflict
      "413": ^responses/TooLarge
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: PATCH /api/v1/identity/admin/users/{user_id}/status
    security: [{token: []}, {key: []}]
    x-limit: exempt
    x-role: superuser
    x-scope: admin
  startCloudScan:
    requestBody: {content: {application/json: {schema: ^schemas/CloudScanRequest}}, required: true}
    responses:
      "202": {content: {application/json: {schema: ^schemas/StartedCloudScan}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "413": ^responses/TooLarge
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/cspm/scans
    security: [{token: []}, {key: []}]
    x-role: member
    x-scope: write
  startCloudScanBatch:
    requestBody: {content: {application/json: {schema: ^schemas/CloudBatchRequest}}, required: true}
    responses:
      "200": {content: {application/json: {schema: ^schemas/StartedCloudBatch}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "413": ^responses/TooLarge
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/cspm/batch/scans
    security: [{token: []}, {key: []}]
    x-role: member
    x-scope: write
  streamSource:
    parameters:
      - {in: path, name: source_id, required: true, schema: {type: string}}
      - {allowReserved: true, in: query, name: since, schema: ^schemas/Time}
      - {in: query, name: follow, schema: {default: false, type: boolean}}
    responses:
      "200": {content: {application/x-ndjson: {schema: {type: string}}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/data/sources/{source_id}/stream
    security: [{token: []}, {key: []}]
    x-anonymous: true
    x-role: viewer
    x-scope: read
  switchPlaybook:
    parameters: [^parameters/PlaybookId]
    requestBody: {content: {application/json: {schema: ^schemas/PlaybookSwitch}}, required: true}
    responses:
      "200": ^responses/PlaybookReply
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "409": ^responses/Conflict
      "413": ^responses/TooLarge
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: PATCH /api/v1/responder/playbooks/{playbook_id}
    security: [{token: []}, {key: []}]
    x-role: admin
    x-scope: admin
  switchTeam:
    parameters: [^parameters/TeamId]
    responses:
      "200": ^responses/TeamReply
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/identity/teams/{team_id}/switch
    security: [{token: []}]
    x-role: user
    x-scope: none
  syncTicket:
    parameters: [^parameters/Id]
    requestBody: {content: {application/json: {schema: ^schemas/SyncRequest}}, required: true}
    responses:
      "202": ^responses/TicketReply
      "400": ^responses/FlatBadRequest
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "404": ^responses/FlatNotFound
      "409": ^responses/FlatConflict
      "413": ^responses/FlatTooLarge
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: POST /api/v1/guardian/remediation-tickets/{id}/sync/
    security: [{token: []}, {key: []}]
    x-role: member
    x-scope: write
  testConnector:
    parameters: [^parameters/Id]
    responses:
      "200": {content: {application/json: {schema: ^schemas/ConnectorTest}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/responder/connectors/{id}/test
    security: [{token: []}, {key: []}]
    x-role: member
    x-scope: write
  testIntegration:
    parameters: [^parameters/Id]
    responses:
      "200": {content: {application/json: {schema: ^schemas/IntegrationTest}}}
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "404": ^responses/FlatNotFound
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: POST /api/v1/guardian/integrations/{id}/test/
    security: [{token: []}, {key: []}]
    x-role: member
    x-scope: write
  testScanner:
    parameters: [^parameters/Id]
    responses:
      "200": {content: {application/json: {schema: ^schemas/ScannerTest}}}
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "404": ^responses/FlatNotFound
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: POST /api/v1/guardian/scanners/{id}/test/
    security: [{token: []}, {key: []}]
    x-role: member
    x-scope: write
  tool abuse_report:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              category: {enum: [phishing, malware, botnet, spam, brute_force, scanning, denial_of_service], type: string}
              evidence: {maxLength: 20000, type: string, writeOnly: true}
              observed_at: {format: date-time, type: string}
              reporter: {maxLength: 200, type: string}
              value: {maxLength: 2000, type: string}
            required: [value, category]
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                body: {type: string}
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                mail_subject: {type: string}
                organization: {nullable: true, type: string}
                subject: {type: string}
                summary: {type: string}
                to: {nullable: true, type: string}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
              required: [summary, findings, unchecked, to, organization, mail_subject, body]
              type: object
  tool auth_log_analyzer:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              base64: {pattern: "^[A-Za-z0-9+/_\\s-]*=?=?\\s*$", type: string, writeOnly: true}
              file_id: {maxLength: 100, type: string}
              text: {type: string, writeOnly: true}
              threshold: {default: 10, maximum: 100, minimum: 3, type: integer}
              window_minutes: {default: 10, maximum: 10080, minimum: 1, type: integer}
            required: []
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                failed_logins: {type: integer}
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                lines: {type: integer}
                subject: {type: string}
                successful_logins: {type: integer}
                summary: {type: string}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
                unreadable_lines: {type: integer}
              required: [summary, findings, unchecked, lines, unreadable_lines, failed_logins, successful_logins]
              type: object
  tool blocklist_entry:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              action: {default: preview, enum: [preview, block, undo], type: string}
              hours: {default: 24, maximum: 87600, minimum: 0.01, type: number}
              reason: {maxLength: 1000, type: string}
              value: {maxLength: 2000, type: string}
            required: [value]
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                allow_lists:
                  items:
                    properties: {match: {type: string}, name: {type: string}, ranges: {items: {type: string}, type: array}}
                    required: [name, match, ranges]
                    type: object
                  type: array
                assets:
                  items:
                    properties:
                      criticality: {nullable: true, type: string}
                      events: {type: integer}
                      id: {type: string}
                      name: {type: string}
                      owner: {nullable: true, type: string}
                    required: [id, name, owner, criticality, events]
                    type: object
                  type: array
                expires_at: {nullable: true, type: string}
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                is_blocked: {type: boolean}
                listed_by: {items: {type: string}, type: array}
                recent_events: {type: integer}
                recent_sensors: {items: {type: string}, type: array}
                recent_traffic:
                  items:
                    properties: {data: {type: string}, sensor_id: {type: string}, timestamp: {type: string}, type: {type: string}}
                    required: [timestamp, type, sensor_id, data]
                    type: object
                  type: array
                subject: {type: string}
                summary: {type: string}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
                value: {type: string}
              required:
                - summary
                - findings
                - unchecked
                - value
                - is_blocked
                - expires_at
                - listed_by
                - recent_events
                - recent_sensors
                - recent_traffic
                - assets
                - allow_lists
              type: object
  tool breached_password:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              hash: {format: password, pattern: "^([0-9a-fA-F]{32}|[0-9a-fA-F]{40})$", type: string}
              password: {format: password, maxLength: 1024, minLength: 1, type: string}
            required: []
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                is_breached: {type: boolean}
                seen_at_least: {type: integer}
                subject: {type: string}
                summary: {type: string}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
              required: [summary, findings, unchecked, is_breached, seen_at_least]
              type: object
  tool certificate_analyzer:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              base64: {pattern: "^[A-Za-z0-9+/_\\s-]*=?=?\\s*$", type: string, writeOnly: true}
              file_id: {maxLength: 100, type: string}
              hostname: {maxLength: 253, minLength: 1, type: string}
              passphrase: {format: password, maxLength: 1000, type: string}
              private_key: {format: password, maxLength: 20000, type: string}
              text: {type: string, writeOnly: true}
              trusted_ca: {maxLength: 100000, type: string, writeOnly: true}
            required: []
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                certificates:
                  items:
                    additionalProperties: false
                    properties:
                      days_left: {type: integer}
                      is_authority: {type: boolean}
                      issuer: {type: string}
                      key:
                        additionalProperties: false
                        properties: {algorithm: {type: string}, bits: {type: integer}, curve: {type: string}, spki_sha256: {type: string}}
                        required: [algorithm, spki_sha256]
                        type: object
                      names: {items: {type: string}, type: array}
                      not_after: {type: string}
                      not_before: {type: string}
                      serial: {type: string}
                      sha256: {type: string}
                      signature_algorithm: {type: string}
                      subject: {type: string}
                    required: [subject, issuer, serial, not_before, not_after, days_left, names, is_authority, key, signature_algorithm, sha256]
                    type: object
                  type: array
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                keys:
                  items:
                    additionalProperties: false
                    properties:
                      encrypted: {type: boolean}
                      key:
                        additionalProperties: false
                        properties: {algorithm: {type: string}, bits: {type: integer}, curve: {type: string}, spki_sha256: {type: string}}
                        required: [algorithm, spki_sha256]
                        type: object
                      kind: {enum: [private, public], type: string}
                      matches: {items: {type: string}, type: array}
                    required: [kind, encrypted, key, matches]
                    type: object
                  type: array
                requests:
                  items:
                    additionalProperties: false
                    properties:
                      key:
                        additionalProperties: false
                        properties: {algorithm: {type: string}, bits: {type: integer}, curve: {type: string}, spki_sha256: {type: string}}
                        required: [algorithm, spki_sha256]
                        type: object
                      names: {items: {type: string}, type: array}
                      signature_algorithm: {type: string}
                      subject: {type: string}
                    required: [subject, names, key, signature_algorithm]
                    type: object
                  type: array
                subject: {type: string}
                summary: {type: string}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
              required: [summary, findings, unchecked, certificates, requests, keys]
              type: object
  tool cloudtrail_analyzer:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              base64: {pattern: "^[A-Za-z0-9+/_\\s-]*=?=?\\s*$", type: string, writeOnly: true}
              denial_threshold: {default: 10, maximum: 200, minimum: 3, type: integer}
              file_id: {maxLength: 100, type: string}
              text: {type: string, writeOnly: true}
            required: []
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                denied_calls: {type: integer}
                events: {type: integer}
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                subject: {type: string}
                summary: {type: string}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
                unreadable_records: {type: integer}
              required: [summary, findings, unchecked, events, unreadable_records, denied_calls]
              type: object
  tool cookie_scanner:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              paths: {items: {maxLength: 500, pattern: ^/, type: string}, maxItems: 20, type: array}
              target: {maxLength: 2000, minLength: 1, type: string}
            required: [target]
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                cookies:
                  items:
                    additionalProperties: false
                    properties:
                      domain: {type: string}
                      holds_session: {type: boolean}
                      http_only: {type: boolean}
                      lifetime_seconds: {type: integer}
                      name: {type: string}
                      path: {type: string}
                      same_site: {type: string}
                      secure: {type: boolean}
                      set_by: {type: string}
                    required: [name, set_by, path, secure, http_only, holds_session]
                    type: object
                  type: array
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                subject: {type: string}
                summary: {type: string}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
                visited: {items: {type: string}, type: array}
              required: [summary, findings, unchecked, visited, cookies]
              type: object
  tool cors_checker:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties: {target: {maxLength: 2000, minLength: 1, type: string}, trusted_origin: {maxLength: 300, type: string}}
            required: [target]
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                probes:
                  items:
                    additionalProperties: false
                    properties:
                      allow_origin: {type: string}
                      allowed: {type: boolean}
                      credentials: {type: boolean}
                      method: {enum: [GET, OPTIONS], type: string}
                      origin: {type: string}
                      status: {type: integer}
                    required: [origin, method, status, allowed, credentials]
                    type: object
                  type: array
                subject: {type: string}
                summary: {type: string}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
                visited: {items: {type: string}, type: array}
              required: [summary, findings, unchecked, visited, probes]
              type: object
  tool csp_analyzer:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties: {policy: {maxLength: 32768, minLength: 1, type: string, writeOnly: true}}
            required: [policy]
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                policies:
                  items:
                    additionalProperties: false
                    properties: {delivery: {enum: [header, meta, report-only], type: string}, directives: {items: {type: string}, type: array}}
                    required: [delivery, directives]
                    type: object
                  type: array
                subject: {type: string}
                summary: {type: string}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
              required: [summary, findings, unchecked, policies]
              type: object
  tool ct_log_search:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              domain: {maxLength: 2000, minLength: 1, type: string}
              expected_issuers: {items: {maxLength: 200, minLength: 2, type: string}, maxItems: 50, minItems: 1, type: array}
              include_expired: {default: false, type: boolean}
              include_subdomains: {default: true, type: boolean}
            required: [domain]
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                certificate_count: {type: integer}
                certificates:
                  items:
                    additionalProperties: false
                    properties:
                      crtsh_id: {type: integer}
                      issuer: {type: string}
                      names: {items: {type: string}, type: array}
                      not_after: {nullable: true, type: string}
                      not_before: {nullable: true, type: string}
                      serial_number: {type: string}
                    required: [crtsh_id, issuer, serial_number, names, not_before, not_after]
                    type: object
                  type: array
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                names: {items: {type: string}, type: array}
                subject: {type: string}
                summary: {type: string}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
              required: [summary, findings, unchecked, certificate_count, names, certificates]
              type: object
  tool cve_lookup:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties: {ask_nvd: {type: boolean}, cve_ids: {items: {maxLength: 100, type: string}, maxItems: 500, minItems: 1, type: array}}
            required: [cve_ids]
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                cves:
                  items:
                    additionalProperties: false
                    properties:
                      cve_id: {type: string}
                      cvss_score: {type: number}
                      cvss_vector: {type: string}
                      description: {type: string}
                      due_date: {type: string}
                      epss_percentile: {type: number}
                      epss_score: {type: number}
                      is_exploited: {type: boolean}
                      is_ransomware: {type: boolean}
                      published: {type: string}
                      record: {enum: [stored, nvd, rejected, none], type: string}
                    required: [cve_id, record]
                    type: object
                  type: array
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                loaded: {items: {enum: [kev, epss, nvd], type: string}, type: array}
                subject: {type: string}
                summary: {type: string}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
              required: [summary, findings, unchecked, loaded, cves]
              type: object
  tool cvss_calculator:
    requestBody:
      content:
        application/json:
          schema: {additionalProperties: false, properties: {vector: {maxLength: 300, minLength: 1, type: string}}, required: [vector], type: object}
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                base_score: {type: number}
                environmental_score: {type: number}
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                metrics:
                  items:
                    additionalProperties: false
                    properties:
                      group: {enum: [base, temporal, environmental, supplemental], type: string}
                      metric: {type: string}
                      name: {type: string}
                      value: {type: string}
                    required: [metric, group, name, value]
                    type: object
                  type: array
                score: {type: number}
                severity: {enum: [none, low, medium, high, critical], type: string}
                subject: {type: string}
                summary: {type: string}
                temporal_score: {type: number}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
                vector: {type: string}
                version: {enum: ["2.0", "3.0", "3.1", "4.0"], type: string}
              required: [summary, findings, unchecked, version, vector, score, severity, base_score, metrics]
              type: object
  tool decoder:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              base64: {pattern: "^[A-Za-z0-9+/_\\s-]*=?=?\\s*$", type: string, writeOnly: true}
              file_id: {maxLength: 100, type: string}
              max_layers: {default: 20, maximum: 50, minimum: 1, type: integer}
              text: {type: string, writeOnly: true}
            required: []
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                decoded: {type: string}
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                indicators:
                  items: {additionalProperties: false, properties: {type: {type: string}, value: {type: string}}, required: [type, value], type: object}
                  type: array
                is_text: {type: boolean}
                layers:
                  items:
                    additionalProperties: false
                    properties: {encoding: {type: string}, preview: {type: string}, size: {type: integer}}
                    required: [encoding, size, preview]
                    type: object
                  type: array
                sha256: {type: string}
                subject: {type: string}
                summary: {type: string}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
              required: [summary, findings, unchecked, layers, decoded, is_text, sha256, indicators]
              type: object
  tool dependency_audit:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              base64: {pattern: "^[A-Za-z0-9+/_\\s-]*=?=?\\s*$", type: string, writeOnly: true}
              file_id: {maxLength: 100, type: string}
              text: {type: string, writeOnly: true}
            required: []
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                format: {type: string}
                packages_checked: {type: integer}
                packages_vulnerable: {type: integer}
                subject: {type: string}
                summary: {type: string}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
              required: [summary, findings, unchecked, format, packages_checked, packages_vulnerable]
              type: object
  tool detection_rules:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              first_sid: {default: 1000001, maximum: 2000000000, minimum: 1, type: integer}
              formats: {items: {enum: [suricata, sigma, yara], type: string}, maxItems: 3, minItems: 1, type: array}
              indicators: {items: {maxLength: 2048, minLength: 1, type: string}, maxItems: 1000, minItems: 1, type: array, writeOnly: true}
              level: {default: high, enum: [low, medium, high, critical], type: string}
              name: {default: Merlon, maxLength: 100, minLength: 1, type: string}
            required: [indicators]
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                indicators: {type: integer}
                sigma: {type: string}
                subject: {type: string}
                summary: {type: string}
                suricata: {type: string}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
                yara: {type: string}
              required: [summary, findings, unchecked, indicators]
              type: object
  tool dga_scorer:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              base64: {pattern: "^[A-Za-z0-9+/_\\s-]*=?=?\\s*$", type: string, writeOnly: true}
              file_id: {maxLength: 100, type: string}
              text: {type: string, writeOnly: true}
            required: []
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                domains:
                  items:
                    additionalProperties: false
                    properties:
                      domain: {type: string}
                      reasons: {items: {type: string}, type: array}
                      score: {type: number}
                      verdict: {enum: [generated, ordinary, not_judged], type: string}
                    required: [domain, verdict, reasons]
                    type: object
                  type: array
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                generated: {type: integer}
                subject: {type: string}
                summary: {type: string}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
              required: [summary, findings, unchecked, domains, generated]
              type: object
  tool dns_lookup:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              name: {maxLength: 2000, minLength: 1, type: string}
              types:
                default: [A, AAAA, CNAME, MX, NS, TXT, SOA, CAA]
                items: {enum: [A, AAAA, CNAME, MX, NS, TXT, SOA, CAA, SRV, PTR], type: string}
                maxItems: 10
                minItems: 1
                type: array
            required: [name]
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                name: {type: string}
                records:
                  items:
                    additionalProperties: false
                    properties: {ttl: {type: integer}, type: {type: string}, value: {type: string}}
                    required: [type, value]
                    type: object
                  type: array
                subject: {type: string}
                summary: {type: string}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
              required: [summary, findings, unchecked, name, records]
              type: object
  tool dns_zone_transfer:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties: {target: {maxLength: 300, minLength: 1, type: string}, zone: {maxLength: 300, minLength: 1, type: string}}
            required: [target]
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                records:
                  items:
                    additionalProperties: false
                    properties: {name: {type: string}, type: {type: string}, value: {nullable: true, type: string}}
                    required: [name, type, value]
                    type: object
                  type: array
                servers:
                  items:
                    additionalProperties: false
                    properties: {host: {type: string}, outcome: {enum: [transferred, refused, unchecked], type: string}, record_count: {type: integer}}
                    required: [host, outcome, record_count]
                    type: object
                  type: array
                subject: {type: string}
                summary: {type: string}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
                zone: {type: string}
              required: [summary, findings, unchecked, zone, servers, records]
              type: object
  tool dockerfile_analyzer:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              base64: {pattern: "^[A-Za-z0-9+/_\\s-]*=?=?\\s*$", type: string, writeOnly: true}
              file_id: {maxLength: 100, type: string}
              stage: {maxLength: 200, minLength: 1, type: string}
              text: {type: string, writeOnly: true}
            required: []
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                stages:
                  items:
                    additionalProperties: false
                    properties: {image: {type: string}, in_final_image: {type: boolean}, line: {type: integer}, name: {type: string}}
                    required: [name, image, line, in_final_image]
                    type: object
                  type: array
                subject: {type: string}
                summary: {type: string}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
              required: [summary, findings, unchecked, stages]
              type: object
  tool document_analyzer:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              base64: {pattern: "^[A-Za-z0-9+/_\\s-]*=?=?\\s*$", type: string, writeOnly: true}
              file_id: {maxLength: 100, type: string}
              text: {type: string, writeOnly: true}
            required: []
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                format: {enum: [PDF, OOXML, OLE, RTF], type: string}
                indicators:
                  items: {additionalProperties: false, properties: {type: {type: string}, value: {type: string}}, required: [type, value], type: object}
                  type: array
                macros:
                  items:
                    additionalProperties: false
                    properties: {keywords: {items: {type: string}, type: array}, module: {type: string}}
                    required: [module, keywords]
                    type: object
                  type: array
                sha256: {type: string}
                subject: {type: string}
                summary: {type: string}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
              required: [summary, findings, unchecked, format, sha256, macros, indicators]
              type: object
  tool email_analyzer:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              base64: {pattern: "^[A-Za-z0-9+/_\\s-]*=?=?\\s*$", type: string, writeOnly: true}
              file_id: {maxLength: 100, type: string}
              protected_domains: {items: {maxLength: 253, type: string}, maxItems: 50, type: array}
              text: {type: string, writeOnly: true}
              trusted_servers: {items: {maxLength: 253, type: string}, maxItems: 20, type: array}
            required: []
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                alignment:
                  additionalProperties: false
                  properties:
                    dkim: {enum: [aligned, not_aligned, no_pass, unknown], type: string}
                    spf: {enum: [aligned, not_aligned, no_pass, unknown], type: string}
                  required: [spf, dkim]
                  type: object
                attachments:
                  items:
                    additionalProperties: false
                    properties:
                      declared_type: {type: string}
                      md5: {type: string}
                      name: {type: string}
                      sha1: {type: string}
                      sha256: {type: string}
                      size: {type: integer}
                      true_type: {type: string}
                    required: [name, declared_type, size, md5, sha1, sha256]
                    type: object
                  type: array
                authentication:
                  items:
                    additionalProperties: false
                    properties:
                      domain: {type: string}
                      method: {type: string}
                      result: {type: string}
                      server: {type: string}
                      trust: {enum: [trusted, unconfirmed, untrusted], type: string}
                    required: [server, trust, method, result]
                    type: object
                  type: array
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                from: {items: {type: string}, type: array}
                hops:
                  items:
                    additionalProperties: false
                    properties:
                      address: {type: string}
                      at: {type: string}
                      by: {type: string}
                      delay_seconds: {type: integer}
                      from: {type: string}
                      protocol: {type: string}
                    required: []
                    type: object
                  type: array
                indicators:
                  items: {additionalProperties: false, properties: {type: {type: string}, value: {type: string}}, required: [type, value], type: object}
                  type: array
                links:
                  items:
                    additionalProperties: false
                    properties: {destination: {type: string}, via: {items: {type: string}, type: array}}
                    required: [destination, via]
                    type: object
                  type: array
                message_id: {type: string}
                reply_to: {items: {type: string}, type: array}
                return_path: {type: string}
                sent_at: {type: string}
                subject: {type: string}
                summary: {type: string}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
              required: [summary, findings, unchecked, from, reply_to, hops, authentication, alignment, links, attachments, indicators]
              type: object
  tool email_domain_security:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              domain: {maxLength: 2000, minLength: 1, type: string}
              selectors: {items: {maxLength: 63, pattern: "^[A-Za-z0-9_-]+(\\.[A-Za-z0-9_-]+)*$", type: string}, maxItems: 30, minItems: 1, type: array}
            required: [domain]
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                dkim:
                  items:
                    additionalProperties: false
                    properties: {algorithm: {type: string}, bits: {type: integer}, selector: {type: string}}
                    required: [selector, algorithm, bits]
                    type: object
                  type: array
                dmarc:
                  additionalProperties: false
                  nullable: true
                  properties: {found_at: {type: string}, percent: {type: integer}, policy: {type: string}, record: {type: string}}
                  required: [record, found_at, policy, percent]
                  type: object
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                mta_sts:
                  additionalProperties: false
                  nullable: true
                  properties: {max_age: {type: integer}, mode: {type: string}, mx: {items: {type: string}, type: array}}
                  required: [mode, max_age, mx]
                  type: object
                mx:
                  additionalProperties: false
                  nullable: true
                  properties: {hosts: {items: {type: string}, type: array}, is_null: {type: boolean}}
                  required: [hosts, is_null]
                  type: object
                spf:
                  additionalProperties: false
                  nullable: true
                  properties:
                    includes: {items: {type: string}, type: array}
                    lookups: {type: integer}
                    others: {enum: [pass, fail, softfail, neutral, permerror, unknown], type: string}
                    record: {type: string}
                    void_lookups: {type: integer}
                  required: [record, lookups, void_lookups, includes, others]
                  type: object
                subject: {type: string}
                summary: {type: string}
                tls_rpt: {nullable: true, type: string}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
              required: [summary, findings, unchecked, mx, spf, dkim, dmarc, mta_sts, tls_rpt]
              type: object
  tool executable_analyzer:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              base64: {pattern: "^[A-Za-z0-9+/_\\s-]*=?=?\\s*$", type: string, writeOnly: true}
              file_id: {maxLength: 100, type: string}
              text: {type: string, writeOnly: true}
            required: []
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                bits: {type: integer}
                entry_point: {type: string}
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                format: {enum: [PE, ELF], type: string}
                hardening:
                  additionalProperties: false
                  properties:
                    aslr: {type: boolean}
                    control_flow_guard: {type: boolean}
                    fortified: {type: boolean}
                    nx: {type: boolean}
                    relro: {enum: [none, partial, full], type: string}
                    stack_canary: {type: boolean}
                  type: object
                has_signature: {type: boolean}
                imphash: {type: string}
                imports: {items: {type: string}, type: array}
                interpreter: {type: string}
                is_dotnet: {type: boolean}
                kind: {enum: [executable, library, driver, object, other], type: string}
                libraries: {items: {type: string}, type: array}
                linked_at: {type: string}
                machine: {type: string}
                overlay_size: {type: integer}
                sections:
                  items:
                    additionalProperties: false
                    properties: {entropy: {type: number}, name: {type: string}, offset: {type: integer}, permissions: {type: string}, size: {type: integer}}
                    required: [name, offset, size, permissions, entropy]
                    type: object
                  type: array
                sha256: {type: string}
                subject: {type: string}
                summary: {type: string}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
              required: [summary, findings, unchecked, format, kind, machine, bits, entry_point, sha256, sections, libraries, imports, hardening]
              type: object
  tool exposed_files:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties: {target: {maxLength: 2000, minLength: 1, type: string}}
            required: [target]
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                answers_any_path: {type: boolean}
                exposed: {items: {type: string}, type: array}
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                paths_checked: {type: integer}
                subject: {type: string}
                summary: {type: string}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
              required: [summary, findings, unchecked, paths_checked, answers_any_path, exposed]
              type: object
  tool file_analyzer:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              base64: {pattern: "^[A-Za-z0-9+/_\\s-]*=?=?\\s*$", type: string, writeOnly: true}
              file_id: {maxLength: 100, type: string}
              filename: {maxLength: 500, type: string}
              text: {type: string, writeOnly: true}
            required: []
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                entries:
                  items:
                    additionalProperties: false
                    properties: {is_encrypted: {type: boolean}, name: {type: string}, packed_size: {type: number}, size: {type: number}}
                    required: [name, size, packed_size, is_encrypted]
                    type: object
                  type: array
                entropy: {type: number}
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                indicators:
                  items: {additionalProperties: false, properties: {type: {type: string}, value: {type: string}}, required: [type, value], type: object}
                  type: array
                md5: {type: string}
                metadata: {additionalProperties: {type: string}, type: object}
                mime_type: {type: string}
                sha1: {type: string}
                sha256: {type: string}
                size: {type: integer}
                strings: {items: {type: string}, type: array}
                subject: {type: string}
                summary: {type: string}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
              required: [summary, findings, unchecked, size, mime_type, md5, sha1, sha256, entropy, strings, indicators, metadata, entries]
              type: object
  tool github_actions_analyzer:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              base64: {pattern: "^[A-Za-z0-9+/_\\s-]*=?=?\\s*$", type: string, writeOnly: true}
              file_id: {maxLength: 100, type: string}
              text: {type: string, writeOnly: true}
            required: []
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                subject: {type: string}
                summary: {type: string}
                triggers: {items: {type: string}, type: array}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
              required: [summary, findings, unchecked, triggers]
              type: object
  tool hash_calculator:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              base64: {pattern: "^[A-Za-z0-9+/_\\s-]*=?=?\\s*$", type: string, writeOnly: true}
              expected: {pattern: "^([0-9a-fA-F]{32}|[0-9a-fA-F]{40}|[0-9a-fA-F]{64}|[0-9a-fA-F]{128})$", type: string}
              file_id: {maxLength: 100, type: string}
              text: {type: string, writeOnly: true}
            required: []
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                md5: {type: string}
                sha1: {type: string}
                sha256: {type: string}
                sha512: {type: string}
                size: {type: integer}
                subject: {type: string}
                summary: {type: string}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
              required: [summary, findings, unchecked, md5, sha1, sha256, sha512, size]
              type: object
  tool http_headers:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties: {target: {maxLength: 2000, minLength: 1, type: string}}
            required: [target]
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                headers:
                  items: {additionalProperties: false, properties: {name: {type: string}, value: {type: string}}, required: [name, value], type: object}
                  type: array
                status: {type: integer}
                subject: {type: string}
                summary: {type: string}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
                visited: {items: {type: string}, type: array}
              required: [summary, findings, unchecked, visited, status, headers]
              type: object
  tool iam_policy_analyzer:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              account_id: {maxLength: 12, pattern: "^\\d{12}$", type: string}
              action: {maxLength: 200, pattern: "^[\\w-]+:[\\w-]+$", type: string}
              base64: {pattern: "^[A-Za-z0-9+/_\\s-]*=?=?\\s*$", type: string, writeOnly: true}
              context:
                items:
                  additionalProperties: false
                  properties: {key: {maxLength: 300, type: string}, values: {items: {maxLength: 2048, type: string}, maxItems: 50, type: array}}
                  required: [key, values]
                  type: object
                maxItems: 50
                type: array
                writeOnly: true
              file_id: {maxLength: 100, type: string}
              principal: {maxLength: 2048, minLength: 1, type: string}
              resource: {maxLength: 2048, minLength: 1, type: string}
              text: {type: string, writeOnly: true}
            required: []
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                accounts: {items: {type: string}, type: array}
                answer:
                  additionalProperties: false
                  properties:
                    decision: {enum: [allowed, denied, not_allowed, depends], type: string}
                    depends_on: {items: {type: string}, type: array}
                    statements: {items: {type: string}, type: array}
                  required: [decision, statements, depends_on]
                  type: object
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                kind: {enum: [identity, resource, trust], type: string}
                public_actions: {items: {type: string}, type: array}
                subject: {type: string}
                summary: {type: string}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
              required: [summary, findings, unchecked, kind, public_actions, accounts]
              type: object
  tool ioc_extractor:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              base64: {pattern: "^[A-Za-z0-9+/_\\s-]*=?=?\\s*$", type: string, writeOnly: true}
              defang: {type: boolean}
              file_id: {maxLength: 100, type: string}
              ignore_domains: {items: {maxLength: 253, type: string}, maxItems: 200, type: array}
              skip_private: {type: boolean}
              text: {type: string, writeOnly: true}
            required: []
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                attack_ids: {items: {type: string}, type: array}
                cve_ids: {items: {type: string}, type: array}
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                ignored: {type: integer}
                indicators:
                  items:
                    additionalProperties: false
                    properties: {type: {enum: [ipv4, ipv6, cidr, domain, url, email, md5, sha1, sha256], type: string}, value: {type: string}}
                    required: [type, value]
                    type: object
                  type: array
                subject: {type: string}
                summary: {type: string}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
              required: [summary, findings, unchecked, indicators, ignored, cve_ids, attack_ids]
              type: object
  tool ip_geolocation:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              addresses: {items: {maxLength: 100, type: string}, maxItems: 5000, minItems: 1, type: array}
              expected_countries: {items: {maxLength: 2, pattern: "^[A-Za-z]{2}$", type: string}, maxItems: 250, minItems: 1, type: array}
            required: [addresses]
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                addresses:
                  items:
                    additionalProperties: false
                    properties:
                      address: {type: string}
                      asn: {nullable: true, type: integer}
                      city: {nullable: true, type: string}
                      country: {nullable: true, type: string}
                      is_hosting: {nullable: true, type: boolean}
                      latitude: {nullable: true, type: number}
                      longitude: {nullable: true, type: number}
                      organization: {nullable: true, type: string}
                      prefix: {nullable: true, type: string}
                      reach: {type: string}
                    required: [address, reach, country, city, latitude, longitude, asn, organization, prefix, is_hosting]
                    type: object
                  type: array
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                subject: {type: string}
                summary: {type: string}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
              required: [summary, findings, unchecked, addresses]
              type: object
  tool jwt_analyzer:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              at: {format: date-time, type: string}
              audience: {maxLength: 2000, type: string}
              issuer: {maxLength: 2000, type: string}
              public_key: {maxLength: 65536, type: string, writeOnly: true}
              secret: {format: password, maxLength: 4096, type: string}
              secret_encoding: {enum: [utf8, base64, hex], type: string}
              token: {format: password, maxLength: 65536, minLength: 1, type: string}
            required: [token]
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                claims: {additionalProperties: true, type: object}
                expires_at: {type: string}
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                header: {additionalProperties: true, type: object}
                issued_at: {type: string}
                kind: {enum: [jws, jwe], type: string}
                not_before: {type: string}
                signature: {enum: [valid, invalid, absent, not_verified], type: string}
                subject: {type: string}
                summary: {type: string}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
              required: [summary, findings, unchecked, kind, header, signature]
              type: object
  tool kubernetes_analyzer:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              base64: {pattern: "^[A-Za-z0-9+/_\\s-]*=?=?\\s*$", type: string, writeOnly: true}
              file_id: {maxLength: 100, type: string}
              text: {type: string, writeOnly: true}
            required: []
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                subject: {type: string}
                summary: {type: string}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
                workloads:
                  items:
                    additionalProperties: false
                    properties: {level: {enum: [privileged, baseline, restricted], type: string}, line: {type: integer}, name: {type: string}}
                    required: [name, line, level]
                    type: object
                  type: array
              required: [summary, findings, unchecked, workloads]
              type: object
  tool lookalike_domains:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              domain: {maxLength: 2000, minLength: 1, type: string}
              max_candidates: {default: 1000, maximum: 3000, minimum: 1, type: integer}
              owned: {items: {maxLength: 300, type: string}, maxItems: 500, type: array}
            required: [domain]
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                checked: {type: integer}
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                lookalikes:
                  items:
                    additionalProperties: false
                    properties:
                      addresses: {items: {type: string}, type: array}
                      display: {type: string}
                      domain: {type: string}
                      mail_servers: {items: {type: string}, type: array}
                      name_servers: {items: {type: string}, type: array}
                      technique: {type: string}
                    required: [domain, display, technique, addresses, mail_servers, name_servers]
                    type: object
                  type: array
                subject: {type: string}
                summary: {type: string}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
              required: [summary, findings, unchecked, checked, lookalikes]
              type: object
  tool password_strength:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              min_length: {maximum: 128, minimum: 1, type: integer}
              password: {format: password, maxLength: 1024, minLength: 1, type: string}
              related_words: {items: {maxLength: 200, type: string}, maxItems: 50, type: array, writeOnly: true}
            required: [password]
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                guesses_log10: {type: integer}
                patterns: {items: {type: string}, type: array}
                score: {type: integer}
                subject: {type: string}
                summary: {type: string}
                time_to_guess:
                  additionalProperties: false
                  properties: {fast_hash: {type: string}, online: {type: string}, slow_hash: {type: string}}
                  required: [online, slow_hash, fast_hash]
                  type: object
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
              required: [summary, findings, unchecked, score, guesses_log10, patterns, time_to_guess]
              type: object
  tool port_scanner:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              banners: {default: true, type: boolean}
              concurrency: {default: 256, maximum: 1000, minimum: 1, type: integer}
              ports: {maxLength: 4000, minLength: 1, type: string}
              target: {maxLength: 300, minLength: 1, type: string}
              timeout_ms: {default: 1500, maximum: 10000, minimum: 50, type: integer}
            required: [target]
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                counts:
                  additionalProperties: false
                  properties: {closed: {type: integer}, open: {type: integer}, unknown: {type: integer}}
                  required: [open, closed, unknown]
                  type: object
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                open_ports:
                  items:
                    additionalProperties: false
                    properties:
                      banner: {type: string}
                      host: {type: string}
                      identified_by: {enum: [banner, port, nothing], type: string}
                      port: {type: integer}
                      service: {type: string}
                      tls: {type: boolean}
                    required: [host, port, service, identified_by]
                    type: object
                  type: array
                subject: {type: string}
                summary: {type: string}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
              required: [summary, findings, unchecked, open_ports, counts]
              type: object
  tool redirect_tracer:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              max_hops: {default: 15, maximum: 30, minimum: 1, type: integer}
              url: {maxLength: 8000, minLength: 1, type: string, writeOnly: true}
            required: [url]
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                final_url: {type: string}
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                hops:
                  items:
                    additionalProperties: false
                    properties: {next: {type: string}, redirect: {enum: [http, refresh, meta], type: string}, status: {type: integer}, url: {type: string}}
                    required: [url, status]
                    type: object
                  type: array
                outcome: {enum: [arrived, loop, too_many_hops, refused, failed], type: string}
                script_redirects: {items: {type: string}, type: array}
                subject: {type: string}
                summary: {type: string}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
                visited: {type: boolean}
              required: [summary, findings, unchecked, visited, outcome, hops, script_redirects]
              type: object
  tool reputation_lookup:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties: {indicator: {maxLength: 4000, minLength: 1, type: string}, use_providers: {default: true, type: boolean}}
            required: [indicator]
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                sources:
                  items:
                    additionalProperties: false
                    properties:
                      detail: {type: string}
                      fetched_at: {type: string}
                      source: {enum: [stored, virustotal, abuseipdb, malwarebazaar], type: string}
                      verdict: {enum: [malicious, suspicious, not_flagged, unavailable, skipped], type: string}
                    required: [source, verdict, detail]
                    type: object
                  type: array
                subject: {type: string}
                summary: {type: string}
                type: {type: string}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
                verdict: {enum: [malicious, suspicious, not_flagged, unknown], type: string}
              required: [summary, findings, unchecked, type, verdict, sources]
              type: object
  tool saml_analyzer:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              at: {format: date-time, type: string}
              audience: {maxLength: 2000, type: string}
              base64: {pattern: "^[A-Za-z0-9+/_\\s-]*=?=?\\s*$", type: string, writeOnly: true}
              certificate: {maxLength: 65536, type: string, writeOnly: true}
              file_id: {maxLength: 100, type: string}
              issuer: {maxLength: 2000, type: string}
              recipient: {maxLength: 2000, type: string}
              text: {type: string, writeOnly: true}
            required: []
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                assertions:
                  items:
                    additionalProperties: false
                    properties:
                      attributes:
                        items:
                          additionalProperties: false
                          properties: {name: {type: string}, values: {items: {type: string}, type: array}}
                          required: [name, values]
                          type: object
                        type: array
                      audiences: {items: {type: string}, type: array}
                      is_verified: {type: boolean}
                      issuer: {type: string}
                      location: {type: string}
                      name_id: {type: string}
                      not_before: {type: string}
                      not_on_or_after: {type: string}
                    required: [location, is_verified, audiences, attributes]
                    type: object
                  type: array
                destination: {type: string}
                encoding: {enum: [xml, base64, deflate], type: string}
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                issuer: {type: string}
                signatures:
                  items:
                    additionalProperties: false
                    properties:
                      algorithm: {type: string}
                      certificate_sha256: {type: string}
                      certificate_subject: {type: string}
                      location: {type: string}
                      status: {enum: [valid, self_consistent, invalid, not_verified], type: string}
                    required: [location, algorithm, status]
                    type: object
                  type: array
                status: {type: string}
                subject: {type: string}
                summary: {type: string}
                type: {type: string}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
              required: [summary, findings, unchecked, type, encoding, signatures, assertions]
              type: object
  tool secret_scanner:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              base64: {pattern: "^[A-Za-z0-9+/_\\s-]*=?=?\\s*$", type: string, writeOnly: true}
              file_id: {maxLength: 100, type: string}
              text: {type: string, writeOnly: true}
            required: []
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                secrets:
                  items:
                    additionalProperties: false
                    properties: {column: {type: integer}, line: {type: integer}, masked: {type: string}, rule: {type: string}}
                    required: [rule, line, column, masked]
                    type: object
                  type: array
                subject: {type: string}
                summary: {type: string}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
              required: [summary, findings, unchecked, secrets]
              type: object
  tool sigma_matcher:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              base64: {pattern: "^[A-Za-z0-9+/_\\s-]*=?=?\\s*$", type: string, writeOnly: true}
              file_id: {maxLength: 100, type: string}
              rules: {maxLength: 900000, minLength: 1, type: string, writeOnly: true}
              text: {type: string, writeOnly: true}
            required: [rules]
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                events: {type: integer}
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                matches:
                  items:
                    additionalProperties: false
                    properties:
                      author: {type: string}
                      count: {type: integer}
                      id: {type: string}
                      positions: {items: {type: integer}, type: array}
                      tags: {items: {type: string}, type: array}
                      title: {type: string}
                    required: [title, tags, count, positions]
                    type: object
                  type: array
                rules_run: {type: integer}
                subject: {type: string}
                summary: {type: string}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
                unreadable_records: {type: integer}
              required: [summary, findings, unchecked, events, unreadable_records, rules_run, matches]
              type: object
  tool smtp_tls:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              mode: {enum: [starttls, implicit], type: string}
              target: {maxLength: 300, minLength: 1, type: string}
              timeout_ms: {default: 15000, maximum: 30000, minimum: 50, type: integer}
              trusted_ca: {maxLength: 100000, type: string, writeOnly: true}
            required: [target]
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                banner: {type: string}
                certificates:
                  items:
                    additionalProperties: false
                    properties:
                      days_left: {type: integer}
                      is_authority: {type: boolean}
                      issuer: {type: string}
                      key:
                        additionalProperties: false
                        properties: {algorithm: {type: string}, bits: {type: integer}, curve: {type: string}, spki_sha256: {type: string}}
                        required: [algorithm, spki_sha256]
                        type: object
                      names: {items: {type: string}, type: array}
                      not_after: {type: string}
                      not_before: {type: string}
                      serial: {type: string}
                      sha256: {type: string}
                      signature_algorithm: {type: string}
                      subject: {type: string}
                    required: [subject, issuer, serial, not_before, not_after, days_left, names, is_authority, key, signature_algorithm, sha256]
                    type: object
                  type: array
                extensions_in_clear: {items: {type: string}, type: array}
                extensions_over_tls: {items: {type: string}, type: array}
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                mode: {enum: [starttls, implicit], type: string}
                protocols:
                  items:
                    additionalProperties: false
                    properties:
                      cipher_suites: {items: {type: string}, type: array}
                      name: {type: string}
                      status: {enum: [accepted, refused, unknown], type: string}
                    required: [name, status, cipher_suites]
                    type: object
                  type: array
                subject: {type: string}
                summary: {type: string}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
              required: [summary, findings, unchecked, mode, banner, protocols, certificates]
              type: object
  tool ssh_audit:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties: {target: {maxLength: 300, minLength: 1, type: string}, timeout_ms: {default: 10000, maximum: 30000, minimum: 50, type: integer}}
            required: [target]
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                algorithms:
                  additionalProperties: false
                  properties:
                    cipher: {items: {type: string}, type: array}
                    compression: {items: {type: string}, type: array}
                    host_key: {items: {type: string}, type: array}
                    key_exchange: {items: {type: string}, type: array}
                    mac: {items: {type: string}, type: array}
                  required: [key_exchange, host_key, cipher, mac, compression]
                  type: object
                banner: {type: string}
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                host_keys:
                  items:
                    additionalProperties: false
                    properties: {bits: {type: integer}, fingerprint: {type: string}, type: {type: string}}
                    required: [type, fingerprint]
                    type: object
                  type: array
                subject: {type: string}
                summary: {type: string}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
              required: [summary, findings, unchecked, banner, host_keys]
              type: object
  tool sshd_config_analyzer:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              base64: {pattern: "^[A-Za-z0-9+/_\\s-]*=?=?\\s*$", type: string, writeOnly: true}
              file_id: {maxLength: 100, type: string}
              text: {type: string, writeOnly: true}
            required: []
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                match_blocks: {items: {type: string}, type: array}
                settings:
                  items:
                    additionalProperties: false
                    properties: {keyword: {type: string}, line: {type: integer}, value: {type: string}}
                    required: [keyword, value]
                    type: object
                  type: array
                subject: {type: string}
                summary: {type: string}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
              required: [summary, findings, unchecked, settings, match_blocks]
              type: object
  tool subdomain_takeover:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              names: {items: {maxLength: 253, type: string}, maxItems: 200, type: array}
              target: {maxLength: 2000, minLength: 1, type: string}
            required: [target]
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                names:
                  items:
                    additionalProperties: false
                    properties:
                      cnames: {items: {type: string}, type: array}
                      name: {type: string}
                      provider: {type: string}
                      status: {enum: [at_risk, no_sign, absent, unknown], type: string}
                    required: [name, status, cnames]
                    type: object
                  type: array
                subject: {type: string}
                summary: {type: string}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
              required: [summary, findings, unchecked, names]
              type: object
  tool terraform_plan_analyzer:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              base64: {pattern: "^[A-Za-z0-9+/_\\s-]*=?=?\\s*$", type: string, writeOnly: true}
              file_id: {maxLength: 100, type: string}
              text: {type: string, writeOnly: true}
            required: []
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                changes:
                  additionalProperties: false
                  properties: {create: {type: integer}, delete: {type: integer}, replace: {type: integer}, update: {type: integer}}
                  required: [create, update, replace, delete]
                  type: object
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                subject: {type: string}
                summary: {type: string}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
              required: [summary, findings, unchecked, changes]
              type: object
  tool tls_scanner:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              target: {maxLength: 300, minLength: 1, type: string}
              timeout_ms: {default: 5000, maximum: 30000, minimum: 50, type: integer}
              trusted_ca: {maxLength: 100000, type: string, writeOnly: true}
            required: [target]
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                certificates:
                  items:
                    additionalProperties: false
                    properties:
                      days_left: {type: integer}
                      is_authority: {type: boolean}
                      issuer: {type: string}
                      key:
                        additionalProperties: false
                        properties: {algorithm: {type: string}, bits: {type: integer}, curve: {type: string}, spki_sha256: {type: string}}
                        required: [algorithm, spki_sha256]
                        type: object
                      names: {items: {type: string}, type: array}
                      not_after: {type: string}
                      not_before: {type: string}
                      serial: {type: string}
                      sha256: {type: string}
                      signature_algorithm: {type: string}
                      subject: {type: string}
                    required: [subject, issuer, serial, not_before, not_after, days_left, names, is_authority, key, signature_algorithm, sha256]
                    type: object
                  type: array
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                protocols:
                  items:
                    additionalProperties: false
                    properties:
                      cipher_suites: {items: {type: string}, type: array}
                      name: {type: string}
                      status: {enum: [accepted, refused, unknown], type: string}
                    required: [name, status, cipher_suites]
                    type: object
                  type: array
                subject: {type: string}
                summary: {type: string}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
              required: [summary, findings, unchecked, protocols, certificates]
              type: object
  tool url_analyzer:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              protected_domains: {items: {maxLength: 253, type: string}, maxItems: 50, type: array}
              url: {maxLength: 16384, minLength: 1, type: string, writeOnly: true}
            required: [url]
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                defanged: {type: string}
                destination: {type: string}
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                host: {type: string}
                registered_domain: {type: string}
                subject: {type: string}
                summary: {type: string}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
                unicode_host: {type: string}
                via:
                  items: {additionalProperties: false, properties: {host: {type: string}, kind: {type: string}}, required: [host, kind], type: object}
                  type: array
              required: [summary, findings, unchecked, destination, defanged, via]
              type: object
  tool web_log_analyzer:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              base64: {pattern: "^[A-Za-z0-9+/_\\s-]*=?=?\\s*$", type: string, writeOnly: true}
              behind_proxy: {default: false, type: boolean}
              file_id: {maxLength: 100, type: string}
              login_threshold: {default: 20, maximum: 200, minimum: 3, type: integer}
              text: {type: string, writeOnly: true}
            required: []
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                attacks: {type: integer}
                attacks_answered: {type: integer}
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                requests: {type: integer}
                statuses: {additionalProperties: {type: integer}, type: object}
                subject: {type: string}
                summary: {type: string}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
                unreadable_lines: {type: integer}
              required: [summary, findings, unchecked, requests, unreadable_lines, statuses, attacks, attacks_answered]
              type: object
  tool web_technologies:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties: {target: {maxLength: 2000, minLength: 1, type: string}}
            required: [target]
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                subject: {type: string}
                summary: {type: string}
                technologies:
                  items:
                    additionalProperties: false
                    properties: {category: {type: string}, evidence: {type: string}, name: {type: string}, version: {type: string}}
                    required: [name, category, evidence]
                    type: object
                  type: array
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
                visited: {items: {type: string}, type: array}
              required: [summary, findings, unchecked, visited, technologies]
              type: object
  tool whois_lookup:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              expiry_days: {default: 30, maximum: 3650, minimum: 0, type: integer}
              new_days: {default: 30, maximum: 3650, minimum: 0, type: integer}
              query: {maxLength: 2000, minLength: 1, type: string}
            required: [query]
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                kind: {enum: [domain, address, asn], type: string}
                record:
                  additionalProperties: false
                  nullable: true
                  properties:
                    abuse_email: {nullable: true, type: string}
                    country: {nullable: true, type: string}
                    created_date: {nullable: true, type: string}
                    domain: {type: string}
                    expires_date: {nullable: true, type: string}
                    name_servers: {items: {type: string}, type: array}
                    network_name: {nullable: true, type: string}
                    organization: {nullable: true, type: string}
                    registrant_name: {nullable: true, type: string}
                    registrar: {nullable: true, type: string}
                    statuses: {items: {type: string}, type: array}
                    updated_date: {nullable: true, type: string}
                  required: [registrar, abuse_email, created_date, updated_date]
                  type: object
                subject: {type: string}
                summary: {type: string}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
              required: [summary, findings, unchecked, kind, record]
              type: object
  tool yara_scanner:
    requestBody:
      content:
        application/json:
          schema:
            additionalProperties: false
            properties:
              base64: {pattern: "^[A-Za-z0-9+/_\\s-]*=?=?\\s*$", type: string, writeOnly: true}
              file_id: {maxLength: 100, type: string}
              rules: {maxLength: 900000, minLength: 1, type: string, writeOnly: true}
              text: {type: string, writeOnly: true}
            required: [rules]
            type: object
    responses:
      "200":
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                findings:
                  items:
                    additionalProperties: false
                    properties:
                      evidence: {type: string}
                      fix: {type: string}
                      host: {type: string}
                      location: {type: string}
                      port: {type: integer}
                      rule: {type: string}
                      severity: {enum: [critical, high, medium, low, info], type: string}
                      title: {type: string}
                    required: [rule, severity, title, location, evidence, fix]
                    type: object
                  type: array
                matches:
                  items:
                    additionalProperties: false
                    properties:
                      metadata: {additionalProperties: {type: string}, type: object}
                      patterns:
                        items:
                          additionalProperties: false
                          properties: {count: {type: integer}, name: {type: string}, offsets: {items: {type: integer}, type: array}}
                          required: [name, count, offsets]
                          type: object
                        type: array
                      rule: {type: string}
                      tags: {items: {type: string}, type: array}
                    required: [rule, tags, metadata, patterns]
                    type: object
                  type: array
                subject: {type: string}
                summary: {type: string}
                unchecked:
                  items: {additionalProperties: false, properties: {what: {type: string}, why: {type: string}}, required: [what, why], type: object}
                  type: array
                warnings: {items: {type: string}, type: array}
              required: [summary, findings, unchecked, matches, warnings]
              type: object
  undoRun:
    parameters: [^parameters/RunId, {in: query, name: step, schema: {maxLength: 500, type: string}}]
    responses:
      "202": ^responses/RunAccepted
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "409": ^responses/Conflict
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/responder/runs/{run_id}/undo
    security: [{token: []}, {key: []}]
    x-role: member
    x-scope: write
  unlinkSingleSignOn:
    requestBody: {content: {application/json: {schema: ^schemas/Proof}}, required: true}
    responses:
      "200": {content: {application/json: {schema: ^schemas/Message}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "409": ^responses/Conflict
      "413": ^responses/TooLarge
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/identity/users/me/sso/unlink
    security: [{token: []}]
    x-role: user
    x-scope: none
  unlockUser:
    parameters: [^parameters/UserId]
    responses:
      "200": {content: {application/json: {schema: ^schemas/Message}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/identity/admin/users/{user_id}/unlock
    security: [{token: []}, {key: []}]
    x-role: superuser
    x-scope: admin
  updateAlert:
    parameters: [^parameters/Id]
    requestBody: {content: {application/json: {schema: ^schemas/AlertChanges}}, required: true}
    responses:
      "200": ^responses/AlertReply
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "413": ^responses/TooLarge
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: PATCH /api/v1/responder/alerts/{id}
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: member
    x-scope: write
  updateAsset:
    parameters: [^parameters/Id]
    requestBody: {content: {application/json: {schema: ^schemas/AssetChanges}}, required: true}
    responses:
      "200": {content: {application/json: {schema: ^schemas/Asset}}}
      "400": ^responses/FlatBadRequest
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "404": ^responses/FlatNotFound
      "413": ^responses/FlatTooLarge
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: PUT /api/v1/guardian/assets/{id}/
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: member
    x-scope: write
  updateCase:
    parameters: [^parameters/Id]
    requestBody: {content: {application/json: {schema: ^schemas/CaseChanges}}, required: true}
    responses:
      "200": ^responses/CaseReply
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "413": ^responses/TooLarge
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: PATCH /api/v1/responder/cases/{id}
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: member
    x-scope: write
  updateCloudAccount:
    parameters: [^parameters/Id]
    requestBody: {content: {application/json: {schema: ^schemas/CloudAccountChanges}}, required: true}
    responses:
      "200": {content: {application/json: {schema: ^schemas/CloudAccount}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "413": ^responses/TooLarge
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: PATCH /api/v1/cspm/accounts/{id}
    security: [{token: []}, {key: []}]
    x-role: admin
    x-scope: admin
  updateConnector:
    parameters: [^parameters/Id]
    requestBody: {content: {application/json: {schema: ^schemas/ConnectorChanges}}, required: true}
    responses:
      "200": ^responses/ConnectorReply
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "413": ^responses/TooLarge
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: PATCH /api/v1/responder/connectors/{id}
    security: [{token: []}, {key: []}]
    x-role: admin
    x-scope: admin
  updateCveSource:
    parameters: [{in: path, name: name, required: true, schema: ^schemas/CveSourceName}]
    requestBody: {content: {application/json: {schema: ^schemas/CveSourceChanges}}, required: true}
    responses:
      "200": ^responses/CveSourceReply
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "413": ^responses/TooLarge
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: PATCH /api/v1/data/cves/sources/{name}
    security: [{token: []}, {key: []}]
    x-role: superuser
    x-scope: admin
  updateDataSettings:
    requestBody: {content: {application/json: {schema: ^schemas/DataSettingsChanges}}, required: true}
    responses:
      "200": {content: {application/json: {schema: ^schemas/DataSettings}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "413": ^responses/TooLarge
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: PATCH /api/v1/data/settings
    security: [{token: []}, {key: []}]
    x-role: admin
    x-scope: admin
  updateIndicator:
    parameters: [{in: path, name: id, required: true, schema: {type: string}}]
    requestBody: {content: {application/json: {schema: ^schemas/IndicatorChanges}}, required: true}
    responses:
      "200": {content: {application/json: {schema: ^schemas/IndicatorDetail}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "413": ^responses/TooLarge
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: PATCH /api/v1/data/indicators/{id}
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: member
    x-scope: write
  updateIntegration:
    parameters: [^parameters/Id]
    requestBody: {content: {application/json: {schema: ^schemas/IntegrationChanges}}, required: true}
    responses:
      "200": ^responses/IntegrationReply
      "400": ^responses/FlatBadRequest
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "404": ^responses/FlatNotFound
      "413": ^responses/FlatTooLarge
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: PATCH /api/v1/guardian/integrations/{id}/
    security: [{token: []}, {key: []}]
    x-role: admin
    x-scope: admin
  updateMe:
    requestBody: {content: {application/json: {schema: ^schemas/AccountChanges}}, required: true}
    responses:
      "200": ^responses/UserReply
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "409": ^responses/Conflict
      "413": ^responses/TooLarge
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: PATCH /api/v1/identity/users/me
    security: [{token: []}]
    x-role: user
    x-scope: none
  updateProfile:
    requestBody: {content: {application/json: {schema: ^schemas/AccountChanges}}, required: true}
    responses:
      "200": ^responses/UserReply
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "409": ^responses/Conflict
      "413": ^responses/TooLarge
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: PATCH /api/v1/identity/admin/me/profile
    security: [{token: []}]
    x-role: user
    x-scope: none
  updatePublicFeed:
    parameters: [{in: path, name: key, required: true, schema: {type: string}}]
    requestBody: {content: {application/json: {schema: ^schemas/PublicFeedChanges}}, required: true}
    responses:
      "200": {content: {application/json: {schema: ^schemas/PublicFeed}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "413": ^responses/TooLarge
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: PATCH /api/v1/data/catalog/{key}
    security: [{token: []}, {key: []}]
    x-role: superuser
    x-scope: admin
  updateScanSchedule:
    parameters: [^parameters/Id]
    requestBody: {content: {application/json: {schema: ^schemas/ScheduleChanges}}, required: true}
    responses:
      "200": {content: {application/json: {schema: ^schemas/ScanSchedule}}}
      "400": ^responses/FlatBadRequest
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "404": ^responses/FlatNotFound
      "413": ^responses/FlatTooLarge
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: PATCH /api/v1/guardian/scan-schedules/{id}/
    security: [{token: []}, {key: []}]
    x-role: member
    x-scope: write
  updateScanner:
    parameters: [^parameters/Id]
    requestBody: {content: {application/json: {schema: ^schemas/ScannerChanges}}, required: true}
    responses:
      "200": ^responses/ScannerReply
      "400": ^responses/FlatBadRequest
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "404": ^responses/FlatNotFound
      "413": ^responses/FlatTooLarge
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: PATCH /api/v1/guardian/scanners/{id}/
    security: [{token: []}, {key: []}]
    x-role: admin
    x-scope: admin
  updateSource:
    parameters: [{in: path, name: source_id, required: true, schema: {type: string}}]
    requestBody: {content: {application/json: {schema: ^schemas/SourceChanges}}, required: true}
    responses:
      "200": {content: {application/json: {schema: ^schemas/Source}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "409": ^responses/Conflict
      "413": ^responses/TooLarge
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: PATCH /api/v1/data/sources/{source_id}
    security: [{token: []}, {key: []}]
    x-role: admin
    x-scope: admin
  updateSubscription:
    parameters: [^parameters/Id]
    requestBody: {content: {application/json: {schema: ^schemas/SubscriptionChanges}}, required: true}
    responses:
      "200": {content: {application/json: {schema: ^schemas/Subscription}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "413": ^responses/TooLarge
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: PATCH /api/v1/responder/subscriptions/{id}
    security: [{token: []}, {key: []}]
    x-role: admin
    x-scope: admin
  updateTeam:
    parameters: [^parameters/TeamId]
    requestBody: {content: {application/json: {schema: ^schemas/TeamChanges}}, required: true}
    responses:
      "200": ^responses/TeamReply
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "409": ^responses/Conflict
      "413": ^responses/TooLarge
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: PUT /api/v1/identity/admin/teams/{team_id}
    security: [{token: []}, {key: []}]
    x-role: admin
    x-scope: admin
  updateTicket:
    parameters: [^parameters/Id]
    requestBody: {content: {application/json: {schema: ^schemas/TicketChanges}}, required: true}
    responses:
      "200": ^responses/TicketReply
      "400": ^responses/FlatBadRequest
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "404": ^responses/FlatNotFound
      "413": ^responses/FlatTooLarge
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: PATCH /api/v1/guardian/remediation-tickets/{id}/
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: member
    x-scope: write
  updateToolProvider:
    parameters: [{in: path, name: provider_id, required: true, schema: {type: string}}]
    requestBody: {content: {application/json: {schema: ^schemas/ToolProviderChanges}}, required: true}
    responses:
      "200": {content: {application/json: {schema: ^schemas/ToolProvider}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "413": ^responses/TooLarge
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: PATCH /api/v1/tools/providers/{provider_id}
    security: [{token: []}, {key: []}]
    x-role: admin
    x-scope: admin
  updateUser:
    parameters: [^parameters/UserId]
    requestBody: {content: {application/json: {schema: ^schemas/UserChanges}}, required: true}
    responses:
      "200": ^responses/UserReply
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "409": ^responses/Conflict
      "413": ^responses/TooLarge
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: PATCH /api/v1/identity/users/{user_id}
    security: [{token: []}]
    x-role: superuser
    x-scope: none
  updateVulnerabilities:
    requestBody: {content: {application/json: {schema: ^schemas/BulkTriage}}, required: true}
    responses:
      "200": {content: {application/json: {schema: ^schemas/BulkOutcome}}}
      "400": ^responses/FlatBadRequest
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "404": ^responses/FlatNotFound
      "413": ^responses/FlatTooLarge
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: POST /api/v1/guardian/vulnerabilities/bulk/
    security: [{token: []}, {key: []}]
    x-role: member
    x-scope: write
  updateVulnerability:
    parameters: [^parameters/Id]
    requestBody: {content: {application/json: {schema: ^schemas/Triage}}, required: true}
    responses:
      "200": ^responses/VulnerabilityReply
      "400": ^responses/FlatBadRequest
      "401": ^responses/FlatUnauthenticated
      "403": ^responses/FlatForbidden
      "404": ^responses/FlatNotFound
      "413": ^responses/FlatTooLarge
      "429": ^responses/FlatTooManyRequests
      default: ^responses/FlatFailure
    route: PATCH /api/v1/guardian/vulnerabilities/{id}/
    security: [{token: []}, {key: []}]
    x-action: true
    x-role: member
    x-scope: write
  uploadToolFile:
    requestBody:
      content: {application/octet-stream: {schema: {format: binary, type: string}}, multipart/form-data: {schema: ^schemas/MultipartUpload}}
    responses:
      "201": {content: {application/json: {schema: ^schemas/ToolUpload}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "413": ^responses/TooLarge
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/tools/files
    security: [{token: []}, {key: []}]
    x-role: member
    x-scope: write
  validatePlaybook:
    requestBody: {content: {application/octet-stream: {schema: {format: binary, type: string}}}, required: true}
    responses:
      "200": {content: {application/json: {schema: ^schemas/PlaybookVerdict}}}
      "400": ^responses/BadRequest
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "413": ^responses/TooLarge
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /api/v1/responder/playbooks/validate
    security: [{token: []}, {key: []}]
    x-role: viewer
    x-scope: read
  verifyAuditLog:
    parameters: [^parameters/TeamId, {in: query, name: head, schema: {pattern: "^[0-9a-f]{64}$", type: string}}]
    responses:
      "200": {content: {application/json: {schema: ^schemas/AuditVerdict}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: GET /api/v1/identity/teams/{team_id}/audit/verify
    security: [{token: []}, {key: []}]
    x-role: admin
    x-scope: admin
  verifyEmail:
    requestBody: {content: {application/json: {schema: ^schemas/Verification}}, required: true}
    responses:
      "200": ^responses/UserReply
      "400": ^responses/BadRequest
      "413": ^responses/TooLarge
      "422": ^responses/Unprocessable
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: POST /auth/verify
    security: []
    x-limit: address
    x-role: public
    x-scope: none
  withdrawInvitation:
    parameters: [^parameters/TeamId, {in: path, name: email, required: true, schema: {type: string}}]
    responses:
      "200": {content: {application/json: {schema: ^schemas/Message}}}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: DELETE /api/v1/identity/admin/teams/{team_id}/invitations/{email}
    security: [{token: []}, {key: []}]
    x-limit: exempt
    x-role: admin
    x-scope: admin
  withdrawScanTarget:
    parameters: [^parameters/TeamId, ^parameters/Id]
    responses:
      "204": {}
      "401": ^responses/Unauthenticated
      "403": ^responses/Forbidden
      "404": ^responses/NotFound
      "429": ^responses/TooManyRequests
      default: ^responses/Failure
    route: DELETE /api/v1/tools/admin/teams/{team_id}/scan-scope/{id}
    security: [{token: []}, {key: []}]
    x-role: superuser
    x-scope: admin
components:
  parameters:
    AuditAction: {in: query, name: action, schema: {maxLength: 200, type: string}}
    AuditFormat: {in: query, name: format, schema: {default: ndjson, enum: [ndjson, csv], type: string}}
    AuditLimit: {in: query, name: limit, schema: {default: 50, minimum: 1, type: integer}}
    AuditResource: {in: query, name: resource_id, schema: {maxLength: 254, type: string}}
    AuditSearch: {in: query, name: q, schema: {maxLength: 200, type: string}}
    AuditService: {in: query, name: service, schema: {maxLength: 200, type: string}}
    AuditSince: {in: query, name: since, schema: {format: date-time, type: string}}
    AuditUntil: {in: query, name: until, schema: {format: date-time, type: string}}
    AuditUser: {in: query, name: user_id, schema: {maxLength: 200, type: string}}
    CloudDays: {in: query, name: days, schema: {default: 30, maximum: 365, minimum: 1, type: integer}}
    CloudLimit: {in: query, name: limit, schema: {default: 100, maximum: 1000, minimum: 1, type: integer}}
    DataLimit: {in: query, name: limit, schema: {default: 50, minimum: 1, type: integer}}
    Days: {in: query, name: days, schema: {default: 30, maximum: 365, minimum: 1, type: integer}}
    FilterAsset: {in: query, name: asset_id, schema: {maxLength: 100, type: string}}
    FilterAssignedTo: {in: query, name: assigned_to, schema: {maxLength: 500, type: string}}
    FilterCve: {in: query, name: cve, schema: {maxLength: 500, type: string}}
    FilterCvssScoreMax: {in: query, name: cvss_score_max, schema: {maximum: 10, minimum: 0, type: number}}
    FilterCvssScoreMin: {in: query, name: cvss_score_min, schema: {maximum: 10, minimum: 0, type: number}}
    FilterHasExploit: {in: query, name: has_exploit, schema: {type: boolean}}
    FilterIsKev: {in: query, name: is_kev, schema: {type: boolean}}
    FilterOpen: {in: query, name: is_open, schema: {type: boolean}}
    FilterOverdue: {in: query, name: overdue, schema: {type: boolean}}
    FilterPackage: {in: query, name: package, schema: {maxLength: 500, type: string}}
    FilterQ: {in: query, name: q, schema: {maxLength: 500, type: string}}
    FilterSeverity: {in: query, name: severity, schema: ^schemas/Severity}
    FilterStatus: {in: query, name: status, schema: ^schemas/FindingStatus}
    FilterTag: {in: query, name: tag, schema: {maxLength: 500, type: string}}
    From: {in: query, name: from, schema: {format: date, type: string}}
    GuardianLimit: {in: query, name: limit, schema: {default: 20, minimum: 1, type: integer}}
    Id: {in: path, name: id, required: true, schema: {type: string}}
    KeyPrefix: {in: path, name: key_prefix, required: true, schema: {type: string}}
    Offset: {in: query, name: offset, schema: {default: 0, maximum: 1000000000, minimum: 0, type: integer}}
    PlaybookId: {in: path, name: playbook_id, required: true, schema: {type: string}}
    ResponderLimit: {in: query, name: limit, schema: {default: 50, minimum: 1, type: integer}}
    RunId: {in: path, name: run_id, required: true, schema: {type: string}}
    ScanId: {in: path, name: scan_id, required: true, schema: {pattern: "^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$", type: string}}
    TaskId: {in: path, name: task_id, required: true, schema: {type: string}}
    TeamId: {in: path, name: team_id, required: true, schema: {type: string}}
    To: {in: query, name: to, schema: {format: date, type: string}}
    ToolId: {in: path, name: tool_id, required: true, schema: {type: string}}
    UserId: {in: path, name: user_id, required: true, schema: {type: string}}
    Wait: {in: query, name: wait, schema: {default: false, type: boolean}}
  responses:
    AlertReply: {content: {application/json: {schema: ^schemas/Alert}}}
    Alive:
      content:
        application/json: {schema: {additionalProperties: false, properties: {status: {enum: [alive], type: string}}, required: [status], type: object}}
    AuditExportReply: {content: {application/x-ndjson: {schema: {type: string}}, text/csv: {schema: {type: string}}}}
    AuditPageReply: {content: {application/json: {schema: ^schemas/AuditPage}}}
    BadRequest: {content: {application/json: {schema: ^schemas/Error}}}
    CaseReply: {content: {application/json: {schema: ^schemas/Case}}}
    Conflict: {content: {application/json: {schema: ^schemas/Error}}}
    ConnectorReply: {content: {application/json: {schema: ^schemas/Connector}}}
    CreatedKeyReply: {content: {application/json: {schema: ^schemas/CreatedApiKey}}}
    CveImportReply: {content: {application/json: {schema: ^schemas/CveImport}}}
    CveSourceReply: {content: {application/json: {schema: ^schemas/CveSource}}}
    Exposition: {content: {text/plain: {schema: {type: string}}}}
    Failure: {content: {application/json: {schema: ^schemas/Error}}}
    FlatBadRequest: {content: {application/json: {schema: ^schemas/FlatError}}}
    FlatConflict: {content: {application/json: {schema: ^schemas/FlatError}}}
    FlatFailure: {content: {application/json: {schema: ^schemas/FlatError}}}
    FlatForbidden: {content: {application/json: {schema: ^schemas/FlatError}}}
    FlatNotFound: {content: {application/json: {schema: ^schemas/FlatError}}}
    FlatTooLarge: {content: {application/json: {schema: ^schemas/FlatError}}}
    FlatTooManyRequests: {content: {application/json: {schema: ^schemas/FlatError}}, headers: {Retry-After: {schema: {type: integer}}}}
    FlatUnauthenticated: {content: {application/json: {schema: ^schemas/FlatError}}}
    Forbidden: {content: {application/json: {schema: ^schemas/Error}}}
    Healthy: {content: {application/json: {schema: ^schemas/Health}}}
    IntegrationReply: {content: {application/json: {schema: ^schemas/Integration}}}
    KeyReply: {content: {application/json: {schema: ^schemas/ApiKey}}}
    KeysReply: {content: {application/json: {schema: {items: ^schemas/ApiKey, type: array}}}}
    MailReply: {content: {application/json: {schema: ^schemas/MailOutcome}}}
    NotFound: {content: {application/json: {schema: ^schemas/Error}}}
    PlaybookReply: {content: {application/json: {schema: ^schemas/Playbook}}}
    PolicyReply: {content: {application/json: {schema: ^schemas/Policy}}}
    Ready: {content: {application/json: {schema: ^schemas/Readiness}}}
    RecoveryCodesReply: {content: {application/json: {schema: ^schemas/RecoveryCodes}}}
    RunAccepted: {content: {application/json: {schema: ^schemas/Run}}}
    ScanJobReply: {content: {application/json: {schema: ^schemas/ScanJob}}}
    ScannerReply: {content: {application/json: {schema: ^schemas/Scanner}}}
    ScopeReply: {content: {application/json: {schema: ^schemas/ScopeList}}}
    StatsReply: {content: {application/json: {schema: ^schemas/SystemStats}}}
    TeamReply: {content: {application/json: {schema: ^schemas/Team}}}
    TicketReply: {content: {application/json: {schema: ^schemas/Ticket}}}
    TokenReply: {content: {application/json: {schema: ^schemas/Token}}}
    TooLarge: {content: {application/json: {schema: ^schemas/Error}}}
    TooManyRequests: {content: {application/json: {schema: ^schemas/Error}}, headers: {Retry-After: {schema: {type: integer}}}}
    Unauthenticated: {content: {application/json: {schema: ^schemas/Error}}}
    Unprocessable: {content: {application/json: {schema: ^schemas/Error}}}
    UserReply: {content: {application/json: {schema: ^schemas/User}}}
    VulnerabilityReply: {content: {application/json: {schema: ^schemas/Vulnerability}}}
  schemas:
    Acceptance: {additionalProperties: false, properties: {token: {maxLength: 200, type: string}}, required: [token], type: object}
    AccountChanges:
      additionalProperties: false
      properties: {current_password: ^schemas/Password, email: ^schemas/Email, new_password: {type: string}, password: ^schemas/NewPassword}
      type: object
    AccountDeletion: {additionalProperties: false, properties: {current_password: ^schemas/Password, password: ^schemas/Password}, type: object}
    ActingRole: {enum: [viewer, member, admin], type: string}
    ActionList:
      additionalProperties: false
      properties: {actions: {items: ^schemas/PlaybookAction, type: array}}
      required: [actions]
      type: object
    ActivityDay:
      additionalProperties: false
      properties:
        active_users: ^schemas/Count
        date: {format: date, type: string}
        failed_logins: ^schemas/Count
        logins: ^schemas/Count
        registrations: ^schemas/Count
      required: [date, logins, failed_logins, active_users, registrations]
      type: object
    AffectedAsset:
      additionalProperties: false
      properties: {id: ^schemas/Id, ip_address: ^schemas/OptionalText, name: {type: string}, status: ^schemas/FindingStatus}
      required: [id, name, ip_address, status]
      type: object
    AgentsHealth:
      additionalProperties: false
      properties:
        services: ^schemas/AgentsParts
        status: {enum: [healthy, degraded], type: string}
        timestamp: ^schemas/Time
        uptime_seconds: ^schemas/Count
        version: {type: string}
      required: [status, timestamp, version, uptime_seconds, services]
      type: object
    AgentsInfo:
      additionalProperties: false
      properties:
        docs: {type: string}
        port: ^schemas/Count
        service: {type: string}
        status: {enum: [running], type: string}
        version: {type: string}
      required: [service, version, status, port, docs]
      type: object
    AgentsParts:
      additionalProperties: false
      properties:
        celery: ^schemas/PartHealth
        database: ^schemas/PartHealth
        model: ^schemas/ModelHealth
        openai: ^schemas/ModelHealth
        redis: ^schemas/PartHealth
        worker: ^schemas/PartHealth
      required: [database, worker, model, redis, celery, openai]
      type: object
    AgentsStats:
      additionalProperties: false
      properties:
        average_duration_seconds: {nullable: true, type: number}
        completed_today: ^schemas/Count
        failed_today: ^schemas/Count
        pending_tasks: ^schemas/Count
        running_tasks: ^schemas/Count
        success_rate: {nullable: true, type: number}
        total_analyses: ^schemas/Count
        uptime_seconds: ^schemas/Count
        verdicts: ^schemas/VerdictCounts
      required:
        - total_analyses
        - pending_tasks
        - running_tasks
        - completed_today
        - failed_today
        - average_duration_seconds
        - uptime_seconds
        - success_rate
        - verdicts
      type: object
    Alert:
      additionalProperties: false
      properties:
        asset_ids: ^schemas/Texts
        case_id: ^schemas/OptionalText
        data: {additionalProperties: true, type: object}
        dedup_key: {type: string}
        description: {type: string}
        first_seen: ^schemas/Time
        id: ^schemas/Id
        indicators: ^schemas/Texts
        last_seen: ^schemas/Time
        occurrences: ^schemas/Count
        severity: ^schemas/Severity
        source: ^schemas/AlertSource
        status: ^schemas/AlertStatus
        title: {type: string}
        updated_at: ^schemas/Time
      required:
        - id
        - title
        - description
        - severity
        - source
        - status
        - dedup_key
        - occurrences
        - indicators
        - asset_ids
        - data
        - case_id
        - first_seen
        - last_seen
        - updated_at
      type: object
    AlertChanges:
      additionalProperties: false
      properties: {case_id: {maxLength: 200, nullable: true, type: string}, severity: ^schemas/Severity, status: ^schemas/AlertStatus}
      type: object
    AlertPage:
      additionalProperties: false
      properties:
        count: ^schemas/Count
        next: ^schemas/PageLink
        pagination: ^schemas/Pagination
        previous: ^schemas/PageLink
        results: {items: ^schemas/Alert, type: array}
      required: [count, next, previous, results, pagination]
      type: object
    AlertSource: {enum: [api, webhook, sighting, exploited_cve, exposure, cloud_finding], type: string}
    AlertStatus: {enum: [open, acknowledged, closed], type: string}
    AllowListChecks:
      additionalProperties: false
      properties:
        lists:
          items:
            additionalProperties: false
            properties: {match: {enum: [whole, part, none], type: string}, name: {type: string}, ranges: {items: {type: string}, type: array}}
            required: [name, match, ranges]
            type: object
          type: array
      required: [lists]
      type: object
    AllowedValue:
      additionalProperties: false
      properties:
        asset_id: ^schemas/OptionalText
        created_at: ^schemas/Time
        id: ^schemas/Id
        origin: {enum: [team, asset], type: string}
        reason: ^schemas/OptionalText
        type: ^schemas/IndicatorType
        value: {type: string}
      required: [id, type, value, origin, asset_id, reason, created_at]
      type: object
    AllowedValuePage:
      additionalProperties: false
      properties:
        count: ^schemas/Count
        next: ^schemas/PageLink
        pagination: ^schemas/DataPagination
        previous: ^schemas/PageLink
        results: {items: ^schemas/AllowedValue, type: array}
      required: [count, next, previous, results, pagination]
      type: object
    AnalysedIoc:
      additionalProperties: false
      properties: {type: ^schemas/IocType, value: {type: string}}
      required: [type, value]
      type: object
    Analysis:
      additionalProperties: false
      properties:
        analysis_duration_seconds: {type: number}
        batch_id: ^schemas/OptionalText
        completed_at: ^schemas/OptionalTime
        confidence: {maximum: 1, minimum: 0, type: number}
        created_at: ^schemas/Time
        error: ^schemas/OptionalText
        evidence: {items: ^schemas/Evidence, type: array}
        executive_summary: {type: string}
        full_report: {type: string}
        ioc: ^schemas/AnalysedIoc
        model: ^schemas/ModelAccount
        pap: ^schemas/AnalysisPap
        priority: ^schemas/AnalysisPriority
        progress: {type: string}
        recommended_actions: ^schemas/Texts
        result_url: {type: string}
        rule: ^schemas/VerdictRule
        started_at: ^schemas/OptionalTime
        status: ^schemas/AnalysisStatus
        task_id: ^schemas/Id
        tlp: ^schemas/AnalysisTlp
        tool_problems: {items: ^schemas/ToolProblem, type: array}
        tools_used: ^schemas/Texts
        verdict: ^schemas/Verdict
      required: [task_id, status, ioc, priority, tlp, pap, batch_id, created_at, started_at, completed_at, progress, error, result_url]
      type: object
    AnalysisBatch:
      additionalProperties: false
      properties: {batch_id: ^schemas/Id, skipped: {items: ^schemas/SkippedIoc, type: array}, tasks: {items: ^schemas/Analysis, type: array}}
      required: [batch_id, tasks, skipped]
      type: object
    AnalysisBatchRequest:
      additionalProperties: false
      properties:
        iocs: {items: ^schemas/Ioc, maxItems: 100, type: array}
        pap: ^schemas/AnalysisPap
        priority: ^schemas/AnalysisPriority
        text: {maxLength: 200000, type: string}
        tlp: ^schemas/AnalysisTlp
      type: object
    AnalysisCancellation:
      additionalProperties: false
      properties: {message: {type: string}, status: {enum: [revoked], type: string}, task_id: ^schemas/Id}
      required: [message, task_id, status]
      type: object
    AnalysisPage:
      additionalProperties: false
      properties:
        count: ^schemas/Count
        next: ^schemas/PageLink
        pagination: ^schemas/Pagination
        previous: ^schemas/PageLink
        results: {items: ^schemas/Analysis, type: array}
      required: [count, next, previous, results, pagination]
      type: object
    AnalysisPap: {enum: [clear, green, amber, red], type: string}
    AnalysisPriority: {enum: [low, normal, high], type: string}
    AnalysisRequest:
      additionalProperties: false
      properties:
        ioc: ^schemas/Ioc
        pap: ^schemas/AnalysisPap
        ports: {pattern: "^\\d{1,5}(,\\d{1,5}){0,199}$", type: string}
        priority: ^schemas/AnalysisPriority
        tlp: ^schemas/AnalysisTlp
      required: [ioc]
      type: object
    AnalysisStatus: {enum: [pending, running, completed, failed, revoked], type: string}
    AnalysisTlp: {enum: [clear, green, amber, amber+strict, red], type: string}
    ApiKey:
      additionalProperties: false
      properties:
        created_at: ^schemas/Time
        expires_at: ^schemas/OptionalTime
        id: ^schemas/Id
        is_active: {type: boolean}
        kind: {enum: [personal, team], type: string}
        last_used_at: ^schemas/OptionalTime
        name: {type: string}
        prefix: {type: string}
        scopes: ^schemas/Texts
        team_id: ^schemas/Id
        user_id: ^schemas/Id
      required: [id, name, kind, prefix, user_id, team_id, is_active, scopes, expires_at, last_used_at, created_at]
      type: object
    AppliedMute:
      additionalProperties: false
      nullable: true
      properties: {expires_at: ^schemas/CloudTime, id: ^schemas/Id, reason: {type: string}}
      required: [id, reason, expires_at]
      type: object
    Approval:
      additionalProperties: false
      properties:
        by_another: {type: boolean}
        comment: ^schemas/OptionalText
        created_at: ^schemas/Time
        decided_at: ^schemas/OptionalTime
        decided_by: ^schemas/OptionalText
        details: {additionalProperties: true, type: object}
        expires_at: ^schemas/Time
        id: ^schemas/Id
        message: {type: string}
        playbook_id: {type: string}
        requested_by: ^schemas/OptionalText
        role: {enum: [member, admin, owner], type: string}
        run_id: ^schemas/Id
        status: ^schemas/ApprovalStatus
        step: {type: string}
      required:
        - id
        - run_id
        - playbook_id
        - step
        - message
        - details
        - role
        - by_another
        - status
        - requested_by
        - expires_at
        - decided_by
        - decided_at
        - comment
        - created_at
      type: object
    ApprovalDecision:
      additionalProperties: false
      properties: {comment: {maxLength: 5000, type: string}, decision: {enum: [approved, rejected], type: string}}
      required: [decision]
      type: object
    ApprovalPage:
      additionalProperties: false
      properties:
        count: ^schemas/Count
        next: ^schemas/PageLink
        pagination: ^schemas/Pagination
        previous: ^schemas/PageLink
        results: {items: ^schemas/Approval, type: array}
      required: [count, next, previous, results, pagination]
      type: object
    ApprovalStatus: {enum: [pending, approved, rejected, expired, cancelled], type: string}
    AssessedFramework:
      additionalProperties: false
      properties:
        compliance_percentage: ^schemas/CloudScore
        error_checks: ^schemas/Count
        failed_checks: ^schemas/Count
        is_indicative: {type: boolean}
        name: {type: string}
        passed_checks: ^schemas/Count
        requirements: {items: ^schemas/AssessedRequirement, type: array}
        total_checks: ^schemas/Count
      required: [name, is_indicative, total_checks, passed_checks, failed_checks, error_checks, compliance_percentage, requirements]
      type: object
    AssessedRequirement:
      additionalProperties: false
      properties:
        check_ids: ^schemas/Texts
        error: ^schemas/Count
        failed: ^schemas/Count
        id: {type: string}
        is_manual: {type: boolean}
        level: {nullable: true, type: integer}
        passed: ^schemas/Count
        skipped: ^schemas/Count
        status: {enum: [failed, error, not_checked, manual, passed, skipped, no_resources], type: string}
        title: {type: string}
      required: [id, title, level, is_manual, check_ids, status, passed, failed, error, skipped]
      type: object
    Asset:
      additionalProperties: false
      properties:
        asset_type: ^schemas/AssetType
        cloud: ^schemas/AssetInCloud
        created_at: ^schemas/Time
        critical_count: ^schemas/Count
        criticality: ^schemas/Criticality
        description: ^schemas/OptionalText
        exposure: ^schemas/Exposure
        high_count: ^schemas/Count
        hostname: ^schemas/OptionalText
        id: ^schemas/Id
        info_count: ^schemas/Count
        ip_address: ^schemas/OptionalText
        last_scanned: ^schemas/OptionalTime
        low_count: ^schemas/Count
        medium_count: ^schemas/Count
        name: {type: string}
        next_scan: ^schemas/OptionalTime
        owner: ^schemas/OptionalText
        scan_status: ^schemas/ScanStatus
        status: ^schemas/AssetStatus
        tags: ^schemas/Texts
        updated_at: ^schemas/Time
        vulnerability_count: {minimum: 0, type: integer}
      required:
        - id
        - name
        - asset_type
        - ip_address
        - hostname
        - description
        - owner
        - tags
        - criticality
        - exposure
        - status
        - scan_status
        - vulnerability_count
        - critical_count
        - high_count
        - medium_count
        - low_count
        - info_count
        - last_scanned
        - next_scan
        - created_at
        - updated_at
      type: object
    AssetChanges:
      additionalProperties: false
      properties:
        asset_type: ^schemas/AssetType
        criticality: ^schemas/Criticality
        description: {maxLength: 10000, nullable: true, type: string}
        exposure: ^schemas/Exposure
        hostname: {maxLength: 255, nullable: true, type: string}
        ip_address: {maxLength: 64, nullable: true, type: string}
        name: {maxLength: 500, minLength: 1, pattern: \S, type: string}
        owner: {maxLength: 320, nullable: true, type: string}
        tags: {items: {maxLength: 100, minLength: 1, type: string}, maxItems: 100, type: array}
      type: object
    AssetDetail:
      additionalProperties: false
      properties:
        asset_type: ^schemas/AssetType
        cloud: ^schemas/AssetInCloud
        created_at: ^schemas/Time
        critical_count: ^schemas/Count
        criticality: ^schemas/Criticality
        description: ^schemas/OptionalText
        exposure: ^schemas/Exposure
        high_count: ^schemas/Count
        hostname: ^schemas/OptionalText
        id: ^schemas/Id
        info_count: ^schemas/Count
        ip_address: ^schemas/OptionalText
        last_scanned: ^schemas/OptionalTime
        low_count: ^schemas/Count
        medium_count: ^schemas/Count
        name: {type: string}
        next_scan: ^schemas/OptionalTime
        owner: ^schemas/OptionalText
        scan_history: {items: ^schemas/AssetScan, type: array}
        scan_status: ^schemas/ScanStatus
        status: ^schemas/AssetStatus
        tags: ^schemas/Texts
        updated_at: ^schemas/Time
        vulnerabilities: {items: ^schemas/AssetVulnerability, type: array}
        vulnerability_count: {minimum: 0, type: integer}
      required:
        - id
        - name
        - asset_type
        - ip_address
        - hostname
        - description
        - owner
        - tags
        - criticality
        - exposure
        - status
        - scan_status
        - vulnerability_count
        - critical_count
        - high_count
        - medium_count
        - low_count
        - info_count
        - last_scanned
        - next_scan
        - created_at
        - updated_at
        - vulnerabilities
        - scan_history
      type: object
    AssetInCloud:
      additionalProperties: false
      properties:
        account_id: {type: string}
        addresses: ^schemas/Texts
        hostname: ^schemas/OptionalText
        is_gone: {type: boolean}
        is_reachable: {nullable: true, type: boolean}
        reachability: ^schemas/OptionalText
        region: {type: string}
        resource_id: {type: string}
        resource_type: {type: string}
      required: [account_id, resource_id, resource_type, region, addresses, hostname, is_reachable, reachability, is_gone]
      type: object
    AssetPage:
      additionalProperties: false
      properties:
        count: ^schemas/Count
        next: ^schemas/PageLink
        pagination: ^schemas/GuardianPagination
        previous: ^schemas/PageLink
        results: {items: ^schemas/Asset, type: array}
      required: [count, next, previous, results, pagination]
      type: object
    AssetScan:
      additionalProperties: false
      properties:
        completed_at: ^schemas/OptionalTime
        id: ^schemas/Id
        imported_at: ^schemas/Time
        scanner_name: {type: string}
        started_at: ^schemas/OptionalTime
        status: {enum: [completed, failed], type: string}
        target: {type: string}
        vulnerabilities_found: ^schemas/Count
      required: [id, scanner_name, target, status, vulnerabilities_found, started_at, completed_at, imported_at]
      type: object
    AssetStatus: {enum: [active, inactive, vulnerable], type: string}
    AssetType: {enum: [server, network, application, database, container], type: string}
    AssetVulnerability:
      additionalProperties: false
      properties:
        cve_id: ^schemas/OptionalText
        cvss_score: ^schemas/CvssScore
        id: ^schemas/Id
        severity: ^schemas/Severity
        status: ^schemas/FindingStatus
        title: {type: string}
      required: [id, title, cve_id, severity, cvss_score, status]
      type: object
    Assignment:
      additionalProperties: false
      properties:
        assigned_to: {maxLength: 320, pattern: \S, type: string}
        deadline_days: {maximum: 3650, minimum: 0, type: integer}
        priority: ^schemas/Priority
      type: object
    AuditEntry:
      additionalProperties: false
      properties:
        action: {type: string}
        address: ^schemas/OptionalText
        created_at: ^schemas/Time
        details: {additionalProperties: true, type: object}
        email: ^schemas/OptionalText
        fields: {items: {type: string}, type: array}
        hash: {type: string}
        key_prefix: ^schemas/OptionalText
        previous_hash: ^schemas/OptionalText
        request_id: ^schemas/OptionalText
        resource_id: ^schemas/OptionalText
        sequence: {minimum: 1, type: integer}
        service: {type: string}
        team_id: {type: string}
        user_id: ^schemas/OptionalText
      required:
        - team_id
        - sequence
        - created_at
        - service
        - action
        - user_id
        - email
        - key_prefix
        - address
        - request_id
        - resource_id
        - fields
        - details
        - previous_hash
        - hash
      type: object
    AuditPage:
      additionalProperties: false
      properties:
        count: ^schemas/Count
        next: ^schemas/PageLink
        pagination: ^schemas/AuditPagination
        previous: ^schemas/PageLink
        results: {items: ^schemas/AuditEntry, type: array}
      required: [count, next, previous, results, pagination]
      type: object
    AuditPagination:
      additionalProperties: false
      properties: {limit: ^schemas/Count, offset: ^schemas/Count, total: ^schemas/Count}
      required: [limit, offset, total]
      type: object
    AuditVerdict:
      additionalProperties: false
      properties: {entries: {type: integer}, fault: ^schemas/OptionalText, head: ^schemas/OptionalText, is_intact: {type: boolean}}
      required: [is_intact, entries, head, fault]
      type: object
    AwsCredentials:
      additionalProperties: false
      properties:
        access_key_id: {maxLength: 1024, type: string}
        auth_method: {default: access_key, enum: [access_key, assume_role], type: string}
        external_id: {maxLength: 2048, nullable: true, type: string}
        region: {maxLength: 64, nullable: true, type: string}
        role_arn: {maxLength: 2048, nullable: true, type: string}
        secret_access_key: {maxLength: 1024, type: string}
        session_token: {maxLength: 16384, nullable: true, type: string}
      type: object
    BlindSpot:
      additionalProperties: false
      properties:
        detail: {type: string}
        id: {type: string}
        kind: {enum: [source, cve_source, sensor, asset, cloud_account, cloud_scan, integration, scanner, subscription], type: string}
        name: {type: string}
        problem: {enum: [stale, failing, silent, never, denied, partial], type: string}
        since: {format: date-time, nullable: true, type: string}
      required: [kind, id, name, problem, detail, since]
      type: object
    BulkOutcome: {additionalProperties: false, properties: {updated: ^schemas/Count}, required: [updated], type: object}
    BulkTriage:
      additionalProperties: false
      properties:
        asset_id: {maxLength: 100, type: string}
        assigned_to: {maxLength: 320, nullable: true, type: string}
        ids: {items: {maxLength: 100, type: string}, maxItems: 1000, minItems: 1, type: array}
        priority: {enum: [immediate, high, medium, low, null], nullable: true, type: string}
        reason: {maxLength: 2000, type: string}
        remediation_deadline: {format: date-time, nullable: true, type: string}
        remediation_notes: {maxLength: 20000, nullable: true, type: string}
        status: {enum: [open, in_progress, resolved, false_positive], type: string}
        tags: {items: {maxLength: 100, minLength: 1, type: string}, maxItems: 100, type: array}
      required: [ids]
      type: object
    CallbackSecret: {additionalProperties: false, properties: {secret: {type: string}}, required: [secret], type: object}
    Cancellation:
      additionalProperties: false
      properties: {execution_id: ^schemas/Id, message: {type: string}, status: ^schemas/ExecutionStatus}
      required: [message, execution_id, status]
      type: object
    Case:
      additionalProperties: false
      properties:
        alert_ids: ^schemas/Texts
        analysis_ids: ^schemas/Texts
        asset_ids: ^schemas/Texts
        closed_at: ^schemas/OptionalTime
        created_at: ^schemas/Time
        created_by: ^schemas/OptionalText
        dedup_key: ^schemas/OptionalText
        description: {type: string}
        id: ^schemas/Id
        indicators: ^schemas/Texts
        number: {type: string}
        owner: ^schemas/OptionalText
        resolution: ^schemas/OptionalText
        run_ids: ^schemas/Texts
        severity: ^schemas/Severity
        status: ^schemas/CaseStatus
        title: {type: string}
        updated_at: ^schemas/Time
        vulnerability_ids: ^schemas/Texts
      required:
        - id
        - number
        - title
        - description
        - status
        - severity
        - owner
        - resolution
        - dedup_key
        - created_by
        - created_at
        - updated_at
        - closed_at
        - indicators
        - asset_ids
        - vulnerability_ids
        - run_ids
        - alert_ids
        - analysis_ids
      type: object
    CaseChanges:
      additionalProperties: false
      properties:
        description: {maxLength: 20000, type: string}
        owner: {maxLength: 320, nullable: true, pattern: \S, type: string}
        resolution: {maxLength: 5000, nullable: true, type: string}
        severity: ^schemas/Severity
        status: ^schemas/CaseStatus
        title: {maxLength: 500, pattern: \S, type: string}
      type: object
    CaseComment: {additionalProperties: false, properties: {text: {maxLength: 20000, pattern: \S, type: string}}, required: [text], type: object}
    CaseEntry:
      additionalProperties: false
      properties:
        author: ^schemas/OptionalText
        created_at: ^schemas/Time
        id: ^schemas/Id
        kind: {enum: [change, comment, link, alert, run, approval], type: string}
        subject_id: {nullable: true, type: string}
        text: {type: string}
      required: [id, kind, text, author, subject_id, created_at]
      type: object
    CaseEntryPage:
      additionalProperties: false
      properties:
        count: ^schemas/Count
        next: ^schemas/PageLink
        pagination: ^schemas/Pagination
        previous: ^schemas/PageLink
        results: {items: ^schemas/CaseEntry, type: array}
      required: [count, next, previous, results, pagination]
      type: object
    CaseLinkChanges: {additionalProperties: false, properties: {add: ^schemas/CaseLinks, remove: ^schemas/CaseLinks}, type: object}
    CaseLinks:
      additionalProperties: false
      properties:
        alert_ids: {items: {maxLength: 200, type: string}, maxItems: 200, type: array}
        analysis_ids: {items: {maxLength: 200, type: string}, maxItems: 200, type: array}
        asset_ids: {items: {maxLength: 200, type: string}, maxItems: 200, type: array}
        indicators: {items: {maxLength: 2000, type: string}, maxItems: 200, type: array}
        run_ids: {items: {maxLength: 200, type: string}, maxItems: 200, type: array}
        vulnerability_ids: {items: {maxLength: 200, type: string}, maxItems: 200, type: array}
      type: object
    CasePage:
      additionalProperties: false
      properties:
        count: ^schemas/Count
        next: ^schemas/PageLink
        pagination: ^schemas/Pagination
        previous: ^schemas/PageLink
        results: {items: ^schemas/ListedCase, type: array}
      required: [count, next, previous, results, pagination]
      type: object
    CaseStatus: {enum: [open, investigating, contained, closed], type: string}
    ChallengeAnswer:
      additionalProperties: false
      properties: {challenge: {maxLength: 200, type: string}, code: ^schemas/Code}
      required: [challenge, code]
      type: object
    CloudAccount:
      additionalProperties: false
      properties:
        account_id: {type: string}
        check_ids: ^schemas/Texts
        created_at: ^schemas/CloudTime
        has_external_id: {type: boolean}
        id: ^schemas/Id
        identity: {enum: [keys, host], type: string}
        last_scan: ^schemas/LastCloudScan
        name: {type: string}
        next_scan_at: ^schemas/OptionalCloudTime
        region: {type: string}
        regions: ^schemas/Texts
        role_arn: {type: string}
        schedule: ^schemas/OptionalText
        time_zone: {type: string}
        updated_at: ^schemas/CloudTime
      required:
        - id
        - name
        - account_id
        - role_arn
        - identity
        - has_external_id
        - region
        - regions
        - check_ids
        - schedule
        - time_zone
        - next_scan_at
        - last_scan
        - created_at
        - updated_at
      type: object
    CloudAccountChanges:
      additionalProperties: false
      properties:
        check_ids: ^schemas/CloudCheckIds
        credentials: ^schemas/SavedAwsKeys
        external_id: {pattern: "^[\\w+=,.@:/-]{2,1224}$", type: string}
        name: {maxLength: 200, minLength: 1, type: string}
        region: {maxLength: 64, type: string}
        regions: ^schemas/CloudRegions
        schedule: {maxLength: 100, nullable: true, type: string}
        time_zone: {maxLength: 64, type: string}
      type: object
    CloudAccountPage:
      additionalProperties: false
      properties:
        count: ^schemas/Count
        next: ^schemas/PageLink
        pagination: ^schemas/Pagination
        previous: ^schemas/PageLink
        results: {items: ^schemas/CloudAccount, type: array}
      required: [count, next, previous, results, pagination]
      type: object
    CloudAccountSetup:
      additionalProperties: false
      properties: {external_id: {type: string}, may_use_host_identity: {type: boolean}}
      required: [external_id, may_use_host_identity]
      type: object
    CloudBatch:
      additionalProperties: false
      properties:
        batch_id: ^schemas/Id
        is_finished: {type: boolean}
        scans: {items: ^schemas/CloudScan, type: array}
        started_at: ^schemas/CloudTime
        total_scans: ^schemas/Count
      required: [batch_id, total_scans, is_finished, started_at, scans]
      type: object
    CloudBatchRequest:
      additionalProperties: false
      properties:
        metadata: {additionalProperties: true, nullable: true, type: object}
        parallel_execution_limit: {nullable: true, type: integer}
        scans: {items: ^schemas/CloudScanRequest, maxItems: 500, type: array}
      required: [scans]
      type: object
    CloudChange:
      additionalProperties: false
      properties:
        after: {enum: [passed, failed, error, skipped, not_implemented, null], nullable: true, type: string}
        before: {enum: [passed, failed, error, skipped, not_implemented, null], nullable: true, type: string}
        change: ^schemas/CloudChangeKind
        check_id: {type: string}
        fingerprint: {type: string}
        message: {type: string}
        region: {type: string}
        resource_id: {type: string}
        severity: ^schemas/CloudSeverity
      required: [change, check_id, fingerprint, severity, resource_id, region, before, after, message]
      type: object
    CloudChangeCounts:
      additionalProperties: false
      properties: {fixed: ^schemas/Count, new: ^schemas/Count, no_longer_checkable: ^schemas/Count, unchanged: ^schemas/Count}
      required: [new, fixed, unchanged, no_longer_checkable]
      type: object
    CloudChangeKind: {enum: [new, fixed, unchanged, no_longer_checkable], type: string}
    CloudCheck:
      additionalProperties: false
      properties:
        category: ^schemas/CloudCheckCategory
        check_id: {type: string}
        frameworks: ^schemas/Texts
        permissions: ^schemas/Texts
        provider: {type: string}
        remediation: {type: string}
        resource_type: {type: string}
        service: {type: string}
        severity: ^schemas/Severity
        title: {type: string}
      required: [check_id, provider, service, title, severity, category, resource_type, remediation, frameworks, permissions]
      type: object
    CloudCheckCategory: {enum: [identity, exposure, encryption, logging, monitoring, resilience, hardening], type: string}
    CloudCheckIds: {items: {maxLength: 100, type: string}, maxItems: 1000, type: array}
    CloudChecks:
      additionalProperties: false
      properties:
        categories: ^schemas/Texts
        checks: {items: ^schemas/CloudCheck, type: array}
        providers: ^schemas/Texts
        total_checks: ^schemas/Count
      required: [total_checks, checks, providers, categories]
      type: object
    CloudComplianceSummary:
      additionalProperties: false
      properties:
        compliant_resources: ^schemas/Count
        error_checks: ^schemas/Count
        frameworks: {items: ^schemas/FrameworkSummary, type: array}
        incomplete_scans: ^schemas/Count
        last_updated: ^schemas/OptionalCloudTime
        non_compliant_resources: ^schemas/Count
        overall_score: ^schemas/CloudScore
        provider_filter: ^schemas/OptionalText
        scans_considered: ^schemas/Count
        summary_period_days: ^schemas/Count
        total_resources: ^schemas/Count
      required:
        - total_resources
        - compliant_resources
        - non_compliant_resources
        - overall_score
        - frameworks
        - scans_considered
        - error_checks
        - incomplete_scans
        - summary_period_days
        - provider_filter
        - last_updated
      type: object
    CloudCoverage:
      additionalProperties: false
      properties:
        checks_not_run: ^schemas/Texts
        gaps: {items: ^schemas/CloudGap, type: array}
        is_complete: {type: boolean}
        listed: {items: ^schemas/CloudListing, type: array}
        missing_permissions: ^schemas/Texts
        read_from: ^schemas/CloudTime
        regions_not_scanned: {items: {type: string}, nullable: true, type: array}
        regions_scanned: ^schemas/Texts
        scan_id: ^schemas/Id
        scanned_as: {type: string}
      required:
        - scan_id
        - is_complete
        - scanned_as
        - read_from
        - regions_scanned
        - regions_not_scanned
        - checks_not_run
        - missing_permissions
        - gaps
        - listed
      type: object
    CloudDashboard:
      additionalProperties: false
      properties:
        accounts_assessed: ^schemas/Count
        compliance_score: ^schemas/CloudScore
        critical_findings: ^schemas/Count
        error_checks: {type: integer}
        high_findings: ^schemas/Count
        incomplete_scans: {type: integer}
        info_findings: ^schemas/Count
        last_scan_at: ^schemas/OptionalCloudTime
        low_findings: ^schemas/Count
        medium_findings: ^schemas/Count
        muted_findings: ^schemas/Count
        summary_period_days: ^schemas/Count
        total_findings: ^schemas/Count
        total_scans: ^schemas/Count
        unknown_severity_findings: ^schemas/Count
      required:
        - total_scans
        - last_scan_at
        - summary_period_days
        - accounts_assessed
        - compliance_score
        - total_findings
        - critical_findings
        - high_findings
        - medium_findings
        - low_findings
        - info_findings
        - unknown_severity_findings
        - muted_findings
        - error_checks
        - incomplete_scans
      type: object
    CloudDiff:
      additionalProperties: false
      properties:
        baseline_scan_id: {nullable: true, type: string}
        count: ^schemas/Count
        counts: ^schemas/CloudChangeCounts
        next: ^schemas/PageLink
        pagination: ^schemas/Pagination
        previous: ^schemas/PageLink
        results: {items: ^schemas/CloudChange, type: array}
        scan_id: ^schemas/Id
      required: [scan_id, baseline_scan_id, counts, count, next, previous, results, pagination]
      type: object
    CloudFinding:
      additionalProperties: false
      properties:
        account_id: {type: string}
        check_id: {type: string}
        description: {type: string}
        finding_id: {type: string}
        fingerprint: {type: string}
        frameworks: ^schemas/Texts
        last_checked: ^schemas/CloudTime
        mute: ^schemas/AppliedMute
        region: {type: string}
        remediation: {type: string}
        resource_id: {type: string}
        resource_type: {type: string}
        scan_id: ^schemas/Id
        severity: ^schemas/CloudSeverity
        status: {enum: [passed, failed], type: string}
        title: {type: string}
      required:
        - finding_id
        - fingerprint
        - scan_id
        - account_id
        - check_id
        - title
        - frameworks
        - resource_id
        - resource_type
        - region
        - status
        - severity
        - description
        - remediation
        - last_checked
        - mute
      type: object
    CloudFindings:
      additionalProperties: false
      properties:
        error_checks: {type: integer}
        findings: {items: ^schemas/CloudFinding, type: array}
        has_more: {type: boolean}
        limit: ^schemas/Count
        offset: ^schemas/Count
        total_count: ^schemas/Count
      required: [findings, total_count, limit, offset, has_more, error_checks]
      type: object
    CloudFramework:
      additionalProperties: false
      properties: {is_indicative: {type: boolean}, name: {type: string}, requirements: {items: ^schemas/CloudRequirement, type: array}}
      required: [name, is_indicative, requirements]
      type: object
    CloudFrameworkCounts:
      additionalProperties: false
      properties: {compliance_percentage: {type: number}, failed: ^schemas/Count, passed: ^schemas/Count, total: ^schemas/Count}
      required: [total, passed, failed, compliance_percentage]
      type: object
    CloudFrameworks:
      additionalProperties: false
      properties: {frameworks: {items: ^schemas/CloudFramework, type: array}}
      required: [frameworks]
      type: object
    CloudGap:
      additionalProperties: false
      properties:
        cause: ^schemas/CloudReadCause
        check_ids: ^schemas/Texts
        message: {type: string}
        permission: ^schemas/OptionalText
        regions: ^schemas/Texts
        results: ^schemas/Count
      required: [cause, permission, message, results, check_ids, regions]
      type: object
    CloudHealth:
      additionalProperties: false
      properties:
        checks: ^schemas/CloudHealthChecks
        status: {enum: [healthy, degraded], type: string}
        timestamp: ^schemas/CloudTime
        uptime_seconds: ^schemas/Count
        version: {type: string}
      required: [status, timestamp, version, uptime_seconds, checks]
      type: object
    CloudHealthChecks:
      additionalProperties: false
      properties:
        api: ^schemas/PartHealth
        celery: ^schemas/PartHealth
        database: ^schemas/PartHealth
        redis: ^schemas/PartHealth
        worker: ^schemas/PartHealth
      required: [api, database, worker, redis, celery]
      type: object
    CloudListing:
      additionalProperties: false
      properties: {regions: ^schemas/Texts, resource_type: {type: string}}
      required: [resource_type, regions]
      type: object
    CloudLiveness: {additionalProperties: false, properties: {status: {enum: [alive], type: string}}, required: [status], type: object}
    CloudMute:
      additionalProperties: false
      properties:
        account_id: ^schemas/OptionalText
        check_id: {type: string}
        created_at: ^schemas/CloudTime
        created_by: ^schemas/OptionalText
        expires_at: ^schemas/CloudTime
        id: ^schemas/Id
        is_active: {type: boolean}
        reason: {type: string}
        region: ^schemas/OptionalText
        resource_id: ^schemas/OptionalText
      required: [id, check_id, account_id, region, resource_id, reason, expires_at, is_active, created_by, created_at]
      type: object
    CloudMutePage:
      additionalProperties: false
      properties:
        count: ^schemas/Count
        next: ^schemas/PageLink
        pagination: ^schemas/Pagination
        previous: ^schemas/PageLink
        results: {items: ^schemas/CloudMute, type: array}
      required: [count, next, previous, results, pagination]
      type: object
    CloudPolicyStatement:
      additionalProperties: false
      properties: {Action: ^schemas/Texts, Effect: {type: string}, Resource: ^schemas/Texts, Sid: {type: string}}
      required: [Sid, Effect, Action, Resource]
      type: object
    CloudProvider: {enum: [aws, gcp, azure], type: string}
    CloudProviderEntry:
      additionalProperties: false
      properties: {checks: ^schemas/Count, name: {type: string}, provider: {type: string}}
      required: [provider, name, checks]
      type: object
    CloudProviders:
      additionalProperties: false
      properties: {providers: {items: ^schemas/CloudProviderEntry, type: array}}
      required: [providers]
      type: object
    CloudReadCause: {enum: [denied, rejected, throttled, unreachable, failed], type: string}
    CloudRegions: {items: {maxLength: 64, type: string}, maxItems: 100, type: array}
    CloudReport:
      additionalProperties: false
      properties:
        account_id: {type: string}
        account_name: ^schemas/OptionalText
        aws_account_id: {type: string}
        completed_at: ^schemas/CloudTime
        compliance_score: ^schemas/CloudScore
        critical_findings: ^schemas/Count
        error_checks: ^schemas/Count
        failed_checks: ^schemas/Count
        high_findings: ^schemas/Count
        info_findings: ^schemas/Count
        low_findings: ^schemas/Count
        medium_findings: ^schemas/Count
        not_implemented_checks: ^schemas/Count
        passed_checks: ^schemas/Count
        provider: {type: string}
        regions: ^schemas/Texts
        results: {items: ^schemas/CloudResult, type: array}
        scan_id: ^schemas/Id
        skipped_checks: ^schemas/Count
        started_at: ^schemas/CloudTime
        status: {enum: [completed], type: string}
        summary: ^schemas/CloudReportSummary
        total_checks: ^schemas/Count
        warnings: ^schemas/Texts
      required:
        - scan_id
        - provider
        - account_id
        - account_name
        - aws_account_id
        - regions
        - started_at
        - completed_at
        - status
        - warnings
        - total_checks
        - passed_checks
        - failed_checks
        - error_checks
        - skipped_checks
        - not_implemented_checks
        - critical_findings
        - high_findings
        - medium_findings
        - low_findings
        - info_findings
        - compliance_score
        - results
        - summary
      type: object
    CloudReportSummary:
      additionalProperties: false
      properties:
        checks_by_status: ^schemas/CloudStatusCounts
        compliance_frameworks: {additionalProperties: ^schemas/CloudFrameworkCounts, type: object}
        duration_seconds: {type: number}
        findings_by_severity: ^schemas/CloudSeverityCounts
        recommendations: ^schemas/Texts
      required: [duration_seconds, checks_by_status, findings_by_severity, compliance_frameworks, recommendations]
      type: object
    CloudRequirement:
      additionalProperties: false
      properties:
        check_ids: ^schemas/Texts
        id: {type: string}
        is_manual: {type: boolean}
        level: {nullable: true, type: integer}
        title: {type: string}
      required: [id, title, level, is_manual, check_ids]
      type: object
    CloudResource:
      additionalProperties: false
      properties:
        addresses: ^schemas/Texts
        asset_type: {enum: [server, network, application, database, container], type: string}
        hostname: ^schemas/OptionalText
        is_reachable: {nullable: true, type: boolean}
        reachability: {nullable: true, type: string}
        region: {type: string}
        resource_id: {type: string}
        resource_name: ^schemas/OptionalText
        resource_type: {type: string}
      required: [resource_id, resource_type, resource_name, region, asset_type, addresses, hostname, is_reachable, reachability]
      type: object
    CloudResourcePage:
      additionalProperties: false
      properties:
        count: ^schemas/Count
        next: ^schemas/PageLink
        pagination: ^schemas/Pagination
        previous: ^schemas/PageLink
        results: {items: ^schemas/CloudResource, type: array}
      required: [count, next, previous, results, pagination]
      type: object
    CloudResult:
      additionalProperties: false
      properties:
        check_id: {type: string}
        compliance_frameworks: ^schemas/Texts
        details: {additionalProperties: true, type: object}
        fingerprint: {type: string}
        message: {type: string}
        mute: ^schemas/AppliedMute
        region: {type: string}
        remediation: {type: string}
        resource_id: {type: string}
        resource_name: ^schemas/OptionalText
        resource_type: {type: string}
        severity: ^schemas/CloudSeverity
        status: ^schemas/CloudResultStatus
        timestamp: ^schemas/CloudTime
      required:
        - check_id
        - fingerprint
        - severity
        - resource_id
        - resource_type
        - resource_name
        - region
        - status
        - message
        - details
        - remediation
        - compliance_frameworks
        - timestamp
        - mute
      type: object
    CloudResultPage:
      additionalProperties: false
      properties:
        count: ^schemas/Count
        next: ^schemas/PageLink
        pagination: ^schemas/Pagination
        previous: ^schemas/PageLink
        results: {items: ^schemas/CloudResult, type: array}
      required: [count, next, previous, results, pagination]
      type: object
    CloudResultStatus: {enum: [passed, failed, error, skipped, not_implemented], type: string}
    CloudScan:
      additionalProperties: false
      properties:
        account_id: {type: string}
        account_name: ^schemas/OptionalText
        aws_account_id: {nullable: true, type: string}
        batch_id: ^schemas/OptionalText
        completed_at: ^schemas/OptionalCloudTime
        compliance_score: ^schemas/CloudScore
        error: ^schemas/OptionalText
        error_checks: {nullable: true, type: integer}
        failed_checks: {nullable: true, type: integer}
        ignored_check_ids: ^schemas/Texts
        metadata: {additionalProperties: true, type: object}
        progress: ^schemas/CloudScanProgress
        provider: {type: string}
        regions: {items: {type: string}, type: array}
        saved_account_id: ^schemas/OptionalText
        scan_id: ^schemas/Id
        started_at: ^schemas/CloudTime
        status: ^schemas/CloudScanStatus
        warnings: ^schemas/Texts
      required:
        - scan_id
        - status
        - provider
        - account_id
        - account_name
        - aws_account_id
        - batch_id
        - saved_account_id
        - regions
        - started_at
        - completed_at
        - progress
        - error
        - warnings
        - ignored_check_ids
        - metadata
        - compliance_score
        - failed_checks
        - error_checks
      type: object
    CloudScanCancellation:
      additionalProperties: false
      properties: {message: {type: string}, scan_id: ^schemas/Id, status: ^schemas/CloudScanStatus}
      required: [message, scan_id, status]
      type: object
    CloudScanCompliance:
      additionalProperties: false
      properties:
        account_id: {type: string}
        frameworks: {items: ^schemas/AssessedFramework, type: array}
        generated_at: ^schemas/CloudTime
        overall_score: ^schemas/CloudScore
        regions_not_scanned: {items: {type: string}, nullable: true, type: array}
        scan_id: ^schemas/Id
      required: [scan_id, account_id, generated_at, overall_score, regions_not_scanned, frameworks]
      type: object
    CloudScanPage:
      additionalProperties: false
      properties:
        count: ^schemas/Count
        next: ^schemas/PageLink
        pagination: ^schemas/Pagination
        previous: ^schemas/PageLink
        results: {items: ^schemas/CloudScan, type: array}
      required: [count, next, previous, results, pagination]
      type: object
    CloudScanPolicy:
      additionalProperties: false
      properties: {Statement: {items: ^schemas/CloudPolicyStatement, type: array}, Version: {type: string}}
      required: [Version, Statement]
      type: object
    CloudScanProgress:
      additionalProperties: false
      nullable: true
      properties:
        completed_checks: ^schemas/Count
        current_region: {nullable: true, type: string}
        current_status: {enum: [running, initializing, scanning], type: string}
        requests: {type: integer}
        total_checks: ^schemas/Count
      required: [current_status, total_checks, completed_checks, current_region, requests]
      type: object
    CloudScanRequest:
      additionalProperties: false
      properties:
        account_id: {maxLength: 200, minLength: 1, type: string}
        account_name: {maxLength: 200, nullable: true, type: string}
        check_ids: {items: {maxLength: 100, type: string}, maxItems: 1000, nullable: true, type: array}
        credentials: ^schemas/AwsCredentials
        metadata: {additionalProperties: true, nullable: true, type: object}
        provider: ^schemas/CloudProvider
        regions: {items: {maxLength: 64, type: string}, maxItems: 100, nullable: true, type: array}
      required: [provider, credentials, account_id]
      type: object
    CloudScanStatus: {enum: [queued, running, completed, failed, cancelled], type: string}
    CloudScore: {maximum: 100, minimum: 0, nullable: true, type: number}
    CloudSeverity: {enum: [critical, high, medium, low, info, null], nullable: true, type: string}
    CloudSeverityCounts:
      additionalProperties: false
      properties:
        critical: ^schemas/Count
        high: ^schemas/Count
        info: ^schemas/Count
        low: ^schemas/Count
        medium: ^schemas/Count
        unknown: ^schemas/Count
      required: [critical, high, medium, low, info, unknown]
      type: object
    CloudStatusCounts:
      additionalProperties: false
      properties: {error: ^schemas/Count, failed: ^schemas/Count, not_implemented: ^schemas/Count, passed: ^schemas/Count, skipped: ^schemas/Count}
      required: [passed, failed, error, skipped, not_implemented]
      type: object
    CloudTime: {pattern: "^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{6}$", type: string}
    Code: {maxLength: 40, type: string}
    CodeAnswer: {additionalProperties: false, properties: {code: ^schemas/Code}, required: [code], type: object}
    ColumnMap: {maxLength: 2000, type: string}
    Component:
      additionalProperties: false
      properties:
        first_seen: ^schemas/Time
        name: {type: string}
        purl: ^schemas/OptionalText
        type: ^schemas/OptionalText
        version: ^schemas/OptionalText
      required: [name, version, type, purl, first_seen]
      type: object
    ComponentPage:
      additionalProperties: false
      properties:
        count: ^schemas/Count
        next: ^schemas/PageLink
        pagination: ^schemas/GuardianPagination
        previous: ^schemas/PageLink
        results: {items: ^schemas/Component, type: array}
      required: [count, next, previous, results, pagination]
      type: object
    Confidence: {maximum: 1, minimum: 0, nullable: true, type: number}
    ConnectionStatus: {enum: [active, inactive, error], type: string}
    Connector:
      additionalProperties: false
      properties:
        api_url: {nullable: true, type: string}
        category: ^schemas/ConnectorCategory
        config: {additionalProperties: true, type: object}
        id: {type: string}
        is_configured: {type: boolean}
        last_error: ^schemas/OptionalText
        last_tested: ^schemas/OptionalTime
        name: {type: string}
        platform: {type: string}
        status: ^schemas/ConnectorStatus
        supported_actions: ^schemas/Texts
        version: {type: string}
      required: [id, name, category, platform, status, version, supported_actions, is_configured, api_url, config, last_error, last_tested]
      type: object
    ConnectorCategory: {enum: [ticketing, notification, orchestration, threat_intel], type: string}
    ConnectorChanges:
      additionalProperties: false
      properties:
        api_url: {maxLength: 2000, type: string}
        config: {additionalProperties: true, maxProperties: 49, type: object}
        credentials: {additionalProperties: {maxLength: 8000, type: string}, maxProperties: 20, type: object}
        enabled: {type: boolean}
        name: {maxLength: 200, pattern: \S, type: string}
      type: object
    ConnectorPage:
      additionalProperties: false
      properties:
        count: ^schemas/Count
        next: ^schemas/PageLink
        pagination: ^schemas/Pagination
        previous: ^schemas/PageLink
        results: {items: ^schemas/Connector, type: array}
      required: [count, next, previous, results, pagination]
      type: object
    ConnectorStatus: {enum: [active, inactive, error], type: string}
    ConnectorTest:
      additionalProperties: false
      properties: {id: ^schemas/Id, message: {type: string}, status: {enum: [connected, error], type: string}, test_time: ^schemas/Time}
      required: [id, status, message, test_time]
      type: object
    Count: {minimum: 0, type: integer}
    Coverage:
      additionalProperties: false
      properties:
        areas: {items: ^schemas/CoverageArea, type: array}
        blind_spots: ^schemas/Count
        generated_at: ^schemas/Time
        is_complete: {type: boolean}
      required: [generated_at, is_complete, blind_spots, areas]
      type: object
    CoverageArea:
      additionalProperties: false
      properties:
        area: {enum: [feeds, sensors, assets, cloud, connectors], type: string}
        blind_spots: {items: ^schemas/BlindSpot, type: array}
        count: ^schemas/Count
        note: {nullable: true, type: string}
        status: {enum: [ok, blind, not_set_up, unknown], type: string}
      required: [area, status, count, note, blind_spots]
      type: object
    CreatedApiKey:
      additionalProperties: false
      properties:
        created_at: ^schemas/Time
        expires_at: ^schemas/OptionalTime
        id: ^schemas/Id
        is_active: {type: boolean}
        key: {type: string}
        kind: {enum: [personal, team], type: string}
        last_used_at: ^schemas/OptionalTime
        name: {type: string}
        prefix: {type: string}
        scopes: ^schemas/Texts
        team_id: ^schemas/Id
        user_id: ^schemas/Id
      required: [id, name, kind, prefix, user_id, team_id, is_active, scopes, expires_at, last_used_at, created_at, key]
      type: object
    Criticality: {enum: [low, medium, high, critical, null], nullable: true, type: string}
    CveFacts:
      additionalProperties: false
      properties: {cve_id: {type: string}, epss: ^schemas/EpssEntry, kev: ^schemas/KevEntry, record: ^schemas/CveRecord}
      required: [cve_id, kev, epss, record]
      type: object
    CveFactsList:
      additionalProperties: false
      properties: {loaded: {items: ^schemas/CveSourceName, type: array}, results: {items: ^schemas/CveFacts, type: array}}
      required: [loaded, results]
      type: object
    CveImport:
      additionalProperties: false
      properties:
        changed: ^schemas/ImportCount
        completed_at: ^schemas/OptionalTime
        created_at: ^schemas/Time
        error: ^schemas/OptionalText
        format: ^schemas/OptionalText
        id: ^schemas/Id
        records: ^schemas/ImportCount
        removed: ^schemas/ImportCount
        status: ^schemas/ImportStatus
        warnings: ^schemas/ImportWarnings
      required: [id, status, format, records, changed, removed, warnings, error, created_at, completed_at]
      type: object
    CveLookup:
      additionalProperties: false
      properties: {cve_ids: {items: {maxLength: 100, type: string}, maxItems: 1000, type: array}}
      required: [cve_ids]
      type: object
    CveRecord:
      additionalProperties: false
      nullable: true
      properties:
        cvss_score: {nullable: true, type: number}
        cvss_vector: ^schemas/OptionalText
        description: ^schemas/OptionalText
        published: ^schemas/OptionalTime
      required: [description, cvss_score, cvss_vector, published]
      type: object
    CveSource:
      additionalProperties: false
      properties:
        as_of: {format: date-time, nullable: true, type: string}
        enabled: {type: boolean}
        last_error: ^schemas/OptionalText
        last_success: ^schemas/OptionalTime
        name: ^schemas/CveSourceName
        records: ^schemas/Count
        url: {type: string}
      required: [name, enabled, url, records, as_of, last_success, last_error]
      type: object
    CveSourceChanges: {additionalProperties: false, properties: {enabled: {type: boolean}, url: {maxLength: 2000, type: string}}, type: object}
    CveSourceName: {enum: [kev, epss, nvd], type: string}
    CvssScore: {maximum: 10, minimum: 0, nullable: true, type: number}
    DataPagination:
      additionalProperties: false
      properties: {limit: ^schemas/Count, offset: ^schemas/Count, total: ^schemas/Count}
      required: [limit, offset, total]
      type: object
    DataSettings:
      additionalProperties: false
      properties:
        expiry_days: ^schemas/ExpiryDays
        silent_after_minutes: {maximum: 44640, minimum: 1, type: integer}
        telemetry_days: {maximum: 3650, minimum: 1, type: integer}
      required: [expiry_days, telemetry_days, silent_after_minutes]
      type: object
    DataSettingsChanges:
      additionalProperties: false
      properties:
        expiry_days: ^schemas/ExpiryDays
        silent_after_minutes: {maximum: 44640, minimum: 1, type: integer}
        telemetry_days: {maximum: 3650, minimum: 1, type: integer}
      type: object
    Deletability:
      additionalProperties: false
      properties: {can_delete: {type: boolean}, reasons: ^schemas/Texts, teams_to_delete: {items: ^schemas/NamedTeam, type: array}}
      required: [can_delete, reasons, teams_to_delete]
      type: object
    Delivery:
      additionalProperties: false
      properties:
        completed_at: ^schemas/OptionalTime
        created_at: ^schemas/Time
        data: {additionalProperties: true, type: object}
        event: {type: string}
        id: ^schemas/Id
        last_error: ^schemas/OptionalText
        status: ^schemas/DeliveryStatus
        subscription_id: ^schemas/Id
        tries: ^schemas/Count
      required: [id, subscription_id, event, status, tries, last_error, data, created_at, completed_at]
      type: object
    DeliveryPage:
      additionalProperties: false
      properties:
        count: ^schemas/Count
        next: ^schemas/PageLink
        pagination: ^schemas/Pagination
        previous: ^schemas/PageLink
        results: {items: ^schemas/Delivery, type: array}
      required: [count, next, previous, results, pagination]
      type: object
    DeliveryStatus: {enum: [pending, delivered, failed], type: string}
    DomainIntelligence:
      additionalProperties: false
      properties:
        allowlisted_by: ^schemas/OptionalText
        dns:
          additionalProperties: false
          properties:
            a_records: ^schemas/OptionalTexts
            aaaa_records: ^schemas/OptionalTexts
            mx_records: ^schemas/OptionalTexts
            ns_records: ^schemas/OptionalTexts
          required: [a_records, aaaa_records, mx_records, ns_records]
          type: object
        domain: {type: string}
        found: {type: boolean}
        is_dga: {type: boolean}
        is_sinkhole: {nullable: true, type: boolean}
        reputation_score: {maximum: 100, minimum: 0, nullable: true, type: integer}
        ssl_certificate:
          additionalProperties: false
          properties: {issuer: ^schemas/OptionalText, san: ^schemas/OptionalTexts, valid_from: ^schemas/OptionalTime, valid_to: ^schemas/OptionalTime}
          required: [issuer, valid_from, valid_to, san]
          type: object
        stale_sources: ^schemas/StaleSources
        status: ^schemas/OptionalIndicatorStatus
        threat_indicators: {items: ^schemas/ThreatReport, type: array}
        unavailable: ^schemas/UnavailableParts
        whois:
          additionalProperties: false
          properties:
            abuse_email: ^schemas/OptionalText
            created_date: ^schemas/OptionalTime
            domain: ^schemas/OptionalText
            expires_date: ^schemas/OptionalTime
            name_servers: ^schemas/OptionalTexts
            registrant_name: ^schemas/OptionalText
            registrar: ^schemas/OptionalText
            statuses: ^schemas/OptionalTexts
            updated_date: ^schemas/OptionalTime
          required: [domain, registrar, registrant_name, abuse_email, created_date, updated_date, expires_date, name_servers, statuses]
          type: object
      required:
        - domain
        - found
        - status
        - reputation_score
        - allowlisted_by
        - stale_sources
        - threat_indicators
        - whois
        - dns
        - ssl_certificate
        - is_sinkhole
        - is_dga
        - unavailable
      type: object
    DryRun:
      additionalProperties: false
      properties:
        error: ^schemas/OptionalText
        status: {enum: [success, failed], type: string}
        steps: {items: ^schemas/RunStep, type: array}
        summary: {additionalProperties: true, nullable: true, type: object}
      required: [status, error, steps, summary]
      type: object
    DryRunRequest:
      additionalProperties: false
      properties:
        results: {additionalProperties: {additionalProperties: true, type: object}, type: object}
        trigger_data: {additionalProperties: true, type: object}
      required: [trigger_data]
      type: object
    Email: {format: email, maxLength: 254, type: string}
    Enrichment:
      additionalProperties: false
      properties:
        asn: {nullable: true, type: integer}
        country: ^schemas/OptionalText
        is_public: {nullable: true, type: boolean}
        organization: ^schemas/OptionalText
        unavailable: ^schemas/UnavailableParts
      required: [asn, organization, country, is_public, unavailable]
      type: object
    Enrolment:
      additionalProperties: false
      properties: {otpauth_url: {type: string}, secret: {type: string}}
      required: [secret, otpauth_url]
      type: object
    EpssEntry:
      additionalProperties: false
      nullable: true
      properties: {percentile: {nullable: true, type: number}, score: {type: number}}
      required: [score, percentile]
      type: object
    Error:
      additionalProperties: false
      properties:
        error:
          additionalProperties: false
          properties:
            code: {type: integer}
            details: ^schemas/ErrorDetails
            message: {type: string}
            request_id: {type: string}
            type: {type: string}
          required: [code, message, type, request_id]
          type: object
      required: [error]
      type: object
    ErrorDetails:
      oneOf:
        - {items: ^schemas/FieldError, type: array}
        - additionalProperties: false
          properties: {challenge: {type: string}, code: {type: string}, import_id: {type: string}, ticket: {type: string}}
          required: [code]
          type: object
    Evidence:
      additionalProperties: false
      properties:
        about: {type: string}
        data: {additionalProperties: true, type: object}
        finding: {type: string}
        id: {type: string}
        severity: ^schemas/Severity
        source: {type: string}
      required: [id, source, about, finding, severity, data]
      type: object
    EvidenceKey:
      additionalProperties: false
      properties: {fingerprint: {type: string}, public_key: {type: string}}
      required: [fingerprint, public_key]
      type: object
    Execution:
      additionalProperties: false
      properties:
        callback:
          additionalProperties: false
          nullable: true
          properties: {last_error: ^schemas/OptionalText, status: {enum: [pending, delivered, failed], type: string}}
          required: [status, last_error]
          type: object
        completed_at: ^schemas/OptionalTime
        created_at: ^schemas/Time
        error: ^schemas/OptionalText
        error_kind: {enum: [input, unavailable, timeout, fault, null], nullable: true, type: string}
        estimated_completion: {format: date-time, nullable: true, type: string}
        execution_id: ^schemas/Id
        execution_time_seconds: {nullable: true, type: number}
        parameters: {additionalProperties: true, type: object}
        priority: ^schemas/ExecutionPriority
        progress_message: ^schemas/OptionalText
        progress_percent: {maximum: 100, minimum: 0, type: integer}
        raw_output_url: ^schemas/OptionalText
        report_url: ^schemas/OptionalText
        result_url: {type: string}
        results: {additionalProperties: true, nullable: true, type: object}
        started_at: ^schemas/OptionalTime
        status: ^schemas/ExecutionStatus
        summary: ^schemas/OptionalText
        tags: ^schemas/Texts
        tool_id: {type: string}
      required:
        - execution_id
        - tool_id
        - status
        - priority
        - tags
        - parameters
        - created_at
        - started_at
        - completed_at
        - estimated_completion
        - progress_percent
        - progress_message
        - execution_time_seconds
        - summary
        - results
        - error
        - error_kind
        - callback
        - result_url
        - report_url
        - raw_output_url
      type: object
    ExecutionPage:
      additionalProperties: false
      properties:
        count: ^schemas/Count
        next: ^schemas/PageLink
        pagination: ^schemas/DataPagination
        previous: ^schemas/PageLink
        results: {items: ^schemas/Execution, type: array}
      required: [count, next, previous, results, pagination]
      type: object
    ExecutionPriority: {enum: [low, normal, high], type: string}
    ExecutionRequest:
      additionalProperties: false
      properties:
        async_mode: {type: boolean}
        callback_url: {maxLength: 4000, nullable: true, type: string}
        parameters: {additionalProperties: true, type: object}
        priority: ^schemas/ExecutionPriority
        tags: {items: {maxLength: 100, type: string}, maxItems: 20, type: array}
        timeout_seconds: {maximum: 3600, minimum: 1, type: integer}
      required: [parameters]
      type: object
    ExecutionStatus: {enum: [queued, running, completed, failed, cancelled], type: string}
    ExpiryDays:
      additionalProperties: false
      properties:
        cidr: {maximum: 36500, minimum: 1, nullable: true, type: integer}
        domain: {maximum: 36500, minimum: 1, nullable: true, type: integer}
        email: {maximum: 36500, minimum: 1, nullable: true, type: integer}
        ipv4: {maximum: 36500, minimum: 1, nullable: true, type: integer}
        ipv6: {maximum: 36500, minimum: 1, nullable: true, type: integer}
        md5: {maximum: 36500, minimum: 1, nullable: true, type: integer}
        sha1: {maximum: 36500, minimum: 1, nullable: true, type: integer}
        sha256: {maximum: 36500, minimum: 1, nullable: true, type: integer}
        url: {maximum: 36500, minimum: 1, nullable: true, type: integer}
      type: object
    ExploitedCve:
      additionalProperties: false
      properties: {cve_id: {type: string}, kev: ^schemas/KevEntry}
      required: [cve_id, kev]
      type: object
    Exposure: {enum: [internal, internet, null], nullable: true, type: string}
    ExposureAnswer:
      additionalProperties: false
      properties:
        asset_count: {minimum: 0, type: integer}
        assets_without_inventory: ^schemas/Count
        cve_id: ^schemas/OptionalText
        is_kev: {nullable: true, type: boolean}
        matches: {items: ^schemas/ExposureMatch, type: array}
        product: {nullable: true, type: string}
        summary: {type: string}
        unchecked: ^schemas/Texts
        verdict: {enum: [exposed, possibly_exposed, not_found, unknown], type: string}
        vulnerability_id: ^schemas/OptionalText
      required: [cve_id, is_kev, product, vulnerability_id, verdict, summary, asset_count, matches, assets_without_inventory, unchecked]
      type: object
    ExposureMatch:
      additionalProperties: false
      properties:
        asset_id: ^schemas/Id
        asset_name: {type: string}
        basis: {enum: [finding, same_version, same_name], type: string}
        component: ^schemas/OptionalText
        exposure: ^schemas/Exposure
        owner: ^schemas/OptionalText
        version: ^schemas/OptionalText
      required: [asset_id, asset_name, owner, exposure, basis, component, version]
      type: object
    FeedFormat:
      enum:
        - csv
        - feodo-csv
        - feodo-json
        - free-text
        - hosts-file
        - malwarebazaar-csv
        - malwarebazaar-json
        - misp-event
        - openphish
        - phishtank-csv
        - phishtank-json
        - phishtank-xml
        - plain-list
        - spamhaus-drop
        - spamhaus-json
        - stix
        - threatfox-csv
        - threatfox-json
        - tor-exit-list
        - urlhaus-csv
        - urlhaus-json
      type: string
    FeedImport:
      additionalProperties: false
      properties:
        completed_at: ^schemas/OptionalTime
        created: ^schemas/ImportCount
        created_at: ^schemas/Time
        error: ^schemas/OptionalText
        format: ^schemas/OptionalText
        id: ^schemas/Id
        indicators: ^schemas/ImportCount
        skipped: ^schemas/ImportCount
        source: {type: string}
        source_id: ^schemas/OptionalText
        status: ^schemas/ImportStatus
        unchanged: ^schemas/ImportCount
        updated: ^schemas/ImportCount
        warnings: ^schemas/ImportWarnings
        withdrawn: ^schemas/ImportCount
      required:
        - id
        - status
        - source
        - source_id
        - format
        - indicators
        - created
        - updated
        - unchanged
        - withdrawn
        - skipped
        - warnings
        - error
        - created_at
        - completed_at
      type: object
    FieldError:
      additionalProperties: false
      properties: {loc: {items: {oneOf: [{type: string}, {type: integer}]}, type: array}, msg: {type: string}, type: {type: string}}
      required: [type, loc, msg]
      type: object
    FindingStatus: {enum: [open, in_progress, resolved, false_positive, risk_accepted], type: string}
    Fix:
      additionalProperties: false
      properties:
        asset_count: ^schemas/Count
        fixed_versions: ^schemas/Texts
        occurrence_count: ^schemas/Count
        package: ^schemas/OptionalText
        risk_score: ^schemas/Count
        severity: ^schemas/Severity
        title: {type: string}
        unfixed_count: {type: integer}
        vulnerability_count: ^schemas/Count
        vulnerability_ids: {items: {type: string}, type: array}
      required:
        - title
        - package
        - fixed_versions
        - unfixed_count
        - severity
        - risk_score
        - vulnerability_count
        - occurrence_count
        - asset_count
        - vulnerability_ids
      type: object
    FixPage:
      additionalProperties: false
      properties:
        count: ^schemas/Count
        next: ^schemas/PageLink
        pagination: ^schemas/GuardianPagination
        previous: ^schemas/PageLink
        results: {items: ^schemas/Fix, type: array}
      required: [count, next, previous, results, pagination]
      type: object
    FlatError:
      additionalProperties: false
      properties:
        code: {type: integer}
        details: ^schemas/ErrorDetails
        error: {type: string}
        message: {type: string}
        request_id: {type: string}
        retry_after: {type: integer}
        status: {enum: [error], type: string}
      required: [error, message, status, code, request_id]
      type: object
    FrameworkSummary:
      additionalProperties: false
      properties:
        compliance_percentage: ^schemas/CloudScore
        error_checks: ^schemas/Count
        failed_checks: ^schemas/Count
        is_indicative: {type: boolean}
        last_assessment: ^schemas/CloudTime
        name: {type: string}
        passed_checks: ^schemas/Count
        total_checks: ^schemas/Count
      required: [name, is_indicative, total_checks, passed_checks, failed_checks, error_checks, compliance_percentage, last_assessment]
      type: object
    GuardianKey:
      additionalProperties: false
      properties:
        created_at: ^schemas/Time
        expires_at: ^schemas/OptionalTime
        id: ^schemas/Id
        key: {type: string}
        name: {type: string}
        prefix: {type: string}
        status: {enum: [active], type: string}
      required: [id, name, prefix, key, status, created_at, expires_at]
      type: object
    GuardianPagination:
      additionalProperties: false
      properties: {limit: ^schemas/Count, offset: ^schemas/Count, pages: ^schemas/Count, total: ^schemas/Count}
      required: [limit, offset, total, pages]
      type: object
    HashIntelligence:
      additionalProperties: false
      properties:
        allowlisted_by: ^schemas/OptionalText
        confidence: ^schemas/Confidence
        detections: {nullable: true, type: integer}
        file_name: ^schemas/OptionalText
        file_size: {nullable: true, type: integer}
        file_tags: ^schemas/Texts
        file_type: ^schemas/OptionalText
        first_submission: ^schemas/OptionalTime
        found: {type: boolean}
        hash: {type: string}
        hash_type: {enum: [md5, sha1, sha256], type: string}
        last_analysis: ^schemas/OptionalTime
        magic: ^schemas/OptionalText
        reputation_score: {maximum: 100, minimum: 0, nullable: true, type: integer}
        stale_sources: ^schemas/StaleSources
        status: ^schemas/OptionalIndicatorStatus
        submissions: {nullable: true, type: integer}
        threat_indicators: {items: ^schemas/ThreatReport, type: array}
        threat_level: ^schemas/OptionalThreat
        threat_names: ^schemas/Texts
      required:
        - hash
        - hash_type
        - found
        - status
        - reputation_score
        - allowlisted_by
        - stale_sources
        - threat_indicators
        - threat_level
        - confidence
        - first_submission
        - last_analysis
        - detections
        - submissions
        - file_name
        - file_size
        - file_type
        - magic
        - threat_names
        - file_tags
      type: object
    Health:
      additionalProperties: false
      properties:
        services: {additionalProperties: false, properties: {database: {enum: [healthy], type: string}}, required: [database], type: object}
        status: {enum: [healthy], type: string}
        timestamp: ^schemas/Time
        uptime_seconds: ^schemas/Count
        version: {type: string}
      required: [status, timestamp, version, uptime_seconds, services]
      type: object
    HistoryEntry:
      additionalProperties: false
      properties:
        created_at: ^schemas/Time
        email: ^schemas/OptionalText
        id: ^schemas/Id
        kind: {enum: [import, change, comment], type: string}
        text: {type: string}
        user_id: ^schemas/OptionalText
      required: [id, kind, text, user_id, email, created_at]
      type: object
    HistoryEntryPage:
      additionalProperties: false
      properties:
        count: ^schemas/Count
        next: ^schemas/PageLink
        pagination: ^schemas/GuardianPagination
        previous: ^schemas/PageLink
        results: {items: ^schemas/HistoryEntry, type: array}
      required: [count, next, previous, results, pagination]
      type: object
    Id: {format: uuid, type: string}
    ImportChange:
      additionalProperties: false
      properties:
        asset: {type: string}
        change: {enum: [created, reopened, closed], type: string}
        identifier: {type: string}
        place: ^schemas/OptionalText
        severity: ^schemas/Severity
      required: [change, identifier, severity, asset, place]
      type: object
    ImportCount: {minimum: 0, nullable: true, type: integer}
    ImportStatus: {enum: [queued, running, completed, failed], type: string}
    ImportWarnings: {items: {type: string}, type: array}
    Indicator:
      additionalProperties: false
      properties:
        allowlisted_by: {nullable: true, type: string}
        confidence: ^schemas/Confidence
        description: ^schemas/OptionalText
        expires_at: ^schemas/OptionalTime
        first_seen: ^schemas/Time
        id: {type: string}
        last_seen: ^schemas/Time
        severity: ^schemas/OptionalSeverity
        sources: ^schemas/Texts
        status: ^schemas/IndicatorStatus
        tags: ^schemas/Texts
        threat_level: ^schemas/Threat
        tlp: ^schemas/Tlp
        type: ^schemas/IndicatorType
        value: {type: string}
      required:
        - id
        - type
        - value
        - threat_level
        - confidence
        - severity
        - first_seen
        - last_seen
        - expires_at
        - sources
        - status
        - allowlisted_by
        - tlp
        - tags
        - description
      type: object
    IndicatorChanges:
      additionalProperties: false
      properties:
        confidence: ^schemas/Confidence
        description: {maxLength: 5000, nullable: true, type: string}
        expires_at: ^schemas/OptionalTime
        revoked: {type: boolean}
        severity: ^schemas/OptionalSeverity
        tags: {items: {maxLength: 200, pattern: \S, type: string}, maxItems: 50, type: array}
        threat_level: ^schemas/OptionalThreat
        tlp: ^schemas/OptionalTlp
      type: object
    IndicatorDetail:
      additionalProperties: false
      properties:
        allowlisted_by: ^schemas/OptionalText
        confidence: ^schemas/Confidence
        description: ^schemas/OptionalText
        expires_at: ^schemas/OptionalTime
        first_seen: ^schemas/Time
        id: {type: string}
        last_seen: ^schemas/Time
        provenance: {items: ^schemas/Provenance, type: array}
        severity: ^schemas/OptionalSeverity
        sightings:
          additionalProperties: false
          properties: {count: ^schemas/Count, last_seen: ^schemas/OptionalTime}
          required: [count, last_seen]
          type: object
        sources: ^schemas/Texts
        status: ^schemas/IndicatorStatus
        tags: ^schemas/Texts
        threat_level: ^schemas/Threat
        tlp: ^schemas/Tlp
        type: ^schemas/IndicatorType
        value: {type: string}
      required:
        - id
        - type
        - value
        - threat_level
        - confidence
        - severity
        - first_seen
        - last_seen
        - expires_at
        - sources
        - status
        - allowlisted_by
        - tlp
        - tags
        - description
        - provenance
        - sightings
      type: object
    IndicatorPage:
      additionalProperties: false
      properties:
        count: ^schemas/Count
        next: ^schemas/PageLink
        pagination: ^schemas/DataPagination
        previous: ^schemas/PageLink
        results: {items: ^schemas/Indicator, type: array}
      required: [count, next, previous, results, pagination]
      type: object
    IndicatorStatus: {enum: [active, context, offline, expired, revoked, allowlisted], type: string}
    IndicatorType: {enum: [ipv4, ipv6, cidr, domain, url, md5, sha1, sha256, email], type: string}
    Integration:
      additionalProperties: false
      properties:
        api_url: {type: string}
        config: {additionalProperties: true, type: object}
        connector: ^schemas/OptionalText
        created_at: ^schemas/Time
        id: ^schemas/Id
        integration_type: ^schemas/IntegrationType
        last_error: ^schemas/OptionalText
        last_sync: ^schemas/OptionalTime
        name: {type: string}
        platform: {type: string}
        status: ^schemas/ConnectionStatus
        synced_items: {type: integer}
        updated_at: ^schemas/Time
      required:
        - id
        - name
        - integration_type
        - platform
        - connector
        - api_url
        - config
        - status
        - last_error
        - last_sync
        - synced_items
        - created_at
        - updated_at
      type: object
    IntegrationChanges:
      additionalProperties: false
      properties:
        api_url: {maxLength: 2000, type: string}
        config: {additionalProperties: true, maxProperties: 50, type: object}
        credentials: {additionalProperties: {maxLength: 8000, type: string}, maxProperties: 20, type: object}
        enabled: {type: boolean}
        integration_type: ^schemas/IntegrationType
        name: {maxLength: 200, pattern: \S, type: string}
      type: object
    IntegrationPage:
      additionalProperties: false
      properties:
        count: ^schemas/Count
        next: ^schemas/PageLink
        pagination: ^schemas/GuardianPagination
        previous: ^schemas/PageLink
        results: {items: ^schemas/Integration, type: array}
      required: [count, next, previous, results, pagination]
      type: object
    IntegrationTest:
      additionalProperties: false
      properties:
        integration_id: ^schemas/Id
        message: {type: string}
        platform: {type: string}
        projects_available: {nullable: true, type: integer}
        status: ^schemas/TestStatus
        test_time: ^schemas/Time
      required: [integration_id, status, platform, message, projects_available, test_time]
      type: object
    IntegrationType: {enum: [ticketing, siem, notification, vulnerability], type: string}
    Invitation:
      additionalProperties: false
      properties:
        email: {type: string}
        expires_at: ^schemas/Time
        link: {type: string}
        mail_queued: {type: boolean}
        role: ^schemas/TeamRole
        team_id: ^schemas/Id
        token: {type: string}
      required: [team_id, email, role, expires_at, token, link, mail_queued]
      type: object
    InvitationRequest: {additionalProperties: false, properties: {email: ^schemas/Email, role: ^schemas/TeamRole}, required: [email], type: object}
    Ioc:
      additionalProperties: false
      properties: {type: ^schemas/IocType, value: {maxLength: 4000, minLength: 1, type: string}}
      required: [type, value]
      type: object
    IocType: {enum: [ipv4, ipv6, domain, url, md5, sha1, sha256, email], type: string}
    IpIntelligence:
      additionalProperties: false
      properties:
        allowlisted_by: ^schemas/OptionalText
        asn:
          additionalProperties: false
          properties: {asn: {nullable: true, type: integer}, organization: ^schemas/OptionalText, prefix: ^schemas/OptionalText}
          required: [asn, organization, prefix]
          type: object
        found: {type: boolean}
        geolocation:
          additionalProperties: false
          properties:
            city: ^schemas/OptionalText
            country: ^schemas/OptionalText
            latitude: {nullable: true, type: number}
            longitude: {nullable: true, type: number}
          required: [country, city, latitude, longitude]
          type: object
        ip: {type: string}
        is_hosting: {nullable: true, type: boolean}
        is_public: {type: boolean}
        reputation_score: {maximum: 100, minimum: 0, nullable: true, type: integer}
        stale_sources: ^schemas/StaleSources
        status: ^schemas/OptionalIndicatorStatus
        threat_indicators: {items: ^schemas/ThreatReport, type: array}
        unavailable: ^schemas/UnavailableParts
        whois:
          additionalProperties: false
          properties:
            abuse_email: ^schemas/OptionalText
            country: ^schemas/OptionalText
            created_date: ^schemas/OptionalTime
            network_name: ^schemas/OptionalText
            organization: ^schemas/OptionalText
            registrar: ^schemas/OptionalText
            updated_date: ^schemas/OptionalTime
          required: [registrar, organization, network_name, country, abuse_email, created_date, updated_date]
          type: object
      required:
        - ip
        - found
        - status
        - reputation_score
        - allowlisted_by
        - stale_sources
        - threat_indicators
        - geolocation
        - asn
        - whois
        - is_public
        - is_hosting
        - unavailable
      type: object
    KevEntry:
      additionalProperties: false
      nullable: true
      properties:
        date_added: ^schemas/OptionalText
        due_date: ^schemas/OptionalText
        is_ransomware: {type: boolean}
        product: {type: string}
        vendor: {type: string}
      required: [date_added, due_date, is_ransomware]
      type: object
    KeyCounts:
      additionalProperties: false
      properties: {active: ^schemas/Count, total: ^schemas/Count}
      required: [total, active]
      type: object
    LastCloudScan:
      additionalProperties: false
      nullable: true
      properties: {error: ^schemas/OptionalText, scan_id: ^schemas/Id, started_at: ^schemas/CloudTime, status: ^schemas/CloudScanStatus}
      required: [scan_id, status, started_at, error]
      type: object
    LinkRequest:
      additionalProperties: false
      properties: {current_password: ^schemas/Password, ticket: {maxLength: 4000, type: string}}
      required: [ticket]
      type: object
    LinkedIdentity:
      additionalProperties: false
      properties: {created_at: ^schemas/Time, issuer: {type: string}, subject: {type: string}}
      required: [issuer, subject, created_at]
      type: object
    ListedCase:
      additionalProperties: false
      properties:
        closed_at: ^schemas/OptionalTime
        created_at: ^schemas/Time
        created_by: ^schemas/OptionalText
        dedup_key: ^schemas/OptionalText
        description: {type: string}
        id: ^schemas/Id
        number: {type: string}
        owner: ^schemas/OptionalText
        resolution: ^schemas/OptionalText
        severity: ^schemas/Severity
        status: ^schemas/CaseStatus
        title: {type: string}
        updated_at: ^schemas/Time
      required:
        - id
        - number
        - title
        - description
        - status
        - severity
        - owner
        - resolution
        - dedup_key
        - created_by
        - created_at
        - updated_at
        - closed_at
      type: object
    ListedPlaybook:
      additionalProperties: false
      properties:
        actions: ^schemas/Texts
        allow_concurrent: {type: boolean}
        category: ^schemas/PlaybookCategory
        created_at: ^schemas/OptionalTime
        created_by: {type: string}
        description: {type: string}
        enabled: {type: boolean}
        execution_timeout_seconds: ^schemas/Count
        id: {type: string}
        is_starter: {type: boolean}
        last_run: ^schemas/OptionalTime
        missing: {items: {type: string}, type: array}
        name: {type: string}
        needs: {items: {type: string}, type: array}
        run_as: {enum: [viewer, member, admin, null], nullable: true, type: string}
        success_rate: {nullable: true, type: number}
        total_executions: ^schemas/Count
        triggers: ^schemas/Texts
        updated_at: ^schemas/OptionalTime
        version: {type: string}
      required:
        - id
        - name
        - category
        - description
        - enabled
        - version
        - is_starter
        - needs
        - missing
        - run_as
        - allow_concurrent
        - execution_timeout_seconds
        - success_rate
        - total_executions
        - last_run
        - created_by
        - created_at
        - updated_at
        - triggers
        - actions
      type: object
    ListedRun:
      additionalProperties: false
      properties:
        alert_id: ^schemas/OptionalText
        completed_at: ^schemas/OptionalTime
        created_at: ^schemas/Time
        duration_seconds: {nullable: true, type: number}
        error: ^schemas/OptionalText
        incident_id: {nullable: true, type: string}
        playbook_id: {type: string}
        playbook_name: {type: string}
        playbook_version: {type: string}
        priority: ^schemas/RunPriority
        run_id: ^schemas/Id
        started_at: ^schemas/OptionalTime
        started_by: {nullable: true, type: string}
        status: ^schemas/RunStatus
        trigger: {enum: [manual, event, cron, webhook, undo], type: string}
        trigger_source: ^schemas/OptionalText
        undo_of: {nullable: true, type: string}
      required:
        - run_id
        - playbook_id
        - playbook_name
        - playbook_version
        - status
        - trigger
        - trigger_source
        - priority
        - alert_id
        - incident_id
        - undo_of
        - started_by
        - error
        - created_at
        - started_at
        - completed_at
        - duration_seconds
      type: object
    Login:
      additionalProperties: false
      properties:
        address: ^schemas/OptionalText
        created_at: ^schemas/Time
        expires_at: ^schemas/Time
        id: ^schemas/Id
        is_current: {type: boolean}
        method: {enum: [password, sso], type: string}
        user_agent: ^schemas/OptionalText
      required: [id, method, address, user_agent, is_current, created_at, expires_at]
      type: object
    LoginCounts: {additionalProperties: false, properties: {active: ^schemas/Count}, required: [active], type: object}
    LoginForm:
      additionalProperties: false
      properties: {code: ^schemas/Code, password: ^schemas/Password, username: {maxLength: 320, type: string}}
      required: [username, password]
      type: object
    LoginMethods:
      additionalProperties: false
      properties: {mail: {type: boolean}, registration: {type: boolean}, single_sign_on: {type: boolean}}
      required: [single_sign_on, registration, mail]
      type: object
    Lookup:
      additionalProperties: false
      properties:
        include_enrichment: {type: boolean}
        include_matches: {type: boolean}
        indicators: {items: {type: string}, maxItems: 1000, type: array}
      required: [indicators]
      type: object
    LookupMatch:
      additionalProperties: false
      properties:
        indicator_id: {type: string}
        match: {enum: [exact, network, domain, host], type: string}
        tlp: ^schemas/Tlp
        value: {type: string}
      required: [indicator_id, value, match, tlp]
      type: object
    LookupResult:
      additionalProperties: false
      properties:
        allowlisted_by: {nullable: true, type: string}
        confidence: ^schemas/Confidence
        enrichment: ^schemas/Enrichment
        found: {type: boolean}
        indicator_id: ^schemas/OptionalText
        match: {enum: [exact, network, domain, host, null], nullable: true, type: string}
        matched_value: {nullable: true, type: string}
        matches: {items: ^schemas/LookupMatch, type: array}
        normalized: ^schemas/OptionalText
        sources: ^schemas/Texts
        status: ^schemas/OptionalIndicatorStatus
        tags: ^schemas/Texts
        threat_level: ^schemas/OptionalThreat
        tlp: ^schemas/OptionalTlp
        type: {enum: [ipv4, ipv6, cidr, domain, url, md5, sha1, sha256, email, null], nullable: true, type: string}
        value: {type: string}
      required:
        - value
        - normalized
        - type
        - found
        - match
        - matched_value
        - status
        - threat_level
        - confidence
        - indicator_id
        - tlp
        - allowlisted_by
        - sources
        - tags
      type: object
    LookupResults:
      additionalProperties: false
      properties: {results: {items: ^schemas/LookupResult, type: array}, stale_sources: ^schemas/StaleSources}
      required: [results, stale_sources]
      type: object
    MailOutcome:
      additionalProperties: false
      properties: {mail_enabled: {type: boolean}, message: {type: string}}
      required: [message, mail_enabled]
      type: object
    MailRequest: {additionalProperties: false, properties: {email: ^schemas/Email}, required: [email], type: object}
    Match: {enum: [exact, network, domain, host], type: string}
    McpMessage: {additionalProperties: true, type: object}
    Member:
      additionalProperties: false
      properties:
        email: {type: string}
        has_second_factor: {type: boolean}
        is_active: {type: boolean}
        joined_at: ^schemas/Time
        role: ^schemas/TeamRole
        user_id: ^schemas/Id
      required: [user_id, email, role, is_active, has_second_factor, joined_at]
      type: object
    Membership:
      additionalProperties: false
      properties: {role: ^schemas/TeamRole, team_id: ^schemas/Id}
      required: [team_id, role]
      type: object
    Message: {additionalProperties: false, properties: {message: {type: string}}, required: [message], type: object}
    ModelAccount:
      additionalProperties: false
      properties:
        explanation: ^schemas/OptionalText
        iterations: ^schemas/Count
        name: ^schemas/OptionalText
        reason: ^schemas/OptionalText
        status: {enum: [not_configured, skipped, failed, completed], type: string}
        tokens: ^schemas/Count
      required: [status, name, explanation, reason, iterations, tokens]
      type: object
    ModelHealth: {enum: [not_configured, configured, failing], type: string}
    MultipartUpload: {additionalProperties: true, properties: {file: {format: binary, type: string}}, required: [file], type: object}
    NamedTeam: {additionalProperties: false, properties: {id: ^schemas/Id, name: {type: string}}, required: [id, name], type: object}
    NewAlert:
      additionalProperties: false
      properties:
        asset_ids: {items: {maxLength: 200, type: string}, maxItems: 200, type: array}
        data: {additionalProperties: true, type: object}
        dedup_key: {maxLength: 500, minLength: 1, type: string}
        description: {maxLength: 20000, type: string}
        indicators: {items: {maxLength: 2000, type: string}, maxItems: 200, type: array}
        severity: ^schemas/Severity
        title: {maxLength: 500, pattern: \S, type: string}
      required: [title]
      type: object
    NewAllowedValue:
      additionalProperties: false
      properties: {reason: {maxLength: 2000, type: string}, value: {maxLength: 2000, type: string}}
      required: [value]
      type: object
    NewApiKey:
      additionalProperties: false
      properties:
        expires_at: ^schemas/OptionalTime
        expires_in_days: {maximum: 3650, minimum: 1, nullable: true, type: integer}
        name: {maxLength: 200, pattern: \S, type: string}
        scopes: ^schemas/Scopes
      required: [name]
      type: object
    NewAsset:
      additionalProperties: false
      properties:
        asset_type: ^schemas/AssetType
        criticality: ^schemas/Criticality
        description: {maxLength: 10000, nullable: true, type: string}
        exposure: ^schemas/Exposure
        hostname: {maxLength: 255, nullable: true, type: string}
        ip_address: {maxLength: 64, nullable: true, type: string}
        name: {maxLength: 500, minLength: 1, pattern: \S, type: string}
        owner: {maxLength: 320, nullable: true, type: string}
        tags: {items: {maxLength: 100, minLength: 1, type: string}, maxItems: 100, type: array}
      required: [name, asset_type]
      type: object
    NewCase:
      additionalProperties: false
      properties:
        alert_ids: {items: {maxLength: 200, type: string}, maxItems: 200, type: array}
        analysis_ids: {items: {maxLength: 200, type: string}, maxItems: 200, type: array}
        asset_ids: {items: {maxLength: 200, type: string}, maxItems: 200, type: array}
        dedup_key: {maxLength: 500, minLength: 1, type: string}
        description: {maxLength: 20000, type: string}
        indicators: {items: {maxLength: 2000, type: string}, maxItems: 200, type: array}
        owner: {maxLength: 320, nullable: true, pattern: \S, type: string}
        run_ids: {items: {maxLength: 200, type: string}, maxItems: 200, type: array}
        severity: ^schemas/Severity
        title: {maxLength: 500, pattern: \S, type: string}
        vulnerability_ids: {items: {maxLength: 200, type: string}, maxItems: 200, type: array}
      required: [title]
      type: object
    NewCloudAccount:
      additionalProperties: false
      properties:
        check_ids: ^schemas/CloudCheckIds
        credentials: ^schemas/SavedAwsKeys
        external_id: {pattern: "^[\\w+=,.@:/-]{2,1224}$", type: string}
        name: {maxLength: 200, minLength: 1, type: string}
        region: {maxLength: 64, type: string}
        regions: ^schemas/CloudRegions
        role_arn: {maxLength: 2048, type: string}
        schedule: {maxLength: 100, nullable: true, type: string}
        time_zone: {maxLength: 64, type: string}
      required: [name, role_arn]
      type: object
    NewCloudMute:
      additionalProperties: false
      properties:
        account_id: {maxLength: 200, minLength: 1, type: string}
        check_id: {maxLength: 100, type: string}
        expires_at: {maxLength: 64, type: string}
        reason: {maxLength: 2000, pattern: \S, type: string}
        region: {maxLength: 64, minLength: 1, type: string}
        resource_id: {maxLength: 2048, minLength: 1, type: string}
      required: [check_id, reason, expires_at]
      type: object
    NewComment: {additionalProperties: false, properties: {text: {maxLength: 20000, pattern: \S, type: string}}, required: [text], type: object}
    NewConnector:
      additionalProperties: false
      properties:
        api_url: {maxLength: 2000, type: string}
        config: {additionalProperties: true, maxProperties: 49, type: object}
        credentials: {additionalProperties: {maxLength: 8000, type: string}, maxProperties: 20, type: object}
        name: {maxLength: 200, pattern: \S, type: string}
        platform: {enum: [github, http, jira, pagerduty, slack, splunk, teams, webhook], type: string}
      required: [platform, name, api_url]
      type: object
    NewGuardianKey:
      additionalProperties: false
      properties:
        description: {maxLength: 2000, type: string}
        expires_in_days: {maximum: 3650, minimum: 1, nullable: true, type: integer}
        name: {maxLength: 200, pattern: \S, type: string}
      required: [name]
      type: object
    NewIndicator:
      additionalProperties: false
      properties:
        confidence: ^schemas/Confidence
        description: {maxLength: 5000, nullable: true, type: string}
        expires_at: ^schemas/OptionalTime
        severity: ^schemas/OptionalSeverity
        tags: {items: {maxLength: 200, pattern: \S, type: string}, maxItems: 50, type: array}
        threat_level: ^schemas/OptionalThreat
        tlp: ^schemas/OptionalTlp
        value: {maxLength: 32768, type: string}
      required: [value]
      type: object
    NewIntegration:
      additionalProperties: false
      properties:
        api_url: {maxLength: 2000, type: string}
        config: {additionalProperties: true, maxProperties: 50, type: object}
        credentials: {additionalProperties: {maxLength: 8000, type: string}, maxProperties: 20, type: object}
        integration_type: ^schemas/IntegrationType
        name: {maxLength: 200, pattern: \S, type: string}
        platform: {maxLength: 200, pattern: \S, type: string}
      required: [name, integration_type, platform, api_url, credentials]
      type: object
    NewPassword: {type: string}
    NewScanner:
      additionalProperties: false
      properties:
        api_key: {maxLength: 4000, type: string}
        api_url: {maxLength: 2000, type: string}
        config: {additionalProperties: true, maxProperties: 50, type: object}
        description: {maxLength: 20000, nullable: true, type: string}
        name: {maxLength: 200, pattern: \S, type: string}
        scanner_type: ^schemas/ScannerType
        vendor: {maxLength: 200, pattern: \S, type: string}
      required: [name, vendor, scanner_type]
      type: object
    NewScopeEntry:
      additionalProperties: false
      properties: {note: {maxLength: 2000, type: string}, target: {maxLength: 300, type: string}}
      required: [target]
      type: object
    NewSighting: {additionalProperties: false, properties: {note: {maxLength: 2000, type: string}, seen_at: ^schemas/Time}, type: object}
    NewSource:
      additionalProperties: false
      properties:
        ca_certificate: {maxLength: 20000, nullable: true, type: string}
        columns: {maxLength: 2000, nullable: true, type: string}
        credentials: ^schemas/SourceCredentials
        description: {maxLength: 2000, nullable: true, type: string}
        enabled: {type: boolean}
        format: {maxLength: 50, nullable: true, type: string}
        kind: {enum: [upload, url, misp, taxii], type: string}
        name: {maxLength: 200, pattern: \S, type: string}
        refresh_minutes: {maximum: 44640, minimum: 5, nullable: true, type: integer}
        reliability_score: {maximum: 1, minimum: 0, type: number}
        retires_missing: {type: boolean}
        source_type: {maxLength: 50, pattern: \S, type: string}
        threat_level: ^schemas/OptionalThreat
        tlp: ^schemas/OptionalTlp
        url: {maxLength: 4000, type: string}
      required: [name]
      type: object
    NewSubscription:
      additionalProperties: false
      properties:
        events: {items: ^schemas/PlatformEvent, maxItems: 50, minItems: 1, type: array}
        name: {maxLength: 200, pattern: \S, type: string}
        url: {maxLength: 2000, type: string}
      required: [name, url, events]
      type: object
    NewTeam: {additionalProperties: false, properties: {name: ^schemas/TeamName}, required: [name], type: object}
    NewTicket:
      additionalProperties: false
      properties:
        asset_id: {maxLength: 100, nullable: true, type: string}
        assigned_to: {maxLength: 320, pattern: \S, type: string}
        deadline_days: {maximum: 3650, minimum: 0, type: integer}
        description: {maxLength: 20000, type: string}
        integration_id: {maxLength: 100, nullable: true, type: string}
        priority: ^schemas/Priority
        title: {maxLength: 500, pattern: \S, type: string}
        vulnerability_id: {maxLength: 100, nullable: true, type: string}
      required: [title, description, priority, assigned_to]
      type: object
    NewVulnerability:
      additionalProperties: false
      properties:
        asset_id: {maxLength: 100, type: string}
        cve_id: {pattern: "^[Cc][Vv][Ee]-[0-9]{4}-[0-9]{4,12}$", type: string}
        cvss_score: {maximum: 10, minimum: 0, type: number}
        cvss_vector: {maxLength: 500, type: string}
        description: {maxLength: 20000, type: string}
        evidence: {maxLength: 20000, type: string}
        fix: {maxLength: 20000, type: string}
        location: {maxLength: 2000, type: string}
        package: {maxLength: 500, type: string}
        port: {maximum: 65535, minimum: 1, type: integer}
        severity: ^schemas/Severity
        title: {maxLength: 500, pattern: \S, type: string}
      required: [asset_id, title, severity]
      type: object
    NewWebhook:
      additionalProperties: false
      properties: {name: {pattern: "^[a-z][a-z0-9_-]{0,63}$", type: string}, raises_alerts: {type: boolean}, secret: {maxLength: 200, type: string}}
      required: [name]
      type: object
    Occurrence:
      additionalProperties: false
      properties:
        accepted_by: {nullable: true, type: string}
        accepted_until: ^schemas/OptionalTime
        asset_id: ^schemas/Id
        asset_name: {type: string}
        closed_at: ^schemas/OptionalTime
        decided_at: ^schemas/OptionalTime
        decided_by: ^schemas/OptionalText
        decision: {nullable: true, type: string}
        detected_at: ^schemas/Time
        evidence: ^schemas/OptionalText
        fix: ^schemas/OptionalText
        fixed_version: ^schemas/OptionalText
        id: ^schemas/Id
        installed_version: ^schemas/OptionalText
        justification: {nullable: true, type: string}
        location: {nullable: true, type: string}
        package: ^schemas/OptionalText
        port: {maximum: 65535, minimum: 1, nullable: true, type: integer}
        protocol: ^schemas/OptionalText
        reason: ^schemas/OptionalText
        scanned_as: {nullable: true, type: string}
        scanner: {type: string}
        severity: ^schemas/Severity
        status: ^schemas/FindingStatus
        target: {type: string}
        updated_at: ^schemas/Time
      required:
        - id
        - asset_id
        - asset_name
        - scanner
        - target
        - status
        - severity
        - scanned_as
        - port
        - protocol
        - package
        - installed_version
        - fixed_version
        - location
        - evidence
        - fix
        - justification
        - decision
        - reason
        - decided_by
        - decided_at
        - accepted_by
        - accepted_until
        - closed_at
        - detected_at
        - updated_at
      type: object
    OccurrencePage:
      additionalProperties: false
      properties:
        count: ^schemas/Count
        next: ^schemas/PageLink
        pagination: ^schemas/GuardianPagination
        previous: ^schemas/PageLink
        results: {items: ^schemas/Occurrence, type: array}
      required: [count, next, previous, results, pagination]
      type: object
    OptionalCloudTime: {nullable: true, pattern: "^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{6}$", type: string}
    OptionalIndicatorStatus: {enum: [active, context, offline, expired, revoked, allowlisted, null], nullable: true, type: string}
    OptionalSeverity: {enum: [critical, high, medium, low, info, null], nullable: true, type: string}
    OptionalText: {nullable: true, type: string}
    OptionalTexts: {items: {type: string}, nullable: true, type: array}
    OptionalThreat: {enum: [malware, phishing, botnet, ransomware, others, null], nullable: true, type: string}
    OptionalTime: {format: date-time, nullable: true, type: string}
    OptionalTlp: {enum: [clear, green, amber, amber+strict, red, null], nullable: true, type: string}
    PageLink: {nullable: true, type: string}
    Pagination:
      additionalProperties: false
      properties: {limit: ^schemas/Count, offset: ^schemas/Count, total: ^schemas/Count}
      required: [limit, offset, total]
      type: object
    PartHealth: {enum: [healthy, unhealthy], type: string}
    Password: {maxLength: 1024, type: string}
    PasswordChange:
      additionalProperties: false
      properties: {current_password: ^schemas/Password, new_password: ^schemas/NewPassword}
      required: [current_password, new_password]
      type: object
    PasswordReset:
      additionalProperties: false
      properties: {password: ^schemas/NewPassword, token: {maxLength: 200, type: string}}
      required: [token, password]
      type: object
    PendingInvitation:
      additionalProperties: false
      properties: {email: {type: string}, expires_at: ^schemas/Time, role: ^schemas/TeamRole, team_id: ^schemas/Id}
      required: [team_id, email, role, expires_at]
      type: object
    PlatformEvent:
      enum:
        - agents.analysis.ended
        - cspm.scan.completed
        - cspm.scan.failed
        - data.import.completed
        - data.import.failed
        - data.indicators.added
        - data.sighting.created
        - guardian.asset.created
        - guardian.asset.updated
        - guardian.asset.deleted
        - guardian.exposure.suspected
        - guardian.import.completed
        - guardian.import.failed
        - guardian.scan.ended
        - guardian.ticket.created
        - guardian.ticket.recheck_requested
        - guardian.ticket.updated
        - guardian.vulnerability.updated
        - responder.alert.created
        - responder.alert.updated
        - responder.approval.requested
        - responder.case.created
        - responder.case.updated
        - responder.run.ended
        - tools.execution.ended
      type: string
    Playbook:
      additionalProperties: false
      properties:
        allow_concurrent: {type: boolean}
        category: ^schemas/PlaybookCategory
        created_at: ^schemas/OptionalTime
        created_by: {type: string}
        description: {type: string}
        enabled: {type: boolean}
        execution_timeout_seconds: ^schemas/Count
        id: {type: string}
        inputs: {additionalProperties: true, type: object}
        is_starter: {type: boolean}
        last_run: ^schemas/OptionalTime
        missing: {items: {type: string}, type: array}
        name: {type: string}
        needs: {items: {type: string}, type: array}
        run_as: {enum: [viewer, member, admin, null], nullable: true, type: string}
        steps: {items: ^schemas/PlaybookStep, type: array}
        success_rate: {nullable: true, type: number}
        total_executions: ^schemas/Count
        triggers: {items: ^schemas/PlaybookTrigger, type: array}
        updated_at: ^schemas/OptionalTime
        version: {type: string}
      required:
        - id
        - name
        - category
        - description
        - enabled
        - version
        - is_starter
        - needs
        - missing
        - run_as
        - allow_concurrent
        - execution_timeout_seconds
        - success_rate
        - total_executions
        - last_run
        - created_by
        - created_at
        - updated_at
        - triggers
        - inputs
        - steps
      type: object
    PlaybookAction:
      additionalProperties: false
      properties:
        connector: ^schemas/OptionalText
        description: {type: string}
        has_undo: {type: boolean}
        id: {type: string}
        parameters: {additionalProperties: true, type: object}
        role: ^schemas/ActingRole
        timeout_seconds: {nullable: true, type: number}
      required: [id, description, connector, role, has_undo, timeout_seconds, parameters]
      type: object
    PlaybookCategory: {enum: [incident_response, malware, threat_intel, access_control], type: string}
    PlaybookFault:
      additionalProperties: false
      properties: {column: ^schemas/Count, line: ^schemas/Count, message: {type: string}, path: {type: string}}
      required: [line, column, path, message]
      type: object
    PlaybookPage:
      additionalProperties: false
      properties:
        count: ^schemas/Count
        next: ^schemas/PageLink
        pagination: ^schemas/Pagination
        previous: ^schemas/PageLink
        results: {items: ^schemas/ListedPlaybook, type: array}
      required: [count, next, previous, results, pagination]
      type: object
    PlaybookStep:
      additionalProperties: false
      properties:
        action: {type: string}
        branch: ^schemas/OptionalText
        connector: {type: string}
        id: {type: string}
        if: ^schemas/OptionalText
        name: {type: string}
        on_error: {enum: [fail, continue], type: string}
        parameters: {additionalProperties: true, type: object}
        parent: {nullable: true, type: string}
        retry_count: ^schemas/Count
        step_id: {type: integer}
        timeout_seconds: {nullable: true, type: number}
      required: [step_id, id, parent, branch, name, action, connector, if, parameters, timeout_seconds, retry_count, on_error]
      type: object
    PlaybookSwitch:
      additionalProperties: false
      properties: {enabled: {type: boolean}, run_as: ^schemas/ActingRole}
      required: [enabled]
      type: object
    PlaybookTrigger:
      additionalProperties: false
      properties:
        cron: ^schemas/OptionalText
        filter: ^schemas/OptionalText
        next_run_at: ^schemas/OptionalTime
        severity: ^schemas/OptionalText
        source: {nullable: true, type: string}
        time_zone: ^schemas/OptionalText
        type: ^schemas/TriggerType
      required: [type, source, severity, filter, cron, time_zone, next_run_at]
      type: object
    PlaybookVerdict:
      additionalProperties: false
      properties: {faults: {items: ^schemas/PlaybookFault, type: array}, missing: {items: {type: string}, type: array}, valid: {type: boolean}}
      required: [valid, faults, missing]
      type: object
    PlaybookVersion:
      additionalProperties: false
      properties: {created_at: ^schemas/OptionalTime, created_by: {type: string}, version: {type: string}}
      required: [version, created_by, created_at]
      type: object
    PlaybookVersionPage:
      additionalProperties: false
      properties:
        count: ^schemas/Count
        next: ^schemas/PageLink
        pagination: ^schemas/Pagination
        previous: ^schemas/PageLink
        results: {items: ^schemas/PlaybookVersion, type: array}
      required: [count, next, previous, results, pagination]
      type: object
    Policy:
      additionalProperties: false
      properties: {critical_days: ^schemas/Count, high_days: ^schemas/Count, low_days: ^schemas/Count, medium_days: ^schemas/Count}
      required: [critical_days, high_days, medium_days, low_days]
      type: object
    PolicyChanges:
      additionalProperties: false
      properties:
        critical_days: {maximum: 3650, minimum: 0, type: integer}
        high_days: {maximum: 3650, minimum: 0, type: integer}
        low_days: {maximum: 3650, minimum: 0, type: integer}
        medium_days: {maximum: 3650, minimum: 0, type: integer}
      type: object
    Priority: {enum: [immediate, high, medium, low], type: string}
    Proof: {additionalProperties: false, properties: {current_password: ^schemas/Password}, type: object}
    Provenance:
      additionalProperties: false
      properties:
        confidence: ^schemas/Confidence
        description: ^schemas/OptionalText
        expires_at: ^schemas/OptionalTime
        first_seen: ^schemas/Time
        is_public: {type: boolean}
        last_seen: ^schemas/Time
        reliability_score: {type: number}
        severity: ^schemas/OptionalSeverity
        source: {type: string}
        source_id: ^schemas/Id
        status: {enum: [active, context, offline, expired, revoked, edited], type: string}
        tags: ^schemas/Texts
        threat_level: ^schemas/OptionalThreat
        tlp: ^schemas/Tlp
      required:
        - source
        - source_id
        - is_public
        - status
        - threat_level
        - confidence
        - reliability_score
        - severity
        - tlp
        - tags
        - description
        - first_seen
        - last_seen
        - expires_at
      type: object
    PublicFeed:
      additionalProperties: false
      properties:
        description: {type: string}
        enabled: {type: boolean}
        has_key: {type: boolean}
        homepage: {type: string}
        key: {type: string}
        name: {type: string}
        needs_key: {type: boolean}
        source: ^schemas/Source
        terms: {type: string}
      required: [key, name, description, terms, homepage, needs_key, has_key, enabled]
      type: object
    PublicFeedChanges:
      additionalProperties: false
      properties:
        api_key: {maxLength: 2000, pattern: \S, type: string}
        enabled: {type: boolean}
        refresh_minutes: {maximum: 44640, minimum: 5, type: integer}
        reliability_score: {maximum: 1, minimum: 0, type: number}
        url: {maxLength: 4000, nullable: true, type: string}
      type: object
    Readiness:
      additionalProperties: false
      properties: {parts: {additionalProperties: ^schemas/PartHealth, type: object}, status: {enum: [ready, degraded], type: string}}
      required: [status, parts]
      type: object
    RecoveryCodes: {additionalProperties: false, properties: {recovery_codes: ^schemas/Texts}, required: [recovery_codes], type: object}
    Registration:
      additionalProperties: false
      properties: {email: ^schemas/Email, invitation: {maxLength: 200, type: string}, password: ^schemas/NewPassword}
      required: [email, password]
      type: object
    ReportImport:
      additionalProperties: false
      properties:
        assets: ^schemas/ImportCount
        changes: {items: ^schemas/ImportChange, type: array}
        closed: ^schemas/ImportCount
        completed_at: ^schemas/OptionalTime
        created: ^schemas/ImportCount
        created_at: ^schemas/Time
        dry_run: {type: boolean}
        error: ^schemas/OptionalText
        format: ^schemas/OptionalText
        id: ^schemas/Id
        records: ^schemas/ImportCount
        reopened: ^schemas/ImportCount
        status: ^schemas/ImportStatus
        target: {type: string}
        unchanged: ^schemas/ImportCount
        warnings: ^schemas/ImportWarnings
      required:
        - id
        - status
        - target
        - format
        - records
        - assets
        - created
        - unchanged
        - reopened
        - closed
        - dry_run
        - changes
        - warnings
        - error
        - created_at
        - completed_at
      type: object
    ResponderHealth:
      additionalProperties: false
      properties:
        services:
          additionalProperties: false
          properties: {celery: ^schemas/PartHealth, database: ^schemas/PartHealth, redis: ^schemas/PartHealth, worker: ^schemas/PartHealth}
          required: [database, worker, redis, celery]
          type: object
        status: {enum: [healthy, degraded], type: string}
        timestamp: ^schemas/Time
        uptime_seconds: ^schemas/Count
        version: {type: string}
      required: [status, timestamp, version, uptime_seconds, services]
      type: object
    RiskAcceptance:
      additionalProperties: false
      properties:
        asset_id: {maxLength: 100, type: string}
        expires_at: ^schemas/Time
        expires_in_days: {maximum: 3650, minimum: 1, type: integer}
        occurrence_id: {maxLength: 100, type: string}
        owner: {maxLength: 320, pattern: \S, type: string}
        reason: {maxLength: 2000, pattern: \S, type: string}
      required: [owner, reason]
      type: object
    RiskReason:
      additionalProperties: false
      properties: {detail: {type: string}, points: {type: integer}, reason: {type: string}}
      required: [points, reason]
      type: object
    RoleChange: {additionalProperties: false, properties: {role: ^schemas/TeamRole}, required: [role], type: object}
    Run:
      additionalProperties: false
      properties:
        alert_id: ^schemas/OptionalText
        completed_at: ^schemas/OptionalTime
        created_at: ^schemas/Time
        current_step: {nullable: true, type: integer}
        duration_seconds: {nullable: true, type: number}
        error: ^schemas/OptionalText
        incident_id: {nullable: true, type: string}
        playbook_id: {type: string}
        playbook_name: {type: string}
        playbook_version: {type: string}
        priority: ^schemas/RunPriority
        progress: {type: string}
        role: ^schemas/ActingRole
        run_id: ^schemas/Id
        started_at: ^schemas/OptionalTime
        started_by: {nullable: true, type: string}
        status: ^schemas/RunStatus
        steps_completed: {items: ^schemas/RunStep, type: array}
        steps_in_progress: {items: ^schemas/RunStep, type: array}
        summary: {additionalProperties: true, type: object}
        total_duration_seconds: {type: number}
        total_steps: ^schemas/Count
        trigger: {enum: [manual, event, cron, webhook, undo], type: string}
        trigger_data: {additionalProperties: true, type: object}
        trigger_source: ^schemas/OptionalText
        undo_of: {nullable: true, type: string}
        waiting_for: {enum: [turn, approval, time, retry, result, null], nullable: true, type: string}
      required:
        - run_id
        - playbook_id
        - playbook_name
        - playbook_version
        - status
        - trigger
        - trigger_source
        - priority
        - alert_id
        - incident_id
        - undo_of
        - started_by
        - error
        - created_at
        - started_at
        - completed_at
        - duration_seconds
        - role
        - trigger_data
        - progress
        - current_step
        - total_steps
        - waiting_for
        - steps_completed
        - steps_in_progress
      type: object
    RunCancellation:
      additionalProperties: false
      properties: {message: {type: string}, run_id: ^schemas/Id, status: ^schemas/RunStatus}
      required: [message, run_id, status]
      type: object
    RunPage:
      additionalProperties: false
      properties:
        count: ^schemas/Count
        next: ^schemas/PageLink
        pagination: ^schemas/Pagination
        previous: ^schemas/PageLink
        results: {items: ^schemas/ListedRun, type: array}
      required: [count, next, previous, results, pagination]
      type: object
    RunPriority: {enum: [low, normal, high, critical], type: string}
    RunRequest:
      additionalProperties: false
      properties:
        alert_id: {maxLength: 200, nullable: true, type: string}
        incident_id: {maxLength: 200, nullable: true, type: string}
        priority: ^schemas/RunPriority
        trigger_data: {additionalProperties: true, type: object}
      required: [trigger_data]
      type: object
    RunStatus: {enum: [started, running, success, failed, cancelled], type: string}
    RunStep:
      additionalProperties: false
      properties:
        action: {type: string}
        completed_at: ^schemas/OptionalTime
        duration_seconds: {nullable: true, type: number}
        error: ^schemas/OptionalText
        id: {type: string}
        name: {type: string}
        parameters: {additionalProperties: true, type: object}
        path: {type: string}
        result: {additionalProperties: true, type: object}
        started_at: ^schemas/Time
        status: {enum: [running, waiting, success, failed, skipped, cancelled, simulated, undecided], type: string}
        step_id: {type: integer}
        tries: ^schemas/Count
        undo:
          additionalProperties: false
          nullable: true
          properties: {action: {type: string}, due_at: ^schemas/OptionalTime, run_id: {nullable: true, type: string}}
          required: [action, due_at, run_id]
          type: object
      required: [step_id, id, path, name, action, status, tries, started_at, completed_at, duration_seconds, parameters, result, error, undo]
      type: object
    SavedAwsKeys:
      additionalProperties: false
      nullable: true
      properties: {access_key_id: {pattern: "^\\w{16,128}$", type: string}, secret_access_key: {maxLength: 1024, minLength: 1, type: string}}
      required: [access_key_id, secret_access_key]
      type: object
    ScanFrequency: {enum: [daily, weekly], type: string}
    ScanJob:
      additionalProperties: false
      properties:
        asset_id: ^schemas/Id
        completed_at: ^schemas/OptionalTime
        error: ^schemas/OptionalText
        estimated_duration_minutes: {type: integer}
        host: ^schemas/OptionalText
        id: ^schemas/Id
        import_id: ^schemas/OptionalText
        progress: {nullable: true, type: integer}
        scan_profile: ^schemas/ScanProfile
        scanner_id: ^schemas/Id
        schedule_id: ^schemas/OptionalText
        started_at: ^schemas/Time
        status: ^schemas/ScanJobStatus
      required:
        - id
        - asset_id
        - scanner_id
        - schedule_id
        - status
        - scan_profile
        - host
        - progress
        - import_id
        - error
        - estimated_duration_minutes
        - started_at
        - completed_at
      type: object
    ScanJobPage:
      additionalProperties: false
      properties:
        count: ^schemas/Count
        next: ^schemas/PageLink
        pagination: ^schemas/GuardianPagination
        previous: ^schemas/PageLink
        results: {items: ^schemas/ScanJob, type: array}
      required: [count, next, previous, results, pagination]
      type: object
    ScanJobStatus: {enum: [queued, running, completed, failed, cancelled], type: string}
    ScanProfile: {enum: [full, quick, vulnerability-only], type: string}
    ScanRequest:
      additionalProperties: false
      properties:
        scan_profile: ^schemas/ScanProfile
        scanner_id: {maxLength: 100, type: string}
        schedule: {enum: [immediate, daily, weekly], type: string}
      required: [scanner_id]
      type: object
    ScanSchedule:
      additionalProperties: false
      properties:
        asset_id: ^schemas/Id
        created_at: ^schemas/Time
        id: ^schemas/Id
        next_run_at: ^schemas/Time
        scan_profile: ^schemas/ScanProfile
        scanner_id: ^schemas/Id
        schedule: ^schemas/ScanFrequency
      required: [id, asset_id, scanner_id, scan_profile, schedule, next_run_at, created_at]
      type: object
    ScanSchedulePage:
      additionalProperties: false
      properties:
        count: ^schemas/Count
        next: ^schemas/PageLink
        pagination: ^schemas/GuardianPagination
        previous: ^schemas/PageLink
        results: {items: ^schemas/ScanSchedule, type: array}
      required: [count, next, previous, results, pagination]
      type: object
    ScanStatus: {enum: [scanned, pending, failed], type: string}
    Scanner:
      additionalProperties: false
      properties:
        api_url: ^schemas/OptionalText
        config: {additionalProperties: true, type: object}
        created_at: ^schemas/Time
        description: ^schemas/OptionalText
        driver: ^schemas/OptionalText
        id: ^schemas/Id
        last_error: ^schemas/OptionalText
        last_scan: ^schemas/OptionalTime
        license_expires: ^schemas/OptionalText
        license_status: ^schemas/OptionalText
        name: {type: string}
        scanner_type: ^schemas/ScannerType
        status: ^schemas/ConnectionStatus
        total_scans: ^schemas/Count
        updated_at: ^schemas/Time
        vendor: {type: string}
        version: ^schemas/OptionalText
      required:
        - id
        - name
        - description
        - scanner_type
        - vendor
        - driver
        - api_url
        - config
        - version
        - status
        - last_error
        - last_scan
        - total_scans
        - license_status
        - license_expires
        - created_at
        - updated_at
      type: object
    ScannerChanges:
      additionalProperties: false
      properties:
        api_key: {maxLength: 4000, type: string}
        api_url: {maxLength: 2000, type: string}
        config: {additionalProperties: true, maxProperties: 50, type: object}
        description: {maxLength: 20000, nullable: true, type: string}
        enabled: {type: boolean}
        name: {maxLength: 200, pattern: \S, type: string}
        scanner_type: ^schemas/ScannerType
      type: object
    ScannerPage:
      additionalProperties: false
      properties:
        count: ^schemas/Count
        next: ^schemas/PageLink
        pagination: ^schemas/GuardianPagination
        previous: ^schemas/PageLink
        results: {items: ^schemas/Scanner, type: array}
      required: [count, next, previous, results, pagination]
      type: object
    ScannerTest:
      additionalProperties: false
      properties:
        message: {type: string}
        scanner_id: ^schemas/Id
        status: ^schemas/TestStatus
        test_time: ^schemas/Time
        version: ^schemas/OptionalText
      required: [scanner_id, status, version, message, test_time]
      type: object
    ScannerType: {enum: [vulnerability, configuration, network, web], type: string}
    ScheduleChanges: {additionalProperties: false, properties: {scan_profile: ^schemas/ScanProfile, schedule: ^schemas/ScanFrequency}, type: object}
    ScopeCheck: {additionalProperties: false, properties: {target: {maxLength: 300, type: string}}, required: [target], type: object}
    ScopeEntry:
      additionalProperties: false
      properties:
        approved_by: ^schemas/OptionalText
        created_at: ^schemas/Time
        id: ^schemas/Id
        note: ^schemas/OptionalText
        target: {type: string}
      required: [id, target, note, approved_by, created_at]
      type: object
    ScopeList:
      additionalProperties: false
      properties: {count: ^schemas/Count, results: {items: ^schemas/ScopeEntry, type: array}}
      required: [count, results]
      type: object
    ScopeVerdict:
      additionalProperties: false
      properties: {allowed: {type: boolean}, covered_by: ^schemas/OptionalText}
      required: [allowed, covered_by]
      type: object
    Scopes:
      items: {pattern: ^((identity|tools|data|guardian|responder|agents|cspm|gateway):)?(read|write|admin)$, type: string}
      maxItems: 24
      nullable: true
      type: array
    SecondFactor:
      additionalProperties: false
      properties: {enabled: {type: boolean}, recovery_codes_left: ^schemas/Count}
      required: [enabled, recovery_codes_left]
      type: object
    Sensor:
      additionalProperties: false
      properties: {first_seen: ^schemas/Time, id: {type: string}, is_silent: {type: boolean}, last_seen: ^schemas/Time}
      required: [id, first_seen, last_seen, is_silent]
      type: object
    SensorPage:
      additionalProperties: false
      properties:
        count: ^schemas/Count
        next: ^schemas/PageLink
        pagination: ^schemas/DataPagination
        previous: ^schemas/PageLink
        results: {items: ^schemas/Sensor, type: array}
      required: [count, next, previous, results, pagination]
      type: object
    Service:
      additionalProperties: false
      properties:
        first_seen: ^schemas/Time
        name: ^schemas/OptionalText
        port: ^schemas/Count
        product: ^schemas/OptionalText
        protocol: {type: string}
        scanner: {type: string}
        version: ^schemas/OptionalText
      required: [port, protocol, name, product, version, scanner, first_seen]
      type: object
    ServiceInfo:
      additionalProperties: false
      properties: {docs: {type: string}, service: {type: string}, status: {enum: [running], type: string}, version: {type: string}}
      required: [service, version, status, docs]
      type: object
    ServicePage:
      additionalProperties: false
      properties:
        count: ^schemas/Count
        next: ^schemas/PageLink
        pagination: ^schemas/GuardianPagination
        previous: ^schemas/PageLink
        results: {items: ^schemas/Service, type: array}
      required: [count, next, previous, results, pagination]
      type: object
    Session: {additionalProperties: false, properties: {expires_at: ^schemas/Time}, required: [expires_at], type: object}
    SessionToken: {additionalProperties: false, properties: {access_token: {nullable: true, type: string}}, required: [access_token], type: object}
    Severity: {enum: [critical, high, medium, low, info], type: string}
    Sighting:
      additionalProperties: false
      properties:
        created_at: ^schemas/Time
        event_id: ^schemas/OptionalText
        id: {type: string}
        indicator_id: {type: string}
        indicator_value: {type: string}
        match: ^schemas/Match
        note: ^schemas/OptionalText
        observed_value: {type: string}
        origin: {enum: [telemetry, look_back, manual], type: string}
        seen_at: ^schemas/Time
        sensor_id: ^schemas/OptionalText
      required: [id, indicator_id, indicator_value, observed_value, match, origin, event_id, sensor_id, note, seen_at, created_at]
      type: object
    SightingPage:
      additionalProperties: false
      properties:
        count: ^schemas/Count
        next: ^schemas/PageLink
        pagination: ^schemas/DataPagination
        previous: ^schemas/PageLink
        results: {items: ^schemas/Sighting, type: array}
      required: [count, next, previous, results, pagination]
      type: object
    SkippedIoc:
      additionalProperties: false
      properties: {reason: {type: string}, value: {type: string}}
      required: [value, reason]
      type: object
    Source:
      additionalProperties: false
      properties:
        columns: ^schemas/OptionalText
        description: ^schemas/OptionalText
        enabled: {type: boolean}
        format: ^schemas/OptionalText
        health: ^schemas/SourceHealth
        id: ^schemas/Id
        indicators_count: ^schemas/Count
        is_public: {type: boolean}
        kind: {enum: [upload, manual, url, misp, taxii], type: string}
        last_update: ^schemas/Time
        name: {type: string}
        refresh_minutes: {nullable: true, type: integer}
        reliability_score: {maximum: 1, minimum: 0, type: number}
        retires_missing: {type: boolean}
        source_type: {type: string}
        threat_level: ^schemas/OptionalThreat
        tlp: ^schemas/OptionalTlp
        url: {nullable: true, type: string}
      required:
        - id
        - name
        - description
        - source_type
        - kind
        - is_public
        - url
        - enabled
        - refresh_minutes
        - format
        - columns
        - threat_level
        - retires_missing
        - tlp
        - last_update
        - indicators_count
        - reliability_score
        - health
      type: object
    SourceChanges:
      additionalProperties: false
      properties:
        ca_certificate: {maxLength: 20000, nullable: true, type: string}
        columns: {maxLength: 2000, nullable: true, type: string}
        credentials: ^schemas/SourceCredentials
        description: {maxLength: 2000, nullable: true, type: string}
        enabled: {type: boolean}
        format: {maxLength: 50, nullable: true, type: string}
        name: {maxLength: 200, pattern: \S, type: string}
        refresh_minutes: {maximum: 44640, minimum: 5, nullable: true, type: integer}
        reliability_score: {maximum: 1, minimum: 0, type: number}
        retires_missing: {type: boolean}
        source_type: {maxLength: 50, pattern: \S, type: string}
        threat_level: ^schemas/OptionalThreat
        tlp: ^schemas/OptionalTlp
        url: {maxLength: 4000, type: string}
      type: object
    SourceCredentials:
      additionalProperties: false
      properties:
        api_key: {maxLength: 2000, type: string}
        headers: {additionalProperties: {maxLength: 8000, type: string}, maxProperties: 10, type: object}
        password: {maxLength: 2000, type: string}
        username: {maxLength: 500, type: string}
      type: object
    SourceHealth:
      additionalProperties: false
      properties:
        failures: {type: integer}
        is_refreshing: {type: boolean}
        is_stale: {type: boolean}
        last_error: ^schemas/OptionalText
        last_error_at: ^schemas/OptionalTime
        last_import_id: ^schemas/OptionalText
        last_success: ^schemas/OptionalTime
        next_refresh: ^schemas/OptionalTime
        status: {enum: [ok, pending, failing, stale, disabled], type: string}
      required: [status, is_stale, is_refreshing, last_success, last_error, last_error_at, failures, next_refresh, last_import_id]
      type: object
    SourcePage:
      additionalProperties: false
      properties:
        count: ^schemas/Count
        next: ^schemas/PageLink
        pagination: ^schemas/DataPagination
        previous: ^schemas/PageLink
        results: {items: ^schemas/Source, type: array}
      required: [count, next, previous, results, pagination]
      type: object
    StaleSources: {items: {type: string}, type: array}
    StartedBatchScan:
      additionalProperties: false
      properties:
        account_id: {type: string}
        ignored_check_ids: ^schemas/Texts
        provider: {type: string}
        scan_id: ^schemas/Id
        status: {enum: [started], type: string}
        task_id: ^schemas/Id
      required: [scan_id, task_id, provider, account_id, status, ignored_check_ids]
      type: object
    StartedCloudBatch:
      additionalProperties: false
      properties:
        batch_id: ^schemas/Id
        scans: {items: ^schemas/StartedBatchScan, type: array}
        started_at: ^schemas/CloudTime
        total_scans: ^schemas/Count
      required: [batch_id, total_scans, scans, started_at]
      type: object
    StartedCloudScan:
      additionalProperties: false
      properties:
        account_id: {type: string}
        estimated_duration_minutes: {type: integer}
        ignored_check_ids: ^schemas/Texts
        provider: {type: string}
        scan_id: ^schemas/Id
        started_at: ^schemas/CloudTime
        status: {enum: [started], type: string}
      required: [scan_id, status, provider, account_id, started_at, estimated_duration_minutes, ignored_check_ids]
      type: object
    StatusChange: {additionalProperties: false, properties: {is_active: {type: boolean}}, required: [is_active], type: object}
    Subscription:
      additionalProperties: false
      properties:
        created_at: ^schemas/Time
        enabled: {type: boolean}
        events: ^schemas/Texts
        id: ^schemas/Id
        last_error: ^schemas/OptionalText
        name: {type: string}
        secret: {type: string}
        url: {type: string}
      required: [id, name, url, events, enabled, last_error, created_at]
      type: object
    SubscriptionChanges:
      additionalProperties: false
      properties:
        enabled: {type: boolean}
        events: {items: ^schemas/PlatformEvent, maxItems: 50, minItems: 1, type: array}
        name: {maxLength: 200, pattern: \S, type: string}
      type: object
    SubscriptionPage:
      additionalProperties: false
      properties:
        count: ^schemas/Count
        next: ^schemas/PageLink
        pagination: ^schemas/Pagination
        previous: ^schemas/PageLink
        results: {items: ^schemas/Subscription, type: array}
      required: [count, next, previous, results, pagination]
      type: object
    SuperuserChange: {additionalProperties: false, properties: {is_superuser: {type: boolean}}, required: [is_superuser], type: object}
    SyncRequest:
      additionalProperties: false
      properties: {create_anyway: {type: boolean}, integration_id: {maxLength: 100, type: string}}
      type: object
    SyncStatus: {enum: [none, pending, synced, failed, uncertain], type: string}
    SystemStats:
      additionalProperties: false
      properties:
        api_keys: ^schemas/KeyCounts
        generated_at: ^schemas/Time
        logins: ^schemas/LoginCounts
        teams: ^schemas/TeamCounts
        users: ^schemas/UserCounts
      required: [users, teams, api_keys, logins, generated_at]
      type: object
    TaxiiCollection:
      additionalProperties: false
      properties:
        alias: {type: string}
        can_read: {type: boolean}
        can_write: {type: boolean}
        id: ^schemas/Id
        media_types: ^schemas/Texts
        title: {type: string}
      required: [id, alias, title, can_read, can_write, media_types]
      type: object
    TaxiiCollections:
      additionalProperties: false
      properties: {collections: {items: ^schemas/TaxiiCollection, type: array}}
      required: [collections]
      type: object
    TaxiiDiscovery:
      additionalProperties: false
      properties: {api_roots: ^schemas/Texts, default: {type: string}, title: {type: string}}
      required: [title, default, api_roots]
      type: object
    TaxiiEnvelope:
      additionalProperties: false
      properties: {more: {type: boolean}, next: {type: string}, objects: {items: {additionalProperties: true, type: object}, type: array}}
      required: [more]
      type: object
    TaxiiRoot:
      additionalProperties: false
      properties: {max_content_length: ^schemas/Count, title: {type: string}, versions: ^schemas/Texts}
      required: [title, versions, max_content_length]
      type: object
    TaxiiVersions:
      additionalProperties: false
      properties: {more: {type: boolean}, versions: {items: ^schemas/Time, type: array}}
      required: [more, versions]
      type: object
    Team:
      additionalProperties: false
      properties:
        created_at: ^schemas/Time
        id: ^schemas/Id
        name: {type: string}
        owner_id: ^schemas/Id
        requires_second_factor: {type: boolean}
        role: ^schemas/TeamRole
        updated_at: ^schemas/Time
      required: [id, name, owner_id, role, requires_second_factor, created_at, updated_at]
      type: object
    TeamChanges: {additionalProperties: false, properties: {name: ^schemas/TeamName, requires_second_factor: {type: boolean}}, type: object}
    TeamCounts:
      additionalProperties: false
      properties: {requiring_second_factor: ^schemas/Count, total: ^schemas/Count}
      required: [total, requiring_second_factor]
      type: object
    TeamName: {maxLength: 200, pattern: \S, type: string}
    TeamRole: {enum: [viewer, member, admin, owner], type: string}
    TelemetryBatch: {additionalProperties: false, properties: {events: {items: {}, maxItems: 10000, type: array}}, required: [events], type: object}
    TelemetryEvent:
      additionalProperties: false
      properties:
        data: {additionalProperties: true, type: object}
        id: {type: string}
        is_suspicious: {type: boolean}
        received_at: ^schemas/Time
        sensor_id: {type: string}
        timestamp: ^schemas/Time
        type: ^schemas/TelemetryType
      required: [id, type, sensor_id, timestamp, received_at, data, is_suspicious]
      type: object
    TelemetryEventPage:
      additionalProperties: false
      properties:
        count: ^schemas/Count
        next: ^schemas/PageLink
        pagination: ^schemas/DataPagination
        previous: ^schemas/PageLink
        results: {items: ^schemas/TelemetryEvent, type: array}
      required: [count, next, previous, results, pagination]
      type: object
    TelemetryReceipt:
      additionalProperties: false
      properties:
        duplicates: ^schemas/Count
        errors: ^schemas/Count
        ingested: ^schemas/Count
        message: {type: string}
        rejected:
          items:
            additionalProperties: false
            properties: {index: ^schemas/Count, reason: {type: string}}
            required: [index, reason]
            type: object
          type: array
        suspicious: ^schemas/Count
      required: [ingested, errors, duplicates, suspicious, rejected, message]
      type: object
    TelemetryStatistics:
      additionalProperties: false
      properties:
        active_sensors: ^schemas/Count
        events_by_sensor: {additionalProperties: {type: integer}, type: object}
        events_by_type: {additionalProperties: {type: integer}, type: object}
        events_per_sensor: {type: number}
        silent_sensors: ^schemas/Texts
        suspicious_events: ^schemas/Count
        time_range: {type: string}
        total_events: ^schemas/Count
      required: [time_range, total_events, events_by_type, active_sensors, events_per_sensor, events_by_sensor, suspicious_events, silent_sensors]
      type: object
    TelemetryType: {enum: [network_connection, file_operation, process_execution, dns_query], type: string}
    TestStatus: {enum: [connected, error], type: string}
    Texts: {items: {type: string}, type: array}
    Threat: {enum: [malware, phishing, botnet, ransomware, others], type: string}
    ThreatReport:
      additionalProperties: false
      properties:
        indicator_id: {type: string}
        last_reported: ^schemas/Time
        match: ^schemas/Match
        source: {type: string}
        status: ^schemas/IndicatorStatus
        tlp: ^schemas/Tlp
        type: ^schemas/Threat
        value: {type: string}
      required: [source, type, last_reported, indicator_id, value, match, status, tlp]
      type: object
    Ticket:
      additionalProperties: false
      properties:
        asset_id: ^schemas/OptionalText
        assigned_to: {type: string}
        completed_at: ^schemas/OptionalTime
        created_at: ^schemas/Time
        deadline: ^schemas/OptionalTime
        description: {type: string}
        external_id: ^schemas/OptionalText
        external_url: ^schemas/OptionalText
        id: ^schemas/Id
        integration_id: ^schemas/OptionalText
        priority: ^schemas/Priority
        progress: ^schemas/Count
        proof: {enum: [none, awaited, passed, failed], type: string}
        proof_note: ^schemas/OptionalText
        status: ^schemas/TicketStatus
        sync_error: ^schemas/OptionalText
        sync_status: ^schemas/SyncStatus
        ticket_number: {type: string}
        title: {type: string}
        updated_at: ^schemas/Time
        vulnerability_id: ^schemas/OptionalText
      required:
        - id
        - ticket_number
        - title
        - description
        - vulnerability_id
        - asset_id
        - status
        - priority
        - assigned_to
        - progress
        - deadline
        - integration_id
        - external_id
        - external_url
        - sync_status
        - sync_error
        - proof
        - proof_note
        - created_at
        - updated_at
        - completed_at
      type: object
    TicketChanges:
      additionalProperties: false
      properties:
        assigned_to: {maxLength: 320, pattern: \S, type: string}
        deadline: ^schemas/OptionalTime
        description: {maxLength: 20000, type: string}
        priority: ^schemas/Priority
        progress: {maximum: 100, minimum: 0, type: integer}
        status: ^schemas/TicketStatus
        title: {maxLength: 500, pattern: \S, type: string}
      type: object
    TicketPage:
      additionalProperties: false
      properties:
        count: ^schemas/Count
        next: ^schemas/PageLink
        pagination: ^schemas/GuardianPagination
        previous: ^schemas/PageLink
        results: {items: ^schemas/Ticket, type: array}
      required: [count, next, previous, results, pagination]
      type: object
    TicketStatus: {enum: [open, in_progress, resolved, rejected], type: string}
    Time: {format: date-time, type: string}
    TimeToFix:
      additionalProperties: false
      properties:
        mean_days: {nullable: true, type: number}
        median_days: {nullable: true, type: number}
        resolved: ^schemas/Count
        severity: ^schemas/Severity
      required: [severity, resolved, mean_days, median_days]
      type: object
    Tlp: {enum: [clear, green, amber, amber+strict, red], type: string}
    Token:
      additionalProperties: false
      properties: {access_token: {type: string}, token_type: {enum: [bearer], type: string}}
      required: [access_token, token_type]
      type: object
    Tool:
      additionalProperties: false
      properties:
        capabilities: ^schemas/Texts
        category: ^schemas/ToolCategory
        description: {type: string}
        execution_timeout_seconds: ^schemas/Count
        id: {type: string}
        name: {type: string}
        status: ^schemas/ToolStatus
        status_reason: {nullable: true, type: string}
        supports_async: {type: boolean}
        vendor: {type: string}
        version: {type: string}
      required:
        - id
        - name
        - category
        - vendor
        - version
        - status
        - status_reason
        - supports_async
        - execution_timeout_seconds
        - description
        - capabilities
      type: object
    ToolCategory: {enum: [scanner, analyzer, enricher, responder], type: string}
    ToolDetail:
      additionalProperties: false
      properties:
        capabilities: ^schemas/Texts
        category: ^schemas/ToolCategory
        description: {type: string}
        documentation_url: {type: string}
        estimated_execution_time_minutes: {nullable: true, type: number}
        example: {additionalProperties: true, type: object}
        execution_timeout_seconds: ^schemas/Count
        id: {type: string}
        input_parameters:
          items:
            additionalProperties: false
            properties:
              default: {}
              description: {type: string}
              enum: {items: {}, nullable: true, type: array}
              name: {type: string}
              required: {type: boolean}
              type: {type: string}
            required: [name, type, required, default, enum, description]
            type: object
          type: array
        input_schema: {additionalProperties: true, type: object}
        license_expires: ^schemas/OptionalTime
        license_status: {type: string}
        limits: {nullable: true, type: string}
        name: {type: string}
        output_format: {type: string}
        output_schema: {additionalProperties: true, type: object}
        requires_license: {type: boolean}
        status: ^schemas/ToolStatus
        status_reason: {nullable: true, type: string}
        supports_async: {type: boolean}
        supports_parallelization: {type: boolean}
        supports_scheduling: {type: boolean}
        vendor: {type: string}
        version: {type: string}
      required:
        - id
        - name
        - category
        - vendor
        - version
        - status
        - status_reason
        - supports_async
        - execution_timeout_seconds
        - description
        - capabilities
        - limits
        - documentation_url
        - supports_scheduling
        - supports_parallelization
        - input_parameters
        - input_schema
        - output_schema
        - example
        - output_format
        - estimated_execution_time_minutes
        - requires_license
        - license_status
        - license_expires
      type: object
    ToolPage:
      additionalProperties: false
      properties:
        count: ^schemas/Count
        next: ^schemas/PageLink
        pagination: ^schemas/DataPagination
        previous: ^schemas/PageLink
        results: {items: ^schemas/Tool, type: array}
      required: [count, next, previous, results, pagination]
      type: object
    ToolProblem:
      additionalProperties: false
      properties: {reason: {type: string}, status: {enum: [skipped, failed], type: string}, tool: {type: string}}
      required: [tool, status, reason]
      type: object
    ToolProvider:
      additionalProperties: false
      properties:
        daily_quota: ^schemas/Count
        has_key: {type: boolean}
        id: {type: string}
        name: {type: string}
        needs_key: {type: boolean}
        url: {type: string}
        used_today: ^schemas/Count
      required: [id, name, url, needs_key, has_key, daily_quota, used_today]
      type: object
    ToolProviderChanges:
      additionalProperties: false
      properties:
        api_key: {maxLength: 2000, nullable: true, pattern: "^[!-~]+$", type: string}
        daily_quota: {maximum: 100000000, minimum: 0, nullable: true, type: integer}
        url: {maxLength: 2000, nullable: true, type: string}
      type: object
    ToolRunToSave:
      additionalProperties: false
      properties: {execution_id: {maxLength: 100, type: string}, target: {maxLength: 200, pattern: \S, type: string}}
      required: [execution_id]
      type: object
    ToolStatus: {enum: [active, inactive, error], type: string}
    ToolUpload:
      additionalProperties: false
      properties: {expires_at: ^schemas/Time, id: ^schemas/Id, size: ^schemas/Count}
      required: [id, size, expires_at]
      type: object
    ToolsHealth:
      additionalProperties: false
      properties:
        services:
          additionalProperties: false
          properties:
            database: {enum: [healthy], type: string}
            queue: {enum: [healthy], type: string}
            tools:
              items:
                additionalProperties: false
                properties: {last_check: ^schemas/Time, status: ^schemas/ToolStatus, tool_id: {type: string}}
                required: [tool_id, status, last_check]
                type: object
              type: array
          required: [database, queue, tools]
          type: object
        status: {enum: [healthy], type: string}
        timestamp: ^schemas/Time
        uptime_seconds: ^schemas/Count
        version: {type: string}
      required: [status, timestamp, version, uptime_seconds, services]
      type: object
    ToolsMetrics:
      additionalProperties: false
      properties:
        average_execution_time_seconds: {nullable: true, type: number}
        cpu_average_percent: {nullable: true, type: number}
        disk_io_average_mbps: {nullable: true, type: number}
        executions_by_status: {additionalProperties: {type: integer}, type: object}
        executions_by_tool: {additionalProperties: {type: integer}, type: object}
        failed_executions: ^schemas/Count
        host_measured_since: ^schemas/OptionalTime
        memory_average_percent: {nullable: true, type: number}
        successful_executions: ^schemas/Count
        time_range: {type: string}
        total_executions: ^schemas/Count
      required:
        - time_range
        - total_executions
        - successful_executions
        - failed_executions
        - average_execution_time_seconds
        - executions_by_tool
        - executions_by_status
        - cpu_average_percent
        - memory_average_percent
        - disk_io_average_mbps
        - host_measured_since
      type: object
    ToolsSystemInfo:
      additionalProperties: false
      properties:
        active_executions: ^schemas/Count
        database_size_gb: {nullable: true, type: number}
        service: {type: string}
        storage_available_gb: {nullable: true, type: number}
        tools_active: ^schemas/Count
        tools_available: ^schemas/Count
        tools_inactive: ^schemas/Count
        total_executions: ^schemas/Count
        uptime_seconds: ^schemas/Count
        version: {type: string}
      required:
        - service
        - version
        - uptime_seconds
        - tools_available
        - tools_active
        - tools_inactive
        - total_executions
        - active_executions
        - database_size_gb
        - storage_available_gb
      type: object
    TrendDay:
      additionalProperties: false
      properties:
        date: {format: date, type: string}
        dismissed: {type: integer}
        found: ^schemas/Count
        open: ^schemas/Count
        resolved: ^schemas/Count
      required: [date, found, resolved, dismissed, open]
      type: object
    Trends:
      additionalProperties: false
      properties:
        days: {items: ^schemas/TrendDay, type: array}
        overdue: {type: integer}
        period_days: ^schemas/Count
        time_to_fix: {items: ^schemas/TimeToFix, type: array}
      required: [period_days, days, time_to_fix, overdue]
      type: object
    Triage:
      additionalProperties: false
      properties:
        asset_id: {maxLength: 100, type: string}
        assigned_to: {maxLength: 320, nullable: true, type: string}
        occurrence_id: {maxLength: 100, type: string}
        priority: {enum: [immediate, high, medium, low, null], nullable: true, type: string}
        reason: {maxLength: 2000, type: string}
        remediation_deadline: {format: date-time, nullable: true, type: string}
        remediation_notes: {maxLength: 20000, nullable: true, type: string}
        status: {enum: [open, in_progress, resolved, false_positive], type: string}
        tags: {items: {maxLength: 100, minLength: 1, type: string}, maxItems: 100, type: array}
      type: object
    TriggerType: {enum: [manual, event, cron, webhook], type: string}
    UnavailableParts: {additionalProperties: {type: string}, type: object}
    UnscannedAsset:
      additionalProperties: false
      properties:
        id: ^schemas/Id
        last_scanned: ^schemas/OptionalTime
        name: {type: string}
        owner: ^schemas/OptionalText
        reason: {enum: [never, failed, stale], type: string}
      required: [id, name, owner, reason, last_scanned]
      type: object
    UnscannedAssetPage:
      additionalProperties: false
      properties:
        count: ^schemas/Count
        next: ^schemas/PageLink
        pagination: ^schemas/GuardianPagination
        previous: ^schemas/PageLink
        results: {items: ^schemas/UnscannedAsset, type: array}
      required: [count, next, previous, results, pagination]
      type: object
    UsageSummary:
      additionalProperties: false
      properties:
        active_teams: ^schemas/Count
        api_keys_used: ^schemas/Count
        changes: ^schemas/Count
        changes_by_service: {additionalProperties: ^schemas/Count, type: object}
        period_days: ^schemas/Count
      required: [period_days, changes, changes_by_service, active_teams, api_keys_used]
      type: object
    User:
      additionalProperties: false
      properties:
        created_at: ^schemas/Time
        email: {type: string}
        id: ^schemas/Id
        is_active: {type: boolean}
        is_superuser: {type: boolean}
        is_verified: {type: boolean}
        updated_at: ^schemas/Time
      required: [id, email, is_active, is_superuser, is_verified, created_at, updated_at]
      type: object
    UserActivity:
      additionalProperties: false
      properties: {active_users: ^schemas/Count, days: {items: ^schemas/ActivityDay, type: array}, period_days: ^schemas/Count}
      required: [period_days, active_users, days]
      type: object
    UserChanges:
      additionalProperties: false
      properties:
        current_password: ^schemas/Password
        email: ^schemas/Email
        is_active: {type: boolean}
        is_superuser: {type: boolean}
        is_verified: {type: boolean}
        password: ^schemas/NewPassword
      type: object
    UserCounts:
      additionalProperties: false
      properties:
        active: ^schemas/Count
        locked: ^schemas/Count
        superusers: ^schemas/Count
        total: ^schemas/Count
        verified: ^schemas/Count
        with_second_factor: ^schemas/Count
      required: [total, active, verified, superusers, with_second_factor, locked]
      type: object
    UserDetail:
      additionalProperties: false
      properties:
        created_at: ^schemas/Time
        email: {type: string}
        has_second_factor: {type: boolean}
        id: ^schemas/Id
        is_active: {type: boolean}
        is_locked: {type: boolean}
        is_superuser: {type: boolean}
        is_verified: {type: boolean}
        last_login_at: ^schemas/OptionalTime
        teams: {items: ^schemas/Team, type: array}
        updated_at: ^schemas/Time
      required: [id, email, is_active, is_superuser, is_verified, created_at, updated_at, last_login_at, is_locked, has_second_factor, teams]
      type: object
    Verdict: {enum: [malicious, suspicious, benign, unknown], type: string}
    VerdictCounts:
      additionalProperties: false
      properties: {benign: ^schemas/Count, malicious: ^schemas/Count, suspicious: ^schemas/Count, unknown: ^schemas/Count}
      required: [malicious, suspicious, benign, unknown]
      type: object
    VerdictRule:
      enum: [allowed_over_listing, conflict, listed, shared_address, accused, weak_signs, vouched_for, unverified, no_evidence]
      type: string
    Verification: {additionalProperties: false, properties: {token: {maxLength: 200, type: string}}, required: [token], type: object}
    Vulnerability:
      additionalProperties: false
      properties:
        affected_asset_count: ^schemas/Count
        affected_assets: {items: ^schemas/AffectedAsset, type: array}
        aliases: ^schemas/Texts
        assigned_to: ^schemas/OptionalText
        created_at: ^schemas/Time
        cve_id: ^schemas/OptionalText
        cvss_score: ^schemas/CvssScore
        cvss_vector: ^schemas/OptionalText
        cwe_ids: ^schemas/Texts
        description: ^schemas/OptionalText
        detected_at: ^schemas/Time
        epss_score: {nullable: true, type: number}
        exploit_references: ^schemas/Texts
        has_exploit: {type: boolean}
        id: ^schemas/Id
        identifier: {type: string}
        is_kev: {nullable: true, type: boolean}
        is_overdue: {type: boolean}
        mitigation_steps: ^schemas/Texts
        priority: ^schemas/Priority
        references: ^schemas/Texts
        remediation_deadline: ^schemas/OptionalTime
        remediation_notes: ^schemas/OptionalText
        risk_reasons: {items: ^schemas/RiskReason, type: array}
        risk_score: {maximum: 100, minimum: 0, type: integer}
        scanners: ^schemas/Texts
        severity: ^schemas/Severity
        status: ^schemas/FindingStatus
        tags: ^schemas/Texts
        title: {type: string}
        updated_at: ^schemas/Time
      required:
        - id
        - title
        - description
        - severity
        - cvss_score
        - cvss_vector
        - cve_id
        - identifier
        - aliases
        - cwe_ids
        - status
        - priority
        - risk_score
        - risk_reasons
        - is_kev
        - epss_score
        - scanners
        - affected_asset_count
        - affected_assets
        - detected_at
        - remediation_deadline
        - is_overdue
        - assigned_to
        - remediation_notes
        - has_exploit
        - exploit_references
        - references
        - mitigation_steps
        - tags
        - created_at
        - updated_at
      type: object
    VulnerabilityPage:
      additionalProperties: false
      properties:
        count: ^schemas/Count
        next: ^schemas/PageLink
        pagination: ^schemas/GuardianPagination
        previous: ^schemas/PageLink
        results: {items: ^schemas/Vulnerability, type: array}
      required: [count, next, previous, results, pagination]
      type: object
    Warninglist:
      additionalProperties: false
      properties:
        description: ^schemas/OptionalText
        entries: ^schemas/Count
        id: ^schemas/Id
        name: {type: string}
        type: {enum: [cidr, hostname, string, substring, regex], type: string}
        updated_at: ^schemas/Time
        version: ^schemas/OptionalText
        warnings: ^schemas/Texts
      required: [id, name, description, type, version, entries, warnings, updated_at]
      type: object
    WarninglistPage:
      additionalProperties: false
      properties:
        count: ^schemas/Count
        next: ^schemas/PageLink
        pagination: ^schemas/DataPagination
        previous: ^schemas/PageLink
        results: {items: ^schemas/Warninglist, type: array}
      required: [count, next, previous, results, pagination]
      type: object
    Webhook:
      additionalProperties: false
      properties:
        created_at: ^schemas/Time
        id: ^schemas/Id
        last_received_at: ^schemas/OptionalTime
        name: {type: string}
        raises_alerts: {type: boolean}
        secret: {type: string}
        url: {type: string}
      required: [id, name, url, raises_alerts, last_received_at, created_at]
      type: object
    WebhookPage:
      additionalProperties: false
      properties:
        count: ^schemas/Count
        next: ^schemas/PageLink
        pagination: ^schemas/Pagination
        previous: ^schemas/PageLink
        results: {items: ^schemas/Webhook, type: array}
      required: [count, next, previous, results, pagination]
      type: object
    WebhookReceipt:
      additionalProperties: false
      properties: {alert_id: ^schemas/OptionalText, is_duplicate: {type: boolean}, run_ids: ^schemas/Texts}
      required: [is_duplicate, alert_id, run_ids]
      type: object
  securitySchemes:
    gatewaySecret: {in: header, name: X-Gateway-Secret, type: apiKey}
    key: {in: header, name: X-API-Key, type: apiKey}
    token: {bearerFormat: JWT, scheme: bearer, type: http}
