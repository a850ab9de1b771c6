import type { Investigator } from '../../domain/agents/model/investigator.ts';
import { VERSION } from '../../platform/package.ts';
import type { WorkingHealth } from '../gateway/health.ts';
import type { Handlers } from '../handler.ts';

export function agentsStatusHandlers(
  health: () => Promise<WorkingHealth>,
  investigator: Investigator,
  port: number,
) {
  return {
    getAgentsInfo: () => ({
      status: 200,
      body: { service: 'agents', version: VERSION, status: 'running', port, docs: '/docs' },
    }),

    async getAgentsHealth() {
      const { parts, ...rest } = await health();
      const model = await investigator.health();
      return { status: 200, body: { ...rest, services: { ...parts, model, openai: model } } };
    },
  } satisfies Partial<Handlers>;
}
