// Backups, keys and the doctor.
import { resolve } from 'node:path';
import * as backups from '../app/backups.ts';
import { type Checkup, examine } from '../app/doctor.ts';
import * as rotation from '../app/rotation.ts';
import { loadSettings } from '../platform/settings.ts';

const counted = (rows: number) => `${rows.toLocaleString('en')} rows`;

const SECRET_NOTES = {
  current: 'It holds the master secret too, so keep it as safe as the server.',
  none: 'It lacks the master secret, without which stored credentials do not open. Keep that too.',
  other:
    'Its secret.key is not the master secret in use. Keep that one too, and the file as safe as the server.',
  unknown:
    'It holds secret.key, so keep it as safe as the server. Keep SECRET_KEY too, if it is set.',
};

export async function backup(file: string, { withoutKeys = false }): Promise<void> {
  // An exit, unlike a signal, lets the unfinished file be removed.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(130));
  const options = { withKeys: !withoutKeys };
  const { rows, secret } = await backups.backUp(loadSettings(), resolve(file), options);
  console.log(`Wrote ${counted(rows)} to ${file}.`);
  console.log(SECRET_NOTES[secret]);
}

export async function restore(file: string, { check = false }): Promise<void> {
  if (check) {
    const { rows, version, created_at } = await backups.checkBackup(file);
    console.log(
      `${file} is whole: ${counted(rows)}, written by Merlon ${version} at ${created_at}.`,
    );
    return;
  }
  const { rows, created_at, secret } = await backups.restore(loadSettings(), file);
  console.log(`Restored ${counted(rows)}, as they were at ${created_at}.`);
  if (secret === 'none' || secret === 'other')
    console.log('Start Merlon with the SECRET_KEY or the secret.key that it had then.');
}

export async function moveToPostgres(): Promise<void> {
  const rows = await backups.moveToPostgres(loadSettings());
  console.log(
    `Copied ${counted(rows)}. Start Merlon with this DATABASE_URL and the same DATA_DIR.`,
  );
  console.log('merlon.db is unchanged. Remove it once you are content.');
}

export async function rotateKeys(options: { forgetLost?: boolean }): Promise<void> {
  const { resealed, lost, isGenerated } = await rotation.rotateKeys(loadSettings(), options);
  console.log(`Sealed ${resealed} stored secrets anew.`);
  if (lost) console.log(`These cannot be opened, and must be entered again: ${lost}.`);
  console.log(
    isGenerated
      ? 'secret.key holds the new master secret. Start Merlon, and make a new backup.'
      : 'PREVIOUS_SECRET_KEYS can be unset now. Earlier backups still need those secrets.',
  );
}

export async function doctor({ json = false }): Promise<void> {
  const checkups: Checkup[] = [];
  for await (const checkup of examine()) {
    checkups.push(checkup);
    const { check, status, message } = checkup;
    if (!json)
      console.log(
        `${(status === 'ok' ? status : status.toUpperCase()).padEnd(9)}${check.padEnd(13)}${message}`,
      );
    if (status === 'failed') process.exitCode = 1;
  }
  if (json) console.log(JSON.stringify(checkups, null, 2));
}
