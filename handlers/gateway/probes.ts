import { unavailable } from '../../platform/errors.ts';
import type { Metrics } from '../../platform/metrics.ts';
import { healthOfParts, type PartChecks } from '../../platform/readiness.ts';
import type { Handlers } from '../handler.ts';

/** What orchestrators and Prometheus ask of any one process. */
export function probeHandlers(checks: PartChecks, metrics: Metrics, stopping: AbortSignal) {
  metrics.watch(
    'merlon_part_up',
    'Whether a part that this process needs answers.',
    ['part'],
    async () =>
      Object.entries(await healthOfParts(checks)).map(([part, health]) => [
        { part },
        Number(health === 'healthy'),
      ]),
  );
  return {
    getLiveness: () => ({ status: 200, body: { status: 'alive' } }),

    async getReadiness() {
      if (stopping.aborted) throw unavailable('This process is stopping.');
      const parts = await healthOfParts(checks);
      if (parts.database === 'unhealthy') throw unavailable('The database is not available.');
      const status = Object.values(parts).includes('unhealthy') ? 'degraded' : 'ready';
      return { status: 200, body: { status, parts } };
    },

    async getPrometheusMetrics() {
      const headers = { 'Content-Type': 'text/plain; version=0.0.4; charset=utf-8' };
      return { status: 200, type: 'text/plain', body: await metrics.text(), headers };
    },
  } satisfies Partial<Handlers>;
}

export type Probes = ReturnType<typeof probeHandlers>;
