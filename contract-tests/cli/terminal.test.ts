import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { findProgram } from '../../test-support/programs.ts';
import { describeWith } from '../../test-support/suites.ts';
import { PASSWORD } from '../support/api.ts';
import { codeFor, enrol } from '../support/second-factor.ts';
import { newTeam } from '../support/server.ts';
import { example, job, onTerminal, shell } from './shell.ts';

describeWith(findProgram('script'), 'script', 'merlon on a terminal', () => {
  it('asks for a password and a code, and shows neither', async () => {
    const owner = await newTeam();
    const code = codeFor((await enrol(owner)).secret, 1);
    const url = `http://localhost:${owner.connection.settings.LOCAL_PORT}`;
    const terminal = onTerminal(shell().env, `login ${url}`);
    await terminal.answer('Email: ', `${owner.email}\r`);
    await terminal.answer('Password: ', `${PASSWORD}\r`);
    await terminal.answer('recovery code: ', `${code}\r`);
    const { screen } = await terminal.ended;
    assert.match(screen, /Password: \r\nCode from .*code: \r\nLogged in to /);
  });

  it('fits a table to the width, in colour unless NO_COLOR is set', async () => {
    const team = await newTeam();
    await team.importReport(readFileSync(example('trivy-report.json')));
    const { env } = await job(team);
    const [coloured, plain] = await Promise.all(
      [env, { ...env, NO_COLOR: '1' }].map((each) => onTerminal(each, 'vulns').ended),
    );
    assert.ok(coloured.screen.includes('\x1b[1;31mcritical\x1b[0m'));
    const table = plain.screen.slice(plain.screen.indexOf('SEVERITY'));
    assert.equal(table, stripVTControlCharacters(table));
    assert.match(table, /CVE-2021-44228 .*…\r\n/);
    assert.ok(
      table.split('\r\n').every((line) => line.length <= 70),
      table,
    );
  });
});
