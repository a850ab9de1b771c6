import * as runs from '../../db/responder/runs.ts';
import * as schedules from '../../db/schedules.ts';
import type { TeamDb } from '../../db/team-db.ts';
import type { Exchanges, Schemas } from '../../generated/exchanges.ts';
import type { Trigger } from '../../generated/playbook-types.ts';
import { distinct } from '../../kernel/collections.ts';
import { timeoutOf } from './catalog.ts';
import type { Connectors } from './connectors.ts';
import { scheduleIdOf, sponsorOf } from './playbooks.ts';
import type { Placed, Program } from './program.ts';
import { allCurrent, type Current, requireCurrent } from './programs.ts';
import { starters, STARTERS_AUTHOR } from './starters.ts';

type Filter = Exchanges['listPlaybooks']['input']['query'];

export async function listPlaybooks(db: TeamDb, connectors: Connectors, filter: Filter) {
  const wanted = (await allCurrent(db)).filter((current) => isWanted(current, filter));
  const shown = wanted.slice(filter.offset, filter.offset + filter.limit);
  const outlineOf = await outliner(db, connectors, shown);
  const results = shown.map((current) => ({
    ...outlineOf(current),
    triggers: distinct(triggersOf(current.program).map(({ type }) => type)),
    actions: current.program.actions,
  }));
  return { total: wanted.length, results };
}

export async function describePlaybook(
  db: TeamDb,
  connectors: Connectors,
  id: string,
): Promise<Schemas['Playbook']> {
  const current = await requireCurrent(db, id);
  const { program } = current;
  const triggers = [];
  for (const [index, trigger] of triggersOf(program).entries()) {
    const { type, source = null, severity = null, filter = null, cron = null } = trigger;
    const schedule = cron ? await schedules.find(db, scheduleIdOf(id, index)) : undefined;
    const time_zone = cron && (trigger.time_zone ?? 'UTC');
    triggers.push({
      type,
      source,
      severity,
      filter,
      cron,
      time_zone,
      next_run_at: schedule?.next_run_at ?? null,
    });
  }
  const outline = (await outliner(db, connectors, [current]))(current);
  return {
    ...outline,
    triggers,
    inputs: program.playbook.inputs ?? {},
    steps: program.all.map(showStep),
  };
}

function isWanted(
  { program, isEnabled }: Current,
  { category, enabled, search = '' }: Filter,
): boolean {
  const { id, name, description = '' } = program.playbook;
  return (
    (category ?? program.playbook.category) === program.playbook.category &&
    (enabled ?? isEnabled) === isEnabled &&
    [id, name, description].some((text) => text.toLowerCase().includes(search.toLowerCase()))
  );
}

/** Any playbook can be run by hand. */
function triggersOf({ playbook: { triggers = [] } }: Program): Trigger[] {
  return triggers.some(({ type }) => type === 'manual')
    ? triggers
    : [...triggers, { type: 'manual' }];
}

async function outliner(db: TeamDb, connectors: Connectors, some: Current[]) {
  const tallies = await runs.tallies(
    db,
    some.map(({ program }) => program.playbook.id),
  );
  const [shipped, missingFor] = [await starters(), await connectors.lacks(db)];
  return ({ program, isEnabled, row }: Current) => {
    const { id, name, category, description = '', allow_concurrent = false } = program.playbook;
    return {
      ...{ id, name, category, description, enabled: isEnabled, version: String(row?.number ?? 1) },
      is_starter: shipped.has(id),
      needs: distinct(program.needs.map(({ platform }) => platform)),
      missing: missingFor(program),
      run_as: (row && sponsorOf(row)?.role) ?? null,
      allow_concurrent,
      execution_timeout_seconds: program.timeoutSeconds,
      ...figuresOf(tallies.filter(({ playbook_id }) => playbook_id === id)),
      created_by: row?.created_by ?? STARTERS_AUTHOR,
      ...{ created_at: row?.created_at ?? null, updated_at: row?.updated_at ?? null },
    };
  };
}

function figuresOf(tallies: runs.Tally[]) {
  const totalOf = (status: string) => tallies.find((each) => each.status === status)?.total ?? 0;
  const judged = totalOf('success') + totalOf('failed');
  return {
    success_rate: judged > 0 ? totalOf('success') / judged : null,
    total_executions: tallies.reduce((sum, { total }) => sum + total, 0),
    last_run:
      tallies
        .map(({ latest }) => latest)
        .sort()
        .at(-1) ?? null,
  };
}

function showStep({ step, number, parent, branch, isHandler }: Placed): Schemas['PlaybookStep'] {
  const { id, name = id, action, parameters = {}, retry_count = 0, on_error = 'fail' } = step;
  return {
    ...{ step_id: number, id, parent: parent?.step.id ?? (isHandler ? 'on_failure' : null) },
    ...{ branch: branch ?? null, name, action },
    connector: step.connector ?? /^(\w+)\./.exec(action)?.[1] ?? 'responder',
    ...{ if: step.if ?? null, parameters, timeout_seconds: timeoutOf(step), retry_count, on_error },
  };
}
