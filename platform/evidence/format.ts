// An archive of evidence. Its format is fixed: archives that auditors hold must keep verifying.
import { createPrivateKey, createPublicKey, hash, hkdfSync, type KeyObject } from 'node:crypto';
import type { Link, Verdict } from '../../kernel/audit-chain.ts';

export const FORMAT = 1;

export const NAMES = {
  manifest: 'manifest.json',
  audit: 'audit.ndjson',
  key: 'public-key.pem',
  /** As `sha256sum` writes them, for every other file but the signature. */
  sums: 'SHA256SUMS',
  /** Ed25519, over the bytes of the sums. */
  signature: 'SHA256SUMS.sig',
};

export interface Manifest {
  format: number;
  merlon_version: string;
  team_id: string;
  from: string;
  to: string;
  generated_at: string;
  generated_by: string | null;
  audit: {
    /** The entry before the period's first. Null if the log starts in the period, or the period has no entry. */
    follows: Link | null;
    entries: number;
    head: string | null;
    /** On all of the team's log, when the archive was made. */
    whole_log: Verdict;
  };
}

// What PKCS #8 puts before the 32 bytes of an Ed25519 key (RFC 8410).
const PKCS8_PREFIX = Buffer.from('302e020100300506032b657004220420', 'hex');

export function signingKeyOf(secret: Buffer, teamId: string): KeyObject {
  const seed = Buffer.from(hkdfSync('sha256', secret, '', teamId, 32));
  return createPrivateKey({
    key: Buffer.concat([PKCS8_PREFIX, seed]),
    format: 'der',
    type: 'pkcs8',
  });
}

export function publicPartOf(key: KeyObject | string) {
  const publicKey = createPublicKey(key);
  return {
    fingerprint: hash('sha256', publicKey.export({ format: 'der', type: 'spki' })),
    public_key: publicKey.export({ format: 'pem', type: 'spki' }).toString(),
  };
}
