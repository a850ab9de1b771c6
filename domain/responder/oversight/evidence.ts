// What an auditor gets for a period.
import type { KeyObject } from 'node:crypto';
import type { Client } from '../../../generated/client.ts';
import { csvLines } from '../../../kernel/csv.ts';
import { FORMAT, type Manifest, NAMES } from '../../../platform/evidence/format.ts';
import { type Files, signedArchive } from '../../../platform/evidence/write.ts';
import { VERSION } from '../../../platform/package.ts';
import { type PeriodFacts, periodReport } from '../../../plugins/html/period-report.ts';
import { allOf, piecesOf } from '../../calls.ts';
import { AuditExcerpt } from './audit-excerpt.ts';
import { type Dates, factsOf, overlaps } from './period.ts';

interface Order {
  dates: Dates;
  team_id: string;
  generated_by: string | null;
  key: KeyObject;
}

const README = `This archive is a period's evidence, from Merlon. Start with report.html.

findings.csv        Each finding that was open or accepted in the period, as it stands now
decisions.csv       What was decided and said about vulnerabilities in the period
approvals.csv       What playbooks asked, and the answers
cloud-mutes.csv     The cloud checks that were set aside, unless the mute was deleted since
tickets.csv         The tickets and cases that were unfinished at some time in the period
cases.csv
compliance.csv      Each requirement, by each account's last scan in the period
coverage.json       The blind spots when the archive was made
audit.ndjson        The period's entries of the hash-chained audit log

To verify it, get the key's fingerprint from the team in some other way, and run:

    merlon evidence verify ARCHIVE --key FINGERPRINT

All but the audit chain can also be checked without Merlon, in the unpacked archive:

    openssl pkey -pubin -in public-key.pem -outform DER | sha256sum
    openssl pkeyutl -verify -pubin -inkey public-key.pem -rawin -in SHA256SUMS -sigfile SHA256SUMS.sig
    sha256sum -c SHA256SUMS
`;

export async function reportOf(client: Client, teamId: string, dates: Dates): Promise<string> {
  return periodReport(await factsOf(client, teamId, dates));
}

/** Every call is made before the first byte goes out, so that a refusal is still an error reply. */
export async function evidenceOf(client: Client, { dates, team_id, generated_by, key }: Order) {
  const path = { team_id };
  const { body: whole_log } = await client.verifyAuditLog({ path });
  const facts = await factsOf(client, team_id, dates);
  const findings = await client.exportVulnerabilities({ query: dates });
  const decisions = await client.exportHistory({ query: dates });
  const audit = new AuditExcerpt(piecesOf(await client.exportAuditLog({ path })), facts);
  const manifest = (): Manifest => ({
    ...{ format: FORMAT, merlon_version: VERSION, team_id, ...dates, generated_by },
    ...{ generated_at: facts.coverage.generated_at, audit: { ...audit.about, whole_log } },
  });
  const files: Files = {
    'README.txt': () => [README],
    'report.html': () => [periodReport(facts)],
    'findings.csv': () => piecesOf(findings),
    'decisions.csv': () => piecesOf(decisions),
    ...(await tablesOf(client, facts)),
    'coverage.json': () => [asJson(facts.coverage)],
    [NAMES.audit]: () => audit.lines(),
    [NAMES.manifest]: () => [asJson(manifest())],
  };
  return signedArchive(files, key);
}

async function tablesOf(client: Client, facts: PeriodFacts): Promise<Files> {
  const approvals = (await allOf((query) => client.listApprovals({ query }))).filter((each) =>
    overlaps(facts, each.created_at, each.decided_at ?? each.expires_at),
  );
  const mutes = (await allOf((query) => client.listCloudMutes({ query }))).filter((each) =>
    overlaps(facts, each.created_at, each.expires_at),
  );
  const requirements = facts.accounts.flatMap(
    ({ name: account, scannedAt, isComplete, compliance }) =>
      compliance.frameworks.flatMap(({ name: framework, is_indicative, requirements: all }) =>
        all.map((each) => ({
          ...{
            account,
            scan_id: compliance.scan_id,
            scanned_at: scannedAt,
            is_scan_complete: isComplete,
          },
          ...{ framework, is_indicative, ...each },
        })),
      ),
  );
  return {
    'approvals.csv': table(
      approvals.reverse(),
      ['created_at', 'playbook_id', 'message', 'requested_by'],
      ['status', 'decided_by', 'decided_at', 'comment', 'run_id'],
    ),
    'cloud-mutes.csv': table(
      mutes,
      ['created_at', 'created_by', 'reason', 'expires_at'],
      ['check_id', 'account_id', 'region', 'resource_id'],
    ),
    'tickets.csv': table(
      facts.tickets,
      ['ticket_number', 'title', 'status', 'proof', 'proof_note', 'assigned_to'],
      ['created_at', 'deadline', 'completed_at', 'external_url', 'vulnerability_id'],
    ),
    'cases.csv': table(
      facts.cases,
      ['number', 'title', 'severity', 'status', 'owner'],
      ['resolution', 'created_at', 'closed_at'],
    ),
    'compliance.csv': table(
      requirements,
      ['account', 'scanned_at', 'is_scan_complete', 'framework', 'is_indicative'],
      ['id', 'title', 'status', 'passed', 'failed', 'error', 'skipped', 'scan_id'],
    ),
  };
}

function table<Row>(rows: Row[], ...groups: (keyof Row & string)[][]): () => string[] {
  const columns = groups.flat();
  // The writer would give 1 and nothing for true and false.
  const cellOf = (value: unknown) => (typeof value === 'boolean' ? String(value) : value);
  return () => [
    csvLines([columns, ...rows.map((row) => columns.map((name) => cellOf(row[name])))]),
  ];
}

function asJson(value: object): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
