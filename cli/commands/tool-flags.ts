// A tool's flags, made from its input schema.
import { Command, InvalidArgumentError, Option } from 'commander';
import type { Schemas } from '../../client/index.ts';
import { isInvalid, reasonOf } from '../api/explain.ts';
import { misuse } from '../exit.ts';
import { askSecret, canAsk, parseJson, readText } from '../terminal/input.ts';
import { oneLine } from '../terminal/text.ts';

type Tool = Schemas['ToolDetail'];

interface ValueSchema {
  type?: string;
  description?: string;
  default?: unknown;
  enum?: unknown[];
  format?: string;
  writeOnly?: boolean;
  items?: ValueSchema;
}

interface Parameter extends ValueSchema {
  name: string;
  flag: string;
  isRequired: boolean;
}

// The file argument stands for these.
const CONTENT = ['base64', 'file_id'];

export function takesFile(tool: Tool): boolean {
  return tool.input_parameters.some(({ name }) => name === 'file_id');
}

/** With --help among the arguments, this shows the help and ends the command. */
export async function parseArguments(tool: Tool, args: string[]) {
  const parameters = parametersOf(tool);
  const command = commandOf(tool, parameters).parse(args, { from: 'user' });
  const given = (flag: string): unknown =>
    command.getOptionValue(new Option(`--${flag}`).attributeName());
  const values: Record<string, unknown> = {};
  for (const parameter of parameters) values[parameter.name] = await valueOf(parameter, given);
  return { values, file: command.args[0] };
}

/** The server names parameters, and the user wrote flags. */
export function inTermsOfFlags(error: unknown): never {
  if (!isInvalid(error)) throw error;
  const reason = reasonOf(error)
    .replace(/body\.parameters\.(\w+)/g, (_, name: string) => `--${name.replaceAll('_', '-')}`)
    .replace('text, base64 or file_id', 'it, or a file, or - for standard input');
  throw misuse(reason);
}

function parametersOf({ input_schema, input_parameters }: Tool): Parameter[] {
  const schemas = input_schema.properties as Record<string, ValueSchema>;
  return input_parameters
    .filter(({ name }) => !CONTENT.includes(name) && /^[a-z][a-z\d_]*$/.test(name))
    .map(({ name, required }) => ({
      ...schemas[name],
      name,
      flag: name.replaceAll('_', '-'),
      isRequired: required,
    }));
}

function commandOf(tool: Tool, parameters: Parameter[]): Command {
  const command = new Command(`merlon tool ${oneLine(tool.id)}`)
    .description(oneLine(tool.description))
    .exitOverride();
  if (takesFile(tool)) command.argument('[file]', 'the content to read, or - for standard input');
  for (const option of parameters.flatMap(optionsOf)) command.addOption(option);
  const limits = tool.limits ? `Limits: ${oneLine(tool.limits)}\n\n` : '';
  const rest = '"merlon tool --help" lists the options that every tool takes, such as --json.';
  return command.addHelpText('after', `\n${command.createHelp().boxWrap(limits + rest, 80)}`);
}

function optionsOf(parameter: Parameter): Option[] {
  const { flag, type, format } = parameter;
  const help = helpOf(parameter);
  if (type === 'boolean')
    return [
      parameter.default === true
        ? new Option(`--no-${flag}`, `Turns off: ${help}`)
        : new Option(`--${flag}`, help),
    ];
  // A secret is never an argument, where other users of the machine could read it.
  if (format === 'password')
    return [new Option(`--${flag}-file <path>`, `${help} From a file, or - for standard input.`)];

  const direct = new Option(
    `--${flag} <${type === 'array' || type === 'string' ? 'value' : (type ?? 'value')}>`,
    help,
  );
  direct.argParser((text, earlier: unknown) =>
    type === 'array'
      ? [...((earlier ?? []) as unknown[]), typed(text, parameter.items ?? {}, flag)]
      : typed(text, parameter, flag),
  );
  if (!hasFileFlag(parameter)) return [direct];
  const each = type === 'array' ? ', one a line' : '';
  return [
    direct,
    new Option(`--${flag}-file <path>`, `The same from a file${each}.`).conflicts(
      direct.attributeName(),
    ),
  ];
}

/** Content, such as rules or a certificate, is marked `writeOnly`. */
function hasFileFlag({ name, writeOnly, format }: Parameter): boolean {
  return format === 'password' || (writeOnly === true && name !== 'text');
}

function helpOf({ description = '', isRequired, type, items, ...schema }: Parameter): string {
  const choices = schema.enum ?? items?.enum;
  const notes = [
    isRequired && 'required',
    type === 'array' && 'repeatable',
    items?.type === 'object' && 'as JSON',
    choices && `one of ${choices.join(', ')}`,
    type !== 'boolean' &&
      schema.default !== undefined &&
      `default: ${JSON.stringify(schema.default)}`,
  ].filter(Boolean);
  return oneLine(notes.length > 0 ? `${description} (${notes.join('; ')})` : description);
}

function typed(text: string, { type }: ValueSchema, flag: string): unknown {
  if (type === 'object') return parseJson(text, `--${flag}`);
  if (type !== 'integer' && type !== 'number') return text;
  if (text.trim() === '' || !Number.isFinite(Number(text)))
    throw new InvalidArgumentError('It must be a number.');
  return Number(text);
}

async function valueOf(parameter: Parameter, given: (flag: string) => unknown): Promise<unknown> {
  const { name, flag, format, isRequired } = parameter;
  const path = hasFileFlag(parameter) ? (given(`${flag}-file`) as string | undefined) : undefined;
  const isSecret = format === 'password';
  const isTyped = isSecret && canAsk() && (path === '-' || (path === undefined && isRequired));
  if (isTyped) return askSecret(`${name}: `);
  const value = path === undefined ? given(flag) : await valueIn(path, parameter);
  if (value === undefined && isRequired)
    throw misuse(`This tool needs --${flag}${isSecret ? '-file' : ''}.`);
  return value;
}

async function valueIn(path: string, { type, items = {}, flag }: Parameter): Promise<unknown> {
  const text = (await readText(path)).replace(/\r?\n$/, '');
  if (type !== 'array') return text;
  const lines = text.split(/\r?\n/).filter((line) => line.trim() !== '');
  return lines.map((line) => typed(line, items, flag));
}
