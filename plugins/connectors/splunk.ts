import { z } from 'zod';
import { SECOND } from '../../platform/clock.ts';
import { ask, type Call } from '../outside-request.ts';
import { credential, optionalSetting, urlOf } from '../outside-settings.ts';
import type { Connection } from '../outside.ts';
import type { Connector, Notice } from './connector.ts';
import { testNotice } from './test-notice.ts';

const ACCEPTED = z.object({ code: z.literal(0) });

export const splunk: Connector = {
  platform: 'splunk',
  answersTo: /\bsplunk/i,
  notify,
  async test(connection) {
    await notify(connection, testNotice());
    return { message: 'Splunk accepted a test event.' };
  },
};

async function notify(connection: Connection, notice: Notice): Promise<void> {
  const { id, event, time, title, text, data } = notice;
  // People give the server, or any of the collector's own addresses.
  const base = urlOf(connection);
  base.pathname = base.pathname.replace(/\/services\/collector(?:\/.*)?$/, '');
  const call: Call = {
    service: 'Splunk',
    method: 'POST',
    path: '/services/collector/event',
    auth: { authorization: `Splunk ${credential(connection, 'token')}` },
    // A token with indexer acknowledgement refuses events that name no channel.
    headers: { 'x-splunk-request-channel': '6d65726c-6f6e-4000-8000-000000000001' },
    body: {
      time: Date.parse(time) / SECOND,
      index: optionalSetting(connection, 'index'),
      source: optionalSetting(connection, 'source') ?? 'merlon',
      sourcetype: optionalSetting(connection, 'sourcetype') ?? '_json',
      event: { id, type: event, title, text, data },
    },
  };
  await ask({ ...connection, url: base.href }, call, ACCEPTED);
}
