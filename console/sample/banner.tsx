import { useNavigate } from 'react-router';
import { useViewer } from '../api/viewer.ts';
import { Confirm } from '../ui/actions.tsx';
import { Notice } from '../ui/states.tsx';
import { SAMPLE_TEAM } from './name.ts';

export function SampleBanner() {
  const [{ team, dropTeam }, navigate] = [useViewer(), useNavigate()];
  if (team.name !== SAMPLE_TEAM) return null;
  const remove = (
    <Confirm
      label="Remove the sample data"
      title="Remove the sample data?"
      need="owner"
      look="row"
      run={async (api) => {
        await api.deleteTeam({ path: { team_id: team.id }, query: { name: team.name } });
        dropTeam();
        void navigate('/');
      }}
    >
      This deletes the team “{team.name}”, with whatever you have added to it.
    </Confirm>
  );
  return (
    <div className="page" style={{ paddingBlock: '14px 0' }}>
      <Notice action={remove}>
        <strong>Sample data.</strong> This team is made up, and your own teams see none of it.
      </Notice>
    </div>
  );
}
