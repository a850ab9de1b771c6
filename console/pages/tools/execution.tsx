import { Progress } from '@mantine/core';
import { Link } from 'react-router';
import type { Schemas } from '../../../client/index.ts';
import { isFields } from '../../../kernel/json.ts';
import { isWorking, useApi } from '../../api/hooks.ts';
import { save } from '../../api/transfer.ts';
import { Action } from '../../ui/actions.tsx';
import { Detail } from '../../ui/detail.tsx';
import { Page, Panel } from '../../ui/layout.tsx';
import { Problem } from '../../ui/states.tsx';
import { Tag } from '../../ui/tag.tsx';
import { Time, wordsOf } from '../../ui/text.tsx';
import { usePathPart } from '../../ui/path-part.ts';
import { Folded, Value } from '../../ui/value.tsx';

const PARENT: [string, string] = ['Tool runs', '/tools/runs'];

export default function ExecutionPage() {
  const execution_id = usePathPart();
  return (
    <Detail
      query={useApi('getTask', { path: { execution_id } }, { isLive: isWorking })}
      parent={PARENT}
    >
      {(run) => (
        <Page
          title={wordsOf(run.tool_id)}
          parent={PARENT}
          actions={actionsOf(run)}
          summary={
            <>
              <Tag value={run.status} />
              <Time at={run.created_at} />
              <Link to={`/tools/${run.tool_id}`}>Run it again</Link>
            </>
          }
        >
          <Problem error={run.error} />
          {isWorking(run) && (
            <Panel isPadded>
              <p className="muted">{run.progress_message ?? wordsOf(run.status)}</p>
              <Progress aria-label="Progress" value={run.progress_percent} animated />
            </Panel>
          )}
          {run.results && <Results of={run.results} />}
          <Folded label="Parameters">
            <Panel isPadded>
              <Value of={run.parameters} />
            </Panel>
          </Folded>
        </Page>
      )}
    </Detail>
  );
}

function actionsOf({ tool_id, execution_id, ...run }: Schemas['Execution']) {
  const path = { tool_id, execution_id };
  if (isWorking(run)) return <Action label="Cancel" run={(api) => api.cancelExecution({ path })} />;
  return (
    run.results && (
      <>
        <Action
          label="JSON"
          need="viewer"
          run={async (api) => save(`${tool_id}.json`, await api.getExecutionOutput({ path }))}
        />
        <Action
          label="Markdown report"
          need="viewer"
          run={async (api) => save(`${tool_id}.md`, await api.getExecutionReport({ path }))}
        />
      </>
    )
  );
}

/** What was not checked comes before what was found. Each table has a panel of its own. */
function Results({ of: { summary, unchecked, ...rest } }: { of: Record<string, unknown> }) {
  const entries = Object.entries(rest);
  const tables = entries.filter(([, value]) => Array.isArray(value) && value.some(isFields));
  const facts = entries.filter((entry) => !tables.includes(entry));
  return (
    <>
      <Panel title="Summary" isPadded>
        <Value of={summary} />
      </Panel>
      {Array.isArray(unchecked) && unchecked.length > 0 && (
        <Panel title="Not checked" isPadded>
          <Value of={unchecked} />
        </Panel>
      )}
      {tables.map(([name, rows]) => (
        <Panel key={name} title={wordsOf(name)}>
          <Value of={rows} />
        </Panel>
      ))}
      {facts.length > 0 && (
        <Panel title="Details" isPadded>
          <Value of={Object.fromEntries(facts)} />
        </Panel>
      )}
    </>
  );
}
