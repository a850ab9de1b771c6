// Every page, with data. Set SCREENSHOTS to a folder to get a picture of each, at both widths.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectPath } from '../../scripts/project.ts';
import {
  assertAccessible,
  describeInBrowser,
  DESKTOP,
  go,
  NARROW,
  openAs,
  see,
  settled,
} from '../support/browser.ts';
import { fillScene } from '../support/console-scene.ts';
import { newSettings, startServer } from '../support/server.ts';

/** Each path, and something that it must show. */
const PAGES = {
  '/': 'Fix first',
  '/coverage': 's3:GetBucketPolicy',
  '/evidence': 'merlon evidence verify',
  '/vulnerabilities': 'CVE-2022-22965',
  '/vulnerabilities/fixes': 'log4j-core',
  '/vulnerabilities/exposure?q=CVE-2021-44228': 'Found by a scanner',
  '/vulnerabilities/import': 'Drop a file here',
  '/vulnerabilities/:vulnerability': 'Upgrade Log4j',
  '/assets': 'Orders database',
  '/assets/:asset': 'CVE-2021-44228',
  '/scanners': 'Office Nmap',
  '/tickets': 'Web team',
  '/indicators': '198.51.100.0/24',
  '/indicators/lookup?values=198.51.100.7+example.org+hello': '1 of 2 values listed',
  '/indicators/:indicator': 'Notes',
  '/analyses': 'bad-host.example.com',
  '/analyses/:analysis': 'What to do',
  '/sightings': 'bad-host.example.com',
  '/sources': 'URLhaus',
  '/sources/public': 'EPSS',
  '/sources/upload': 'Drop a file here',
  '/lists': '192.0.2.10',
  '/lists/block': 'format=rpz',
  '/cloud': '123456789012',
  '/cloud/scans/:scan': 'arn:aws:s3:::invoices',
  '/cloud/scans/:scan/changes': 'arn:aws:s3:::backups',
  '/cloud/scans/:scan/compliance': 'Requirement',
  '/cloud/scans/:scan/coverage': 's3:GetBucketPolicy',
  '/findings': 'could not be read',
  '/findings/mutes': 'arn:aws:s3:::logs',
  '/compliance': 'Checks passing',
  '/tools': 'Email analyzer',
  '/tools/runs': 'Email analyzer',
  '/tools/runs/:execution': 'Findings',
  '/tools/providers': 'VirusTotal',
  '/tools/email_analyzer': 'Trusted servers',
  '/alerts': 'Sighting ·',
  '/alerts/:alert': 'The shop looked up',
  '/cases': 'The shop looked up',
  '/cases/:case': 'One query so far',
  '/approvals': 'Seen from the shop',
  '/playbooks': 'Block an indicator for a time',
  '/playbooks/runs': 'Block an indicator for a time',
  '/playbooks/runs/:run': 'waiting for an approval',
  '/playbooks/edit/reported_phishing': /^Valid$/,
  '/settings': 'admin@example.com',
  '/settings/keys': 'Every key of this team',
  '/settings/connectors': 'PagerDuty',
  '/settings/scope': 'Nothing may be scanned yet',
  '/settings/audit': 'createCase',
  '/settings/users': 'Superuser',
  '/settings/account': 'This one',
};

const { SCREENSHOTS } = process.env;

describeInBrowser("the console's pages", () => {
  let ids, desktop, narrow;
  before(async () => {
    const server = await startServer(await newSettings());
    const admin = await server.anonymous.superuser();
    admin.teamId = (await admin.get('/api/v1/identity/teams'))[0].id;
    ids = await fillScene(admin);
    [desktop, narrow] = [
      await openAs(server, admin, '/nowhere', DESKTOP),
      await openAs(server, admin, '/nowhere', NARROW),
    ];
  });

  it('are all listed here', () => {
    const routes = readFileSync(projectPath('console', 'shell', 'routes.tsx'), 'utf8');
    const patterns = [...routes.matchAll(/'(\/[^']*)': \(\)/g)].map(([, path]) =>
      path.replace(/\/:\w+\?/, '(/.+)?').replace(/:\w+/, '[^/]+'),
    );
    const missed = patterns.filter(
      (pattern) => !Object.keys(PAGES).some((path) => new RegExp(`^${pattern}(\\?|$)`).test(path)),
    );
    assert.deepEqual(missed, ['/sign-on']); // the login's tests go through it
  });

  for (const [index, [path, text]] of Object.entries(PAGES).entries()) {
    it(`${path} shows its data, fits a narrow screen, and is accessible`, async () => {
      for (const page of [desktop, narrow]) {
        await go(
          page,
          path.replace(/:(\w+)/, (_, name) => ids[name]),
        );
        await see(page.getByRole('main'), text);
        await settled(page);
        const name = `${path.replace(/\?.*/, '').replace(/\W+/g, '-').slice(1) || 'overview'}-${page.viewportSize().width}.png`;
        if (SCREENSHOTS) await page.screenshot({ path: join(SCREENSHOTS, name) });
        assert.equal(await page.getByRole('alert').count(), 0);
        assert.equal(
          await page.evaluate('document.documentElement.scrollWidth'),
          page.viewportSize().width,
        );
        // axe takes longer than all the rest, so light and dark take turns.
        if (SCREENSHOTS || page === [desktop, narrow][index % 2]) await assertAccessible(page);
      }
    });
  }
});
