// The flags and help that several commands have.
import { type Command, InvalidArgumentError, Option } from 'commander';
import { SEVERITIES } from '../../kernel/severity.ts';

const CONNECTION = 'Connection:';

/** Adds a command that calls the API. */
export function apiCommand(parent: Command, usage: string, examples: string[]): Command {
  const connection = (flags: string, help: string, variable: string) =>
    new Option(flags, help).env(variable).helpGroup(CONNECTION);
  return parent
    .command(usage)
    .option('--json', 'print the result as JSON')
    .addOption(connection('--server <url>', "the server's address", 'MERLON_URL'))
    .addOption(connection('--ca-file <path>', 'the authority to trust', 'MERLON_CA_FILE'))
    .addOption(connection('--team <name>', "the team's name or id", 'MERLON_TEAM'))
    .addHelpText('after', `\nExamples:\n${examples.map((example) => `  ${example}`).join('\n')}`);
}

export function failOn(what: string, levels: readonly string[] = SEVERITIES): Option {
  const help = `exit with 1 if ${what}, and with 3 if that cannot be told`;
  return new Option('--fail-on <level>', help).choices(levels);
}

export function timeout(): Option {
  return new Option('--timeout <seconds>', 'how long to wait').argParser(wholeNumber).default(3600);
}

export function wholeNumber(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text))
    throw new InvalidArgumentError('It must be a whole number above 0.');
  return Number(text);
}

/** An unset variable in a script gives an empty value, which must not widen or empty a filter. */
export function filled(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It must not be empty.');
  return text;
}

export function repeated(text: string, earlier: string[] = []): string[] {
  return [...earlier, filled(text)];
}

export function commaList(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(',').map((item) => filled(item).trim())];
}
