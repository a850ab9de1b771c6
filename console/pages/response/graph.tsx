// A playbook as a flow chart. Its steps nest, so the layout is that of nested boxes.
import { useMemo } from 'react';
import { parse } from 'yaml';
import type { Schemas } from '../../../client/index.ts';
import { type Fields, isFields } from '../../../kernel/json.ts';
import { Empty } from '../../ui/states.tsx';
import { Tag, toneOf } from '../../ui/tag.tsx';
import './playbook.css';

type Records = Schemas['RunStep'][] | undefined;

/** Of a step's records in a loop, the first of these speaks for all. */
const TELLING = ['failed', 'running', 'waiting', 'cancelled', 'success', 'skipped'];
const DEEPEST = 12;

/** The text may be half written, so nothing in it is taken for granted. */
const listIn = (value: unknown) => (Array.isArray(value) ? value.filter(isFields) : []);
const textIn = (value: unknown) => (typeof value === 'string' ? value : undefined);

export function Graph({ source, records }: { source: string; records?: Records }) {
  const playbook = useMemo(() => read(source), [source]);
  if (!playbook) return <Empty title="This cannot be drawn until its YAML can be read" />;
  const triggers = listIn(playbook.triggers).map(
    ({ source, cron }) => textIn(source ?? cron) ?? 'By hand',
  );
  const handlers = listIn(playbook.on_failure);
  return (
    <div className="graph" tabIndex={0} role="group" aria-label="The steps, in order">
      <div className="node start">{[...new Set(triggers)].join(' · ') || 'By hand'}</div>
      <Sequence steps={listIn(playbook.steps)} records={records} depth={0} />
      {handlers.length > 0 && (
        <>
          <div className="node start" style={{ marginTop: 28 }}>
            If it fails
          </div>
          <Sequence steps={handlers} records={records} depth={0} />
        </>
      )}
    </div>
  );
}

function read(source: string): Fields | undefined {
  try {
    const parsed: unknown = parse(source, { logLevel: 'error' });
    return isFields(parsed) ? parsed : undefined;
  } catch {
    return undefined;
  }
}

function Sequence({ steps, ...rest }: { steps: Fields[]; records: Records; depth: number }) {
  if (rest.depth > DEEPEST) return null;
  return (
    <ol className="sequence">
      {steps.map((step, index) => (
        <li key={index}>
          <Step step={step} {...rest} />
        </li>
      ))}
    </ol>
  );
}

function Step({ step, records, depth }: { step: Fields; records: Records; depth: number }) {
  const statuses = records?.filter(({ id }) => id === step.id).map(({ status }): string => status);
  const status = TELLING.find((each) => statuses?.includes(each));
  const lanes = Object.entries(
    isFields(step.branches) ? step.branches : step.steps ? { '': step.steps } : {},
  );
  return (
    <div
      className={lanes.length > 0 ? 'node holder' : 'node'}
      style={{ borderColor: status && `var(--${toneOf(status)})` }}
    >
      <strong>{textIn(step.name ?? step.id)}</strong> {status && <Tag value={status} />}
      <div className="muted">{textIn(step.action)}</div>
      {textIn(step.if) && (
        <code className="clamp" data-tone="yellow">
          if&nbsp;{textIn(step.if)}
        </code>
      )}
      {lanes.length > 0 && (
        <div className="lanes">
          {lanes.map(([name, steps]) => (
            <div key={name}>
              {name && <div className="muted">{name}</div>}
              <Sequence steps={listIn(steps)} records={records} depth={depth + 1} />
            </div>
          ))}
        </div>
      )}
    </div>
  );
}
