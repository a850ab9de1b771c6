import { normaliseAddress } from '../../kernel/addresses.ts';
import { distinct } from '../../kernel/collections.ts';
import { columnKey } from '../../platform/files/csv.ts';
import { excerpt } from '../../platform/files/text.ts';
import type { Warnings } from '../../platform/files/warnings.ts';
import { withoutCredentials } from './credentials.ts';
import { itemsIn, linksIn, onePerCve, portOf, scoreOf, severityFrom } from './finding-fields.ts';
import { ASSET, FINDING, type GenericRecord, isKnownColumn, type Kind } from './generic-fields.ts';
import {
  type AssetDetails,
  cvesIn,
  cwesIn,
  type Finding,
  type ScannedAsset,
  webLinks,
} from './report.ts';
import { addressesOf, type Identity, ScannedHosts } from './scanned-hosts.ts';

const TYPES = ['server', 'network', 'application', 'database', 'container'] as const;
const CRITICALITIES = ['low', 'medium', 'high', 'critical'] as const;
const EXPOSURES = ['internal', 'internet'] as const;
const STATUSES = ['open', 'resolved', 'false_positive', 'clean'] as const;
const SYNONYMS = new Map([
  ['active', 'open'],
  ['new', 'open'],
  ['reopened', 'open'],
  ['fixed', 'resolved'],
  ['closed', 'resolved'],
  ['passed', 'resolved'],
  ['notaffected', 'falsepositive'],
  ['external', 'internet'],
  ['public', 'internet'],
  ['private', 'internal'],
]);
const ADVISORY = /^(GHSA|GO|PYSEC|RUSTSEC|OSV|DSA|DLA|USN|RHSA)-[\w:-]+$/;

export class GenericReport {
  readonly hosts: ScannedHosts;
  readonly #seenColumns = new Set<string>();

  constructor(
    private readonly warnings: Warnings,
    private readonly defaultScanner?: string,
  ) {
    this.hosts = new ScannedHosts(warnings);
  }

  add(record: GenericRecord, kind: Kind): void {
    this.#noteUnknownColumns(record, kind);
    if (kind === 'findings') this.#addFinding(record);
    else this.#addAsset(record);
  }

  /** A misspelled column would otherwise lose its values unnoticed. */
  #noteUnknownColumns({ columns, place }: GenericRecord, kind: Kind): void {
    for (const column of columns) {
      if (!column || this.#seenColumns.has(column)) continue;
      this.#seenColumns.add(column);
      if (isKnownColumn(column, kind)) continue;
      this.warnings.add(
        place,
        `${excerpt(column)} is no field of a list of ${kind}, and is not read.`,
      );
    }
  }

  #addAsset(record: GenericRecord): void {
    const identity = this.#identityOf(record, ASSET);
    if (!identity.name) {
      this.hosts.leaveOut(record.place, 'it has no name or address');
      return;
    }
    // Under a scanner of its own, so that it cannot weaken the findings beside it in one file.
    const asset = this.hosts.add({ ...identity, scanner: 'generic-assets' }, record.place, []);
    asset.coverage = 'not-a-scan';
    asset.details = this.#detailsOf(record, asset);
  }

  #detailsOf(record: GenericRecord, { details: known = {} }: ScannedAsset): AssetDetails {
    const written = (record.text(...ASSET.tags) ?? '').split(/[,;|\n]/).map((tag) => tag.trim());
    const tags = distinct([...(known.tags ?? []), ...written]);
    return {
      description: known.description ?? record.text(...ASSET.description),
      owner: known.owner ?? record.text(...ASSET.owner),
      tags: tags.length > 0 ? tags : undefined,
      criticality: known.criticality ?? this.#choice(record, ASSET.criticality, CRITICALITIES),
      exposure: known.exposure ?? this.#choice(record, ASSET.exposure, EXPOSURES),
    };
  }

  #addFinding(record: GenericRecord): void {
    const written = record.text(...FINDING.scanner) ?? this.defaultScanner;
    const tool = written?.normalize('NFKC').toLowerCase().replace(/\.$/, '');
    const identity = { ...this.#identityOf(record, FINDING), scanner: tool && `generic:${tool}` };
    const status = this.#choice(record, FINDING.status, STATUSES) ?? 'open';
    const findings = this.#findingsOf(
      record,
      status === 'clean' ? 'resolved' : status,
      identity.scanner,
    );
    if (findings.length > 0 || status === 'clean') this.hosts.add(identity, record.place, findings);
    else this.hosts.leaveOut(record.place, 'it has no cve, vulnerability_id or title');
  }

  #findingsOf(record: GenericRecord, status: Finding['status'], scanner = 'generic'): Finding[] {
    const read = (field: keyof typeof FINDING) => record.text(...FINDING[field]);
    // A title counts only if it is a CVE and nothing else, since prose can mention any.
    const bareCve = /^CVE-[\d-]+$/i.exec(read('title') ?? '')?.[0];
    const cves = cvesIn([read('cve') ?? '', read('id') ?? '', bareCve ?? '']);
    const id = read('id') ?? read('title') ?? read('cve');
    if (!id) return [];
    const cvss = {
      score: this.#checked(record, FINDING.score, 'a score from 0 to 10', scoreOf),
      vector: read('vector'),
    };
    const port = (text: string) => (text === '0' ? {} : portIn(text, read('protocol')));
    const finding: Finding = {
      flaw: {
        identifier: ADVISORY.test(id) ? id : `${scanner}:${id}`,
        title: read('title') ?? id,
        description: read('description'),
        aliases:
          cves.length === 1 && id.startsWith('GHSA-') && ADVISORY.test(id) ? [id] : undefined,
        cweIds: cwesIn(itemsIn(read('cwe'))),
        links: webLinks(linksIn(read('links'))),
      },
      status,
      justification: read('justification'),
      severity: severityFrom(read('severity'), cvss, record.place, this.warnings),
      cvss,
      ...this.#checked(record, FINDING.port, 'a port', port),
      package: read('package'),
      location: withoutCredentials(read('location')),
      installedVersion: read('installedVersion'),
      fixedVersion: read('fixedVersion'),
      fix: read('fix'),
      evidence: withoutCredentials(read('evidence')),
    };
    return onePerCve(finding, cves);
  }

  #identityOf(record: GenericRecord, fields: typeof ASSET | typeof FINDING): Identity {
    const [name, hostname] = [record.text(...fields.asset), record.text(...fields.hostname)];
    const address = this.#checked(record, fields.address, 'an IP address', normaliseAddress);
    const addresses = addressesOf(address, hostname, name);
    const isHost = addresses.ipAddress ?? addresses.hostname ?? hostname;
    return {
      name: name ?? hostname ?? address ?? record.text(...fields.address),
      type: this.#choice(record, fields.type, TYPES) ?? (isHost ? 'server' : 'application'),
      ...addresses,
    };
  }

  #choice<Word extends string>(record: GenericRecord, names: string[], words: readonly Word[]) {
    return this.#checked(record, names, `one of ${words.join(', ')}`, (text) => {
      const key = SYNONYMS.get(columnKey(text)) ?? columnKey(text);
      return words.find((word) => columnKey(word) === key);
    });
  }

  #checked<Value>(
    record: GenericRecord,
    names: string[],
    expected: string,
    read: (text: string) => Value | undefined,
  ): Value | undefined {
    const text = record.text(...names);
    if (!text) return undefined;
    const value = read(text);
    if (value !== undefined) return value;
    this.warnings.add(record.place, `${excerpt(text)} is not ${expected}, and is ignored.`);
    return undefined;
  }
}

function portIn(text: string, protocol = 'tcp') {
  const place = portOf(text, protocol);
  return place.port ? place : undefined;
}
