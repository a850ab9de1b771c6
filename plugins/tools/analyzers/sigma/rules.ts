// Reads Sigma rules from YAML. One that cannot be run is reported, and the others still are.
import { type Document, parseAllDocuments } from 'yaml';
import { type Fields, isFields } from '../../../../kernel/json.ts';
import { type Severity, severityNamed } from '../../../../kernel/severity.ts';
import { invalid, messageOf } from '../../../../platform/errors.ts';
import type { Unchecked } from '../../tool.ts';
import { kept } from '../../wording.ts';
import { textAt, valuesAt } from '../logs/json-fields.ts';
import { allOf, anyOf, conditionTest } from './condition.ts';
import { type Test, Unusable } from './event.ts';
import { fieldTest } from './field-test.ts';

export interface SigmaRule {
  about: { id?: string; title: string; author?: string; tags: string[] };
  severity: Severity;
  falsePositives: string[];
  /** Those that it names. */
  fields: Set<string>;
  test: Test;
}

const MAX_RULES = 1000;
const MAX_TAGS = 20;
const UNSUPPORTED = Object.entries({
  correlation: 'Correlation rules are not supported.',
  filter: 'Filters are not supported, so the rules ran without this one.',
  action: 'Rule collections with `action` are not supported.',
});

export function readRules(source: string): { rules: SigmaRule[]; unchecked: Unchecked[] } {
  const documents = parseAllDocuments(source, { merge: true, intAsBigInt: true });
  if (documents.length > MAX_RULES) throw invalid(`rules may hold up to ${MAX_RULES} rules.`);
  const rules: SigmaRule[] = [];
  const unchecked: Unchecked[] = [];
  let hasSigma = false;
  for (const [index, document] of documents.entries()) {
    let content: unknown;
    try {
      if ((content = contentOf(document)) === null) continue;
      if (!isFields(content)) throw new Unusable('It is not a YAML mapping.');
      hasSigma ||= ['detection', 'correlation', 'filter'].some((key) => document.has(key));
      rules.push(compile(content, textAt(content, 'title') || `Rule ${index + 1}`));
    } catch (error) {
      if (!(error instanceof Unusable)) throw error;
      const title = kept(textAt(content, 'title'));
      unchecked.push({
        what: `Rule ${index + 1}${title && `: ${title}`}`,
        why: kept(error.message),
      });
    }
  }
  if (!hasSigma) throw invalid(`rules holds no Sigma rule. ${unchecked[0]?.why ?? 'It is empty.'}`);
  return { rules, unchecked };
}

function contentOf(document: Document): unknown {
  const [error] = document.errors;
  if (error) throw new Unusable(`It is not valid YAML: ${error.message.split(':\n', 1)[0] ?? ''}.`);
  try {
    return document.toJS();
  } catch (cause) {
    throw new Unusable(`It is not usable YAML: ${messageOf(cause)}.`);
  }
}

function compile(rule: Fields, title: string): SigmaRule {
  for (const [key, why] of UNSUPPORTED) if (key in rule) throw new Unusable(why);
  if (!isFields(rule.detection)) throw new Unusable('It has no detection.');
  const fields = new Set<string>();
  const searches = new Map<string, Test>();
  for (const [name, search] of Object.entries(rule.detection)) {
    if (name === 'timeframe')
      throw new Unusable('Aggregations over a timeframe are not supported.');
    if (name !== 'condition') searches.set(name, searchTest(search, fields));
  }
  const conditions = textsAt(rule.detection, 'condition');
  if (conditions.length === 0) throw new Unusable('It has no condition.');
  const optional = (name: string) => kept(textAt(rule, name)) || undefined;
  const tags = textsAt(rule, 'tags').slice(0, MAX_TAGS);
  return {
    about: { id: optional('id'), title: kept(title), author: optional('author'), tags },
    severity: severityNamed(textAt(rule, 'level').replace('informational', 'info')) ?? 'medium',
    falsePositives: textsAt(rule, 'falsepositives').filter((text) => !/^unknown$/i.test(text)),
    fields,
    test: anyOf(conditions.map((condition) => conditionTest(condition, searches))),
  };
}

/** All of a map must hold, and one item of a list. */
function searchTest(search: unknown, fields: Set<string>): Test {
  const items = [search].flat();
  if (items.length === 0) throw new Unusable('A search is empty.');
  return anyOf(
    items.map((item) => {
      const entries = Object.entries(isFields(item) ? item : { '': item });
      if (entries.length === 0) throw new Unusable('A search is empty.');
      for (const [key] of entries) fields.add(key.split('|', 1)[0] ?? '');
      return allOf(entries.map(([key, wanted]) => fieldTest(key, wanted)));
    }),
  );
}

function textsAt(fields: Fields, name: string): string[] {
  return valuesAt(fields, name).filter((value) => typeof value === 'string');
}
