// Posts an Adaptive Card to the webhook of a Teams workflow.
import { send } from '../outside-request.ts';
import { lasting, urlOf } from '../outside-settings.ts';
import type { Connection } from '../outside.ts';
import type { Connector, Notice } from './connector.ts';
import {
  clip,
  fitted,
  titleLine,
  withoutBareDomains,
  withoutLinks,
  withoutMentions,
} from './plain-text.ts';
import { testNotice } from './test-notice.ts';

const MAX_TITLE = 250;
/** The limit is "about" 28 KB of the posted message, and passing it fails where Merlon cannot see. */
const MAX_BYTES = 20_000;
const RETIRED_HOST = /(?:^|\.)(?:webhook\.office|outlook\.office(?:365)?)\.com\.?$/;
const ACCESS_HINT = 'Copy the whole URL into api_url, and let anyone trigger the workflow.';

export const teams: Connector = {
  platform: 'teams',
  answersTo: /\b(?:(?:ms|microsoft)_?)?teams\b/i,
  isUrlSecret: true,
  notify,
  async test(connection) {
    await notify(connection, testNotice());
    return {
      message:
        'The workflow accepted a test message. Check that it reached the channel: Teams does not report a failure inside the workflow.',
    };
  },
};

async function notify(connection: Connection, notice: Notice): Promise<void> {
  if (RETIRED_HOST.test(urlOf(connection).hostname)) {
    throw lasting(
      'api_url belongs to an Office 365 connector, which Microsoft has retired. Create a webhook in the Workflows app of Teams, and give its URL.',
    );
  }
  const title = clip(inert(titleLine(notice.title)), MAX_TITLE);
  const text = inert(withoutMentions(withoutLinks(notice.text))).trim();
  await send(connection, {
    service: 'Teams',
    method: 'POST',
    body: fitted(text, MAX_BYTES, (shown) => messageOf(title, shown)),
    hints: { 401: ACCESS_HINT, 403: ACCESS_HINT, 404: 'The workflow in api_url no longer exists.' },
  });
}

function messageOf(title: string, text: string) {
  // A block for each line, so that nothing depends on how a client shows a break within a run.
  const lines = text.split(/\n\s*\n/).flatMap((paragraph) =>
    paragraph
      .split('\n')
      .filter(Boolean)
      .map((line, index) => ({ ...blockOf(line), ...(index > 0 && { spacing: 'None' }) })),
  );
  const body = [blockOf(title, { size: 'Medium', weight: 'Bolder' }), ...lines];
  return {
    type: 'message',
    attachments: [
      {
        contentType: 'application/vnd.microsoft.card.adaptive',
        contentUrl: null,
        content: { type: 'AdaptiveCard', version: '1.2', body },
      },
    ],
  };
}

/** Unlike a TextBlock, a TextRun renders no Markdown. */
function blockOf(text: string, style: object = {}) {
  return { type: 'RichTextBlock', inlines: [{ type: 'TextRun', text, ...style }] };
}

/** Teams writes a mention as `<at>…</at>`, and a card fills in `{{DATE(…)}}` and `{{TIME(…)}}`. */
function inert(text: string): string {
  return withoutBareDomains(text)
    .replace(/<(?=\/?at\b)/gi, '[<]')
    .replace(/\{\{(?=DATE|TIME)/g, '{{ ');
}
