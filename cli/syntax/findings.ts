import { type Command, Option } from 'commander';
import { SEVERITIES } from '../../kernel/severity.ts';
import type * as importing from '../commands/import.ts';
import type * as scanAws from '../commands/scan-aws.ts';
import type * as vulns from '../commands/vulns.ts';
import { apiCommand, commaList, failOn, filled, timeout, wholeNumber } from './shared.ts';

const STATUSES = ['open', 'in_progress', 'resolved', 'false_positive', 'risk_accepted', 'any'];

export function addImport(program: Command): void {
  apiCommand(program, 'import <file>', [
    'merlon import office.nessus --target office',
    'trivy image -f json shop:1.0 | merlon import - --target shop:1.0 --fail-on high',
    'merlon import urlhaus.csv --source urlhaus',
  ])
    .summary("Import a scanner's report or a feed.")
    .description(
      "Import a scanner's report, or with --source a feed. The file - is standard input.",
    )
    .option('--format <name>', 'the format, if the content does not tell it', filled)
    .addOption(timeout())
    .optionsGroup('For a report:')
    .option('--target <name>', 'what was scanned; only its findings can be closed', filled)
    .option('--dry-run', 'show what would change, and change nothing')
    .addOption(failOn('the target has an open finding this severe or worse').conflicts('dryRun'))
    .optionsGroup('For a feed:')
    .addOption(
      new Option('--source <name>', 'the source to add the indicators to')
        .argParser(filled)
        .conflicts(['target', 'dryRun', 'failOn']),
    )
    .option('--columns <names>', "a CSV file's columns, if it has no header")
    .option('--threat <kind>', 'the threat, where the file names none')
    .option('--tlp <marking>', 'the TLP marking')
    .action(async (file: string, options: importing.Options) =>
      (await import('../commands/import.ts')).run(file, options),
    );
}

export function addVulns(program: Command): void {
  apiCommand(program, 'vulns', [
    'merlon vulns --severity high',
    'merlon vulns --asset shop.example.com --fail-on critical',
    "merlon vulns --all --json | jq -r '.results[].identifier'",
  ])
    .description('List open vulnerabilities, the riskiest first.')
    .option('--limit <number>', 'how many to show', wholeNumber, 50)
    .addOption(new Option('--all', 'show all').conflicts('limit'))
    .addOption(failOn('any is this severe or worse').conflicts(['severity', 'status']))
    .optionsGroup('Filters:')
    .addOption(new Option('--severity <level>', 'this or worse').choices(SEVERITIES))
    .addOption(
      new Option('--status <status>', 'by default, open and in_progress').choices(STATUSES),
    )
    .option('--asset <name>', "an asset's name, address or id", filled)
    .option('--cve <id>', 'a CVE or another advisory', filled)
    .option('--package <name>', 'in this package', filled)
    .option('--tag <tag>', 'with this tag, or on an asset that has it', filled)
    .option('--search <text>', 'with this in the id, title or description', filled)
    .option('--kev', "in CISA's Known Exploited Vulnerabilities")
    .option('--overdue', 'past the deadline')
    .action(async (options: vulns.Options) => (await import('../commands/vulns.ts')).run(options));
}

export function addScan(program: Command): void {
  const scan = program.command('scan').description('Scan an AWS account.');
  const ofKeys = ['accountId', 'roleArn', 'externalId', 'region', 'check'];
  apiCommand(scan, 'aws', [
    'merlon scan aws --account production --fail-on high',
    'eval "$(aws configure export-credentials --format env)"',
    'merlon scan aws --region eu-west-1,us-east-1',
  ])
    .summary("Check an AWS account's posture.")
    .description(
      'Have the server scan a saved account, or send it the keys in AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY and AWS_SESSION_TOKEN to scan with.',
    )
    .addOption(
      new Option('--account <name>', "a saved account's name, number or id")
        .argParser(filled)
        .conflicts(ofKeys),
    )
    .addOption(failOn('a check this severe or worse fails'))
    .addOption(timeout())
    .optionsGroup('With keys:')
    .option('--account-id <number>', 'the account that the keys should be for', filled)
    .option('--role-arn <arn>', 'a role to assume', filled)
    .option('--external-id <id>', "that role's external id", filled)
    .option('--region <names>', 'only these regions, and not every enabled one', commaList)
    .option('--check <ids>', 'only these checks', commaList)
    .action(async (options: scanAws.Options) =>
      (await import('../commands/scan-aws.ts')).run(options),
    );
}
