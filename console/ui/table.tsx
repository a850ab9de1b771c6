import { Button, Group, VisuallyHidden } from '@mantine/core';
import type { MouseEvent, ReactNode } from 'react';
import type { Query } from '../api/hooks.ts';
import type { Paging } from './filters.tsx';
import { Empty, Loaded, Loading } from './states.tsx';
import { Muted, numberOf } from './text.tsx';

export interface Column<Row> {
  /** One that starts with a space is read out, and not shown. */
  title: string;
  head?: ReactNode;
  cell: (row: Row) => ReactNode;
  /** A click on the row follows the link in its `main` cell. A `minor` one is left out on a narrow screen. */
  kind?: 'main' | 'minor' | 'number' | 'number minor' | 'wide minor';
}

type Listing<Row> = Row[] | { count: number; results: Row[] };

interface ListProps<Row> {
  query: Query<Listing<Row>>;
  columns: Column<NoInfer<Row>>[];
  /** A title, and what to do about it. */
  empty: [string, ReactNode?];
  paging?: Paging;
}

export function Table<Row>({
  rows,
  columns,
  isBusy,
}: {
  rows: Row[];
  columns: Column<Row>[];
  isBusy?: boolean;
}) {
  return (
    <div className="scroller" tabIndex={0} role="group" aria-label="Table">
      <table className="table" aria-busy={isBusy}>
        <thead>
          <tr>
            {columns.map(({ title, head, kind }) => (
              <th key={title} scope="col" className={kind}>
                {head ?? (title.startsWith(' ') ? <VisuallyHidden>{title}</VisuallyHidden> : title)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={keyOf(row) ?? index} onClick={followMainLink}>
              {columns.map(({ title, cell, kind }) => (
                <td key={title} className={kind}>
                  {cell(row) ?? <Muted>–</Muted>}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** A table of what an operation lists, in each of its states. */
export function List<Row>({ query, ...rest }: ListProps<Row>) {
  return (
    <Loaded query={query}>
      {(data) => {
        const { count, results } = Array.isArray(data)
          ? { count: data.length, results: data }
          : data;
        return <Rows rows={results} count={count} isBusy={query.isPlaceholderData} {...rest} />;
      }}
    </Loaded>
  );
}

export function Rows<Row>({
  count,
  empty,
  paging,
  ...table
}: Omit<ListProps<Row>, 'query'> & { rows: Row[]; count: number; isBusy: boolean }) {
  if (table.rows.length === 0)
    return table.isBusy ? <Loading /> : <NoRows empty={empty} paging={paging} />;
  return (
    <>
      <Table {...table} />
      {paging && <Pager count={count} paging={paging} />}
    </>
  );
}

export function Pager({
  count,
  paging: {
    window: { limit, offset },
    turnTo,
    isCountPartial,
  },
}: {
  count: number;
  paging: Paging;
}) {
  const page = offset / limit + 1;
  return (
    <Group className="pager" justify="space-between">
      <Muted>
        {numberOf(offset + 1)}–{numberOf(Math.min(offset + limit, count))} of{' '}
        {isCountPartial && count > offset + limit ? 'more' : numberOf(count)}
      </Muted>
      {count > limit && (
        <Group gap={6}>
          <Button variant="default" disabled={page === 1} onClick={() => turnTo(page - 1)}>
            Previous
          </Button>
          <Button
            variant="default"
            disabled={offset + limit >= count}
            onClick={() => turnTo(page + 1)}
          >
            Next
          </Button>
        </Group>
      )}
    </Group>
  );
}

/** A page past the end, or a filter, must not read as "there is nothing". */
export function NoRows({
  empty: [title, advice],
  paging,
}: Pick<ListProps<never>, 'empty' | 'paging'>) {
  const way = (label: string, go: () => void) => (
    <Button variant="default" mt={4} onClick={go}>
      {label}
    </Button>
  );
  if (paging && paging.window.offset > 0)
    return (
      <Empty title="This page is past the end">
        {way('Go to the first', () => paging.turnTo(1))}
      </Empty>
    );
  if (paging?.clear)
    return (
      <Empty title="Nothing matches these filters">{way('Clear the filters', paging.clear)}</Empty>
    );
  return <Empty title={title}>{advice}</Empty>;
}

/** So that an open dialog stays with its row when a live list shifts. */
function keyOf(row: unknown): string | undefined {
  const ids = ['path', 'finding_id', 'fingerprint', 'id', 'key', 'hash', 'user_id'].map(
    (name) => (row as Record<string, unknown>)[name],
  );
  return ids.find((id) => typeof id === 'string');
}

function followMainLink({ target, currentTarget: row }: MouseEvent<HTMLElement>): void {
  const isPlain =
    target instanceof Element &&
    row.contains(target) &&
    !target.closest('a, button, input, select, label, summary');
  if (isPlain && !getSelection()?.toString()) row.querySelector<HTMLElement>('.main a')?.click();
}
