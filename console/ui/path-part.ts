import { useParams } from 'react-router';

/** A part of the page's path. */
export function usePathPart(name = 'id'): string {
  return useParams()[name] ?? '';
}
