id: allow_for_a_day
name: Allow an indicator for a day
category: access_control
description: >-
  For a suspected false positive. It shows an admin who lists the indicator. If they approve, it
  puts it on the allow-list, and takes it off again after 24 hours, or when the run is undone.
allow_concurrent: true

inputs:
  indicator:
    type: indicator
    required: true
    description: An address, range, domain, URL, hash or email address.
  reason:
    type: string
    required: true
    description: Why. The admin sees it, and the entry keeps it.

steps:
  # Cut short, it would be another URL.
  - id: too_long
    name: Refuse what no list can hold
    if: size(trigger.indicator) > 2000
    action: fail
    parameters:
      message: A URL of more than 2,000 characters cannot be allowed.

  - id: lookup
    name: See who lists it
    action: data.look_up_indicators
    parameters:
      indicators: ['${{ trigger.indicator }}']

  - id: approve
    name: Ask an admin
    action: approval
    parameters:
      role: admin
      message: >-
        Allow ${{ defang(trigger.indicator).clip(3000) }} for 24 hours? It leaves the block lists and
        raises no sightings, nor does anything within a range or under a domain.
      details:
        indicator: ${{ trigger.indicator }}
        reason: ${{ trigger.reason.clip(1000) }}
        lookup: ${{ steps.lookup.result.results[0] }}
        stale_sources: ${{ steps.lookup.result.stale_sources }}

  # After the wait, in which someone may have added one. The undo would remove theirs.
  - id: entries
    name: Look for an entry of its own
    action: data.list_allowed
    parameters:
      value: ${{ trigger.indicator }}
      origin: team

  - id: allowed_already
    name: Leave that entry alone
    if: steps.entries.result.results.exists(each, each.value == trigger.indicator)
    action: fail
    parameters:
      message: It is on the allow-list already, and that entry is left as it is.

  - id: allow
    name: Allow it
    action: data.allow_value
    undo_after_seconds: 86400
    parameters:
      value: ${{ trigger.indicator }}
      reason: 'For 24 hours: ${{ trigger.reason.clip(1000) }}'

summary:
  indicator: ${{ steps.allow.result.value }}
  approved_by: ${{ steps.approve.result.decided_by }}
  unchecked: ${{ steps.lookup.result.stale_sources.map(each, each + ' is stale.') }}
