import { serve } from './server.ts';

const CLOUD = { email: 'bot@example.com', api_token: 'stand-in-cloud-token' };
const DATA_CENTER = { token: 'stand-in-personal-token' };
const PROJECT = { key: 'SEC', issueTypes: [{ name: 'Task' }, { name: 'Bug' }] };
const RESOLUTIONS = [
  { id: '1', name: "Won't Do" },
  { id: '2', name: 'Done' },
];
const STATUSES = {
  open: { name: 'To Do', statusCategory: { key: 'new' } },
  in_progress: { name: 'In Progress', statusCategory: { key: 'indeterminate' } },
  done: { name: 'Done', statusCategory: { key: 'done' } },
};

const refusal = (status, message) => [status, { errorMessages: [message], errors: {} }];
const badField = (name, message) => [400, { errorMessages: [], errors: { [name]: message } }];

/** `edition` is `cloud` or `data-center`. */
export function startJira({ edition = 'cloud', tls } = {}) {
  const isCloud = edition === 'cloud';
  const jira = {
    isCloud,
    credentials: { ...(isCloud ? CLOUD : DATA_CENTER) },
    config: { project_key: 'SEC', issue_type: 'Task' },
    issues: [],
    /** While set, searches find nothing. */
    isSearchLagging: false,
    /** The workflow. Remove one to take that step away. */
    transitions: [
      { id: '11', to: STATUSES.open },
      { id: '21', to: STATUSES.in_progress },
      {
        id: '31',
        to: STATUSES.done,
        fields: { resolution: { required: true, allowedValues: RESOLUTIONS } },
      },
    ],
    /** As a person would. The status is `open`, `in_progress`, `resolved` or `rejected`. */
    moveTwin(key, status) {
      const resolution = { rejected: RESOLUTIONS[0], resolved: RESOLUTIONS[1] }[status] ?? null;
      Object.assign(issueOf(jira, key).fields, {
        status: STATUSES[status] ?? STATUSES.done,
        resolution,
      });
    },
    closeTwin: (key, status = 'resolved') => jira.moveTwin(key, status),
    deleteTwin: (key) => void (issueOf(jira, key).isDeleted = true),
  };
  const authorization = isCloud
    ? `Basic ${btoa(`${CLOUD.email}:${CLOUD.api_token}`)}`
    : `Bearer ${DATA_CENTER.token}`;
  const answer = (request) => {
    const prefix = `/rest/api/${isCloud ? 3 : 2}`;
    const line = request.line.replace(prefix, '');
    if (request.headers.authorization !== authorization) {
      // Cloud lets a stranger search, and shows nothing.
      return line === 'GET /search/jql'
        ? [200, { issues: [], isLast: true }]
        : refusal(401, 'Not signed in');
    }
    return request.path.startsWith(prefix)
      ? route(jira, { ...request, line })
      : refusal(404, 'No such API');
  };
  return serve(jira, answer, { tls });
}

function route(jira, request) {
  const { line, query, json } = request;
  if (line === 'GET /myself') return [200, { displayName: 'Merlon Bot' }];
  if (line === 'GET /project/SEC') return [200, PROJECT];
  if (line === 'GET /project' && !jira.isCloud) return [200, [PROJECT]];
  if (line === 'GET /project/search' && jira.isCloud)
    return [200, { values: [PROJECT], total: 1, isLast: true }];
  if (line === 'POST /issue') return create(jira, json?.fields);
  if (line === 'GET /search') return jira.isCloud ? refusal(410, 'Removed') : search(jira, query);
  if (line === 'GET /search/jql' && jira.isCloud) return search(jira, query);
  const [, key, isTransitions] = /^\w+ \/issue\/([\w-]+)(\/transitions)?$/.exec(line) ?? [];
  const issue = issueOf(jira, key);
  if (!issue) return refusal(404, 'It does not exist, or you may not see it.');
  if (!isTransitions) return [200, issue];
  if (request.method === 'POST') return transition(jira, issue, json);
  const isExpanded = query.expand === 'transitions.fields';
  return [
    200,
    {
      transitions: jira.transitions.map((step) =>
        isExpanded ? step : { id: step.id, to: step.to },
      ),
    },
  ];
}

function issueOf(jira, key) {
  return jira.issues.find((issue) => issue.key === key && !issue.isDeleted);
}

function create(jira, fields = {}) {
  const { project, issuetype, summary, description, labels = [] } = fields;
  if (project?.key !== PROJECT.key) return badField('project', 'A valid project is required');
  if (!PROJECT.issueTypes.some(({ name }) => name === issuetype?.name)) {
    return badField('issuetype', 'A valid issue type is required');
  }
  if (!/^.{1,255}$/.test(summary ?? ''))
    return badField('summary', 'One line of up to 255 characters');
  if (labels.some((label) => /\s/.test(label))) return badField('labels', 'No spaces');
  const stored = jira.isCloud ? JSON.stringify(description) : description;
  const isWellFormed = jira.isCloud
    ? description?.type === 'doc' && description.version === 1 && !stored.includes('"text":""')
    : typeof description === 'string';
  if (!isWellFormed || stored.length > 32_767)
    return badField('description', 'Not valid, or too long');
  const [id, key] = [String(10_001 + jira.issues.length), `SEC-${jira.issues.length + 1}`];
  jira.issues.push({
    id,
    key,
    fields: { ...fields, labels, status: STATUSES.open, resolution: null },
  });
  return [201, { id, key }];
}

function search(jira, { jql = '', fields }) {
  const label = /labels = "([^"]+)"/.exec(jql)?.[1];
  if (!label) return refusal(400, 'The query must be restricted.');
  const issues = jira.issues
    .filter(
      (issue) => !jira.isSearchLagging && !issue.isDeleted && issue.fields.labels.includes(label),
    )
    .map((issue) => (jira.isCloud && !fields ? { id: issue.id } : issue));
  return [
    200,
    jira.isCloud ? { issues, isLast: true } : { issues, startAt: 0, total: issues.length },
  ];
}

function transition(jira, issue, { transition, fields } = {}) {
  const step = jira.transitions.find(({ id }) => id === transition?.id);
  if (!step) return refusal(400, 'That transition is not valid for this issue.');
  const resolution = RESOLUTIONS.find(({ id }) => id === fields?.resolution?.id) ?? null;
  if (Boolean(step.fields?.resolution) !== Boolean(resolution)) {
    return badField('resolution', 'It is required, or is not on the screen');
  }
  Object.assign(issue.fields, { status: step.to, resolution });
  return [204];
}
