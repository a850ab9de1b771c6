import { distinct } from '../../../kernel/collections.ts';
import { decide } from '../../../kernel/iam/decide.ts';
import { exposuresOf } from '../../../kernel/iam/exposure.ts';
import { MalformedPolicy, parsePolicy, type Policy } from '../../../kernel/iam/policy.ts';
import { isFields } from '../../../kernel/json.ts';
import { invalid } from '../../../platform/errors.ts';
import { Checklist } from '../checklist.ts';
import type { InputOf, OutputOf, Tool } from '../tool.ts';
import { counted, listed } from '../wording.ts';
import { parseJson } from './config/json.ts';
import { accountsIn } from './iam/principals.ts';
import { reviewPolicy, withUnknownOperators } from './iam/review.ts';
import { POLICY_RULES } from './iam/rules.ts';

type Input = InputOf<'iam_policy_analyzer'>;

/** The fields in which the AWS CLI prints a policy. */
const WRAPPERS = [
  'Policy',
  'PolicyVersion',
  'Document',
  'PolicyDocument',
  'Role',
  'AssumeRolePolicyDocument',
  'ResourcePolicy',
  'Attributes',
  'policyText',
];

export const run: Tool<'iam_policy_analyzer'> = async (input, { file }) =>
  analyzePolicy(await file.text(1), input);

export function analyzePolicy(text: string, input: Input = {}): OutputOf<'iam_policy_analyzer'> {
  const policy = readPolicy(text);
  const list = new Checklist(POLICY_RULES);
  for (const { rule, statement, evidence, severity } of reviewPolicy(policy, input.account_id))
    list.flag(rule, `statement ${statement.name}`, evidence, severity);
  for (const { name } of withUnknownOperators(policy))
    list.skip(`A condition of statement ${name}`, 'Its operator is not one that IAM documents.');
  const accounts = distinct(policy.statements.flatMap(accountsIn));
  if (accounts.length > 0 && !input.account_id)
    list.skip(`Whether ${listed(accounts)} is another's account`, 'No account_id was given.');
  const answer = answerTo(input, policy);
  const results = list.results(
    counted(policy.statements.length, `${policy.kind} policy statement`),
  );
  return {
    ...results,
    kind: policy.kind,
    public_actions: distinct(exposuresOf(policy).flatMap(({ actions }) => actions)),
    accounts,
    ...(answer && { answer, summary: `${results.summary} The answer is: ${answer.decision}.` }),
  };
}

function readPolicy(text: string): Policy {
  let document = /^\s*%7B/i.test(text) ? text.trim() : parseJson(text);
  while (isFields(document) && !document.Statement) {
    const fields = document;
    const wrapper = WRAPPERS.find((name) => name in fields);
    if (!wrapper) break;
    document = fields[wrapper];
  }
  try {
    return parsePolicy(document);
  } catch (error) {
    throw error instanceof MalformedPolicy ? invalid(error.message) : error;
  }
}

function answerTo({ action, resource, principal, context }: Input, policy: Policy) {
  if (!action) {
    if (resource ?? principal ?? context) throw invalid('To ask about a request, give its action.');
    return undefined;
  }
  const keys = new Map(context?.map(({ key, values }) => [key.toLowerCase(), values]));
  return decide(policy, { action, resource, principal, context: keys });
}
