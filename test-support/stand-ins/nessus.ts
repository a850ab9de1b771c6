import { randomUUID } from 'node:crypto';
import { serve } from './server.ts';

const KEYS = 'accessKey=standinaccess; secretKey=standinsecret';
const EDITIONS = {
  manager: 'Nessus Manager',
  professional: 'Nessus Professional',
  cloud: 'Tenable Cloud',
};
const FINDING = {
  pluginId: 73412,
  name: 'OpenSSL Heartbleed',
  severity: 3,
  port: 443,
  cve: 'CVE-2014-0160',
};
const NOT_FOUND = [404, { error: 'The requested file was not found.' }];

/** `edition` is `manager`, `professional` or `cloud`. It has the scans 42 and 43. */
export function startNessus({ edition = 'manager', tls } = {}) {
  const nessus = {
    edition,
    credentials: { api_key: KEYS },
    config: { scan_id: 42 },
    runs: [],
    exports: [],
    /** A run takes these three as they are at its launch. Outcomes: completed, canceled, aborted. */
    outcome: 'completed',
    findings: [FINDING],
    isTargetUp: true,
    /** While set, runs do not end. */
    isHeld: false,
    exportOutcome: 'ready',
    /** Launches a run, as a person or a schedule would. */
    addRun(targets, scanId = '42') {
      const { outcome, findings, isTargetUp } = nessus;
      const run = {
        id: nessus.runs.length + 100,
        uuid: randomUUID(),
        scanId,
        targets,
        status: 'running',
      };
      nessus.runs.push(Object.assign(run, { outcome, findings, isTargetUp, reads: 0 }));
      return run;
    },
  };
  const answer = (request) => {
    if (request.headers['x-apikeys'] !== KEYS) return [401, { error: 'Invalid Credentials' }];
    if (request.path === '/server/properties') {
      const license = { expiration_date: 4102444800 };
      return [200, { nessus_type: EDITIONS[edition], nessus_ui_version: '10.8.3', license }];
    }
    const exportPath =
      edition === 'cloud'
        ? /^\/scans\/\d+\/export\/(\d+)\/(\w+)$/
        : /^\/tokens\/token(\d+)\/(\w+)$/;
    const [, file, part] = exportPath.exec(request.path) ?? [];
    if (file) return readExport(nessus, nessus.exports[file], part);
    const [, scanId, action = ''] = /^\/scans\/(4[23])(?:\/(\w+))?$/.exec(request.path) ?? [];
    return scanId
      ? route(nessus, scanId, `${request.method} ${action}`.trim(), request)
      : NOT_FOUND;
  };
  return serve(nessus, answer, { tls });
}

function route(nessus, scanId, action, { query, json }) {
  const isCloud = nessus.edition === 'cloud';
  const runs = nessus.runs.filter((run) => run.scanId === scanId);
  const run = query.history_id
    ? runs.find(({ id }) => String(id) === query.history_id)
    : runs.at(-1);
  const isRunning = run?.status === 'running';
  if (action === 'GET') {
    if (isRunning && !nessus.isHeld && ++run.reads > 1) run.status = run.outcome;
    const history = runs.map(({ id, uuid, status }) => ({ history_id: id, uuid, status }));
    const info = { status: run?.status ?? 'empty', uuid: run?.uuid, targets: run?.targets };
    return [200, { info, history: isCloud || !run ? null : history }];
  }
  if (action === 'GET history' && isCloud) {
    return [
      200,
      { history: runs.map(({ id, uuid, status }) => ({ id, scan_uuid: uuid, status })) },
    ];
  }
  if (action === 'POST launch') {
    if (nessus.edition === 'professional') return [412, { error: 'API is not available' }];
    if (isRunning) return [409, { error: 'The scan is already running' }];
    return [
      200,
      { scan_uuid: nessus.addRun(json?.alt_targets?.join() ?? 'default.example', scanId).uuid },
    ];
  }
  if (action === 'POST stop') {
    if (!isRunning) return [409, { error: 'The scan is not active' }];
    run.status = 'canceled';
    return [200];
  }
  if (action !== 'POST export' || !run) return NOT_FOUND;
  if (json?.format !== 'nessus') return [400, { error: 'Invalid format' }];
  const file = nessus.exports.push({ run, polls: 0 }) - 1;
  return [200, isCloud ? { file } : { file, token: `token${file}` }];
}

function readExport(nessus, made, part) {
  if (!made) return NOT_FOUND;
  if (part === 'status')
    return [200, { status: ++made.polls > 1 ? nessus.exportOutcome : 'loading' }];
  return made.polls > 1 ? [200, reportOf(made.run)] : [409, { error: 'The report is not ready' }];
}

function reportOf({ targets, findings, isTargetUp }) {
  const address = /^[\d.]+$/.test(targets) ? `<tag name="host-ip">${targets}</tag>` : '';
  const host = `<ReportHost name="${escape(targets)}"><HostProperties>${address}</HostProperties>
${findings.map(itemOf).join('\n')}</ReportHost>`;
  return `<?xml version="1.0" ?>
<NessusClientData_v2><Report name="Stand-in">${isTargetUp ? host : ''}</Report></NessusClientData_v2>\n`;
}

function itemOf({ pluginId, name, severity = 2, port = 0, cve }) {
  const rule = `pluginID="${pluginId}" pluginName="${escape(name)}" pluginFamily="General"`;
  const details = `<description>${escape(name)}</description>${cve ? `<cve>${cve}</cve>` : ''}`;
  return `<ReportItem port="${port}" svc_name="general" protocol="tcp" severity="${severity}" ${rule}>${details}</ReportItem>`;
}

function escape(text) {
  return text.replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
