import { createHmac, randomBytes } from 'node:crypto';
import { serve } from './server.ts';

const TOLERANCE_SECONDS = 300;

/** Verified payloads are in `deliveries`, once for each id. Set `isGone` to answer 410. */
export function startWebhook({ tls, key: first = randomBytes(32) } = {}) {
  const credentials = { secret: `whsec_${first.toString('base64')}` };
  const receiver = { credentials, config: {}, deliveries: [], isGone: false };
  const answer = ({ line, headers, body, json }) => {
    if (line !== 'POST /hook') return [404];
    if (receiver.isGone) return [410];
    const {
      'webhook-id': id,
      'webhook-timestamp': sentAt,
      'webhook-signature': given = '',
    } = headers;
    const key = Buffer.from(credentials.secret.replace('whsec_', ''), 'base64');
    const expected = createHmac('sha256', key).update(`${id}.${sentAt}.${body}`).digest('base64');
    const isFresh = Math.abs(Date.now() / 1000 - Number(sentAt)) <= TOLERANCE_SECONDS;
    if (!isFresh || !given.split(' ').includes(`v1,${expected}`))
      return [401, { error: 'Bad signature' }];
    if (!receiver.deliveries.some((delivery) => delivery.id === id))
      receiver.deliveries.push({ id, ...json });
    return [204];
  };
  return serve(receiver, answer, { tls, path: '/hook' });
}
