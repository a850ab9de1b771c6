import type { ErrorObject } from 'ajv';
import type { Schemas } from '../generated/exchanges.ts';

/** A validator's error, as a client is told it. */
export function toFault(place: string[], error: ErrorObject): Schemas['FieldError'] {
  const { keyword: type, instancePath, message = 'is not valid' } = error;
  const params = error.params as {
    missingProperty?: string;
    allowedValues?: unknown[];
    additionalProperty?: string;
    pattern?: string;
  };
  const steps = instancePath.split('/').slice(1);
  const loc = [...place, ...steps.map((step) => (/^\d+$/.test(step) ? Number(step) : step))];
  if (params.missingProperty)
    return { type, loc: [...loc, params.missingProperty], msg: 'is required' };
  if (params.additionalProperty !== undefined)
    return { type, loc: [...loc, params.additionalProperty.slice(0, 100)], msg: 'is not known' };
  if (params.allowedValues)
    return {
      type,
      loc,
      msg: `must be one of ${params.allowedValues
        .filter((value) => value !== null)
        .map(String)
        .join(', ')}`,
    };
  return {
    type,
    loc,
    msg: params.pattern === '\\S' ? 'must not be blank' : message.replace('NOT', 'not'),
  };
}
