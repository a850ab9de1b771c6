import { Group } from '@mantine/core';
import { Fragment, type ReactNode } from 'react';
import { Link, NavLink } from 'react-router';
import type { Tone } from './tag.tsx';
import { Muted } from './text.tsx';

interface PageProps {
  title: string;
  /** In place of the title, in the heading. */
  heading?: ReactNode;
  parent?: [label: string, to: string];
  summary?: ReactNode;
  actions?: ReactNode;
  /** Labels by path. */
  tabs?: Record<string, string>;
  children: ReactNode;
}

export function Page({ title, heading, parent, summary, actions, tabs, children }: PageProps) {
  return (
    <div className="page">
      <title>{`${title} · Merlon`}</title>
      <Group justify="space-between" align="flex-end" gap="xs">
        <div style={{ flex: '1 1 320px', minWidth: 0 }}>
          {parent && <Link to={parent[1]}>{parent[0]}</Link>}
          <h1>{heading ?? title}</h1>
          {summary && (
            <Group gap={8} mt={4} className="muted" style={{ overflowWrap: 'anywhere' }}>
              {summary}
            </Group>
          )}
        </div>
        <Group gap={8}>{actions}</Group>
      </Group>
      {tabs && (
        <nav className="tabs" aria-label="Parts of this page">
          {Object.entries(tabs).map(([to, label]) => (
            <NavLink key={to} to={to} end>
              {label}
            </NavLink>
          ))}
        </nav>
      )}
      {children}
    </div>
  );
}

export function Panel({
  title,
  actions,
  isPadded,
  children,
}: {
  title?: string;
  actions?: ReactNode;
  isPadded?: boolean;
  children: ReactNode;
}) {
  return (
    <section className="panel" aria-label={title}>
      {title && (
        <header>
          <h2>{title}</h2>
          <Group gap={8}>{actions}</Group>
        </header>
      )}
      {isPadded ? <div className="padded">{children}</div> : children}
    </section>
  );
}

/** Labels and their values. One that is `undefined` does not apply, and is left out. */
export function Facts({ of }: { of: Record<string, ReactNode> }) {
  return (
    <dl className="facts">
      {Object.entries(of)
        .filter(([, value]) => value !== undefined)
        .map(([label, value]) => (
          <Fragment key={label}>
            <dt>{label}</dt>
            <dd>{value === null || value === '' ? <Muted>–</Muted> : value}</dd>
          </Fragment>
        ))}
    </dl>
  );
}

export function Figure({
  label,
  value,
  note,
  to,
  tone,
}: {
  label: string;
  value: ReactNode;
  note?: ReactNode;
  to?: string;
  tone?: Tone;
}) {
  const content = (
    <>
      <Muted>{label}</Muted>
      <strong data-tone={tone}>{value}</strong>
      {note && <Muted>{note}</Muted>}
    </>
  );
  const className = 'panel padded figure';
  return to ? (
    <Link to={to} className={className}>
      {content}
    </Link>
  ) : (
    <div className={className}>{content}</div>
  );
}

export function Bullets({ items }: { items: ReactNode[] }) {
  return (
    <ul className="plain-list">
      {items.map((item, index) => (
        <li key={index}>{item}</li>
      ))}
    </ul>
  );
}
