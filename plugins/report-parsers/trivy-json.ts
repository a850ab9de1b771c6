// Trivy's three layouts: a bare list of results (before 0.20), a report with `Results`, and the
// report of `trivy k8s`, which has results for each resource of a cluster.
import { distinct } from '../../kernel/collections.ts';
import { parseTime } from '../../kernel/times.ts';
import { invalid } from '../../platform/errors.ts';
import { streamJson } from '../../platform/files/json-stream.ts';
import { type JsonNode, keyPaths } from '../../platform/files/json.ts';
import type { Warnings } from '../../platform/files/warnings.ts';
import type { Flaw, ReportParser, ScannedAsset } from './report.ts';
import { artifactNamed, Shared } from './software.ts';
import { RESULT_LISTS, TrivyResults } from './trivy-results.ts';

const RESOURCES = ['Resources[]', 'Findings[]', 'Vulnerabilities[]', 'Misconfigurations[]'];
const RESULTS = ['[]', 'Results[]', ...RESOURCES.map((path) => `${path}.Results[]`)];
const ENTRIES = new Map<string, string>(
  RESULTS.flatMap((path) => RESULT_LISTS.map((list) => [`${path}.${list}[]`, list] as const)),
);

const SIGNS = [
  ...['ArtifactName', 'ArtifactType', 'ClusterName', 'Results[].Target'],
  '[].Vulnerabilities[].VulnerabilityID',
];
const RESULT_FIELDS = [
  'Target',
  'Class',
  'Type',
  'MisconfSummary',
  'CustomResources',
  ...RESULT_LISTS,
];

const ASSET_TYPES = new Map<string, ScannedAsset['type']>([
  ['container_image', 'container'],
  ['vm', 'server'],
]);

interface Resource {
  node: JsonNode;
  results: TrivyResults;
}

export const trivyJson: ReportParser = {
  format: 'trivy-json',
  scanner: 'trivy',

  recognises(head) {
    const paths = keyPaths(head);
    return SIGNS.some((path) => paths.has(path)) || isListOfResults(paths);
  },

  async *parse(text, warnings) {
    const flaws = new Shared<Flaw>();
    const own = new TrivyResults(warnings, flaws);
    const resources: Resource[] = [];
    let ofResource = new TrivyResults(warnings, flaws);
    for await (const { path, node } of streamJson(text, [...ENTRIES.keys()])) {
      const results = path.includes('.Results[]') ? ofResource : own;
      const list = ENTRIES.get(path);
      if (list) results.addEntry(list, node);
      else if (RESULTS.includes(path)) results.endResult(node);
      else if (RESOURCES.includes(path)) {
        resources.push({ node, results: ofResource });
        ofResource = new TrivyResults(warnings, flaws);
      } else yield* readDocument(node, own, resources, warnings);
    }
  },
};

/** Other lists have a `Target` too, but then beside fields that Trivy does not write. */
function isListOfResults(paths: Set<string>): boolean {
  const fields = [...paths].flatMap((path) => /^\[\]\.(\w+)$/.exec(path)?.[1] ?? []);
  return fields.includes('Target') && fields.every((field) => RESULT_FIELDS.includes(field));
}

function readDocument(
  report: JsonNode,
  own: TrivyResults,
  resources: Resource[],
  warnings: Warnings,
): ScannedAsset[] {
  if (Array.isArray(report.value)) return [readArtifact(own)];
  const version = report.number('SchemaVersion');
  if (version !== undefined && version > 2) {
    throw invalid(`SchemaVersion is ${version}, and Merlon reads Trivy reports up to version 2.`);
  }
  const keys = report.keys();
  const isReport = keys.includes('Results') || keys.includes('ArtifactName');
  if (!isReport && !keys.includes('ClusterName'))
    throw invalid('The top level has no ArtifactName or Results, so this is no Trivy report.');
  const inCluster = resources.map((each) => readResource(each, report, warnings));
  return isReport ? [readReport(report, own, warnings), ...inCluster] : inCluster;
}

function readArtifact({ imageName: name, found }: TrivyResults): ScannedAsset {
  return { name, type: name ? 'container' : 'application', ...found };
}

function readReport(report: JsonNode, results: TrivyResults, warnings: Warnings): ScannedAsset {
  const artifact = readArtifact(results);
  const system = report.get('Metadata').get('OS');
  if (system.get('EOSL').value === true) {
    warnings.add(
      system.place,
      'the system gets no more advisories, so Trivy may miss flaws in it.',
    );
  }
  const written = report.text('ArtifactType');
  // `trivy rootfs` calls a machine a file system, as `trivy fs` does a folder.
  const type = written === 'filesystem' && system.text('Family') ? 'vm' : written;
  return {
    ...artifact,
    ...artifactNamed(report.text('ArtifactName') ?? artifact.name),
    type: type ? (ASSET_TYPES.get(type) ?? 'application') : artifact.type,
    completedAt: parseTime(report.text('CreatedAt')),
  };
}

function readResource(
  { node: resource, results: { found } }: Resource,
  report: JsonNode,
  warnings: Warnings,
): ScannedAsset {
  const own = ['Namespace', 'Kind', 'Name'].map((key) => resource.text(key));
  if (distinct(own).length === 0) throw invalid(`${resource.place} has no Kind or Name.`);
  const name = [report.text('ClusterName'), ...own].filter(Boolean).join('/');
  const error = resource.text('Error');
  if (error) warnings.add(resource.place, `Trivy could not scan ${name}: ${error.slice(0, 300)}`);
  return { name, type: 'container', ...found, coverage: error ? 'incomplete' : found.coverage };
}
