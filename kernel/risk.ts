// How urgent a vulnerability is, and why. docs/triage.md has the same figures as a table.
import type { Schemas } from '../generated/exchanges.ts';
import { rankOf, type Severity, severityAt } from './severity.ts';

export type Priority = Schemas['Priority'];

/** From least to most. An asset with none counts as `medium`. */
export const CRITICALITIES = ['low', 'medium', 'high', 'critical'] as const;

export interface RiskFactors {
  identifier: string;
  severity: number;
  cvss_vector: string | null;
  cvss_score: number | null;
  /** From the CVE's record, for when no scanner gives a score. */
  record_score: number | null;
  /** Null until the catalog has been loaded. */
  kev: 'absent' | 'listed' | 'ransomware' | null;
  epss: number | null;
  has_exploit: number;
  /** The highest among the assets on which it is open, as a place in CRITICALITIES. */
  asset_criticality: number;
  is_exposed: number;
}

type Reason = Schemas['RiskReason'];

// Five points for each of CVSS's, kept within the band of the scanner's own severity.
const BANDS: Record<Severity, { least: number; usual: number; most: number }> = {
  info: { least: 0, usual: 0, most: 0 },
  low: { least: 1, usual: 10, most: 19 },
  medium: { least: 20, usual: 27, most: 34 },
  high: { least: 35, usual: 40, most: 44 },
  critical: { least: 45, usual: 47, most: 50 },
};
const EPSS_STEPS = [
  { from: 0.5, points: 20 },
  { from: 0.1, points: 12 },
  { from: 0.01, points: 4 },
];
const CRITICALITY_POINTS = [-10, 0, 5, 10];

export const HIGHEST_SCORE = 100;
export const FACES_INTERNET = 'On an asset that faces the internet';

/** `points` is the score before it is capped, which still orders the worst among themselves. */
export function assessRisk(factors: RiskFactors): {
  score: number;
  points: number;
  reasons: Reason[];
} {
  const [flaw, threat] = [flawReason(factors), threatReason(factors)];
  // A mere observation is no risk, wherever it is made.
  const context = flaw.points > 0 || threat ? assetReasons(factors) : [];
  const reasons = [flaw, ...(threat ? [threat] : []), ...context];
  const sum = reasons.reduce((total, { points }) => total + points, 0);
  const points = Math.max(sum, flaw.points > 0 ? 1 : 0);
  return { score: Math.min(points, HIGHEST_SCORE), points, reasons };
}

/** With nothing else known, this is the priority that goes with the severity. */
export function priorityOfRisk(score: number): Priority {
  if (score >= BANDS.critical.least) return 'immediate';
  if (score >= BANDS.high.least) return 'high';
  return score >= BANDS.medium.least ? 'medium' : 'low';
}

function flawReason({ severity: rank, cvss_score, record_score }: RiskFactors): Reason {
  const severity = severityAt(rank);
  const { least, usual, most } = BANDS[severity];
  if (cvss_score !== null) {
    const points = clamp(Math.floor(cvss_score * 5), least, most);
    return { points, reason: `Severity ${severity}, CVSS ${cvss_score}` };
  }
  // Without a score the severity may be only a guess, so the record can raise it.
  if (record_score !== null && severity !== 'info' && record_score * 5 > usual) {
    return {
      points: Math.floor(record_score * 5),
      reason: `CVSS ${record_score} in the CVE record`,
    };
  }
  return { points: usual, reason: `Severity ${severity}` };
}

/** These are three signs of one thing, so only the strongest counts. */
function threatReason({ kev, epss, has_exploit }: RiskFactors): Reason | undefined {
  if (kev === 'ransomware') return { points: 35, reason: 'Exploited by ransomware (CISA KEV)' };
  if (kev === 'listed') return { points: 30, reason: 'Exploited in the wild (CISA KEV)' };
  const step = EPSS_STEPS.find(({ from }) => (epss ?? 0) >= from);
  const exploit = has_exploit ? { points: 8, reason: 'An exploit is public' } : undefined;
  if (!step || step.points < (exploit?.points ?? 0)) return exploit;
  const percent = Math.floor((epss ?? 0) * 100 + 1e-9);
  return {
    points: step.points,
    reason: `${percent}% likely to be exploited within 30 days (EPSS)`,
  };
}

function assetReasons(factors: RiskFactors): Reason[] {
  const { asset_criticality: rank, is_exposed } = factors;
  const points = CRITICALITY_POINTS[rank] ?? 0;
  const where = points < 0 ? 'Only on assets' : 'On an asset';
  return [
    { points: is_exposed * 10, reason: FACES_INTERNET },
    {
      points: isWayIn(factors) ? is_exposed * 15 : 0,
      reason: 'A serious CVE that may be attacked from there',
    },
    {
      points,
      reason:
        rank === 3 ? 'On a critical asset' : `${where} of ${CRITICALITIES[rank] ?? ''} criticality`,
    },
  ].filter((each) => each.points !== 0);
}

/** A flaw with no vector is not taken for a local one. */
function isWayIn({ identifier, severity, cvss_vector, kev }: RiskFactors): boolean {
  const isSerious = severity >= rankOf('high') || kev === 'listed' || kev === 'ransomware';
  const needsFoothold = /\bAV:[ALP]\b/.test(cvss_vector ?? '');
  return identifier.startsWith('CVE-') && isSerious && !needsFoothold;
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
