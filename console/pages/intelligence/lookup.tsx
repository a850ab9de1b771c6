import { Button, Group, Textarea } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { Link, useSearchParams } from 'react-router';
import type { Client, Schemas } from '../../../client/index.ts';
import { distinct, inBatches } from '../../../kernel/collections.ts';
import { useApi } from '../../api/hooks.ts';
import { useViewer } from '../../api/viewer.ts';
import { Page, Panel } from '../../ui/layout.tsx';
import { Loaded, Notice } from '../../ui/states.tsx';
import { type Column, Table } from '../../ui/table.tsx';
import { Tag } from '../../ui/tag.tsx';
import { countOf, Indicator, Muted, Titled, wordsOf } from '../../ui/text.tsx';
import { Folded } from '../../ui/value.tsx';
import { AnalyseAction } from './analyse-action.tsx';
import { confidenceOf, INDICATOR_TABS, ListingTag } from './vocabulary.tsx';

const MATCHES = { network: 'Inside', domain: 'Under', host: 'On the host' };

const COLUMNS: Column<Schemas['LookupResult']>[] = [
  {
    title: 'Value',
    kind: 'main',
    cell({ value, normalized, indicator_id, match, matched_value }) {
      const shown = <Indicator value={normalized ?? value} />;
      const note = match && match !== 'exact' && (
        <>
          {MATCHES[match]} <Indicator value={matched_value ?? ''} />
        </>
      );
      return (
        <Titled note={note}>
          {indicator_id ? <Link to={`/indicators/${indicator_id}`}>{shown}</Link> : shown}
        </Titled>
      );
    },
  },
  {
    title: 'Listing',
    cell: ({ found, status }) =>
      found ? <ListingTag status={status} /> : <Tag value="not_listed" />,
  },
  {
    title: 'Threat',
    kind: 'minor',
    cell: ({ threat_level }) => threat_level && wordsOf(threat_level),
  },
  { title: 'Sources', kind: 'minor', cell: ({ sources }) => sources.join(', ') || null },
  { title: 'Confidence', kind: 'number minor', cell: ({ confidence }) => confidenceOf(confidence) },
  {
    title: ' Actions',
    kind: 'number',
    cell: ({ type, normalized, value, tlp }) =>
      type !== 'cidr' && <AnalyseAction look="row" value={normalized ?? value} tlp={tlp} />,
  },
];

const BATCH_VALUES = 1000;

/** A URL may hold a comma or end in a bracket, so one that is alone on its line also counts as written. */
function wordsIn(text: string): string[] {
  const urls = text
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => /^\w+:\/\/\S+$/.test(line));
  const words = text
    .split(/[\s"“”`<>]+/)
    .flatMap((word) => word.match(/[^,;|/]*\/.*|[^,;|]+/g) ?? [])
    .map((word) => word.replace(/^['‘(*]+|^\w+=(?!.*@)|['’)*,;.]+$|(?<!:):$/g, ''));
  return distinct([...urls, ...words]).filter((word) => /[\p{L}\d]/u.test(word));
}

async function lookUp(api: Client, words: string[]): Promise<Schemas['LookupResults']> {
  const replies = [];
  for (const indicators of inBatches(words, BATCH_VALUES))
    replies.push((await api.lookUpIndicators({ body: { indicators } })).body);
  return {
    results: replies.flatMap(({ results }) => results),
    stale_sources: distinct(replies.flatMap(({ stale_sources }) => stale_sources)),
  };
}

export default function Lookup() {
  const [search, setSearch] = useSearchParams();
  const asked = search.get('values') ?? '';
  const indicators = wordsIn(asked);
  const { api, team } = useViewer();
  const lookup = useQuery({
    queryKey: [team.id, 'pasted', asked],
    queryFn: () => lookUp(api, indicators),
    enabled: indicators.length > 0,
  });
  const sources = useApi('listSources', { query: { limit: 1 } });
  return (
    <Page title="Indicators" tabs={INDICATOR_TABS}>
      <PasteBox key={asked} initial={asked} ask={(values) => setSearch({ values })} />
      {sources.data?.count === 0 && (
        <Notice>
          There are <Link to="/sources/public">no sources</Link> yet, so nothing can be listed.
        </Notice>
      )}
      {indicators.length > 0 && <Loaded query={lookup}>{(data) => <Results {...data} />}</Loaded>}
    </Page>
  );
}

function PasteBox({ initial, ask }: { initial: string; ask: (text: string) => void }) {
  const [text, setText] = useState(initial);
  return (
    <Panel isPadded>
      <Textarea
        label="Values to look up"
        rows={5}
        resize="vertical"
        spellCheck={false}
        value={text}
        onChange={({ target }) => setText(target.value)}
        description="Paste a list or a piece of a report, defanged or not. Nothing leaves Merlon."
        onKeyDown={({ key, ctrlKey, metaKey }) =>
          key === 'Enter' && (ctrlKey || metaKey) && ask(text)
        }
      />
      <Group justify="flex-end">
        <Button onClick={() => ask(text)}>Look up</Button>
      </Group>
    </Panel>
  );
}

function Results({ results, stale_sources }: Schemas['LookupResults']) {
  const [known, others] = [results.filter(({ type }) => type), results.filter(({ type }) => !type)];
  const listed = known.filter(({ found }) => found);
  return (
    <>
      {stale_sources.length > 0 && (
        <Notice tone="orange">
          These sources are stale, so what they have listed since is missing:{' '}
          {stale_sources.join(', ')}.
        </Notice>
      )}
      <Panel
        title={`${listed.length} of ${countOf(known.length, 'value')} listed`}
        actions={<Muted>Not listed does not mean safe.</Muted>}
      >
        {known.length > 0 && (
          <Table rows={[...listed, ...known.filter(({ found }) => !found)]} columns={COLUMNS} />
        )}
      </Panel>
      {others.length > 0 && (
        <Folded
          label={`${countOf(others.length, 'word')} not read as an indicator, and not looked up`}
        >
          <pre>{others.map(({ value }) => value).join(' ')}</pre>
        </Folded>
      )}
    </>
  );
}
