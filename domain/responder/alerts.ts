import * as alerts from '../../db/responder/alerts.ts';
import type { AlertRow } from '../../db/responder/alerts.ts';
import * as cases from '../../db/responder/cases.ts';
import * as runs from '../../db/responder/runs.ts';
import type { TeamDb } from '../../db/team-db.ts';
import type { Schemas } from '../../generated/exchanges.ts';
import { distinct, pick } from '../../kernel/collections.ts';
import { fieldsIn, isShallow } from '../../kernel/json.ts';
import { now } from '../../platform/clock.ts';
import { notFound, wrongField } from '../../platform/errors.ts';
import { derivedId, newId } from '../../platform/ids.ts';
import { clip } from '../../plugins/connectors/plain-text.ts';
import { joinCase } from './case-notes.ts';
import { afterReport } from './reported-severity.ts';

type NewAlert = Schemas['NewAlert'];

export interface Occurrence extends NewAlert {
  /** What tells it from a repeat of the last one. By default, its content does. */
  identity?: string;
  count?: number;
}

const MOST_SUBJECTS = 200;

/** Its indicators must be normalised already. */
export async function raiseAlert(tx: TeamDb, source: AlertRow['source'], occurrence: Occurrence) {
  const { severity = 'medium', indicators = [], asset_ids = [], data = {}, count = 1 } = occurrence;
  if (!isShallow(data)) throw wrongField('data', 'is nested too deeply');
  const [title, description] = [
    clip(occurrence.title.trim(), 500),
    clip(occurrence.description ?? '', 20_000),
  ];
  const dedup_key =
    occurrence.dedup_key ?? derivedId(title, ...indicators.toSorted(), ...asset_ids.toSorted());
  const digest = derivedId(
    occurrence.identity ??
      JSON.stringify([title, description, severity, indicators, asset_ids, data]),
  );
  await cases.lock(tx);
  const known = await alerts.withKey(tx, source, dedup_key);
  const isOpen = known !== undefined && known.status !== 'closed';
  // A sender that has no ids may well say the same of something that has happened again.
  if (known?.digest === digest && (isOpen || occurrence.identity))
    return { alert: showAlert(known), isNew: false };

  const before = isOpen ? showAlert(known) : undefined;
  const merged = (old: string[] = [], more: string[]) =>
    JSON.stringify(distinct([...old, ...more]).slice(0, MOST_SUBJECTS));
  const latest = {
    ...{ digest, data: JSON.stringify(data), last_seen: now(), updated_at: now() },
    ...{
      indicators: merged(before?.indicators, indicators),
      asset_ids: merged(before?.asset_ids, asset_ids),
    },
    occurrences: (before?.occurrences ?? 0) + count,
    ...(isOpen ? afterReport(known, severity) : { severity, worst_reported: severity }),
  };
  if (isOpen) return { alert: await recur(tx, known, latest), isNew: false };
  const first = {
    id: newId(),
    title,
    description,
    source,
    status: 'open',
    dedup_key,
    case_id: null,
  } as const;
  const row: AlertRow = { ...first, ...latest, first_seen: latest.last_seen };
  await alerts.create(tx, row);
  return { alert: await announce(tx, row), isNew: true };
}

async function recur(
  tx: TeamDb,
  known: AlertRow,
  latest: Partial<AlertRow>,
): Promise<Schemas['Alert']> {
  const row = { ...known, ...latest };
  await alerts.update(tx, { id: row.id }, latest);
  if (row.case_id) await shareSubjects(tx, row.case_id, showAlert(row), showAlert(known));
  return row.severity === known.severity ? showAlert(row) : announce(tx, row, known);
}

export function changeAlert(
  db: TeamDb,
  id: string,
  changes: Schemas['AlertChanges'],
): Promise<Schemas['Alert']> {
  return db.transaction(async (tx) => {
    await cases.lock(tx);
    const before = await requireAlert(tx, id);
    const {
      status = before.status,
      severity = before.severity,
      case_id = before.case_id,
    } = changes;
    if (case_id !== null && !(await cases.find(tx, case_id)))
      throw wrongField('case_id', 'names no case');
    if (status === before.status && severity === before.severity && case_id === before.case_id)
      return showAlert(before);
    const changed = { status, severity, case_id, updated_at: now() };
    await alerts.update(tx, { id }, changed);
    const note = (caseId: string, what: string) =>
      cases.addEntry(tx, caseId, 'alert', `The alert "${before.title}" ${what}.`, id);
    if (case_id !== before.case_id && before.case_id) await note(before.case_id, 'was taken out');
    if (case_id !== before.case_id && case_id)
      await note(case_id, 'was added').then(() => moveInto(tx, case_id, before));
    if (status !== before.status && case_id) await note(case_id, `is ${status}`);
    return announce(tx, { ...before, ...changed }, before);
  });
}

async function moveInto(tx: TeamDb, caseId: string, row: AlertRow): Promise<void> {
  await shareSubjects(tx, caseId, showAlert(row));
  for (const run of await runs.ofAlert(tx, row.id)) await joinCase(tx, caseId, run);
}

/** What it had `before` is not shared again, since someone may have unlinked it. */
async function shareSubjects(
  tx: TeamDb,
  caseId: string,
  alert: Schemas['Alert'],
  before?: Schemas['Alert'],
): Promise<void> {
  for (const kind of ['indicators', 'asset_ids'] as const)
    for (const value of alert[kind])
      if (!before?.[kind].includes(value)) await cases.link(tx, caseId, kind, value);
}

async function announce(tx: TeamDb, row: AlertRow, old?: AlertRow): Promise<Schemas['Alert']> {
  const { id, ...rest } = showAlert(row);
  const [event, before] = [
    { alert_id: id, ...rest },
    old && pick(old, 'status', 'severity', 'case_id'),
  ];
  if (before) await tx.emit('responder.alert.updated', { ...event, before });
  else await tx.emit('responder.alert.created', event);
  return { id, ...rest };
}

export async function requireAlert(db: TeamDb, id: string): Promise<AlertRow> {
  const row = await alerts.find(db, id);
  if (!row) throw notFound('alert');
  return row;
}

export function showAlert(row: AlertRow): Schemas['Alert'] {
  return {
    ...pick(
      row,
      'id',
      'title',
      'description',
      'severity',
      'source',
      'status',
      'dedup_key',
      'occurrences',
    ),
    indicators: JSON.parse(row.indicators) as string[],
    asset_ids: JSON.parse(row.asset_ids) as string[],
    data: fieldsIn(row.data),
    ...pick(row, 'case_id', 'first_seen', 'last_seen', 'updated_at'),
  };
}
