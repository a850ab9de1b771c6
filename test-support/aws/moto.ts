// A throwaway moto, the AWS emulator, on loopback.
import { randomInt } from 'node:crypto';
import { STS } from '@aws-sdk/client-sts';
import { atOneAddress } from '../../plugins/aws/engine/connection.ts';
import { launchMoto } from '../../scripts/moto-process.ts';
import { atEnd, scratchFolder } from '../cleanup.ts';
import { findProgram } from '../programs.ts';

export const hasMoto = findProgram('moto_server') !== undefined;

/** Moto takes any keys. These are in its default account. */
const ANY_KEYS = {
  accessKeyId: 'AKIAMERLONTESTKEY001',
  secretAccessKey: 'not-a-real-secret',
};

async function startMoto() {
  const moto = await launchMoto(scratchFolder());
  atEnd(() => moto.stop('SIGKILL'));
  return moto.url;
}

let shared;

export function sharedMoto() {
  return (shared ??= startMoto());
}

/** An account of its own in moto. `client(S3)` gives a client that acts in it. */
export async function newAccount(endpoint = undefined) {
  endpoint ??= await sharedMoto();
  const id = String(randomInt(10 ** 11, 10 ** 12));
  const roleArn = `arn:aws:iam::${id}:role/Audit`;
  const config = { endpoint, region: 'us-east-1', maxAttempts: 1 };
  const { Credentials: given } = await new STS({ ...config, credentials: ANY_KEYS }).assumeRole({
    RoleArn: roleArn,
    RoleSessionName: 'tests',
  });
  const keys = {
    accessKeyId: given.AccessKeyId,
    secretAccessKey: given.SecretAccessKey,
    sessionToken: given.SessionToken,
  };
  const client = (Client, region = config.region) =>
    new Client({
      ...config,
      ...atOneAddress(endpoint, Client.name),
      region,
      credentials: { ...keys },
    });
  return { id, roleArn, keys, endpoint, region: config.region, client };
}
