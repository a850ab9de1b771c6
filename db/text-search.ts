import type { Query } from './handle.ts';

/** The databases change the case of ASCII letters only, so the pattern does the same. */
export function orContains(query: Query, column: string, text: string): Query {
  const lowered = text.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  const pattern = `%${lowered.replace(/[!%_]/g, '!$&')}%`;
  return query.orWhereRaw(`lower(??) like ? escape '!'`, [column, pattern]);
}
