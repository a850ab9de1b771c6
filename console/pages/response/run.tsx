import { Link, useNavigate } from 'react-router';
import type { Schemas } from '../../../client/index.ts';
import { isWorking, useApi } from '../../api/hooks.ts';
import { Action, Confirm } from '../../ui/actions.tsx';
import { Detail } from '../../ui/detail.tsx';
import { Page, Panel } from '../../ui/layout.tsx';
import { Loaded, Problem } from '../../ui/states.tsx';
import { Tag } from '../../ui/tag.tsx';
import { Time } from '../../ui/text.tsx';
import { usePathPart } from '../../ui/path-part.ts';
import { Value } from '../../ui/value.tsx';
import { ApprovalCard } from './approval-card.tsx';
import { Graph } from './graph.tsx';
import { CaseLink } from './links.tsx';
import { Steps } from './run-parts.tsx';

type Run = Schemas['Run'];

const PARENT: [string, string] = ['Runs', '/playbooks/runs'];
const WAITS = {
  turn: 'its turn',
  approval: 'an approval',
  time: 'its time',
  retry: 'a retry',
  result: 'a result',
};

const stepsOf = (run: Run) =>
  [...run.steps_completed, ...run.steps_in_progress].sort((a, b) =>
    a.started_at.localeCompare(b.started_at),
  );

export default function RunPage() {
  return (
    <Detail
      query={useApi('getRun', { path: { run_id: usePathPart() } }, { isLive: isWorking })}
      parent={PARENT}
    >
      {(run) => (
        <Page
          title={`${run.undo_of ? 'Undoing: ' : ''}${run.playbook_name}`}
          parent={PARENT}
          actions={<RunActions run={run} />}
          summary={
            <>
              <Tag value={run.status} />
              <span role="status">
                {run.progress}
                {run.waiting_for && `, waiting for ${WAITS[run.waiting_for]}`}
              </span>
              <Time at={run.created_at} />
              <Link to={`/playbooks/edit/${run.playbook_id}`}>The playbook</Link>
              {run.incident_id && <CaseLink id={run.incident_id} />}
            </>
          }
        >
          <Problem error={run.error} />
          {run.waiting_for === 'approval' && <Questions run={run} />}
          <div className="halves">
            <div className="column">
              {Object.keys(run.summary ?? {}).length > 0 && (
                <Panel title="Outcome" isPadded>
                  <Value of={run.summary} />
                </Panel>
              )}
              <Panel title="Steps">
                <Steps of={stepsOf(run)} />
              </Panel>
              <Panel title="Input" isPadded>
                <Value of={run.trigger_data} />
              </Panel>
            </div>
            {!run.undo_of && <LiveGraph run={run} />}
          </div>
        </Page>
      )}
    </Detail>
  );
}

function Questions({ run: { run_id } }: { run: Run }) {
  const pending = useApi(
    'listApprovals',
    { query: { run_id, status: 'pending' } },
    { isLive: true },
  );
  return (
    <Loaded query={pending}>
      {({ results }) => results.map((each) => <ApprovalCard key={each.id} of={each} />)}
    </Loaded>
  );
}

function LiveGraph({ run }: { run: Run }) {
  const source = useApi('exportPlaybook', {
    path: { playbook_id: run.playbook_id },
    query: { version: Number(run.playbook_version), format: 'json' },
  });
  return (
    <Panel title={`Version ${run.playbook_version}`}>
      <Loaded query={source}>
        {(playbook) => <Graph source={JSON.stringify(playbook)} records={stepsOf(run)} />}
      </Loaded>
    </Panel>
  );
}

function RunActions({ run }: { run: Run }) {
  const [path, navigate] = [{ run_id: run.run_id }, useNavigate()];
  if (isWorking(run))
    return <Action label="Cancel the run" run={(api) => api.cancelRun({ path })} />;
  const undoable = run.steps_completed
    .filter(({ undo }) => undo && !undo.run_id)
    .map(({ name }) => name);
  return (
    <>
      {undoable.length > 0 && (
        <Confirm
          label="Undo"
          title="Undo this run?"
          run={async (api) =>
            navigate(`/playbooks/runs/${(await api.undoRun({ path })).body.run_id}`)
          }
        >
          These steps are undone: {[...new Set(undoable)].join(', ')}.
        </Confirm>
      )}
      {run.status === 'failed' && !run.undo_of && (
        <Action label="Resume" look="primary" run={(api) => api.resumeRun({ path })} />
      )}
    </>
  );
}
