// The outside services that tools ask.
import { DAY, HOUR } from '../../platform/clock.ts';

export type ProviderId = keyof typeof PROVIDERS;

export interface ProviderRequest {
  provider: ProviderId;
  /** Below the provider's URL, with its escapes. */
  path: string;
  query?: Record<string, string>;
  headers?: Record<string, string>;
  /** With either, the request is a POST. */
  json?: object;
  form?: Record<string, string>;
}

export interface ProviderReply {
  status: 200 | 404;
  body: string;
  fetched_at: string;
}

export interface Provider {
  name: string;
  url: string;
  /** The header that takes the team's key, if one is needed. */
  keyHeader?: string;
  /** Requests a day, unless the team sets another figure. */
  dailyQuota: number;
  /** 0 where a stored reply would tell something of a password. */
  cacheMs: number;
  throttlesWith403?: boolean;
  /** Tells an answer, which is cached, from an error. Without it, any 200 is one and no 404 is. */
  isAnswer?: (reply: ProviderReply) => boolean;
}

export const PROVIDERS = {
  virustotal: {
    name: 'VirusTotal',
    url: 'https://www.virustotal.com/api/v3',
    keyHeader: 'x-apikey',
    dailyQuota: 500,
    cacheMs: 6 * HOUR,
    isAnswer: ({ status, body }) => status === 200 || body.includes('"NotFoundError"'),
  },
  abuseipdb: {
    name: 'AbuseIPDB',
    url: 'https://api.abuseipdb.com/api/v2',
    keyHeader: 'key',
    dailyQuota: 1000,
    cacheMs: 6 * HOUR,
  },
  malwarebazaar: {
    name: 'MalwareBazaar',
    url: 'https://mb-api.abuse.ch/api/v1',
    keyHeader: 'auth-key',
    dailyQuota: 2000,
    cacheMs: 6 * HOUR,
    isAnswer: ({ body }) => /"query_status"\s*:\s*"(?:ok|hash_not_found)"/.test(body),
  },
  crtsh: { name: 'crt.sh', url: 'https://crt.sh', dailyQuota: 500, cacheMs: 6 * HOUR },
  osv: { name: 'OSV', url: 'https://api.osv.dev/v1', dailyQuota: 50_000, cacheMs: HOUR },
  nvd: {
    name: 'NVD',
    url: 'https://services.nvd.nist.gov/rest/json',
    dailyQuota: 2000,
    cacheMs: DAY,
    throttlesWith403: true,
    isAnswer: ({ status, body }) => status === 200 && body.includes('"totalResults"'),
  },
  hibp: {
    name: 'Pwned Passwords',
    url: 'https://api.pwnedpasswords.com',
    dailyQuota: 10_000,
    cacheMs: 0,
  },
} satisfies Record<string, Provider>;
