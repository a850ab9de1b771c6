// The playbooks that Merlon ships. A team gets its own copy of one when it first uses or changes it.
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Playbook } from '../../generated/playbook-types.ts';
import { PACKAGE_ROOT } from '../../platform/package.ts';

export interface Starter {
  source: string;
  playbook: Playbook;
  isEnabled: boolean;
}

export const STARTERS_AUTHOR = 'Merlon';

const FOLDER = join(PACKAGE_ROOT, 'plugins', 'playbooks');
const ENABLED = ['triage_indicator', 'indicator_seen', 'block_indicator'];

let loaded: Promise<Map<string, Starter>> | undefined;

export function starters(): Promise<Map<string, Starter>> {
  return (loaded ??= load());
}

async function load(): Promise<Map<string, Starter>> {
  const { parse } = await import('yaml');
  const all = new Map<string, Starter>();
  for (const name of (await readdir(FOLDER)).filter((each) => each.endsWith('.yaml'))) {
    const source = await readFile(join(FOLDER, name), 'utf8');
    const playbook = parse(source) as Playbook;
    all.set(playbook.id, { source, playbook, isEnabled: ENABLED.includes(playbook.id) });
  }
  return all;
}
