import type { Action } from './audit-writer.ts';
import { Handle, type OpenTransaction, type Query } from './handle.ts';
import { TeamDb } from './team-db.ts';

export { PLATFORM_TEAM } from './team-db.ts';

/** The handle that is bound to no team. Only identity and the job queue hold one. */
export class SystemDb extends Handle {
  from(table: string): Query {
    return this.builder(table);
  }

  /** Runs an insert, update or delete, and resolves to the number of rows changed. */
  change(query: Query): Promise<number> {
    return this.write(query.toSQL());
  }

  /** A team's handle, in the same transaction if this is in one. */
  team(teamId: string): TeamDb {
    this.assertNotLentOut();
    return new TeamDb(this.store, teamId, this.open, this.action);
  }

  /** The same handle, for a request that has only now shown whose it is. */
  by({ id: user_id, email }: { id: string; email: string }): this {
    const { action } = this;
    return this.during(action && { ...action, actor: { ...action.actor, user_id, email } });
  }

  /** Adds the handle's action to a log, or amends the entry that this transaction has for it. */
  audit(teamId: string, amendments: Partial<Action> = {}): void {
    const { audited } = this.currentTransaction();
    const entry = audited.get(teamId) ?? this.action;
    if (entry) audited.set(teamId, { ...entry, ...amendments });
  }

  /** Says that this transaction changes who may do what, so that its commit purges the caches. */
  noteAccessChange(): void {
    this.currentTransaction().hasChangedAccess = true;
  }

  /** Makes transactions that take the same lock run one after another, across processes. */
  lock(name: string): Promise<void> {
    return this.currentTransaction().session.lock(name);
  }

  protected copy(open: OpenTransaction | undefined, action: Action | undefined): this {
    return new SystemDb(this.store, open, action) as this;
  }

  protected vet(): void {
    return undefined;
  }
}
