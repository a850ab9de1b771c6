import type { Schemas } from '../generated/exchanges.ts';

/** Each rejects, or resolves to false, while its part is down. */
export type PartChecks = Record<string, (() => Promise<unknown>) | undefined>;

export async function healthOfParts(checks: PartChecks): Promise<Schemas['Readiness']['parts']> {
  const parts: Schemas['Readiness']['parts'] = {};
  await Promise.all(
    Object.entries(checks).map(async ([name, check]) => {
      if (check)
        parts[name] = (await check().catch(() => false)) === false ? 'unhealthy' : 'healthy';
    }),
  );
  return parts;
}
