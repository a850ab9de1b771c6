import { invalid } from '../../../../platform/errors.ts';
import { faultIn } from '../../../../platform/files/json-faults.ts';

export function parseJson(text: string): unknown {
  if (!text.trim()) throw invalid('The file is empty.');
  try {
    return JSON.parse(text);
  } catch (error) {
    throw faultIn(text, { start: { line: 1, column: 1 }, endsFile: true, error });
  }
}
