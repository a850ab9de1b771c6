import { type Merlon, startMerlon } from '../app/merlon.ts';
import { messageOf, StartError } from '../platform/errors.ts';
import { redactText } from '../platform/log.ts';
import { VERSION } from '../platform/package.ts';
import { loadSettings, type Settings } from '../platform/settings.ts';
import { authorityFile } from '../platform/tls.ts';

export async function serve(inspect?: Parameters<typeof startMerlon>[1]): Promise<void> {
  try {
    const settings = loadSettings();
    const merlon = await startMerlon(settings, inspect);
    stopOnSignal(merlon);
    console.log(banner(settings, merlon));
  } catch (error) {
    const cause = error instanceof StartError ? error.message : `${messageOf(error)}.`;
    console.error(`merlon: cannot start. ${redactText(cause).replace(/\s+/g, ' ')}`);
    process.exit(1);
  }
}

/** A second signal changes nothing: npm passes on the one that a terminal has already sent. */
function stopOnSignal(merlon: Merlon): void {
  let stopped: Promise<void> | undefined;
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => void (stopped ??= merlon.stop().then(() => process.exit(0))));
  }
}

function banner(settings: Settings, { firstAdministrator }: Merlon): string {
  const { HOST, PORT, LOCAL_PORT, DATA_DIR, TLS_CERT_FILE } = settings;
  const local = `http://localhost:${LOCAL_PORT}`;
  const trust = TLS_CERT_FILE ? '' : `  (trust ${authorityFile(settings)})`;
  const lines = [
    `Merlon ${VERSION} is ready.`,
    '',
    `  HTTPS          https://${HOST.includes(':') ? `[${HOST}]` : HOST}:${PORT}${trust}`,
    `  Console        ${local}`,
    `  API reference  ${local}/docs`,
    `  Data           ${DATA_DIR}`,
  ];
  if (firstAdministrator) {
    const { email, generatedPassword: password } = firstAdministrator;
    const shown = password
      ? `${password}  (shown only this once: save it)`
      : 'as in ADMIN_PASSWORD';
    lines.push('', `  Administrator  ${email}`, `  Password       ${shown}`);
  }
  const [email, password] = [firstAdministrator?.email, firstAdministrator?.generatedPassword];
  const form = `--data-urlencode username=${email ?? 'EMAIL'} --data-urlencode password=${password ?? 'PASSWORD'}`;
  return [...lines, '', 'To log in:', `  curl ${local}/auth/jwt/login ${form}`, ''].join('\n');
}
