// What every scanner driver offers. Each method rejects with an OutsideError.
import type { Connection } from '../outside.ts';

export interface ScannerDriver<State = unknown> {
  /** Such as `nessus`. Stored with each scanner, so never changed. */
  name: string;
  /** Whether a vendor, as a user wrote it, means this driver. */
  answersTo: RegExp;
  /** It runs on this machine, needs no URL or key, and is given an address that has been vetted. */
  isLocal?: boolean;
  /** The credential is `credentials.api_key`. */
  test(connection: Connection): Promise<ScannerFacts>;
  /**
   * Takes a scan one step on, and is called again with the state that it gave, which is stored as
   * JSON in between. The first call has none. After a crash or a passing error, a step is repeated.
   * A scan that did not run to its end rejects: part of a report would close what it left out.
   */
  advance(connection: Connection, scan: Scan, state: State | undefined): Promise<Step<State>>;
  /** Stops a scan that is under way. A local driver stops on the connection's signal instead. */
  cancel?(connection: Connection, state: State): Promise<void>;
}

export interface ScannerFacts {
  version: string | null;
  message: string;
  licenseStatus?: string;
  licenseExpires?: string;
}

export interface Scan {
  id: string;
  /** An address or a host name, which is in the team's scan scope. Nothing else may be scanned. */
  host: string;
  /** For a web scanner, where to begin. Its host is `host`. */
  url: string;
  profile: 'full' | 'quick' | 'vulnerability-only';
}

export type Step<State> =
  | { state: State; percent?: number; waitMs: number }
  | { report: Buffer; format: 'nessus-xml' | 'zap-json' | 'nmap-xml' };
