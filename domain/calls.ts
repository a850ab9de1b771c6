import type { TeamDb } from '../db/team-db.ts';
import type { Client } from '../generated/client.ts';

/** How one service calls another for its own upkeep: the typed client, bound to the handle's team. */
export type Calls = (db: TeamDb) => Client;
