// OSV-Scanner leaves out a file in which it found nothing. So the whole report is one asset, and each
// file a location on it: as assets of their own, files could never be seen to have become clean.
import { distinct } from '../../kernel/collections.ts';
import { invalid } from '../../platform/errors.ts';
import { streamJson } from '../../platform/files/json-stream.ts';
import { type JsonNode, keyPaths } from '../../platform/files/json.ts';
import type { Warnings } from '../../platform/files/warnings.ts';
import {
  type Component,
  cvesIn,
  cwesIn,
  type Finding,
  type Flaw,
  type ReportParser,
  webLinks,
} from './report.ts';
import {
  cvssFrom,
  flawsNamed,
  Inventory,
  newestCvss,
  severityByScore,
  severityIn,
  Shared,
  Tally,
  titleFrom,
  upgrade,
} from './software.ts';

const PACKAGES = 'results[].packages[]';
const SIGNS = [`${PACKAGES}.package`, `${PACKAGES}.groups`, 'experimental_config'];
const CLEAN = /^\s*\{\s*"results"\s*:\s*(\[\s*\]|null)\s*\}\s*$/;

/** The package URL types of the OSV ecosystems that are not named alike. */
const TYPES = new Map(
  Object.entries({
    ...{ go: 'golang', 'crates.io': 'cargo', rubygems: 'gem', packagist: 'composer' },
    ...{ debian: 'deb', ubuntu: 'deb', alpine: 'apk' },
  }),
);

/** What holds for all the advisories that the scanner took for one flaw. */
interface Group {
  /** The ids under which an advisory without a CVE of its own is filed. */
  ids: string[];
  finding: Omit<Finding, 'flaw'>;
}

const byNumbers = new Intl.Collator('en', { numeric: true }).compare;

export const osvScannerJson: ReportParser = {
  format: 'osv-scanner-json',
  scanner: 'osv-scanner',

  recognises(head) {
    const paths = keyPaths(head);
    return SIGNS.some((path) => paths.has(path)) || CLEAN.test(head);
  },

  async *parse(text, warnings) {
    const [tally, flaws, inventory] = [new Tally(warnings), new Shared<Flaw[]>(), new Inventory()];
    const { findings } = tally.found;
    let located = 0;
    for await (const { path, node } of streamJson(text, [PACKAGES])) {
      if (path === PACKAGES)
        tally.attempt(node, () => inventory.add(readPackage(node, tally, flaws)));
      else if (path) {
        if (!node.keys().includes('packages')) tally.distrust(node.place, 'it has no packages.');
        const location = node.get('source').text('path');
        for (const finding of findings.slice(located)) finding.location = location;
        located = findings.length;
      } else if (node.keys().includes('results'))
        yield { type: 'application', ...tally.found, components: inventory.values() };
      else throw invalid('The top level has no results, so this is no OSV-Scanner report.');
    }
  },
};

function readPackage(entry: JsonNode, tally: Tally, flaws: Shared<Flaw[]>): Partial<Component> {
  const component = componentOf(entry.get('package'));
  const advisories = entry.list('vulnerabilities');
  const groupOf = grouping(entry, advisories, tally.warnings);
  if (!component.name && advisories.length === 0) throw invalid('It names no package.');
  for (const advisory of advisories) {
    tally.found.records++;
    tally.attempt(advisory, () => {
      if (!advisory.text('id')) throw invalid('It has no id.');
      const { ids, finding } = groupOf(advisory);
      for (const flaw of flawsOf(advisory, ids, flaws)) tally.add({ flaw, ...finding });
    });
  }
  if (entry.list('license_violations').length > 0)
    tally.warnings.add(entry.place, 'its licence violations are not imported.');
  return component;
}

function componentOf(described: JsonNode): Partial<Component> {
  const ecosystem = described.text('ecosystem')?.split(':')[0]?.toLowerCase();
  return {
    name: described.text('name') ?? described.text('commit'),
    version: described.text('version') ?? described.text('commit'),
    type: ecosystem && (TYPES.get(ecosystem) ?? ecosystem),
  };
}

function grouping(entry: JsonNode, advisories: JsonNode[], warnings: Warnings) {
  const byId = new Map(advisories.map((advisory) => [advisory.text('id'), advisory]));
  const listings = new Map<string | undefined, JsonNode>(
    entry
      .list('groups')
      .flatMap((listing) => listing.texts('ids').map((id) => [id, listing] as const)),
  );
  const groups = new Shared<Group>();
  return (advisory: JsonNode): Group => {
    const listing = listings.get(advisory.text('id'));
    return groups.once([(listing ?? advisory).place], () => {
      const members = listing?.texts('ids').flatMap((id) => byId.get(id) ?? []) ?? [advisory];
      const rating = rate(members, listing?.text('max_severity'), advisory.place, warnings);
      const finding = {
        status: 'open',
        ...rating,
        ...fixOf(members, entry.get('package')),
      } as const;
      return { ids: leadingIds(members), finding };
    });
  };
}

/** The CVEs, else GitHub's id, which other scanners use too, else the first. */
function leadingIds(advisories: JsonNode[]): string[] {
  const cves = cvesIn(advisories.flatMap(idsOf));
  const ids = distinct(advisories.map((each) => each.text('id')));
  return cves.length > 0 ? cves : distinct([ids.find((id) => id.startsWith('GHSA-')) ?? ids[0]]);
}

function idsOf(advisory: JsonNode): string[] {
  return [...advisory.texts('id'), ...advisory.texts('aliases')];
}

function flawsOf(advisory: JsonNode, groupIds: string[], known: Shared<Flaw[]>): Flaw[] {
  const own = idsOf(advisory);
  const ids = cvesIn(own).length > 0 ? own : [...groupIds, ...own];
  return known.once(ids, () =>
    flawsNamed(ids, {
      title: advisory.text('summary') ?? titleFrom(advisory.text('details')),
      description: advisory.text('details'),
      cweIds: cwesIn(advisory.get('database_specific').texts('cwe_ids')),
      links: webLinks(advisory.list('references').map((reference) => reference.text('url'))),
    }),
  );
}

/** Go's and Rust's advisories are mostly unrated, and GitHub's for the same flaw is not. */
function rate(
  advisories: JsonNode[],
  maxScore: string | undefined,
  place: string,
  warnings: Warnings,
): Pick<Finding, 'severity' | 'cvss'> {
  const ratings = advisories
    .flatMap((each) => [each, ...each.list('affected')])
    .flatMap((each) => each.list('severity'));
  const stated = ratings.map((rating) => rating.text('score'));
  const scored = newestCvss(stated.map((vector) => cvssFrom(undefined, vector)));
  const cvss = scored.vector ? scored : cvssFrom(maxScore);
  // Ubuntu puts a word where the others put a vector.
  const words = [
    ...advisories.map((each) => each.get('database_specific').text('severity')),
    ...stated,
  ];
  const isMalware = advisories.some((each) => each.text('id')?.startsWith('MAL-'));
  const severity = isMalware ? 'critical' : words.map(severityIn).find(Boolean);
  return { cvss, severity: severity ?? severityByScore(cvss, place, warnings) };
}

function fixOf(advisories: JsonNode[], described: JsonNode) {
  const { name, version } = componentOf(described);
  const fixes = advisories
    .flatMap((advisory) => advisory.list('affected'))
    .filter((affected) => isSamePackage(affected.get('package'), described))
    .flatMap((affected) => affected.list('ranges'))
    .filter((range) => range.text('type') !== 'GIT')
    .flatMap((range) => range.list('events').map((event) => event.text('fixed')));
  // An advisory has a fix for each branch. Those of older branches are no upgrade.
  const later = distinct(fixes).filter((fixed) => byNumbers(fixed, version ?? '') > 0);
  const fixedVersion = (later.length > 0 ? later : distinct(fixes)).join(', ') || undefined;
  return {
    package: name,
    installedVersion: version,
    fixedVersion,
    fix: upgrade(name, fixedVersion),
  };
}

/** The advisory may be the more exact: `Ubuntu:22.04:LTS` for `Ubuntu:22.04`. */
function isSamePackage(affected: JsonNode, described: JsonNode): boolean {
  const [name, other] = [affected, described].map((each) => each.text('name')?.toLowerCase());
  const ecosystem = `${affected.text('ecosystem') ?? ''}:`;
  return name === other && ecosystem.startsWith(`${described.text('ecosystem') ?? ''}:`);
}
