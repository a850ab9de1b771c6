import { SECOND } from '../../platform/clock.ts';
import { SECRET_FORM, signatureOf, signingKeyOf } from '../../platform/signatures.ts';
import { send } from '../outside-request.ts';
import { credential, lasting } from '../outside-settings.ts';
import type { Connection } from '../outside.ts';
import type { Connector, Notice } from './connector.ts';
import { testNotice } from './test-notice.ts';

export const webhook: Connector = {
  platform: 'webhook',
  isUrlSecret: true,
  answersTo: /^(?:(?:generic|signed|standard)[ _-])?web[ _-]?hooks?$/i,
  notify,
  async test(connection) {
    await notify(connection, testNotice());
    return { message: 'The receiver accepted a signed test event.' };
  },
};

function notify(connection: Connection, notice: Notice): Promise<void> {
  const { id, event, time, title, text, data } = notice;
  return sendSigned(connection, id, { type: event, timestamp: time, title, text, data });
}

export async function sendSigned(
  connection: Connection,
  id: string,
  payload: object,
): Promise<void> {
  const body = JSON.stringify(payload);
  // The time of this try, not of the event: receivers refuse an old one as a replay.
  const sentAt = String(Math.floor(Date.now() / SECOND));
  await send(connection, {
    service: 'The webhook receiver',
    method: 'POST',
    headers: {
      'webhook-id': id,
      'webhook-timestamp': sentAt,
      'webhook-signature': signatureOf(keyOf(connection), id, sentAt, body),
    },
    body,
    hints: { 410: 'It wants no more deliveries.' },
  });
}

function keyOf(connection: Connection): Buffer {
  const key = signingKeyOf(credential(connection, 'secret'));
  if (!key) throw lasting(`credentials.secret ${SECRET_FORM}.`);
  return key;
}
