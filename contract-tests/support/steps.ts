// Steps that tests build playbooks from, and a service for them to call.
import { serve } from '../../test-support/stand-ins/server.ts';
import { RESPONDER } from './api.ts';
import { connect } from './playbooks.ts';

export const APPROVE = {
  id: 'approve',
  action: 'approval',
  parameters: { message: 'Go on?', role: 'member' },
};
export const LONG_WAIT = { id: 'pause', action: 'wait', parameters: { seconds: 3600 } };

export const set = (id, parameters = {}) => ({ id, action: 'set', parameters });
export const fail = (id) => ({ id, action: 'fail', parameters: { message: 'No.' } });
export const post = (id, json = {}) => ({
  id,
  action: 'http.request',
  parameters: { method: 'POST', json },
});

/** It becomes the team's HTTP connector. Set its `answer` to change what it replies. */
export async function startService(team, credentials = {}) {
  const service = { credentials, config: {}, answer: () => [200, {}] };
  await serve(service, (request) => service.answer(request));
  const { id } = await connect(team, 'http', service);
  return Object.assign(service, {
    keys: () => service.requests.map(({ headers }) => headers['idempotency-key']),
    disconnect: () => team.expect(204, 'DELETE', `${RESPONDER}/connectors/${id}`),
    /** Keeps requests waiting until `open` is called. */
    hold() {
      const gate = { held: 0 };
      const opened = new Promise((resolve) => (gate.open = resolve));
      service.answer = () => (gate.held++, opened.then(() => [200, {}]));
      return gate;
    },
  });
}
