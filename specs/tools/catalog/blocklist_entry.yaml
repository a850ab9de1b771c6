name: Block list entry
category: responder
description: >-
  Puts a value on the team's block lists for a time, or takes it off again. By default it only
  previews what the block would hit: the recent traffic, the assets behind it, and the allow-lists. It refuses the
  team's own assets and whatever is allow-listed.
limits: >-
  It changes the lists that Merlon serves; a firewall sees that when it next fetches them. Undoing
  leaves what other sources list. The preview knows only the telemetry that was sent.
capabilities: [preview, block, expiry, undo]
timeout_seconds: 60
calls:
  [
    lookUpIndicators,
    searchIndicators,
    getIndicator,
    searchTelemetry,
    listAllowed,
    checkAllowLists,
    listSensors,
    checkScanScope,
    addIndicator,
    resetIndicator,
  ]
optional_calls: [listAssets]
input:
  required: [value]
  properties:
    value:
      {
        type: string,
        maxLength: 2000,
        description: 'An address, range, domain, URL, hash or email address.',
      }
    action:
      { type: string, enum: [preview, block, undo], default: preview, description: What to do. }
    hours:
      {
        type: number,
        minimum: 0.01,
        maximum: 87600,
        default: 24,
        description: How long the block lasts.,
      }
    reason: { type: string, maxLength: 1000, description: Kept as the indicator's description. }
output:
  required:
    [
      value,
      is_blocked,
      expires_at,
      listed_by,
      recent_events,
      recent_sensors,
      recent_traffic,
      assets,
      allow_lists,
    ]
  properties:
    value: { type: string }
    is_blocked: { type: boolean, description: Whether a block by this tool stands now. }
    expires_at: { type: string, nullable: true }
    listed_by:
      { type: array, items: { type: string }, description: The sources that list it as active. }
    recent_events:
      { type: integer, description: The events of the last seven days that it would have hit. }
    recent_sensors: { type: array, items: { type: string } }
    recent_traffic:
      type: array
      description: The latest ten of those events.
      items:
        type: object
        required: [timestamp, type, sensor_id, data]
        properties:
          timestamp: { type: string }
          type: { type: string }
          sensor_id: { type: string }
          data: { type: string, description: The start of its JSON. }
    assets:
      type: array
      description: The assets that those events name, as their sensor or by an address.
      items:
        type: object
        required: [id, name, owner, criticality, events]
        properties:
          id: { type: string }
          name: { type: string }
          owner: { type: string, nullable: true }
          criticality: { type: string, nullable: true }
          events: { type: integer }
    allow_lists:
      type: array
      description: Each allow-list, and whether it has a part of the value. The block lists spare such a part.
      items:
        type: object
        required: [name, match, ranges]
        properties:
          name: { type: string }
          match: { type: string }
          ranges: { type: array, items: { type: string } }
example: { value: 203.0.113.9, action: block, hours: 4, reason: Password spraying. }
