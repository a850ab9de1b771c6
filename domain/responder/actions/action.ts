import type { RunRow } from '../../../db/responder/runs.ts';
import type { StepRow } from '../../../db/responder/steps.ts';
import type { TeamDb } from '../../../db/team-db.ts';
import type { Client } from '../../../generated/client.ts';
import type { Step } from '../../../generated/playbook-types.ts';
import type { Fields } from '../../../kernel/json.ts';

/** An action is given parameters that fit its schema. It fails by throwing, or with a `Failure`. */
export type Action<Parameters = Fields> = InsideAction<Parameters> | OutsideAction<Parameters>;

/** It needs only the database, and runs in the transaction that stores its outcome: so, exactly once. */
export interface InsideAction<Parameters = Fields> {
  /** It changes nothing, so a dry run does it too. */
  isHarmless?: boolean;
  start(parameters: Parameters, context: ActionContext): Promise<Outcome> | Outcome;
  /** Looks at what `start` began, whenever its wait is over. */
  check?(handle: string, context: ActionContext): Promise<Outcome> | Outcome;
  /** Calls off what `start` began. */
  stop?(handle: string, context: Pick<ActionContext, 'db' | 'client'>): Promise<unknown>;
}

/** It runs outside any transaction, so a crash can make it run again, under the same key. */
export interface OutsideAction<Parameters = Fields> {
  isHarmless?: boolean;
  /** Rejects if it could not even begin. Gives the handle of what it will use. */
  prepare?(context: ActionContext): Promise<string | null> | null;
  perform(parameters: Parameters, context: ActionContext): Promise<object>;
}

export interface ActionContext {
  db: TeamDb;
  /** It has the run's rights. */
  client: Client;
  signal: AbortSignal;
  run: RunRow;
  step: Step;
  record: Readonly<StepRow>;
  /** The same on every try of this step, and on no other. */
  key: string;
}

export type Outcome = { result: object } | Waiting | Failure;

export interface Waiting {
  waitingFor: 'approval' | 'time' | 'result';
  wakeAt: string;
  handle?: string;
}

export interface Failure {
  error: string;
  result?: object;
  /** Another try may work. */
  isPassing?: boolean;
  retryAfterMs?: number;
  mayHaveActed?: boolean;
}
