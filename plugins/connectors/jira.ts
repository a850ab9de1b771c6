import { z } from 'zod';
import { afterActing, ask, type Call, send } from '../outside-request.ts';
import {
  credential,
  lasting,
  optionalCredential,
  optionalSetting,
  setting,
  urlOf,
} from '../outside-settings.ts';
import type { Connection } from '../outside.ts';
import type { Connector, TicketDraft, Twin, TwinStatus } from './connector.ts';
import { ISSUE_STATE, meaningOf, moveTo, TRANSITIONS } from './jira-workflow.ts';
import { clip, ticketText, titleLine } from './plain-text.ts';

const MAX_SUMMARY = 255;
// Jira allows 32,767 characters. Cloud counts the JSON, in which a character can take two.
const MAX_TEXT = { cloud: 16_000, dataCenter: 32_000 };
const ISSUE_KEY = /^[a-z]\w*-\d+$/i;

const ISSUE = z.object({ key: z.string().regex(ISSUE_KEY) });
const USER = z.object({ displayName: z.string() });
const PROJECT = z.object({ key: z.string(), issueTypes: z.array(z.object({ name: z.string() })) });

/** What to settle for when a workflow offers no step to the status that is wanted. */
const NEAREST: Record<TwinStatus, TwinStatus[]> = {
  open: ['open', 'in_progress'],
  in_progress: ['in_progress', 'open'],
  resolved: ['resolved'],
  rejected: ['rejected', 'resolved'],
};

export const jira: Connector = {
  platform: 'jira',
  answersTo: /\bjira/i,
  test,
  tracker: { create, find, readStatus, setStatus },
};

async function test(connection: Connection) {
  const [key, type] = [projectOf(connection), issueTypeOf(connection)];
  const user = await ask(connection, callTo(connection, '/myself'), USER);
  const hints = { 404: 'The account cannot see the project in config.project_key.' };
  const { issueTypes } = await ask(
    connection,
    callTo(connection, `/project/${key}`, { hints }),
    PROJECT,
  );
  const names = issueTypes.map(({ name }) => name);
  if (!names.includes(type)) {
    throw lasting(`config.issue_type must be one of ${key}’s types: ${names.join(', ')}.`);
  }
  return {
    message: `Signed in to Jira as ${user.displayName}, who can see ${key}.`,
    projectsAvailable: await countProjects(connection),
  };
}

async function countProjects(connection: Connection): Promise<number | undefined> {
  if (!isCloud(connection)) {
    return (await ask(connection, callTo(connection, '/project'), z.array(z.unknown()))).length;
  }
  const call = callTo(connection, '/project/search', { query: { maxResults: '1' } });
  return (await ask(connection, call, z.object({ total: z.number().optional() }))).total;
}

async function create(connection: Connection, draft: TicketDraft): Promise<Twin> {
  const fields = {
    project: { key: projectOf(connection) },
    issuetype: { name: issueTypeOf(connection) },
    summary: clip(titleLine(draft.title), MAX_SUMMARY),
    description: (isCloud(connection) ? asDocument : asWikiText)(ticketText(draft)),
    labels: [labelOf(draft.id)],
  };
  const call = callTo(connection, '/issue', { method: 'POST', body: { fields } });
  return twinOf(connection, (await ask(connection, call, ISSUE)).key);
}

function asDocument(text: string): object {
  const content = [{ type: 'text', text: clip(text, MAX_TEXT.cloud) }];
  return { type: 'doc', version: 1, content: [{ type: 'codeBlock', content }] };
}

/** The text must not end its own block, and a mention can notify even from inside one. */
function asWikiText(text: string): string {
  const inert = text.replace(/\{(?=noformat)/gi, '(').replaceAll('[~', '[ ~');
  return `{noformat}\n${clip(inert, MAX_TEXT.dataCenter)}\n{noformat}`;
}

async function find(connection: Connection, id: string): Promise<Twin | undefined> {
  // With bad credentials Jira may search as a stranger, and find nothing instead of failing.
  await ask(connection, callTo(connection, '/myself'), USER);
  // A clone copies the label, so the oldest is the twin.
  const jql = `labels = ${JSON.stringify(labelOf(id))} ORDER BY created ASC`;
  const call = callTo(connection, isCloud(connection) ? '/search/jql' : '/search', {
    query: { jql, fields: 'key,labels', maxResults: '1' },
  });
  const [issue] = (await ask(connection, call, z.object({ issues: z.array(ISSUE) }))).issues;
  return issue && twinOf(connection, issue.key);
}

async function readStatus(connection: Connection, key: string): Promise<TwinStatus> {
  const call = callTo(connection, issuePath(key), {
    query: { fields: 'status,resolution' },
    hints: { 404: `${key} was deleted, or the account cannot see it.` },
  });
  const { status, resolution } = (await ask(connection, call, ISSUE_STATE)).fields;
  const meaning = meaningOf(status, resolution?.name);
  if (!meaning) throw lasting(`The status of ${key} belongs to no category in Jira.`);
  return meaning;
}

async function setStatus(
  connection: Connection,
  key: string,
  status: TwinStatus,
): Promise<TwinStatus> {
  const current = await readStatus(connection, key);
  if (current === status) return current;
  const call = callTo(connection, `${issuePath(key)}/transitions`);
  const query = { expand: 'transitions.fields' };
  const { transitions } = await ask(connection, { ...call, query }, TRANSITIONS);
  for (const wanted of NEAREST[status]) {
    if (wanted === current) return current;
    const body = moveTo(wanted, transitions);
    if (!body) continue;
    await send(connection, { ...call, method: 'POST', body });
    return afterActing(readStatus(connection, key));
  }
  throw lasting(`The workflow of ${key} offers this account no step from ${current} to ${status}.`);
}

function callTo(connection: Connection, path: string, rest: Partial<Call> = {}): Call {
  return {
    service: 'Jira',
    path: `/rest/api/${isCloud(connection) ? 3 : 2}${path}`,
    auth: { authorization: authorizationOf(connection) },
    ...rest,
  };
}

function isCloud(connection: Connection): boolean {
  return optionalCredential(connection, 'api_token') !== undefined;
}

function authorizationOf(connection: Connection): string {
  if (isCloud(connection)) {
    const user = optionalCredential(connection, 'username');
    const email =
      optionalCredential(connection, 'email') ?? user ?? credential(connection, 'email');
    return `Basic ${btoa(`${email}:${credential(connection, 'api_token')}`)}`;
  }
  const token = optionalCredential(connection, 'token');
  if (token) return `Bearer ${token}`;
  throw lasting(
    'Jira Cloud needs credentials.email and credentials.api_token; Data Center needs credentials.token.',
  );
}

function projectOf(connection: Connection): string {
  return setting(connection, 'project_key', /^[a-z]\w*$/i, 'SEC').toUpperCase();
}

function issueTypeOf(connection: Connection): string {
  return optionalSetting(connection, 'issue_type') ?? 'Task';
}

function issuePath(key: string): string {
  if (!ISSUE_KEY.test(key)) throw lasting('The ticket’s key is not the key of a Jira issue.');
  return `/issue/${key}`;
}

function labelOf(id: string): string {
  return `merlon-${id}`;
}

function twinOf(connection: Connection, key: string): Twin {
  const { origin, pathname } = urlOf(connection, `/browse/${key}`);
  return { key, url: origin + pathname };
}
