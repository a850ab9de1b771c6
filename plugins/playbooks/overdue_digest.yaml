id: overdue_digest
name: Post the overdue findings
category: incident_response
description: >-
  On Mondays at 08:00 UTC, it posts how many vulnerabilities are past their deadline, and the ten
  that have been so longest. If there are none, it posts nothing. It needs Slack.
execution_timeout_seconds: 3600

triggers:
  - type: cron
    cron: 0 8 * * 1

steps:
  - id: overdue
    name: List what is overdue
    action: guardian.list_vulnerabilities
    parameters:
      overdue: true
      sort: deadline
      limit: 10

  - id: tell
    name: Post the digest
    if: steps.overdue.result.count > 0
    action: slack.send_message
    retry_count: 5
    parameters:
      title: 'Overdue vulnerabilities: ${{ steps.overdue.result.count }}'
      # Cut so that ten lines fit in Slack's 3,000 characters.
      text: |-
        ${{ steps.overdue.result.results.map(each,
          each.identifier.clip(50) + ' (' + each.severity + '), due '
          + each.remediation_deadline.substring(0, 10) + ', '
          + text(each.affected_asset_count) + ' asset(s), '
          + (each.assigned_to == null ? 'unassigned' : each.assigned_to.clip(50))
          + ': ' + each.title.clip(80)).join('\n') }}
        ${{ steps.overdue.result.count > 10 ? 'And ' + text(steps.overdue.result.count - 10) + ' more.' : '' }}

summary:
  overdue: ${{ steps.overdue.result.count }}
  is_sent: ${{ steps.tell.status == 'success' }}
