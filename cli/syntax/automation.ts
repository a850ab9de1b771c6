import { type Command, Option } from 'commander';
import type { ApiOptions } from '../api/session.ts';
import type * as playbookRun from '../commands/playbook-run.ts';
import type * as tool from '../commands/tool.ts';
import { apiCommand, failOn, repeated, timeout } from './shared.ts';

/** What it does not know, --help included, goes on to the flags of the named tool. */
export function addTool(program: Command): void {
  const command = apiCommand(program, 'tool [id] [arguments...]', [
    'merlon tool                          # lists the tools',
    "merlon tool dns_lookup --help        # shows one tool's own flags",
    'merlon tool dns_lookup --name example.com --types A --types MX',
    'merlon tool dockerfile_analyzer Dockerfile --fail-on high',
    'merlon tool password_strength --password-file - < password.txt',
  ]);
  command
    .description('List the tools, or run one.')
    .addOption(failOn('a finding is this severe or worse'))
    .addOption(timeout())
    .helpOption(false)
    .allowUnknownOption()
    .action(async (id: string | undefined, args: string[], options: tool.Options) => {
      if (id === '--help' || id === '-h') command.help();
      await (await import('../commands/tool.ts')).run(id, args, options);
    });
}

export function addPlaybook(program: Command): void {
  const playbook = program.command('playbook').description('Validate or run a playbook.');

  apiCommand(playbook, 'validate <files...>', ['merlon playbook validate playbooks/*.yaml'])
    .description('Check playbooks without saving them. Exits with 1 if one has a fault.')
    .action(async (files: string[], options: ApiOptions) =>
      (await import('../commands/playbook-validate.ts')).run(files, options),
    );

  apiCommand(playbook, 'run <id>', [
    'merlon playbook run triage_indicator --input indicator=198.51.100.77',
    'merlon playbook run reported_phishing --input-file message=mail.eml',
    'merlon playbook run isolate_hosts --data hosts.json --dry-run',
  ])
    .description('Run a saved playbook, and wait for its end.')
    .option('--input <name=value>', 'an input, as JSON unless it is text; repeatable', repeated)
    .option('--input-file <name=path>', "an input, which is a file's text; repeatable", repeated)
    .option('--data <file>', 'the inputs as a JSON object, or - for standard input')
    .addOption(new Option('--dry-run', 'make the reads, and change nothing').conflicts('wait'))
    .option('--no-wait', "print the run's id at once")
    .addOption(timeout())
    .action(async (id: string, options: playbookRun.Options) =>
      (await import('../commands/playbook-run.ts')).run(id, options),
    );
}
