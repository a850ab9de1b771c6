import type { Client } from '../../../generated/client.ts';
import type { Schemas } from '../../../generated/exchanges.ts';
import { distinct, entryIn } from '../../../kernel/collections.ts';
import { allOf } from '../../calls.ts';
import type { Look, Looking, Spot } from './blind-spots.ts';

type Scan = Schemas['CloudScan'];

const MOST_NAMED = 15;

export const cloud: Look = async (looking) => {
  const { client } = looking;
  const saved = await allOf((query) => client.listCloudAccounts({ query }));
  const scanned = await scansByAccount(client);
  const spots: Spot[] = saved
    .filter(({ account_id }) => !scanned.has(account_id))
    .map(({ id, name }) => ({
      kind: 'cloud_account',
      id,
      name,
      problem: 'never',
      detail: 'No scan of it is on record.',
      since: null,
    }));
  for (const scans of scanned.values()) spots.push(...(await spotsOfAccount(scans, looking)));
  return {
    spots,
    lack: saved.length + scanned.size === 0 ? 'No cloud account has been scanned.' : undefined,
  };
};

/** The scans that completed or failed, newest first. */
export async function scansByAccount(client: Client): Promise<Map<string, Scan[]>> {
  const byAccount = new Map<string, Scan[]>();
  const completed = new Set<string>();
  for (const scan of await allOf((query) => client.listCloudScans({ query }))) {
    // One that never signed in is known only by what its request called it.
    const isMadeGood = scan.aws_account_id === null && completed.has(scan.account_id);
    if (scan.status === 'completed') completed.add(scan.account_id);
    if (scan.status === 'completed' || (scan.status === 'failed' && !isMadeGood))
      entryIn(byAccount, scan.aws_account_id ?? scan.account_id, () => []).push(scan);
  }
  return byAccount;
}

/** cspm writes its times without a zone. */
export function endOf({ completed_at, started_at }: Scan): string {
  return new Date(`${completed_at ?? started_at}Z`).toISOString();
}

export function nameOf({ account_name, aws_account_id, account_id }: Scan): string {
  const number = aws_account_id ?? account_id;
  return account_name ? `${account_name} (${number})` : number;
}

async function spotsOfAccount(scans: Scan[], { client, days, since }: Looking): Promise<Spot[]> {
  const [newest, completed] = [scans[0], scans.find(({ status }) => status === 'completed')];
  const spot = (scan: Scan, problem: Spot['problem'], detail: string): Spot => ({
    ...{ kind: 'cloud_scan', id: scan.scan_id, name: nameOf(scan), problem, detail },
    since: completed && problem !== 'denied' && problem !== 'partial' ? endOf(completed) : null,
  });
  const spots =
    newest?.status === 'failed'
      ? [spot(newest, 'failing', newest.error ?? 'Its last scan failed.')]
      : [];
  if (!completed) return spots;
  if (endOf(completed) < since)
    spots.push(spot(completed, 'stale', `Its last scan is over ${days} days old.`));
  const { body: coverage } = await client.getCloudScanCoverage({
    path: { scan_id: completed.scan_id },
  });
  const [denied, omissions] = [coverage.missing_permissions, omissionsIn(coverage)];
  if (denied.length > 0) spots.push(spot(completed, 'denied', `It was denied ${named(denied)}.`));
  if (omissions.length > 0) spots.push(spot(completed, 'partial', omissions.join(' ')));
  return spots;
}

function omissionsIn({
  gaps,
  checks_not_run,
  regions_not_scanned: regions,
}: Schemas['CloudCoverage']): string[] {
  const unread = gaps.filter(({ cause, permission }) => cause !== 'denied' || !permission);
  return distinct([
    unread[0] && `${unread.length} read(s) failed, such as: ${unread[0].message}`,
    checks_not_run.length > 0 ? `${checks_not_run.length} check(s) were not run.` : null,
    regions === null ? 'Which regions were left out is not known.' : null,
    regions?.length ? `It left out ${named(regions)}.` : null,
  ]);
}

function named(names: string[]): string {
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : '';
  return names.slice(0, MOST_NAMED).join(', ') + more;
}
