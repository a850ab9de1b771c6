import type { Schema, SpecOperation } from './document.ts';

interface Field {
  name: string;
  place: string;
  isRequired: boolean;
  schema: Schema;
}

/** An operation's parameters and body fields, as one list. */
export function fieldsOf({ parameters, body }: SpecOperation): Field[] {
  const { properties = {}, required = [] } = (body?.schema ?? {}) as {
    properties?: Record<string, Schema>;
    required?: string[];
  };
  return [
    ...parameters.map(({ name, in: place, required: isRequired = false, schema, description }) => ({
      ...{ name, place, isRequired },
      schema: { ...schema, description },
    })),
    ...Object.entries(properties).map(([name, schema]) => ({
      ...{ name, place: 'body', schema },
      isRequired: required.includes(name),
    })),
  ];
}
