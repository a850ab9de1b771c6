// MTA-STS (RFC 8461) and TLS reporting (RFC 8460), which protect mail on its way to the domain.
import { hostNameOf } from '../../../../kernel/host-names.ts';
import { DAY, SECOND } from '../../../../platform/clock.ts';
import { OutboundError } from '../../../../platform/network/outbound-error.ts';
import type { OutboundReply } from '../../../../platform/network/outbound.ts';
import { hasAddress, type Inquiry, type Parts, tagsOf, textsAt } from './inquiry.ts';

type Policy = NonNullable<Parts['mta_sts']>;

const MAX_POLICY_BYTES = 64 * 1024;
const MODES = ['enforce', 'testing', 'none'];

export async function checkMtaSts(
  inquiry: Inquiry,
  mailServers: string[],
): Promise<Parts['mta_sts']> {
  const { domain, report } = inquiry;
  const name = `_mta-sts.${domain}`;
  const records = await textsAt(inquiry, name, /^v=STSv1\s*(?:;|$)/);
  if (!records) return null;
  const [record, second] = records;
  if (!record) report.add('mta-sts-missing', domain, `${name} has no record.`);
  else if (second || !/^[a-z\d]{1,32}$/i.test(tagsOf(record).get('id') ?? ''))
    report.add('mta-sts-invalid', name, records.join(' and '));
  else return checkPolicy(inquiry, mailServers);
  return null;
}

async function checkPolicy(inquiry: Inquiry, mailServers: string[]): Promise<Policy | null> {
  const { domain, report } = inquiry;
  const host = `mta-sts.${domain}`;
  const url = `https://${host}/.well-known/mta-sts.txt`;
  const policy =
    (await hasAddress(inquiry, host)) === false
      ? `${host} has no address.`
      : await fetchPolicy(inquiry, url);
  if (typeof policy === 'string') report.add('mta-sts-invalid', url, policy);
  if (typeof policy !== 'object') return null;
  const { mode, max_age, mx } = policy;
  if (mode !== 'enforce') report.add('mta-sts-not-enforced', url, `mode: ${mode}`);
  else if (max_age < DAY / SECOND) report.add('mta-sts-short-life', url, `max_age: ${max_age}`);
  for (const server of mode === 'none' ? [] : mailServers) {
    // A wildcard stands for exactly one label.
    if (!mx.includes(server) && !mx.includes(server.replace(/^[^.]+/, '*')))
      report.add('mta-sts-mx-unlisted', server, `The policy lists ${mx.join(', ')}.`);
  }
  return policy;
}

/** The policy, or what is wrong with it. Nothing, where the cause may be passing or on Merlon's side. */
async function fetchPolicy(
  { net, report }: Inquiry,
  url: string,
): Promise<Policy | string | undefined> {
  try {
    const reply = await net.request(url, {
      stopsAtRedirect: true,
      maxBytes: MAX_POLICY_BYTES,
      timeoutMs: 20 * SECOND,
    });
    if (reply.status < 500 && ![403, 429].includes(reply.status)) return policyIn(reply);
    report.skip('The MTA-STS policy', `Its server answered ${reply.status}.`);
  } catch (error) {
    if (!(error instanceof OutboundError)) throw error;
    if (/^(?:CERT_HAS_EXPIRED|ERR_TLS_CERT_ALTNAME_INVALID)$/.test(error.connectFailure ?? ''))
      return error.message;
    report.skip('The MTA-STS policy', error.message);
  }
  return undefined;
}

function policyIn({ status, headers, body }: OutboundReply): Policy | string {
  if (status !== 200) return `Its server answered ${status}.`;
  if (!/^text\/plain\b/i.test(String(headers['content-type'])))
    return 'It is not served as text/plain.';
  const lines = body.toString().split('\n');
  const valuesOf = (key: string) =>
    lines
      .filter((line) => line.startsWith(`${key}:`))
      .map((line) => line.slice(key.length + 1).trim());
  const [[version], [mode = ''], [age = '']] = [
    valuesOf('version'),
    valuesOf('mode'),
    valuesOf('max_age'),
  ];
  const mx = valuesOf('mx').map(hostNameOf);
  if (version !== 'STSv1') return 'It lacks the line `version: STSv1`.';
  if (!MODES.includes(mode)) return 'Its mode is not enforce, testing or none.';
  if (!/^\d{1,10}$/.test(age)) return 'Its max_age is not a number of seconds.';
  if (mx.length === 0 && mode !== 'none') return 'It lists no mx.';
  return { mode, max_age: Number(age), mx };
}

export async function checkTlsReports(inquiry: Inquiry): Promise<Parts['tls_rpt']> {
  const { domain, report } = inquiry;
  const name = `_smtp._tls.${domain}`;
  const records = await textsAt(inquiry, name, /^v=TLSRPTv1\s*(?:;|$)/);
  if (!records) return null;
  const [record, second] = records;
  if (!record) report.add('tls-rpt-missing', domain, `${name} has no record.`);
  else if (second || !/^(?:mailto:|https:\/\/)\S/i.test(tagsOf(record).get('rua') ?? ''))
    report.add('tls-rpt-invalid', name, records.join(' and '));
  else return record;
  return null;
}
