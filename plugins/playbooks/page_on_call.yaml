id: page_on_call
name: Page for a critical alert
category: incident_response
description: >-
  Pages when an alert is or becomes critical. Acknowledging the alert does the same to the page,
  and closing or lowering it resolves the page. It needs PagerDuty.
# In order, so that a page is not resolved before it is sent.
allow_concurrent: false
execution_timeout_seconds: 3600

inputs:
  alert_id:
    type: string
    required: true
    description: The alert to page for.

triggers:
  - type: event
    source: responder.alert.created
    severity: critical
    data:
      alert_id: ${{ event.alert_id }}
  - type: event
    source: responder.alert.updated
    filter: >-
      'critical' in [event.severity, event.before.severity]
      && (event.status != event.before.status || event.severity != event.before.severity)
    data:
      alert_id: ${{ event.alert_id }}

steps:
  - id: alert
    name: Read the alert as it is now
    action: responder.get_alert
    parameters:
      id: ${{ trigger.alert_id }}

  - id: lowered
    name: See whether it is still critical
    action: set
    parameters:
      is_lowered: ${{ run.trigger == 'event' && steps.alert.result.severity != 'critical' }}

  - id: page
    name: Page
    if: steps.alert.result.status == 'open' && !steps.lowered.result.is_lowered
    action: pagerduty.trigger
    retry_count: 6
    parameters:
      summary: >-
        ${{ text(steps.alert.result.data.?tlp.orValue('')) in ['red', 'amber+strict']
          ? 'An alert whose TLP keeps its title in Merlon' : steps.alert.result.title }}
      severity: ${{ steps.alert.result.severity }}
      dedup_key: merlon-alert-${{ steps.alert.result.id }}
      details:
        alert_id: ${{ steps.alert.result.id }}
        source: ${{ steps.alert.result.source }}
        first_seen: ${{ steps.alert.result.first_seen }}

  - id: acknowledge
    name: Acknowledge the page
    if: steps.alert.result.status == 'acknowledged'
    action: pagerduty.acknowledge
    retry_count: 6
    parameters:
      dedup_key: merlon-alert-${{ steps.alert.result.id }}

  - id: resolve
    name: Resolve the page
    if: steps.alert.result.status == 'closed' || steps.lowered.result.is_lowered
    action: pagerduty.resolve
    retry_count: 6
    parameters:
      dedup_key: merlon-alert-${{ steps.alert.result.id }}

summary:
  alert_status: ${{ steps.alert.result.status }}
  dedup_key: merlon-alert-${{ steps.alert.result.id }}
