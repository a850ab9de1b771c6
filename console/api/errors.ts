import { ApiError } from '../../client/index.ts';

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
  if (error instanceof ApiError) return error.message.replace(/^\d+: /, '');
  if (error instanceof TypeError)
    return 'Merlon cannot be reached. Check your connection, and that it is running.';
  return error instanceof Error ? error.message : String(error);
}

export function detailsOf(error: unknown): Details {
  const body = (error instanceof ApiError ? error.body : null) as Refusal | null;
  return body?.details ?? body?.error?.details ?? {};
}
