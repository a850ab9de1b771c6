#!/usr/bin/env node
// Each command's code is loaded only when it runs, so that the others start quickly.
import { Option, program } from 'commander';
import { messageOf } from '../platform/errors.ts';
import { VERSION } from '../platform/package.ts';

const PASSWORD_STDIN = [
  '--password-stdin',
  'read the password from standard input, instead of making one up',
] as const;

const load = { admin: () => import('./admin.ts'), audit: () => import('./audit.ts') };

program.name('merlon').description('A self-hosted security operations platform.').version(VERSION);

program
  .command('serve')
  .description('Run the platform. Settings come from the environment and from a .env file.')
  .action(async () => (await import('./serve.ts')).serve());

const admin = program
  .command('admin')
  .description("Manage accounts on the server's database, with the server's settings.");

admin
  .command('create-user <email>')
  .description('Create a user, with a team of their own.')
  .option('--superuser', 'make them a superuser')
  .option(...PASSWORD_STDIN)
  .addOption(
    new Option('--bcrypt-stdin', "read another system's bcrypt hash from standard input").conflicts(
      'passwordStdin',
    ),
  )
  .action(async (email: string, options: object) =>
    (await load.admin()).createUser(email, options),
  );

admin
  .command('reset-password <email>')
  .description('Set a new password, end the logins and lift a lockout.')
  .option(...PASSWORD_STDIN)
  .action(async (email: string, options: object) =>
    (await load.admin()).resetPassword(email, options),
  );

admin
  .command('unlock <email>')
  .description('Lift a lockout.')
  .action(async (email: string) => (await load.admin()).unlock(email));

admin
  .command('remove-second-factor <email>')
  .description('Turn off the second factor of someone who has lost it.')
  .action(async (email: string) => (await load.admin()).removeSecondFactor(email));

program
  .command('audit')
  .description('Work with audit logs.')
  .command('verify')
  .description(
    "Check the hash chains on the server's database, or in an export. Exits with 1 if one is broken.",
  )
  .option('--team <id>', "only this team's log")
  .addOption(
    new Option('--file <path>', 'an NDJSON export; this needs no database').conflicts('team'),
  )
  .option('--head <hash>', 'a head noted earlier, which the chain must still hold')
  .action(async (options: object) => (await load.audit()).verify(options));

try {
  await program.parseAsync();
} catch (error) {
  console.error(`merlon: ${messageOf(error)}`);
  process.exitCode = 1;
}
