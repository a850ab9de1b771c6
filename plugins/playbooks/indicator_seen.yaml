id: indicator_seen
name: Follow up a sighting
category: threat_intel
description: >-
  When a listed indicator is seen, it adds the alert to that indicator's one open case, names the
  assets and owners that the sensor or the event match, and attaches an analysis.
allow_concurrent: true
execution_timeout_seconds: 3600

inputs:
  alert_id:
    type: string
    required: true
    description: An alert whose source is sighting.
  pap:
    type: string
    default: red
    description: With red, the analysis asks nobody outside. With amber, it asks the team's providers.

triggers:
  - type: event
    source: responder.alert.created
    filter: event.source == 'sighting'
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
    if: steps.alert.result.source != 'sighting'
    action: fail
    parameters:
      message: This alert is not about a sighting.

  - id: traffic
    name: Find the event
    if: steps.alert.result.data.event_id != null
    action: data.search_telemetry
    on_error: continue # The case must open whatever fails.
    parameters:
      q: >-
        ${{ cel.bind(value, steps.alert.result.data.observed_value, size(value) <= 8192 ? value : null) }}
      sensor_id: ${{ steps.alert.result.data.sensor_id }}
      since: ${{ steps.alert.result.data.seen_at }}
      until: ${{ timestamp(steps.alert.result.data.seen_at) + duration('1ms') }}
      limit: 20

  - id: places
    name: Look for assets
    action: loop
    on_error: continue # What fails is listed in `unchecked`.
    parameters:
      # The event's fields that name a host or look like an address. The sensor may be only a witness.
      items: >-
        ${{ (steps.traffic.result.?results.orValue([])
            .filter(each, each.id == steps.alert.result.data.event_id)
            .map(each, cel.bind(fields, each.data,
              ['host', 'hostname', 'computer', 'device', 'client'].filter(name, name in fields)
                .map(name, fields[name]).filter(value, type(value) == string && value != '' && size(value) <= 253)
              + fields.map(name, fields[name]).filter(value, type(value) == string && size(value) <= 45
                && value.matches('^([0-9]+([.][0-9]+){3}|[0-9a-fA-F]*(:[0-9a-fA-F]*){2,})$'))
            )).flatten().distinct().take(9)
          + [steps.alert.result.data.sensor_id].filter(each, each != null)
          ).distinct() }}
    steps:
      - id: assets_there
        name: Look for an asset there
        action: guardian.list_assets
        parameters:
          address: ${{ item }}
          limit: 5

  - id: hosts
    name: Name the assets
    action: set
    parameters:
      assets: >-
        ${{ steps.places.result.items.map(each, each.result.?results.orValue([])).flatten()
          .map(each, {'id': each.id, 'name': each.name, 'owner': each.owner}).distinct() }}

  - id: words
    name: Put them in words
    action: set
    parameters:
      where: >-
        ${{ size(steps.hosts.result.assets) == 0 ? '' : ' on ' + steps.hosts.result.assets[0].name.clip(80) }}
      assets: >-
        ${{ size(steps.hosts.result.assets) == 0 ? 'none matches the sensor or the event'
          : steps.hosts.result.assets
            .map(each, each.name + ' (' + (each.owner == null ? 'no owner' : each.owner) + ')')
            .join(', ').clip(5000) }}

  # The alert brings its indicators along.
  - id: case
    name: Open a case
    action: responder.create_case
    parameters:
      title: ${{ steps.alert.result.data.indicator_value.clip(400) }} was seen${{ steps.words.result.where }}
      description: |-
        ${{ steps.alert.result.description }}
        Seen at: ${{ steps.alert.result.data.seen_at }}
        Assets: ${{ steps.words.result.assets }}
      severity: ${{ steps.alert.result.severity }}
      dedup_key: indicator:${{ steps.alert.result.data.indicator_value.clip(400) }}
      asset_ids: ${{ steps.hosts.result.assets.map(each, each.id) }}
      alert_ids: ['${{ trigger.alert_id }}']
      run_ids: ['${{ run.id }}']

  - id: analyze
    name: Analyse what was seen
    action: agents.analyze
    on_error: continue # A failure is listed in `unchecked`.
    parameters:
      value: >-
        ${{ cel.bind(value, steps.alert.result.data.observed_value,
          size(value) <= 4000 ? value : value.substring(0, 4000)) }}
      pap: ${{ trigger.pap }}

  - id: report
    name: Sum up
    action: set
    parameters:
      verdict: ${{ steps.analyze.result.?verdict.orValue('unknown') }}
      unchecked: >-
        ${{ (steps.analyze.status == 'failed' ? ['The analysis failed: ' + steps.analyze.error] : [])
          + steps.places.result.items.filter(each, each.status == 'failed')
            .map(each, 'No asset was looked for at ' + each.item + ': ' + each.error)
          + (steps.traffic.status != 'skipped'
            && !steps.traffic.result.?results.orValue([]).exists(each, each.id == steps.alert.result.data.event_id)
            ? ['The event was not found, so its addresses were not matched with assets.'] : [])
          + (size(steps.alert.result.data.observed_value) > 4000
            ? ['Only its first 4,000 characters were analysed.'] : [])
          + steps.analyze.result.?tool_problems.orValue([]).map(each, each.tool + ': ' + each.reason) }}

  - id: attach
    name: Attach the analysis
    if: steps.analyze.status == 'success'
    action: responder.link_case
    parameters:
      id: ${{ steps.case.result.id }}
      add:
        analysis_ids: ['${{ steps.analyze.result.task_id }}']

  - id: note
    name: Note what was found
    action: responder.comment_on_case
    parameters:
      id: ${{ steps.case.result.id }}
      text: |-
        ${{ defang(steps.alert.result.title) }}.
        ${{ steps.analyze.result.?executive_summary.orValue('It was not analysed.').clip(5000) }}
        Assets: ${{ steps.words.result.assets }}
        ${{ size(steps.report.result.unchecked) == 0 ? ''
          : '\nNot checked:\n' + steps.report.result.unchecked.join('\n').clip(6000) }}

summary:
  verdict: ${{ steps.report.result.verdict }}
  sensor: ${{ steps.alert.result.data.sensor_id }}
  assets: ${{ steps.hosts.result.assets }}
  unchecked: ${{ steps.report.result.unchecked }}
  analysis_id: ${{ steps.analyze.result.?task_id }}
  case_id: ${{ steps.case.result.id }}
