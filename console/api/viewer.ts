import { createContext, use } from 'react';
import type { Client, Schemas } from '../../client/index.ts';
import { isAtLeast } from '../../kernel/roles.ts';

export interface Viewer {
  user: Schemas['User'];
  teams: Schemas['Team'][];
  team: Schemas['Team'];
  /** Bound to the team. */
  api: Client;
  switchTeam: (id: string) => void;
  /** After leaving or deleting this team. */
  dropTeam: () => void;
}

export type Need = Schemas['TeamRole'] | 'superuser';

export const ViewerContext = createContext<Viewer | undefined>(undefined);

export function useViewer(): Viewer {
  const viewer = use(ViewerContext);
  if (!viewer) throw new Error('Nobody is logged in.');
  return viewer;
}

/** Only for hiding what would be refused. The server decides. */
export function useMay(need: Need): boolean {
  const { user, team } = useViewer();
  return need === 'superuser' ? user.is_superuser : isAtLeast(team.role, need);
}
