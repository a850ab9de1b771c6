import type { Schemas } from '../../generated/exchanges.ts';
import { recordsOf } from '../records.ts';

type Entry = Schemas['ScopeEntry'];

export const scanScope = recordsOf<Entry>('scan_scope');

export function toEntry({ id, target, note, approved_by, created_at }: Entry): Entry {
  return { id, target, note, approved_by, created_at };
}
