id: blind_spots
name: Mail the blind spots
category: threat_intel
description: >-
  Daily at 07:00 UTC, it mails the blind spots: failing or stale feeds, silent sensors with their
  owners, unscanned assets, cloud gaps and failing connectors. If there are none, it sends nothing. It needs mail.
execution_timeout_seconds: 3600

inputs:
  to:
    type: array
    description: Up to 20 addresses. By default, that of whoever enabled or started the playbook.

triggers:
  - type: cron
    cron: 0 7 * * *

steps:
  - id: gather
    name: Look for blind spots
    action: parallel
    branches:
      feeds:
        - id: sources
          name: List the sources
          action: data.list_sources
          parameters:
            limit: 1000

      others:
        - id: coverage
          name: List the other blind spots
          action: responder.get_coverage

      sensors:
        - id: silent
          name: List the silent sensors
          action: data.list_sensors
          parameters:
            silent: true
            limit: 50

        - id: owners
          name: Find their owners
          action: loop
          on_error: continue # What fails is listed in `unchecked`.
          parameters:
            items: ${{ steps.silent.result.results }}
          steps:
            - id: asset
              name: Look for the sensor's asset
              action: guardian.list_assets
              parameters:
                address: ${{ item.id }}
                limit: 1

  - id: report
    name: Sum up
    action: set
    parameters:
      feeds: >-
        ${{ steps.sources.result.results.filter(each, each.health.status in ['failing', 'stale'])
          .map(each, each.name + ' is ' + each.health.status + '.'
            + (each.health.last_error == null ? '' : ' ' + each.health.last_error.clip(300))) }}
      sensors: >-
        ${{ steps.owners.result.items.map(each,
          each.item.id + ' has been silent since ' + each.item.last_seen + '.'
          + each.result.?results.orValue([]).filter(asset, asset.owner != null)
            .map(asset, ' Its owner is ' + asset.owner + '.').join()) }}
      others: >-
        ${{ steps.coverage.result.areas.map(each, each.blind_spots.take(30)).flatten()
          .filter(each, each.kind != 'sensor' && (each.kind != 'source'
            || !steps.sources.result.results.exists(source,
              source.id == each.id && source.health.status in ['failing', 'stale'])))
          .map(each, each.name.clip(200) + ': ' + each.detail.clip(500)) }}
      unchecked: >-
        ${{ steps.coverage.result.areas.filter(each, each.status == 'unknown').map(each, each.area + ': ' + each.note)
          + steps.coverage.result.areas.filter(each, each.count > 30 && each.area != 'sensors')
            .map(each, 'Only 30 of the ' + text(each.count) + ' blind spots in ' + each.area + ' are named.')
          + (steps.sources.result.count > 1000 ? ['Only 1,000 sources were checked.'] : [])
          + (steps.silent.result.count > 50 ? ['Only 50 of the silent sensors are named.'] : [])
          + steps.owners.result.items.filter(each, each.status == 'failed')
            .map(each, 'The owner of ' + each.item.id + ' was not looked up: ' + each.error) }}

  - id: tell
    name: Send the mail
    if: steps.coverage.result.blind_spots + size(steps.report.result.unchecked) > 0
    action: mail.send
    retry_count: 5
    parameters:
      to: '${{ trigger.to == null ? [run.started_by] : trigger.to }}'
      subject: >-
        Blind spots: ${{ size(steps.report.result.feeds) }} feed(s) and
        ${{ steps.silent.result.count }} sensor(s), of ${{ steps.coverage.result.blind_spots }} in all
      text: |-
        Until these are mended, a lookup or a search that finds nothing proves little.

        ${{ (steps.report.result.unchecked + steps.report.result.sensors + steps.report.result.feeds
          + steps.report.result.others)
          .join('\n').clip(100000) }}

summary:
  feeds: ${{ steps.report.result.feeds }}
  sensors: ${{ steps.report.result.sensors }}
  others: ${{ steps.report.result.others }}
  unchecked: ${{ steps.report.result.unchecked }}
  is_sent: ${{ steps.tell.status == 'success' }}
