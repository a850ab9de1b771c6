import { isIP, type LookupFunction } from 'node:net';
import { Agent, buildConnector } from 'undici';
import { parseNetwork } from '../../kernel/addresses.ts';
import { codeOf, messageOf } from '../errors.ts';
import { type AddressRules, objectionTo } from './address-rules.ts';
import { ConnectionRefused, lookUpHost } from './resolve.ts';

/** The lookup, the connection or the TLS handshake failed, so no request was written. */
export class ConnectionFailed extends Error {}

/**
 * An agent that judges each address at the moment of connecting. The socket gets the very addresses
 * that were judged, so a name cannot resolve to one thing for the check and another for the use.
 */
export function guardedAgent(rules: AddressRules, ca?: string): Agent {
  const vettingLookup: LookupFunction = (hostname, options, done) => {
    resolveVetted(hostname, rules).then(
      (all) => (options.all ? done(null, all) : done(null, all[0]?.address ?? '', all[0]?.family)),
      (error: unknown) => done(error as Error, ''),
    );
  };
  const connector = buildConnector({ lookup: vettingLookup, ca });
  return new Agent({
    connect(options, done) {
      // Node looks nothing up for a literal address.
      const refusal = isIP(options.hostname) ? refusalOf(options.hostname, rules) : undefined;
      if (refusal) {
        done(refusal, null);
        return;
      }
      connector(options, (error, socket) => {
        if (!error) done(null, socket);
        else if (error instanceof ConnectionRefused) done(error, null);
        else done(new ConnectionFailed(codeOf(error) || messageOf(error)), null);
      });
    },
  });
}

async function resolveVetted(hostname: string, rules: AddressRules) {
  const addresses = await lookUpHost(hostname, rules.offline);
  const refusals = addresses.map(({ address }) => refusalOf(address, rules));
  const permitted = addresses.filter((_, index) => !refusals[index]);
  if (permitted.length === 0 && refusals[0]) throw refusals[0];
  return permitted;
}

function refusalOf(text: string, rules: AddressRules): ConnectionRefused | undefined {
  const address = parseNetwork(text);
  const objection = address ? objectionTo(address, rules) : 'it is not a plain address';
  if (!objection) return undefined;
  return new ConnectionRefused(`Merlon does not connect to ${text}: ${objection}.`);
}
