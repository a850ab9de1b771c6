# The actions that are not made from an operation's `x-action` or from a tool.
actions:
  set:
    description: Its parameters become its result, which names values for later steps.
    parameters: { additionalProperties: true }

  fail:
    description: Fails, with a reason.
    parameters:
      required: [message]
      properties:
        message: { type: string, maxLength: 2000 }

  wait:
    description: Waits for a time, or until one.
    parameters:
      minProperties: 1
      maxProperties: 1
      properties:
        seconds: { type: number, minimum: 0, maximum: 31536000 }
        until: { type: string, format: date-time }

  approval:
    description: >-
      Waits for a person. It fails if they reject it, or if nobody decides in time. Gives `decision`,
      `decided_by` and `comment`.
    parameters:
      required: [message]
      properties:
        message: { type: string, pattern: '\S', maxLength: 5000 }
        details: { type: object, additionalProperties: true, default: {} }
        role: { type: string, enum: [member, admin, owner], default: admin }
        by_another: { type: boolean, default: false }
        expires_in_seconds: { type: number, minimum: 0.1, maximum: 2592000, default: 86400 }

  group:
    description: Runs its `steps` in order, so that one `if` or `on_error` covers them all.
    parameters: {}

  parallel:
    description: Runs its `branches` side by side, each to its end. It fails if one did.
    parameters: {}

  loop:
    description: >-
      Runs its `steps` for each item, as `item` and `index`. It goes on past an item that fails, and then
      fails. Gives `items`, each with its `item`, `status`, `error` and the `result` of its last step.
    parameters:
      required: [items]
      properties:
        items: { type: array, maxItems: 1000, items: {} }
        concurrency: { type: integer, minimum: 1, maximum: 20, default: 1 }

  agents.analyze:
    description: Analyses an indicator, and gives the finished analysis without its full report.
    role: member
    timeout_seconds: 900
    parameters:
      required: [value]
      properties:
        value: { type: string, maxLength: 4000 }
        tlp: { type: string, enum: [clear, green, amber, amber+strict, red] }
        pap: { type: string, enum: [clear, green, amber, red] }

  mail.send:
    description: Sends a plain-text mail through the server in SMTP_URL. Links in it are defanged.
    connector: mail
    parameters:
      required: [to, subject, text]
      properties:
        to: { type: array, minItems: 1, maxItems: 20, items: { type: string, format: email } }
        subject: { type: string, maxLength: 1000 }
        text: { type: string, maxLength: 200000 }

  slack.send_message:
    description: Posts a plain-text message.
    connector: slack
    parameters: &message
      required: [title]
      properties:
        title: { type: string }
        text: { type: string, default: '' }

  teams.send_message:
    description: Posts a plain-text card.
    connector: teams
    parameters: *message

  splunk.send_event:
    description: Sends an event, whose `id` is the idempotency key.
    connector: splunk
    parameters: &event
      required: [title]
      properties:
        type: { type: string, maxLength: 200, default: responder.playbook }
        title: { type: string }
        text: { type: string, default: '' }
        data: { type: object, additionalProperties: true, default: {} }

  webhook.send:
    description: Posts a signed event, whose `webhook-id` is the idempotency key.
    connector: webhook
    parameters: *event

  jira.create_issue:
    description: Creates an issue, and gives its `key` and `url`. The undo rejects it.
    connector: jira
    parameters: &issue
      required: [title]
      properties:
        title: { type: string }
        description: { type: string, default: '' }
        priority: { type: string, enum: [immediate, high, medium, low], default: medium }

  jira.set_status:
    description: Moves an issue, and gives its `status`.
    connector: jira
    parameters: &status
      required: [key, status]
      properties:
        key: { type: string, maxLength: 200 }
        status: { type: string, enum: [open, in_progress, resolved, rejected] }

  github.create_issue:
    description: Creates an issue, and gives its `key` and `url`. The undo closes it.
    connector: github
    parameters: *issue

  github.set_status:
    description: Opens or closes an issue, and gives its `status`.
    connector: github
    parameters: *status

  pagerduty.trigger:
    description: Pages, and gives the `dedup_key`, which by default is the idempotency key. The undo resolves it.
    connector: pagerduty
    parameters:
      required: [summary]
      properties:
        summary: { type: string }
        severity: { type: string, enum: [critical, high, medium, low, info], default: high }
        source: { type: string }
        dedup_key: { type: string, minLength: 1, maxLength: 255 }
        details: { type: object, additionalProperties: true }

  pagerduty.acknowledge:
    description: Acknowledges what was triggered.
    connector: pagerduty
    parameters: &incident
      required: [dedup_key]
      properties:
        dedup_key: { type: string, minLength: 1, maxLength: 255 }

  pagerduty.resolve:
    description: Resolves what was triggered.
    connector: pagerduty
    parameters: *incident

  http.request:
    description: >-
      Makes a request below the connector's URL, with its credentials and an `Idempotency-Key`. Gives
      `status`, `headers` and `body`. A status outside 2xx and `accept_statuses` fails.
    connector: http
    parameters:
      properties:
        method: { type: string, enum: [GET, POST, PUT, PATCH, DELETE], default: GET }
        path: { type: [string, array], items: { type: [string, number] } }
        query: &fields { type: object, additionalProperties: { type: [string, number, boolean] } }
        headers: { type: object, additionalProperties: { type: string } }
        json: {}
        form: *fields
        text: { type: string }
        accept_statuses: { type: array, items: { type: integer, minimum: 300, maximum: 599 } }

# What undoes an action, unless its step says otherwise.
undos:
  jira.create_issue:
    action: jira.set_status
    parameters: &rejected { key: '${{ result.key }}', status: rejected }
  github.create_issue: { action: github.set_status, parameters: *rejected }
  pagerduty.trigger:
    action: pagerduty.resolve
    parameters: { dedup_key: '${{ result.dedup_key }}' }
  tools.blocklist_entry:
    action: tools.blocklist_entry
    if: parameters.action == 'block'
    parameters: { value: '${{ result.value }}', action: undo }
  data.allow_value:
    action: data.disallow_value
    if: result.created_at >= started_at # not an entry that was there before
    parameters: { id: '${{ result.id }}' }
  cspm.create_cloud_mute: { action: cspm.delete_cloud_mute, parameters: { id: '${{ result.id }}' } }
  guardian.create_ticket:
    action: guardian.update_ticket
    parameters: { id: '${{ result.id }}', status: rejected }
