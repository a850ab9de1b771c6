import type { ReactNode } from 'react';

export function Brand() {
  return (
    <div className="brand">
      <svg width="18" height="18" viewBox="0 0 20 20" aria-hidden>
        <path fill="var(--accent)" d="M1 3h4v4h3V3h4v4h3V3h4v14h-7v-3a2 2 0 0 0-4 0v3H1z" />
      </svg>
      Merlon
    </div>
  );
}

/** The frame of what comes before a team's pages. */
export function Gate({ title, children }: { title: string; children: ReactNode }) {
  return (
    <main className="gate">
      <title>{`${title} · Merlon`}</title>
      <Brand />
      <div className="panel column" style={{ padding: 20 }}>
        <h1>{title}</h1>
        {children}
      </div>
    </main>
  );
}
