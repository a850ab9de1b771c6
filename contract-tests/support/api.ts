// The tests' HTTP client. Unless told otherwise, it holds every exchange to the specs.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import { buffer } from 'node:stream/consumers';
import { checkExchange } from './client-check.ts';
import { PASSWORD } from './passwords.ts';

export { NEW_PASSWORD, PASSWORD } from './passwords.ts';

export const IDENTITY = '/api/v1/identity';
export const GUARDIAN = '/api/v1/guardian';
export const DATA = '/api/v1/data';
export const TOOLS = '/api/v1/tools';
export const AGENTS = '/api/v1/agents';
export const CSPM = '/api/v1/cspm';
export const RESPONDER = '/api/v1/responder';

export function newEmail() {
  return `${randomUUID()}@example.com`;
}

export class Api {
  constructor(connection, headers = {}) {
    this.connection = connection;
    this.headers = headers;
  }

  with(headers) {
    return Object.assign(new Api(this.connection), this, {
      headers: { ...this.headers, ...headers },
    });
  }

  /** The same caller, at another address. */
  at({ connection }) {
    return Object.assign(new Api(connection), this, { connection });
  }

  async send(method, target, { json, form, raw, headers, isChecked = true } = {}) {
    const { type, payload } = encode({ json, form, raw });
    const { url, ca, agent = false } = this.connection;
    const request = (url.startsWith('https') ? https : http).request(url + target, {
      method,
      ca,
      agent,
      headers: { ...(type && { 'Content-Type': type }), ...this.headers, ...headers },
    });
    // Node frames no body of a DELETE by itself.
    if (method === 'DELETE' && payload)
      request.setHeader('Content-Length', Buffer.byteLength(payload));
    const [response] = await once(request.end(payload), 'response');
    const bytes = await buffer(response);
    const isArchive = response.headers['content-type'] === 'application/zip';
    const content = isArchive ? bytes : new TextDecoder().decode(bytes);
    const isJson = response.headers['content-type']?.startsWith('application/json');
    const reply = {
      status: response.statusCode,
      headers: response.headers,
      body: isJson ? JSON.parse(content) : content,
    };
    if (isChecked) checkExchange(method, target, reply);
    return reply;
  }

  /** Returns the body of a reply that has the expected status. */
  async expect(status, method, target, options = {}) {
    const reply = await this.send(method, target, options);
    assert.equal(reply.status, status, `${method} ${target}: ${JSON.stringify(reply.body)}`);
    return reply.body;
  }

  get(target) {
    return this.expect(200, 'GET', target);
  }

  /** The `details.code` of a refusal that has the expected status. */
  async refusal(status, method, target, options = {}) {
    const body = await this.expect(status, method, target, options);
    return (body.details ?? body.error.details)?.code;
  }

  tryLogIn(username, password = PASSWORD, more = {}) {
    return this.send('POST', '/auth/jwt/login', { form: { username, password, ...more } });
  }

  bearing(token) {
    return this.with({ Authorization: `Bearer ${token}` });
  }

  /** The first administrator, logged in once for each server. */
  superuser() {
    return (this.connection.superuser ??= new Api(this.connection).logIn('admin@example.com'));
  }

  /** A caller with nothing but a new key, whose record is its `record`. */
  async newKey(fields = {}, target = `${IDENTITY}/api-keys`) {
    const record = await this.expect(201, 'POST', target, { json: { name: 'test', ...fields } });
    return Object.assign(new Api(this.connection, { 'X-API-Key': record.key }), { record });
  }

  /** Takes up an invitation to the owner's team, and gives this caller acting there. */
  async join(owner, role) {
    const { token } = await owner.invite(this.email, role);
    await this.expect(200, 'POST', `${IDENTITY}/invitations/accept`, { json: { token } });
    return Object.assign(this.with({ 'X-Team-ID': owner.teamId }), { teamId: owner.teamId, role });
  }

  async logIn(username, password = PASSWORD) {
    const form = { username, password };
    const { access_token: token } = await this.expect(200, 'POST', '/auth/jwt/login', { form });
    return Object.assign(this.bearing(token), {
      token,
      email: username,
    });
  }

  async signUp(email = newEmail(), invitation = undefined) {
    const { id } = await this.expect(201, 'POST', '/auth/register', {
      json: { email, password: PASSWORD, invitation },
    });
    return Object.assign(await new Api(this.connection).logIn(email), { id });
  }

  /** The owner of a new, empty team. */
  async newTeam() {
    const owner = await this.signUp();
    const [team] = await owner.get(`${IDENTITY}/teams`);
    return Object.assign(owner, { teamId: team.id });
  }

  invite(email, role = undefined) {
    const target = `${IDENTITY}/admin/teams/${this.teamId}/invite`;
    return this.expect(201, 'POST', target, { json: { email, role } });
  }

  async newMember(role) {
    const { email, token } = await this.invite(newEmail(), role);
    return Object.assign(await this.signUp(email, token), { teamId: this.teamId, role });
  }

  importReport(raw, query = 'target=test', status = 201) {
    return this.expect(status, 'POST', `${GUARDIAN}/imports/?wait=true&${query}`, { raw });
  }

  importFeed(raw, query = 'source=test', status = 201) {
    return this.expect(status, 'POST', `${DATA}/imports?wait=true&${query}`, { raw });
  }

  async lookUp(...indicators) {
    const target = `${DATA}/indicators/bulk-lookup`;
    return (await this.expect(200, 'POST', target, { json: { indicators } })).results;
  }

  post(target, json, status = 201) {
    return this.expect(status, 'POST', target, { json });
  }

  patch(target, json, status = 200) {
    return this.expect(status, 'PATCH', target, { json });
  }

  /** Every result of a list, through its `next` links. */
  async list(target) {
    const { results, next } = await this.get(target);
    return next ? [...results, ...(await this.list(next))] : results;
  }

  assets(query = '') {
    return this.list(`${GUARDIAN}/assets/?${query}`);
  }

  vulnerabilities(query = '') {
    return this.list(`${GUARDIAN}/vulnerabilities/?${query}`);
  }

  occurrences({ id }) {
    return this.list(`${GUARDIAN}/vulnerabilities/${id}/occurrences/`);
  }

  search(query = '') {
    return this.list(`${DATA}/indicators/search?${query}`);
  }
}

function encode({ json, form, raw }) {
  if (json !== undefined) return { type: 'application/json', payload: JSON.stringify(json) };
  if (form)
    return {
      type: 'application/x-www-form-urlencoded',
      payload: String(new URLSearchParams(form)),
    };
  return raw === undefined ? {} : { type: 'application/octet-stream', payload: raw };
}
