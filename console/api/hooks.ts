import {
  keepPreviousData,
  QueryClient,
  useMutation,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import { ApiError, type Client } from '../../client/index.ts';
import type { Exchanges } from '../../generated/exchanges.ts';
import { useViewer } from './viewer.ts';

type Id = keyof Client;
export type BodyOf<I extends Id> = Extract<Exchanges[I]['reply'], { body: unknown }>['body'];
export type Query<Data> = UseQueryResult<Data>;

interface Options<Data> {
  isEnabled?: boolean;
  /** Read it again and again, or for as long as this holds. */
  isLive?: true | ((data: Data) => boolean);
}

const WHILE_WORKING_MS = 1000;
const WHILE_WATCHING_MS = 10_000;

export const queries = new QueryClient({
  defaultOptions: {
    // Merlon may be on this machine, so being offline says nothing.
    queries: {
      networkMode: 'always',
      retry: (count, error) => count < 1 && !(error instanceof ApiError),
    },
    mutations: { networkMode: 'always' },
  },
});

/** Reads an operation in the viewer's team. A list keeps its rows while the next page loads. */
export function useApi<I extends Id>(
  id: I,
  request?: Exchanges[I]['request'],
  { isEnabled = true, isLive }: Options<BodyOf<I>> = {},
): Query<BodyOf<I>> {
  const { api, team } = useViewer();
  const call = api[id] as (request: unknown) => Promise<{ body: BodyOf<I> }>;
  return useQuery<BodyOf<I>>({
    queryKey: [team.id, id, request],
    queryFn: async () => (await call(request)).body,
    enabled: isEnabled,
    placeholderData: request && 'query' in request ? keepPreviousData : undefined,
    refetchInterval({ state: { data, error } }) {
      if (!isLive) return false;
      return !error && isLive !== true && data && isLive(data)
        ? WHILE_WORKING_MS
        : WHILE_WATCHING_MS;
    },
  });
}

/** Teams that this tab has left or deleted. Nothing of theirs is read again. */
export const formerTeams = new Set<unknown>();

/** A change can show anywhere, so whatever is on the page is read again after it. */
export function useChange<Input, Result>(change: (api: Client, input: Input) => Promise<Result>) {
  const { api } = useViewer();
  return useMutation({
    mutationFn: (input: Input) => change(api, input),
    onSettled: () =>
      void queries.invalidateQueries({
        predicate: ({ queryKey }) => !formerTeams.has(queryKey[0]),
      }),
  });
}

export function isWorking({ status }: { status: string }): boolean {
  return ['queued', 'pending', 'started', 'running'].includes(status);
}
