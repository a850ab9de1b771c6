// Real reports and feeds, which their licences keep out of this repository.
import assert from 'node:assert/strict';
import { createReadStream, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openText } from '../platform/files/text.ts';
import { Warnings } from '../platform/files/warnings.ts';
import { cveParsers } from '../plugins/cve-parsers/index.ts';
import { reportParsers } from '../plugins/report-parsers/index.ts';
import { CORPUS } from '../test-support/corpus.ts';
import { assertFields, describeWith } from '../test-support/suites.ts';
import { newTeam } from './support/server.ts';

const MANIFEST = join(CORPUS, 'manifest.json');
const REPORTS = reportParsers
  .map(({ format }) => format)
  .filter((name) => !/^(generic|merlon)/.test(name));
const NAMED_AS_WRITTEN = ['trivy-json', 'nessus-xml'];
const CVE_FACTS = ['kev-json', 'epss-csv', 'nvd-json', 'cve-json5'];
const FEEDS = [
  'urlhaus-csv',
  'openphish-txt',
  'firehol-netset',
  'feodo-txt',
  'tor-exit-list',
  'spamhaus-drop',
  'feodo-csv',
  'hosts-file',
  'malwarebazaar-csv',
  'misp-event',
  'phishtank-json',
  'stix-bundle',
  'threatfox-csv',
];

const entries = existsSync(MANIFEST) ? JSON.parse(readFileSync(MANIFEST, 'utf8')) : [];
const filesOf = (formats) => entries.filter(({ format }) => formats.includes(format));

describeWith(entries.length > 0, 'a corpus of real files in CORPUS_DIR', 'real files', () => {
  it('include every format that is to be tried', () => {
    assert.deepEqual(
      [...REPORTS, ...FEEDS, ...CVE_FACTS].filter((format) => filesOf([format]).length === 0),
      [],
    );
  });

  for (const { path, format, expect } of filesOf(REPORTS)) {
    it(`${path} gives its records and CVEs, once`, async () => {
      const [team, content] = [await newTeam(), readFileSync(join(CORPUS, path))];
      const query = `target=test${content.length < 4 ? `&format=${format}` : ''}`;
      assertFields(await team.importReport(content, query), { format, records: expect.records });
      const names = (await team.assets()).map(({ name }) => name).sort();
      if (NAMED_AS_WRITTEN.includes(format)) assert.deepEqual(names.slice(0, 20), expect.hosts);
      const found = await team.vulnerabilities();
      assert.deepEqual(found.flatMap(({ cve_id }) => cve_id ?? []).sort(), expect.cves);
      assertFields(await team.importReport(content, query), { created: 0, reopened: 0, closed: 0 });
      assert.deepEqual(await team.vulnerabilities(), found);
    });
  }

  for (const { path, format, expect } of filesOf(CVE_FACTS)) {
    it(`${path} gives its facts`, async () => {
      const [{ head, text }, warnings] = [
        await openText(createReadStream(join(CORPUS, path))),
        new Warnings(),
      ];
      const parser = cveParsers.find((each) => each.recognises(head));
      const { entries } = await parser.parse(text, warnings);
      assert.deepEqual(
        [parser.format, entries.size, warnings.list()],
        [format, expect.records, []],
      );
      for (const { cve, epss, cveID, dateAdded } of expect.sample ?? []) {
        assertFields(entries.get(cve ?? cveID), cve ? { score: epss } : { date_added: dateAdded });
      }
      for (const { cvss_score, cvss_vector } of expect.scores ? entries.values() : []) {
        assert.ok(
          expect.scores.some(({ score, vector }) => score === cvss_score && vector === cvss_vector),
        );
      }
    });
  }

  for (const { path, expect } of filesOf(FEEDS)) {
    it(`${path} gives its indicators and nothing else, once`, async () => {
      const [team, content] = [await newTeam(), readFileSync(join(CORPUS, path))];
      const { indicators } = await team.importFeed(content);
      // The manifest counts URLs as written, and a few in a thousand are one URL spelled twice.
      const { by_type, non_public = [] } = expect.detail;
      const fewer = expect.indicators - indicators;
      assert.ok(
        fewer >= 0 && fewer <= non_public.length + (by_type.url ?? 0) / 200,
        `${fewer} fewer`,
      );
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
