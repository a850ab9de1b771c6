// Kills a server in the middle of a playbook's run, starts it again, and checks what became of the run.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { Database } from '../../db/database.ts';
import type { Client } from '../../generated/client.ts';
import { entryIn } from '../../kernel/collections.ts';
import { logIn, startProgram } from '../bench/servers.ts';

/** Just before or just after the nth commit, or while the nth effect awaits its reply. */
export type Moment = `${'before' | 'after' | 'during'} ${number}`;

const PLAYBOOK = `
id: soak
name: Soak
category: incident_response
steps:
  - id: first
    action: http.request
    parameters: { method: POST, json: { run: '\${{ run.id }}', path: first } }
  - id: ticket
    action: guardian.create_ticket
    parameters: { title: '\${{ run.id }}', description: Soak, priority: low, assigned_to: soak }
  - id: each
    action: loop
    parameters: { items: [a, b], concurrency: 2 }
    steps:
      - id: item
        action: http.request
        parameters: { method: POST, json: { run: '\${{ run.id }}', path: 'each/\${{ index }}/item' } }
  - { id: pause, action: wait, parameters: { seconds: 0.05 } }
  - id: last
    action: http.request
    parameters: { method: POST, json: { run: '\${{ run.id }}', path: last } }
`;
const EFFECTS = ['first', 'each/0/item', 'each/1/item', 'last'];
const PATIENCE_MS = 60_000;

export class Crashes {
  readonly tally = { kills: 0, runs: 0, effects: 0, repeats: 0 };
  /** The idempotency key of each request, by run and step. */
  readonly #received = new Map<string, string[]>();
  /** How many requests each step had made, when a crash found it finished. */
  readonly #finished = new Map<string, number>();
  readonly #accepted = new Set<string>();
  readonly #checked = new Set<string>();
  #onRequest = (): void => undefined;
  readonly #receiver = createServer((request, response) => {
    text(request).then(
      (body) => {
        const { run, path } = JSON.parse(body) as { run: string; path: string };
        entryIn(this.#received, `${run} ${path}`, () => []).push(
          String(request.headers['idempotency-key']),
        );
        this.#onRequest();
        setTimeout(() => response.end(), 10);
      },
      () => undefined,
    );
  });

  constructor(
    private readonly folder: string,
    private readonly databaseUrl?: string,
  ) {}

  /** False if the run was over before that moment came. */
  async killAt(moment: Moment): Promise<boolean> {
    const { server, client } = await this.#restart(moment);
    try {
      const [side, nth] = moment.split(' ');
      let requests = 0;
      this.#onRequest = () => {
        if (side === 'during' && ++requests === Number(nth)) server.child.kill('SIGKILL');
      };
      if (side !== 'during') {
        const isSet = server.printed(/trap is set/);
        server.child.kill('SIGUSR2');
        await isSet;
      }
      const request = { path: { playbook_id: 'soak' }, body: { trigger_data: {} } };
      this.#accepted.add((await client.executePlaybook(request)).body.run_id);
      await allEnded(client);
      return false;
    } catch (error) {
      if ((await Promise.race([server.exited, sleep(2000)])) !== 'SIGKILL') throw error;
      this.tally.kills++;
      await this.#noteFinished();
      return true;
    } finally {
      this.#onRequest = () => undefined;
      await server.stop('SIGKILL');
    }
  }

  /** Checks what the last kill left. */
  async close(): Promise<void> {
    try {
      await (await this.#restart()).server.stop();
    } finally {
      this.#receiver.close().closeAllConnections();
    }
  }

  async #restart(CRASH_AT = '') {
    const store = this.databaseUrl ? { DATABASE_URL: this.databaseUrl } : undefined;
    const server = await startProgram(this.folder, ['scripts/soak/trapped-server.js'], {
      OUTBOUND_ALLOW: '127.0.0.1',
      CRASH_AT,
      ...store,
    });
    try {
      const { client } = await logIn(server);
      if (!this.#receiver.listening) await this.#setUp(client);
      await this.#check(client);
      return { server, client };
    } catch (error) {
      await server.stop('SIGKILL');
      throw error;
    }
  }

  async #setUp(client: Client): Promise<void> {
    await once(this.#receiver.listen(0, '127.0.0.1').unref(), 'listening');
    const api_url = `http://127.0.0.1:${(this.#receiver.address() as AddressInfo).port}`;
    await client.createConnector({ body: { platform: 'http', name: 'Receiver', api_url } });
    await client.createPlaybook({ body: PLAYBOOK });
    await client.switchPlaybook({ path: { playbook_id: 'soak' }, body: { enabled: true } });
  }

  async #check(client: Client): Promise<void> {
    await allEnded(client);
    const runs = (await client.listRuns({ query: { limit: 1000 } })).body.results;
    for (const id of this.#accepted)
      assert.ok(
        runs.some(({ run_id }) => run_id === id),
        'An accepted run is lost.',
      );
    assert.equal(
      (await client.listTickets()).body.count,
      runs.length,
      'Each run makes one ticket.',
    );
    for (const { run_id, status, error } of runs.filter((run) => !this.#checked.has(run.run_id))) {
      assert.equal(status, 'success', error ?? undefined);
      const keys = EFFECTS.map((path) => this.#keyOf(`${run_id} ${path}`));
      assert.equal(new Set(keys).size, EFFECTS.length, 'Two effects share a key.');
      this.#checked.add(run_id);
      this.tally.runs++;
    }
  }

  #keyOf(effect: string): string | undefined {
    const keys = this.#received.get(effect) ?? [];
    assert.equal(new Set(keys).size, 1, `${effect} must arrive under one key.`);
    assert.equal(
      keys.length,
      this.#finished.get(effect) ?? keys.length,
      `${effect} ran again after it had finished.`,
    );
    this.tally.effects++;
    this.tally.repeats += keys.length - 1;
    return keys[0];
  }

  async #noteFinished(): Promise<void> {
    const database = await Database.connect(
      { DATA_DIR: join(this.folder, 'data'), DATABASE_URL: this.databaseUrl },
      [],
    );
    const db = database.system();
    const done = db.from('run_steps').select('run_id', 'path').where({ status: 'success' });
    for (const { run_id, path } of await db.all<{ run_id: string; path: string }>(done))
      entryIn(
        this.#finished,
        `${run_id} ${path}`,
        () => this.#received.get(`${run_id} ${path}`)?.length ?? 0,
      );
    await database.close();
  }
}

async function allEnded(client: Client): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  while ((await client.listRuns({ query: { status: 'running' } })).body.count > 0) {
    assert.ok(Date.now() < deadline, 'A run does not end.');
    await sleep(20);
  }
}
