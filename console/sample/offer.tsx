import type { Client } from '../../client/index.ts';
import { clientFor } from '../api/session.ts';
import { useViewer } from '../api/viewer.ts';
import { Action } from '../ui/actions.tsx';
import { SAMPLE_TEAM } from './name.ts';

export function SampleOffer() {
  const { teams, switchTeam } = useViewer();
  return (
    <Action
      label="Explore with sample data"
      need="viewer"
      run={async (api) => {
        const made = teams.find(({ name }) => name === SAMPLE_TEAM);
        switchTeam(made?.id ?? (await makeSampleTeam(api)));
      }}
    />
  );
}

async function makeSampleTeam(api: Client): Promise<string> {
  const { fillWithSamples } = await import('./fill.ts');
  const { id, name } = (await api.createTeam({ body: { name: SAMPLE_TEAM } })).body;
  try {
    await fillWithSamples(clientFor(id));
  } catch (error) {
    // Or the next try would open a half-filled team.
    await api.deleteTeam({ path: { team_id: id }, query: { name } });
    throw error;
  }
  return id;
}
