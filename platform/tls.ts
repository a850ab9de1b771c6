import { createPrivateKey, X509Certificate } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { isIP } from 'node:net';
import { join } from 'node:path';
import { createSecureContext } from 'node:tls';
import { DAY } from './clock.ts';
import { inTurn, writeWhole } from './data-folder.ts';
import { messageOf, StartError } from './errors.ts';
import type { Settings } from './settings.ts';

export interface KeyPair {
  cert: string;
  key: string;
}

const RENEW_WITHIN = 90 * DAY;

/** The operator's certificate, or else one from this installation's own authority. */
export async function loadCertificate(settings: Settings): Promise<KeyPair> {
  const { TLS_CERT_FILE, TLS_KEY_FILE } = settings;
  if (!TLS_CERT_FILE || !TLS_KEY_FILE)
    return inTurn(join(settings.DATA_DIR, 'tls.lock'), () => ownCertificate(settings));
  try {
    const pair = readPair(TLS_CERT_FILE, TLS_KEY_FILE);
    createSecureContext(pair);
    if (!belongTogether(pair)) throw new Error("the key is not the certificate's");
    return pair;
  } catch (error) {
    throw new StartError(`TLS_CERT_FILE and TLS_KEY_FILE cannot be used (${messageOf(error)}).`);
  }
}

export function authorityFile({ DATA_DIR }: Settings): string {
  return join(DATA_DIR, 'tls', 'ca.pem');
}

async function ownCertificate(settings: Settings): Promise<KeyPair> {
  const folder = join(settings.DATA_DIR, 'tls');
  const names = serverNames(settings);
  let authority = readStored(folder, 'ca');
  const server = readStored(folder, 'server');
  if (authority && server && serves(server, authority, names)) return server;

  // Loaded only now, because most starts have no use for it.
  const { createAuthority, issueCertificate } = await import('./certificates.ts');
  mkdirSync(folder, { recursive: true });
  authority ??= store(folder, 'ca', await createAuthority());
  return store(folder, 'server', await issueCertificate(authority, names));
}

function serverNames({ HOST, PUBLIC_URL }: Settings): string[] {
  const publicName = PUBLIC_URL ? [new URL(PUBLIC_URL).hostname.replace(/^\[|\]$/g, '')] : [];
  const names = new Set(['localhost', '127.0.0.1', '::1', HOST, ...publicName]);
  return [...names].filter((name) => name !== '0.0.0.0' && name !== '::');
}

function serves(server: KeyPair, authority: KeyPair, names: string[]): boolean {
  const certificate = new X509Certificate(server.cert);
  return (
    certificate.verify(new X509Certificate(authority.cert).publicKey) &&
    names.every((name) => (isIP(name) ? certificate.checkIP(name) : certificate.checkHost(name)))
  );
}

/** Nothing when the pair is missing or near its end. */
function readStored(folder: string, name: string): KeyPair | undefined {
  const [certFile, keyFile] = [join(folder, `${name}.pem`), join(folder, `${name}.key`)];
  if (!existsSync(certFile) || !existsSync(keyFile)) return undefined;
  try {
    const pair = readPair(certFile, keyFile);
    const remaining = Date.parse(new X509Certificate(pair.cert).validTo) - Date.now();
    return remaining > RENEW_WITHIN && belongTogether(pair) ? pair : undefined;
  } catch (error) {
    const remedy = `Delete ${folder} to get a new one.`;
    throw new StartError(`${certFile} cannot be used (${messageOf(error)}). ${remedy}`);
  }
}

function belongTogether({ cert, key }: KeyPair): boolean {
  return new X509Certificate(cert).checkPrivateKey(createPrivateKey(key));
}

function readPair(certFile: string, keyFile: string): KeyPair {
  return { cert: readFileSync(certFile, 'utf8'), key: readFileSync(keyFile, 'utf8') };
}

function store(folder: string, name: string, pair: KeyPair): KeyPair {
  writeWhole(join(folder, `${name}.key`), pair.key, 0o600);
  writeWhole(join(folder, `${name}.pem`), pair.cert, 0o644);
  return pair;
}
