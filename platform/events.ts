import type { Schemas } from '../generated/exchanges.ts';

/** Every event, with what it carries. Subscribers are jobs that name it in `subscribesTo`. */
export interface Events {
  'guardian.asset.created': { asset_id: string };
  'guardian.asset.updated': { asset_id: string };
  'guardian.asset.deleted': { asset_id: string };
  /** An asset with neither an address nor a name has none left, or is gone. */
  'guardian.addresses.changed': { assets: AssetAddresses[] };
  'guardian.import.completed': ImportEvent;
  'guardian.import.failed': ImportEvent;
  'guardian.vulnerability.updated': { vulnerability_id: string };
  /** Every vulnerability has been ranked again, on new facts or a new policy. */
  'guardian.vulnerabilities.ranked': Record<string, never>;
  'guardian.scan.ended': { scan_job_id: string; status: string };
  'guardian.ticket.created': { ticket_id: string };
  'guardian.ticket.updated': { ticket_id: string };
  'guardian.ticket.recheck_requested': { ticket_id: string };
  /** A CVE is newly exploited, and the inventory shows assets on which no scanner has reported it. */
  'guardian.exposure.suspected': {
    cve_id: string;
    product: string | null;
    summary: string;
    matches: Schemas['ExposureMatch'][];
  };
  'tools.execution.ended': { execution_id: string; tool_id: string; status: string };
  'agents.analysis.ended': { task_id: string; status: string; verdict: string | null };
  'cspm.scan.completed': { scan_id: string };
  'cspm.scan.failed': { scan_id: string };
  'data.cves.changed': { source: string };
  /** CISA's catalog has these entries, and the one before did not. */
  'data.cves.exploited': { cve_ids: string[] };
  'data.cves.import.completed': ImportEvent;
  'data.cves.import.failed': ImportEvent;
  'data.import.completed': ImportEvent;
  'data.import.failed': ImportEvent;
  /** The source's `version` lists indicators that it did not list as active before. */
  'data.indicators.added': { source_id: string; version: number };
  'data.sighting.created': {
    sighting_id: string;
    indicator_id: string;
    indicator_value: string;
    observed_value: string;
    origin: 'telemetry' | 'look_back' | 'manual';
    event_id: string | null;
    sensor_id: string | null;
    seen_at: string;
  };
  'responder.alert.created': AlertEvent;
  'responder.alert.updated': AlertEvent & {
    before: Pick<AlertEvent, 'status' | 'severity' | 'case_id'>;
  };
  'responder.case.created': CaseEvent;
  'responder.case.updated': CaseEvent & {
    before: Pick<CaseEvent, 'status' | 'severity' | 'owner'>;
  };
  'responder.approval.requested': {
    approval_id: string;
    run_id: string;
    playbook_id: string;
    message: string;
    role: string;
  };
  'responder.run.ended': {
    run_id: string;
    playbook_id: string;
    status: string;
    error: string | null;
  };
}

type AlertEvent = Omit<Schemas['Alert'], 'id'> & { alert_id: string };
type CaseEvent = Omit<Schemas['ListedCase'], 'id'> & { case_id: string };

/** Events of one name, from one transaction. */
export interface EventBatch<Name extends EventName = EventName> {
  name: Name;
  time: string;
  events: { id: string; payload: Events[Name] }[];
}

export interface AssetAddresses {
  id: string;
  ip_address: string | null;
  hostname: string | null;
  /** The addresses and the name that its cloud gives it. */
  others?: string[];
}

export interface ImportEvent {
  import_id: string;
  /** The report's target, or the id of the feed's source. */
  subject: string;
}

export type EventName = keyof Events;
