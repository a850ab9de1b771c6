id: blind_spots
name: Mail the blind spots
category: threat_intel
description: >-
  Daily at 07:00 UTC, it mails the feeds that are failing or stale, and the sensors that are silent,
  with their owners. If there are none, it sends nothing. It needs mail.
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
    name: Check the feeds and the sensors
    action: parallel
    branches:
      feeds:
        - id: sources
          name: List the sources
          action: data.list_sources
          parameters:
            limit: 1000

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
      unchecked: >-
        ${{ (steps.sources.result.count > 1000 ? ['Only 1,000 sources were checked.'] : [])
          + (steps.silent.result.count > 50 ? ['Only 50 of the silent sensors are named.'] : [])
          + steps.owners.result.items.filter(each, each.status == 'failed')
            .map(each, 'The owner of ' + each.item.id + ' was not looked up: ' + each.error) }}

  - id: tell
    name: Send the mail
    if: size(steps.report.result.feeds) + steps.silent.result.count > 0
    action: mail.send
    retry_count: 5
    parameters:
      to: '${{ trigger.to == null ? [run.started_by] : trigger.to }}'
      subject: >-
        Blind spots: ${{ size(steps.report.result.feeds) }} feed(s) and
        ${{ steps.silent.result.count }} sensor(s)
      text: |-
        Until these are mended, a lookup or a search that finds nothing proves little.

        ${{ (steps.report.result.unchecked + steps.report.result.sensors + steps.report.result.feeds)
          .join('\n').clip(100000) }}

summary:
  feeds: ${{ steps.report.result.feeds }}
  sensors: ${{ steps.report.result.sensors }}
  unchecked: ${{ steps.report.result.unchecked }}
  is_sent: ${{ steps.tell.status == 'success' }}
