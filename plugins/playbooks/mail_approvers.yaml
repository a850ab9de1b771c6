id: mail_approvers
name: Mail when an approval waits
category: access_control
description: >-
  When a run asks for an approval, it mails the question. It needs mail.
allow_concurrent: true
execution_timeout_seconds: 3600

inputs:
  question:
    type: string
    required: true
    description: What the run asks.
  to:
    type: array
    description: Up to 20 addresses. By default, that of whoever enabled or started the playbook.

triggers:
  - type: event
    source: responder.approval.requested
    data:
      question: ${{ event.message }}

steps:
  - id: tell
    name: Send the mail
    action: mail.send
    retry_count: 5
    parameters:
      to: '${{ trigger.to == null ? [run.started_by] : trigger.to }}'
      subject: An approval is waiting
      text: |-
        ${{ trigger.question.clip(10000) }}

        Decide it in Merlon's console, under Approvals.
