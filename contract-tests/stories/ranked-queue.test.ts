import assert from 'node:assert/strict';
import { realFile } from '../../test-support/corpus.ts';
import { assertFields, eventually } from '../../test-support/suites.ts';
import { DATA, GUARDIAN, RESPONDER } from '../support/api.ts';
import { follow, go, openAs, see } from '../support/browser.ts';
import { imported } from '../support/cloud.ts';
import { launchAt } from '../support/networks.ts';
import { describeStory, newStage } from './stage.ts';

const [FREETYPE, LOG4SHELL] = ['CVE-2020-15999', 'CVE-2021-44228'];

describeStory('one ranked queue', () => {
  it('lifts a CVE when its instance is opened or CISA lists it, and finds a listed product in the inventory', async () => {
    const { server, team, account, scan } = await newStage();
    const rescan = () =>
      scan({ check_ids: ['AWS_EC2_004', 'AWS_VPC_003'] }).then(() => imported(team));
    const queue = () => team.vulnerabilities('sort=risk&is_open=true&limit=100');
    const placeOf = async (cve) => (await queue()).findIndex(({ cve_id }) => cve_id === cve);
    const catalog = JSON.parse(
      realFile('enrichment/kev-json/known_exploited_vulnerabilities.json'),
    );
    async function publishCatalog(...leftOut) {
      const vulnerabilities = catalog.vulnerabilities.filter(
        ({ cveID }) => !leftOut.includes(cveID),
      );
      const raw = JSON.stringify({ ...catalog, count: vulnerabilities.length, vulnerabilities });
      await (await team.superuser()).expect(201, 'POST', `${DATA}/cves/imports?wait=true`, { raw });
      await imported(team);
    }
    await publishCatalog(FREETYPE, LOG4SHELL);

    // Nessus knows one machine by its address, Trivy the other by its name, and AWS both.
    const [legacy, shop] = [
      await launchAt(account, 'legacy', '192.168.2.104'),
      await launchAt(account, 'shop', '10.7.0.15'),
    ];
    const trivy = JSON.parse(realFile('scan/trivy-json/scheme_2_many_vulns.json'));
    await team.importReport(
      realFile('scan/nessus-xml/nessus_report_local_3.nessus'),
      'target=office',
    );
    await team.importReport(
      JSON.stringify({ ...trivy, ArtifactName: 'ip-10-7-0-15', ArtifactType: 'filesystem' }),
      'target=shop',
    );
    const before = await team.assets();
    await rescan();
    const machines = (await team.assets()).filter(({ cloud }) =>
      cloud?.resource_id.includes(':instance/'),
    );
    const idOf = (name) => before.find((asset) => asset.name === name).id;
    assert.deepEqual(
      [legacy, shop].map(
        ({ InstanceId }) => machines.find(({ cloud }) => cloud.resource_id.endsWith(InstanceId)).id,
      ),
      [idOf('192.168.2.104'), idOf('ip-10-7-0-15')],
    );

    const worst = (await team.vulnerabilities(`sort=risk&asset_id=${idOf('ip-10-7-0-15')}`))[0]
      .cve_id;
    assert.ok((await placeOf(worst)) > 0);
    await shop.open(22);
    await rescan();
    const [top] = await queue();
    const why = top.risk_reasons.find(({ detail }) => detail).detail;
    assert.equal(top.cve_id, worst);
    assert.match(why, new RegExp(`^ip-10-7-0-15: .*22.*${shop.GroupId}`));
    const history = await team.list(`${GUARDIAN}/vulnerabilities/${top.id}/history/`);
    assert.match(history[0].text, /now faces the internet/);

    // The billing service has only an SBOM, which no scanner has judged.
    const sbom = JSON.parse(realFile('scan/cyclonedx-json/log4j.json'));
    await team.importReport(
      JSON.stringify({ ...sbom, metadata: undefined, vulnerabilities: undefined }),
      'target=billing',
    );
    const placeBefore = await placeOf(FREETYPE);
    await publishCatalog();
    assert.ok(placeBefore > 0);
    assert.equal(await placeOf(FREETYPE), 0);
    const answer = await team.get(`${GUARDIAN}/exposure/?cve=${LOG4SHELL}`);
    assertFields(answer, {
      verdict: 'possibly_exposed',
      is_kev: true,
      product: 'Apache Log4j2',
      asset_count: 1,
    });
    assertFields(answer.matches[0], {
      asset_name: 'billing',
      component: 'org.apache.logging.log4j:log4j-core',
      version: '2.13.2',
    });
    const [alert] = await eventually(
      () => team.list(`${RESPONDER}/alerts?source=exposure`),
      (all) => all.length > 0,
    );
    assertFields(alert, { asset_ids: [answer.matches[0].asset_id], dedup_key: LOG4SHELL });

    const page = await openAs(server, team, '/vulnerabilities');
    await see(page.getByRole('row').nth(1), FREETYPE);
    await go(page, `/vulnerabilities/${top.id}`);
    await see(page, why);
    await follow(page, 'Where else may it be?');
    await page.getByLabel('A CVE, or a product').fill(LOG4SHELL);
    await see(page, 'log4j-core 2.13.2');
  });
});
