// "Are we exposed, and where?", from what scanners found and from the inventory.
import * as store from '../../db/guardian/exposure.ts';
import { isProved } from '../../db/guardian/proofs.ts';
import * as vulnerabilities from '../../db/guardian/vulnerabilities.ts';
import type { TeamDb } from '../../db/team-db.ts';
import type { Client } from '../../generated/client.ts';
import type { Exchanges, Schemas } from '../../generated/exchanges.ts';
import { distinct, pick } from '../../kernel/collections.ts';
import { matcherOf } from '../../kernel/products.ts';
import { HOUR } from '../../platform/clock.ts';
import { invalid } from '../../platform/errors.ts';
import type { Events } from '../../platform/events.ts';
import type { Calls } from '../calls.ts';
import type { JobDefinition } from '../jobs/definition.ts';

type Answer = Schemas['ExposureAnswer'];
type Match = Schemas['ExposureMatch'];
type Question = Exchanges['getExposure']['input']['query'];

const SUREST_FIRST: Match['basis'][] = ['finding', 'same_version', 'same_name'];
const MOST_MATCHES = 500;
const MATCHES_IN_AN_EVENT = 50;

export async function exposureTo(db: TeamDb, client: Client, question: Question): Promise<Answer> {
  const [cve_id = null, asked] = [question.cve?.trim().toUpperCase(), question.product?.trim()];
  if (!cve_id && !asked) throw invalid('Give a cve, a product, or both.');
  if (/^cve\W*\d/i.test(asked ?? ''))
    throw invalid('That is no product, and no CVE as in CVE-2021-44228.');
  const { kev, is_kev } = await catalogEntryOf(client, cve_id);
  const vulnerability_id = (cve_id && (await vulnerabilities.findId(db, cve_id))) ?? null;
  const findings = vulnerability_id ? await store.findingsOf(db, vulnerability_id) : [];
  const { names, isSearchable } = await suspectNames(db, asked, kev, findings);
  const matches = matchesIn(findings, await store.installed(db, names));
  const { all, without, workloads } = await store.countInventoried(db);
  const unchecked = distinct([
    all === 0 ? 'The team has no assets yet.' : null,
    without > 0 ? `${without} of ${all} asset(s) have no whole list of their software.` : null,
    workloads > 0
      ? `What ${workloads} cloud function(s), service(s), cluster(s) or registries run is not known.`
      : null,
    isSearchable
      ? null
      : 'Nothing tells which product this CVE is in. Name one to search the inventory.',
  ]);
  return {
    ...{ cve_id, is_kev, vulnerability_id, product: asked ?? productOf(kev) },
    ...conclusionOf(matches, unchecked),
    ...{ matches: matches.slice(0, MOST_MATCHES), assets_without_inventory: without, unchecked },
  };
}

/** What a scanner has reported raises an alert anyway. This is for the assets that only the inventory shows. */
export function newlyExploitedJob(calls: Calls): JobDefinition<Events['data.cves.exploited']> {
  return {
    name: 'guardian.check-exposure',
    weight: 'light',
    timeoutMs: HOUR,
    maxAttempts: 8,
    subscribesTo: ['data.cves.exploited'],
    async run({ cve_ids }, { db, finish }) {
      if (!(await store.hasInventory(db))) return;
      const suspicions: Events['guardian.exposure.suspected'][] = [];
      for (const cve of cve_ids) {
        const { product, summary, matches } = await exposureTo(db, calls(db), { cve });
        const unreported = matches.filter(({ basis }) => basis !== 'finding');
        if (unreported.length > 0)
          suspicions.push({
            cve_id: cve,
            product,
            summary,
            matches: unreported.slice(0, MATCHES_IN_AN_EVENT),
          });
      }
      if (suspicions.length > 0)
        await finish((tx) => tx.emitEach('guardian.exposure.suspected', suspicions));
    },
  };
}

async function catalogEntryOf(client: Client, cveId: string | null) {
  if (!cveId) return { kev: null, is_kev: null };
  const { loaded, results } = (await client.lookUpCves({ body: { cve_ids: [cveId] } })).body;
  const kev = results[0]?.kev ?? null;
  return { kev, is_kev: loaded.includes('kev') ? kev !== null : null };
}

function productOf(kev: Schemas['KevEntry']): string | null {
  return kev?.product ? distinct([kev.vendor, kev.product]).join(' ') : null;
}

/** The inventory's names for the product that was asked for, the catalog's, and the packages that scanners blamed. */
async function suspectNames(
  db: TeamDb,
  asked: string | undefined,
  kev: Schemas['KevEntry'],
  findings: store.Found[],
) {
  const products = [
    matcherOf({ vendor: kev?.vendor, name: kev?.product ?? '' }),
    // Which of its words is the vendor's is not known.
    ...[asked ?? '', ...(asked ?? '').split(/\s+/)].map((name) => matcherOf({ name })),
  ];
  const blamed = new Set(
    distinct(
      findings.map(({ component, status }) => (status === 'false_positive' ? null : component)),
    ).map(shortNameOf),
  );
  const parts = distinct([asked, ...products.flatMap((each) => each.parts), ...blamed]);
  const isSuspect = (name: string) =>
    (asked !== undefined && name.toLowerCase().includes(asked.toLowerCase())) ||
    blamed.has(shortNameOf(name)) ||
    products.some((each) => each.matches(name));
  return {
    names: (await store.namesWith(db, parts)).filter(isSuspect),
    isSearchable: parts.length > 0,
  };
}

/** Trivy puts Maven's group before a name, and an SBOM does not. */
function shortNameOf(component: string): string {
  return component.replace(/.*:/s, '').toLowerCase();
}

/** Where a scanner has reported on the CVE, its word and people's decisions outweigh the inventory. */
function matchesIn(findings: store.Found[], installed: store.Installed[]): Match[] {
  const keyOf = ({ component, version }: store.Installed) =>
    `${shortNameOf(component ?? '')} ${version ?? ''}`;
  const real = findings.filter(({ status }) => status !== 'false_positive');
  const affected = new Set(real.filter(({ version }) => version).map(keyOf));
  const assetsWhere = (isSo: (row: store.Found) => boolean) =>
    new Set(findings.filter(isSo).map(({ asset_id }) => asset_id));
  const [settled, proved] = [
    assetsWhere(({ status }) => status !== 'resolved'),
    assetsWhere(isProved),
  ];
  // One scanner's proof does not hold against another list that still has the very version.
  const isNews = (row: store.Installed) =>
    !settled.has(row.asset_id) && (!proved.has(row.asset_id) || affected.has(keyOf(row)));
  const withBasis = (row: store.Installed, basis: Match['basis']): Match => ({
    ...pick(row, 'asset_id', 'asset_name', 'owner', 'exposure', 'component', 'version'),
    basis,
  });
  const matches = [
    ...real.filter(({ status }) => status !== 'resolved').map((row) => withBasis(row, 'finding')),
    ...installed
      .filter(isNews)
      .map((row) => withBasis(row, affected.has(keyOf(row)) ? 'same_version' : 'same_name')),
  ];
  const placeOf = (each: Match) =>
    [
      SUREST_FIRST.indexOf(each.basis),
      each.exposure === 'internet' ? 0 : 1,
      each.asset_name,
      each.asset_id,
      each.component,
      each.version,
    ].join(' ');
  const byPlace = new Map(matches.map((each) => [placeOf(each), each]));
  return [...byPlace].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, each]) => each);
}

function conclusionOf(
  matches: Match[],
  unchecked: string[],
): Pick<Answer, 'verdict' | 'summary' | 'asset_count'> {
  const assetsIn = (some: Match[]) => new Set(some.map(({ asset_id }) => asset_id)).size;
  const [count, sure] = [
    assetsIn(matches),
    assetsIn(matches.filter(({ basis }) => basis === 'finding')),
  ];
  if (sure > 0) {
    const more = count > sure ? `, and ${count - sure} more may have it` : '';
    return {
      asset_count: count,
      verdict: 'exposed',
      summary: `A scanner found it on ${sure} asset(s)${more}.`,
    };
  }
  if (count > 0)
    return {
      asset_count: count,
      verdict: 'possibly_exposed',
      summary: `${count} asset(s) may have it. Check their versions.`,
    };
  return unchecked.length > 0
    ? {
        asset_count: count,
        verdict: 'unknown',
        summary: 'Nothing matches, but not everything could be searched.',
      }
    : {
        asset_count: count,
        verdict: 'not_found',
        summary: 'No open finding, and no name in the inventory, matches.',
      };
}
