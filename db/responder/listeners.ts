// Who wants which events and webhooks, so that one quick read tells whether anyone does.
import { distinct } from '../../kernel/collections.ts';
import { prepared } from '../prepared.ts';
import type { TeamDb } from '../team-db.ts';

interface Owner {
  kind: 'playbook' | 'subscription';
  owner_id: string;
}

export const of = prepared<Owner>((db, topic) =>
  db.from('listeners').select('kind', 'owner_id').where({ topic }).orderBy('owner_id'),
);

export async function replace(tx: TeamDb, owner: Owner, topics: string[]): Promise<void> {
  await tx.remove('listeners', { ...owner });
  await tx.insert(
    'listeners',
    distinct(topics).map((topic) => ({ topic, ...owner })),
  );
}
