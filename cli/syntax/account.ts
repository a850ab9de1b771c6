import { type Command, Option } from 'commander';
import type * as login from '../commands/login.ts';
import type * as logout from '../commands/logout.ts';
import { apiCommand, wholeNumber } from './shared.ts';

const PASSWORD_STDIN = [
  '--password-stdin',
  "read the password from standard input, and a second factor's code from the next line",
] as const;

export function addLogin(program: Command): void {
  apiCommand(program, 'login [url]', [
    'merlon login                  # http://localhost:8080, or the last server',
    'merlon login https://merlon.example.com:8443 --ca-file ca.pem',
    'merlon login --email jo@example.com --password-stdin < password.txt',
    'merlon login --key < key.txt',
  ])
    .description('Log in, and store an API key for the other commands.')
    .option('--email <address>', 'your address')
    .option(...PASSWORD_STDIN)
    .option('--days <number>', 'how long the new key lasts', wholeNumber, 90)
    .option('--admin', 'give the new key the scope admin, as exporting evidence needs')
    .addOption(
      new Option('--key', 'store a key that you have, read from standard input').conflicts([
        'email',
        'passwordStdin',
        'days',
        'admin',
      ]),
    )
    .action(async (url: string | undefined, options: login.Options) =>
      (await import('../commands/login.ts')).run(url, options),
    );
}

export function addLogout(program: Command): void {
  program
    .command('logout')
    .description('Forget the stored key. Given your password, revoke it too.')
    .option('--json', 'print the result as JSON')
    .option(...PASSWORD_STDIN)
    .addOption(new Option('--local', 'only forget the key').conflicts('passwordStdin'))
    .action(async (options: logout.Options) =>
      (await import('../commands/logout.ts')).run(options),
    );
}
