import { randomUUID } from 'node:crypto';
import { visitProvider } from '../../test-support/openid-provider.ts';
import { Api, newEmail } from './api.ts';

export function newPerson(claims = {}) {
  return { sub: randomUUID(), email: newEmail(), email_verified: true, ...claims };
}

/** Takes a browser to the provider and back, up to the request that it would make to Merlon. */
export async function returnFromProvider({ connection }, person, query = '') {
  const browser = new Api(connection);
  connection.provider.expected = person;
  const { headers } = await browser.send('GET', `/auth/sso/login?${query}`);
  const { pathname, search } = await visitProvider(headers.location);
  const sender = browser.with({ Cookie: headers['set-cookie'][0].split(';')[0] });
  return { sender, target: pathname + search };
}

export async function signOn(api, person, query = '') {
  const { sender, target } = await returnFromProvider(api, person, query);
  return sender.send('GET', target);
}
