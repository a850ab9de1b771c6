import type { AnyJobDefinition } from '../domain/jobs/definition.ts';
import { createActions } from '../domain/responder/actions/index.ts';
import { alertJobs } from '../domain/responder/alert-jobs.ts';
import { Connectors } from '../domain/responder/connectors.ts';
import { deliveryJob } from '../domain/responder/delivery-job.ts';
import type { ResponderParts } from '../domain/responder/parts.ts';
import { cronJob, routeJob } from '../domain/responder/routing.ts';
import { runJob } from '../domain/responder/run-job.ts';
import { undoJob } from '../domain/responder/undo.ts';
import { Mailer } from '../platform/network/mailer.ts';
import type { Settings } from '../platform/settings.ts';
import type { Services } from './services.ts';

export type Responder = ReturnType<typeof createResponder>;

/** Only the server builds these, since a run mostly waits. */
export function createResponder(
  settings: Settings,
  { connections, keyring, net }: Services,
  given: Omit<ResponderParts, 'actions'>,
) {
  const mailer = new Mailer(settings);
  const parts = { ...given, actions: createActions(connections, mailer) };
  const jobs: AnyJobDefinition[] = [
    runJob(parts),
    undoJob,
    routeJob,
    cronJob,
    deliveryJob(keyring, net),
    ...alertJobs(parts.calls),
  ];
  return { ...parts, connectors: new Connectors(parts.calls, mailer.isOn), jobs };
}
