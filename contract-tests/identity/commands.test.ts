import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../../test-support/cleanup.ts';
import { IDENTITY, NEW_PASSWORD, newEmail } from '../support/api.ts';
import { merlon } from '../support/command.ts';
import { enrol } from '../support/second-factor.ts';
import { newTeam, sharedServer } from '../support/server.ts';
import { withStore } from '../support/store.ts';

const ME = `${IDENTITY}/users/me`;
// Made by crypt(3) from "old password", in the form that PHP writes.
const BCRYPT_HASH = '$2y$05$abcdefghijklmnopqrstuuVMJuoYvK8M0I1b5rQJi2HZUjQt/fvgC';

describe('merlon admin, beside a running server', () => {
  let anonymous, settings;
  before(async () => ({ anonymous, settings } = await sharedServer()));
  const admin = (args, input) => merlon(settings, ['admin', ...args], input);

  it('creates a user with a password that it shows once', async () => {
    const email = newEmail();
    const { stdout } = await admin(['create-user', email, '--superuser']);
    const user = await anonymous.logIn(email, /Password: (\S+)/.exec(stdout)[1]);
    assert.equal((await user.get(ME)).is_superuser, true);
    assert.equal(
      (await user.get(`${IDENTITY}/admin/me/activity`)).results.at(-1).action,
      'admin.create-user',
    );
  });

  it("resets a password, which the server's warm cache sees on the next request", async () => {
    const user = await newTeam();
    const input = Buffer.from(`\ufeff${NEW_PASSWORD}\r\n`, 'utf16le');
    let isDone = false;
    const reset = admin(['reset-password', user.email, '--password-stdin'], input).finally(
      () => (isDone = true),
    );
    while (!isDone) await user.send('GET', ME);
    await user.expect(401, 'GET', ME);
    assert.doesNotMatch((await reset).stdout, /Password:/);
    await anonymous.logIn(user.email, NEW_PASSWORD);
  });

  it('unlocks an account, and removes a second factor', async () => {
    const user = await newTeam();
    await enrol(user);
    for (let n = 0; n < 6; n++) await user.tryLogIn(user.email, 'wrong');
    await admin(['remove-second-factor', user.email]);
    assert.equal((await user.tryLogIn(user.email)).status, 429);
    await admin(['unlock', user.email.toUpperCase()]);
    await user.logIn(user.email);
  });

  it('takes a bcrypt hash, which becomes Argon2id at the first login', async () => {
    const email = newEmail();
    await admin(['create-user', email, '--bcrypt-stdin'], `${BCRYPT_HASH}\n`);
    assert.equal((await anonymous.tryLogIn(email, 'wrong')).status, 400);
    await anonymous.logIn(email, 'old password');
    const [hash] = await withStore(anonymous, (db) =>
      db.column(db.from('users').where({ email }), 'password_hash'),
    );
    assert.match(hash, /^\$argon2id\$/);
    await anonymous.logIn(email, 'old password');
  });

  it('names what is wrong in one line, and exits with 1', async () => {
    for (const [args, cause] of [
      [['create-user', 'admin@example.com'], /already has an account/],
      [['create-user', 'nobody'], /not an email address/],
      [['create-user', newEmail(), '--password-stdin'], /12 to 128 characters/],
      [['create-user', newEmail(), '--bcrypt-stdin'], /not a bcrypt hash/],
      [['unlock', newEmail()], /No account/],
    ]) {
      const { code, stdout, stderr } = await admin(args, 'short');
      assert.deepEqual([code, stdout, stderr.split('\n').length], [1, '', 2]);
      assert.match(stderr, cause);
    }
  });

  it('makes no database where there is none', async () => {
    const DATA_DIR = scratchFolder();
    assert.match(
      (await merlon({ DATA_DIR }, ['admin', 'unlock', newEmail()])).stderr,
      /There is no database at/,
    );
    assert.equal(existsSync(join(DATA_DIR, 'merlon.db')), false);
  });
});
