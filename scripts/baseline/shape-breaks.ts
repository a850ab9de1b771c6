// `redocly diff` judges parameters, bodies and replies. This file says where Merlon's promise differs.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { redocly } from '../generate/bundles.ts';
import type { Call, Contract } from './contract.ts';

/** A call before and after, with no references left in it. */
export interface Change {
  name: string;
  was: Call;
  now: Call;
}

interface Difference {
  path: string;
  typeName: string;
  kind: 'added' | 'removed' | 'modified';
  property?: string;
  base?: { value: unknown };
  verdicts: { impact: string; message: string }[];
}

// Without --extends, Redocly takes its rules from redocly.yaml, finds none, and passes everything.
const DIFF_OPTIONS = ['--extends=diff-recommended', '--format=json', '--fail-on=none'];

/** Clients are told to expect new values in replies. */
const MAY_WIDEN_IN_REPLIES = /^(enum|(min|max)(imum|Length|Items|Properties))$/;

export function shapeBreaks(before: Contract, after: Contract, changes: Change[]): string[] {
  const base = changes.map(({ was, now }) => withSharedErrors(was, now));
  const revision = changes.map(({ was, now }) => withSharedErrors(now, was));
  const names = changes.map(({ name }) => name);
  return diff(documentOf(base, before), documentOf(revision, after)).flatMap((difference) => {
    // `#/paths/~1<index>/post/...`, or `#/components/securitySchemes/...`
    const [, , owner = '', , ...place] = difference.path.replaceAll('/~1', '/').split('/');
    const name = names[Number(owner)] ?? owner;
    const where = place.join(' ').replaceAll('~1', '/');
    return [...faultsOf(difference, place[0] === 'responses')].map(
      (fault) => `${name}: ${fault}${where && ` (${where})`}`,
    );
  });
}

function* faultsOf(difference: Difference, isReply: boolean) {
  const { typeName, kind, property = '', base, verdicts } = difference;
  if (isReply && MAY_WIDEN_IN_REPLIES.test(property)) return;
  for (const { impact, message } of verdicts) if (impact === 'major') yield message;

  // Redocly lets these pass.
  if (typeName === 'RequestBody' && kind === 'added') yield 'It needs a body now.';
  if (!isReply && property === 'default' && base?.value !== undefined) yield 'The default changed.';
}

/** An error status may come or go, but one that stays must keep its shape. */
function withSharedErrors(call: Call, other: Call): Call {
  const kept = Object.entries(call.responses).filter(
    ([status]) => /^[23]/.test(status) || status in other.responses,
  );
  return { ...call, responses: Object.fromEntries(kept) };
}

function documentOf(calls: Call[], { components: { securitySchemes } }: Contract) {
  return {
    openapi: '3.0.3',
    info: { title: 'Changed calls', version: '0.0.0' },
    paths: Object.fromEntries(calls.map((post, index) => [`/${index}`, { post }])),
    components: { securitySchemes },
  };
}

function diff(...documents: [base: unknown, revision: unknown]): Difference[] {
  if (isDeepStrictEqual(...documents)) return [];
  const folder = mkdtempSync(join(tmpdir(), 'merlon-baseline-'));
  try {
    const files = documents.map((document, index) => {
      const file = join(folder, `${index}.json`);
      writeFileSync(file, JSON.stringify(document));
      return file;
    });
    const report = redocly(['diff', ...files, ...DIFF_OPTIONS]);
    return (JSON.parse(report) as { changes: Difference[] }).changes;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
