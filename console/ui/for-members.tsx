import type { ReactNode } from 'react';
import { useMay } from '../api/viewer.ts';
import { Notice } from './states.tsx';

/** In place of a form that a viewer would fill in only to be refused. */
export function ForMembers({ children }: { children: ReactNode }) {
  if (useMay('member')) return children;
  return <Notice>This needs the member role in the team, and yours is viewer.</Notice>;
}
