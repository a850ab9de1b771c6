id: triage_indicator
name: Triage an indicator
category: threat_intel
description: >-
  Analyses an indicator, and looks for it in the team's telemetry. If it is malicious or suspicious,
  it opens a case, or adds to the open one. It needs no set-up.
allow_concurrent: true
execution_timeout_seconds: 3600

inputs:
  indicator:
    type: indicator
    required: true
    description: An address, domain, URL, hash or email address.

steps:
  - id: analyze
    name: Analyse the indicator
    action: agents.analyze
    parameters:
      value: >-
        ${{ size(trigger.indicator) <= 4000 ? trigger.indicator : trigger.indicator.substring(0, 4000) }}

  - id: traffic
    name: Look for it in telemetry
    if: size(trigger.indicator) <= 8192
    action: data.search_telemetry
    parameters:
      q: ${{ trigger.indicator }}
      limit: 20

  - id: case
    name: Open a case
    if: steps.analyze.result.verdict in ['malicious', 'suspicious']
    action: responder.create_case
    parameters:
      title: ${{ trigger.indicator.clip(400) }} is ${{ steps.analyze.result.verdict }}
      description: ${{ steps.analyze.result.executive_summary.clip(5000) }}
      severity: >-
        ${{ steps.analyze.result.verdict == 'suspicious' ? 'medium'
          : steps.traffic.result.?count.orValue(0) > 0 ? 'critical' : 'high' }}
      dedup_key: indicator:${{ trigger.indicator.clip(400) }}
      indicators: ${{ [trigger.indicator].filter(each, size(each) <= 2000) }}
      run_ids: ['${{ run.id }}']

summary:
  verdict: ${{ steps.analyze.result.verdict }}
  confidence: ${{ steps.analyze.result.confidence }}
  explanation: ${{ steps.analyze.result.executive_summary }}
  unchecked: >-
    ${{ steps.analyze.result.tool_problems.map(each, each.tool + ': ' + each.reason)
      + (size(trigger.indicator) > 4000 ? ['Only its first 4,000 characters were analysed.'] : [])
      + (steps.traffic.status == 'skipped' ? ['It is too long to search telemetry for.'] : []) }}
  events: ${{ steps.traffic.result.?count }}
  analysis_id: ${{ steps.analyze.result.task_id }}
  case_id: ${{ steps.case.result.?id }}
