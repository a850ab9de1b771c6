// Tolerant readers of JSON fields, so that one odd record does not refuse its file.
import { storable } from '../../kernel/text.ts';
import type { JsonNode } from '../../platform/files/json.ts';

/** The objects in a list field, or the one object that stands in its place. */
export function recordsIn(node: JsonNode, key: string): JsonNode[] {
  const field = node.get(key);
  return (Array.isArray(field.value) ? field.items() : [field]).filter((each) => each.isObject);
}

/** Older MISP versions, and scripts, write a flag as a number or as text. */
export function flagIn(node: JsonNode, key: string): boolean | undefined {
  const { value } = node.get(key);
  if (typeof value === 'boolean') return value;
  const word = node.text(key)?.toLowerCase();
  if (word === '1' || word === 'true') return true;
  return word === '0' || word === 'false' ? false : undefined;
}

/** The texts in a field, with the spaces around them kept. */
export function exactTextsIn(node: JsonNode, key: string): string[] {
  const values = [node.get(key).value].flat();
  return values.filter((value) => typeof value === 'string').map(storable);
}
