// The commands that run on the server's machine, with its settings.
import { type Command, InvalidArgumentError, Option } from 'commander';

const PASSWORD_STDIN = [
  '--password-stdin',
  'read the password from standard input, instead of making one up',
] as const;

const load = {
  admin: () => import('../admin.ts'),
  audit: () => import('../audit.ts'),
  care: () => import('../care.ts'),
};

export function addServe(program: Command): void {
  program
    .command('serve')
    .description('Run the platform. Settings come from the environment and from a .env file.')
    .option('--role <roles>', 'api, worker, gateway or the name of a service (default: api,worker)')
    .action(async (options: object) => (await import('../serve.ts')).serve(options));

  program
    .command('split')
    .description('Run a gateway, each service and a worker as processes of their own.')
    .option('--workers <count>', 'how many workers (default: 1)', workerCount)
    .action(async (options: object) => (await import('../split.ts')).split(options));
}

function workerCount(text: string): number {
  if (!/^\d{1,2}$/.test(text)) throw new InvalidArgumentError('It must be from 0 to 99.');
  return Number(text);
}

export function addCare(program: Command): void {
  program
    .command('backup <file>')
    .description('Write the whole database to a file, whether or not Merlon is running.')
    .option('--without-keys', 'leave out the generated secret and certificates')
    .action(async (file: string, options: object) => (await load.care()).backup(file, options));

  program
    .command('restore <file>')
    .description('Fill an empty database, SQLite or PostgreSQL, from a backup.')
    .option('--check', 'only read the file, and say whether it is whole')
    .action(async (file: string, options: object) => (await load.care()).restore(file, options));

  program
    .command('move-to-postgres')
    .description('Copy the SQLite database in DATA_DIR into the empty one at DATABASE_URL.')
    .action(async () => (await load.care()).moveToPostgres());

  program
    .command('rotate-keys')
    .description('Seal all stored secrets under a new master secret.')
    .option('--forget-lost', 'go on even though some were sealed with a secret that is lost')
    .action(async (options: object) => (await load.care()).rotateKeys(options));

  program
    .command('doctor')
    .description('Check the settings, stores, secrets and workers. Exits with 1 if one is broken.')
    .option('--json', 'print JSON')
    .action(async (options: object) => (await load.care()).doctor(options));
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
