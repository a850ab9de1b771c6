// The program of the child processes that run heavy jobs.
import { Database } from '../db/database.ts';
import { type Attempt, runAttempt } from '../domain/jobs/attempt.ts';
import { loadKeyring } from '../platform/keyring.ts';
import { answerTasks } from '../platform/process-pool.ts';
import type { Settings } from '../platform/settings.ts';
import { createServices } from './services.ts';

export interface HeavyTask {
  settings: Settings;
  attempt: Attempt;
}

// The parent stops a job by killing this process.
const NEVER = new AbortController().signal;

let opened: Awaited<ReturnType<typeof open>> | undefined;

async function open(settings: Settings) {
  const { jobs, jobTypes } = createServices(settings, loadKeyring(settings));
  return { jobs, database: await Database.connect(settings, jobTypes) };
}

answerTasks(async ({ settings, attempt }: HeavyTask) => {
  const { jobs, database } = (opened ??= await open(settings));
  const definition = jobs.find(({ name }) => name === attempt.job.name);
  if (!definition) throw new Error(`No job is named ${attempt.job.name}.`);
  await runAttempt(database, definition, attempt, NEVER);
});
