import { HANG_UP, serve } from './server.ts';

const KEY = 'stand-in-zap-key';
const OK = [200, { Result: 'OK' }];
const FINDINGS = [
  {
    pluginId: '10038',
    name: 'Content Security Policy Header Not Set',
    risk: 'Medium',
    cweid: '693',
  },
  {
    pluginId: '40012',
    name: 'Cross Site Scripting (Reflected)',
    risk: 'High',
    cweid: '79',
    path: '/search',
    param: 'q',
    isActive: true,
  },
];

const refusal = (code) => [400, { code, message: code.replaceAll('_', ' ') }];

/** It contacts no target. A finding is an alert's fields, with `path` or `url`, and `isActive`. */
export function startZap({ tls } = {}) {
  const zap = {
    credentials: { api_key: KEY },
    config: {},
    findings: FINDINGS,
    /** `completed`, or `stopped` for an active scan that someone stops halfway. */
    outcome: 'completed',
    isTargetUp: true,
    targetStatus: 200,
    failedPages: 0,
    /** While set, scans do not end. */
    isHeld: false,
    /** Every spider and active scan that was ever started. */
    launches: [],
    /** Loses the session, as a restart does. */
    restart() {
      zap.session = {
        contexts: [{ name: 'Default Context', includes: [] }],
        scans: [],
        alerts: [],
        backlog: [],
      };
    },
  };
  zap.restart();
  const answer = ({ path, query, headers }) => {
    if (headers['x-zap-api-key'] !== KEY) return HANG_UP;
    const [, component, name] = /^\/JSON\/(\w+)\/(\w+\/\w+)\/$/.exec(path) ?? [];
    const isTool = component === 'spider' || component === 'ascan';
    const route = isTool ? TOOL_ROUTES[name] : ROUTES[`${component}/${name}`];
    return route ? route(zap, query, component) : refusal('bad_view');
  };
  return serve(zap, answer, { tls });
}

const contextNamed = (zap, name) => zap.session.contexts.find((context) => context.name === name);
const scansOf = (zap, tool) => zap.session.scans.filter((scan) => scan.tool === tool);
const covers = (context, url) =>
  context.includes.some((regex) => new RegExp(`^(?:${regex})$`).test(url));

const ROUTES = {
  'core/view/version': () => [200, { version: '2.16.1' }],
  'core/action/newSession'(zap) {
    zap.restart();
    return OK;
  },
  'context/view/contextList': (zap) => [
    200,
    { contextList: zap.session.contexts.map(({ name }) => name) },
  ],
  'context/view/context'(zap, { contextName }) {
    const id = zap.session.contexts.indexOf(contextNamed(zap, contextName));
    return id < 0 ? refusal('context_not_found') : [200, { context: { id: String(id) } }];
  },
  'context/action/newContext'(zap, { contextName }) {
    if (contextNamed(zap, contextName)) return refusal('already_exists');
    return [
      200,
      { contextId: String(zap.session.contexts.push({ name: contextName, includes: [] }) - 1) },
    ];
  },
  'context/action/includeInContext'(zap, { contextName, regex }) {
    return contextNamed(zap, contextName)?.includes.push(regex) ? OK : refusal('context_not_found');
  },
  // Passive alerts appear only once the backlog has been worked off.
  'pscan/view/recordsToScan'({ session }) {
    const waiting = session.backlog.splice(0);
    session.alerts.push(...waiting);
    return [200, { recordsToScan: String(waiting.length) }];
  },
  'alert/view/alerts'({ session }, { baseurl = '', start = 0, count = Infinity }) {
    const alerts = session.alerts.filter(({ url }) => url.startsWith(baseurl));
    return [200, { alerts: alerts.slice(Number(start), Number(start) + Number(count)) }];
  },
};

const TOOL_ROUTES = {
  'action/scan'(zap, query, tool) {
    const context = contextNamed(zap, query.contextName) ?? zap.session.contexts[query.contextId];
    const crawled = scansOf(zap, 'spider').findLast(({ isUp }) => isUp);
    if (tool === 'ascan' && !crawled) return refusal('url_not_found');
    const url = query.url ?? crawled?.url;
    if (!url) return refusal('missing_parameter');
    if (context && !covers(context, url)) return refusal('url_not_in_context');
    const id = String(scansOf(zap, tool).length);
    const scan = { tool, id, url, isUp: zap.isTargetUp, state: 'RUNNING', progress: 0 };
    scan.covers = (address) => !context || covers(context, address);
    zap.session.scans.push(scan);
    zap.launches.push(scan);
    return [200, { scan: id }];
  },
  'action/stop'(zap, { scanId }, tool) {
    const scan = scansOf(zap, tool)[scanId];
    if (!scan) return refusal('does_not_exist');
    scan.state = 'FINISHED';
    return OK;
  },
  'view/scans'(zap, _, tool) {
    const scans = scansOf(zap, tool).map((scan) => {
      if (scan.state === 'RUNNING' && !zap.isHeld) proceed(zap, scan);
      const { id, state, progress } = scan;
      return {
        id,
        state,
        progress: String(progress),
        ...(tool === 'ascan' && { reqCount: '120' }),
      };
    });
    return [200, { scans }];
  },
  'view/fullResults'(zap, { scanId }) {
    const scan = scansOf(zap, 'spider')[scanId];
    if (!scan) return refusal('does_not_exist');
    const page = (path, status) => ({
      url: new URL(path, scan.url).href,
      statusCode: String(status),
    });
    const failed = Array.from({ length: scan.isUp ? zap.failedPages : 1 }, (_, index) =>
      page(`/${index}`, 0),
    );
    const urlsInScope = scan.isUp ? [page('', zap.targetStatus), page('/robots.txt', 200)] : [];
    return [
      200,
      { fullResults: [{ urlsInScope }, { urlsOutOfScope: [] }, { urlsIoError: failed }] },
    ];
  },
};

function proceed(zap, scan) {
  const isActive = scan.tool === 'ascan';
  scan.progress += 50;
  if (scan.progress < 100 && !(isActive && zap.outcome === 'stopped')) return;
  scan.state = 'FINISHED';
  const findings = zap.findings.filter(
    (finding) => scan.isUp && Boolean(finding.isActive) === isActive,
  );
  for (const { path = '/', ...finding } of findings) {
    const alert = {
      url: new URL(path, scan.url).href,
      method: 'GET',
      risk: 'Low',
      confidence: 'Medium',
      ...finding,
    };
    zap.session[isActive ? 'alerts' : 'backlog'].push(alert);
  }
}
