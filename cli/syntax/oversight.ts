import { type Command, InvalidArgumentError, Option } from 'commander';
import type * as coverage from '../commands/coverage.ts';
import type * as evidence from '../commands/evidence.ts';
import type * as exposure from '../commands/exposure.ts';
import { apiCommand, failOn, filled, wholeNumber } from './shared.ts';

export function addExposure(program: Command): void {
  apiCommand(program, 'exposure <cve-or-product>', [
    'merlon exposure CVE-2021-44228',
    'merlon exposure openssl --fail-on match',
  ])
    .description('Ask where a CVE or a product may be.')
    .addOption(failOn('an asset matches', ['match']))
    .action(async (asked: string, options: exposure.Options) =>
      (await import('../commands/exposure.ts')).run(asked, options),
    );
}

export function addCoverage(program: Command): void {
  apiCommand(program, 'coverage', ['merlon coverage --days 7 --fail-on blind'])
    .description('List the blind spots.')
    .option('--days <number>', 'how old a scan may be', wholeNumber, 30)
    .addOption(failOn('there is one', ['blind']))
    .action(async (options: coverage.Options) =>
      (await import('../commands/coverage.ts')).run(options),
    );
}

export function addEvidence(program: Command): void {
  const load = () => import('../commands/evidence.ts');
  const group = program
    .command('evidence')
    .description("Export a period's evidence, or verify it.");
  apiCommand(group, 'export <file>', [
    'merlon evidence export q1.zip --from 2026-01-01 --to 2026-03-31',
  ])
    .description('Save a signed archive for an auditor, with a report for a manager.')
    .option('--from <date>', 'the first day, in UTC (default: 30 days up to the last)', filled)
    .option('--to <date>', 'the last day (default: today)', filled)
    .action(async (file: string, options: evidence.ExportOptions) =>
      (await load()).save(file, options),
    );

  group
    .command('verify <file>')
    .description('Check an archive, with no server. Exits with 1 if it is not as it was signed.')
    .addOption(
      new Option('--key <fingerprint>', "the fingerprint of the team's key").argParser(fingerprint),
    )
    .action(async (file: string, options: evidence.VerifyOptions) =>
      (await load()).verify(file, options),
    );
}

function fingerprint(text: string): string {
  if (!/^[\da-f]{64}$/i.test(text.trim()))
    throw new InvalidArgumentError('It must be 64 hex digits.');
  return text.trim().toLowerCase();
}
