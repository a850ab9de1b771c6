import { serve } from './server.ts';

const PATH = '/powerautomate/automations/direct/workflows/0a1b2c3d/triggers/manual/paths/invoke';
const SIGNATURE = 'stand-in_signature-0123456789';
const QUERY = `?api-version=1&sp=%2Ftriggers%2Fmanual%2Frun&sv=1.0&sig=${SIGNATURE}`;
const MAX_BYTES = 28_000;

/**
 * A workflow answers 202 before it looks at the message. Those that reach the channel are in
 * `messages`, as `{card, lines}` with the title for the first line. The others are in `undelivered`,
 * as `{reason, body}`. Set `isDeleted` to delete the workflow.
 */
export function startTeams({ tls } = {}) {
  const teams = { credentials: {}, config: {}, messages: [], undelivered: [], isDeleted: false };
  const failure = (status, code, message) => [status, { error: { code, message } }];
  const answer = ({ line, query, headers, body, json }) => {
    if (line !== `POST ${PATH}` || teams.isDeleted) {
      return failure(404, 'WorkflowNotFound', 'No such workflow');
    }
    if (query.sig !== SIGNATURE) return failure(401, 'AuthorizationFailed', 'Bad signature');
    const reason = faultOf(headers, body, json);
    if (reason) teams.undelivered.push({ reason, body });
    else teams.messages.push(...json.attachments.map(({ content }) => shown(content)));
    return [202];
  };
  return serve(teams, answer, { tls, path: PATH + QUERY });
}

function faultOf(headers, body, json) {
  if (!headers['content-type']?.startsWith('application/json')) return 'not JSON';
  if (json?.type !== 'message') return 'not a message';
  if (!isListOf(json.attachments, isCard)) return 'not a list of cards';
  return Buffer.byteLength(body) > MAX_BYTES ? 'too large' : undefined;
}

function isCard({ contentType, content }) {
  return (
    contentType === 'application/vnd.microsoft.card.adaptive' &&
    content?.type === 'AdaptiveCard' &&
    /^1\.[0-5]$/.test(content.version) &&
    isListOf(content.body, (element) => isElement(element, content.version))
  );
}

/** Knows only the two elements that hold text. */
function isElement(element, version) {
  if (element.type === 'TextBlock') return hasText(element);
  const isRun = (inline) => inline.type === 'TextRun' && hasText(inline);
  return element.type === 'RichTextBlock' && version >= '1.2' && isListOf(element.inlines, isRun);
}

function hasText({ text }) {
  return typeof text === 'string' && text !== '';
}

function isListOf(list, isItem) {
  return Array.isArray(list) && list.length > 0 && list.every((item) => item && isItem(item));
}

function shown(card) {
  const textOf = ({ text, inlines }) => text ?? inlines.map(textOf).join('');
  return { card, lines: card.body.map(textOf) };
}
