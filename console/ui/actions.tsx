// Buttons that change something: at once, after a question, or through a form.
import { Button, Group, Modal } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { type ReactNode, useState } from 'react';
import type { Client } from '../../client/index.ts';
import { reasonOf } from '../api/errors.ts';
import { useChange } from '../api/hooks.ts';
import { type Need, useMay } from '../api/viewer.ts';
import { type Fields, Inputs, type Values } from './fields.tsx';
import { Problem } from './states.tsx';
import { Copyable } from './text.tsx';

interface Trigger {
  label: string;
  /** Whoever lacks this does not see the button. */
  need?: Need;
  look?: 'primary' | 'row';
}

/** Leaves out the fields that the user did not touch, so that a colleague's change to them stays. */
type Changed = <Body extends object>(body: Body) => Partial<Body>;

interface FormProps<Given extends Values> {
  initial: Given;
  fields: Fields<Given> | ((values: Given) => Fields<Given>);
  /** Text that it gives is announced. A `Shown` stays in the dialog, to be read. */
  submit: (api: Client, values: Given, changed: Changed) => Promise<unknown>;
  verb?: string;
  isDangerous?: boolean;
  children?: ReactNode;
}

export class Shown {
  constructor(readonly content: ReactNode) {}
}

export function announce(outcome: unknown): void {
  if (typeof outcome === 'string')
    notifications.show({ message: outcome, role: 'status', withCloseButton: false });
}

export function complain(error: unknown): void {
  notifications.show({
    color: 'red',
    message: reasonOf(error),
    autoClose: false,
    closeButtonProps: { 'aria-label': 'Close' },
  });
}

export function Action({ run, ...trigger }: Trigger & { run: (api: Client) => unknown }) {
  const { mutateAsync, isPending } = useChange((api) => Promise.resolve(run(api)));
  return (
    <TriggerButton
      {...trigger}
      isBusy={isPending}
      onClick={() => void mutateAsync(undefined).then(announce, complain)}
    />
  );
}

export function Confirm({
  run,
  children,
  ...trigger
}: Trigger & { title: string; run: (api: Client) => Promise<unknown>; children: ReactNode }) {
  return (
    <FormAction {...trigger} isDangerous initial={{}} fields={{}} submit={run}>
      {children}
    </FormAction>
  );
}

export function FormAction<Given extends Values>({
  label,
  need,
  look,
  title,
  ...form
}: Trigger & FormProps<Given> & { title?: string }) {
  return (
    <Dialog {...{ label, need, look, title }}>
      {(close) => <Form verb={label} {...form} onDone={close} />}
    </Dialog>
  );
}

export function Dialog({
  title,
  isHidden,
  children,
  ...trigger
}: Trigger & { title?: string; isHidden?: boolean; children: (close: () => void) => ReactNode }) {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      {!isHidden && <TriggerButton {...trigger} onClick={() => setOpen(true)} />}
      <Modal
        opened={isOpen}
        onClose={close}
        size={520}
        title={<strong className="prose">{title ?? trigger.label}</strong>}
        closeOnClickOutside={false}
      >
        {isOpen && children(close)}
      </Modal>
    </>
  );
}

export function Form<Given extends Values>({
  initial,
  fields,
  submit,
  verb,
  isDangerous,
  children,
  onDone,
}: FormProps<Given> & { onDone?: () => void }) {
  const [values, setValues] = useState(initial);
  const [first] = useState(initial);
  const changed: Changed = (body) =>
    Object.fromEntries(
      Object.entries(body).filter(([name]) => values[name] !== first[name]),
    ) as typeof body;
  const { mutateAsync, isPending, error, data } = useChange((api, given: Given) =>
    submit(api, given, changed),
  );
  const finish = (outcome: unknown) => {
    announce(outcome);
    if (outcome instanceof Shown) return;
    setValues(initial);
    onDone?.();
  };
  if (data instanceof Shown)
    return (
      <div className="column">
        {data.content}
        <Group justify="flex-end">
          <Button onClick={onDone}>Done</Button>
        </Group>
      </div>
    );
  return (
    <form
      className="column"
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
        // The failure shows in the form, which keeps what was typed.
        mutateAsync(values).then(finish, () => undefined);
      }}
    >
      {children && <div className="muted prose">{children}</div>}
      <Inputs
        fields={typeof fields === 'function' ? fields(values) : fields}
        values={values}
        onChange={setValues}
      />
      <Problem error={error} />
      <Group justify="flex-end" gap={8}>
        {onDone && (
          <Button variant="default" onClick={onDone}>
            Cancel
          </Button>
        )}
        <Button type="submit" color={isDangerous ? 'red.9' : undefined} loading={isPending}>
          {verb}
        </Button>
      </Group>
    </form>
  );
}

/** What Merlon keeps only a hash of, or never returns. */
export function shownOnce(
  what: string,
  secret: string,
  advice: ReactNode = 'It is shown only this once.',
): Shown {
  return new Shown(
    <>
      <p className="prose">{advice}</p>
      <Group wrap="nowrap" align="flex-start" gap={8}>
        <pre style={{ flex: 1 }}>{secret}</pre>
        <Copyable value={secret} what={what} />
      </Group>
    </>,
  );
}

export function RowActions({ children }: { children: ReactNode }) {
  return (
    <Group gap={6} justify="flex-end">
      {children}
    </Group>
  );
}

function TriggerButton({
  label,
  need = 'member',
  look,
  isBusy,
  onClick,
}: Trigger & { isBusy?: boolean; onClick: () => void }) {
  if (!useMay(need)) return null;
  return (
    <Button
      variant={look === 'primary' ? 'filled' : 'default'}
      size={look === 'row' ? 'compact-xs' : 'xs'}
      fw={500}
      loading={isBusy}
      onClick={onClick}
    >
      {label}
    </Button>
  );
}
