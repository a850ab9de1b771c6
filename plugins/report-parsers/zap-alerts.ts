// ZAP's traditional report has the same fields in JSON and in XML.
import { distinct } from '../../kernel/collections.ts';
import { parseTime } from '../../kernel/times.ts';
import type { Warnings } from '../../platform/files/warnings.ts';
import { withoutCredentials, withoutValues } from './credentials.ts';
import { linksIn, portOf, severityFrom } from './finding-fields.ts';
import { cwesIn, type Finding, type Flaw, type ScannedAsset, webLinks } from './report.ts';
import { addressesOf, endpointOf } from './scanned-hosts.ts';

export type Fields = (name: string) => string | undefined;

export interface Alert {
  place: string;
  field: Fields;
  instances: Fields[];
}

const RISKS = ['info', 'low', 'medium', 'high'];
const FALSE_POSITIVE_CONFIDENCE = '0';
// Alerts that were added by hand or by scripts, of which only the name says what they are.
const SHARED_RULE = /^(-1|5000\d)$/;
// Rules whose evidence is a session id, a password, a key or personal data.
const SECRET_RULES = new Set([
  '3',
  '10024',
  '10025',
  '10057',
  '10062',
  '10094',
  '10097',
  '10105',
  '10111',
  '10112',
  '10113',
  '100034',
]);
const SECRET_WORDS = /cookie|session|token|passw|secret|credential|auth|api.?key|jwt/i;
const ENTITIES: Record<string, string> = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" };

/** `generated` has no zone, and reads `Mon, 2 Mar 2026 09:00:00`. */
export function timeOfReport(field: Fields): string | undefined {
  return parseTime(field('created')) ?? parseTime(field('generated')?.replace(/^\S+, /, ''));
}

/** A site is one port of a host, and its scan says nothing about the others. */
export function readSite(field: Fields, completedAt: string | undefined): ScannedAsset {
  const written = endpointOf(field('name') ?? '');
  const name = endpointOf(field('host') ?? '').host ?? written.host;
  const port = portOf(field('port')).port ?? written.port;
  return {
    name,
    type: 'application',
    ...addressesOf(name),
    coverage: 'full',
    completedAt,
    records: 0,
    findings: [],
    scannedPorts: port ? [{ protocol: 'tcp', from: port, to: port }] : [],
  };
}

export function addAlert(site: ScannedAsset, alert: Alert, warnings: Warnings): void {
  const { field, place } = alert;
  const flaw = flawOf(field);
  site.records++;
  if (!flaw) {
    site.coverage = 'incomplete';
    warnings.add(place, 'left out, and nothing is closed on its site, because it names no rule.');
    return;
  }
  const [risk, confidence] = (field('riskdesc') ?? '').split(' (');
  const isDismissed =
    field('confidence') === FALSE_POSITIVE_CONFIDENCE || /^False Positive/i.test(confidence ?? '');
  const finding: Finding = {
    flaw,
    status: isDismissed ? 'false_positive' : 'open',
    justification: isDismissed ? 'Marked as a false positive in ZAP.' : undefined,
    severity: severityFrom(RISKS[Number(field('riskcode'))] ?? risk, {}, place, warnings),
    ...portOf(String(site.scannedPorts?.[0]?.from), 'tcp'),
    fix: plainText(field('solution')),
  };
  for (const where of placesOf(alert, flaw)) site.findings.push({ ...finding, ...where });
}

function flawOf(field: Fields): Flaw | undefined {
  const rule = field('alertRef') ?? field('pluginid');
  const name = field('name') ?? field('alert');
  if (!rule && !name) return undefined;
  return {
    identifier: ['zap', rule, !rule || SHARED_RULE.test(rule) ? name : '']
      .filter(Boolean)
      .join(':'),
    title: name ?? `ZAP rule ${rule ?? ''}`,
    description: plainText(field('desc')),
    cweIds: cwesIn([field('cweid') ?? '']).filter((id) => id !== 'CWE-0'),
    links: webLinks(linksIn(plainText(field('reference')))),
  };
}

function placesOf(
  { field, instances }: Alert,
  flaw: Flaw,
): Pick<Finding, 'location' | 'evidence'>[] {
  // Versions before 2.5 have no instances, and repeat the alert for each URL.
  const listed = instances.length > 0 ? instances : [field];
  // A sample differs from scan to scan, so a page that drops out of it is not fixed.
  if (field('systemic') === 'true' || Number(field('count')) > listed.length) {
    return [{ evidence: distinct(listed.map(locationOf)).join('\n') || undefined }];
  }
  const isSecret = SECRET_RULES.has(field('pluginid') ?? '') || SECRET_WORDS.test(flaw.title);
  return listed.map((instance) => ({
    location: locationOf(instance),
    evidence: isSecret ? undefined : evidenceOf(instance),
  }));
}

function locationOf(instance: Fields): string | undefined {
  const parts = [instance('method'), withoutValues(instance('uri') ?? ''), instance('param')];
  return parts.filter(Boolean).join(' ') || undefined;
}

function evidenceOf(instance: Fields): string | undefined {
  if (SECRET_WORDS.test(instance('param') ?? '')) return undefined;
  const [attack, evidence] = [instance('attack'), instance('evidence')];
  const lines = [attack && `Attack: ${attack}`, evidence && `Evidence: ${evidence}`];
  return withoutCredentials(lines.filter(Boolean).join('\n') || undefined);
}

/** ZAP wraps each line in `<p>`. Any other markup is part of the text. */
function plainText(html: string | undefined): string | undefined {
  const text = html
    ?.replace(/<\/p>\s*<p>|<br ?\/?>/g, '\n')
    .replace(/<\/?p>/g, '')
    .replace(/&(lt|gt|amp|quot|apos);/g, (whole, name: string) => ENTITIES[name] ?? whole);
  return text?.trim() || undefined;
}
