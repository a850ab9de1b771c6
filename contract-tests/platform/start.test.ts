import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { createAuthority, issueCertificate } from '../../platform/certificates.ts';
import { freePort } from '../../scripts/free-port.ts';
import { projectPath } from '../../scripts/project.ts';
import { launch } from '../../scripts/server-process.ts';
import { atEnd, scratchFolder } from '../../test-support/cleanup.ts';
import { IDENTITY } from '../support/api.ts';
import { launchServer, newSettings, startPlainServer } from '../support/server.ts';

async function assertRefusesToStart(settings, message, options) {
  const server = launchServer(settings, options);
  assert.equal(await server.exited, 1);
  assert.match(server.output(), /^merlon: cannot start\. [^\n]+\n$/);
  assert.match(server.output(), message);
  return server.output();
}

describe('starting', () => {
  it('makes its secrets and administrator once, and shows the password once', async () => {
    const settings = await newSettings({ ADMIN_PASSWORD: undefined });
    const first = await startPlainServer(settings);
    const [, password] = await first.printed(/Password +(\S+)/);
    assert.match(first.output(), new RegExp(`https://127.0.0.1:${settings.PORT}`));
    const admin = await first.anonymous.logIn('admin@example.com', password);
    for (const file of [
      'secret.key',
      'tls/ca.key',
      'tls/server.key',
      ...(settings.DATABASE_URL ? [] : ['merlon.db']),
    ]) {
      assert.equal(statSync(join(settings.DATA_DIR, file)).mode & 0o777, 0o600, file);
    }
    assert.equal(await first.stop(), 0);

    const second = await startPlainServer({
      ...settings,
      ADMIN_PASSWORD: 'ignored',
      PUBLIC_URL: 'https://merlon.example',
    });
    assert.ok(!second.output().includes(password));
    // The same token, trusting the same authority, though the certificate has a new name.
    assert.equal((await admin.get(`${IDENTITY}/users/me`)).is_superuser, true);
    const certificate = new X509Certificate(
      readFileSync(join(settings.DATA_DIR, 'tls', 'server.pem')),
    );
    assert.ok(certificate.checkHost('merlon.example'));
    await second.stop();
  });

  it("serves the operator's certificate", async () => {
    const [folder, authority] = [scratchFolder(), await createAuthority()];
    const files = {
      ca: authority.cert,
      otherKey: authority.key,
      ...(await issueCertificate(authority, ['localhost'])),
    };
    for (const [name, pem] of Object.entries(files)) writeFileSync(join(folder, name), pem);
    const settings = await newSettings({
      TLS_CERT_FILE: join(folder, 'cert'),
      TLS_KEY_FILE: join(folder, 'key'),
    });
    const server = await startPlainServer(settings, { ca: join(folder, 'ca') });
    await server.anonymous.get('/health');
    await server.stop();
    await assertRefusesToStart(
      { ...settings, TLS_KEY_FILE: join(folder, 'otherKey') },
      /TLS_KEY_FILE cannot be used/,
    );
  });

  it('stops at a taken port, without using up the one-time password', async () => {
    const settings = await newSettings({ ADMIN_PASSWORD: undefined });
    for (const name of ['PORT', 'LOCAL_PORT']) {
      const squatter = createServer();
      await once(squatter.listen(Number(settings[name]), '127.0.0.1'), 'listening');
      await assertRefusesToStart(
        settings,
        new RegExp(`Port ${settings[name]} .* in use\\. Set ${name} `),
      );
      await once(squatter.close(), 'close');
    }
    const server = await startPlainServer(settings);
    await server.printed(/shown only this once/);
    await server.stop();
  });

  it('stops when another Merlon is serving from the same SQLite file', async () => {
    const first = await startPlainServer(await newSettings({ DATABASE_URL: undefined }));
    const { DATA_DIR } = first.settings;
    await assertRefusesToStart(
      await newSettings({ DATABASE_URL: undefined, DATA_DIR }),
      /in use by another Merlon/,
    );
    await first.stop();
  });

  it('stops gracefully when the signal goes to npm start', async () => {
    const npm = launch(
      ['npm', 'start', '--prefix', projectPath()],
      scratchFolder(),
      await newSettings(),
    );
    atEnd(() => npm.stop());
    await npm.printed(/is ready/);
    assert.equal(await npm.stop('SIGTERM'), 0);
    assert.match(npm.output(), /"stopped"/);
  });

  it('can be stopped after the reader of its log has gone', async () => {
    const env = { PATH: process.env.PATH, OFFLINE: 'true', ...(await newSettings()) };
    const child = spawn(process.execPath, [projectPath('dist', 'cli', 'main.js'), 'serve'], {
      env,
      cwd: scratchFolder(),
    });
    atEnd(() => child.kill('SIGKILL'));
    await once(child.stdout, 'data');
    await once(child.stderr.destroy(), 'close');
    child.kill('SIGTERM');
    assert.deepEqual(await once(child, 'exit'), [0, null]);
  });

  it('stops at a data folder that cannot be written', async () => {
    const file = join(scratchFolder(), 'a file');
    writeFileSync(file, '');
    await assertRefusesToStart(
      await newSettings({ DATA_DIR: join(file, 'data') }),
      /DATA_DIR .* not a writable folder/,
    );
  });

  it('stops at a wrong setting, from the environment or from .env', async () => {
    await assertRefusesToStart(await newSettings({ PORT: 'https' }), /PORT must be a whole number/);
    await assertRefusesToStart(
      await newSettings({ ADMIN_PASSWORD: 'password1234' }),
      /ADMIN_PASSWORD is too easy/,
    );
    const folder = scratchFolder();
    writeFileSync(join(folder, '.env'), '\ufeffMAX_UPLOAD_MB=lots\r\nPORT=overridden\r\n');
    const output = await assertRefusesToStart(await newSettings(), /MAX_UPLOAD_MB must be/, {
      folder,
    });
    assert.doesNotMatch(output, /PORT/);
  });

  it('stops at a database that cannot be opened, without showing its password', async () => {
    const DATABASE_URL = `postgres://merlon:hunter2@127.0.0.1:${await freePort()}/merlon`;
    const output = await assertRefusesToStart(
      await newSettings({ DATABASE_URL }),
      /DATABASE_URL .*ECONNREFUSED/,
    );
    assert.doesNotMatch(output, /hunter2/);

    const settings = await newSettings({ DATABASE_URL: undefined });
    writeFileSync(join(settings.DATA_DIR, 'merlon.db'), 'This is not a database.'.repeat(100));
    await assertRefusesToStart(settings, /merlon.db cannot be opened: file is not a database/);
  });
});
