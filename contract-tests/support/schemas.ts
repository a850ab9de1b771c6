import { entryIn } from '../../kernel/collections.ts';

/**
 * Like `ajv.compile`, but a schema is compiled at its first use, and equal schemas only once. Most
 * of an operation's replies are errors that others have too, or that no test brings about.
 */
export function compilerOnDemand(ajv) {
  const compiled = new Map();
  return (schema) => {
    let validate;
    return function onDemand(data) {
      validate ??= entryIn(compiled, JSON.stringify(schema), () => ajv.compile(schema));
      const isValid = validate(data);
      onDemand.errors = validate.errors;
      return isValid;
    };
  };
}
