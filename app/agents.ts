import { Analyses } from '../domain/agents/analyses.ts';
import { analysisJob } from '../domain/agents/analysis-job.ts';
import { Investigator } from '../domain/agents/model/investigator.ts';
import type { Calls } from '../domain/calls.ts';
import type { Log } from '../platform/log.ts';
import type { Settings } from '../platform/settings.ts';

export type Agents = ReturnType<typeof createAgents>;

/** Only the server builds these, since an analysis mostly waits. */
export function createAgents(settings: Settings, calls: Calls, log: Log) {
  const investigator = new Investigator(settings);
  const analyses = new Analyses(settings.ANALYSIS_RETENTION_HOURS);
  const job = analysisJob({ calls, investigator, log, mostAtOnce: settings.MAX_CONCURRENT_ANALYSES });
  return { investigator, analyses, jobs: [job] };
}
