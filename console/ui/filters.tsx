// Filters and the page number live in the URL, so that a view can be shared and Back works.
import { Button, Group, NativeSelect, TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'react-router';
import { wordsOf } from './text.tsx';

interface Filter<Value> {
  label: string;
  read: (written: string | null) => Value | undefined;
  draw: (written: string | null, write: (next: string) => void) => ReactNode;
}

type Values<Set> = {
  [Name in keyof Set]: Set[Name] extends Filter<infer Value> ? Value | undefined : never;
};

export interface Paging {
  window: { limit: number; offset: number };
  turnTo: (page: number) => void;
  /** The list's count tells only whether there is another page. */
  isCountPartial?: boolean;
  /** Takes the filters off, if any is on. */
  clear?: () => void;
}

const ANY = 'any';

export function choice<const Value extends string>(
  label: string,
  options: readonly Value[],
  usual?: NoInfer<Value>,
  { allowsAny = true } = {},
): Filter<Value> {
  const read = (written: string | null) =>
    written === ANY && allowsAny ? undefined : (options.find((each) => each === written) ?? usual);
  const data = [...(allowsAny ? [ANY] : []), ...options].map((value) => ({
    value,
    label: `${label}: ${value === ANY ? ANY : wordsOf(value)}`,
  }));
  return {
    label,
    read,
    draw: (written, write) => (
      <NativeSelect
        aria-label={label}
        data={data}
        value={read(written) ?? ANY}
        onChange={({ target: { value } }) => write(value === (usual ?? ANY) ? '' : value)}
      />
    ),
  };
}

export function flag(label: string): Filter<true> {
  return {
    label,
    read: (written) => (written ? true : undefined),
    draw: (written, write) => (
      <Button
        variant={written ? 'filled' : 'default'}
        fw={400}
        aria-pressed={Boolean(written)}
        onClick={() => write(written ? '' : 'true')}
      >
        {label}
      </Button>
    ),
  };
}

export function text(label: string): Filter<string> {
  return {
    label,
    read: (written) => written?.trim() || undefined,
    draw: (written, write) => <SearchField label={label} value={written ?? ''} write={write} />,
  };
}

/** One that only a link sets. It shows while it is on. */
export function linked(label: string): Filter<string> {
  return {
    ...text(label),
    draw: (written, write) =>
      written && (
        <Button aria-label={`Take off the filter ${label}`} onClick={() => write('')}>
          {label} ×
        </Button>
      ),
  };
}

/** `name` tells apart the lists of one page. */
export function usePaging(name = 'page', limit = 50): Paging {
  const [search, setSearch] = useSearchParams();
  const page = Math.min(Math.max(Math.floor(Number(search.get(name))) || 1, 1), 1e7);
  return {
    window: { limit, offset: (page - 1) * limit },
    turnTo: (next) => setSearch(changed(search, { [name]: next > 1 ? String(next) : '' })),
  };
}

export function useFilters<Set extends Record<string, Filter<unknown>>>(set: Set) {
  const [search, setSearch] = useSearchParams();
  const paging = usePaging();
  const entries = Object.entries(set);
  const write = (changes: Record<string, string>) =>
    setSearch(changed(search, { ...changes, page: '' }), { replace: true });
  const values = Object.fromEntries(
    entries.map(([name, { read }]) => [name, read(search.get(name))]),
  ) as Values<Set>;
  const isNarrowed = entries.some(([name]) => ![null, ANY].includes(search.get(name)));
  const clear = () => write(Object.fromEntries(entries.map(([name]) => [name, ''])));
  return {
    values,
    query: { ...values, ...paging.window },
    paging: { ...paging, clear: isNarrowed ? clear : undefined },
    bar: (
      <Group gap={8} role="group" aria-label="Filters">
        {entries.map(([name, { draw }]) => {
          const control = draw(search.get(name), (next) => write({ [name]: next }));
          return control && <div key={name}>{control}</div>;
        })}
      </Group>
    ),
  };
}

function changed(search: URLSearchParams, changes: Record<string, string>): URLSearchParams {
  const next = new URLSearchParams(search);
  for (const [name, value] of Object.entries(changes)) {
    if (value) next.set(name, value);
    else next.delete(name);
  }
  return next;
}

function SearchField({
  label,
  value,
  write,
}: {
  label: string;
  value: string;
  write: (next: string) => void;
}) {
  const [typed, setTyped] = useState<string>();
  const settle = useDebouncedCallback((next: string) => {
    write(next);
    setTyped(undefined);
  }, 250);
  return (
    <TextInput
      type="search"
      w={240}
      aria-label={label}
      placeholder={label}
      leftSection={<Search size={13} />}
      value={typed ?? value}
      onChange={({ target }) => {
        setTyped(target.value);
        settle(target.value);
      }}
    />
  );
}
