import { rankOf, type Severity } from '../../kernel/severity.ts';

interface Rated {
  severity: Severity;
  worst_reported: Severity;
}

/** What has been said before does not undo a person's lowering. */
export function afterReport({ severity, worst_reported }: Rated, reported: Severity): Rated {
  if (rankOf(reported) <= rankOf(worst_reported)) return { severity, worst_reported };
  return {
    severity: rankOf(reported) > rankOf(severity) ? reported : severity,
    worst_reported: reported,
  };
}
