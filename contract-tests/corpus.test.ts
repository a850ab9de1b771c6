// Real reports and feeds, which their licences keep out of this repository.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectPath } from '../scripts/project.ts';
import { assertFields, describeWith } from '../test-support/suites.ts';
import { newTeam } from './support/server.ts';

const CORPUS = process.env.CORPUS_DIR ?? projectPath('..', 'shared', 'corpus');
const MANIFEST = join(CORPUS, 'manifest.json');
const REPORTS = ['trivy-json', 'nessus-xml'];
const FEEDS = [
  'urlhaus-csv',
  'openphish-txt',
  'firehol-netset',
  'feodo-txt',
  'tor-exit-list',
  'spamhaus-drop',
];

const entries = existsSync(MANIFEST) ? JSON.parse(readFileSync(MANIFEST, 'utf8')) : [];
const filesOf = (formats) => entries.filter(({ format }) => formats.includes(format));

describeWith(entries.length > 0, 'a corpus of real files in CORPUS_DIR', 'real files', () => {
  it('include every format that is to be tried', () => {
    assert.deepEqual(
      [...REPORTS, ...FEEDS].filter((format) => filesOf([format]).length === 0),
      [],
    );
  });

  for (const { path, expect } of filesOf(REPORTS)) {
    it(`${path} gives its records, hosts and CVEs, once`, async () => {
      const [team, content] = [await newTeam(), readFileSync(join(CORPUS, path))];
      assert.equal((await team.importReport(content)).records, expect.records);
      assert.deepEqual(
        (await team.assets())
          .map(({ name }) => name)
          .sort()
          .slice(0, 20),
        expect.hosts,
      );
      assert.deepEqual(
        (await team.vulnerabilities()).flatMap(({ cve_id }) => cve_id ?? []).sort(),
        expect.cves,
      );
      assertFields(await team.importReport(content), { created: 0, reopened: 0, closed: 0 });
    });
  }

  for (const { path, expect } of filesOf(FEEDS)) {
    it(`${path} gives its indicators and nothing else, once`, async () => {
      const [team, content] = [await newTeam(), readFileSync(join(CORPUS, path))];
      const { indicators, skipped } = await team.importFeed(content);
      // The manifest counts URLs as written, and a few in a thousand are one URL spelled twice.
      const merged = expect.indicators - indicators - skipped;
      assert.ok(
        merged >= 0 && merged <= (expect.detail.by_type.url ?? 0) / 200,
        `${merged} merged`,
      );
      assert.ok(skipped <= (expect.detail.non_public?.length ?? 0));
      const hits = await team.lookUp(...expect.sample.map(({ value }) => value));
      assert.deepEqual(
        hits.map(({ type, match }) => [type, match]),
        expect.sample.map(({ type }) => [type, 'exact']),
      );
      assert.ok(
        (await team.lookUp(...expect.not_indicators)).every(({ match }) => match !== 'exact'),
      );
      assertFields(await team.importFeed(content), { created: 0, updated: 0 });
    });
  }
});
