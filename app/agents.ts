import type { Database } from '../db/database.ts';
import * as installation from '../db/installation.ts';
import { Analyses } from '../domain/agents/analyses.ts';
import { analysisJob } from '../domain/agents/analysis-job.ts';
import { Investigator, type Outcomes } from '../domain/agents/model/investigator.ts';
import type { Calls } from '../domain/calls.ts';
import { fingerprintOf } from '../platform/keyring.ts';
import type { Log } from '../platform/log.ts';
import type { Settings } from '../platform/settings.ts';

export type Agents = ReturnType<typeof createAgents>;

/** Only the server builds these, since an analysis mostly waits. */
export function createAgents(settings: Settings, database: Database, calls: Calls, log: Log) {
  const investigator = new Investigator(settings, modelOutcomes(settings, database));
  const analyses = new Analyses(settings.ANALYSIS_RETENTION_HOURS);
  const job = analysisJob({
    calls,
    investigator,
    log,
    mostAtOnce: settings.MAX_CONCURRENT_ANALYSES,
  });
  return { investigator, analyses, jobs: [job] };
}

/** A failure counts only against the settings that it happened with. */
function modelOutcomes(settings: Settings, database: Database): Outcomes {
  const { OPENAI_BASE_URL, OPENAI_MODEL, OPENAI_API_KEY } = settings;
  const model = fingerprintOf([OPENAI_BASE_URL, OPENAI_MODEL, OPENAI_API_KEY].join());
  return {
    isFailing: async () => (await installation.read(database.system(), 'failing model')) === model,
    note: (isFailing) =>
      installation.write(database.system(), 'failing model', isFailing ? model : ''),
  };
}
