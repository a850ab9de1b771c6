// Speaks PagerDuty's Events API v2.
import { createHash, randomUUID } from 'node:crypto';
import { z } from 'zod';
import { ask, type Call } from '../outside-request.ts';
import { credential, lasting, urlOf } from '../outside-settings.ts';
import type { Connection } from '../outside.ts';
import type { Connector } from './connector.ts';
import { jsonText, mapStrings } from './json-values.ts';
import { clip, fitted, titleLine, withoutBareDomains, withoutLinks } from './plain-text.ts';

const MAX_SUMMARY = 1024;
const MAX_SOURCE = 255;
const MAX_KEY = 255;
/** Leaves room for the other fields within an event's 512 KB. */
const MAX_DETAIL_BYTES = 490_000;
const SEVERITIES = {
  critical: 'critical',
  high: 'error',
  medium: 'warning',
  low: 'info',
  info: 'info',
};
const ACCEPTED = z.object({ status: z.literal('success') });

/** All its text is plain and may be hostile. */
export interface Incident {
  /** Triggers that share it make one alert, while that is open. */
  dedupKey: string;
  summary: string;
  severity: keyof typeof SEVERITIES;
  source?: string;
  details?: Record<string, unknown>;
}

export const pagerduty: Connector = {
  platform: 'pagerduty',
  answersTo: /\bpager[ _-]?duty/i,
  async test(connection) {
    // PagerDuty drops the resolution of an alert that it does not have.
    await settle(connection, 'resolve', `merlon-test-${randomUUID()}`);
    return {
      message:
        'PagerDuty accepted a test event that pages nobody. This does not prove that the routing key leads to a service, or that anybody is on call.',
    };
  },
};

export async function trigger(connection: Connection, incident: Incident): Promise<void> {
  const { dedupKey, summary, severity, source = '', details } = incident;
  await enqueue(connection, {
    event_action: 'trigger',
    dedup_key: keyOf(dedupKey),
    client: 'Merlon',
    payload: {
      summary: clip(withoutBareDomains(titleLine(summary)), MAX_SUMMARY),
      severity: SEVERITIES[severity],
      source: clip(withoutLinks(source).replace(/\s+/g, ' ').trim() || 'Merlon', MAX_SOURCE),
      custom_details: details && detailsOf(details),
    },
  });
}

/** Succeeds even if no alert is open under the key, since PagerDuty does not say. */
export async function settle(
  connection: Connection,
  action: 'acknowledge' | 'resolve',
  dedupKey: string,
): Promise<void> {
  await enqueue(connection, { event_action: action, dedup_key: keyOf(dedupKey) });
}

async function enqueue(connection: Connection, event: object): Promise<void> {
  const base = urlOf(connection);
  base.pathname = base.pathname.replace(/\/v2(?:\/enqueue)?\/?$/, '');
  const call: Call = {
    service: 'PagerDuty',
    method: 'POST',
    path: '/v2/enqueue',
    body: { routing_key: credential(connection, 'routing_key'), ...event },
    hints: {
      400: 'Check that credentials.routing_key is an integration key, not a REST API key.',
      404: 'api_url must be the Events API, such as https://events.pagerduty.com.',
    },
  };
  await ask({ ...connection, url: base.href }, call, ACCEPTED);
}

/** Merely cutting long keys would merge alerts whose keys differ only at the end. */
function keyOf(dedupKey: string): string {
  if (!dedupKey.trim()) throw lasting('The deduplication key of a PagerDuty alert is empty.');
  const key = dedupKey.toWellFormed();
  if (key.length <= MAX_KEY) return key;
  const hash = createHash('sha256').update(key).digest('hex');
  return clip(key, MAX_KEY - hash.length) + hash;
}

/** A page with its details cut is better than none. */
function detailsOf(details: Record<string, unknown>): unknown {
  const safe = mapStrings<unknown>(JSON.parse(jsonText(details, 'details')), withoutLinks);
  const text = jsonText(safe, 'details');
  if (Buffer.byteLength(text) <= MAX_DETAIL_BYTES) return safe;
  return fitted(text, MAX_DETAIL_BYTES, (truncated) => ({ truncated }));
}
