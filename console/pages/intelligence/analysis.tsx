import type { Schemas } from '../../../client/index.ts';
import { isWorking, useApi } from '../../api/hooks.ts';
import { save } from '../../api/transfer.ts';
import { Action } from '../../ui/actions.tsx';
import { Detail } from '../../ui/detail.tsx';
import { Bullets, Facts, Page, Panel } from '../../ui/layout.tsx';
import { Empty, Notice, Problem } from '../../ui/states.tsx';
import { type Column, Table } from '../../ui/table.tsx';
import { Tag } from '../../ui/tag.tsx';
import { Indicator, Time, Titled, wordsOf } from '../../ui/text.tsx';
import { usePathPart } from '../../ui/path-part.ts';
import { Folded, Value } from '../../ui/value.tsx';
import { confidenceOf } from './vocabulary.tsx';

const PARENT: [string, string] = ['Analyses', '/analyses'];

const EVIDENCE: Column<Schemas['Evidence']>[] = [
  { title: 'Id', kind: 'minor', cell: ({ id }) => id },
  { title: 'Severity', cell: ({ severity }) => <Tag value={severity} /> },
  {
    title: 'Finding',
    kind: 'main',
    cell: ({ finding, data }) => (
      <>
        <p className="prose">{finding}</p>
        <Folded label="Data">
          <Value of={data} />
        </Folded>
      </>
    ),
  },
  { title: 'Source', kind: 'minor', cell: ({ source }) => wordsOf(source) },
];
const PROBLEMS: Column<Schemas['ToolProblem']>[] = [
  {
    title: 'Tool',
    kind: 'main',
    cell: ({ tool, reason }) => <Titled note={reason}>{wordsOf(tool)}</Titled>,
  },
  { title: 'Outcome', kind: 'number', cell: ({ status }) => <Tag value={status} /> },
];

export default function AnalysisPage() {
  const path = { task_id: usePathPart() };
  return (
    <Detail query={useApi('getAnalysis', { path }, { isLive: isWorking })} parent={PARENT}>
      {({
        evidence = [],
        tool_problems = [],
        recommended_actions = [],
        full_report,
        model,
        ...found
      }) => (
        <Page
          title="Analysis"
          heading={<Indicator value={found.ioc.value} />}
          parent={PARENT}
          summary={
            <>
              <Tag value={found.verdict ?? found.status} />
              {wordsOf(found.ioc.type)}
            </>
          }
          actions={
            <>
              {isWorking(found) && (
                <Action label="Cancel" run={(api) => api.cancelAnalysis({ path })} />
              )}
              {full_report && (
                <Action
                  label="Download the report"
                  need="viewer"
                  run={() => save('analysis.md', { body: full_report })}
                />
              )}
            </>
          }
        >
          <Problem error={found.error} />
          {isWorking(found) && <Notice tone="blue">{found.progress}</Notice>}
          <div className="with-aside">
            <div className="column">
              {found.executive_summary && (
                <Panel title="Summary" isPadded>
                  <p className="prose">{found.executive_summary}</p>
                  {recommended_actions.length > 0 && (
                    <>
                      <h3>What to do</h3>
                      <Bullets items={recommended_actions} />
                    </>
                  )}
                </Panel>
              )}
              {model?.explanation && (
                <Panel title={`As the language model ${model.name ?? ''} explains it`} isPadded>
                  <p className="prose">{model.explanation}</p>
                </Panel>
              )}
              <Panel title="Evidence">
                {evidence.length > 0 ? (
                  <Table rows={evidence} columns={EVIDENCE} />
                ) : (
                  <Empty title={isWorking(found) ? 'Still being gathered' : 'None was found'} />
                )}
              </Panel>
            </div>
            <div className="column">
              <Panel title="Facts" isPadded>
                <Facts
                  of={{
                    Confidence: confidenceOf(found.confidence ?? null),
                    Rule: found.rule && wordsOf(found.rule),
                    TLP: wordsOf(found.tlp),
                    PAP: wordsOf(found.pap),
                    Asked: <Time at={found.created_at} />,
                  }}
                />
              </Panel>
              {tool_problems.length > 0 && (
                <Panel title="Not checked">
                  <Table rows={tool_problems} columns={PROBLEMS} />
                </Panel>
              )}
            </div>
          </div>
        </Page>
      )}
    </Detail>
  );
}
