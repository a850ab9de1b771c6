id: block_indicator
name: Block an indicator for a time
category: access_control
description: >-
  Shows an admin the traffic, assets and allow-lists that a block would hit. If they approve, it puts the indicator on the team's block
  lists until the time is up, or the run is undone. It refuses the team's own assets and whatever is
  allow-listed.
allow_concurrent: true

inputs:
  indicator:
    type: indicator
    required: true
    description: An address, range, domain, URL, hash or email address.
  hours:
    type: number
    default: 24
    description: How long the block lasts, from its approval.
  reason:
    type: string
    required: true
    description: Why. The admin sees it, and the indicator keeps it.

steps:
  # Cut short, it would be another URL.
  - id: too_long
    name: Refuse what no list can hold
    if: size(trigger.indicator) > 2000
    action: fail
    parameters:
      message: A URL of more than 2,000 characters cannot be blocked. Block its host instead.

  - id: preview
    name: Preview the block
    action: tools.blocklist_entry
    parameters:
      value: ${{ trigger.indicator }}
      action: preview
      hours: ${{ trigger.hours }}

  - id: approve
    name: Ask an admin
    action: approval
    parameters:
      role: admin
      message: >-
        Block ${{ defang(trigger.indicator).clip(3000) }} for ${{ trigger.hours }} hour(s)? It would
        have hit ${{ steps.preview.result.recent_events }} event(s) in the last seven days, from
        ${{ size(steps.preview.result.assets) }} known asset(s).${{
          steps.preview.result.allow_lists.filter(each, each.match != 'none').take(5)
            .map(each, ' A part of it is on the allow-list "' + each.name.clip(100) + '", and is spared.').join() }}${{
          steps.preview.result.findings.exists(each, each.rule == 'in-scan-scope')
          ? " It is in the team's scan scope, and so is probably the team's own." : '' }}${{
          steps.preview.result.unchecked.map(each, ' ' + each.why).join() }}${{
          steps.preview.result.is_blocked
          ? ' This replaces a block that lasts until ' + steps.preview.result.expires_at + '.' : '' }}
      details:
        indicator: ${{ trigger.indicator }}
        hours: ${{ trigger.hours }}
        reason: ${{ trigger.reason.clip(1000) }}
        preview: ${{ steps.preview.result }}

  # The block expires by itself. An undo_after_seconds could lift a later, longer one.
  - id: block
    name: Block it
    action: tools.blocklist_entry
    parameters:
      value: ${{ trigger.indicator }}
      action: block
      hours: ${{ trigger.hours }}
      reason: ${{ trigger.reason.clip(1000) }}

summary:
  indicator: ${{ steps.block.result.value }}
  expires_at: ${{ steps.block.result.expires_at }}
  approved_by: ${{ steps.approve.result.decided_by }}
