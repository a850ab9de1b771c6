// How values read. Text from outside is only ever a text node.
import { ActionIcon, CopyButton } from '@mantine/core';
import { Check, Copy } from 'lucide-react';
import type { ReactNode } from 'react';

const SPELLINGS = new Map(
  [
    'AWS',
    'API',
    'CSPM',
    'CSV',
    'CVE',
    'DNS',
    'ID',
    'IP',
    'URL',
    'URLs',
    'TLS',
    'TLP',
    'CIDR',
    'MD5',
    'SHA1',
    'SHA256',
    'IPv4',
    'IPv6',
    'MISP',
    'TAXII',
    'STIX',
    'RPZ',
    'HTTP',
    'HTML',
    'SARIF',
    'OCSF',
    'KEV',
    'EPSS',
    'NVD',
    'CVSS',
    'SPF',
    'DKIM',
    'DMARC',
    'SSO',
    'GitHub',
    'PagerDuty',
    'ZAP',
  ].map((word) => [word.toLowerCase(), word]),
);
const UNITS = [
  ['year', 31_536_000],
  ['month', 2_592_000],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;
const relative = new Intl.RelativeTimeFormat('en', { style: 'narrow' });

/** `false_positive` as "False positive". */
export function wordsOf(name: string): string {
  const words = name
    .split('_')
    .map((word) => SPELLINGS.get(word) ?? word)
    .join(' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export const numberOf = (value: number) => value.toLocaleString('en');

export function countOf(count: number, noun: string, plural = `${noun}s`): string {
  return `${numberOf(count)} ${count === 1 ? noun : plural}`;
}

export function percentOf(value: number | null): string {
  return value === null ? 'Unknown' : `${Math.round(value * 10) / 10}%`;
}

export function Muted({ children }: { children: ReactNode }) {
  return <span className="muted">{children}</span>;
}

export function Time({ at, never = '–' }: { at: string | null | undefined; never?: string }) {
  if (!at) return <Muted>{never}</Muted>;
  // cspm's times are UTC without saying so.
  const date = new Date(/T[\d:.]+$/.test(at) ? `${at}Z` : at);
  const seconds = (date.getTime() - Date.now()) / 1000;
  const unit = UNITS.find(([, size]) => Math.abs(seconds) >= size);
  return (
    <time className="nowrap" dateTime={date.toISOString()} title={date.toLocaleString()}>
      {unit ? relative.format(Math.round(seconds / unit[1]), unit[0]) : 'now'}
    </time>
  );
}

/** So that a URL is no link where it is pasted either. */
export function defanged(text: string): string {
  return text.replace(
    /\bhttp(s?:\/\/)([^/\s]*)/gi,
    (_, rest: string, host: string) => `hxxp${rest}${host.replaceAll('.', '[.]')}`,
  );
}

/** No character of it hides. */
export function Indicator({ value }: { value: string }) {
  return <code>{defanged(value.replace(/[\p{Cc}\p{Cf}]/gu, encodeURIComponent))}</code>;
}

export function Copyable({ value, what }: { value: string; what: string }) {
  return (
    <CopyButton value={value}>
      {({ copied, copy }) => (
        <ActionIcon variant="default" size={30} onClick={copy} aria-label={`Copy ${what}`}>
          {copied ? <Check size={14} /> : <Copy size={14} />}
        </ActionIcon>
      )}
    </CopyButton>
  );
}

/** Only for addresses that Merlon made itself. */
export function OutsideLink({ href, children }: { href: string; children: ReactNode }) {
  if (!/^https?:\/\//.test(href)) return children;
  return (
    <a href={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

/** A table's main cell: a line, and a quieter one below it. */
export function Titled({ children, note }: { children: ReactNode; note?: ReactNode }) {
  return (
    <>
      <div className="clamp">{children}</div>
      {note && <div className="muted clamp">{note}</div>}
    </>
  );
}
