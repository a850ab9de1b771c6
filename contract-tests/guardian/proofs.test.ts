import assert from 'node:assert/strict';
import { nessusHost, nessusItem, nessusReport, trivyReport } from '../../test-support/files.ts';
import { assertFields, eventually } from '../../test-support/suites.ts';
import { GUARDIAN } from '../support/api.ts';
import { newAsset, newTicket } from '../support/guardian-examples.ts';
import { newTeam } from '../support/server.ts';

const CVE = 'CVE-2024-31002';
const TICKETS = `${GUARDIAN}/remediation-tickets/`;

describe('the proof of a ticket', () => {
  let team, vulnerability, scans;
  const scan = (name, cves, query = '') =>
    team.importReport(
      trivyReport(name, cves, { Metadata: { RepoTags: [`${++scans}`] } }),
      `target=${name}${query}`,
    );
  const open = (fields) => newTicket(team, { vulnerability_id: vulnerability.id, ...fields });
  const patch = ({ id }, status) => team.patch(`${TICKETS}${id}/`, { status });
  const states = (...tickets) =>
    Promise.all(
      tickets.map(({ id }) =>
        team.get(`${TICKETS}${id}/`).then(({ status, proof }) => `${status} ${proof}`),
      ),
    );
  beforeEach(async () => {
    [team, scans] = [await newTeam(), 0];
    await scan('a', [CVE]);
    await scan('b', [CVE]);
    [vulnerability] = await team.vulnerabilities();
  });

  it('needs every asset that it covers, and is lost when the flaw returns', async () => {
    const asset_id = vulnerability.affected_assets.find(({ name }) => name === 'a').id;
    const tickets = [await open(), await open({ asset_id }), await open()];
    await patch(tickets[2], 'rejected');
    await scan('a', [], '&dry_run=true');
    assert.deepEqual(await states(...tickets), ['open none', 'open none', 'rejected none']);
    await scan('a', []);
    assert.deepEqual(await states(...tickets), ['open none', 'resolved passed', 'rejected none']);
    await scan('b', []);
    assert.deepEqual(await states(...tickets), [
      'resolved passed',
      'resolved passed',
      'rejected none',
    ]);
    await scan('c', [CVE]);
    assert.deepEqual(await states(...tickets), ['open failed', 'resolved passed', 'rejected none']);
    const history = await team.list(`${GUARDIAN}/vulnerabilities/${vulnerability.id}/history/`);
    assert.ok(
      history.some(
        ({ text }) => text === 'Ticket REM-1 is open. A scan by trivy (target c) finds it again.',
      ),
    );
  });

  it("is no person's word, until a scan bears that out", async () => {
    const ticket = await open();
    await team.patch(`${GUARDIAN}/vulnerabilities/${vulnerability.id}/`, { status: 'resolved' });
    await scan('a', []);
    assert.deepEqual(await states(ticket), ['open none']);
    await scan('b', []);
    assert.deepEqual(await states(ticket), ['resolved passed']);

    // Whoever opens it again has a reason, which the next clean scan does not overrule.
    await patch(ticket, 'in_progress');
    await scan('b', []);
    assert.deepEqual(await states(ticket), ['in_progress none']);
    await team.expect(409, 'POST', `${TICKETS}${ticket.id}/recheck/`);
    assertFields(await patch(ticket, 'resolved'), { proof: 'passed' });
  });

  it('fails only on a scan that is newer than the claim', async () => {
    const report = (tags) => nessusReport(nessusHost('192.0.2.7', [nessusItem(57608)], tags));
    await team.importReport(report({}), 'target=office');
    [vulnerability] = await team.vulnerabilities('q=57608');
    const ticket = await open();
    assertFields(await patch(ticket, 'resolved'), { proof: 'awaited' });
    await eventually(async () =>
      /a new nessus report under the target office/.test(
        (await team.get(`${TICKETS}${ticket.id}/`)).proof_note,
      ),
    );
    await team.importReport(report({}), 'target=office');
    await team.importReport(report({ HOST_END: 'Mon Mar  2 02:41:07 2020' }), 'target=office');
    assert.deepEqual(await states(ticket), ['resolved awaited']);
    await team.importReport(report({ os: 'Linux' }), 'target=office');
    assert.deepEqual(await states(ticket), ['open failed']);
  });

  it('cannot be asked for where no scan could give it', async () => {
    const { id: asset_id } = await newAsset(team);
    const byHand = await team.post(`${GUARDIAN}/vulnerabilities/`, {
      asset_id,
      title: 'No lock',
      severity: 'low',
    });
    for (const ticket of [await newTicket(team), await open({ vulnerability_id: byHand.id })]) {
      await team.expect(409, 'POST', `${TICKETS}${ticket.id}/recheck/`);
      assertFields(await patch(ticket, 'resolved'), { status: 'resolved', proof: 'none' });
    }
    const json = { title: 'x', description: '', priority: 'low', assigned_to: 'x', asset_id };
    await team.post(TICKETS, json, 400);
    await team.post(TICKETS, { ...json, vulnerability_id: vulnerability.id }, 404);
  });
});
