id: reported_phishing
name: Examine a reported mail
category: malware
description: >-
  Takes a reported mail apart, looks up its indicators and analyses the five that matter most,
  without visiting a link. Reports with one sender and subject share a case. Run it by hand, or post
  to a webhook named phishing.
allow_concurrent: true
execution_timeout_seconds: 3600

inputs:
  message:
    type: string
    required: true
    description: The mail with its headers, as in an .eml file.
  reported_by:
    type: string
    description: Who reported it.

triggers:
  - type: webhook
    source: phishing

steps:
  - id: mail
    name: Take the mail apart
    action: tools.email_analyzer
    parameters:
      text: ${{ trigger.message }}

  - id: lookup
    name: Look up its indicators
    if: size(steps.mail.result.indicators) > 0
    action: data.look_up_indicators
    parameters:
      indicators: ${{ steps.mail.result.indicators.map(each, each.value) }}

  - id: found
    name: Sort its indicators
    action: set
    parameters:
      listed: >-
        ${{ steps.lookup.result.?results.orValue([])
          .filter(each, each.status == 'active' && each.type != 'cidr').map(each, each.value) }}
      files_and_links: >-
        ${{ steps.mail.result.indicators
          .filter(each, each.type in ['sha256', 'url']).map(each, each.value) }}
      others: >-
        ${{ steps.mail.result.indicators
          .filter(each, !(each.type in ['sha256', 'url', 'cidr'])).map(each, each.value) }}

  - id: analyses
    name: Analyse the first five
    action: loop
    on_error: continue # What fails is listed in `unchecked`.
    parameters:
      items: >-
        ${{ (steps.found.result.listed.take(5) + steps.found.result.files_and_links.take(5)
          + steps.found.result.others.take(5)).distinct().take(5) }}
      concurrency: 5
    steps:
      - id: analyze
        name: Analyse an indicator
        action: agents.analyze
        parameters:
          value: ${{ item }}

      - id: outcome
        name: Keep its outcome
        action: set
        parameters:
          analysis_id: ${{ steps.analyze.result.task_id }}
          verdict: ${{ steps.analyze.result.verdict }}
          explanation: ${{ steps.analyze.result.executive_summary.clip(1000) }}
          unchecked: >-
            ${{ steps.analyze.result.tool_problems.map(each, each.tool + ': ' + each.reason) }}

  - id: report
    name: Weigh the evidence
    action: set
    parameters:
      subject: ${{ steps.mail.result.?subject.orValue('').trim() }}
      sender: ${{ steps.mail.result.from.take(1).join().clip(200) }}
      # A mail with nothing against it is unknown, and never benign.
      verdict: >-
        ${{ cel.bind(verdicts, steps.analyses.result.items.map(each, each.result.?verdict.orValue('')),
          'malicious' in verdicts ? 'malicious'
          : 'suspicious' in verdicts || size(steps.found.result.listed) > 0
            || steps.mail.result.findings.exists(each, !(each.severity in ['low', 'info']))
          ? 'suspicious' : 'unknown') }}
      accused: >-
        ${{ (steps.found.result.listed.take(100) + steps.analyses.result.items
          .filter(each, each.result.?verdict.orValue('') in ['malicious', 'suspicious'])
          .map(each, each.item)).distinct() }}
      evidence: >-
        ${{ steps.analyses.result.items
          .filter(each, each.status == 'success').map(each, each.result.explanation)
          + steps.mail.result.findings.map(each, each.title + ' (' + each.severity + ').').distinct() }}
      unchecked: >-
        ${{ cel.bind(rest, size(steps.mail.result.indicators) - size(steps.analyses.result.items),
            rest > 0 ? [text(rest) + ' more indicator(s) were looked up, but not analysed.'] : [])
          + steps.analyses.result.items.filter(each, each.status == 'failed')
            .map(each, defang(each.item.clip(200)) + ' was not analysed: ' + each.error)
          + (steps.mail.result.links.exists(each, each.destination.endsWith('…'))
            ? ['Only the start of a very long link was looked up.'] : [])
          + steps.lookup.result.?stale_sources.orValue([]).map(each, each + ' is stale.')
          + steps.mail.result.unchecked.map(each, each.what + ': ' + each.why)
          + steps.analyses.result.items.map(each, each.result.?unchecked.orValue([])).flatten().distinct() }}

  - id: case
    name: Open a case
    action: responder.create_case
    parameters:
      title: >-
        Reported mail: ${{ steps.report.result.subject == '' ? '(no subject)'
          : defang(steps.report.result.subject).clip(400) }}
      description: The timeline has what was found in each report of this mail.
      severity: >-
        ${{ {'malicious': 'high', 'suspicious': 'medium', 'unknown': 'low'}[steps.report.result.verdict] }}
      dedup_key: >-
        phishing:${{ steps.report.result.sender == '' ? run.id
          : steps.report.result.sender + ':' + steps.report.result.subject }}
      # A link that no feed lists yet is what someone will search the cases for.
      indicators: >-
        ${{ (steps.report.result.accused + (steps.report.result.verdict == 'unknown' ? []
          : steps.found.result.files_and_links.take(20))).distinct().filter(each, size(each) <= 2000) }}
      analysis_ids: >-
        ${{ steps.analyses.result.items
          .filter(each, each.status == 'success').map(each, each.result.analysis_id) }}
      run_ids: ['${{ run.id }}']

  - id: note
    name: Note what was found
    action: responder.comment_on_case
    parameters:
      id: ${{ steps.case.result.id }}
      text: |-
        Verdict: ${{ steps.report.result.verdict }}
        From: ${{ steps.report.result.sender == '' ? 'not stated' : defang(steps.report.result.sender) }}
        Reported by: ${{ trigger.reported_by == null ? 'not stated' : trigger.reported_by.clip(320) }}
        Listed: ${{ size(steps.found.result.listed) }} of ${{ size(steps.mail.result.indicators) }} indicator(s)

        ${{ steps.report.result.evidence.join('\n').clip(10000) }}

        Not checked:
        ${{ defang(steps.report.result.unchecked.join('\n')).clip(6000) }}

on_failure:
  - id: unexamined
    name: Keep the report from being lost
    if: steps.case.status != 'success'
    action: responder.create_case
    parameters:
      title: A reported mail could not be examined
      description: |-
        ${{ run.error.clip(2000) }}
        The mail is in the linked run's trigger_data.
      severity: medium
      dedup_key: phishing:${{ run.id }}
      run_ids: ['${{ run.id }}']

summary:
  verdict: ${{ steps.report.result.verdict }}
  indicators: ${{ size(steps.mail.result.indicators) }}
  accused: ${{ steps.report.result.accused }}
  unchecked: ${{ steps.report.result.unchecked }}
  case_id: ${{ steps.case.result.id }}
