import { useState } from 'react';
import { useNavigate } from 'react-router';
import type { Schemas } from '../../../client/index.ts';
import { useApi } from '../../api/hooks.ts';
import { Dialog, Form, FormAction, Shown } from '../../ui/actions.tsx';
import { Inputs, type Values } from '../../ui/fields.tsx';
import {
  dataOf,
  fieldsOf,
  type ObjectSchema,
  type Property,
  valuesOf,
} from '../../ui/schema-form.ts';
import { Loaded, Notice, Problem } from '../../ui/states.tsx';
import { Steps } from './run-parts.tsx';

type Playbook = Schemas['Playbook'];

interface Occasion {
  about?: Pick<Schemas['RunRequest'], 'alert_id' | 'incident_id'>;
  /** Fills the inputs of these names. */
  known?: Record<string, unknown>;
}

/** A playbook that declares no inputs takes any object. */
function formOf({ inputs }: Playbook, known: Record<string, unknown> = {}) {
  const declared = Object.entries(inputs as Record<string, Property & { required?: boolean }>);
  const sized = declared.map(
    ([name, input]) =>
      [name, { ...input, maxLength: input.type === 'string' ? Infinity : 1 }] as const,
  );
  const schema: ObjectSchema =
    declared.length > 0
      ? {
          properties: Object.fromEntries(sized),
          required: declared.flatMap(([name, input]) => (input.required ? [name] : [])),
        }
      : { properties: { trigger_data: { type: 'object' } } };
  const fields = fieldsOf(schema);
  // Such as a reported mail.
  if (fields.message) fields.message.takesFile = true;
  return {
    form: { initial: valuesOf(schema, known), fields },
    read: (values: Values) => {
      const data = dataOf(schema, values);
      return declared.length > 0 ? data : ((data.trigger_data ?? {}) as Record<string, unknown>);
    },
  };
}

export function RunAction({ playbook }: { playbook: Playbook }) {
  return (
    <Dialog label="Run" title={playbook.name}>
      {(close) => <RunForm playbook={playbook} onDone={close} />}
    </Dialog>
  );
}

export function DryRunAction({ playbook }: { playbook: Playbook }) {
  const { form, read } = formOf(playbook);
  return (
    <FormAction
      label="Dry run"
      {...form}
      submit={async (api, values) => {
        const { body } = await api.dryRunPlaybook({
          path: { playbook_id: playbook.id },
          body: { trigger_data: read(values) },
        });
        return new Shown(
          <>
            <Problem error={body.error} />
            <Steps of={body.steps} />
          </>,
        );
      }}
    >
      It goes through the saved version, and changes nothing.
    </FormAction>
  );
}

export function ChoosePlaybook(occasion: Occasion) {
  return (
    <Dialog label="Run a playbook">{(close) => <Chooser {...occasion} onDone={close} />}</Dialog>
  );
}

function Chooser(props: Occasion & { onDone: () => void }) {
  const list = useApi('listPlaybooks', { query: { enabled: true, limit: 200 } });
  const [chosen, setChosen] = useState({ id: '' });
  const playbook_id = chosen.id || (list.data?.results[0]?.id ?? '');
  const playbook = useApi(
    'getPlaybook',
    { path: { playbook_id } },
    { isEnabled: playbook_id !== '' },
  );
  return (
    <Loaded query={list}>
      {({ results }) =>
        results.length === 0 ? (
          <Notice>No playbook is enabled.</Notice>
        ) : (
          <div className="column">
            <Inputs
              values={{ id: playbook_id }}
              onChange={setChosen}
              fields={{
                id: {
                  label: 'Playbook',
                  options: results.map(({ id, name }) => ({ value: id, label: name })),
                },
              }}
            />
            <Loaded query={playbook}>
              {(found) => <RunForm key={found.id} playbook={found} {...props} />}
            </Loaded>
          </div>
        )
      }
    </Loaded>
  );
}

function RunForm({
  playbook,
  about,
  known,
  onDone,
}: Occasion & { playbook: Playbook; onDone: () => void }) {
  const navigate = useNavigate();
  const { form, read } = formOf(playbook, known);
  return (
    <Form
      verb="Run"
      {...form}
      onDone={onDone}
      submit={async (api, values) => {
        const { body } = await api.executePlaybook({
          path: { playbook_id: playbook.id },
          body: { trigger_data: read(values), ...about },
        });
        await navigate(`/playbooks/runs/${body.run_id}`);
      }}
    />
  );
}
