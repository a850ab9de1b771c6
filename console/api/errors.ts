import { ApiError, type Schemas } from '../../client/index.ts';

interface Details {
  code?: string;
  challenge?: string;
}

/** Guardian's are flat. */
interface Refusal {
  details?: Details;
  error?: { details?: Details };
}

export function reasonOf(error: unknown): string {
  if (detailsOf(error).code === 'TEAM_REQUIRES_SECOND_FACTOR')
    return 'This team requires a second factor. Turn one on under Settings, Your account.';
  if (error instanceof ApiError) return faultsIn(error) ?? error.message.replace(/^\d+: /, '');
  if (error instanceof TypeError)
    return 'Merlon cannot be reached. Check your connection, and that it is running.';
  return error instanceof Error ? error.message : String(error);
}

export function detailsOf(error: unknown): Details {
  const body = (error instanceof ApiError ? error.body : null) as Refusal | null;
  return body?.details ?? body?.error?.details ?? {};
}

/** In a form's words: "Scopes (1) is not in the right form", for `body.scopes.0 must match pattern`. */
function faultsIn(error: ApiError): string | undefined {
  const details: unknown = detailsOf(error);
  const faults = Array.isArray(details) ? (details as Partial<Schemas['FieldError']>[]) : [];
  const sentences = faults.slice(0, 3).flatMap(({ loc, msg, type }) => {
    if (!loc || loc.length < 2 || !msg) return [];
    const steps = loc.slice(1).map((step) => (typeof step === 'number' ? `(${step + 1})` : step));
    const name = steps.join(' ').replaceAll('_', ' ');
    const isCryptic = type === 'pattern' && msg.includes('pattern');
    const fault = isCryptic ? 'is not in the right form' : msg.replace(/\.$/, '');
    return `${name.charAt(0).toUpperCase()}${name.slice(1)} ${fault}.`;
  });
  return sentences.length > 0 ? sentences.join(' ') : undefined;
}
