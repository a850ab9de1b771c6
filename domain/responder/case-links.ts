import * as alerts from '../../db/responder/alerts.ts';
import * as cases from '../../db/responder/cases.ts';
import * as runs from '../../db/responder/runs.ts';
import type { TeamDb } from '../../db/team-db.ts';
import type { Schemas } from '../../generated/exchanges.ts';
import { normalise } from '../../kernel/normaliser.ts';
import { changeAlert } from './alerts.ts';
import { joinCase } from './case-notes.ts';
import { unknownAt } from './subjects.ts';

type Links = Schemas['CaseLinks'];

const NOUNS = {
  indicators: 'indicator',
  asset_ids: 'asset',
  vulnerability_ids: 'vulnerability',
  analysis_ids: 'analysis',
};
const SUBJECTS = ['indicators', 'asset_ids', 'vulnerability_ids', 'analysis_ids'] as const;

/** The subjects must have been checked. */
export async function addLinks(
  tx: TeamDb,
  case_id: string,
  links: Links,
  ...place: string[]
): Promise<void> {
  for (const kind of SUBJECTS) {
    for (const value of links[kind] ?? [])
      if (await cases.link(tx, case_id, kind, value))
        await cases.addEntry(tx, case_id, 'link', `Linked the ${NOUNS[kind]} ${value}.`);
  }
  for (const [index, id] of (links.alert_ids ?? []).entries()) {
    if (!(await alerts.find(tx, id))) throw unknownAt([...place, 'alert_ids', index], 'alert');
    await changeAlert(tx, id, { case_id });
  }
  for (const [index, id] of (links.run_ids ?? []).entries()) {
    const run = await runs.find(tx, id);
    if (!run) throw unknownAt([...place, 'run_ids', index], 'run');
    await joinCase(tx, case_id, run);
  }
}

/** What is unlinked need not exist any more. */
export async function removeLinks(tx: TeamDb, caseId: string, links: Links): Promise<void> {
  for (const kind of [...SUBJECTS, 'run_ids'] as const) {
    for (const written of links[kind] ?? []) {
      const value = kind === 'indicators' ? (normalise(written)?.value ?? written) : written;
      const noun = kind === 'run_ids' ? 'run' : NOUNS[kind];
      if (await cases.unlink(tx, caseId, kind, value))
        await cases.addEntry(tx, caseId, 'link', `Unlinked the ${noun} ${value}.`);
    }
  }
  for (const id of links.alert_ids ?? [])
    if ((await alerts.find(tx, id))?.case_id === caseId)
      await changeAlert(tx, id, { case_id: null });
}

export async function linksOf(db: TeamDb, caseId: string): Promise<Required<Links>> {
  const links: Required<Links> = {
    ...{ indicators: [], asset_ids: [], vulnerability_ids: [], analysis_ids: [], run_ids: [] },
    alert_ids: await alerts.idsInCase(db, caseId),
  };
  for (const { kind, shown } of await cases.linksOf(db, caseId)) links[kind].push(shown);
  return links;
}
