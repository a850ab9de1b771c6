import assert from 'node:assert/strict';
import { parseReport } from '../../test-support/parsing.ts';
import { assertFields } from '../../test-support/suites.ts';
import { nmapXml } from './nmap-xml.ts';

const port = (number, body = '', state = 'open') =>
  `<port protocol="tcp" portid="${number}"><state state="${state}"/>${body}</port>`;
const host = (ports, { attributes = '', rest = '', state = 'up' } = {}) =>
  `<host ${attributes}><status state="${state}"/><address addr="00:00:5E:00:53:01" addrtype="mac"/><address addr="192.0.2.1" addrtype="ipv4"/>
   <hostnames><hostname name="a.example.com" type="PTR"/></hostnames><ports>${ports}</ports>${rest}</host>`;
const parse = (options, hosts, end = '<finished exit="success"/>') =>
  parseReport(
    nmapXml,
    `<!DOCTYPE nmaprun><nmaprun args="nmap ${options} 192.0.2.1"><scaninfo protocol="tcp" services="22,440-445"/>${hosts}<runstats>${end}</runstats></nmaprun>`,
  );
const verdict = (state) =>
  `<script id="a-check" output="Leak&#xa;State: ${state}&#xa;Risk factor: High"><table key="CVE-2024-0001"><elem key="title">Leak</elem><elem key="state">${state}</elem></table></script>`;
const tried = ({ scannedPorts }) => scannedPorts.map(({ from, to }) => `${from}-${to}`).join();

describe('the Nmap parser', () => {
  it('gives open ports as services, and the ports that were tried', async () => {
    const service = '<service name="http" tunnel="ssl" product="nginx" version="1.2"/>';
    const { assets } = await parse(
      '',
      host(port(443, service) + port(22, '', 'filtered')) + host('', { state: 'down' }),
    );
    assert.equal(assets.length, 1);
    assertFields(assets[0], {
      ipAddress: '192.0.2.1',
      hostname: 'a.example.com',
      records: 1,
      coverage: 'full',
      services: [{ port: 443, protocol: 'tcp', name: 'https', product: 'nginx', version: '1.2' }],
    });
    assert.equal(tried(assets[0]), '22-22,440-445');
  });

  it('opens only what a script found vulnerable, and closes nothing that it could not test', async () => {
    const states = ['VULNERABLE', 'NOT VULNERABLE', 'UNKNOWN (unable to test)'];
    const ports = states.map((state, index) => port(441 + index, verdict(state)));
    const { assets, findings } = await parse('--script vuln', host(ports.join('')));
    assert.deepEqual(
      findings.map(({ flaw, port, status, severity }) => [flaw.identifier, port, status, severity]),
      [
        ['CVE-2024-0001', 441, 'open', 'high'],
        ['CVE-2024-0001', 442, 'resolved', 'info'],
      ],
    );
    assert.equal(tried(assets[1]), '22-22,440-442,444-445');
  });

  it('takes a served Git repository for a finding, though its script states no verdict', async () => {
    const script =
      '<script id="http-git" output="&#xa;  192.0.2.1:443/.git/&#xa;    Git repository found!&#xa;"/>';
    const { findings } = await parse('--script http-git', host(port(443, script)));
    assert.deepEqual(
      findings.map(({ flaw, status, severity }) => [flaw.identifier, status, severity]),
      [['nmap:http-git', 'open', 'high']],
    );
  });

  it('lets only the same selection of scripts close a finding', async () => {
    const scanners = async (options) =>
      (await parse(options, host(port(443)))).assets.map(({ scanner }) => scanner);
    assert.deepEqual(await scanners('-sV'), [undefined]);
    assert.deepEqual(await scanners('--script=b,/x/a.nse --script-args password=1'), [
      undefined,
      'nmap:scripts:a,b',
    ]);
    assert.deepEqual(await scanners('-A'), [undefined, 'nmap:scripts:default+versions']);
  });

  it('puts the text of an SMB host script on the SMB port', async () => {
    const rest =
      '<hostscript><script id="smb-vuln-x" output="VULNERABLE:&#xa; Leak&#xa;  State: VULNERABLE&#xa;  IDs: CVE:CVE-2024-0001"/></hostscript>';
    const { findings } = await parse('--script vuln', host(port(445), { rest }));
    assert.deepEqual([findings[0].flaw.identifier, findings[0].port], ['CVE-2024-0001', 445]);
  });

  it('reads vulners, whose silence proves nothing unless it answered somewhere', async () => {
    const entry = (id, score) =>
      `<table><elem key="id">${id}</elem><elem key="cvss">${score}</elem></table>`;
    const list = `<script id="vulners" output=""><table key="cpe:/a:x">${entry('MSF:X-CVE-2024-0001/', 9) + entry('CVE-2024-0001', 5) + entry('EDB-ID:1', 7)}</table></script>`;
    const { findings } = await parse('-sV --script vulners', host(port(22, list)));
    assert.deepEqual(
      findings.map(({ flaw, cvss }) => [flaw.identifier, cvss.score]),
      [
        ['CVE-2024-0001', 5],
        ['nmap:vulners', 7],
      ],
    );
    const silent = await parse('-sV --script vulners', host(port(22, '<service version="9"/>')));
    assert.equal(tried(silent.assets.find(({ scanner }) => scanner === 'nmap:vulners')), '440-445');
  });

  it('trusts no run that failed, and no host that timed out or never answered', async () => {
    const scans = [
      [host(port(22)), ''],
      [host(port(22)), '<finished exit="error"/>'],
      [host('', { attributes: 'timedout="true"' })],
      [host('<extraports state="filtered"/>')],
    ];
    for (const scan of scans) {
      const { assets, warnings } = await parse('--script vuln', ...scan);
      assert.deepEqual(
        assets.map(({ coverage }) => coverage),
        ['incomplete', 'incomplete'],
      );
      assert.notDeepEqual(assets[0].services, []);
      assert.match(warnings[0], /nothing is closed/);
    }
  });
});
