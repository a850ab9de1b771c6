/** Every event, with what it carries. Subscribers are jobs that name it in `subscribesTo`. */
export interface Events {
  'guardian.asset.created': { asset_id: string };
  'guardian.asset.updated': { asset_id: string };
  'guardian.asset.deleted': { asset_id: string };
  'guardian.import.completed': ImportEvent;
  'guardian.import.failed': ImportEvent;
  'guardian.vulnerability.updated': { vulnerability_id: string };
  'guardian.scan.ended': { scan_job_id: string; status: string };
  'guardian.ticket.created': { ticket_id: string };
  'guardian.ticket.updated': { ticket_id: string };
  'data.cves.changed': { source: string };
  'data.cves.import.completed': ImportEvent;
  'data.cves.import.failed': ImportEvent;
  'data.import.completed': ImportEvent;
  'data.import.failed': ImportEvent;
}

export interface ImportEvent {
  import_id: string;
  /** The report's target, or the feed's source. */
  subject: string;
}

export type EventName = keyof Events;
