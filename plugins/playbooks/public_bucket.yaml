id: public_bucket
name: Report a public bucket
category: access_control
description: >-
  When a cloud scan finds a newly public S3 bucket, it opens a case and posts a message. It changes
  nothing in AWS. It needs Slack.
allow_concurrent: true
execution_timeout_seconds: 3600

inputs:
  alert_id:
    type: string
    required: true
    description: An alert about a failure of AWS_S3_001.

triggers:
  - type: event
    source: responder.alert.created
    filter: event.source == 'cloud_finding' && event.data.check_id == 'AWS_S3_001'
    data:
      alert_id: ${{ event.alert_id }}

steps:
  - id: alert
    name: Read the alert
    action: responder.get_alert
    parameters:
      id: ${{ trigger.alert_id }}

  - id: other_source
    name: Refuse another kind of alert
    if: steps.alert.result.source != 'cloud_finding' || steps.alert.result.data.check_id != 'AWS_S3_001'
    action: fail
    parameters:
      message: This alert is not about a public bucket.

  - id: case
    name: Open a case
    action: responder.create_case
    parameters:
      title: The bucket ${{ steps.alert.result.data.resource_id.clip(400) }} is public
      description: |-
        Account: ${{ steps.alert.result.data.account_id }}
        ${{ steps.alert.result.description.clip(1500) }}

        ${{ steps.alert.result.data.remediation }}

        Not checked: what the bucket holds, and who has read it.
      severity: ${{ steps.alert.result.severity }}
      dedup_key: bucket:${{ steps.alert.result.data.resource_id.clip(400) }}
      alert_ids: ['${{ trigger.alert_id }}']
      run_ids: ['${{ run.id }}']

  - id: tell
    name: Tell the team
    action: slack.send_message
    retry_count: 5
    parameters:
      title: '${{ steps.case.result.number }}: ${{ steps.case.result.title }}'
      text: ${{ steps.case.result.description }}

summary:
  bucket: ${{ steps.alert.result.data.resource_id }}
  account_id: ${{ steps.alert.result.data.account_id }}
  unchecked: ['What the bucket holds, and who has read it.']
  case_id: ${{ steps.case.result.id }}
