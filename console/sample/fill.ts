import type { Client } from '../../client/index.ts';
import assets from '../../examples/assets.csv?raw';
import indicators from '../../examples/indicators.txt?raw';
import urls from '../../examples/urlhaus.csv?raw';
import findings from './findings.csv?raw';

/** Through the public API, as a user would. It makes Merlon contact nothing. */
export async function fillWithSamples(api: Client): Promise<void> {
  const wait = true;
  await api.importReport({ query: { target: 'inventory', wait }, body: assets });
  await api.importReport({ query: { target: 'sample', wait }, body: findings });
  await api.importFeed({ query: { source: 'Sample URLs', wait }, body: urls });
  await api.importFeed({
    query: { source: 'Sample list', threat_level: 'botnet', wait },
    body: indicators,
  });
  await Promise.all([addOverdueWork(api), addIncident(api)]);
}

async function addOverdueWork(api: Client): Promise<void> {
  const [worst] = (await api.listVulnerabilities({ query: { sort: 'risk', limit: 1 } })).body
    .results;
  if (!worst) return;
  const remediation_deadline = new Date(Date.now() - 2 * 86_400_000).toISOString();
  await api.updateVulnerability({ path: { id: worst.id }, body: { remediation_deadline } });
  const ticket = {
    title: 'Upgrade Log4j in the shop',
    description: worst.title,
    assigned_to: 'Web team',
  };
  await api.createTicket({
    body: { ...ticket, priority: 'immediate', vulnerability_id: worst.id },
  });
}

async function addIncident(api: Client): Promise<void> {
  const value = 'bad-host.example.com';
  const event = { type: 'dns_query', sensor_id: 'resolver-1', timestamp: new Date().toISOString() };
  await api.ingestTelemetry({
    body: { events: [{ ...event, data: { query: value, client: '192.0.2.10' } }] },
  });
  await api.analyzeIndicator({ body: { ioc: { type: 'domain', value }, pap: 'red', tlp: 'red' } });
  const { body: shop } = await api.listAssets({ query: { address: '192.0.2.10' } });
  await api.createCase({
    body: {
      title: 'The shop looked up a botnet domain',
      description: 'The resolver saw one query. The host also runs a vulnerable Log4j.',
      severity: 'high',
      indicators: [value],
      asset_ids: shop.results.map(({ id }) => id),
    },
  });
}
