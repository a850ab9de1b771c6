import { Group } from '@mantine/core';
import { useState } from 'react';
import { useApi } from '../../api/hooks.ts';
import { save } from '../../api/transfer.ts';
import { useMay } from '../../api/viewer.ts';
import { Action } from '../../ui/actions.tsx';
import { filledIn, Inputs } from '../../ui/fields.tsx';
import { Page, Panel } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/states.tsx';
import { Copyable, Muted } from '../../ui/text.tsx';

const dayAt = (daysAgo: number) =>
  new Date(Date.now() - daysAgo * 86_400_000).toISOString().slice(0, 10);

export default function Evidence() {
  const [dates, setDates] = useState({ from: dayAt(29), to: dayAt(0) });
  const [query, name] = [filledIn(dates), `${dates.from}-${dates.to}`];
  return (
    <Page title="Report and evidence" summary="For a period of up to 366 days, in UTC.">
      <Group gap={8}>
        <Inputs
          values={dates}
          onChange={setDates}
          fields={{
            from: { label: 'First day', kind: 'date' },
            to: { label: 'Last day', kind: 'date' },
          }}
        />
      </Group>
      <Panel
        title="For a manager"
        isPadded
        actions={
          <Action
            label="Save the report"
            need="viewer"
            run={async (api) => save(`report-${name}.html`, await api.getPeriodReport({ query }))}
          />
        }
      >
        <p className="prose">
          One page with charts: what was found and fixed, what to fix first, tickets, cases,
          compliance, and what the figures cannot see. It can be mailed, or printed as a PDF.
        </p>
      </Panel>
      <Panel
        title="For an auditor"
        isPadded
        actions={
          <Action
            label="Save the evidence"
            need="admin"
            look="primary"
            run={async (api) => save(`evidence-${name}.zip`, await api.exportEvidence({ query }))}
          />
        }
      >
        <p className="prose">
          A signed archive of that report, and of the findings, decisions, tickets, cases,
          compliance and audit chain. {!useMay('admin') && <Muted>An admin can export it.</Muted>}
        </p>
        <p className="prose">
          Send this command apart from the archive. It holds your key&apos;s fingerprint, and needs
          no server:
        </p>
        <Loaded query={useApi('getEvidenceKey')}>
          {({ fingerprint }) => {
            const command = `merlon evidence verify evidence-${name}.zip --key ${fingerprint}`;
            return (
              <Group wrap="nowrap" align="flex-start" gap={8}>
                <pre style={{ flex: 1 }}>{command}</pre>
                <Copyable value={command} what="the command" />
              </Group>
            );
          }}
        </Loaded>
      </Panel>
    </Page>
  );
}
