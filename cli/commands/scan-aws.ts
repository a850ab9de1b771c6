// The server does the scanning. This only hands it credentials, and never contacts AWS.
import type { Client, Schemas } from '../../client/index.ts';
import { rankOf, type Severity } from '../../kernel/severity.ts';
import { follow, type WaitOptions } from '../api/follow.ts';
import { readPages } from '../api/pages.ts';
import { type ApiOptions, withClient } from '../api/session.ts';
import { misuse, Stop } from '../exit.ts';
import { conclude, reaches } from '../gate.ts';
import { paragraphs } from '../terminal/output.ts';
import { showProgress, withProgress } from '../terminal/progress.ts';
import { table } from '../terminal/table.ts';
import { counted, inert } from '../terminal/text.ts';

type Scan = Schemas['CloudScan'];
type Result = Schemas['CloudResult'];
type Coverage = Schemas['CloudCoverage'];

export interface Options extends ApiOptions, WaitOptions {
  account?: string;
  accountId?: string;
  roleArn?: string;
  externalId?: string;
  region?: string[];
  check?: string[];
  failOn?: Severity;
}

export function run(options: Options): Promise<void> {
  return withClient(options, async (client) => {
    const scan = await withProgress('Starting the scan', async () =>
      completed(client, await start(client, options), options),
    );
    const path = { scan_id: scan.scan_id };
    const { body: coverage } = await client.getCloudScanCoverage({ path });
    const { results: failures } = await readPages((window) =>
      client.listCloudResults({ path, query: { status: 'failed', ...window } }),
    );
    const unmuted = failures.filter(({ mute }) => !mute);
    conclude(options, {
      data: { ...scan, coverage, failures },
      lines: () => paragraphs(tableOf(unmuted), summaryOf(scan, coverage, failures)),
      unknown: doubtsAbout(scan, coverage, unmuted),
      found: unmuted.filter(({ severity }) => reaches(severity, options.failOn)).length,
    });
  });
}

async function start(client: Client, options: Options): Promise<string> {
  const { account } = options;
  const { body } = await (account === undefined
    ? client.startCloudScan({ body: requestOf(options) })
    : client.scanCloudAccount({ path: { id: await savedAccountId(client, account) } }));
  return body.scan_id;
}

async function savedAccountId(client: Client, wanted: string): Promise<string> {
  const { results } = await readPages((query) => client.listCloudAccounts({ query }));
  const [account, another] = results.filter(({ id, name, account_id }) =>
    [id, name, account_id].includes(wanted),
  );
  if (account && !another) return account.id;
  const known = results.map(({ id, name }) => `${name} (${id})`).join(', ') || 'none';
  const fault = account ? 'Several saved accounts are' : 'No saved account is';
  throw new Stop(`${fault} called "${wanted}". Saved: ${known}.`);
}

function requestOf(options: Options): Schemas['CloudScanRequest'] {
  const { env } = process;
  const { roleArn: role_arn, externalId: external_id } = options;
  if (!env.AWS_ACCESS_KEY_ID || !env.AWS_SECRET_ACCESS_KEY)
    throw misuse(
      'Name a saved account with --account, or set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.',
    );
  if (external_id && !role_arn) throw misuse('--external-id goes with --role-arn.');
  return {
    provider: 'aws',
    // The API wants a name. It learns the real number from AWS.
    account_id: options.accountId || role_arn?.split(':')[4] || env.AWS_ACCOUNT_ID || 'unnamed',
    regions: options.region ?? ['all'],
    check_ids: options.check,
    credentials: {
      auth_method: role_arn ? 'assume_role' : 'access_key',
      access_key_id: env.AWS_ACCESS_KEY_ID,
      secret_access_key: env.AWS_SECRET_ACCESS_KEY,
      session_token: env.AWS_SESSION_TOKEN || undefined,
      region: env.AWS_REGION || env.AWS_DEFAULT_REGION || undefined,
      role_arn,
      external_id,
    },
  };
}

async function completed(client: Client, scan_id: string, options: Options): Promise<Scan> {
  const path = { scan_id };
  async function read() {
    const { body } = await client.getCloudScan({ path });
    const { completed_checks = 0, total_checks = 0, current_region } = body.progress ?? {};
    showProgress(`Scanning ${current_region ?? ''}`, completed_checks / total_checks);
    return body;
  }
  const hasEnded = ({ status }: Scan) => status !== 'queued' && status !== 'running';
  const cancel = () => client.cancelCloudScan({ path });
  const scan = await follow({ name: `scan ${scan_id}`, read, hasEnded, cancel }, options);
  if (scan.status === 'completed') return scan;
  throw new Stop(scan.error ? `The scan failed. ${scan.error}` : 'The scan was cancelled.');
}

/** Regions and checks that the user left out are no doubt: the summary names them. */
function doubtsAbout(scan: Scan, { gaps }: Coverage, failures: Result[]): string[] {
  const doubts = [
    ...scan.warnings,
    ...scan.ignored_check_ids.map((id) => `There is no check ${id}.`),
    ...gaps.map(({ results, message }) => `${counted(results, 'result')} unknown: ${message}`),
  ];
  if (gaps.length === 0 && scan.error_checks !== 0) doubts.push('Some checks could not be read.');
  if (scan.compliance_score === null) doubts.push('No check passed or failed.');
  if (failures.some(({ severity }) => !severity)) doubts.push('A failure has no severity.');
  return doubts;
}

function tableOf(failures: Result[]): string[] {
  const rank = ({ severity }: Result) => rankOf(severity ?? 'critical');
  const rows = failures
    .toSorted((a, b) => rank(b) - rank(a))
    .map((each) => [
      each.severity,
      each.check_id,
      each.region,
      each.resource_name ?? each.resource_id,
      each.message,
    ]);
  return table(['Severity', 'Check', 'Region', 'Resource', 'Finding'], rows);
}

function summaryOf(scan: Scan, coverage: Coverage, failures: Result[]): string[] {
  const muted = failures.filter(({ mute }) => mute).length;
  const score =
    scan.compliance_score === null
      ? 'no score'
      : `score ${Math.floor(scan.compliance_score * 10) / 10}%`;
  const figures = `${failures.length} failed (${muted} muted), ${scan.error_checks ?? '?'} unknown, ${score}`;
  const { checks_not_run: checks, regions_not_scanned: regions } = coverage;
  const leftOut = `${counted(checks.length, 'check')} and ${regions ? counted(regions.length, 'region') : 'any other region'}`;
  return [
    `Account ${scan.aws_account_id ?? scan.account_id}, ${counted(scan.regions.length, 'region')}: ${figures}.`,
    ...(checks.length > 0 || regions?.length !== 0 ? [`Left out: ${leftOut}.`] : []),
    `Scan ${scan.scan_id}`,
  ].map(inert);
}
