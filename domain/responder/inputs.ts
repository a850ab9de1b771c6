import type { Playbook } from '../../generated/playbook-types.ts';
import { type Fields, isFields, isShallow } from '../../kernel/json.ts';
import { normalise } from '../../kernel/normaliser.ts';
import { invalidFields, wrongField } from '../../platform/errors.ts';

type Input = NonNullable<Playbook['inputs']>[string];

const TYPES: Record<Input['type'], [name: string, fits: (value: unknown) => boolean]> = {
  string: ['a string', (value) => typeof value === 'string'],
  number: ['a number', (value) => typeof value === 'number'],
  boolean: ['true or false', (value) => typeof value === 'boolean'],
  array: ['an array', Array.isArray],
  object: ['an object', isFields],
  indicator: [
    'an address, range, domain, URL, hash or email address',
    (value) => typeof value === 'string' && normalise(value) !== undefined,
  ],
};

export function inputFault({ type, required }: Input, value: unknown): string | undefined {
  if (value === null) return required ? 'is required' : undefined;
  const [name, fits] = TYPES[type];
  return fits(value) ? undefined : `must be ${name}`;
}

/** Every input gets a value, if only null, and an indicator gets its one spelling. Other fields stay. */
export function triggerDataOf({ inputs = {} }: Playbook, given: Fields): Fields {
  if (!isShallow(given)) throw wrongField('trigger_data', 'is nested too deeply');
  const data = new Map(Object.entries(given));
  const faults = Object.entries(inputs).flatMap(([name, input]) => {
    const value = data.get(name) ?? input.default ?? null;
    const msg = inputFault(input, value);
    if (msg)
      return {
        type: value === null ? 'required' : 'type',
        loc: ['body', 'trigger_data', name],
        msg,
      };
    data.set(
      name,
      input.type === 'indicator' && typeof value === 'string' ? normalise(value)?.value : value,
    );
    return [];
  });
  if (faults.length > 0) throw invalidFields(faults);
  return Object.fromEntries(data);
}
