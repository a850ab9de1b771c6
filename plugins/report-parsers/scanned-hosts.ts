import { isDeepStrictEqual } from 'node:util';
import { normaliseAddress } from '../../kernel/addresses.ts';
import { normalise } from '../../kernel/normaliser.ts';
import type { Warnings } from '../../platform/files/warnings.ts';
import type { Finding, Flaw, ScannedAsset } from './report.ts';

export type Identity = Pick<ScannedAsset, 'name' | 'type' | 'ipAddress' | 'hostname' | 'scanner'>;

const DEFAULT_PORTS: Record<string, number | undefined> = { http: 80, https: 443 };
const UNNAMED_HOST = 'Unnamed host';

/** The first address and the first full host name among a host's names, in their one spelling. */
export function addressesOf(
  ...written: (string | undefined)[]
): Pick<ScannedAsset, 'ipAddress' | 'hostname'> {
  const names = written.flatMap((name) => name ?? []);
  return {
    ipAddress: names.map(normaliseAddress).find(Boolean),
    hostname: names.map(normalise).find((name) => name?.type === 'domain')?.value,
  };
}

/** The host and port of a URL, of `host:port` or of a bare host. It reads what `URL` would refuse. */
export function endpointOf(written: string): { host?: string; port?: number } {
  const [, scheme = '', authority = ''] = /^(?:([a-z][\w+-]*):\/\/)?([^/?#]*)/i.exec(written) ?? [];
  const hostAndPort = authority.slice(authority.lastIndexOf('@') + 1).toLowerCase();
  const [, name = hostAndPort, digits] = /^(\[.*\]|[^:]*)(?::(\d{1,5}))?$/.exec(hostAndPort) ?? [];
  const host = name.replace(/^\[|\]$|\.$/g, '');
  const port = digits ? Number(digits) : DEFAULT_PORTS[scheme.toLowerCase()];
  return {
    host: normaliseAddress(host) ?? (host || undefined),
    port: port && port <= 65535 ? port : undefined,
  };
}

/** Gathers records that come in any order, since the last can put the first host's scan in doubt. */
export class ScannedHosts {
  readonly #assets = new Map<string, ScannedAsset>();
  readonly #flaws = new Map<string, Flaw>();
  readonly #texts = new Map<string, string>();
  #unreadRecords = 0;
  #isInDoubt = false;
  #firstUnnamedPlace: string | undefined;

  constructor(private readonly warnings: Warnings) {}

  host(identity: Identity): ScannedAsset {
    const key = [identity.scanner, identity.name, identity.ipAddress].join('\n');
    const asset = this.#assets.get(key) ?? {
      ...identity,
      coverage: 'full',
      records: 0,
      findings: [],
    };
    asset.hostname ??= identity.hostname;
    this.#assets.set(key, asset);
    return asset;
  }

  /** Counts one record, and keeps its findings. */
  add(identity: Identity, place: string, findings: Finding[]): ScannedAsset {
    const asset = this.host(identity);
    if (!asset.name) this.#firstUnnamedPlace ??= place;
    asset.records++;
    for (const finding of findings) asset.findings.push(this.#shared(finding));
    return asset;
  }

  /** Counts a record that cannot be read. It may be about any host, so none is trusted. */
  leaveOut(place: string, reason: string): void {
    this.#unreadRecords++;
    this.#isInDoubt = true;
    this.warnings.add(place, `left out, and nothing is closed, because ${reason}.`);
  }

  doubt(asset: ScannedAsset, place: string, reason: string): void {
    if (asset.coverage === 'incomplete') return;
    asset.coverage = 'incomplete';
    this.warnings.add(
      place,
      `nothing is closed on ${asset.name ?? 'the target'}, because ${reason}.`,
    );
  }

  doubtAll(place: string, reason: string): void {
    this.#isInDoubt = true;
    this.warnings.add(place, `nothing is closed, because ${reason}.`);
  }

  /** Call it once, after the last record. */
  finish(): ScannedAsset[] {
    if (this.#unreadRecords > 0) {
      const [first = this.host({ type: 'server' })] = this.#assets.values();
      first.records += this.#unreadRecords;
    }
    const assets = [...this.#assets.values()];
    // If no record names a host, the import's target does. Among named ones, the host is unknown.
    if (this.#firstUnnamedPlace && assets.some(({ name }) => name)) {
      this.doubtAll(
        this.#firstUnnamedPlace,
        `a record names no host. It is under "${UNNAMED_HOST}"`,
      );
      for (const asset of assets) asset.name ??= UNNAMED_HOST;
    }
    if (this.#isInDoubt) for (const asset of assets) asset.coverage = 'incomplete';
    return assets;
  }

  /** Each record repeats the long texts of its check, and one copy of those is enough. */
  #shared(finding: Finding): Finding {
    const { flaw, fix } = finding;
    const known = this.#flaws.get(flaw.identifier);
    if (!known) this.#flaws.set(flaw.identifier, flaw);
    else if (isDeepStrictEqual(known, flaw)) finding.flaw = known;
    if (fix && !this.#texts.has(fix)) this.#texts.set(fix, fix);
    finding.fix = fix && this.#texts.get(fix);
    return finding;
  }
}

/** Widens the time of a scan so that it takes in this moment. */
export function noteTime(
  span: Pick<ScannedAsset, 'startedAt' | 'completedAt'>,
  time: string | undefined,
): void {
  if (!time) return;
  if (!span.startedAt || time < span.startedAt) span.startedAt = time;
  if (!span.completedAt || time > span.completedAt) span.completedAt = time;
}
