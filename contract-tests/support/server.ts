import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { Agent } from 'node:https';
import { join } from 'node:path';
import { createAuthority, issueCertificate } from '../../platform/certificates.ts';
import { freePort } from '../../scripts/free-port.ts';
import { projectPath } from '../../scripts/project.ts';
import { startClosedAws } from '../../test-support/aws/gate.ts';
import { scratchFolder } from '../../test-support/cleanup.ts';
import { newLocation } from '../../test-support/databases.ts';
import { startProvider } from '../../test-support/openid-provider.ts';
import { Api, PASSWORD } from './api.ts';
import { GATEWAY_INTERNAL_SECRET, launchPlatform, topologySettings } from './topology.ts';

export const JWT_SECRET_KEY = 'a signing secret for the contract tests';

const PLAIN = [projectPath('dist', 'cli', 'main.js'), 'serve'];
const QUICK = [projectPath('dist', 'contract-tests', 'support', 'quick-server.js')];
const CHECKED = [projectPath('dist', 'contract-tests', 'support', 'checked-server.js')];

// Fewer garbage collections save a sixth of a start.
const ROOMY_HEAP = ['--min-semi-space-size=16', '--initial-old-space-size=256'];

export async function newSettings(overrides = {}) {
  const ports = { PORT: String(await freePort()), LOCAL_PORT: String(await freePort()) };
  // All tests log in from one address, and as fast as they can.
  const usual = { ADMIN_PASSWORD: PASSWORD, LOGIN_RATE_PER_SECOND: '100000' };
  return {
    ...(await newLocation()),
    ...(await topologySettings()),
    ...ports,
    ...usual,
    ...overrides,
  };
}

/** Starts Merlon as an operator would, without waiting for it. */
export function launchServer(
  settings,
  { program = PLAIN, folder = scratchFolder(), isChecked } = {},
) {
  return launchPlatform([process.execPath, ...program], folder, settings, isChecked);
}

let certificates;

/** Gives a new data folder the certificates that an earlier start would have left. */
async function lendCertificates({ DATA_DIR }) {
  const folder = join(DATA_DIR, 'tls');
  const pairs = await (certificates ??= createAuthority().then(async (ca) => ({
    ca,
    server: await issueCertificate(ca, ['localhost', '127.0.0.1', '::1']),
  })));
  if (existsSync(folder)) return;
  mkdirSync(folder);
  for (const [name, { cert, key }] of Object.entries(pairs)) {
    writeFileSync(join(folder, `${name}.pem`), cert);
    writeFileSync(join(folder, `${name}.key`), key, { mode: 0o600 });
  }
}

/** For tests that are not about the start: with ready certificates, and cheap hashes of `PASSWORD`. */
export async function startServer(settings, options = {}) {
  await lendCertificates(settings);
  // The check inside the server is slow to load, so only servers that serve many tests have it.
  // What it would see does not depend on the database.
  const program = options.isChecked && process.env.TEST_DATABASE !== 'postgres' ? CHECKED : QUICK;
  // One that serves a few requests never gains back what optimising its code costs.
  const flags = options.isChecked || options.isShared ? [] : ['--no-opt'];
  return startPlainServer(settings, { ...options, program: [...ROOMY_HEAP, ...flags, ...program] });
}

/** Starts Merlon as an operator would. */
export async function startPlainServer(settings, options = {}) {
  const server = launchServer(settings, options);
  await server.ready();
  const ca = readFileSync(
    settings.TLS_CERT_FILE ? options.ca : join(settings.DATA_DIR, 'tls', 'ca.pem'),
  );
  const localUrl = `http://127.0.0.1:${settings.LOCAL_PORT}`;
  // A handshake costs more than most requests. Other servers get restarted, which breaks connections.
  const isLasting = options.isChecked || options.isShared;
  const agent = isLasting ? new Agent({ keepAlive: true, timeout: 30_000 }) : false;
  const url = `https://localhost:${settings.PORT}`;
  const anonymous = new Api({ url, ca, agent, settings, isLasting });
  return { ...server, settings, anonymous, localUrl, local: new Api({ url: localUrl }) };
}

/** With an OpenID Connect provider of its own, and an AWS that knows no keys. */
export async function startServerWithSignOn(overrides = {}, { client = {}, ...options } = {}) {
  const AWS_ENDPOINT_URL = await startClosedAws();
  const settings = await newSettings({ GATEWAY_INTERNAL_SECRET, AWS_ENDPOINT_URL, ...overrides });
  const base = settings.PUBLIC_URL ?? `http://localhost:${settings.LOCAL_PORT}`;
  const provider = await startProvider(`${base}/auth/sso/callback`, client);
  const server = await startServer({ ...provider.settings, ...settings }, options);
  server.anonymous.connection.provider = provider;
  return { ...server, provider };
}

let shared;

/** One server for all the tests that need no settings of their own. Each makes its own team. */
export function sharedServer() {
  return (shared ??= startServerWithSignOn(
    { JWT_SECRET_KEY, MAX_UPLOAD_MB: '4' },
    { isChecked: true },
  ));
}

export async function newTeam() {
  return (await sharedServer()).anonymous.newTeam();
}

let connected;

/** Like the shared server, but it may reach the stand-ins on loopback. */
export function connectedServer() {
  return (connected ??= newSettings({ OUTBOUND_ALLOW: '127.0.0.1' }).then((settings) =>
    startServer(settings, { isShared: true }),
  ));
}
