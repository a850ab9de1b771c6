import * as history from '../../db/guardian/history.ts';
import * as occurrences from '../../db/guardian/occurrences.ts';
import * as summaries from '../../db/guardian/summaries.ts';
import * as vulnerabilities from '../../db/guardian/vulnerabilities.ts';
import { BY_HAND } from '../../db/guardian/scans.ts';
import type { TeamDb } from '../../db/team-db.ts';
import type { Client } from '../../generated/client.ts';
import type { Schemas } from '../../generated/exchanges.ts';
import { scoreOfVector } from '../../kernel/cvss.ts';
import { rankOf } from '../../kernel/severity.ts';
import { now } from '../../platform/clock.ts';
import { conflict, invalidFields } from '../../platform/errors.ts';
import { derivedId } from '../../platform/ids.ts';
import { requireAsset } from './assets.ts';
import { rowFor } from './plan-vulnerabilities.ts';
import { fetchFacts } from './ranking.ts';

/** Resolves to the id of the vulnerability, which may have been there before. */
export async function recordFinding(
  db: TeamDb,
  client: Client,
  finding: Schemas['NewVulnerability'],
) {
  const { asset_id, description } = finding;
  const title = finding.title.trim();
  const identifier = finding.cve_id?.toUpperCase() ?? `${BY_HAND}:${title}`;
  const facts = (await fetchFacts(client, [identifier]))(identifier);
  return db.transaction(async (tx) => {
    await summaries.lock(tx);
    await requireAsset(tx, asset_id);
    const storedId = await vulnerabilities.findId(tx, identifier);
    const id = storedId ?? derivedId(tx.teamId, identifier);
    const row = occurrenceOf(id, finding);
    if (!storedId) {
      const collected = {
        flaw: { identifier, title, description },
        severity: row.severity,
        scanner: BY_HAND,
      };
      await vulnerabilities.create(tx, rowFor(id, collected, facts, now()));
    }
    if ((await occurrences.statesOf(tx, { vulnerability_id: id, id: row.id })).length > 0) {
      throw conflict(
        `That is recorded already, in the vulnerability ${id}. Change its status there.`,
      );
    }
    await occurrences.create(tx, row);
    await history.add(tx, 'change', [
      { vulnerability_id: id, text: 'Recorded an occurrence by hand.' },
    ]);
    await summaries.refreshVulnerabilities(tx, [id]);
    await summaries.refreshAssets(tx, [asset_id]);
    await tx.emit('guardian.vulnerability.updated', { vulnerability_id: id });
    return id;
  });
}

function occurrenceOf(vulnerability_id: string, finding: Schemas['NewVulnerability']) {
  const {
    asset_id,
    port = null,
    location = null,
    fix = null,
    evidence = null,
    cvss_vector = null,
  } = finding;
  const [name, time] = [finding.package ?? null, now()];
  return {
    id: derivedId(BY_HAND, vulnerability_id, asset_id, port, name, location),
    ...{ vulnerability_id, asset_id, scanner: BY_HAND, target: BY_HAND },
    ...{ scanned_as: null, port, protocol: null, package: name, location },
    ...{
      status: 'open' as const,
      severity: rankOf(finding.severity),
      cvss_score: scoreOf(finding),
      cvss_vector,
    },
    ...{
      needs_login: 0,
      installed_version: null,
      fixed_version: null,
      fix,
      evidence,
      justification: null,
    },
    ...{ detected_at: time, reopened_at: null, closed_at: null, updated_at: time },
  };
}

function scoreOf({ cvss_score, cvss_vector }: Schemas['NewVulnerability']): number | null {
  if (cvss_vector === undefined) return cvss_score ?? null;
  const computed = scoreOfVector(cvss_vector);
  if (computed !== undefined) return cvss_score ?? computed;
  throw invalidFields([
    { type: 'format', loc: ['body', 'cvss_vector'], msg: 'must be a CVSS 2, 3 or 4 vector' },
  ]);
}
