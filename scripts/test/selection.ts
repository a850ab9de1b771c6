// Which test files a run has.
import { readdirSync } from 'node:fs';
import { projectPath } from '../project.ts';

export interface Choice {
  postgres?: boolean;
  scaled?: boolean;
  split?: boolean;
  brief?: boolean;
}

export const COVERAGE_GATE = 'contract-tests/coverage.test.js';

// These start no server, or lay out their own stores and processes, so one run of them is enough.
const OWN_LAYOUT =
  /^(plugins|kernel|platform|gateway|scripts|cli|client)\/|api-users|wrong-replies|readme|^contract-tests\/operations\//;

// These come out the same on any database.
const NOT_ABOUT_STORAGE =
  /outside-checkers|pages|^contract-tests\/(cli|console)\/|^contract-tests\/tools\/(?!runtime|responders)/;

const BRIEF = { scaled: /./, split: /./ };

export function testFiles(choice: Choice, filters: string[]): string[] {
  const isWanted = (file: string) =>
    filters.length === 0 || filters.some((part) => file.includes(part.replace(/\.ts$/, '')));
  return readdirSync(projectPath('dist'), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.test.js') && file !== COVERAGE_GATE)
    .filter((file) => belongsTo(choice, file) && isWanted(file))
    .sort();
}

function belongsTo({ postgres, scaled, split, brief }: Choice, file: string): boolean {
  if (!postgres && !scaled && !split) return true;
  if (OWN_LAYOUT.test(file)) return false;
  if (postgres) return !NOT_ABOUT_STORAGE.test(file);
  // The unit tests of the stores see only the database, which the two have in common.
  if (split && !file.startsWith('contract-tests/')) return false;
  return !brief || BRIEF[split ? 'split' : 'scaled'].test(file);
}
