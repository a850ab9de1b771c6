import { randomUUID } from 'node:crypto';
import { eventually } from '../../test-support/suites.ts';
import { RESPONDER } from './api.ts';
import {
  addPlaybook,
  connect,
  ended,
  execute,
  pendingApproval,
  playbookOf,
  PLAYBOOKS,
  runOf,
  RUNS,
  signer,
} from './playbooks.ts';
import { APPROVE } from './steps.ts';

// The shared server may not reach loopback, so whatever goes here is refused before it is sent.
const NOWHERE = 'http://127.0.0.1:9/';

const idOf = async (making) => (await making).id;
const newWebhook = (team) =>
  team.post(`${RESPONDER}/webhooks`, { name: 'edr', raises_alerts: true });
const newAlert = (team) => idOf(team.post(`${RESPONDER}/alerts`, { title: randomUUID() }));
const newCase = (team) => idOf(team.post(`${RESPONDER}/cases`, { title: 'A case' }));
const newConnector = (team) => idOf(connect(team, 'slack', { url: NOWHERE }));
const newSubscription = (team, events = ['cspm.scan.failed']) =>
  idOf(team.post(`${RESPONDER}/subscriptions`, { name: 'SIEM', url: NOWHERE, events }));

/** A run that lasts, of a playbook that is made once for each team. */
async function waitingRun(team) {
  team.waitingPlaybook ??= await addPlaybook(team, { allow_concurrent: true, steps: [APPROVE] });
  return execute(team, team.waitingPlaybook);
}

async function failedDelivery(team) {
  const id = await newSubscription(team, ['responder.case.created']);
  await newCase(team);
  const read = () => team.list(`${RESPONDER}/deliveries?status=failed&subscription_id=${id}`);
  const [delivery] = await eventually(read, (found) => found.length > 0);
  await team.patch(`${RESPONDER}/subscriptions/${id}`, { events: ['cspm.scan.failed'] });
  return delivery.id;
}

export const RESPONDER_RECORDS = {
  [`${PLAYBOOKS}/{playbook_id}`]: (owner) => addPlaybook(owner),
  [`${RUNS}/{run_id}`]: async (owner) => (await waitingRun(owner)).run_id,
  [`${RESPONDER}/approvals/{id}`]: async (owner) =>
    idOf(pendingApproval(owner, await waitingRun(owner))),
  [`${RESPONDER}/connectors/{id}`]: newConnector,
  [`${RESPONDER}/webhooks/{id}`]: (owner) => idOf(newWebhook(owner)),
  [`${RESPONDER}/subscriptions/{id}`]: (owner) => newSubscription(owner),
  [`${RESPONDER}/deliveries/{id}`]: failedDelivery,
  [`${RESPONDER}/alerts/{id}`]: newAlert,
  [`${RESPONDER}/cases/{id}`]: newCase,
};

export const RESPONDER_SCENES = {
  'Create a playbook': () => ({ body: JSON.stringify(playbookOf()) }),
  async 'Save a new version of a playbook'(_, owner) {
    const id = await addPlaybook(owner);
    return { path: { playbook_id: id }, body: JSON.stringify(playbookOf({ id, name: 'Renamed' })) };
  },
  async 'Resume a failed run'(_, owner) {
    const { run_id } = await runOf(owner, {
      steps: [{ id: 'stop', action: 'fail', parameters: { message: 'No.' } }],
    });
    return { path: { run_id } };
  },
  async 'Undo a run'(_, owner) {
    const allow = {
      id: 'allow',
      action: 'data.allow_value',
      parameters: { value: `${randomUUID()}.example` },
    };
    return { path: { run_id: (await runOf(owner, { steps: [allow] })).run_id } };
  },
  'Set up a connector': () => ({ body: { api_url: NOWHERE } }),
  'Subscribe to events': () => ({ body: { url: NOWHERE } }),
  async 'Deliver to an inbound webhook'(_, owner) {
    const [hook, body] = [await newWebhook(owner), '{"title": "Credential dumping on web-01"}'];
    return { path: { id: hook.id }, body, sender: signer(owner, hook, body) };
  },
  'Raise an alert': () => ({ body: { data: { process_id: randomUUID() } } }),
};

export async function fillResponder(team) {
  await ended(team, await execute(team, await addPlaybook(team)));
  await pendingApproval(team, await waitingRun(team));
  for (const make of [newConnector, newWebhook, newAlert, failedDelivery]) await make(team);
}
