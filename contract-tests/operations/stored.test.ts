import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { FORMAT } from '../../db/migrate.ts';
import { newPostgresDatabase } from '../../test-support/postgres.ts';
import { merlon } from '../support/command.ts';
import { runOf } from '../support/playbooks.ts';
import { newSettings, startServer } from '../support/server.ts';
import { assertShows } from './scene.ts';
import { STORED, STORED_SETTINGS } from './stored.ts';
import { describeWithStores } from './stores.ts';

const NAMES = readdirSync(STORED);

describeWithStores('a stored database', () => {
  it('is there for the present format', () => {
    assert.ok(NAMES.includes(`format-${FORMAT}`), 'Run `npm run store-format`.');
  });

  for (const name of NAMES) {
    const read = (file) => readFileSync(join(STORED, name, file));

    async function assertOpens(settings) {
      const { email, facts } = JSON.parse(read('facts.json'));
      const server = await startServer(settings);
      const team = await server.anonymous.logIn(email);
      await assertShows(team, facts);
      assert.equal((await runOf(team, {})).status, 'success');
      await server.stop();
      // This opens each sealed value, and the doctor verifies the audit logs.
      const rotated = {
        ...settings,
        SECRET_KEY: 'r'.repeat(32),
        PREVIOUS_SECRET_KEYS: settings.SECRET_KEY,
      };
      assert.match((await merlon(rotated, ['rotate-keys'])).stdout, /Sealed [1-9]/);
      assert.equal((await merlon(rotated, ['doctor'])).code, 0);
    }

    it(`of ${name} opens whole`, async () => {
      const settings = await newSettings(STORED_SETTINGS);
      writeFileSync(join(settings.DATA_DIR, 'merlon.db'), gunzipSync(read('merlon.db.gz')));
      await assertOpens(settings);
    });

    it(`of ${name} opens whole on PostgreSQL, from its backup`, async () => {
      const settings = await newSettings({
        ...STORED_SETTINGS,
        DATABASE_URL: await newPostgresDatabase(),
      });
      assert.equal(
        (await merlon(settings, ['restore', join(STORED, name, 'backup.gz')])).stderr,
        '',
      );
      await assertOpens(settings);
    });
  }
});
