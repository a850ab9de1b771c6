// A team with data from every service, and what a later Merlon must show of it.
import assert from 'node:assert/strict';
import { example } from '../../test-support/files.ts';
import { analyse } from '../support/analyses.ts';
import { AGENTS, CSPM, DATA, GUARDIAN, IDENTITY, RESPONDER, TOOLS } from '../support/api.ts';
import { fillCloud } from '../support/cloud-examples.ts';
import { fillData } from '../support/data-examples.ts';
import { newIntegration, newScanner, newTicket, nowhere } from '../support/guardian-examples.ts';
import { fillResponder } from '../support/responder-examples.ts';
import { enrol } from '../support/second-factor.ts';
import { hurried } from '../support/store.ts';
import { upload, useProvider } from '../support/tools.ts';

const LISTS = [
  `${IDENTITY}/api-keys`,
  ...['assets', 'vulnerabilities', 'scanners', 'integrations', 'remediation-tickets'].map(
    (each) => `${GUARDIAN}/${each}/`,
  ),
  ...['sources', 'sightings', 'allow-lists/entries', 'allow-lists/warninglists'].map(
    (each) => `${DATA}/${each}`,
  ),
  ...['', '&q=bad-host'].map((more) => `${DATA}/indicators/search?active_only=false${more}`),
  ...['scans', 'accounts'].map((each) => `${CSPM}/${each}`),
  ...['/api/v1/tasks', `${AGENTS}/analyses`],
];
const RESPONDER_LISTS = ['runs', 'approvals', 'webhooks', 'subscriptions', 'alerts', 'cases'].map(
  (each) => `${RESPONDER}/${each}`,
);

// What does not change as time passes.
const LASTING =
  /^(id|(task|run|scan|execution)_id|name|title|value|hash|prefix|verdict|created_at)$/;

/** Resolves to the lasting facts of each list. */
export async function fillAllServices(team, { hasResponder = true } = {}) {
  await team.newKey();
  await enrol(await team.newMember('member'));
  await team.importReport(example('trivy-report.json'));
  for (const make of [newScanner, newIntegration, newTicket, fillData, fillCloud]) await make(team);
  await team.post(`${DATA}/sources`, {
    name: 'Fetched',
    url: nowhere(team),
    refresh_minutes: null,
  });
  await useProvider(team, 'virustotal', nowhere(team), 'a-made-up-key');
  await upload(team, Buffer.of(0, 255, 10, 13));
  const json = { parameters: { text: 'abc' }, async_mode: false };
  await team.post(`${TOOLS}/hash_calculator/execute`, json, 200);
  await analyse(team, 'domain', 'bad-host.example.com', { pap: 'red' });
  if (hasResponder) await fillResponder(team);
  await hurried(
    team,
    () => team.get(`${DATA}/sightings`),
    ({ count }) => count > 0,
  );

  const facts = {};
  for (const path of [
    `${IDENTITY}/teams/${team.teamId}/audit?limit=100`,
    ...LISTS,
    ...(hasResponder ? RESPONDER_LISTS : []),
  ]) {
    facts[path] = factsIn(await team.get(path));
    assert.ok(facts[path].length > 0, `${path} is empty`);
  }
  return facts;
}

export async function assertShows(team, facts) {
  for (const [path, expected] of Object.entries(facts)) {
    const actual = new Set(factsIn(await team.get(path)));
    assert.deepEqual(
      expected.filter((fact) => !actual.has(fact)),
      [],
      `${path} lacks these`,
    );
  }
}

function factsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([name, inner]) =>
    typeof inner === 'string' && LASTING.test(name) ? [`${name}=${inner}`] : factsIn(inner),
  );
}
