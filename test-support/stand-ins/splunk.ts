import { serve } from './server.ts';

const TOKEN = '11111111-2222-4333-8444-555555555555';

/** Accepted payloads are in `events`. `indexes` are those that the token may write to. */
export function startSplunk({ tls } = {}) {
  const splunk = {
    credentials: { token: TOKEN },
    config: {},
    events: [],
    indexes: ['main'],
    needsChannel: false,
  };
  const reply = (status, code, text) => [status, { text, code }];
  const answer = ({ line, headers, body, json }) => {
    if (!/^POST \/services\/collector(\/event)?$/.test(line)) return reply(404, 404, 'Not found');
    if (!headers.authorization) return reply(401, 2, 'Token is required');
    if (!headers.authorization.startsWith('Splunk ')) return reply(401, 3, 'Invalid authorization');
    if (headers.authorization !== `Splunk ${TOKEN}`) return reply(403, 4, 'Invalid token');
    if (splunk.needsChannel && !headers['x-splunk-request-channel']) {
      return reply(400, 10, 'Data channel is missing');
    }
    if (!body) return reply(400, 5, 'No data');
    if (!json?.event || !((json.time ?? 0) < 1e11)) return reply(400, 6, 'Invalid data format');
    if (json.index && !splunk.indexes.includes(json.index)) return reply(400, 7, 'Incorrect index');
    splunk.events.push(json);
    return reply(200, 0, 'Success');
  };
  const throttle = (seconds) => [
    ...reply(503, 9, 'Server is busy'),
    { 'retry-after': String(seconds) },
  ];
  return serve(splunk, answer, { tls, throttle });
}
