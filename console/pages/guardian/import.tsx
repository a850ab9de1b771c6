import { Button, Group, TextInput } from '@mantine/core';
import { useState } from 'react';
import { Link } from 'react-router';
import type { Schemas } from '../../../client/index.ts';
import { Dropzone } from '../../ui/dropzone.tsx';
import { ForMembers } from '../../ui/for-members.tsx';
import { Figure, Page, Panel } from '../../ui/layout.tsx';
import { Notice, Problem } from '../../ui/states.tsx';
import { type Column, Table } from '../../ui/table.tsx';
import { Tag } from '../../ui/tag.tsx';
import { countOf, numberOf } from '../../ui/text.tsx';
import { useImport, Warnings } from '../../ui/upload.tsx';
import { TABS } from './columns.tsx';

interface Order {
  file: File;
  target: string;
  dry_run: boolean;
}

const CHANGES: Column<Schemas['ImportChange']>[] = [
  { title: 'Change', cell: ({ change }) => <Tag value={change} /> },
  { title: 'Severity', cell: ({ severity }) => <Tag value={severity} /> },
  { title: 'Vulnerability', kind: 'main', cell: ({ identifier }) => identifier },
  { title: 'Asset', kind: 'minor', cell: ({ asset }) => asset },
  { title: 'Place', kind: 'minor', cell: ({ place }) => place },
];

export default function ImportPage() {
  const [target, setTarget] = useState('');
  const {
    mutate,
    variables: order,
    data,
    error,
    isPending,
    progress,
  } = useImport(
    (api, body, { target, dry_run }: Order) =>
      api.importReport({ query: { target: target || undefined, dry_run }, body }),
    (api, path) => api.getReportImport({ path }),
  );
  const preview = (file: File) => mutate({ file, target: target.trim(), dry_run: true });
  // What is imported is what was previewed.
  const isStale = order?.target !== target.trim();
  return (
    <Page title="Vulnerabilities" tabs={TABS}>
      <ForMembers>
        <Panel isPadded>
          <TextInput
            label="Target"
            maw={460}
            value={target}
            onChange={(event) => setTarget(event.target.value)}
            description="What was scanned, such as an image or a network. A later report of the same target closes what it no longer finds."
          />
          <Dropzone onFile={preview}>
            Trivy, Grype, Nessus, OpenVAS, Nmap, Nuclei, ZAP, SARIF, CycloneDX, OSV, Prowler or a
            table; plain, gzipped or zipped. You see what would change first.
          </Dropzone>
          {progress}
          <Problem error={error} />
          {order && !isPending && (error || (order.dry_run && isStale)) && (
            <Group>
              <Button variant="default" onClick={() => preview(order.file)}>
                Preview {order.file.name} again
              </Button>
            </Group>
          )}
        </Panel>
      </ForMembers>
      {data && (
        <>
          {data.dry_run ? (
            <Notice
              tone="blue"
              action={
                <Button disabled={isStale} onClick={() => mutate({ ...order, dry_run: false })}>
                  Import
                </Button>
              }
            >
              <strong>Preview.</strong> {order.file.name} is {data.format}, with{' '}
              {countOf(data.records ?? 0, 'record')}. Nothing has changed yet.
            </Notice>
          ) : (
            <Notice tone="green">
              <strong>Imported</strong> {order.file.name}.{' '}
              <Link to="/vulnerabilities">See the ranked list</Link>.
            </Notice>
          )}
          <Outcome of={data} />
        </>
      )}
    </Page>
  );
}

function Outcome({ of }: { of: Schemas['ReportImport'] }) {
  const counts = {
    New: of.created,
    Reopened: of.reopened,
    Closed: of.closed,
    Unchanged: of.unchanged,
  };
  const changed = (of.created ?? 0) + (of.reopened ?? 0) + (of.closed ?? 0);
  return (
    <>
      <Warnings of={of.warnings} />
      <div className="tiles">
        {Object.entries(counts).map(([label, count]) => (
          <Figure key={label} label={label} value={numberOf(count ?? 0)} />
        ))}
      </div>
      {of.changes.length > 0 && (
        <Panel
          title={
            changed > of.changes.length
              ? `${of.changes.length} of the ${numberOf(changed)} changes`
              : 'Changes'
          }
        >
          <Table rows={of.changes} columns={CHANGES} />
        </Panel>
      )}
    </>
  );
}
