import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DAY, fromNow } from '../../platform/clock.ts';
import { projectPath } from '../../scripts/project.ts';
import { records } from '../../test-support/mmdb.ts';
import { startCrtSh } from '../../test-support/stand-ins/crtsh.ts';
import { assertFields, describeWith } from '../../test-support/suites.ts';
import {
  finds,
  passes,
  refuses,
  resultsOf,
  toolServer,
  toolTeam,
  useProvider,
} from '../support/tools.ts';

const CORPUS = process.env.CORPUS_DIR ?? projectPath('..', 'shared', 'corpus');

const inDays = (days) => fromNow(days * DAY);

describe('the tools that read public records', () => {
  let team, server;
  before(async () => {
    [team, server] = [await toolTeam(), await toolServer()];
  });

  describe('whois_lookup', () => {
    const TOOL = 'whois_lookup';
    before(() => {
      const { domains, networks, systems } = server.rdap;
      Object.assign(domains, {
        'settled.example': { created_date: inDays(-31), expires_date: inDays(31) },
        'just-registered.example': { created_date: inDays(-29), expires_date: inDays(29) },
        'lapsed.example': { expires_date: inDays(-1), statuses: ['redemption period'] },
      });
      networks['2001:db8:77::/48'] = { organization: 'Example Nets' };
      systems[64496] = systems[65551] = {
        organization: 'Example Transit',
        abuse_email: 'abuse@example.net',
      };
    });

    it('passes a settled domain, by any name under it', async () => {
      const results = await passes(team, TOOL, { query: 'https://www.settled.example/a' });
      assertFields(results, { subject: 'settled.example', unchecked: [] });
    });

    it('finds domains that are new, expiring or lost, and does not guess an age', async () => {
      await finds(team, TOOL, { query: 'just-registered.example' }, [
        'newly-registered',
        'expiring',
      ]);
      const { unchecked } = await finds(team, TOOL, { query: 'lapsed.example' }, [
        'expired',
        'suspended',
      ]);
      assert.equal(unchecked[0].what, 'The age');
    });

    it('names the holder of an address or a system, if there is one', async () => {
      const holders = {
        '2001:DB8:77::1': 'Example Nets',
        as64496: 'Example Transit',
        65551: 'Example Transit',
        AS64497: undefined,
      };
      for (const [query, holder] of Object.entries(holders))
        assert.equal((await passes(team, TOOL, { query })).record?.organization, holder);
    });

    it('refuses what no registry holds, and fails when the registry does', async () => {
      await refuses(team, TOOL, { query: 'AS4294967296' }, /not a domain, an IP address or/);
      await refuses(team, TOOL, { query: 'AS64512' }, /no service is listed/);
      server.rdap.failNext(200, { on: /unlucky/ });
      await refuses(team, TOOL, { query: 'unlucky.example' }, /web page/);
    });
  });

  describe('ip_geolocation', () => {
    const TOOL = 'ip_geolocation';
    before(() =>
      server.mmdb.write('places.mmdb', {
        '192.0.2.0/24': {
          ...records.city({ country: 'DE', city: 'Köln' }),
          ...records.asn(64496, 'Example'),
        },
        '2001:db8::/32': records.city({ country: 'BR' }),
      }),
    );

    it('places each address once, however it is spelt', async () => {
      const addresses = ['192.0.2.7', '192.0.2[.]7', '::ffff:192.0.2.7'];
      const results = await passes(team, TOOL, { addresses, expected_countries: ['de'] });
      assert.equal(results.addresses.length, 1);
      assertFields(results.addresses[0], { city: 'Köln', asn: 64496, prefix: '192.0.2.0/24' });
    });

    it('finds an unexpected country, and leaves an unknown one unchecked', async () => {
      const parameters = {
        addresses: ['2001:db8::1', '203.0.113.250'],
        expected_countries: ['DE'],
      };
      const { unchecked } = await finds(team, TOOL, parameters, ['unexpected-country']);
      assert.match(unchecked.at(-1).what, /203\.0\.113\.250/);
    });

    it('refuses a range, by its place in the list', () =>
      refuses(team, TOOL, { addresses: ['192.0.2.1', '192.0.2.0/24'] }, /addresses\.1 is not/));
  });

  describeWith(existsSync(join(CORPUS, 'manifest.json')), 'CORPUS_DIR', 'with real files', () => {
    const read = (path) => readFileSync(join(CORPUS, path));
    const filesOf = (name) =>
      JSON.parse(read('manifest.json')).filter(({ format }) => format === name);

    it("reads registries' replies", async () => {
      for (const { path, expect } of filesOf('rdap-json')) {
        server.rdap.failNext(200, { on: /registry/, body: read(path) });
        const query = expect.ldhName ?? expect.startAddress ?? expect.handle;
        const { record } = await resultsOf(team, 'whois_lookup', { query });
        assert.equal(record.domain ?? record.network_name, expect.name ?? query.toLowerCase());
      }
    });

    it("reads MaxMind's cities", async () => {
      const [{ path, expect }] = filesOf('mmdb-city');
      server.mmdb.write('real-cities.mmdb', read(path));
      const known = expect.lookups.filter(({ answer }) => answer);
      const { addresses } = await passes(team, 'ip_geolocation', {
        addresses: known.map(({ ip }) => ip),
      });
      known.forEach(({ answer }, index) => assertFields(addresses[index], answer));
    });
  });

  describe('ct_log_search', () => {
    const TOOL = 'ct_log_search';
    const issued = (serial, issuer, days, ...names) => ({
      serial,
      issuer: `C=US, O=${issuer}`,
      not_before: inDays(days),
      not_after: inDays(days + 90),
      names,
    });
    let crtsh;
    before(async () => {
      crtsh = await startCrtSh([
        issued('01', 'Usual CA', -20, 'logged.example', '*.logged.example'),
        issued('02', 'Usual CA', -10, 'unrelated.example', 'jenkins.logged.example'),
        issued('03', 'Other CA', -200, 'old.logged.example'),
      ]);
      await useProvider(team, 'crtsh', crtsh.url);
    });

    it("lists each unexpired certificate once, with the domain's own names", async () => {
      const results = await passes(team, TOOL, {
        domain: 'logged.example',
        expected_issuers: ['usual'],
      });
      assert.deepEqual(
        results.certificates.map(({ serial_number }) => serial_number),
        ['02', '01'],
      );
      assert.deepEqual(results.names, [
        '*.logged.example',
        'jenkins.logged.example',
        'logged.example',
      ]);
      assert.deepEqual(
        results.findings.map(({ location }) => location),
        ['jenkins.logged.example'],
      );
    });

    it('finds another issuer, and says which search failed', async () => {
      crtsh.failNext(502);
      const parameters = {
        domain: 'logged.example',
        expected_issuers: ['Usual'],
        include_expired: true,
      };
      const { unchecked } = await finds(team, TOOL, parameters, ['unexpected-issuer']);
      assert.equal(unchecked[0].what, 'Certificates for logged.example');
    });

    it('never takes a web page for an empty list, and keeps internal names in', async () => {
      crtsh.failNext(200);
      await refuses(
        team,
        TOOL,
        { domain: 'quiet.example', include_subdomains: false },
        /page|HTML/,
      );
      await refuses(team, TOOL, { domain: 'files.corp' }, /internal name/);
    });
  });
});
