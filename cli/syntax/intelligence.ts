import { type Command, Option } from 'commander';
import type * as analyze from '../commands/analyze.ts';
import type * as lookup from '../commands/lookup.ts';
import { apiCommand, failOn, timeout } from './shared.ts';

export function addLookup(program: Command): void {
  apiCommand(program, 'lookup [values...]', [
    "merlon lookup 198.51.100.77 'hxxp://downloads.example[.]net/invoice.exe'",
    'merlon lookup - --hits --fail-on active < addresses.txt',
  ])
    .summary('Look indicators up in the stored feeds.')
    .description(
      'Look indicators up in the stored feeds. With -, read one a line from standard input.',
    )
    .option('--hits', 'show only what is listed')
    .addOption(failOn('a value is listed, or has an active listing', ['listed', 'active']))
    .action(async (values: string[], options: lookup.Options) =>
      (await import('../commands/lookup.ts')).run(values, options),
    );
}

export function addAnalyze(program: Command): void {
  apiCommand(program, 'analyze [values...]', [
    "merlon analyze 'bad-host[.]example.com'",
    'merlon analyze --extract mail.txt --pap red --fail-on suspicious',
  ])
    .summary('Get a verdict on indicators, with its evidence.')
    .description(
      'Get a verdict on indicators, and for a single one its evidence. With -, read one a line from standard input.',
    )
    .option('--extract <file>', 'find the indicators in a text, such as a mail')
    .addOption(
      new Option('--tlp <marking>', 'from amber+strict on, no outside service is asked').choices([
        'clear',
        'green',
        'amber',
        'amber+strict',
        'red',
      ]),
    )
    .addOption(
      new Option(
        '--pap <marking>',
        'red asks no outside service; clear and green may contact the host',
      ).choices(['clear', 'green', 'amber', 'red']),
    )
    .addOption(failOn('a verdict is this or worse', ['suspicious', 'malicious']))
    .addOption(timeout())
    .action(async (values: string[], options: analyze.Options) =>
      (await import('../commands/analyze.ts')).run(values, options),
    );
}
