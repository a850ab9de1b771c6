import { serve } from './server.ts';

const PATH = '/services/T0000/B0000/standinsecretpath';
const LIMITS = { header: 150, section: 3000 };

/** Accepted payloads are in `messages`. Set `isArchived` to archive the channel. */
export function startSlack({ tls } = {}) {
  const slack = { credentials: {}, config: {}, messages: [], isArchived: false };
  const fits = ({ type, text }) => text?.text?.length > 0 && text.text.length <= LIMITS[type];
  const answer = ({ line, json }) => {
    if (line !== `POST ${PATH}`) return [404, 'no_service'];
    if (slack.isArchived) return [410, 'channel_is_archived'];
    if (!json) return [400, 'invalid_payload'];
    if (!json.text && !json.blocks) return [400, 'no_text'];
    const { blocks = [] } = json;
    if (blocks.length > 50 || !blocks.every(fits)) return [400, 'invalid_blocks'];
    slack.messages.push(json);
    return [200, 'ok'];
  };
  const throttle = (seconds) => [429, 'rate_limited', { 'retry-after': String(seconds) }];
  return serve(slack, answer, { tls, path: PATH, throttle });
}
