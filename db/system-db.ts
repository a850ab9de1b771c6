import { Handle, type OpenTransaction, type Query } from './handle.ts';
import { TeamDb } from './team-db.ts';

/** The owner of jobs and schedules that belong to no team. */
export const PLATFORM_TEAM = '00000000-0000-0000-0000-000000000000';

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
    return new TeamDb(this.store, teamId, this.open);
  }

  /** Makes transactions that take the same lock run one after another, across processes. */
  lock(name: string): Promise<void> {
    return this.currentTransaction().session.lock(name);
  }

  protected within(open: OpenTransaction): this {
    return new SystemDb(this.store, open) as this;
  }

  protected vet(): void {
    return undefined;
  }
}
