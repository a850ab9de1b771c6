import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import { invalid } from './errors.ts';
import { ensureSecretFile, readSecretFile } from './secret-file.ts';
import type { Settings } from './settings.ts';

/** Each purpose has its own key, derived from the master secret. */
export type Purpose =
  | 'tokens'
  | 'uploads'
  | 'second-factors'
  | 'single-sign-on'
  | 'session'
  | 'mail'
  | 'connections'
  | 'sources'
  | 'tools'
  | 'callbacks'
  | 'cloud'
  | 'webhooks'
  | 'evidence';

const FORMAT = 1;
const KEY_ID_END = 9;
const NONCE_END = 21;
const TAG_BYTES = 16;

/**
 * Seals stored secrets with AES-256-GCM, as: format byte, key id, nonce, ciphertext, tag. The key id
 * names the master secret, so that what an earlier one sealed still opens.
 */
export class Keyring {
  readonly #current: string;
  readonly #byId: Map<string, string>;

  constructor(current: string, previous: string[] = []) {
    this.#current = current;
    this.#byId = new Map([current, ...previous].map((each) => [fingerprintOf(each), each]));
  }

  /** A keyring that seals under another master secret, and still opens all that this one does. */
  sealingWith(master: string): Keyring {
    return new Keyring(master, [...this.#byId.values()]);
  }

  /** The id of the master secret that it seals with. An id gives nothing of its secret away. */
  get id(): string {
    return fingerprintOf(this.#current);
  }

  knows(id: string): boolean {
    return this.#byId.has(id);
  }

  keyFor(purpose: Purpose): Buffer {
    return derive(this.#current, purpose);
  }

  /** `owner` says where the secret belongs. Copied anywhere else, it does not open. */
  seal(purpose: Purpose, owner: string, secret: Uint8Array): Buffer {
    const nonce = randomBytes(NONCE_END - KEY_ID_END);
    const cipher = createCipheriv('aes-256-gcm', this.keyFor(purpose), nonce);
    cipher.setAAD(Buffer.from(owner));
    const head = [Buffer.of(FORMAT), idOf(this.#current), nonce];
    return Buffer.concat([...head, cipher.update(secret), cipher.final(), cipher.getAuthTag()]);
  }

  open(purpose: Purpose, owner: string, sealed: Buffer): Buffer {
    if (sealed[0] !== FORMAT) throw new Error('A sealed value has an unknown format.');
    const keyId = keyIdOf(sealed);
    const master = this.#byId.get(keyId);
    if (!master) {
      throw invalid(`This was sealed with key ${keyId}. Add its secret to PREVIOUS_SECRET_KEYS.`);
    }
    const nonce = sealed.subarray(KEY_ID_END, NONCE_END);
    const decipher = createDecipheriv('aes-256-gcm', derive(master, purpose), nonce, {
      authTagLength: TAG_BYTES,
    });
    decipher.setAAD(Buffer.from(owner)).setAuthTag(sealed.subarray(-TAG_BYTES));
    const secret = decipher.update(sealed.subarray(NONCE_END, -TAG_BYTES));
    return Buffer.concat([secret, decipher.final()]);
  }

  /** Seals a value as JSON, into text that is safe in a URL or a cookie. */
  sealJson(purpose: Purpose, owner: string, value: unknown): string {
    return this.seal(purpose, owner, Buffer.from(JSON.stringify(value))).toString('base64url');
  }

  openJson<T>(purpose: Purpose, owner: string, sealed: string): T {
    return JSON.parse(this.open(purpose, owner, Buffer.from(sealed, 'base64url')).toString()) as T;
  }
}

/** The master secret is SECRET_KEY, or else one that the first start generates. */
export function loadKeyring({ DATA_DIR, SECRET_KEY, PREVIOUS_SECRET_KEYS }: Settings): Keyring {
  if (!SECRET_KEY) ensureSecretFile(DATA_DIR);
  const generated = readSecretFile(DATA_DIR);
  return new Keyring(SECRET_KEY ?? generated[0] ?? '', [...PREVIOUS_SECRET_KEYS, ...generated]);
}

export function fingerprintOf(secret: string): string {
  return idOf(secret).toString('hex');
}

/** The id of the master secret that a value was sealed with. */
export function keyIdOf(sealed: Buffer): string {
  return sealed.toString('hex', 1, KEY_ID_END);
}

function derive(master: string, label: string): Buffer {
  return Buffer.from(hkdfSync('sha256', master, 'merlon', label, 32));
}

function idOf(master: string): Buffer {
  return derive(master, 'key id').subarray(0, KEY_ID_END - 1);
}
