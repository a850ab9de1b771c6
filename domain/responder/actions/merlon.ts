// Merlon's own operations, through the typed client.
import type { Client, ClientRequest } from '../../../generated/client.ts';
import type { OperationId } from '../../../generated/operations.ts';
import type { ActionSpec } from '../../../generated/playbook-catalog.ts';
import type { ActionParameters } from '../../../generated/playbook-types.ts';
import type { Fields } from '../../../kernel/json.ts';
import { normalise } from '../../../kernel/normaliser.ts';
import { fromNow, SECOND } from '../../../platform/clock.ts';
import { invalid, Refusal } from '../../../platform/errors.ts';
import type { Action, ActionContext, InsideAction, Waiting } from './action.ts';

type AnyCall = (request: ClientRequest) => Promise<{ body?: object }>;

export function operationAction({ role, places = {} }: ActionSpec, operation: OperationId): Action {
  async function call(parameters: Fields, client: Client): Promise<object> {
    const request = { path: {}, query: {}, body: {} };
    for (const [name, value] of Object.entries(parameters))
      Object.assign(request[places[name] ?? 'body'], { [name]: value });
    return (await (client[operation] as AnyCall)(request)).body ?? {};
  }
  // A read can be too long for a transaction, and does no harm twice.
  if (role === 'viewer')
    return { isHarmless: true, perform: (parameters, { client }) => call(parameters, client) };
  return { start: async (parameters, { client }) => ({ result: await call(parameters, client) }) };
}

export function toolAction(tool_id: string): InsideAction {
  return {
    async start(parameters, context) {
      const request = {
        parameters,
        async_mode: true,
        priority: priorityOf(context),
        tags: ['playbook'],
      };
      const { body } = await context.client.executeTool({ path: { tool_id }, body: request });
      return { ...lookAgainLater(context), handle: body.execution_id };
    },

    async check(execution_id, context) {
      const { body } = await context.client.getTask({ path: { execution_id } });
      if (body.status === 'queued' || body.status === 'running') return lookAgainLater(context);
      if (body.status === 'completed')
        return { result: { ...body.results, summary: body.summary, execution_id } };
      const isPassing = body.error_kind === 'unavailable' || body.error_kind === 'timeout';
      return {
        error: body.error ?? "The tool's execution was cancelled.",
        result: { execution_id },
        isPassing,
      };
    },

    stop: (execution_id, { client }) => unlessGone(client.cancelTask({ path: { execution_id } })),
  };
}

export const analyze: InsideAction<ActionParameters['agents.analyze']> = {
  async start({ value, ...markings }, context) {
    const indicator = normalise(value);
    if (!indicator || indicator.type === 'cidr')
      throw invalid('parameters.value must be an address, domain, URL, hash or email address.');
    const ioc = { type: indicator.type, value: indicator.value };
    const { body } = await context.client.analyzeIndicator({
      body: { ioc, ...markings, priority: priorityOf(context) },
    });
    return { ...lookAgainLater(context), handle: body.task_id };
  },

  async check(task_id, context) {
    const { body } = await context.client.getAnalysis({ path: { task_id } });
    if (body.status === 'pending' || body.status === 'running') return lookAgainLater(context);
    if (body.status === 'completed') return { result: { ...body, full_report: undefined } };
    return {
      error: body.error ?? 'The analysis was cancelled.',
      result: { task_id },
      isPassing: body.status === 'failed',
    };
  },

  stop: (task_id, { client }) => unlessGone(client.cancelAnalysis({ path: { task_id } })),
};

/** The longer it has taken, the less often it is looked at. */
function lookAgainLater({ record }: ActionContext): Waiting {
  const elapsed = Date.now() - Date.parse(record.try_began_at ?? record.started_at);
  return { waitingFor: 'result', wakeAt: fromNow(Math.min(100 + elapsed / 3, 10 * SECOND)) };
}

function priorityOf({ run }: ActionContext) {
  return run.priority === 'critical' ? 'high' : run.priority;
}

async function unlessGone(cancelling: Promise<unknown>): Promise<void> {
  await cancelling.catch((error: unknown) => {
    if (!(error instanceof Refusal && error.kind === 'NotFound')) throw error;
  });
}
