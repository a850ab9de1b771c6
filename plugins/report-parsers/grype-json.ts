import { distinct } from '../../kernel/collections.ts';
import { parseTime } from '../../kernel/times.ts';
import { invalid } from '../../platform/errors.ts';
import { streamJson } from '../../platform/files/json-stream.ts';
import { type JsonNode, keyPaths } from '../../platform/files/json.ts';
import type { Warnings } from '../../platform/files/warnings.ts';
import {
  type Component,
  type Cvss,
  cwesIn,
  type Finding,
  type Flaw,
  type ReportParser,
  type ScannedAsset,
  webLinks,
} from './report.ts';
import {
  artifactNamed,
  componentOfPurl,
  cvssFrom,
  flawsNamed,
  Inventory,
  isSystemPackage,
  newestCvss,
  severityByScore,
  severityIn,
  Shared,
  Tally,
  titleFrom,
  upgrade,
} from './software.ts';

const [MATCHES, IGNORED] = ['matches[]', 'ignoredMatches[]'];
const SIGNS = [`${MATCHES}.vulnerability`, `${MATCHES}.artifact`, `${IGNORED}.appliedIgnoreRules`];

export const grypeJson: ReportParser = {
  format: 'grype-json',
  scanner: 'grype',

  recognises(head) {
    const paths = keyPaths(head);
    const isClean = paths.has('matches') && (paths.has('descriptor') || paths.has('source.target'));
    return isClean || SIGNS.some((path) => paths.has(path));
  },

  async *parse(text, warnings) {
    const [tally, flaws, inventory] = [new Tally(warnings), new Shared<Flaw[]>(), new Inventory()];
    for await (const { path, node } of streamJson(text, [MATCHES, IGNORED])) {
      if (!path) {
        const asset = readReport(node, tally);
        yield { ...asset, ...tally.found, components: inventory.values() };
        continue;
      }
      if (path === MATCHES) tally.found.records++;
      tally.attempt(node, () => {
        const named = flawsOf(node, flaws);
        const component = componentOf(node.get('artifact'));
        const finding = {
          ...readMatch(node, component, warnings),
          ...(path === IGNORED && ignoring(node)),
        };
        for (const flaw of named) tally.add({ flaw, ...finding });
        inventory.add(component);
      });
    }
  },
};

function readReport(
  report: JsonNode,
  tally: Tally,
): Pick<ScannedAsset, 'name' | 'isLocalPath' | 'type' | 'completedAt'> {
  if (!report.keys().includes('matches'))
    throw invalid('The top level has no matches, so this is no Grype report.');
  const [source, descriptor] = [report.get('source'), report.get('descriptor')];
  const database = descriptor.get('db');
  const states = [database, database.get('status')];
  if (states.some((state) => state.get('error').value || state.get('valid').value === false))
    tally.distrust(database.place, "Grype's database was not valid.");

  const [kind, target] = [source.text('type'), source.get('target')];
  const written =
    typeof target.value === 'string' ? source.text('target') : target.text('userInput');
  const { name, isLocalPath } = artifactNamed(written === 'unknown' ? undefined : written);
  return {
    name,
    isLocalPath: kind === 'directory' || kind === 'file' || isLocalPath,
    type: kind === 'image' ? 'container' : 'application',
    completedAt: parseTime(descriptor.text('timestamp')),
  };
}

function componentOf(artifact: JsonNode): Partial<Component> {
  const purl = artifact.text('purl');
  const named = componentOfPurl(purl);
  return {
    // Grype leaves the group out of a Java package's name, and other scanners do not.
    name: named?.type === 'maven' ? named.name : artifact.text('name'),
    version: artifact.text('version'),
    type: named?.type ?? artifact.text('type'),
    purl,
  };
}

function flawsOf(match: JsonNode, known: Shared<Flaw[]>): Flaw[] {
  const own = match.get('vulnerability');
  if (!own.text('id')) throw invalid('It has no vulnerability.id.');
  const all = [own, ...match.list('relatedVulnerabilities')];
  const ids = distinct(all.map((each) => each.text('id')));
  return known.once(ids, () => {
    const [description] = distinct(all.map((each) => each.text('description')));
    const weaknesses = all.flatMap((each) => each.list('cwes'));
    return flawsNamed(ids, {
      title: titleFrom(description),
      description,
      cweIds: cwesIn(weaknesses.flatMap((weakness) => weakness.texts('cwe'))),
      links: webLinks(all.flatMap((each) => [each.text('dataSource'), ...each.texts('urls')])),
    });
  });
}

function readMatch(
  match: JsonNode,
  component: Partial<Component>,
  warnings: Warnings,
): Omit<Finding, 'flaw'> {
  const vulnerability = match.get('vulnerability');
  const cvss = cvssOf([vulnerability, ...match.list('relatedVulnerabilities')]);
  const fixedVersion =
    vulnerability.get('fix').texts('versions').join(', ') || vulnerability.text('fixedInVersion');
  return {
    status: 'open',
    severity:
      severityIn(vulnerability.text('severity')) ?? severityByScore(cvss, match.place, warnings),
    cvss,
    package: component.name,
    // All of a system's packages are found in its one package database.
    location: isSystemPackage(component.type) ? undefined : fileOf(match.get('artifact')),
    installedVersion: component.version,
    fixedVersion,
    fix: upgrade(component.name, fixedVersion),
  };
}

/** A distribution's advisory often has no score, while the CVE that it relates to has. */
function cvssOf(vulnerabilities: JsonNode[]): Cvss {
  const scores = vulnerabilities.map((each) =>
    newestCvss(
      each
        .list('cvss')
        .map((cvss) => cvssFrom(cvss.get('metrics').text('baseScore'), cvss.text('vector'))),
    ),
  );
  return scores.find(({ score }) => score !== undefined) ?? {};
}

function fileOf(artifact: JsonNode): string | undefined {
  // Early versions list plain paths.
  const path = artifact.texts('locations')[0] ?? artifact.list('locations')[0]?.text('path');
  return path?.replace(/^\//, '');
}

function ignoring(match: JsonNode): Pick<Finding, 'status' | 'justification'> {
  const rules = match.list('appliedIgnoreRules');
  const reasons = rules.flatMap((rule) => {
    const fixState = rule.text('fix-state');
    const stated = ['vex-status', 'vex-justification', 'reason'].map((key) => rule.text(key));
    return [...stated, fixState && `Ignored for its fix state, ${fixState}.`];
  });
  return {
    status: rules.some((rule) => rule.text('vex-status') === 'fixed')
      ? 'resolved'
      : 'false_positive',
    justification: distinct(reasons).join('; ') || 'An ignore rule covers it.',
  };
}
