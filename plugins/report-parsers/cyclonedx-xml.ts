// Puts CycloneDX XML into the shape of the JSON form, so that one reader serves both.
import { invalid } from '../../platform/errors.ts';
import { JsonNode } from '../../platform/files/json.ts';
import { childText, readXml, type XmlElement } from '../../platform/files/xml.ts';
import { Bom } from './cyclonedx.ts';
import type { ReportParser } from './report.ts';

const LISTS_AND_ITEMS = ['components', 'component', 'vulnerabilities', 'vulnerability'];
// These have components of their own, which are not the asset's, so each is taken whole.
const SECTIONS = ['metadata', 'formulation', 'declarations', 'annotations'].map(
  (name) => `bom/${name}`,
);
const LAYOUT = {
  root: 'bom',
  record: [...SECTIONS, 'components/component', 'vulnerabilities/vulnerability'],
  headings: ['*'],
};

export const cyclonedxXml: ReportParser = {
  format: 'cyclonedx-xml',
  scanner: 'cyclonedx',

  recognises: (head) =>
    /^\s*</.test(head) && /<(\w+:)?bom\s[^<>]*cyclonedx\.org\/schema\/bom/.test(head),

  async *parse(text, warnings) {
    const bom = new Bom(warnings);
    const root: XmlElement = { name: 'bom', attributes: {}, text: '', children: [], line: 1 };
    for await (const element of readXml(text, LAYOUT)) {
      const name = element.name.toLowerCase();
      if (LISTS_AND_ITEMS.includes(name)) requireSpelling(element, name);
      if (name === 'component') bom.addComponent(placed(element, component(element)));
      else if (name === 'vulnerability')
        bom.addVulnerability(placed(element, vulnerability(element)));
      else if (name === 'metadata' || name === 'vulnerabilities') root.children.push(element);
    }
    yield bom.finish(placed(root, document(root)));
  },
};

function placed({ line }: XmlElement, value: object): JsonNode {
  return new JsonNode(value, undefined, `line ${line}`);
}

/** The elements at the end of a path. Under another letter case they would be missed, so that throws. */
function under(parent: XmlElement, name: string, ...rest: string[]): XmlElement[] {
  const found = parent.children.filter((child) => child.name.toLowerCase() === name);
  for (const child of found) requireSpelling(child, name);
  const [next, ...further] = rest;
  return next ? found.flatMap((child) => under(child, next, ...further)) : found;
}

function requireSpelling(element: XmlElement, name: string): void {
  if (element.name !== name)
    throw invalid(`<${element.name}> at line ${element.line} must be spelled <${name}>.`);
}

function fields(
  element: XmlElement | undefined,
  ...names: string[]
): Record<string, string | undefined> {
  return Object.fromEntries(names.map((name) => [name, element && childText(element, name)]));
}

function document(root: XmlElement): object {
  const [metadata] = under(root, 'metadata');
  const tools = [
    ...under(root, 'metadata', 'tools', 'tool'),
    ...under(root, 'metadata', 'tools', 'components', 'component'),
  ];
  return {
    metadata: {
      ...fields(metadata, 'timestamp'),
      component: under(root, 'metadata', 'component').map(component)[0],
      tools: tools.map((tool) => fields(tool, 'name')),
    },
    vulnerabilities: under(root, 'vulnerabilities')[0] && [],
  };
}

function component(element: XmlElement): object {
  return {
    ...element.attributes,
    ...fields(element, 'group', 'name', 'version', 'purl'),
    components: under(element, 'components', 'component').map(component),
    vulnerabilities: under(element, 'vulnerabilities', 'vulnerability').map(vulnerability),
  };
}

/** Also reads the extension of versions before 1.4, which has `ref` and more plain text. */
function vulnerability(element: XmlElement): object {
  const texts = (...path: [string, string]) =>
    under(element, ...path).map(({ text }) => text.trim());
  const { ref } = element.attributes;
  return {
    ...fields(element, 'id', 'description', 'detail', 'workaround'),
    recommendation:
      childText(element, 'recommendation') ?? texts('recommendations', 'recommendation').join('\n'),
    source: fields(under(element, 'source')[0], 'url'),
    references: under(element, 'references', 'reference').map((each) => fields(each, 'id')),
    ratings: under(element, 'ratings', 'rating').map((each) => ({
      ...fields(each, 'severity', 'method', 'vector'),
      score: childText(each, 'score') ?? under(each, 'score', 'base')[0]?.text,
    })),
    cwes: texts('cwes', 'cwe'),
    advisories: under(element, 'advisories', 'advisory').map((each) => ({
      url: childText(each, 'url') ?? each.text,
    })),
    analysis: fields(under(element, 'analysis')[0], 'state', 'justification', 'detail'),
    affects: ref ? [{ ref }] : under(element, 'affects', 'target').map(target),
  };
}

function target(element: XmlElement): object {
  const versions = under(element, 'versions', 'version');
  return {
    ...fields(element, 'ref'),
    versions: versions.map((each) => fields(each, 'version', 'status')),
  };
}
