import { useDebouncedValue } from '@mantine/hooks';
import { useState } from 'react';
import { Link, useNavigate } from 'react-router';
import type { Schemas } from '../../../client/index.ts';
import { useApi } from '../../api/hooks.ts';
import { useMay, useViewer } from '../../api/viewer.ts';
import { Action, Confirm } from '../../ui/actions.tsx';
import { Detail } from '../../ui/detail.tsx';
import { Bullets, Page, Panel } from '../../ui/layout.tsx';
import { Loaded, Notice, Problem } from '../../ui/states.tsx';
import { Tag } from '../../ui/tag.tsx';
import { countOf, wordsOf } from '../../ui/text.tsx';
import { usePathPart } from '../../ui/path-part.ts';
import { Editor } from './editor.tsx';
import { Graph } from './graph.tsx';
import { DryRunAction, RunAction } from './start-run.tsx';
import { SwitchAction } from './switch-action.tsx';

const PARENT: [string, string] = ['Playbooks', '/playbooks'];

const TEMPLATE = `id: my_playbook
name: My playbook
category: threat_intel

inputs:
  indicator: { type: indicator, required: true }

steps:
  - id: analysis
    action: agents.analyze
    parameters:
      value: \${{ trigger.indicator }}

  - id: alert
    if: steps.analysis.result.verdict == 'malicious'
    action: responder.create_alert
    parameters:
      title: \${{ defang(trigger.indicator) }} is malicious
`;

export default function PlaybookPage() {
  const path = { playbook_id: usePathPart() };
  const options = { isEnabled: path.playbook_id !== '' };
  const [playbook, source] = [
    useApi('getPlaybook', { path }, options),
    useApi('exportPlaybook', { path }, options),
  ];
  if (!options.isEnabled) return <Workbench saved={TEMPLATE} />;
  return (
    <Detail query={playbook} parent={PARENT}>
      {(found) => (
        <Loaded query={source}>
          {(text) => (
            <Workbench
              playbook={found}
              saved={typeof text === 'string' ? text : JSON.stringify(text, null, 2)}
            />
          )}
        </Loaded>
      )}
    </Detail>
  );
}

/** What is typed outlives a reload, or a look at another page, until it is saved. */
function useDraft(id: string) {
  const { user, team } = useViewer();
  const key = `merlon-draft ${user.id} ${team.id} ${id}`;
  const [draft, setDraft] = useState(sessionStorage.getItem(key));
  const keep = (text: string | null) => {
    if (text === null) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, text);
    setDraft(text);
  };
  return [draft, keep] as const;
}

function Workbench({ playbook, saved }: { playbook?: Schemas['Playbook']; saved: string }) {
  const [navigate, mayEdit] = [useNavigate(), useMay('admin')];
  const [draft, keep] = useDraft(playbook?.id ?? '');
  const text = draft ?? saved;
  const [settled] = useDebouncedValue(text, 350);
  const check = useApi('validatePlaybook', { body: settled });
  const verdict = settled === text ? check.data : undefined;
  const isChanged = text !== saved;
  const save = (
    <Action
      label="Save"
      look="primary"
      need="admin"
      run={async (api) => {
        const { body } = await (playbook
          ? api.replacePlaybook({ path: { playbook_id: playbook.id }, body: text })
          : api.createPlaybook({ body: text }));
        keep(null);
        if (!playbook) await navigate(`/playbooks/edit/${body.id}`);
        return `Saved as version ${body.version}.`;
      }}
    />
  );
  return (
    <Page
      title={playbook?.name ?? 'New playbook'}
      parent={PARENT}
      summary={
        playbook && (
          <>
            <Tag value={playbook.enabled ? 'enabled' : 'disabled'} />
            <span>Version {playbook.version}</span>
            <Link to={`/playbooks/runs?playbook_id=${playbook.id}`}>
              {countOf(playbook.total_executions, 'run')}
            </Link>
          </>
        )
      }
      actions={
        <>
          {isChanged ? (
            <Action label="Discard changes" need="viewer" run={() => keep(null)} />
          ) : (
            playbook && <SavedActions playbook={playbook} />
          )}
          {(isChanged || !playbook) && save}
        </>
      }
    >
      {check.data && check.data.missing.length > 0 && (
        <Notice>
          It needs {check.data.missing.map(wordsOf).join(', ')}. See{' '}
          <Link to="/settings/connectors">the connectors</Link>.
        </Notice>
      )}
      <div className="halves">
        <Panel
          title="Source"
          actions={
            <span role="status">
              <VerdictTag of={verdict} />
            </span>
          }
        >
          <Editor text={text} onChange={keep} faults={verdict?.faults} isReadOnly={!mayEdit} />
          <Problem error={check.error} />
          {verdict?.valid === false && (
            <div className="padded" data-tone="red">
              <Bullets
                items={verdict.faults.map(
                  ({ line, path, message }) => `Line ${line}: ${path} ${message}`,
                )}
              />
            </div>
          )}
        </Panel>
        <Panel title="Graph">
          <Graph source={settled} />
        </Panel>
      </div>
    </Page>
  );
}

function VerdictTag({ of }: { of: Schemas['PlaybookVerdict'] | undefined }) {
  if (!of) return <Tag value="not_checked_yet" />;
  return of.valid ? (
    <Tag value="ok" label="Valid" />
  ) : (
    <Tag value="failed" label={countOf(of.faults.length, 'fault')} />
  );
}

function SavedActions({ playbook }: { playbook: Schemas['Playbook'] }) {
  const navigate = useNavigate();
  const label = playbook.is_starter ? 'Reset' : 'Delete';
  return (
    <>
      <Confirm
        label={label}
        title={`${label} ${playbook.name}?`}
        need="admin"
        run={(api) =>
          api
            .deletePlaybook({ path: { playbook_id: playbook.id } })
            .then(() => navigate('/playbooks'))
        }
      >
        {playbook.is_starter ? 'It goes back to how it came.' : 'Its versions go with it.'} Its runs
        stay.
      </Confirm>
      <SwitchAction of={playbook} />
      <DryRunAction playbook={playbook} />
      {playbook.enabled && <RunAction playbook={playbook} />}
    </>
  );
}
