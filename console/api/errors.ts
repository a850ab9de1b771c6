import { ApiError } from '../../client/index.ts';

interface Details {
  code?: string;
  challenge?: string;
}

export function reasonOf(error: unknown): string {
  if (error instanceof ApiError) return error.message.replace(/^\d+: /, '');
  if (error instanceof TypeError)
    return 'Merlon cannot be reached. Check your connection, and that it is running.';
  return error instanceof Error ? error.message : String(error);
}

export function detailsOf(error: unknown): Details {
  const body = error instanceof ApiError ? (error.body as { error?: { details?: Details } }) : {};
  return body.error?.details ?? {};
}
