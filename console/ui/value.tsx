// Any JSON, made readable: objects as facts, and lists of them as tables.
import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { type Fields, isFields } from '../../kernel/json.ts';
import { Bullets, Facts } from './layout.tsx';
import { Table } from './table.tsx';
import { Tag } from './tag.tsx';
import { Indicator, Muted, numberOf, wordsOf } from './text.tsx';

const FIRST_ITEMS = 50;
const MOST_COLUMNS = 8;

export function Value({ of: value, name }: { of: unknown; name?: string }): ReactNode {
  if (value === null || value === undefined) return <Muted>–</Muted>;
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value === 'number') return String(value);
  if (typeof value === 'string') return <Text text={value} name={name} />;
  if (Object.keys(value).length === 0) return <Muted>None</Muted>;
  if (Array.isArray(value)) return <Items items={value} />;
  const entries = Object.entries(value as Fields).map(
    ([key, each]) => [labelOf(key), <Value key={key} of={each} name={key} />] as const,
  );
  return <Facts of={Object.fromEntries(entries)} />;
}

export function Folded({ label, children }: { label: string; children: ReactNode }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="muted">{label}</summary>
      {isOpen && <div style={{ paddingTop: 6 }}>{children}</div>}
    </details>
  );
}

/** A key that is data, such as a header's name, stays as it is. */
function labelOf(key: string): string {
  return /^[a-z][a-z\d_]*$/.test(key) ? wordsOf(key) : key;
}

function Text({ text, name = '' }: { text: string; name?: string }) {
  if (['severity', 'verdict'].includes(name) && /^[a-z]{1,12}$/.test(text))
    return <Tag value={text} />;
  if (/^https?:\/\/\S+$/i.test(text)) return <Indicator value={text} />;
  if (text.includes('\n')) return <pre>{text}</pre>;
  return <bdi className={`prose value${text.length > 40 ? ' long' : ''}`}>{text}</bdi>;
}

function Items({ items }: { items: unknown[] }) {
  const [count, setCount] = useState(FIRST_ITEMS);
  const shown = items.slice(0, count);
  const keys = shown.every(isFields) ? [...new Set(shown.flatMap((row) => Object.keys(row)))] : [];
  const columns = keys.map((key) => ({
    title: labelOf(key),
    cell: ({ row }: { row: Fields }) => <Value of={row[key]} name={key} />,
  }));
  return (
    <>
      {keys.length > 0 && keys.length <= MOST_COLUMNS ? (
        <Table rows={(shown as Fields[]).map((row) => ({ row }))} columns={columns} />
      ) : (
        <Bullets
          items={shown.map((item, index) => (
            <Value key={index} of={item} />
          ))}
        />
      )}
      {items.length > count && (
        <Button variant="default" m={6} onClick={() => setCount(count * 4)}>
          Show more of {numberOf(items.length)}
        </Button>
      )}
    </>
  );
}
