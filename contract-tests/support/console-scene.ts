// A team with something on every page of the console.
import { readFileSync } from 'node:fs';
import { projectPath } from '../../scripts/project.ts';
import { example } from '../../test-support/files.ts';
import { eventually } from '../../test-support/suites.ts';
import { AGENTS, CSPM, DATA, GUARDIAN, RESPONDER, TOOLS } from './api.ts';
import { storeScan } from './cloud-examples.ts';
import { daysAgo, dnsQuery, sendEvents } from './data.ts';
import { enable, execute, pendingApproval } from './playbooks.ts';

const upload = (team, path, raw) => team.expect(201, 'POST', `${path}&wait=true`, { raw });

/** Gives the ids that the pages' paths need. */
export async function fillScene(team) {
  const ids = { ...(await fillExposure(team)), ...(await fillIntelligence(team)) };
  return { ...ids, ...(await fillCloud(team)), ...(await fillResponse(team, ids)) };
}

async function fillExposure(team) {
  const findings = readFileSync(projectPath('console', 'sample', 'findings.csv'));
  await upload(team, `${GUARDIAN}/imports/?target=inventory`, example('assets.csv'));
  await upload(team, `${GUARDIAN}/imports/?target=sample`, findings);
  await upload(team, `${GUARDIAN}/imports/?target=shop`, example('trivy-report.json'));
  await upload(team, `${GUARDIAN}/imports/?target=office`, example('office.nessus'));
  const [{ id, affected_assets }] = await team.list(
    `${GUARDIAN}/vulnerabilities/?cve=CVE-2021-44228`,
  );
  await team.patch(`${GUARDIAN}/vulnerabilities/${id}/`, {
    remediation_deadline: daysAgo(2),
    assigned_to: team.email,
  });
  const ticket = {
    title: 'Upgrade Log4j',
    description: 'In the shop.',
    priority: 'immediate',
    assigned_to: 'Web team',
  };
  await team.post(`${GUARDIAN}/remediation-tickets/`, { ...ticket, vulnerability_id: id });
  await team.post(`${GUARDIAN}/scanners/`, {
    name: 'Office Nmap',
    vendor: 'nmap',
    scanner_type: 'network',
  });
  return { vulnerability: id, asset: affected_assets[0].id };
}

async function fillIntelligence(team) {
  const value = 'bad-host.example.com';
  await upload(team, `${DATA}/imports?source=URLhaus`, example('urlhaus.csv'));
  await upload(team, `${DATA}/imports?source=Notes&threat_level=botnet`, example('indicators.txt'));
  await sendEvents(team, dnsQuery(value));
  const [{ id }] = await team.list(`${DATA}/indicators/search?q=${value}`);
  const { task_id } = await team.post(
    `${AGENTS}/analyze`,
    { ioc: { type: 'domain', value }, pap: 'red' },
    202,
  );
  const { example: parameters } = await team.get(`${TOOLS}/email_analyzer/info`);
  const { execution_id } = await team.post(
    `${TOOLS}/email_analyzer/execute`,
    { parameters, async_mode: false },
    200,
  );
  return { indicator: id, analysis: task_id, execution: execution_id };
}

async function fillCloud(team) {
  await storeScan(team, { AWS_S3_001: { invoices: 'passed', backups: 'failed', logs: 'failed' } });
  const scan = await storeScan(team, {
    AWS_S3_001: { invoices: 'failed', backups: 'passed', logs: 'error' },
    AWS_S3_003: { invoices: 'failed', backups: 'passed', logs: 'failed' },
  });
  const mute = {
    check_id: 'AWS_S3_003',
    resource_id: 'arn:aws:s3:::logs',
    reason: 'Logs are append-only.',
  };
  await team.post(`${CSPM}/mutes`, { ...mute, expires_at: daysAgo(-30) });
  return { scan };
}

async function fillResponse(team, { asset }) {
  const [alert] = await eventually(
    () => team.list(`${RESPONDER}/alerts?source=sighting`),
    (all) => all.length > 0,
  );
  const opened = await team.post(`${RESPONDER}/cases`, {
    title: 'The shop looked up a botnet domain',
    severity: 'high',
    alert_ids: [alert.id],
    asset_ids: [asset],
  });
  await team.post(`${RESPONDER}/cases/${opened.id}/comments`, {
    text: 'One query so far. Asking to block it.',
  });
  await enable(team, 'block_indicator');
  const run = await execute(
    team,
    'block_indicator',
    { indicator: 'bad-host.example.com', reason: 'Seen from the shop.' },
    { incident_id: opened.id },
  );
  await pendingApproval(team, run);
  return { alert: alert.id, case: opened.id, run: run.run_id };
}
