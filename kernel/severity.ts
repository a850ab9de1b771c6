import type { Schemas } from '../generated/exchanges.ts';

export type Severity = Schemas['Severity'];

/** From least to worst. A severity is stored as its place in this list. */
export const SEVERITIES = ['info', 'low', 'medium', 'high', 'critical'] as const;

export function rankOf(severity: Severity): number {
  return SEVERITIES.indexOf(severity);
}

export function severityAt(rank: number): Severity {
  const severity = SEVERITIES[rank];
  if (!severity) throw new RangeError(`No severity has the rank ${rank}.`);
  return severity;
}

export function severityNamed(word: string | undefined): Severity | undefined {
  return SEVERITIES.find((severity) => severity === word?.trim().toLowerCase());
}

/** The qualitative scale of CVSS 3.1, section 5. */
export function severityOfScore(score: number): Severity {
  if (score >= 9) return 'critical';
  if (score >= 7) return 'high';
  if (score >= 4) return 'medium';
  return score > 0 ? 'low' : 'info';
}
