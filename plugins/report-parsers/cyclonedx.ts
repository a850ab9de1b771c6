// A CycloneDX document, in the shape of its JSON form. Vulnerabilities point at components that may
// stand after them, so they wait, in short form, for the end of the document.
import { parseTime } from '../../kernel/times.ts';
import type { JsonNode } from '../../platform/files/json.ts';
import type { Warnings } from '../../platform/files/warnings.ts';
import { readStatement, type Statement } from './cyclonedx-statements.ts';
import type { Component, Coverage, Finding, Flaw, ScannedAsset } from './report.ts';
import {
  artifactNamed,
  componentOfPurl,
  Inventory,
  percentDecoded,
  Shared,
  Tally,
} from './software.ts';

const NOT_SOFTWARE = new Set(['file', 'data', 'cryptographic-asset']);
const UNAFFECTED = {
  status: 'false_positive',
  justification: 'This version is not affected.',
} as const;

export class Bom {
  readonly #tally: Tally;
  readonly #flaws = new Shared<Flaw[]>();
  readonly #inventory = new Inventory();
  readonly #byReference = new Map<string, Partial<Component>>();
  readonly #statements: Statement[] = [];
  #hasComponents = false;

  constructor(warnings: Warnings) {
    this.#tally = new Tally(warnings);
  }

  addComponent(node: JsonNode): void {
    this.#hasComponents = true;
    this.#tally.attempt(node, () => {
      const component = componentOf(node);
      if (!component.name) this.#tally.warnings.add(node.place, 'the component has no name.');
      if (component.purl ?? !NOT_SOFTWARE.has(node.text('type') ?? ''))
        this.#inventory.add(component);
      const reference = node.text('bom-ref');
      if (reference) this.#byReference.set(reference, component);
      // Before 1.4, an extension listed vulnerabilities inside their component.
      for (const each of node.list('vulnerabilities')) this.addVulnerability(each, component);
      for (const each of node.list('components')) this.addComponent(each);
    });
  }

  addVulnerability(node: JsonNode, owner?: Partial<Component>): void {
    const { found, warnings } = this.#tally;
    found.records++;
    this.#tally.attempt(node, () =>
      this.#statements.push(readStatement(node, owner, this.#flaws, warnings)),
    );
  }

  finish(document: JsonNode): ScannedAsset {
    const metadata = document.get('metadata');
    const subject = metadata.get('component');
    for (const each of subject.list('components')) this.addComponent(each);
    const coverage = this.#coverage(document);
    for (const statement of this.#statements.splice(0)) {
      for (const finding of this.#findingsOf(statement, subject)) this.#tally.add(finding);
    }
    return {
      ...artifactNamed(subject.text('name')),
      type: subject.text('type') === 'container' ? 'container' : 'application',
      completedAt: parseTime(metadata.text('timestamp')),
      ...this.#tally.found,
      coverage,
      components: this.#hasComponents ? this.#inventory.values() : undefined,
    };
  }

  /** Nothing in the format says that anyone looked for flaws, so only an unjudged one shows it. */
  #coverage(document: JsonNode): Coverage {
    const { found, warnings } = this.#tally;
    if (found.coverage === 'incomplete') return 'incomplete';
    if (!this.#hasComponents) return 'not-a-scan';
    if (this.#statements.some(({ isJudged }) => !isJudged) || isByGrype(document)) return 'full';
    if (found.records === 0 && !document.get('vulnerabilities').isAbsent) {
      warnings.add(
        'vulnerabilities',
        'tools also write an empty list when they did not look, so it closes nothing.',
      );
    }
    return 'not-a-scan';
  }

  *#findingsOf({ flaws, targets, owner, said }: Statement, subject: JsonNode): Generator<Finding> {
    for (const { reference, unaffected } of targets) {
      const { name, version } = owner ?? this.#resolve(reference, subject);
      const isSpared = said.status === 'open' && version && unaffected?.includes(version);
      for (const flaw of flaws)
        yield {
          flaw,
          ...said,
          ...(isSpared && UNAFFECTED),
          package: name,
          installedVersion: version,
        };
    }
  }

  /** A statement about the product as a whole has no package. */
  #resolve(reference: string | undefined, subject: JsonNode): Partial<Component> {
    if (!reference) return {};
    // A BOM-Link points into another document, as in urn:cdx:SERIAL/1#REFERENCE.
    const link = /^urn:cdx:[^#]*#?(.*)$/is.exec(reference)?.[1];
    const local = link === undefined ? reference : percentDecoded(link);
    const listed = this.#byReference.get(local);
    if (listed) return listed;
    if (!local || local === subject.text('bom-ref')) return {};
    return componentOfPurl(local) ?? { name: local };
  }
}

function componentOf(node: JsonNode): Partial<Component> {
  const [named, version] = [componentOfPurl(node.text('purl')), node.text('version')];
  if (named) return { ...named, version: version ?? named.version };
  const [group, name] = [node.text('group'), node.text('name')];
  return { name: group && name ? `${group}/${name}` : name, version, type: node.text('type') };
}

/** Grype writes a document only as the outcome of a scan. Its tools were a plain list until 1.5. */
function isByGrype(document: JsonNode): boolean {
  const tools = document.get('metadata').get('tools');
  const listed = Array.isArray(tools.value) ? tools.items() : tools.list('components');
  return listed.length === 1 && listed[0]?.text('name')?.toLowerCase() === 'grype';
}
