import type { Schemas } from '../../client/index.ts';
import { type ApiOptions, withClient } from '../api/session.ts';
import { EXIT } from '../exit.ts';
import { readBytes } from '../terminal/input.ts';
import { print, printJson } from '../terminal/output.ts';
import { oneLine } from '../terminal/text.ts';

type Verdict = Schemas['PlaybookVerdict'] & { file: string };

export function run(files: string[], options: ApiOptions): Promise<void> {
  return withClient(options, async (client) => {
    const results: Verdict[] = [];
    for (const file of files) {
      const { body } = await client.validatePlaybook({ body: await readBytes(file) });
      results.push({ file, ...body });
    }
    if (options.json) printJson({ results });
    else print(results.flatMap(linesOf).map(oneLine));
    if (results.some(({ valid }) => !valid)) process.exitCode = EXIT.found;
  });
}

/** In the form that editors jump to. */
function linesOf({ file, valid, faults, missing }: Verdict): string[] {
  const lack = missing.length > 0 ? `, but the team lacks: ${missing.join(', ')}` : '';
  if (valid) return [`${file}: valid${lack}`];
  return faults.map(
    ({ line, column, path, message }) =>
      `${file}:${line}:${column}: ${path || 'The playbook'} ${message}`,
  );
}
