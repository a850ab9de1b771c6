id: case_to_jira
name: Track a serious case in Jira
category: incident_response
description: >-
  Creates an issue for each case that is opened as, or raised to, high or critical, and notes it in
  the case. Run it by hand for any other. It needs Jira.
allow_concurrent: true
execution_timeout_seconds: 3600

inputs:
  case_id:
    type: string
    required: true
    description: The case to create an issue for.

triggers:
  - type: event
    source: responder.case.created
    severity: high
    data:
      case_id: ${{ event.case_id }}
  - type: event
    source: responder.case.updated
    severity: high
    filter: event.before.severity in ['medium', 'low', 'info']
    data:
      case_id: ${{ event.case_id }}

steps:
  # Also for a run by hand, so that a failure shows in the case's timeline.
  - id: case
    name: Join the case
    action: responder.link_case
    parameters:
      id: ${{ trigger.case_id }}
      add:
        run_ids: ['${{ run.id }}']

  - id: issue
    name: Create the issue
    action: jira.create_issue
    retry_count: 5
    parameters:
      title: '${{ steps.case.result.number }}: ${{ steps.case.result.title }}'
      description: |-
        Severity: ${{ steps.case.result.severity }}
        Owner: ${{ steps.case.result.owner == null ? 'none' : steps.case.result.owner }}

        ${{ steps.case.result.description }}
      priority: >-
        ${{ {'critical': 'immediate', 'high': 'high', 'medium': 'medium'}[?steps.case.result.severity]
          .orValue('low') }}

  - id: note
    name: Note the issue
    action: responder.comment_on_case
    parameters:
      id: ${{ steps.case.result.id }}
      text: 'Tracked in Jira as ${{ steps.issue.result.key }}: ${{ steps.issue.result.url }}'

summary:
  key: ${{ steps.issue.result.key }}
  url: ${{ steps.issue.result.url }}
  case_id: ${{ steps.case.result.id }}
