import { platformEvents } from '../../../generated/playbook-catalog.ts';
import type { Playbook, Trigger } from '../../../generated/playbook-types.ts';
import { messageOf } from '../../../platform/errors.ts';
import { nextTurn } from '../../jobs/schedules.ts';
import type { ExpressionCheck } from './check-expressions.ts';
import type { Source } from './source.ts';
import { suggestion } from './suggestion.ts';

type Refuse = (field: string, message: string) => void;

const LISTENING = ['source', 'severity', 'filter', 'data'];
const FIELDS = {
  manual: [],
  event: LISTENING,
  webhook: LISTENING,
  cron: ['cron', 'time_zone', 'data'],
};
const HAS_SEVERITY = /^responder\.(alert|case)\./;

export function checkTriggers(
  source: Source,
  expressions: ExpressionCheck,
  { triggers = [], inputs = {} }: Playbook,
) {
  for (const [index, trigger] of triggers.entries()) {
    const { type, filter, data } = trigger;
    const refuse: Refuse = (field, message) => source.fault(['triggers', index, field], message);
    for (const field of Object.keys(trigger))
      if (!['type', ...FIELDS[type]].includes(field))
        refuse(field, `is not for a trigger of the type ${type}.`);
    if (type === 'event') checkEvent(trigger, refuse);
    if (type === 'cron') checkCron(trigger, refuse);
    if (type === 'webhook' && !/^[a-z][a-z0-9_-]{0,63}$/.test(trigger.source ?? ''))
      refuse('source', "must be a webhook's name.");

    const sight = { variables: ['event', 'now'], steps: [] };
    expressions.condition(filter, ['triggers', index, 'filter'], sight);
    expressions.templates(data, ['triggers', index, 'data'], sight);
    for (const [name, input] of data || type === 'cron' ? Object.entries(inputs) : [])
      if (input.required && !('default' in input) && !Object.hasOwn(data ?? {}, name))
        refuse('data', `lacks the input ${name}.`);
  }
}

function checkEvent({ source = '', severity }: Trigger, refuse: Refuse): void {
  if (!platformEvents.includes(source))
    refuse('source', `must name an event.${suggestion(source, platformEvents)}`);
  else if (severity && !HAS_SEVERITY.test(source))
    refuse('severity', `is not for ${source}, which has none.`);
}

function checkCron({ cron = '', time_zone = 'UTC' }: Trigger, refuse: Refuse): void {
  if (cron.trim().split(/\s+/).length !== 5) {
    refuse('cron', 'must have five fields, from the minute to the weekday.');
    return;
  }
  try {
    new Intl.DateTimeFormat('en', { timeZone: time_zone });
  } catch {
    refuse('time_zone', 'must be a time zone, such as Europe/Berlin.');
    return;
  }
  try {
    nextTurn({ cron, time_zone });
  } catch (error) {
    refuse('cron', `has a fault. ${messageOf(error)}`);
  }
}
