import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseEnv } from 'node:util';
import { z } from 'zod';
import { messageOf, StartError } from './errors.ts';
import {
  address,
  commaSeparated,
  days,
  dnsServer,
  flag,
  host,
  isPlainOrigin,
  issuer,
  network,
  oneOf,
  origins,
  port,
  roles,
  secret,
  serviceUrls,
  webUrl,
  wholeNumber,
} from './setting-formats.ts';
import {
  faultOfRoles,
  GATEWAY_INTERNAL_PORT,
  isWhole,
  type Service,
  SERVICE_PORTS,
} from './topology.ts';

const schema = z.object({
  MERLON_ROLE: roles.default(['api', 'worker']),
  DATA_DIR: z
    .string()
    .default('merlon-data')
    .transform((path) => resolve(path)),
  HOST: host.default('127.0.0.1'),
  PORT: port.default(8443),
  LOCAL_PORT: port.default(8080),
  PUBLIC_URL: webUrl.optional(),
  TLS_CERT_FILE: z.string().optional(),
  TLS_KEY_FILE: z.string().optional(),
  ADMIN_EMAIL: address.default('admin@example.com'),
  ADMIN_PASSWORD: z.string().optional(),
  REGISTRATION: oneOf('open', 'invitation').optional(),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, { error: 'must start with postgres://' })
    .optional(),
  DATABASE_POOL_SIZE: wholeNumber(2, 1000).optional(),
  REDIS_URL: z
    .url({ protocol: /^rediss?$/, hostname: /./, error: 'must be a redis or rediss URL' })
    .optional(),
  REDIS_PREFIX: z
    .string()
    .regex(/^[\w.-]+$/, { error: 'must have only letters, digits, dots and dashes' })
    .default('merlon'),
  SERVICE_URLS: serviceUrls.default({}),
  INTERNAL_HOST: host.default('127.0.0.1'),
  INTERNAL_PORT: port.optional(),
  GATEWAY_INTERNAL_URLS: commaSeparated
    .refine((urls) => urls.every(isPlainOrigin), {
      error: 'must list addresses such as http://127.0.0.1:8081',
    })
    .optional(),
  IDENTITY_PAUSE_SECONDS: wholeNumber(1, 3600).default(60),
  SECRET_KEY: secret.optional(),
  PREVIOUS_SECRET_KEYS: commaSeparated.pipe(z.array(secret)).default([]),
  JWT_SECRET_KEY: secret.optional(),
  MAX_UPLOAD_MB: wholeNumber(1, 1024).default(256),
  RATE_LIMIT_PER_HOUR: wholeNumber(1, 10 ** 12).default(100_000),
  LOGIN_RATE_PER_SECOND: wholeNumber(1, 100_000).default(5),
  SERVICE_RATE_LIMITS: flag.default(false),
  SERVICE_RATE_FACTOR: wholeNumber(1, 10 ** 6).default(1),
  SESSION_HOURS: wholeNumber(1, 720).default(12),
  AUTH_CACHE_TTL: wholeNumber(0, 86_400).default(300),
  TRUSTED_PROXIES: commaSeparated.pipe(z.array(network)).default([]),
  CORS_ORIGINS: origins.default([]),
  GATEWAY_INTERNAL_SECRET: secret.optional(),
  SMTP_URL: z
    .url({ protocol: /^smtps?$/, hostname: /./, error: 'must be an smtp or smtps URL' })
    .optional(),
  MAIL_FROM: address.optional(),
  OIDC_ISSUER: issuer.optional(),
  OIDC_CLIENT_ID: z.string().optional(),
  OIDC_CLIENT_SECRET: z.string().optional(),
  OIDC_SIGNUP_DOMAINS: z
    .string()
    .toLowerCase()
    .pipe(commaSeparated)
    .pipe(z.array(host))
    .default([]),
  MMDB_DIR: z
    .string()
    .transform((path) => resolve(path))
    .optional(),
  RDAP_BOOTSTRAP_URL: webUrl.default('https://data.iana.org/rdap/'),
  DNS_SERVERS: commaSeparated.pipe(z.array(dnsServer)).default([]),
  DATA_ANONYMOUS_READS: flag.default(false),
  TOOL_HISTORY_DAYS: wholeNumber(1, 3650).default(90),
  AWS_ENDPOINT_URL: webUrl.optional(),
  SCAN_TIMEOUT_SECONDS: wholeNumber(120, 86_400).default(3600),
  MAX_CONCURRENT_SCANS: wholeNumber(1, 100).default(5),
  CSPM_REPORT_RETENTION_DAYS: wholeNumber(1, 3650).default(90),
  CSPM_CREDENTIAL_KEY: secret.optional(),
  CSPM_USE_HOST_IDENTITY: flag.default(false),
  OPENAI_MODEL: z.string().optional(),
  OPENAI_BASE_URL: webUrl.default('https://api.openai.com/v1'),
  OPENAI_API_KEY: z
    .string()
    .regex(/^[!-~]+$/, { error: 'must have no space in it' })
    .optional(),
  OPENAI_IS_PRIVATE: flag.default(false),
  // With the 120 s that the tools may take, an analysis stays within its 600.
  ANALYSIS_MODEL_SECONDS: wholeNumber(1, 470).default(300),
  ANALYSIS_MODEL_TOKENS: wholeNumber(5000, 10 ** 7).default(100_000),
  ANALYSIS_RETENTION_HOURS: wholeNumber(1, 87_600).default(2160),
  MAX_CONCURRENT_ANALYSES: wholeNumber(1, 1000).default(5),
  RUN_HISTORY_DAYS: wholeNumber(1, 3650).default(90),
  HISTORY_DAYS: days.optional(),
  CLOSED_RECORD_DAYS: days.optional(),
  AUDIT_LOG_DAYS: days.optional(),
  INDICATOR_HISTORY_DAYS: days.optional(),
  OFFLINE: flag.default(false),
  OUTBOUND_ALLOW: commaSeparated.pipe(z.array(network)).default([]),
  LOG_LEVEL: oneOf('debug', 'info', 'warn', 'warning', 'error', 'silent').default('info'),
});

export type Settings = z.infer<typeof schema>;

/** What is needed to reach and look up things outside. None of it is secret. */
export type NetworkSettings = Pick<
  Settings,
  'OFFLINE' | 'OUTBOUND_ALLOW' | 'DNS_SERVERS' | 'RDAP_BOOTSTRAP_URL' | 'MMDB_DIR' | 'DATA_DIR'
>;

export const SETTING_NAMES = Object.keys(schema.shape);

type Environment = Record<string, string | undefined>;

/** The environment wins over `.env` in the current folder. */
export function loadSettings(overrides: Environment = {}): Settings {
  const given = [readEnvFile('.env'), process.env, overrides].map(withoutBlanks);
  return parseSettings(Object.assign({}, ...given) as Environment);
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
  if (!settings.OIDC_ISSUER !== !settings.OIDC_CLIENT_ID) {
    throw new StartError('OIDC_ISSUER and OIDC_CLIENT_ID must be set together.');
  }
  checkRole(settings);
  return settings;
}

function checkRole(settings: Settings): void {
  const { MERLON_ROLE: own } = settings;
  const fault = faultOfRoles(own);
  if (fault) throw new StartError(`MERLON_ROLE ${fault}.`);
  if (isWhole(own)) return;
  const other = own.includes('gateway') ? 'GATEWAY_INTERNAL_SECRET' : 'DATABASE_URL';
  const lacking = ([other, 'REDIS_URL'] as const).filter((name) => !settings[name]);
  if (lacking.length > 0)
    throw new StartError(`The role ${own.join(',')} needs ${lacking.join(' and ')}.`);
}

/** Where a service of the split topology listens, and where the gateway finds it. */
export function serviceUrlOf({ SERVICE_URLS }: Settings, service: Service): URL {
  return new URL(SERVICE_URLS[service] ?? `http://127.0.0.1:${SERVICE_PORTS[service]}`);
}

export function gatewayInternalPortOf({ INTERNAL_PORT }: Settings): number {
  return INTERNAL_PORT ?? GATEWAY_INTERNAL_PORT;
}

/** For a process that reads outside input, and so inherits none of the settings, which can hold secrets. */
export function childEnvironment({ hasAwsIdentity = false } = {}): Environment {
  const isKept = (name: string) =>
    !SETTING_NAMES.includes(name) && (hasAwsIdentity || !name.startsWith('AWS_'));
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => isKept(name)));
}

/** Where links point. It never comes from a request, whose Host header a stranger chooses. */
export function publicUrlOf({ PUBLIC_URL, LOCAL_PORT }: Settings): string {
  return PUBLIC_URL?.replace(/\/+$/, '') ?? `http://localhost:${LOCAL_PORT}`;
}

export function mmdbFolderOf({ MMDB_DIR, DATA_DIR }: NetworkSettings): string {
  return MMDB_DIR ?? join(DATA_DIR, 'mmdb');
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
