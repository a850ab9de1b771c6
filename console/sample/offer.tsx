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
        const { id } = made ?? (await api.createTeam({ body: { name: SAMPLE_TEAM } })).body;
        if (!made) await (await import('./fill.ts')).fillWithSamples(clientFor(id));
        switchTeam(id);
      }}
    />
  );
}
