// Which test files a run has.
import { readdirSync } from 'node:fs';
import { projectPath } from '../project.ts';

export interface Choice {
  postgres?: boolean;
  scaled?: boolean;
  split?: boolean;
}

export const COVERAGE_GATE = 'contract-tests/coverage.test.js';

// These start no server, or lay out their own stores and processes, so one run of them is enough.
const OWN_LAYOUT =
  /^(plugins|kernel|platform|gateway|scripts|cli|client)\/|api-users|wrong-replies|readme|^contract-tests\/operations\//;

// These come out the same on any database.
const NOT_ABOUT_STORAGE =
  /outside-(dredd|prism)|pages|^contract-tests\/(cli|console)\/|^contract-tests\/tools\/(?!runtime|responders)/;

// These are about what a single process says when it cannot start.
const ONE_PROCESS = /platform\/start\.test/;

// Between them, these call every operation, and cover what differs most between the topologies.
export const CORE = /outside-prism|gateway\/pipeline|data\/stream|agents\/mcp/;

// A quarter of the work. With --seconds they go last, so that a slow machine leaves these and no others.
export const COSTLY =
  /^contract-tests\/(api-users|console\/(journeys|login|pages)|generated-requests|operations\/(care|faults)|outside-dredd|platform\/interruptions|wrong-replies)\./;

export function testFiles(choice: Choice, filters: string[]): string[] {
  const isWanted = (file: string) =>
    filters.length === 0 || filters.some((part) => file.includes(part.replace(/\.ts$/, '')));
  return readdirSync(projectPath('dist'), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.test.js') && file !== COVERAGE_GATE)
    .filter((file) => belongsTo(choice, file) && isWanted(file))
    .sort();
}

/** For a run that may not get to its end: the core first, and then the rest from another place for each seed. */
export function byPriority(files: string[], seed: number): string[] {
  const rest = files.filter((file) => !CORE.test(file));
  const start = seed % Math.max(rest.length, 1);
  return [
    ...files.filter((file) => CORE.test(file)),
    ...rest.slice(start),
    ...rest.slice(0, start),
  ];
}

function belongsTo({ postgres, scaled, split }: Choice, file: string): boolean {
  if (!postgres && !scaled && !split) return true;
  if (OWN_LAYOUT.test(file)) return false;
  if (postgres) return !NOT_ABOUT_STORAGE.test(file);
  // The unit tests of the stores see only the database, which the two have in common.
  return !ONE_PROCESS.test(file) && (!split || file.startsWith('contract-tests/'));
}
