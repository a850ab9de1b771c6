// Nmap is aimed at one port only: that of a loopback listener of this file's own.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { atEnd, scratchFolder } from '../../test-support/cleanup.ts';
import { findProgram } from '../../test-support/programs.ts';
import { assertFails, connectionTo } from '../../test-support/stand-ins/connection.ts';
import { describeWith } from '../../test-support/suites.ts';
import { argumentsFor, checkReport, nmap, SCRIPTS } from './nmap.ts';

const SCAN = { id: '1', host: '127.0.0.1', url: '', profile: 'quick' };

async function listener(greet) {
  const server = createServer((socket) => greet(socket.on('error', () => {}).resume()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  atEnd(() => server.close());
  return server.address().port;
}

describe('the Nmap driver', () => {
  const argumentsOf = (ports, host = SCAN.host) =>
    argumentsFor({ config: { ports } }, { ...SCAN, host });

  it('takes only plain ports and one address', () => {
    assert.deepEqual(argumentsOf([22, '80, 90-99'], '::1').slice(-4), [
      '-p',
      '22,80,90-99',
      '-6',
      '::1',
    ]);
    for (const ports of [
      '',
      [],
      '-',
      '0',
      '65536',
      '9-1',
      '80,',
      'U:53',
      '80 -iL x',
      1.5,
      {},
      [[80]],
    ]) {
      assert.throws(() => argumentsOf(ports), /config.ports/);
    }
    for (const host of ['localhost', '127.0.0.0/30', '127.0.0.1-2', '-iL', '127.0.0.1 127.0.0.2']) {
      assert.throws(() => argumentsOf(80, host), /one IP address/);
    }
  });

  it('refuses a report that is unfinished, or in which nothing answered', () => {
    const report = (state, exit) =>
      `<extraports state="${state}"/><finished exit="${exit}"/></nmaprun>`;
    checkReport(report('closed', 'success'));
    assert.throws(() => checkReport(report('closed', 'error')), /did not finish/);
    assert.throws(() => checkReport(report('filtered', 'success')), /answered on no port/);
    const crash =
      '<script id="ssl-poodle" output="ERROR: Script execution failed (use -d to debug)"/>';
    assert.throws(() => checkReport(crash + report('open', 'success')), /ssl-poodle failed/);
  });

  it('says when Nmap is not installed', async () => {
    const { PATH } = process.env;
    process.env.PATH = scratchFolder();
    try {
      await assertFails(nmap.test(connectionTo({})), /not installed/, { isPassing: false });
    } finally {
      process.env.PATH = PATH;
    }
  });
});

describeWith(findProgram('nmap'), 'nmap', 'the Nmap driver, with the real program', () => {
  it('reads the version', async () => {
    assert.match((await nmap.test(connectionTo({}))).version, /^\d+\.\d+/);
  });

  it('names only scripts that Nmap counts as safe and as staying on the target', () => {
    const help = execFileSync('nmap', ['--script-help', SCRIPTS.join()], {
      encoding: 'utf8',
      stdio: 'pipe',
    });
    const categories = help.match(/^Categories: .*/gm);
    assert.equal(categories.length, SCRIPTS.length);
    for (const line of categories)
      assert.match(line, /^(?!.*(external|broadcast|intrusive)).*safe/);
  });

  it('finds the service on a listener', async () => {
    const ports = await listener((socket) => socket.end('SSH-2.0-OpenSSH_8.9\r\n'));
    const { report, format } = await nmap.advance(connectionTo({ config: { ports } }), SCAN);
    assert.equal(format, 'nmap-xml');
    assert.match(
      report.toString(),
      new RegExp(`type="connect" protocol="tcp" numservices="1" services="${ports}"`),
    );
    assert.match(report.toString(), /state="open".*product="OpenSSH" version="8.9"/);
  });

  it('stops on the signal', async () => {
    const stop = new AbortController();
    const ports = await listener(() => stop.abort());
    await assertFails(
      nmap.advance(connectionTo({ config: { ports } }, { signal: stop.signal }), SCAN),
      /stopped/,
    );
  });
});
