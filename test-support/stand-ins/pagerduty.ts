import { randomUUID } from 'node:crypto';
import { serve } from './server.ts';

const ROUTING_KEY = '0123456789abcdef0123456789abcdef';
const MAX_BYTES = 512_000;
const STATUS_AFTER = { acknowledge: 'acknowledged', resolve: 'resolved' };

/**
 * Accepted payloads are in `events`. Each entry of `alerts`, `{dedupKey, status, payload}`, paged
 * somebody once, and is `triggered`, `acknowledged` or `resolved`. An event with a well-formed but
 * unknown routing key is accepted, and then dropped.
 */
export function startPagerDuty({ tls } = {}) {
  const credentials = { routing_key: ROUTING_KEY };
  const pagerduty = { credentials, config: {}, events: [], alerts: [] };
  const answer = ({ line, body, json }) => {
    if (line !== 'POST /v2/enqueue') return [404, 'Not Found'];
    const errors = Buffer.byteLength(body) > MAX_BYTES ? ['Too large'] : errorsIn(json ?? {});
    if (errors.length > 0) {
      return [400, { status: 'invalid event', message: 'Event object is invalid', errors }];
    }
    const dedupKey = json.dedup_key || randomUUID();
    pagerduty.events.push(json);
    if (json.routing_key === ROUTING_KEY) apply(pagerduty.alerts, dedupKey, json);
    return [202, { status: 'success', message: 'Event processed', dedup_key: dedupKey }];
  };
  // PagerDuty documents no Retry-After.
  return serve(pagerduty, answer, { tls, throttle: () => [429] });
}

function errorsIn({ routing_key, event_action, dedup_key, payload }) {
  const fits = (text, length) => typeof text === 'string' && text.trim() && text.length <= length;
  const isTrigger = event_action === 'trigger';
  const validity = {
    routing_key: /^[a-z\d]{32}$/i.test(routing_key),
    event_action: isTrigger || Object.hasOwn(STATUS_AFTER, event_action),
    dedup_key: (isTrigger && !dedup_key) || fits(dedup_key, 255),
    ...(isTrigger && {
      summary: fits(payload?.summary, 1024),
      source: fits(payload?.source, Infinity),
      severity: ['critical', 'error', 'warning', 'info'].includes(payload?.severity),
    }),
  };
  return Object.keys(validity)
    .filter((field) => !validity[field])
    .map((field) => `'${field}' is missing or invalid`);
}

function apply(alerts, dedupKey, { event_action, payload }) {
  const open = alerts.find((alert) => alert.dedupKey === dedupKey && alert.status !== 'resolved');
  if (open) open.status = STATUS_AFTER[event_action] ?? open.status;
  else if (event_action === 'trigger') alerts.push({ dedupKey, status: 'triggered', payload });
}
