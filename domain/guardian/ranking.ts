import { type CveFacts, cveOf, FACT_COLUMNS } from '../../db/guardian/rows.ts';
import * as summaries from '../../db/guardian/summaries.ts';
import * as vulnerabilities from '../../db/guardian/vulnerabilities.ts';
import type { JobType } from '../../db/job-types.ts';
import type { Client } from '../../generated/client.ts';
import { distinct } from '../../kernel/collections.ts';
import { HOUR } from '../../platform/clock.ts';
import type { Calls } from '../calls.ts';
import type { JobDefinition } from '../jobs/definition.ts';

const NO_FACTS: CveFacts = { kev: null, epss: null, record_score: null };
const BATCH = 250;

/** It takes turns with imports, so that neither overwrites the other's newer facts. */
export const RANK: JobType<object> = {
  name: 'guardian.rank',
  timeoutMs: HOUR,
  maxAttempts: 8,
  subscribesTo: ['data.cves.changed'],
  serialKey: () => 'guardian:reports',
};

/** Ranks all of a team's vulnerabilities again, on today's facts and policy. */
export function rankJob(calls: Calls): JobDefinition<object> {
  return {
    ...RANK,
    weight: 'light',
    async run(_, { db, step }) {
      let rows = await vulnerabilities.factsAfter(db, '', BATCH);
      if (rows.length === 0) return;
      while (rows.length > 0) {
        const factsOf = await fetchFacts(
          calls(db),
          rows.map(({ identifier }) => identifier),
        );
        await step(async (tx) => {
          await summaries.lock(tx);
          for (const row of rows) {
            const facts = factsOf(row.identifier);
            if (FACT_COLUMNS.some((name) => row[name] !== facts[name]))
              await vulnerabilities.update(tx, [row.id], facts);
          }
          await summaries.refreshVulnerabilities(
            tx,
            rows.map(({ id }) => id),
          );
        });
        rows = await vulnerabilities.factsAfter(db, rows.at(-1)?.id ?? '', BATCH);
      }
      await step((tx) => tx.emit('guardian.vulnerabilities.ranked', {}));
    },
  };
}

/** Asks the data service about up to 1,000 identifiers. */
export async function fetchFacts(client: Client, identifiers: string[]) {
  const { body } = await client.lookUpCves({ body: { cve_ids: distinct(identifiers.map(cveOf)) } });
  const unlisted = body.loaded.includes('kev') ? 'absent' : null;
  const known = new Map<string, CveFacts>();
  for (const { cve_id, kev, epss, record } of body.results) {
    known.set(cve_id, {
      kev: kev ? (kev.is_ransomware ? 'ransomware' : 'listed') : unlisted,
      epss: epss?.score ?? null,
      record_score: record?.cvss_score ?? null,
    });
  }
  return (identifier: string) => known.get(identifier) ?? NO_FACTS;
}
