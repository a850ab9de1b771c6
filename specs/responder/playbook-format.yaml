# The schema of a playbook's text. It is JSON Schema, because steps hold steps.
title: Merlon playbook
description: >-
  In `parameters`, `data`, `undo` and `summary`, a text that is one `${{ expression }}` becomes that
  CEL expression's value, with its type. Inside a longer text, the value is written out.
type: object
additionalProperties: false
required: [id, name, category, steps]
properties:
  id: { $ref: '#/definitions/Name' }
  name: { type: string, pattern: '\S', maxLength: 200 }
  category: { type: string, enum: [incident_response, malware, threat_intel, access_control] }
  description: { type: string, maxLength: 5000 }
  allow_concurrent:
    type: boolean
    description: Whether its runs may overlap. If not, a manual run is refused and a triggered one queues.
  execution_timeout_seconds:
    type: integer
    minimum: 1
    maximum: 31536000
    description: How long a run may take, waits included. By default, seven days.
  inputs:
    type: object
    description: What `trigger_data` holds.
    maxProperties: 100
    additionalProperties: { $ref: '#/definitions/Input' }
  triggers: { type: array, maxItems: 20, items: { $ref: '#/definitions/Trigger' } }
  steps: { $ref: '#/definitions/Steps' }
  on_failure: { $ref: '#/definitions/Steps' }
  summary:
    type: object
    additionalProperties: true
    description: What a run that succeeds reports.

definitions:
  Name: { type: string, pattern: '^[a-z][a-z0-9_]{0,63}$' }

  Input:
    type: object
    additionalProperties: false
    required: [type]
    properties:
      type: { type: string, enum: [string, number, boolean, array, object, indicator] }
      required: { type: boolean }
      default: {}
      description: { type: string, maxLength: 1000 }

  Trigger:
    type: object
    additionalProperties: false
    required: [type]
    properties:
      type: { type: string, enum: [manual, event, cron, webhook] }
      source: { type: string, description: The event's or the webhook's name. }
      severity:
        type: string
        enum: [critical, high, medium, low, info]
        description: The least severity that the event must have.
      filter: { type: string, description: An expression over `event`. }
      cron: { type: string, maxLength: 200, description: Five fields. }
      time_zone:
        { type: string, maxLength: 100, description: 'Such as Europe/Berlin. By default, UTC.' }
      data:
        type: object
        additionalProperties: true
        description: The run's `trigger_data`. By default, the event.

  Steps: { type: array, minItems: 1, maxItems: 200, items: { $ref: '#/definitions/Step' } }

  Step:
    type: object
    additionalProperties: false
    required: [id, action]
    properties:
      id: { $ref: '#/definitions/Name' }
      name: { type: string, pattern: '\S', maxLength: 200 }
      action: { type: string }
      connector:
        type: string
        maxLength: 200
        description: A connector's name or id. By default, the platform's oldest that is not turned off.
      if: { type: string, description: An expression. The step is skipped unless it is true. }
      parameters: { type: object, additionalProperties: true }
      timeout_seconds: { type: number, minimum: 0.1, maximum: 86400, description: For each try. }
      retry_count: { type: integer, minimum: 0, maximum: 20 }
      retry_delay_seconds:
        type: number
        minimum: 0
        maximum: 3600
        description: Before the first retry, and doubled for each later one. By default, 5.
      on_error: { type: string, enum: [fail, continue] }
      undo: { $ref: '#/definitions/Undo' }
      undo_after_seconds: { type: number, minimum: 0, maximum: 31536000 }
      steps: { $ref: '#/definitions/Steps' }
      branches:
        type: object
        minProperties: 1
        maxProperties: 20
        additionalProperties: { $ref: '#/definitions/Steps' }

  Undo:
    type: object
    additionalProperties: false
    required: [action]
    description: Its expressions can also read the step's `parameters`, `result` and `started_at`.
    properties:
      action: { type: string }
      connector: { type: string, maxLength: 200 }
      if: { type: string }
      parameters: { type: object, additionalProperties: true }
