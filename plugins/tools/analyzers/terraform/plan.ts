import { z } from 'zod';
import { isFields } from '../../../../kernel/json.ts';
import { invalid } from '../../../../platform/errors.ts';
import { parseJson } from '../config/json.ts';

const resourceChange = z.object({
  address: z.string(),
  mode: z.string().optional(),
  type: z.string(),
  deposed: z.string().optional(),
  change: z.object({
    actions: z.array(z.string()),
    after: z.unknown().default(null),
    after_unknown: z.unknown().optional(),
    after_sensitive: z.unknown().optional(),
    replace_paths: z.array(z.array(z.unknown())).optional(),
  }),
});

const plan = z.object({
  format_version: z.string().regex(/^[01]\./, 'only versions 0 and 1 are read'),
  resource_changes: z.array(resourceChange).default([]),
  errored: z.boolean().optional(),
  complete: z.boolean().optional(),
});

export type ResourceChange = z.infer<typeof resourceChange>;

const HOW = 'Give the output of `terraform show -json PLANFILE`.';

export function readPlan(text: string): z.infer<typeof plan> {
  if (!/^\s*[{[]/.test(text)) throw invalid(`The file is not JSON. ${HOW}`);
  if (text.slice(0, 200).includes('"@level"')) throw invalid(`This is Terraform's log. ${HOW}`);
  const document = parseJson(text);
  if (!isFields(document) || !(document.planned_values ?? document.resource_changes))
    throw invalid(`This is no plan: it has no planned_values or resource_changes. ${HOW}`);
  const { data, error } = plan.safeParse(document);
  if (data) return data;
  const [issue] = error.issues;
  throw invalid(
    `The plan cannot be read at ${issue?.path.join('.') ?? ''}: ${issue?.message ?? ''}.`,
  );
}
