import type { Client } from '../../../generated/client.ts';
import { contains, parseNetwork } from '../../../kernel/addresses.ts';
import { isUnder } from '../../../kernel/host-names.ts';
import { type Indicator, normalise } from '../../../kernel/normaliser.ts';
import { fromNow, HOUR } from '../../../platform/clock.ts';
import { invalid } from '../../../platform/errors.ts';
import type { Finding, InputOf, Tool } from '../tool.ts';
import { impactOf } from './block-impact.ts';

type State = Awaited<ReturnType<typeof stateOf>>;

/** Marks the entries that are this tool's to change. */
const TAG = 'blocklist-entry';
const MANUAL_SOURCE = 'Entered by hand';

export const run: Tool<'blocklist_entry'> = async (input, { merlon }) => {
  const indicator = normalise(input.value);
  if (!indicator)
    throw invalid('value must be an address, range, domain, URL, hash or email address.');
  const { value } = indicator;
  const before = await stateOf(merlon, value);
  if (input.action !== 'undo') await refuseAllowed(merlon, indicator, before);
  const impact = await impactOf(merlon, value);
  const { lists: allow_lists } = (await merlon.checkAllowLists({ query: { value } })).body;
  const findings = [
    ...(impact.recent_events > 0 ? [trafficFinding(value, impact.recent_events)] : []),
    ...((await isInScanScope(merlon, indicator)) ? [scopeFinding(value)] : []),
  ];

  if (input.action !== 'preview') await act(merlon, value, input, before);
  const { block, listed_by } = await stateOf(merlon, value);
  const expires_at = block?.status === 'active' ? block.expires_at : null;
  const others = listed_by.filter((name) => name !== MANUAL_SOURCE);
  return {
    summary: [
      input.action === 'preview' ? 'Nothing was changed.' : [],
      expires_at
        ? `${value} is blocked until ${expires_at}.`
        : `${value} has no block from this tool.`,
      others.length > 0 ? `It is listed by ${others.join(', ')}.` : [],
    ]
      .flat()
      .join(' '),
    subject: value,
    findings: input.action === 'undo' ? [] : findings,
    ...{ value, is_blocked: expires_at !== null, expires_at, listed_by, allow_lists },
    ...impact,
  };
};

async function stateOf(merlon: Client, value: string) {
  const [hit] = (await merlon.lookUpIndicators({ body: { indicators: [value] } })).body.results;
  // The lookup's hit may be a wider one, so the value's own entry is asked for by itself.
  const [own] = (
    await merlon.searchIndicators({ query: { q: value, active_only: false, limit: 1 } })
  ).body.results;
  const id = own?.value === value ? own.id : undefined;
  const provenance = id ? (await merlon.getIndicator({ path: { id } })).body.provenance : [];
  const manual = provenance.find(({ source }) => source === MANUAL_SOURCE);
  const block = manual?.tags.includes(TAG) ? manual : undefined;
  const listed_by = hit?.status === 'active' ? hit.sources : [];
  return { id, allowedBy: hit?.allowlisted_by, block, hasOtherEntry: manual && !block, listed_by };
}

async function act(merlon: Client, value: string, input: InputOf<'blocklist_entry'>, state: State) {
  if (state.hasOtherEntry) {
    throw invalid(
      `Someone has added, edited or revoked ${value} by hand. Change that indicator instead.`,
    );
  }
  if (input.action === 'undo') {
    if (state.id && state.block) await merlon.resetIndicator({ path: { id: state.id } });
    return;
  }
  const ending = { expires_at: fromNow(input.hours * HOUR), description: input.reason };
  await merlon.addIndicator({ body: { value, tags: [TAG], ...ending } });
}

async function refuseAllowed(merlon: Client, indicator: Indicator, { allowedBy }: State) {
  const refusal = (why: string) => invalid(`${indicator.value} is not to be blocked: it ${why}.`);
  if (allowedBy === 'assets') throw refusal("is one of the team's own assets");
  if (allowedBy) throw refusal(`is on the allow-list "${allowedBy}"`);
  if (indicator.type !== 'cidr' && indicator.type !== 'domain') return;
  for (let offset = 0; ; offset += 1000) {
    const { results, next } = (await merlon.listAllowed({ query: { limit: 1000, offset } })).body;
    const held = results.find(({ value }) => holds(indicator, value));
    if (held)
      throw refusal(
        `holds ${held.value}, which is ${held.asset_id ? "the team's own" : 'allow-listed'}`,
      );
    if (!next) return;
  }
}

function holds({ value, network }: Indicator, allowed: string): boolean {
  const inner = parseNetwork(allowed);
  return network ? inner !== undefined && contains(network, inner) : isUnder(allowed, value);
}

function trafficFinding(value: string, count: number): Finding {
  return {
    rule: 'recent-traffic',
    severity: 'low',
    title: 'The team has had traffic that this block would hit',
    location: value,
    evidence: `${count} event(s) in the last seven days.`,
    fix: 'Search the telemetry for the value, and make sure that none of that traffic is wanted.',
  };
}

async function isInScanScope(merlon: Client, { type, value }: Indicator): Promise<boolean> {
  if (type !== 'ipv4' && type !== 'ipv6' && type !== 'domain') return false;
  return (await merlon.checkScanScope({ body: { target: value } })).body.allowed;
}

function scopeFinding(value: string): Finding {
  return {
    rule: 'in-scan-scope',
    severity: 'medium',
    title: "It is in the team's scan scope, and so is probably the team's own",
    location: value,
    evidence: 'No asset has it, but a superuser has approved it for scanning.',
    fix: 'Find out whose it is before you block it.',
  };
}
