// Prometheus metrics. No label names a team or a user, and each has a bounded set of values.
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { SECOND } from './clock.ts';
import { VERSION } from './package.ts';

type Reading = [labels: Record<string, string>, value: number];

export class Metrics {
  readonly #registry = new Registry();

  readonly #requests = new Counter({
    name: 'merlon_http_requests_total',
    help: 'Requests answered.',
    labelNames: ['operation', 'status'],
    registers: [this.#registry],
  });

  readonly #requestSeconds = new Histogram({
    name: 'merlon_http_request_seconds',
    help: 'Time from a request to the end of its reply.',
    labelNames: ['service'],
    buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10, 60],
    registers: [this.#registry],
  });

  readonly #attemptSeconds = new Histogram({
    name: 'merlon_job_attempt_seconds',
    help: 'Time that attempts at jobs took in this process.',
    labelNames: ['name', 'outcome'],
    buckets: [0.01, 0.1, 1, 10, 60, 600],
    registers: [this.#registry],
  });

  constructor(roles: readonly string[]) {
    collectDefaultMetrics({ register: this.#registry, eventLoopMonitoringPrecision: 100 });
    const labels = { version: VERSION, roles: roles.join() };
    this.watch('merlon_info', 'What this process is.', ['version', 'roles'], () =>
      Promise.resolve([[labels, 1]]),
    );
  }

  noteRequest(service: string, operation: string, status: number, ms: number): void {
    this.#requests.inc({ operation, status });
    this.#requestSeconds.observe({ service }, ms / SECOND);
  }

  noteAttempt(name: string, outcome: 'completed' | 'failed', ms: number): void {
    this.#attemptSeconds.observe({ name, outcome }, ms / SECOND);
  }

  /** A gauge that is read at each scrape. One that cannot be read is left out, and is not zero. */
  watch(name: string, help: string, labelNames: string[], read: () => Promise<Reading[]>): void {
    const gauge: Gauge = new Gauge({
      name,
      help,
      labelNames,
      registers: [this.#registry],
      async collect() {
        const readings = await read().catch(() => []);
        gauge.reset();
        if (labelNames.length === 0) gauge.remove(); // a reset leaves it at zero
        for (const [labels, value] of readings) gauge.set(labels, value);
      },
    });
  }

  text(): Promise<string> {
    return this.#registry.metrics();
  }
}
