// What an alert or a case points to, by name.
import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { type Query, useApi } from '../../api/hooks.ts';
import { Indicator, Muted } from '../../ui/text.tsx';

const FIRST = 8;

function named<Data>(to: string, { data, error }: Query<Data>, nameOf: (data: Data) => string) {
  return <Link to={to}>{data ? nameOf(data) : error ? 'Not available' : '…'}</Link>;
}

export function AssetLink({ id }: { id: string }) {
  return named(`/assets/${id}`, useApi('getAsset', { path: { id } }), ({ name }) => name);
}

export function VulnerabilityLink({ id }: { id: string }) {
  return named(
    `/vulnerabilities/${id}`,
    useApi('getVulnerability', { path: { id } }),
    ({ identifier }) => identifier,
  );
}

export function CaseLink({ id }: { id: string }) {
  return named(`/cases/${id}`, useApi('getCase', { path: { id } }), ({ title }) => title);
}

export function AnalysisLink({ id }: { id: string }) {
  return named(
    `/analyses/${id}`,
    useApi('getAnalysis', { path: { task_id: id } }),
    ({ verdict, status }) => `Verdict: ${verdict ?? status}`,
  );
}

export function RunLink({ id }: { id: string }) {
  return named(
    `/playbooks/runs/${id}`,
    useApi('getRun', { path: { run_id: id } }),
    (run) => `${run.playbook_name} (${run.status})`,
  );
}

export function IndicatorLink({ id }: { id: string }) {
  return (
    <Link to={`/indicators/lookup?${String(new URLSearchParams({ values: id }))}`}>
      <Indicator value={id} />
    </Link>
  );
}

/** Each name is a request, so only the first few are shown unasked. */
export function Links({
  ids,
  as: One,
}: {
  ids: string[];
  as: (props: { id: string }) => ReactNode;
}) {
  const [count, setCount] = useState(FIRST);
  if (ids.length === 0) return <Muted>–</Muted>;
  return (
    <>
      {ids.slice(0, count).map((id) => (
        <div key={id} className="clamp">
          <One id={id} />
        </div>
      ))}
      {ids.length > count && (
        <Button variant="default" size="compact-xs" onClick={() => setCount(count + 3 * FIRST)}>
          {ids.length - count} more
        </Button>
      )}
    </>
  );
}
