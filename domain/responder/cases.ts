import * as alerts from '../../db/responder/alerts.ts';
import * as cases from '../../db/responder/cases.ts';
import type { CaseRow } from '../../db/responder/cases.ts';
import type { TeamDb } from '../../db/team-db.ts';
import type { Exchanges, Schemas } from '../../generated/exchanges.ts';
import { pick } from '../../kernel/collections.ts';
import { normalise } from '../../kernel/normaliser.ts';
import { now } from '../../platform/clock.ts';
import { notFound } from '../../platform/errors.ts';
import { newId } from '../../platform/ids.ts';
import { changeAlert } from './alerts.ts';
import { addLinks, linksOf, removeLinks } from './case-links.ts';
import { afterReport } from './reported-severity.ts';

const EDITABLE = ['title', 'description', 'status', 'severity', 'owner', 'resolution'] as const;

export function openCase(db: TeamDb, given: Schemas['NewCase']) {
  return db.transaction(async (tx) => {
    await cases.lock(tx);
    const known =
      given.dedup_key === undefined ? undefined : await cases.openWithKey(tx, given.dedup_key);
    const { id } = known ?? (await addCase(tx, given));
    if (known && given.severity) {
      const { severity, worst_reported } = afterReport(known, given.severity);
      if (worst_reported !== known.worst_reported)
        await cases.update(tx, { id }, { worst_reported });
      if (severity !== known.severity) await changeCase(tx, id, { severity });
    }
    await addLinks(tx, id, given);
    return { isNew: !known, shown: await describeCase(tx, id) };
  });
}

async function addCase(tx: TeamDb, given: Schemas['NewCase']): Promise<CaseRow> {
  const { description = '', severity = 'medium', owner = null, dedup_key = null } = given;
  const row: CaseRow = {
    ...{ id: newId(), number: await cases.nextNumber(tx), title: given.title.trim(), description },
    ...{ status: 'open', severity, owner: owner?.trim() ?? null, dedup_key, resolution: null },
    ...{
      created_by: tx.action?.actor.email ?? null,
      created_at: now(),
      updated_at: now(),
      closed_at: null,
      worst_reported: severity,
    },
  };
  await cases.create(tx, row);
  await cases.addEntry(tx, row.id, 'change', 'Opened the case.');
  await tx.emit('responder.case.created', eventOf(row));
  return row;
}

export function changeCase(
  db: TeamDb,
  id: string,
  given: Schemas['CaseChanges'],
): Promise<Schemas['Case']> {
  const wanted = { ...given, title: given.title?.trim(), owner: given.owner && given.owner.trim() };
  return db.transaction(async (tx) => {
    await cases.lock(tx);
    const before = await requireCase(tx, id);
    const names = EDITABLE.filter(
      (name) => wanted[name] !== undefined && wanted[name] !== before[name],
    );
    if (names.length === 0) return describeCase(tx, id);
    const isClosing = names.includes('status') && wanted.status === 'closed';
    const closed_at = names.includes('status') ? (isClosing ? now() : null) : before.closed_at;
    await cases.update(tx, { id }, { ...pick(wanted, ...names), closed_at });
    for (const name of names) {
      const to = name === 'description' ? '' : ` to ${wanted[name] ?? 'none'}`;
      await cases.addEntry(tx, id, 'change', `Changed the ${name}${to}`.replace(/\.?$/, '.'));
    }
    for (const alertId of isClosing ? await alerts.idsInCase(tx, id) : [])
      await changeAlert(tx, alertId, { status: 'closed' });
    const event = eventOf(await requireCase(tx, id));
    await tx.emit('responder.case.updated', {
      ...event,
      before: pick(before, 'status', 'severity', 'owner'),
    });
    return describeCase(tx, id);
  });
}

export function changeLinks(
  db: TeamDb,
  id: string,
  { add = {}, remove = {} }: Schemas['CaseLinkChanges'],
) {
  return db.transaction(async (tx) => {
    await cases.lock(tx);
    await requireCase(tx, id);
    await removeLinks(tx, id, remove);
    await addLinks(tx, id, add, 'add');
    return describeCase(tx, id);
  });
}

export function comment(db: TeamDb, id: string, text: string): Promise<Schemas['CaseEntry']> {
  return db.transaction(async (tx) =>
    cases.addEntry(tx, (await requireCase(tx, id)).id, 'comment', text),
  );
}

export async function listCases(
  db: TeamDb,
  { linked_to: written, ...filter }: Exchanges['listCases']['input']['query'],
) {
  const linked_to = written && (normalise(written)?.value ?? written);
  const { total, rows } = await cases.list(db, { ...filter, linked_to });
  return { total, results: rows.map(outlineOf) };
}

export async function describeCase(db: TeamDb, id: string): Promise<Schemas['Case']> {
  return { ...outlineOf(await requireCase(db, id)), ...(await linksOf(db, id)) };
}

export async function requireCase(db: TeamDb, id: string): Promise<CaseRow> {
  const row = await cases.find(db, id);
  if (!row) throw notFound('case');
  return row;
}

function eventOf(row: CaseRow) {
  const { id, ...rest } = outlineOf(row);
  return { case_id: id, ...rest };
}

function outlineOf(row: CaseRow): Schemas['ListedCase'] {
  return {
    ...{ id: row.id, number: `CASE-${row.number}` },
    ...pick(row, ...EDITABLE, 'dedup_key', 'created_by', 'created_at', 'updated_at', 'closed_at'),
  };
}
