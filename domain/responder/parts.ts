import type { Log } from '../../platform/log.ts';
import type { Calls } from '../calls.ts';
import type { Actions } from './actions/index.ts';
import type { RoleCheck } from './principal.ts';

/** What running a playbook needs. */
export interface ResponderParts {
  actions: Actions;
  calls: Calls;
  roleOf: RoleCheck;
  log: Log;
}
