// What a result of OpenVAS means, whether it came as XML or as CSV.
import { severityOfScore } from '../../kernel/severity.ts';
import { excerpt } from '../../platform/files/text.ts';
import type { Warnings } from '../../platform/files/warnings.ts';
import { withoutCredentials } from './credentials.ts';
import { onePerCve, portOf, scoreOf, severityFrom } from './finding-fields.ts';
import { cvesIn, type Finding, type ScannedAsset, webLinks } from './report.ts';
import { addressesOf, type Identity, ScannedHosts } from './scanned-hosts.ts';

export interface OpenvasResult {
  place: string;
  host?: string;
  hostname?: string;
  port?: string;
  protocol?: string;
  oid?: string;
  title?: string;
  description?: string;
  cves: string[];
  links: string[];
  /** A word, such as `High`, `Log` or `False Positive`. */
  threat?: string;
  /** A CVSS score, unless an override has replaced it. */
  severity?: string;
  baseScore?: string;
  vector?: string;
  /** The reason, possibly empty, of an override that makes it a false positive. */
  dismissal?: string;
  /** The check reads the host's packages, registry or files. */
  isLocal: boolean;
  fix?: string;
  evidence?: string;
}

// Negative severities are codes.
const FALSE_POSITIVE = -1;
const ERROR = -3;
const LOCAL_CHECK_OIDS = '1.3.6.1.4.1.25623.1.1.';
const LOGIN_CHECK = /^(?:SSH|SMB|ESXi|SNMP) Login (Successful|Failed)/i;

export function isFalsePositive(threat?: string, severity?: string): boolean {
  return /^false.?positive$/i.test(threat ?? '') || codeOf(severity) === FALSE_POSITIVE;
}

function codeOf(severity: string | undefined): number {
  return Number(severity?.replace(',', '.'));
}

export function identityOf(host?: string, hostname?: string): Identity {
  return { name: host ?? hostname, type: 'server', ...addressesOf(host, hostname) };
}

export class OpenvasReport {
  readonly hosts: ScannedHosts;
  readonly #loggedIn = new Set<ScannedAsset>();
  readonly #lockedOut = new Set<ScannedAsset>();

  constructor(private readonly warnings: Warnings) {
    this.hosts = new ScannedHosts(warnings);
  }

  add(result: OpenvasResult): ScannedAsset | undefined {
    const { place, title, threat } = result;
    const identity = identityOf(result.host, result.hostname);
    if (threat?.toLowerCase() === 'error' || codeOf(result.severity) === ERROR) {
      const asset = this.hosts.add(identity, place, []);
      this.hosts.doubt(asset, place, 'a check failed');
      return asset;
    }
    const cves = cvesIn([...result.cves, result.oid ?? '']);
    if (!result.oid && !title && cves.length === 0) {
      this.hosts.leaveOut(place, 'the result names no check');
      return undefined;
    }
    const finding = findingOf(result, this.warnings);
    const asset = this.hosts.add(identity, place, onePerCve(finding, cves));
    const login = LOGIN_CHECK.exec(title ?? '')?.[1]?.toLowerCase();
    if (login ?? finding.needsLogin) this.noteLogin(asset, login !== 'failed');
    return asset;
  }

  noteLogin(asset: ScannedAsset, hasWorked: boolean): void {
    (hasWorked ? this.#loggedIn : this.#lockedOut).add(asset);
  }

  /** A scan without credentials reports no failed login, so a login counts only where it shows. */
  finish(): ScannedAsset[] {
    const assets = this.hosts.finish();
    for (const asset of assets) {
      const hadLogin = this.#loggedIn.has(asset);
      // What a login reveals is reported on the host as a whole, and CSV does not say which it is.
      for (const finding of asset.findings) finding.needsLogin ||= hadLogin && !finding.port;
      const lacksLogin = !hadLogin || this.#lockedOut.has(asset);
      if (lacksLogin && asset.coverage === 'full') asset.coverage = 'no-login';
    }
    return assets;
  }
}

function findingOf(result: OpenvasResult, warnings: Warnings): Finding {
  const { oid, title, threat, dismissal } = result;
  const isDismissed = dismissal !== undefined || isFalsePositive(threat, result.severity);
  const rating = scoreOf(result.severity);
  if (result.severity && rating === undefined && !(codeOf(result.severity) < 0)) {
    warnings.add(result.place, `${excerpt(result.severity)} is no score, and is ignored.`);
  }
  const cvss = { score: scoreOf(result.baseScore) ?? rating, vector: result.vector };
  return {
    flaw: {
      identifier: `openvas:${oid ?? title ?? ''}`,
      title: title ?? `OpenVAS check ${oid ?? ''}`.trim(),
      description: result.description,
      links: webLinks(result.links),
    },
    status: isDismissed ? 'false_positive' : 'open',
    justification: isDismissed ? dismissal || 'Overridden in OpenVAS.' : undefined,
    // Most versions have no word above High, so the number says more.
    severity: rating ? severityOfScore(rating) : severityFrom(threat, cvss, result.place, warnings),
    cvss,
    // Older versions write `https (443/tcp)`.
    ...portOf(result.port?.replace(/^[^(]*\((.*)\)$/, '$1'), result.protocol),
    fix: result.fix,
    evidence: withoutCredentials(result.evidence),
    needsLogin: result.isLocal || (oid ?? '').startsWith(LOCAL_CHECK_OIDS),
  };
}
