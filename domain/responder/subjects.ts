// What alerts and cases are about.
import type { Client } from '../../generated/client.ts';
import type { Schemas } from '../../generated/exchanges.ts';
import { distinct } from '../../kernel/collections.ts';
import { normalise } from '../../kernel/normaliser.ts';
import { invalidFields, Refusal } from '../../platform/errors.ts';

type Links = Schemas['CaseLinks'];

export function unknownAt(loc: (string | number)[], what: string): Refusal {
  return invalidFields([{ type: 'value', loc: ['body', ...loc], msg: `names no ${what}` }]);
}

/** The same, with each indicator in its one spelling. Rejects what does not exist, or is no indicator. */
export async function checkedSubjects<Given extends Links>(
  client: Client,
  given: Given,
  ...place: string[]
): Promise<Given> {
  const lookUps = [
    ['asset_ids', 'asset', (id: string) => client.getAsset({ path: { id } })],
    [
      'vulnerability_ids',
      'vulnerability',
      (id: string) => client.getVulnerability({ path: { id } }),
    ],
    ['analysis_ids', 'analysis', (task_id: string) => client.getAnalysis({ path: { task_id } })],
  ] as const;
  for (const [field, what, get] of lookUps) {
    for (const [index, id] of (given[field] ?? []).entries()) {
      await get(id).catch((error: unknown) => {
        throw error instanceof Refusal && error.kind === 'NotFound'
          ? unknownAt([...place, field, index], what)
          : error;
      });
    }
  }
  const indicators = given.indicators?.map((written, index) => {
    const indicator = normalise(written);
    if (!indicator)
      throw unknownAt(
        [...place, 'indicators', index],
        'address, range, domain, URL, hash or email address',
      );
    return indicator.value;
  });
  return { ...given, indicators: indicators && distinct(indicators) };
}
