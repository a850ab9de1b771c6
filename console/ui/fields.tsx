import { Button, Checkbox, FileButton, NativeSelect, Textarea, TextInput } from '@mantine/core';
import type { ChangeEvent } from 'react';
import { wordsOf } from './text.tsx';

export type Values = Record<string, string | boolean>;
export type Option = string | { value: string; label: string };

export interface Field {
  label: string;
  /** A field whose value is true or false is a checkbox, and one with options a list. */
  kind?: 'text' | 'password' | 'email' | 'number' | 'date' | 'long' | 'code';
  options?: readonly Option[];
  isRequired?: boolean;
  hint?: string;
  placeholder?: string;
  /** A long text can be loaded from a file. */
  takesFile?: boolean;
  autoComplete?: string;
}

export type Fields<Given> = { [Name in keyof Given]?: Field | false };

export function Inputs<Given extends Values>({
  fields,
  values,
  onChange,
}: {
  fields: Fields<Given>;
  values: Given;
  onChange: (values: Given) => void;
}) {
  const shown = Object.entries(fields as Fields<Values>).flatMap(([name, field]) =>
    field ? [{ name, field }] : [],
  );
  return shown.map(({ name, field }, index) => (
    <Input
      key={name}
      field={field}
      isFirst={index === 0}
      value={values[name] ?? ''}
      onChange={(value) => onChange({ ...values, [name]: value })}
    />
  ));
}

function Input({
  field,
  value,
  isFirst,
  onChange,
}: {
  field: Field;
  value: string | boolean;
  isFirst: boolean;
  onChange: (value: string | boolean) => void;
}) {
  const { label, kind, options, isRequired, hint, placeholder } = field;
  if (typeof value === 'boolean')
    return (
      <Checkbox
        label={label}
        description={hint}
        checked={value}
        onChange={({ target }) => onChange(target.checked)}
      />
    );
  const common = {
    ...{ label, value, description: hint, required: isRequired, withAsterisk: false },
    'data-autofocus': isFirst || undefined,
    onChange: ({ target }: ChangeEvent<{ value: string }>) => onChange(target.value),
  };
  if (options) {
    const data = options.map((each) =>
      typeof each === 'string' ? { value: each, label: wordsOf(each) || '–' } : each,
    );
    return <NativeSelect {...common} data={data} />;
  }
  if (kind === 'long' || kind === 'code') {
    const styles =
      kind === 'code' ? { input: { fontFamily: 'var(--mantine-font-family-monospace)' } } : {};
    const loader = field.takesFile && (
      <FileButton onChange={(file) => void file?.text().then(onChange)}>
        {(props) => (
          <Button {...props} variant="default" size="compact-xs" mt={4}>
            Load a file
          </Button>
        )}
      </FileButton>
    );
    return (
      <Textarea
        {...common}
        inputContainer={(input) => (
          <>
            {input}
            {loader}
          </>
        )}
        rows={4}
        resize="vertical"
        placeholder={placeholder}
        spellCheck={kind === 'long'}
        styles={styles}
      />
    );
  }
  // A browser must not fill the user's own password in for a connector's secret.
  const autoComplete = field.autoComplete ?? (kind === 'password' ? 'new-password' : 'off');
  return (
    <TextInput
      {...common}
      type={kind}
      step="any"
      placeholder={placeholder}
      autoComplete={autoComplete}
    />
  );
}

/** Without the fields that were left blank. */
export function filledIn<Given extends object>(values: Given) {
  const entries = Object.entries(values).filter(([, value]) => value !== '');
  return Object.fromEntries(entries) as { [Name in keyof Given]: Exclude<Given[Name], ''> };
}

export function listIn(text: string, separator = /[,\n]/): string[] {
  return text
    .split(separator)
    .map((each) => each.trim())
    .filter(Boolean);
}

/** The end of a day that was picked, where the user is. */
export function endOf(date: string): string {
  return new Date(`${date}T23:59:59`).toISOString();
}

/** For a first value that is one of several. */
export function oneOf<const Value extends string>(
  options: readonly Value[],
  chosen?: NoInfer<Value>,
): Value {
  return chosen ?? (options[0] as Value);
}
