ResponderLimit:
  name: limit

  in: query

  description: The most results to return. More than 1,000 is read as 1,000.

  schema: { type: integer, minimum: 1, default: 50 }

  example: 50

PlaybookId:
  name: playbook_id

  in: path

  required: true

  description: The playbook's id.

  schema: { type: string }

  example: triage_indicator

RunId:
  name: run_id

  in: path

  required: true

  description: The run's id.

  schema: { type: string }

  example: 019b5403-1a27-7e42-9a6d-5c81f0b2d727

schemas:
  PlaybookCategory:
    { type: string, enum: [incident_response, malware, threat_intel, access_control] }

  ActingRole: { type: string, enum: [viewer, member, admin] }

  TriggerType: { type: string, enum: [manual, event, cron, webhook] }

  PlatformEvent:
    type: string
    enum:
      [
        agents.analysis.ended,
        cspm.scan.completed,
        cspm.scan.failed,
        data.import.completed,
        data.import.failed,
        data.indicators.added,
        data.sighting.created,
        guardian.asset.created,
        guardian.asset.updated,
        guardian.asset.deleted,
        guardian.exposure.suspected,
        guardian.import.completed,
        guardian.import.failed,
        guardian.scan.ended,
        guardian.ticket.created,
        guardian.ticket.recheck_requested,
        guardian.ticket.updated,
        guardian.vulnerability.updated,
        responder.alert.created,
        responder.alert.updated,
        responder.approval.requested,
        responder.case.created,
        responder.case.updated,
        responder.run.ended,
        tools.execution.ended,
      ]
