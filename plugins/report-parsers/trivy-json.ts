// Trivy's three layouts: a bare list of results (before 0.20), a report with `Results`, and the
// report of `trivy k8s`, which has results for each resource of a cluster.
import { distinct } from '../../kernel/collections.ts';
import { parseTime } from '../../kernel/times.ts';
import { invalid } from '../../platform/errors.ts';
import { JsonNode, readJson } from '../../platform/files/json.ts';
import type { Warnings } from '../../platform/files/warnings.ts';
import type { ReportParser, ScannedAsset } from './report.ts';
import { imageNameIn, readResults } from './trivy-results.ts';

const CLUSTER_LISTS = ['Resources', 'Findings', 'Vulnerabilities', 'Misconfigurations'];
const ASSET_TYPES = new Map<string, ScannedAsset['type']>([
  ['container_image', 'container'],
  ['vm', 'server'],
]);

export const trivyJson: ReportParser = {
  format: 'trivy-json',
  scanner: 'trivy',

  recognises: (head) =>
    /^\s*[[{]/.test(head) && /"(ArtifactName|ArtifactType|ClusterName|Target)"\s*:/.test(head),

  async *parse(text, warnings) {
    const report = new JsonNode(await readJson(text));
    if (Array.isArray(report.value)) {
      yield readArtifact(report.items(), warnings);
      return;
    }
    const version = report.number('SchemaVersion');
    if (version !== undefined && version > 2) {
      throw invalid(`SchemaVersion is ${version}, and Merlon reads Trivy reports up to version 2.`);
    }
    const keys = report.keys();
    if (keys.includes('ClusterName')) yield* readCluster(report, warnings);
    else if (keys.includes('Results') || keys.includes('ArtifactName'))
      yield readReport(report, warnings);
    else throw invalid('The top level has no ArtifactName or Results, so this is no Trivy report.');
  },
};

function readArtifact(results: JsonNode[], warnings: Warnings): ScannedAsset {
  const name = imageNameIn(results);
  return { name, type: name ? 'container' : 'application', ...readResults(results, warnings) };
}

function readReport(report: JsonNode, warnings: Warnings): ScannedAsset {
  const artifact = readArtifact(report.list('Results'), warnings);
  const system = report.get('Metadata').get('OS');
  if (system.get('EOSL').value === true) {
    warnings.add(
      system.place,
      'the system gets no more advisories, so Trivy may miss flaws in it.',
    );
  }
  const name = report.text('ArtifactName') ?? artifact.name;
  const type = report.text('ArtifactType');
  return {
    ...artifact,
    // `trivy fs .` and `trivy rootfs /` name nothing that another scan would not share.
    name: name && /^[./\\]+$/.test(name) ? undefined : name,
    isLocalPath: /^[./\\]|^[a-z]:\\/i.test(name ?? ''),
    type: type ? (ASSET_TYPES.get(type) ?? 'application') : artifact.type,
    completedAt: parseTime(report.text('CreatedAt')),
  };
}

function* readCluster(report: JsonNode, warnings: Warnings): Generator<ScannedAsset> {
  for (const resource of CLUSTER_LISTS.flatMap((key) => report.list(key))) {
    const own = ['Namespace', 'Kind', 'Name'].map((key) => resource.text(key));
    if (distinct(own).length === 0) throw invalid(`${resource.place} has no Kind or Name.`);
    const name = [report.text('ClusterName'), ...own].filter(Boolean).join('/');
    const found = readResults(resource.list('Results'), warnings);
    const error = resource.text('Error');
    if (error) warnings.add(resource.place, `Trivy could not scan ${name}: ${error.slice(0, 300)}`);
    yield { name, type: 'container', ...found, coverage: error ? 'incomplete' : found.coverage };
  }
}
