import type { Knex } from 'knex';
import { newId } from '../../platform/ids.ts';
import { addColumns } from './columns.ts';

interface CloudAsset {
  team_id: string;
  id: string;
  ip_address: string | null;
  hostname: string | null;
  cloud: string;
}

export async function up(knex: Knex): Promise<void> {
  await addColumns(knex, 'tickets', (columns, table) => {
    columns.optionalText('asset_id', 'proof_note', 'proof_asked_at');
    table.text('proof').notNullable().defaultTo('none');
  });
  await addColumns(knex, 'occurrences', (columns) => columns.optionalText('proved_at'));

  // Exposure has gained weight, so the stored ranks are out of date.
  const exposed = knex('vulnerabilities').where({ is_exposed: 1 }).distinct();
  for (const teamId of await exposed.pluck<string[]>('team_id'))
    await queue(knex, teamId, 'guardian.rank', 'guardian:reports', {});
  await protectCloudAddresses(knex);
}

/** Only one address of each resource was kept off the block lists. */
async function protectCloudAddresses(knex: Knex): Promise<void> {
  const rows = await knex('assets')
    .whereNotNull('cloud')
    .select<CloudAsset[]>('team_id', 'id', 'ip_address', 'hostname', 'cloud');
  const byTeam = new Map<string, object[]>();
  for (const { team_id, cloud, ...asset } of rows) {
    const { resource } = JSON.parse(cloud) as {
      resource: { addresses: string[]; hostname: string | null };
    };
    const others = [...resource.addresses, ...(resource.hostname ? [resource.hostname] : [])];
    if (others.length === 0) continue;
    if (!byTeam.has(team_id)) byTeam.set(team_id, []);
    byTeam.get(team_id)?.push({ ...asset, others });
  }
  for (const [teamId, assets] of byTeam)
    await queue(knex, teamId, 'data.copy-asset-addresses', 'data:asset-addresses', { assets });
}

async function queue(
  knex: Knex,
  team_id: string,
  name: string,
  serial_key: string,
  payload: object,
) {
  const time = new Date().toISOString();
  await knex('jobs').insert({
    ...{
      team_id,
      id: newId(),
      name,
      serial_key,
      payload: JSON.stringify(payload),
      state: 'queued',
    },
    ...{ priority: 0, attempt: 0, failures: 0, max_attempts: 8, timeout_ms: 3_600_000 },
    ...{ run_at: time, created_at: time },
  });
}
