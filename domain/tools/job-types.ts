import type { JobType } from '../../db/job-types.ts';
import { MINUTE } from '../../platform/clock.ts';

export const CALLBACK: JobType<{ execution_id: string }> = {
  name: 'tools.callback',
  timeoutMs: MINUTE,
  maxAttempts: 15,
};
