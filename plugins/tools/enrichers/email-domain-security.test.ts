import assert from 'node:assert/strict';
import { generateKeyPairSync } from 'node:crypto';
import { askDns } from '../../../platform/network/dns.ts';
import { OutboundError } from '../../../platform/network/outbound-error.ts';
import { parseSettings } from '../../../platform/settings.ts';
import { startDns } from '../../../test-support/stand-ins/dns.ts';
import { assertFields } from '../../../test-support/suites.ts';
import { run } from './email-domain-security.ts';
import { parseSpf } from './email-domain/spf-syntax.ts';

// From RFC 8463, A.2.
const ED25519 = 'v=DKIM1; k=ed25519; p=11qYAYKxCrfVS/7TyWQHOg7hcvPapiMlrwIaaPcHURo=';
const POLICY = 'version: STSv1\r\nmode: enforce\r\nmx: *.example.com\r\nmax_age: 604800\r\n';
const txt = (...TXT) => ({ TXT });
const SOUND = {
  'example.com': { MX: ['mx.example.com'], TXT: ['v=spf1 mx ~all', 'other=1'] },
  'mx.example.com': { AAAA: ['2001:db8::25'] },
  's._domainkey.example.com': txt(ED25519),
  '_dmarc.example.com': txt('v=DMARC1; p=reject; rua=mailto:d@reports.example.com'),
  '_mta-sts.example.com': txt('v=STSv1; id=20160831085700Z;'),
  'mta-sts.example.com': { A: ['192.0.2.8'] },
  '_smtp._tls.example.com': txt('v=TLSRPTv1;rua=mailto:t@example.com'),
};

const spf = (terms) => ({ 'example.com': { ...SOUND['example.com'], TXT: [`v=spf1 ${terms}`] } });
const dmarc = (...records) => ({ '_dmarc.example.com': txt(...records) });
const dkim = (record) => ({ 's._domainkey.example.com': txt(record) });
const rulesOf = ({ findings }) =>
  findings
    .map(({ rule }) => rule)
    .sort()
    .join(' ');
const rsa = (modulusLength, type) =>
  generateKeyPairSync('rsa', { modulusLength })
    .publicKey.export({ type, format: 'der' })
    .toString('base64');

describe('the security of a mail domain', () => {
  let resolver;
  before(async () => (resolver = await startDns()));

  /** Checks a sound domain with these changes. The policy file comes from `page`, and not the network. */
  function check(changes, { page = {}, ...input } = {}) {
    for (const name of Object.keys(resolver.names)) delete resolver.names[name];
    Object.assign(resolver.names, SOUND, changes);
    const settings = parseSettings({ OFFLINE: 'true', ...resolver.settings });
    const request = async (url, { stopsAtRedirect }) => {
      assert.deepEqual(
        [url, stopsAtRedirect],
        ['https://mta-sts.example.com/.well-known/mta-sts.txt', true],
      );
      if (page instanceof Error) throw page;
      const { status = 200, type = 'text/plain; charset=utf-8', text = POLICY } = page;
      return { status, headers: { 'content-type': type }, body: Buffer.from(text) };
    };
    const dns = (name, type) => askDns(settings, name, type, 5000);
    return run({ domain: 'example.com', selectors: ['s'], ...input }, { dns, net: { request } });
  }

  it('is sound with every record in place', async () => {
    assertFields(await check({}), {
      findings: [],
      unchecked: [],
      dkim: [{ selector: 's', algorithm: 'ed25519', bits: 256 }],
      mta_sts: { mode: 'enforce', max_age: 604800, mx: ['*.example.com'] },
    });
  });

  const FIVE = { 'five.example': { A: ['192.0.2.1'], TXT: ['v=spf1 a a a a -all'] } };
  const OPEN = { 'open.example': txt('v=spf1 all') };
  const CASES = [
    [
      'ten lookups, by one include twice',
      '',
      { ...spf('include:five.example include:five.example -all'), ...FIVE },
    ],
    [
      'eleven lookups',
      'spf-too-many-lookups',
      { ...spf('mx include:five.example redirect=five.example'), ...FIVE },
    ],
    ['two void lookups', '', spf('a:a.example mx:b.example -all')],
    [
      'three void lookups',
      'spf-too-many-void-lookups',
      spf('a:a.example mx:b.example exists:c.example -all'),
    ],
    [
      'a loop',
      'spf-loop',
      { ...spf('include:b.example -all'), 'b.example': txt('v=spf1 redirect=Example.com.') },
    ],
    ['an include without a record', 'spf-invalid', spf('include:gone.example -all')],
    [
      'an include of two records',
      'spf-invalid',
      { ...spf('include:b.example -all'), 'b.example': txt('v=spf1', 'v=spf1 a') },
    ],
    [
      'an mx of eleven hosts',
      'spf-invalid',
      {
        ...spf('mx:b.example -all'),
        'b.example': { MX: [...'abcdefghijk'].map((n) => `${n}.example`) },
      },
    ],
    [
      'an include that passes all',
      'spf-allows-anyone',
      { ...spf('include:open.example -all'), ...OPEN },
    ],
    ['an include that fails all', '', { ...spf('-include:open.example -all'), ...OPEN }],
    [
      'a neutral include',
      '',
      { ...spf('include:b.example -all'), 'b.example': txt('v=spf1 ?all') },
    ],
    ['no `all`', 'spf-neutral spf-ptr spf-wide-range', spf('ptr ip4:192.0.0.0/8')],
    ['a redirect beside `all`', 'spf-ignored-terms', spf('-all redirect=gone.example')],
    [
      'a null MX beside another',
      'null-mx-invalid',
      { 'example.com': { ...SOUND['example.com'], MX: ['.', 'mx.example.com'] } },
    ],
    ['a revoked key', 'dkim-missing', dkim('v=DKIM1; p=')],
    ['a key that was cut off', 'dkim-invalid', dkim('v=DKIM1; p=MIGfMA0GCSqG')],
    ['two DMARC records', 'dmarc-invalid', dmarc('v=DMARC1; p=reject', 'v=DMARC1; p=none')],
    ['a misspelt policy', 'dmarc-invalid', dmarc('v=DMARC1; p=rejcet')],
    ['a policy of none', 'dmarc-no-reports dmarc-not-enforced', dmarc('v=DMARC1; p=None')],
    [
      'a policy with gaps',
      'dmarc-partial dmarc-reports-unauthorised dmarc-subdomains-open',
      dmarc('v=DMARC1; p=reject; sp=none; pct=50; rua=mailto:a@example.net!10m'),
    ],
    [
      'reports to a domain that agrees',
      '',
      {
        ...dmarc('v=DMARC1;p=reject;rua=mailto:a@example.net'),
        'example.com._report._dmarc.example.net': txt('v=DMARC1'),
      },
    ],
    [
      'transport records without their tags',
      'mta-sts-invalid tls-rpt-invalid',
      { '_mta-sts.example.com': txt('v=STSv1;'), '_smtp._tls.example.com': txt('v=TLSRPTv1;') },
    ],
  ];
  for (const [what, rules, changes] of CASES)
    it(`has ${rules || 'no finding'} with ${what}`, async () =>
      assert.equal(rulesOf(await check(changes)), rules));

  it('measures an RSA key in either form', async () => {
    for (const type of ['spki', 'pkcs1']) {
      const results = await check(dkim(`h=sha1; t=y:s; p=${rsa(1024, type)}`));
      assert.equal(rulesOf(results), 'dkim-sha1-only dkim-short-key dkim-testing');
      assert.equal(results.dkim[0].bits, 1024);
    }
  });

  it("applies the organisational domain's `sp` to a subdomain", async () => {
    const changes = { ...dmarc('v=DMARC1; p=reject; sp=none'), 'a.b.example.com': {} };
    const results = await check(changes, { domain: 'a.b.example.com' });
    assertFields(results.dmarc, { found_at: '_dmarc.example.com', policy: 'none' });
  });

  it('judges the MTA-STS policy', async () => {
    const pages = [
      ['mta-sts-invalid', { status: 301 }],
      ['mta-sts-invalid', { type: 'text/html' }],
      ['mta-sts-invalid', { text: POLICY.replace('enforce', 'on') }],
      ['mta-sts-invalid', new OutboundError('failed', 'Expired.', 'CERT_HAS_EXPIRED')],
      ['mta-sts-not-enforced', { text: POLICY.replace('enforce', 'testing') }],
      ['mta-sts-short-life', { text: POLICY.replace('604800', '86399') }],
      ['mta-sts-mx-unlisted', { text: POLICY.replace('*.example.com', '*.com') }],
    ];
    for (const [rules, page] of pages) assert.equal(rulesOf(await check({}, { page })), rules);
  });

  it('is unchecked, and not at fault, where there is no answer', async () => {
    const changes = {
      ...spf('include:b.example exists:%{i}.example.com -all'),
      'b.example': 'REFUSED',
      '_dmarc.example.com': 'REFUSED',
    };
    const page = new OutboundError('timeout', 'Too slow.');
    const { findings, unchecked } = await check(changes, { page, selectors: undefined });
    assert.deepEqual(findings, []);
    assert.deepEqual(
      unchecked.map(({ what }) => what),
      [
        'TXT records of b.example',
        "SPF's exists:%{i}.example.com",
        'DKIM',
        'TXT records of _dmarc.example.com',
        'The MTA-STS policy',
      ],
    );
  });

  it('reads terms by the grammar of RFC 7208', () => {
    const valid =
      'A/24 mx:example.org/30//64 -ip6:2001:db8::/32 exists:%{ir}.%{l1r+-}._spf.%{d} exp=why.%{d} x=y';
    assert.deepEqual(parseSpf(`v=spf1  ${valid} `).faults, []);
    const wrong =
      'ipv4:192.0.2.1 ip4:192.0.2.1/33 ip4:2001:db8::1 ip4:192.0.2.01 a/33 a:192.0.2.1 include include:x all:x a:%x.example x=%y redirect=';
    assert.deepEqual(parseSpf(`v=spf1 ${wrong}`).faults, wrong.split(' '));
  });
});
