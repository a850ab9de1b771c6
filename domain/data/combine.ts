// What the sources of an indicator say together. db/data/search.ts has the same rules in SQL.
import type { Listing, PublishedListing } from '../../db/data/listings.ts';
import type { Source } from '../../db/data/sources.ts';
import type { Schemas } from '../../generated/exchanges.ts';
import { distinct, entryIn } from '../../kernel/collections.ts';
import { severityAt } from '../../kernel/severity.ts';
import { tlpAt, tlpRank } from '../../kernel/tlp.ts';
import { DAY } from '../../platform/clock.ts';
import type { Details } from '../../plugins/feed-parsers/feed.ts';
import type { View } from './view.ts';

/** A listing with its source, and with what it leaves to that source filled in. */
export interface Report {
  listing: Listing;
  source: Source;
  status: Schemas['Provenance']['status'];
  last_seen: string;
  expires_at: string | null;
  tlp: number;
}

/** Before allow-lists, which depend on the value that was asked about. */
export interface Combined extends Omit<Schemas['Indicator'], 'status' | 'allowlisted_by'> {
  status: Exclude<Schemas['IndicatorStatus'], 'allowlisted'>;
  reports: Report[];
}

/** The first that any source reports is the indicator's. */
const STATUS_ORDER = ['active', 'context', 'offline', 'expired', 'revoked'] as const;

const UNMARKED = tlpRank('amber');

/** The reports of each indicator, by its id. */
export function reportsIn(view: View, listings: PublishedListing[]): Map<string, Report[]> {
  const reports = new Map<string, Report[]>();
  for (const listing of listings) {
    const source = view.sourceById.get(listing.source_id);
    if (!source) continue; // made since the view was
    entryIn(reports, listing.indicator_id, () => []).push(
      reportOf(listing, source, view.settings.expiry_days, view.time),
    );
  }
  return reports;
}

export function reportOf(
  listing: Listing,
  source: Source,
  expiryDays: Schemas['ExpiryDays'],
  time: string,
): Report {
  const last_seen = listing.last_seen ?? source.seen_at ?? time;
  const days = expiryDays[listing.type];
  const expires_at = listing.expires_at ?? (days ? daysAfter(last_seen, days) : null);
  const tlp = Math.max(
    source.tlp ?? 0,
    listing.tlp ?? source.tlp ?? (isWordless(listing) ? 0 : UNMARKED),
  );
  return {
    listing,
    source,
    status: statusOf(listing, expires_at, time),
    last_seen,
    expires_at,
    tlp,
  };
}

/** Nothing, if no source lists the value and only the team's edits of it remain. */
export function combine(reports: Report[], time: string): Combined | undefined {
  const listed = reports.filter(({ status }) => status !== 'edited');
  if (!listed[0]) return undefined;
  const decided = reports.find(({ source }) => source.kind === 'manual')?.listing;
  const severity =
    decided?.severity ?? Math.max(...listed.map((each) => each.listing.severity ?? -1));
  const threats = listed.map(({ listing }) => listing.threat_level).sort();
  const { indicator_id: id, type, value } = listed[0].listing;
  return {
    id,
    type,
    value,
    threat_level:
      decided?.threat_level ?? threats.find((each) => each && each !== 'others') ?? 'others',
    confidence: decided?.confidence ?? confidenceOf(listed),
    severity: severity < 0 ? null : severityAt(severity),
    first_seen: listed.map(({ listing }) => listing.first_seen).reduce((a, b) => (a < b ? a : b)),
    last_seen: listed.map(({ last_seen }) => last_seen).reduce(later),
    expires_at: endSetBy(decided) ?? lastExpiry(listed),
    sources: distinct(listed.map(({ source }) => source.name)).sort(),
    status: combinedStatus(listed, decided, time),
    tlp: tlpAt(Math.max(...reports.map(({ tlp }) => tlp))),
    tags: distinct(reports.flatMap(({ listing }) => tagsOf(listing))).sort(),
    description: firstDetail([decided, ...listed.map(({ listing }) => listing)], 'description'),
    reports,
  };
}

export function tagsOf({ tags }: Listing): string[] {
  return tags === '[]' ? [] : (JSON.parse(tags) as string[]);
}

export function firstDetail<Name extends keyof Details>(from: (Listing | undefined)[], name: Name) {
  for (const listing of from) {
    const detail = listing?.details ? (JSON.parse(listing.details) as Details)[name] : undefined;
    if (detail !== undefined) return detail;
  }
  return null;
}

/** An edit that adds no words of the team's needs no marking. */
function isWordless({ status, tags, details }: Listing): boolean {
  return (status === 'edited' || status === 'vetoed') && tags === '[]' && details === null;
}

function statusOf({ status }: Listing, expiry: string | null, time: string): Report['status'] {
  if (status === 'vetoed') return 'edited';
  const isOver = expiry !== null && expiry <= time;
  return isOver && (status === 'active' || status === 'context') ? 'expired' : status;
}

/** Where the team lists the value itself, the end is that entry's, and must not end what feeds list. */
function endSetBy(decided: Listing | undefined): string | null {
  return decided?.status === 'edited' ? decided.expires_at : null;
}

function combinedStatus(listed: Report[], decided: Listing | undefined, time: string) {
  if (decided?.status === 'revoked' || decided?.status === 'vetoed') return 'revoked';
  const end = endSetBy(decided);
  const statuses = listed.map(({ listing, status }) =>
    end ? statusOf(listing, end, time) : status,
  );
  return STATUS_ORDER.find((status) => statuses.includes(status)) ?? 'revoked';
}

/** One less the chance that all are wrong: the active ones, or else those that once were. */
function confidenceOf(listed: Report[]): number | null {
  const active = listed.filter(({ status }) => status === 'active');
  const accusing = listed.filter(({ listing }) => ['active', 'offline'].includes(listing.status));
  if (accusing.length === 0) return null;
  const doubt = (active.length > 0 ? active : accusing).reduce(
    (product, { listing, source }) =>
      product * (1 - source.reliability * (listing.confidence ?? 1)),
    1,
  );
  return Math.floor(100.500001 - 100 * doubt) / 100;
}

function lastExpiry(listed: Report[]): string | null {
  const accusing = listed.filter(({ listing }) => listing.status === 'active');
  const times = (accusing.length > 0 ? accusing : listed).map(({ expires_at }) => expires_at);
  return times.every((time) => time !== null) ? times.reduce(later) : null;
}

function later(a: string, b: string): string {
  return a > b ? a : b;
}

// Nearly all listings of a source share their time, and formatting a date is slow.
const expiries = new Map<string, string>();

function daysAfter(time: string, days: number): string {
  if (expiries.size > 1000) expiries.clear();
  return entryIn(expiries, `${time}${days}`, () =>
    new Date(Date.parse(time) + days * DAY).toISOString(),
  );
}
