import { type Call, send, unexpected } from '../outside-request.ts';
import type { Connection } from '../outside.ts';
import type { Connector, Notice } from './connector.ts';
import {
  clip,
  titleLine,
  withoutBareDomains,
  withoutLinks,
  withoutMentions,
} from './plain-text.ts';
import { testNotice } from './test-notice.ts';

const MAX_HEADER = 150;
const MAX_SECTION = 3000;

export const slack: Connector = {
  platform: 'slack',
  answersTo: /\bslack\b/i,
  isUrlSecret: true,
  notify,
  async test(connection) {
    await notify(connection, testNotice());
    return { message: 'Slack accepted a test message.' };
  },
};

async function notify(connection: Connection, notice: Notice): Promise<void> {
  const title = titleLine(notice.title);
  const text = withoutMentions(withoutLinks(notice.text)).trim();
  const header = { type: 'header', text: plainText(title, MAX_HEADER) };
  const section = { type: 'section', text: plainText(text, MAX_SECTION) };
  const call: Call = {
    service: 'Slack',
    method: 'POST',
    body: {
      text: inert(title, MAX_SECTION),
      mrkdwn: false,
      unfurl_links: false,
      unfurl_media: false,
      blocks: text ? [header, section] : [header],
    },
    hints: { 404: 'The webhook in api_url no longer exists.' },
  };
  const { body } = await send(connection, call);
  if (body.toString().trim() !== 'ok') throw unexpected(call, 'something other than "ok"');
}

function plainText(text: string, length: number) {
  return { type: 'plain_text', text: inert(text, length), emoji: false };
}

/** Slack links even a bare domain, and reads `<…>` as a mention or a link. */
function inert(text: string, length: number): string {
  const escaped = withoutBareDomains(text)
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;');
  return clip(escaped, length).replace(/&[a-z]*…$/, '…');
}
