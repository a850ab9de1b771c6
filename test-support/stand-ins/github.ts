import { serve } from './server.ts';

const TOKEN = 'stand-in-github-token';
const REPOSITORY = 'acme/shop';
const ROUTE = new RegExp(`^/repos/${REPOSITORY}(/issues)?(?:/(\\d+))?$`);
const NOT_FOUND = [404, { message: 'Not Found' }];
const INVALID = [422, { message: 'Validation Failed' }];

export function startGithub({ tls } = {}) {
  const numbered = (key) => github.issues.find(({ number }) => number === Number(key));
  const github = {
    credentials: { token: TOKEN },
    config: { repository: REPOSITORY, labels: ['security'] },
    issues: [],
    hasIssues: true,
    canPush: true,
    /** While set, listings are empty. */
    isSearchLagging: false,
    addIssue(fields) {
      const number = github.issues.length + 1;
      const html_url = `https://github.example/${REPOSITORY}/issues/${number}`;
      const updated_at = new Date().toISOString();
      const issue = {
        number,
        html_url,
        state: 'open',
        state_reason: null,
        body: null,
        updated_at,
        ...fields,
      };
      github.issues.push(issue);
      return issue;
    },
    /** As a person would. The status is `open`, `resolved` or `rejected`. */
    moveTwin(key, status) {
      const state_reason = { open: 'reopened', resolved: 'completed', rejected: 'not_planned' }[
        status
      ];
      Object.assign(numbered(key), { state: status === 'open' ? 'open' : 'closed', state_reason });
    },
    closeTwin: (key, status = 'resolved') => github.moveTwin(key, status),
    deleteTwin: (key) => void (numbered(key).isDeleted = true),
  };
  const answer = (request) => {
    const { method, headers, path, json } = request;
    if (!headers['user-agent']) return [403, 'A User-Agent header is required.'];
    if (headers.authorization !== `Bearer ${TOKEN}`) return [401, { message: 'Bad credentials' }];
    const [isKnown, isIssues, key] = ROUTE.exec(path) ?? [];
    if (!isKnown) return NOT_FOUND;
    if (!isIssues) {
      return [
        200,
        {
          full_name: REPOSITORY,
          has_issues: github.hasIssues,
          permissions: { push: github.canPush },
        },
      ];
    }
    if (!github.hasIssues) return [410, { message: 'Issues are disabled for this repo' }];
    if (!key) return method === 'POST' ? create(github, json) : list(github, request);
    const issue = numbered(key);
    if (!issue) return NOT_FOUND;
    if (issue.isDeleted) return [410, { message: 'This issue was deleted' }];
    return method === 'PATCH' ? update(issue, json) : [200, issue];
  };
  const throttle = (seconds) => [
    403,
    { message: 'You have exceeded a secondary rate limit.' },
    { 'retry-after': String(seconds) },
  ];
  return serve(github, answer, { tls, throttle });
}

function create(github, { title, body = '', labels = [] } = {}) {
  if (!title || title.length > 256 || body.length > 65_536) return INVALID;
  return [201, github.addIssue({ title, body, labels: github.canPush ? labels : [] })];
}

function update(issue, { state, state_reason } = {}) {
  if (state !== 'open' && state !== 'closed') return INVALID;
  // The reason is ignored unless the state changes.
  if (state !== issue.state) {
    Object.assign(issue, {
      state,
      state_reason: state === 'open' ? 'reopened' : (state_reason ?? 'completed'),
    });
  }
  return [200, issue];
}

function list(github, { path, query }) {
  const { state = 'open', since = '1970-01-01T00:00:00Z', direction, page = 1 } = query;
  const size = Math.min(query.per_page ?? 30, 100);
  const matches = github.issues
    .filter((issue) => !github.isSearchLagging && !issue.isDeleted)
    .filter((issue) => [issue.state, 'all'].includes(state))
    .filter((issue) => Date.parse(issue.updated_at) >= Date.parse(since));
  if (direction !== 'asc') matches.reverse();
  const next = new URLSearchParams({ ...query, page: Number(page) + 1 });
  const headers =
    page * size < matches.length ? { link: `<${github.url}${path}?${next}>; rel="next"` } : {};
  return [200, matches.slice((page - 1) * size, page * size), headers];
}
