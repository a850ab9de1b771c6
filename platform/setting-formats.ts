// The forms that a setting's text can take, each with its error message.
import { isIP } from 'node:net';
import { z } from 'zod';
import { isLoopbackHost, parseNetwork } from '../kernel/addresses.ts';
import { isService, ROLES, rolesNamed, type Service } from './topology.ts';

export function wholeNumber(least: number, most: number) {
  const error = `must be a whole number from ${least} to ${most}`;
  return z
    .string()
    .regex(/^\d+$/, { error })
    .transform(Number)
    .refine((value) => value >= least && value <= most, { error });
}

export function oneOf<const Word extends string>(...words: Word[]) {
  return z
    .string()
    .toLowerCase()
    .pipe(z.enum(words, { error: `must be one of ${words.join(', ')}` }));
}

export const port = wholeNumber(1, 65535);
export const webUrl = z.url({ protocol: /^https?$/, error: 'must be an http or https URL' });
export const secret = z.string().min(32, { error: 'must have at least 32 characters' });
export const commaSeparated = z.string().transform((text) => text.split(/\s*,\s*/).filter(Boolean));
export const network = z.string().refine(parseNetwork, { error: 'must list addresses and ranges' });
export const flag = z.stringbool({ error: 'must be true or false' });
export const address = z.email({ error: 'must be an email address' });
export const host = z
  .string()
  .refine((text) => isIP(text) > 0 || /^[a-z\d.-]*[a-z][a-z\d.-]*$/i.test(text), {
    error: 'must be an address or a host name',
  });

/** Comma-separated, or a JSON list. */
export const origins = z
  .string()
  .transform((text): string[] => text.replace(/^\s*\[|\]\s*$/g, '').match(/[^\s,"']+/g) ?? [])
  .pipe(
    z.array(
      z
        .string()
        .refine(
          (text) => text === '*' || (/^https?:\/\/[^/*]+\/?$/i.test(text) && URL.parse(text)),
          {
            error: 'must list origins, such as https://app.example.com',
          },
        )
        .transform((text) => (text === '*' ? text : new URL(text).origin)),
    ),
  );

export const issuer = z.string().refine(
  (text) => {
    const url = URL.parse(text);
    return (
      url?.protocol === 'https:' || (url?.protocol === 'http:' && isLoopbackHost(url.hostname))
    );
  },
  { error: 'must be an https URL, or an http one on loopback' },
);

/** `192.0.2.53`, `192.0.2.53:5353`, `2001:db8::53` or `[2001:db8::53]:5353`. */
export const dnsServer = z
  .string()
  .transform((text) => {
    const [, host = text, port = '53'] = /^(\[.+\]|[^:]+)(?::(\d+))?$/.exec(text) ?? [];
    return { address: host.replace(/^\[(.+)\]$/, '$1'), port: Number(port) };
  })
  .refine(
    ({ address, port }) => isIP(address) > 0 && parseNetwork(address) && port > 0 && port < 65536,
    { error: 'must list addresses with optional ports, such as 192.0.2.53 or [2001:db8::53]:5353' },
  );

export const roles = z
  .string()
  .toLowerCase()
  .pipe(commaSeparated)
  .transform(rolesNamed)
  .pipe(z.array(z.enum(ROLES, { error: `must list some of ${ROLES.join(', ')}, services` })));

export const isPlainOrigin = (text: string) =>
  /^http:\/\/[^/@]+:\d+\/?$/.test(text) && URL.parse(text) !== null;

/** `identity=http://127.0.0.1:9001, data=http://10.0.0.7:8002` */
export const serviceUrls = commaSeparated
  .transform((pairs) => pairs.map((pair) => pair.split('=')))
  .refine(
    (pairs) => pairs.every(([name = '', url = '']) => isService(name) && isPlainOrigin(url)),
    {
      error: 'must list pairs such as identity=http://127.0.0.1:8001',
    },
  )
  .transform((pairs) => Object.fromEntries(pairs) as Partial<Record<Service, string>>);

export const days = wholeNumber(1, 36_500);
