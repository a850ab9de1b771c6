// The baseline is YAML with about one field to a line, so that it diffs and merges well.
import { Document, parse, visit } from 'yaml';
import type { Contract } from './contract.ts';

const BANNER = '# What callers may rely on. `npm run baseline` writes it; see docs/api.md.\n';
const LONGEST_LINE = 140;

// A reference is written `^schemas/Asset`.
const COMPONENTS = '#/components/';
const SHORT_REFERENCE = /^\^(schemas|responses|parameters)\/\w+$/;

export function formatBaseline(contract: Contract): string {
  const document = new Document(contract, (_, value: unknown) => {
    const target = (value as { $ref?: unknown } | null)?.$ref;
    return typeof target === 'string' ? target.replace(COMPONENTS, '^') : value;
  });
  visit(document, {
    Collection(_, node) {
      node.flow = JSON.stringify(node).length <= LONGEST_LINE;
      return node.flow ? visit.SKIP : undefined;
    },
  });
  return BANNER + document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

export function parseBaseline(text: string): Contract {
  return parse(text, (_, value) =>
    typeof value === 'string' && SHORT_REFERENCE.test(value)
      ? { $ref: value.replace('^', COMPONENTS) }
      : value,
  ) as Contract;
}
