import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { PLATFORM_TEAM } from '../../db/team-db.ts';
import { trivyReport } from '../../test-support/files.ts';
import { serve } from '../../test-support/stand-ins/server.ts';
import { assertFields, eventually } from '../../test-support/suites.ts';
import { DATA } from '../support/api.ts';
import { newSettings, startServer } from '../support/server.ts';
import { hurried } from '../support/store.ts';

const CVES = `${DATA}/cves`;
const [FIRST, SECOND, THIRD] = ['CVE-2024-1001', 'CVE-2024-1002', 'CVE-2024-1003'];

function kev(day, ...ids) {
  const vulnerabilities = ids.map((cveID) => ({
    cveID,
    dateAdded: '2026-01-05',
    knownRansomwareCampaignUse: 'Unknown',
  }));
  return JSON.stringify({
    catalogVersion: '1',
    dateReleased: `2026-01-${day}T00:00:00Z`,
    count: ids.length,
    vulnerabilities,
  });
}

/** NVD's API, with one record a page. */
function nvdPage({ startIndex, lastModStartDate: from, lastModEndDate: to }) {
  if (!from !== !to) return [404, '', { message: 'Both dates are required.' }];
  const all = (from ? [] : [FIRST, THIRD]).map((id) => ({
    cve: { id, metrics: { cvssMetricV31: [{ cvssData: { baseScore: 9.8 } }] } },
  }));
  const vulnerabilities = all.slice(Number(startIndex), Number(startIndex) + 1);
  return [
    200,
    {
      resultsPerPage: vulnerabilities.length,
      startIndex,
      totalResults: all.length,
      vulnerabilities,
    },
  ];
}

describe('CVE facts', () => {
  let server, admin, team;
  beforeEach(async () => {
    server = await startServer(await newSettings({ OUTBOUND_ALLOW: '127.0.0.1' }));
    [admin, team] = [await server.anonymous.superuser(), await server.anonymous.newTeam()];
    const severities = [
      [FIRST, 'CRITICAL'],
      [SECOND, 'HIGH'],
      [THIRD, 'MEDIUM'],
    ];
    await team.importReport(
      trivyReport(
        'a',
        severities.map(([VulnerabilityID, Severity]) => ({ VulnerabilityID, Severity })),
      ),
    );
  });
  afterEach(() => server.stop());
  const upload = (raw, status = 201) =>
    admin.expect(status, 'POST', `${CVES}/imports?wait=true`, { raw });
  const ranked = async () =>
    (await team.vulnerabilities('sort=risk'))
      .map(({ cve_id, risk_score }) => `${cve_id.at(-1)}:${risk_score}`)
      .join(' ');
  const rankedAs = (wanted) => eventually(ranked, (order) => order === wanted);
  const source = async (name) =>
    (await team.get(`${CVES}/sources`)).find((each) => each.name === name);
  const whenSource = (name, isDone) => hurried(team, () => source(name), isDone, PLATFORM_TEAM);
  const refresh = (name) => admin.expect(202, 'POST', `${CVES}/sources/${name}/refresh`);

  it('are unknown until they are loaded, and then rank what is stored and what comes', async () => {
    assert.deepEqual(
      [await ranked(), (await team.vulnerabilities())[0].is_kev],
      ['1:47 2:40 3:27', null],
    );
    assert.ok((await team.get(`${CVES}/sources`)).every(({ enabled }) => !enabled));
    await upload(kev(10, THIRD));
    await rankedAs('3:57 1:47 2:40');
    assert.deepEqual(
      (await team.vulnerabilities()).map(({ is_kev }) => is_kev),
      [false, false, true],
    );

    await upload(
      gzipSync(
        `#model_version:v1,score_date:2026-01-10T00:00:00+0000\ncve,epss,percentile\n${SECOND},0.57,0.98\n`,
      ),
    );
    await rankedAs('2:60 3:57 1:47');
    assert.equal(
      (await team.vulnerabilities())[1].risk_reasons[1].reason,
      '57% likely to be exploited within 30 days (EPSS)',
    );
    const other = await team.newTeam();
    await other.importReport(trivyReport('b', [THIRD]));
    assertFields((await other.vulnerabilities('is_kev=true'))[0], {
      risk_score: 70,
      priority: 'immediate',
    });

    assertFields(await upload(kev(11, FIRST)), { changed: 1, removed: 1 });
    await rankedAs('1:77 2:60 3:27');
  });

  it('are never lost to a file that is empty, cut off, short of its count, older or a web page', async () => {
    await upload(kev(10, FIRST, THIRD));
    for (const file of [
      kev(11),
      kev(11, FIRST).slice(0, -5),
      kev(11, FIRST).replace('"count":1', '"count":2'),
      kev('09', FIRST),
      '<html>',
      '',
    ]) {
      await upload(file, 400);
    }
    assertFields(await upload(kev(10, FIRST, THIRD)), { changed: 0, removed: 0 });
  });

  it('are downloaded once enabled, and a failure shows without losing them', async () => {
    const feed = await serve({ file: kev(10, THIRD) }, () => [200, feed.file]);
    feed.throttleNext(1);
    await admin.expect(200, 'PATCH', `${CVES}/sources/kev`, {
      json: { enabled: true, url: `${feed.url}/kev.json?key=secret` },
    });
    assertFields(await whenSource('kev', ({ records }) => records), {
      records: 1,
      last_error: null,
      url: `${feed.url}/kev.json`,
    });
    feed.file = '<!DOCTYPE html><html>Maintenance</html>';
    await refresh('kev');
    assertFields(await whenSource('kev', ({ last_error }) => last_error), {
      records: 1,
      as_of: '2026-01-10T00:00:00.000Z',
    });
    await rankedAs('3:57 1:47 2:40');
  });

  it("walk NVD's pages, then ask only for changes, and score what no scanner did", async () => {
    const nvd = await serve({}, ({ query }) => nvdPage(query));
    nvd.failNext(403);
    await admin.expect(200, 'PATCH', `${CVES}/sources/nvd`, {
      json: { enabled: true, url: nvd.url },
    });
    const { last_success } = await whenSource('nvd', ({ records }) => records === 2);
    await eventually(async () => (await team.vulnerabilities()).at(-1).risk_score === 49);
    await refresh('nvd');
    await whenSource('nvd', (each) => each.last_success > last_success);
    assert.deepEqual(
      nvd.requests.map(({ query }) => [query.startIndex, 'lastModStartDate' in query]),
      [
        ['0', false],
        ['0', false],
        ['1', false],
        ['0', true],
      ],
    );
  });
});
