// Gathers the results of one thing that Trivy scanned, as their entries stream in.
import { severityNamed } from '../../kernel/severity.ts';
import { invalid } from '../../platform/errors.ts';
import type { JsonNode } from '../../platform/files/json.ts';
import type { Warnings } from '../../platform/files/warnings.ts';
import { type Component, type Finding, type Flaw, severityOfUnrated } from './report.ts';
import { componentOfPurl, Inventory, type Shared, Tally } from './software.ts';
import { type Kind, KINDS, suppression } from './trivy-entries.ts';

const SUPPRESSED = 'ExperimentalModifiedFindings';
export const RESULT_LISTS = [...KINDS.map(({ list }) => list), SUPPRESSED, 'Packages'];

// The target of a system's packages reads "shop:1.0 (debian 12.1)" or "base (amazon 2 (Karoo))".
const SYSTEM_TARGET = /^(\S.{0,500}?) \([a-z].{0,100}\)$/i;

export class TrivyResults {
  readonly #tally: Tally;
  readonly #imageNames = new Set<string>();
  #inventory?: Inventory;
  /** What has been read of the result that has not ended yet. */
  #open = openResult();

  constructor(
    warnings: Warnings,
    private readonly flaws: Shared<Flaw>,
  ) {
    this.#tally = new Tally(warnings);
  }

  get imageName(): string | undefined {
    const [name, another] = this.#imageNames;
    return another ? undefined : name;
  }

  get found() {
    return { ...this.#tally.found, components: this.#inventory?.values() };
  }

  addEntry(list: string, entry: JsonNode): void {
    if (list === 'Packages')
      this.#open.packages.add(packageIn(entry, 'Name', 'Version', 'Identifier'));
    else if (list === SUPPRESSED) {
      const kind = KINDS.find(({ type }) => type === entry.text('Type'));
      this.#addFinding(kind, entry.get('Finding'), suppression(entry));
    } else
      this.#addFinding(
        KINDS.find((kind) => kind.list === list),
        entry,
      );
  }

  endResult(result: JsonNode): void {
    if (!result.keys().some((key) => key === 'Target' || KINDS.some(({ list }) => list === key))) {
      throw invalid(`${result.place} has no Target, so it is not a Trivy result.`);
    }
    const [target, category] = [result.text('Target'), result.text('Class')];
    const imageName = SYSTEM_TARGET.exec(target ?? '')?.[1];
    const isSystem = category ? category === 'os-pkgs' : imageName !== undefined;
    if (isSystem && imageName) this.#imageNames.add(imageName);
    for (const { kind, finding } of this.#open.entries) {
      finding.location = kind.locate(finding.location, target, isSystem);
      this.#tally.add(finding);
    }
    this.#keepPackages(result);
    this.#open = openResult();
  }

  #addFinding(kind: Kind | undefined, entry: JsonNode, change?: Partial<Finding>): void {
    const { found, warnings } = this.#tally;
    found.records++;
    const read = kind?.read(entry, this.flaws);
    if (!kind || !read) {
      warnings.add(entry.place, 'left out, because it has no id. Nothing is closed on this asset.');
      found.coverage = 'incomplete';
      return;
    }
    const severity =
      severityNamed(entry.text('Severity')) ??
      severityOfUnrated(read.cvss ?? {}, entry.place, warnings);
    this.#open.entries.push({ kind, finding: Object.assign(read, { severity }, change) });
    if (kind.type === 'vulnerability')
      this.#open.vulnerable.add(packageIn(entry, 'PkgName', 'InstalledVersion', 'PkgIdentifier'));
  }

  #keepPackages(result: JsonNode): void {
    const listed = this.#open.packages.values();
    const packages = listed.length > 0 ? listed : this.#open.vulnerable.values();
    // A scan for secrets or settings alone says nothing about software.
    if (packages.length === 0 && !result.text('Class')?.endsWith('-pkgs')) return;
    this.#inventory ??= new Inventory();
    for (const each of packages) {
      const type = componentOfPurl(each.purl)?.type ?? result.text('Type');
      this.#inventory.add({ ...each, type });
    }
  }
}

function openResult() {
  const entries: { kind: Kind; finding: Finding }[] = [];
  return { entries, packages: new Inventory(), vulnerable: new Inventory() };
}

function packageIn(
  entry: JsonNode,
  name: string,
  version: string,
  ids: string,
): Partial<Component> {
  // The list of packages splits what a vulnerability gives as one version, such as 1:2.3-4.
  const [epoch, release] = [entry.number('Epoch'), entry.text('Release')];
  const number = entry.text(version);
  return {
    name: entry.text(name),
    version: number && `${epoch ? `${epoch}:` : ''}${number}${release ? `-${release}` : ''}`,
    purl: entry.get(ids).text('PURL'),
  };
}
