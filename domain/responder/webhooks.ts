// Signed messages from other systems.
import { NOBODY } from '../../db/audit-writer.ts';
import { noteMessage, type WebhookRow, webhooks } from '../../db/responder/records.ts';
import * as runs from '../../db/responder/runs.ts';
import type { TeamDb } from '../../db/team-db.ts';
import type { Schemas } from '../../generated/exchanges.ts';
import { pick } from '../../kernel/collections.ts';
import { type Fields, isFields, isShallow, parseExactly } from '../../kernel/json.ts';
import { MINUTE, now, SECOND } from '../../platform/clock.ts';
import {
  conflict,
  invalid,
  notFound,
  tooLarge,
  unauthenticated,
  wrongField,
} from '../../platform/errors.ts';
import { derivedId, newId } from '../../platform/ids.ts';
import type { Keyring } from '../../platform/keyring.ts';
import {
  holdsSignature,
  newSigningSecret,
  SECRET_FORM,
  signatureOf,
  signingKeyOf,
} from '../../platform/signatures.ts';
import { alertIn } from './alert-messages.ts';
import { raiseAlert } from './alerts.ts';
import { topicOf } from './programs.ts';
import { planRuns } from './routing.ts';
import { startRun } from './starting.ts';

export interface Message {
  id?: string;
  time?: string;
  signature?: string;
  body: AsyncIterable<Uint8Array>;
}

const TOLERANCE = 5 * MINUTE;
const LARGEST_BODY = 2 ** 20;
const MOST_WEBHOOKS = 100;

export async function addWebhook(db: TeamDb, keyring: Keyring, given: Schemas['NewWebhook']) {
  const { name, raises_alerts = false, secret = newSigningSecret() } = given;
  if (!signingKeyOf(secret)) throw wrongField('secret', SECRET_FORM);
  const id = newId();
  const row: WebhookRow = {
    ...{
      id,
      name,
      raises_alerts: Number(raises_alerts),
      last_received_at: null,
      created_at: now(),
    },
    sealed: keyring.sealJson('webhooks', `${db.teamId}/${id}`, secret),
  };
  await db.transaction(async (tx) => {
    if ((await webhooks.all(tx)).length >= MOST_WEBHOOKS)
      throw conflict(`A team can have at most ${MOST_WEBHOOKS} webhooks.`);
    await webhooks.create(tx, row);
  });
  return { ...showWebhook(row), secret };
}

export function showWebhook(row: WebhookRow): Schemas['Webhook'] {
  const url = `/api/v1/responder/hooks/${row.id}`;
  return {
    ...pick(row, 'id', 'name', 'last_received_at', 'created_at'),
    url,
    raises_alerts: row.raises_alerts === 1,
  };
}

export async function receive(
  db: TeamDb,
  keyring: Keyring,
  hookId: string,
  message: Message,
): Promise<Schemas['WebhookReceipt']> {
  const hook = await webhooks.find(db, hookId);
  if (!hook) throw notFound('webhook');
  const secret = keyring.openJson<string>('webhooks', `${db.teamId}/${hookId}`, hook.sealed);
  const { id, event } = await verified(secret, message);
  // A message that a run sent, and that has come back, continues that run's chain.
  const cause = await runs.find(db, id.split('_')[0] ?? '');
  const planned = await planRuns(db, topicOf({ type: 'webhook', source: hook.name }), [
    { event, cause },
  ]);
  const action =
    cause && db.action ? { ...db.action, actor: { ...NOBODY, request_id: cause.id } } : db.action;

  return db.during(action).transaction(async (tx) => {
    if (!(await noteMessage(tx, derivedId(hook.name, id))))
      return { is_duplicate: true, alert_id: null, run_ids: [] };
    const raised = hook.raises_alerts
      ? await raiseAlert(tx, 'webhook', alertIn(event, hook.name, id))
      : undefined;
    const alert_id = raised?.alert.id ?? null;
    for (const { run, isConcurrent } of planned)
      await startRun(
        tx,
        { ...run, alert_id, incident_id: raised?.alert.case_id ?? null },
        isConcurrent,
      );
    await webhooks.update(tx, { id: hookId }, { last_received_at: now() });
    return { is_duplicate: false, alert_id, run_ids: planned.map(({ run }) => run.id) };
  });
}

async function verified(
  secret: string,
  { id, time, signature, body }: Message,
): Promise<{ id: string; event: Fields }> {
  if (!id || !time || !signature)
    throw unauthenticated(
      'This needs the headers webhook-id, webhook-timestamp and webhook-signature.',
    );
  if (!/^\d{1,12}$/.test(time) || Math.abs(Date.now() - Number(time) * SECOND) > TOLERANCE)
    throw unauthenticated('webhook-timestamp must be in seconds, and within five minutes of now.');
  const [bytes, key] = [await whole(body), signingKeyOf(secret)];
  if (!key || !holdsSignature(signature, signatureOf(key, id, time, bytes)))
    throw unauthenticated('The signature is wrong.');
  return { id, event: eventIn(bytes) };
}

async function whole(body: AsyncIterable<Uint8Array>): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body) {
    if ((size += chunk.length) > LARGEST_BODY)
      throw tooLarge('The body is larger than the limit of 1 MB.');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function eventIn(bytes: Buffer): Fields {
  let event: unknown;
  try {
    event = parseExactly(new TextDecoder().decode(bytes));
  } catch {
    throw invalid('The body is not valid JSON.');
  }
  if (!isFields(event) || !isShallow(event))
    throw invalid('The body must be a JSON object, and not nested too deeply.');
  return event;
}
