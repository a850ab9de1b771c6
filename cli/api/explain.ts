// One line for each way in which a call can fail, which says what to do.
import { ApiError } from '../../client/index.ts';
import { codeOf, messageOf } from '../../platform/errors.ts';
import { misuse, Stop } from '../exit.ts';

/** No answer came, and a later try may get one. */
export class Unreachable extends Stop {}

const CAUSES: Record<string, string> = {
  ECONNREFUSED: 'nothing listens there',
  ECONNRESET: 'the connection broke',
  EPIPE: 'the connection broke',
  ENOTFOUND: 'its name is unknown',
  EAI_AGAIN: 'its name could not be resolved',
};

export function unreachable(origin: string, error: unknown): Stop {
  const code = codeOf(error);
  const advice = adviceOnTls(code);
  if (advice) return new Stop(`${origin} ${advice}`);
  return new Unreachable(
    `Cannot reach ${origin}: ${CAUSES[code] ?? messageOf(error)}. Check the address, and that "merlon serve" is running.`,
  );
}

function adviceOnTls(code: string): string | undefined {
  if (code === 'EPROTO' || code.startsWith('ERR_SSL_'))
    return 'does not speak HTTPS. Check the port: Merlon serves HTTPS on 8443 by default.';
  if (code === 'ERR_TLS_CERT_ALTNAME_INVALID')
    return 'has a certificate for another name. Use that name, or give the server a certificate for this one.';
  if (code === 'CERT_HAS_EXPIRED' || code === 'CERT_NOT_YET_VALID')
    return "has a certificate that is out of date. Renew it, or check this machine's clock.";
  if (/CERT|UNABLE_TO_VERIFY/.test(code))
    return 'has a certificate that is not trusted. Give its authority with --ca-file or MERLON_CA_FILE: by default that is merlon-data/tls/ca.pem on the server.';
  return undefined;
}

export function isRefusal(error: unknown, status: number): error is ApiError {
  return error instanceof ApiError && error.status === status;
}

/** The server has refused one of the user's own values. */
export function isInvalid(error: unknown): error is ApiError {
  return error instanceof ApiError && reasonOf(error).startsWith('The request is not valid');
}

/** What the server said, without the status. */
export function reasonOf(error: ApiError): string {
  return error.message.replace(/^\d+: /, '');
}

/** What a login gets in place of a token, when the account has a second factor. */
export function challengeIn(error: unknown): string | undefined {
  if (!isRefusal(error, 400)) return undefined;
  const body = error.body as { error?: { details?: { challenge?: string } } };
  return body.error?.details?.challenge;
}

/** For `.catch`: words of our own for a record that does not exist. */
export function ifMissing(message: string): (error: unknown) => never {
  return (error) => {
    throw isRefusal(error, 404) ? new Stop(message) : error;
  };
}

export function explain(error: unknown, renewal: string): unknown {
  if (!(error instanceof ApiError)) return error;
  const reason = reasonOf(error);
  if (error.status === 401) return new Stop(`${reason.replace(/\. .*/, '.')} ${renewal}`);
  if (error.status === 403 && reason.includes('the scope admin'))
    return new Stop(`${reason} An admin gets one with "merlon login --admin".`);
  if (error.status === 429) return new Stop(`${reason} Try again later.`);
  if (reason === 'There is no team with that id.')
    return new Stop('These credentials are not for that team. Check --team and MERLON_TEAM.');
  return isInvalid(error) ? misuse(reason) : new Stop(reason);
}
