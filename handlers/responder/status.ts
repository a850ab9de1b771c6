import { describeService, type WorkingHealth } from '../gateway/health.ts';
import type { Handlers } from '../handler.ts';

export function responderStatusHandlers(health: () => Promise<WorkingHealth>) {
  return {
    getResponderInfo: () => describeService('responder'),

    async getResponderHealth() {
      const { parts, ...rest } = await health();
      return { status: 200, body: { ...rest, services: parts } };
    },
  } satisfies Partial<Handlers>;
}
