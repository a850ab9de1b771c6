// Merlon's own JSON: `{"findings": […], "assets": […]}`, or a bare list of either.
import jsonc from 'jsonc-parser';
import { invalid } from '../../platform/errors.ts';
import { askedKey, columnKey } from '../../platform/files/csv.ts';
import { JsonNode, readJson } from '../../platform/files/json.ts';
import { type GenericRecord, type Kind, kindOfColumns } from './generic-fields.ts';
import { GenericReport } from './generic-records.ts';
import type { ReportParser } from './report.ts';

const KINDS: Kind[] = ['assets', 'findings'];

export const genericJson: ReportParser = {
  format: 'generic-json',
  scanner: 'generic',

  recognises: (head) => /^\s*[[{]/.test(head) && kindOfColumns(recordKeysIn(head)) !== undefined,

  async *parse(text, warnings) {
    const root = new JsonNode(await readJson(text));
    const isBare = Array.isArray(root.value);
    const report = new GenericReport(warnings, isBare ? undefined : recordOf(root).text('scanner'));
    for (const [kind, nodes] of isBare ? [bareList(root)] : namedLists(root)) {
      for (const node of nodes) {
        if (node.isObject) report.add(recordOf(node), kind);
        else report.hosts.leaveOut(node.place, 'it is not an object');
      }
    }
    yield* report.hosts.finish();
  },
};

/** The keys of the records at the start of a document, which is cut off anywhere. */
function recordKeysIn(head: string): Set<string> {
  const keys = new Set<string>();
  const onObjectProperty: jsonc.JSONVisitor['onObjectProperty'] = (key, ...rest) => {
    const path = rest[4]();
    const list = path.slice(0, -1).join('.').toLowerCase();
    if (typeof path.at(-1) === 'number' && ['', ...KINDS].includes(list)) keys.add(key);
  };
  try {
    jsonc.visit(head, { onObjectProperty });
  } catch {
    // Nesting too deep for the stack is not this format.
  }
  return keys;
}

function bareList(root: JsonNode): [Kind, JsonNode[]] {
  const nodes = root.items();
  const keys = new Set(nodes.filter((each) => each.isObject).flatMap((node) => node.keys()));
  return [kindOfColumns(keys) ?? 'findings', nodes];
}

function namedLists(root: JsonNode): [Kind, JsonNode[]][] {
  const lists = KINDS.flatMap((kind) =>
    root
      .keys()
      .filter((key) => key.toLowerCase() === kind)
      .map((key): [Kind, JsonNode[]] => [kind, root.list(key)]),
  );
  if (lists.length === 0) throw invalid('The top level has no list named findings or assets.');
  return lists;
}

/** A list reads as its items, one to a line, just as it would stand in a cell. */
function recordOf(node: JsonNode): GenericRecord {
  const columns = node.keys();
  const texts = new Map(columns.map((key) => [columnKey(key), node.texts(key).join('\n')]));
  return {
    place: node.place,
    columns,
    text: (...names) => names.map((name) => texts.get(askedKey(name))).find(Boolean),
  };
}
