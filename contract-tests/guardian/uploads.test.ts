import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import {
  example,
  nessusHost,
  nessusItem,
  nessusReport,
  trivyReport,
  zip,
} from '../../test-support/files.ts';
import { assertFields, eventually } from '../../test-support/suites.ts';
import { DATA, GUARDIAN } from '../support/api.ts';
import { newTeam } from '../support/server.ts';

const IMPORTS = `${GUARDIAN}/imports/`;
const [NESSUS, TRIVY] = [example('office.nessus'), example('trivy-report.json')];

async function multipart(...fields) {
  const form = new FormData();
  for (const [name, value] of fields)
    form.append(name, typeof value === 'string' ? value : new Blob([value]));
  const encoded = new Response(form);
  const headers = { 'Content-Type': encoded.headers.get('Content-Type') };
  return { raw: Buffer.from(await encoded.arrayBuffer()), headers };
}

describe('uploading a report', () => {
  let team;
  beforeEach(async () => (team = await newTeam()));
  const upload = (status, options) => team.expect(status, 'POST', `${IMPORTS}?wait=true`, options);
  const assertNothingStored = async () =>
    assert.deepEqual([await team.assets(), await team.vulnerabilities()], [[], []]);

  it('answers 202 at once, and the record can be read until it has completed', async () => {
    const queued = await team.expect(202, 'POST', IMPORTS, { raw: TRIVY });
    assertFields(queued, { status: 'queued', records: null });
    const done = await eventually(
      () => team.get(`${IMPORTS}${queued.id}/`),
      (each) => each.completed_at,
    );
    assertFields(done, {
      status: 'completed',
      format: 'trivy-json',
      records: 3,
      created: 3,
      warnings: [],
    });
    await team.expect(404, 'GET', `${DATA}/imports/${queued.id}`);
  });

  it('reads the same file raw, packed, re-encoded or as a form field', async () => {
    await team.importReport(NESSUS, '');
    for (const options of [
      { raw: NESSUS, headers: { 'Content-Type': 'application/x-www-form-urlencoded' } },
      { raw: NESSUS, headers: { 'Content-Type': 'application/json' } },
      { raw: gzipSync(NESSUS) },
      { raw: zip({ 'scans/': '', 'scans/office.nessus': NESSUS, '__MACOSX/._office': 'x' }) },
      { raw: Buffer.from(`\ufeff${String(NESSUS).replaceAll('\n', '\r\n')}`, 'utf16le') },
      await multipart(['note', 'ignored'], ['file', gzipSync(NESSUS)]),
    ]) {
      assertFields(await upload(201, options), { format: 'nessus-xml', records: 3, unchanged: 3 });
    }
  });

  it('names the cause and the place of a file that cannot be read, and stores nothing', async () => {
    const secondHost = NESSUS.indexOf('SMB does not');
    for (const [raw, message] of [
      [NESSUS.subarray(0, secondHost), /XML is cut off at line 34, column \d+/],
      [TRIVY.subarray(0, TRIVY.indexOf('shop:1.0') + 3), /JSON is cut off.* line 4, column 19/],
      [
        String(TRIVY).replace('"ArtifactType":', '"ArtifactType"'),
        /colon expected at line 5, column 18/,
      ],
      [
        '{"ArtifactName": "a", "Results": [{"Target": "t", "Secrets": 5}]}',
        /Results\[0\].Secrets must be a list/,
      ],
      ['<html><body>Sign in</body></html>', /no format .*trivy-json, nessus-xml.* line 1 .*<html>/],
      [example('urlhaus.csv'), /no format/],
      [gzipSync(NESSUS).subarray(0, 300), /gzip file is cut off within its 300 bytes/],
      [zip({ 'a.nessus': NESSUS, 'b.json': TRIVY }), /holds 2: a.nessus, b.json/],
    ]) {
      const refusal = await upload(400, { raw });
      assert.match(refusal.message, message);
      assertFields(await team.get(`${IMPORTS}${refusal.details.import_id}/`), {
        status: 'failed',
        error: refusal.message,
      });
    }
    await assertNothingStored();
  });

  it('closes nothing when a later report is cut off or in another format than named', async () => {
    await team.importReport(NESSUS);
    await team.importReport(
      NESSUS.subarray(0, NESSUS.lastIndexOf('<ReportItem')),
      'target=test',
      400,
    );
    assert.match(
      (await team.importReport('<html/>', 'target=test&format=nessus', 400)).message,
      /<html> and not/,
    );
    assert.equal((await team.vulnerabilities('status=open')).length, 3);
  });

  it('refuses a file over the limit, however it is sent', async () => {
    const raw = Buffer.concat([TRIVY, Buffer.alloc(5 * 2 ** 20, ' ')]);
    const form = await multipart(['file', raw]);
    const chunked = { 'Transfer-Encoding': 'chunked' };
    for (const options of [
      { raw },
      { raw, headers: chunked },
      { ...form, headers: { ...form.headers, ...chunked } },
    ]) {
      assert.match((await upload(413, options)).message, /limit of 4 MB/);
    }
    await assertNothingStored();
  });

  it('refuses a multipart body that is broken, or has no one file', async () => {
    const whole = await multipart(['file', TRIVY]);
    for (const [options, message] of [
      [await multipart(['report', TRIVY]), /no field named "file"/],
      [await multipart(['file', TRIVY], ['file', NESSUS]), /one file at a time/],
      [await multipart(['file', TRIVY], ['target', 'shop']), /"target" in the query/],
      [{ ...whole, raw: whole.raw.subarray(0, -60) }, /multipart body is not valid/],
      [
        { ...whole, headers: { 'Content-Type': 'multipart/form-data' } },
        /multipart body is not valid/,
      ],
    ]) {
      assert.match((await upload(400, options)).message, message);
    }
    await assertNothingStored();
  });

  it('stores findings that hold NUL, and stores them once', async () => {
    const odd = nessusItem(2, { plugin_output: 'at /a%00b: x\0y&#0;' });
    const xml = nessusReport(nessusHost('192.0.2.5', [nessusItem(1), odd, nessusItem(3)]));
    const json = trivyReport('a\0b', [
      { VulnerabilityID: 'CVE-2024-0001', PkgName: 'x\0y\ud800', Title: '\0' },
    ]);
    for (const [raw, count] of [
      [xml, 3],
      [json, 1],
    ]) {
      assert.equal((await team.importReport(raw)).created, count);
      const before = [await team.assets(), await team.vulnerabilities()];
      assertFields(await team.importReport(raw), { created: 0, unchanged: count, closed: 0 });
      assert.deepEqual([await team.assets(), await team.vulnerabilities()], before);
    }
  });
});
