// What the documented examples of guardian, the scan scope and the CVE facts need.
import { example } from '../../test-support/files.ts';
import { eventually } from '../../test-support/suites.ts';
import { DATA, GUARDIAN, TOOLS } from './api.ts';

const TICKET = {
  title: 'Patch',
  description: 'Upgrade it.',
  priority: 'high',
  assigned_to: 'ops@example.com',
};

/** The server's own loopback port, which it is not allowed to call. */
export const nowhere = ({ connection }) => `http://127.0.0.1:${connection.settings.LOCAL_PORT}`;

export function create(team, kind, json) {
  return team.expect(201, 'POST', `${GUARDIAN}/${kind}/`, { json });
}

export function newAsset(team, fields = {}) {
  return create(team, 'assets', {
    name: 'web-01',
    asset_type: 'server',
    ip_address: '192.0.2.10',
    ...fields,
  });
}

export function newTicket(team, fields = {}) {
  return create(team, 'remediation-tickets', { ...TICKET, ...fields });
}

export function newScanner(
  team,
  vendor = 'Tenable',
  { url = nowhere(team), credentials = { api_key: 'a:b' }, config } = {},
) {
  return create(team, 'scanners', {
    name: vendor,
    vendor,
    scanner_type: 'network',
    api_url: url,
    ...credentials,
    config,
  });
}

export function newIntegration(
  team,
  platform = 'Jira',
  { url = nowhere(team), credentials = {}, config } = {},
) {
  const integration_type = /jira|github/i.test(platform) ? 'ticketing' : 'notification';
  return create(team, 'integrations', {
    name: platform,
    platform,
    integration_type,
    api_url: url,
    credentials,
    config,
  });
}

export async function approve(team, target) {
  const scope = `${TOOLS}/admin/teams/${team.teamId}/scan-scope`;
  return (await team.superuser()).expect(201, 'POST', scope, { json: { target } });
}

async function newScan(team, schedule = 'immediate') {
  const [asset, scanner] = [
    await newAsset(team),
    await newScanner(team),
    await approve(team, '192.0.2.10'),
  ];
  return team.expect(202, 'POST', `${GUARDIAN}/assets/${asset.id}/scan/`, {
    json: { scanner_id: scanner.id, schedule },
  });
}

async function newVulnerabilityId(team) {
  const json = {
    asset_id: (await newAsset(team)).id,
    title: crypto.randomUUID(),
    severity: 'high',
  };
  return (await create(team, 'vulnerabilities', json)).id;
}

/** One of everything that guardian lists. */
export async function fillGuardian(team) {
  await team.importReport(example('trivy-report.json'));
  await newScan(team, 'daily');
  await newIntegration(team);
  await newTicket(team);
}

const idOf = (make) => async (team) => (await make(team)).id;

export const GUARDIAN_RECORDS = {
  [`${GUARDIAN}/assets/{id}`]: idOf(newAsset),
  [`${GUARDIAN}/vulnerabilities/{id}`]: newVulnerabilityId,
  [`${GUARDIAN}/imports/{id}`]: idOf((team) => team.importReport(example('office.nessus'))),
  [`${GUARDIAN}/scanners/{id}`]: idOf(newScanner),
  [`${GUARDIAN}/integrations/{id}`]: idOf(newIntegration),
  [`${GUARDIAN}/remediation-tickets/{id}`]: idOf(async (team) =>
    newTicket(team, { integration_id: (await newIntegration(team)).id }),
  ),
  [`${GUARDIAN}/scan-schedules/{id}`]: async (team) => (await newScan(team, 'daily')).schedule_id,
  [`${GUARDIAN}/scan-jobs/{id}`]: async (team) => {
    const { id } = await newScan(team);
    await eventually(async () => (await team.get(`${GUARDIAN}/scan-jobs/${id}/`)).completed_at);
    return id;
  },
  [`${TOOLS}/admin/teams/{team_id}`]: (team) => team.teamId,
  [`${TOOLS}/admin/teams/{team_id}/scan-scope/{id}`]: idOf((team) =>
    approve(team, '203.0.113.0/24'),
  ),
  [`${DATA}/cves/imports/{id}`]: async (team) =>
    (
      await (
        await team.superuser()
      ).expect(202, 'POST', `${DATA}/cves/imports`, { raw: 'cve,epss\nCVE-1999-0001,0.1' })
    ).id,
  [`${DATA}/cves/sources/{name}`]: async (team) => {
    for (const name of ['kev', 'epss', 'nvd']) {
      await (
        await team.superuser()
      ).expect(200, 'PATCH', `${DATA}/cves/sources/${name}`, { json: { url: nowhere(team) } });
    }
    return 'kev';
  },
};

export const GUARDIAN_SCENES = {
  'Register a scanner': (caller) => ({ body: { api_url: nowhere(caller) } }),
  'Add an integration': (caller) => ({ body: { api_url: nowhere(caller) } }),
  'Record a vulnerability by hand': async (_, owner) => ({
    body: { asset_id: (await newAsset(owner)).id },
  }),
  'Triage many vulnerabilities': async (_, owner) => ({
    body: { ids: [await newVulnerabilityId(owner)] },
  }),

  async "Ask for proof of a ticket's fix"(_, owner) {
    await owner.importReport(example('trivy-report.json'));
    const [{ id: vulnerability_id }] = await owner.vulnerabilities('cve=CVE-2023-4863');
    return { path: { id: (await newTicket(owner, { vulnerability_id })).id } };
  },

  async 'Scan an asset'(_, owner) {
    await approve(owner, '192.0.2.10');
    return { body: { scanner_id: (await newScanner(owner)).id } };
  },
};
