// The commands that run on the server's machine, with its settings.
import { type Command, Option } from 'commander';

const PASSWORD_STDIN = [
  '--password-stdin',
  'read the password from standard input, instead of making one up',
] as const;

const load = { admin: () => import('../admin.ts'), audit: () => import('../audit.ts') };

export function addServe(program: Command): void {
  program
    .command('serve')
    .description('Run the platform. Settings come from the environment and from a .env file.')
    .action(async () => (await import('../serve.ts')).serve());
}

export function addAdmin(program: Command): void {
  const admin = program
    .command('admin')
    .description("Manage accounts on the server's database, with the server's settings.");

  admin
    .command('create-user <email>')
    .description('Create a user, with a team of their own.')
    .option('--superuser', 'make them a superuser')
    .option(...PASSWORD_STDIN)
    .addOption(
      new Option(
        '--bcrypt-stdin',
        "read another system's bcrypt hash from standard input",
      ).conflicts('passwordStdin'),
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
}

export function addAudit(program: Command): void {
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
}
