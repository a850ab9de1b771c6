import { z } from 'zod';
import { HOUR } from '../../platform/clock.ts';
import { ask, type Call, readJson, send } from '../outside-request.ts';
import { credential, lasting, setting } from '../outside-settings.ts';
import type { Connection } from '../outside.ts';
import type { Connector, TicketDraft, Twin, TwinStatus } from './connector.ts';
import { clip, ticketText, titleLine } from './plain-text.ts';

const MAX_TITLE = 256;
const MAX_TEXT = 60_000;
const MAX_PAGES = 50;
const CLOCK_SKEW = HOUR;

const REPOSITORY = z.object({
  full_name: z.string(),
  has_issues: z.boolean(),
  archived: z.boolean().optional(),
  permissions: z.object({ push: z.boolean() }).optional(),
});
const ISSUE = z.object({
  number: z.number(),
  html_url: z.url({ protocol: /^https?$/ }),
  state: z.enum(['open', 'closed']),
  state_reason: z.string().nullish(),
  body: z.string().nullish(),
  pull_request: z.object({}).nullish(),
});
type Issue = z.infer<typeof ISSUE>;

const CHANGES: Record<TwinStatus, object> = {
  open: { state: 'open' },
  in_progress: { state: 'open' },
  resolved: { state: 'closed', state_reason: 'completed' },
  rejected: { state: 'closed', state_reason: 'not_planned' },
};

export const github: Connector = {
  platform: 'github',
  answersTo: /\bgit ?hub/i,
  async test(connection) {
    const repository = await ask(connection, callTo(connection, ''), REPOSITORY);
    const name = repository.full_name;
    if (!repository.has_issues) throw lasting(`Issues are turned off in ${name}.`);
    if (repository.archived) throw lasting(`${name} is archived, and takes no new issues.`);
    const losesLabels = labelsOf(connection).length > 0 && repository.permissions?.push === false;
    const caveat = losesLabels ? ' Without push access, GitHub will drop the labels.' : '';
    return { message: `The token can read ${name}.${caveat}`, projectsAvailable: 1 };
  },
  tracker: {
    create,
    find,
    async readStatus(connection, key) {
      return statusOf(await ask(connection, callTo(connection, issuePath(key)), ISSUE));
    },
    async setStatus(connection, key, status) {
      const call = callTo(connection, issuePath(key), { method: 'PATCH', body: CHANGES[status] });
      return statusOf(await ask(connection, call, ISSUE));
    },
  },
};

async function create(connection: Connection, draft: TicketDraft): Promise<Twin> {
  // A title renders code spans and references to other issues.
  const title = titleLine(draft.title)
    .replaceAll('`', "'")
    .replace(/(#|\bGH-)(?=\d)/gi, '$1 ');
  // Nothing renders inside a fence, and only three backticks in a row could end it.
  const text = ticketText(draft).replace(/``(?=`)/g, '`` ');
  const body = {
    title: clip(title, MAX_TITLE),
    body: [markerOf(draft.id), '', '```text', clip(text, MAX_TEXT), '```'].join('\n'),
    labels: labelsOf(connection),
  };
  return twinOf(
    await ask(connection, callTo(connection, '/issues', { method: 'POST', body }), ISSUE),
  );
}

/** Reads the listing, which lags far less than the search does. */
async function find(connection: Connection, id: string, since: string): Promise<Twin | undefined> {
  let query: Record<string, string> = {
    state: 'all',
    since: new Date(Date.parse(since) - CLOCK_SKEW).toISOString().replace(/\.\d+/, ''),
    sort: 'created',
    direction: 'asc',
    per_page: '100',
  };
  for (let page = 0; page < MAX_PAGES; page++) {
    const call = callTo(connection, '/issues', { query, maxBytes: 32 * 2 ** 20 });
    const reply = await send(connection, call);
    // Only the start counts: further down, hostile text could quote another ticket's marker.
    const issue = readJson(call, reply, z.array(ISSUE)).find(
      ({ body, pull_request }) => !pull_request && body?.startsWith(markerOf(id)),
    );
    if (issue) return twinOf(issue);
    const next = /<[^>?]*\?([^>]*)>;\s*rel="next"/.exec(String(reply.headers.link))?.[1];
    if (next === undefined) return undefined;
    query = Object.fromEntries(new URLSearchParams(next));
  }
  throw lasting('GitHub lists too many changed issues to tell whether this ticket is among them.');
}

function callTo(connection: Connection, path: string, rest: Partial<Call> = {}): Call {
  const repository = setting(connection, 'repository', /^[\w-]+\/(?!\.\.?$)[\w.-]+$/, 'owner/name');
  return {
    service: 'GitHub',
    path: `/repos/${repository}${path}`,
    auth: { authorization: `Bearer ${credential(connection, 'token')}` },
    headers: { accept: 'application/vnd.github+json', 'x-github-api-version': '2022-11-28' },
    hints: {
      301: 'The repository was renamed, or the issue was moved.',
      404: 'The issue or config.repository does not exist, or the token cannot see it.',
      410: 'The issue was deleted, or issues are turned off.',
    },
    ...rest,
  };
}

function labelsOf({ config }: Connection): string[] {
  const given = config.labels ?? [];
  const labels = z
    .array(z.string())
    .safeParse(typeof given === 'string' ? given.split(',') : given);
  if (!labels.success) throw lasting('config.labels must be a list of names.');
  return labels.data.map((label) => label.trim()).filter(Boolean);
}

function issuePath(key: string): string {
  if (!/^\d+$/.test(key)) throw lasting('The ticket’s key is not the number of a GitHub issue.');
  return `/issues/${key}`;
}

function markerOf(id: string): string {
  return `<!-- merlon-ticket ${id} -->`;
}

function twinOf(issue: Issue): Twin {
  return { key: String(issue.number), url: issue.html_url };
}

function statusOf({ state, state_reason }: Issue): TwinStatus {
  if (state === 'open') return 'open';
  return (state_reason ?? 'completed') === 'completed' ? 'resolved' : 'rejected';
}
