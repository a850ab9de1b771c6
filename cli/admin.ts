import { generatePassword, Operator } from '../app/operator.ts';
import { loadSettings } from '../platform/settings.ts';
import { readText } from './terminal/input.ts';

interface PasswordOptions {
  passwordStdin?: boolean;
}

export async function createUser(
  email: string,
  options: PasswordOptions & { superuser?: boolean; bcryptStdin?: boolean },
): Promise<void> {
  const { superuser = false, bcryptStdin } = options;
  const { password, note } = await passwordFrom(options);
  const secret = bcryptStdin ? { bcryptHash: (await readLine()).trim() } : { password };
  await Operator.run(loadSettings(), (operator) => operator.createUser(email, secret, superuser));
  console.log(`Created ${email}${superuser ? ', a superuser' : ''}.${bcryptStdin ? '' : note}`);
}

export async function resetPassword(email: string, options: PasswordOptions): Promise<void> {
  const { password, note } = await passwordFrom(options);
  const account = await Operator.run(loadSettings(), (operator) =>
    operator.resetPassword(email, password),
  );
  console.log(
    `Changed the password of ${email}, ended its logins and unlinked its sign-on.${note}`,
  );
  if (account.has_second_factor) console.log('The account still needs its second factor.');
  if (!account.is_active) console.log('The account is deactivated. A superuser can activate it.');
}

export async function unlock(email: string): Promise<void> {
  await Operator.run(loadSettings(), (operator) => operator.unlock(email));
  console.log(`Unlocked ${email}.`);
}

export async function removeSecondFactor(email: string): Promise<void> {
  await Operator.run(loadSettings(), (operator) => operator.removeSecondFactor(email));
  console.log(`${email} has no second factor now, and its logins have ended.`);
}

/** A password is never an argument, where other users of the machine could read it. */
async function passwordFrom({ passwordStdin }: PasswordOptions) {
  if (passwordStdin) return { password: await readLine(), note: '' };
  const password = generatePassword();
  return { password, note: `\nPassword: ${password}  (shown only this once)` };
}

async function readLine(): Promise<string> {
  return (await readText('-')).split(/\r?\n/)[0] ?? '';
}
