import { type Merlon, startMerlon } from '../app/merlon.ts';
import { VERSION } from '../platform/package.ts';
import { loadSettings, serviceUrlOf, type Settings } from '../platform/settings.ts';
import { authorityFile } from '../platform/tls.ts';
import { isService, isWhole } from '../platform/topology.ts';
import { refuseToStart, stopOnSignal } from './lifetime.ts';

interface Options {
  role?: string;
  inspect?: Parameters<typeof startMerlon>[1];
}

export async function serve({ role, inspect }: Options = {}): Promise<void> {
  try {
    const settings = loadSettings({ MERLON_ROLE: role });
    const merlon = await startMerlon(settings, inspect);
    stopOnSignal(merlon);
    console.log(banner(settings, merlon));
    if (process.connected) process.send?.('ready');
    else if (process.send) await merlon.stop().then(() => process.exit(0)); // its supervisor has gone
  } catch (error) {
    refuseToStart(error);
  }
}

function banner(settings: Settings, { firstAdministrator }: Merlon): string {
  const { MERLON_ROLE: roles, LOCAL_PORT } = settings;
  const isPublic = roles.includes('api') || roles.includes('gateway');
  const lines = [`Merlon ${VERSION} is ready${isWhole(roles) ? '' : `, as ${roles.join(', ')}`}.`];
  for (const service of roles.filter(isService))
    lines.push(`  ${service.padEnd(15)}${serviceUrlOf(settings, service).origin}`);
  if (isPublic) lines.push('', ...addresses(settings));
  const { email, generatedPassword: password } = firstAdministrator ?? {};
  if (email) {
    const shown = password
      ? `${password}  (shown only this once: save it)`
      : 'as in ADMIN_PASSWORD';
    lines.push('', `  Administrator  ${email}`, `  Password       ${shown}`);
  }
  const form = `--data-urlencode username=${email ?? 'EMAIL'} --data-urlencode password=${password ?? 'PASSWORD'}`;
  if (isPublic)
    lines.push(
      '',
      'To log in:',
      `  curl http://localhost:${LOCAL_PORT}/auth/jwt/login ${form}`,
      '',
    );
  return lines.join('\n');
}

function addresses(settings: Settings): string[] {
  const { HOST, PORT, LOCAL_PORT, DATA_DIR, TLS_CERT_FILE } = settings;
  const local = `http://localhost:${LOCAL_PORT}`;
  const trust = TLS_CERT_FILE ? '' : `  (trust ${authorityFile(settings)})`;
  return [
    `  HTTPS          https://${HOST.includes(':') ? `[${HOST}]` : HOST}:${PORT}${trust}`,
    `  Console        ${local}`,
    `  API reference  ${local}/docs`,
    `  Data           ${DATA_DIR}`,
  ];
}
