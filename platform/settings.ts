import { existsSync, readFileSync } from 'node:fs';
import { isIP } from 'node:net';
import { resolve } from 'node:path';
import { parseEnv } from 'node:util';
import { z } from 'zod';
import { parseNetwork } from '../kernel/addresses.ts';
import { messageOf, StartError } from './errors.ts';

function wholeNumber(least: number, most: number) {
  const error = `must be a whole number from ${least} to ${most}`;
  return z
    .string()
    .regex(/^\d+$/, { error })
    .transform(Number)
    .refine((value) => value >= least && value <= most, { error });
}

function oneOf<const Word extends string>(...words: Word[]) {
  return z
    .string()
    .toLowerCase()
    .pipe(z.enum(words, { error: `must be one of ${words.join(', ')}` }));
}

const port = wholeNumber(1, 65535);
const secret = z.string().min(32, { error: 'must have at least 32 characters' });
const commaSeparated = z.string().transform((text) => text.split(/\s*,\s*/).filter(Boolean));
const network = z.string().refine(parseNetwork, { error: 'must list addresses and ranges' });
const host = z
  .string()
  .refine((text) => isIP(text) > 0 || /^[a-z\d.-]*[a-z][a-z\d.-]*$/i.test(text), {
    error: 'must be an address or a host name',
  });

const schema = z.object({
  DATA_DIR: z
    .string()
    .default('merlon-data')
    .transform((path) => resolve(path)),
  HOST: host.default('127.0.0.1'),
  PORT: port.default(8443),
  LOCAL_PORT: port.default(8080),
  PUBLIC_URL: z.url({ protocol: /^https?$/, error: 'must be an http or https URL' }).optional(),
  TLS_CERT_FILE: z.string().optional(),
  TLS_KEY_FILE: z.string().optional(),
  ADMIN_EMAIL: z.email({ error: 'must be an email address' }).default('admin@example.com'),
  ADMIN_PASSWORD: z.string().optional(),
  REGISTRATION: oneOf('open', 'invitation').optional(),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, { error: 'must start with postgres://' })
    .optional(),
  SECRET_KEY: secret.optional(),
  PREVIOUS_SECRET_KEYS: commaSeparated.pipe(z.array(secret)).default([]),
  JWT_SECRET_KEY: secret.optional(),
  MAX_UPLOAD_MB: wholeNumber(1, 1024).default(256),
  OFFLINE: z.stringbool({ error: 'must be true or false' }).default(false),
  OUTBOUND_ALLOW: commaSeparated.pipe(z.array(network)).default([]),
  LOG_LEVEL: oneOf('debug', 'info', 'warn', 'warning', 'error', 'silent').default('info'),
});

export type Settings = z.infer<typeof schema>;
export const SETTING_NAMES = Object.keys(schema.shape);

type Environment = Record<string, string | undefined>;

/** The environment wins over `.env` in the current folder. */
export function loadSettings(): Settings {
  return parseSettings({ ...readEnvFile('.env'), ...withoutBlanks(process.env) });
}

/** A wrong value is named but never repeated, since it may be a secret. */
export function parseSettings(environment: Environment): Settings {
  const { data: settings, error } = schema.safeParse(withoutBlanks(environment));
  if (error) {
    const faults = error.issues.map(({ path, message }) => `${String(path[0])} ${message}`);
    throw new StartError(`${[...new Set(faults)].join('; ')}.`);
  }
  if (settings.PORT === settings.LOCAL_PORT) {
    throw new StartError(`PORT and LOCAL_PORT must differ, but both are ${settings.PORT}.`);
  }
  if (!settings.TLS_CERT_FILE !== !settings.TLS_KEY_FILE) {
    throw new StartError('TLS_CERT_FILE and TLS_KEY_FILE must be set together.');
  }
  return settings;
}

function withoutBlanks(environment: Environment): Environment {
  return Object.fromEntries(Object.entries(environment).filter(([, value]) => value));
}

function readEnvFile(path: string): Environment {
  if (!existsSync(path)) return {};
  try {
    // Windows editors and PowerShell write a byte-order mark, which TextDecoder drops.
    const bytes = readFileSync(path);
    const text = new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes);
    return parseEnv(text);
  } catch (error) {
    throw new StartError(`${resolve(path)} cannot be read: ${messageOf(error)}.`);
  }
}
