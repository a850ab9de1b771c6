import { Button } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { lazy, Suspense, useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { formerTeams, queries } from '../api/hooks.ts';
import { clientFor, hasLogin, logOut, renew, watchLogin } from '../api/session.ts';
import { type Viewer, ViewerContext } from '../api/viewer.ts';
import { complain } from '../ui/actions.tsx';
import { Loaded, Notice } from '../ui/states.tsx';
import { Gate } from './gate.tsx';
import { Shell } from './shell.tsx';

const Login = lazy(() => import('../login/login.tsx'));
const LAST_TEAM = 'merlon-team';

export function App() {
  const isLoggedIn = useSyncExternalStore(watchLogin, hasLogin);
  const [start, setStart] = useState<'asking' | 'known' | Error>('asking');
  useEffect(() => void renew().then(() => setStart('known'), setStart), []);
  useEffect(() => (isLoggedIn ? () => queries.clear() : undefined), [isLoggedIn]);
  if (isLoggedIn) return <InTeam />;
  if (start === 'asking') return null;
  return (
    <Suspense>
      <Login problem={start === 'known' ? undefined : start} />
    </Suspense>
  );
}

/** The team is this tab's own, and is sent with each request. The user's default stays as it is. */
function InTeam() {
  const [chosen, setChosen] = useState({
    id: sessionStorage.getItem(LAST_TEAM) ?? localStorage.getItem(LAST_TEAM),
  });
  const account = useQuery({
    queryKey: ['account'],
    async queryFn() {
      const api = clientFor();
      const [user, teams] = await Promise.all([api.getMe(), api.listTeams()]);
      return { user: user.body, teams: teams.body };
    },
  });
  const viewer = useMemo((): Viewer | undefined => {
    const teams = account.data?.teams.filter(({ id }) => !formerTeams.has(id)) ?? [];
    const team = teams.find(({ id }) => id === chosen.id) ?? teams[0];
    if (!account.data || !team) return undefined;
    const switchTeam = (id: string) => {
      localStorage.setItem(LAST_TEAM, id);
      setChosen({ id });
    };
    const dropTeam = () => {
      formerTeams.add(team.id);
      switchTeam('');
    };
    return { user: account.data.user, teams, team, api: clientFor(team.id), switchTeam, dropTeam };
  }, [account.data, chosen]);
  useEffect(() => {
    if (viewer) sessionStorage.setItem(LAST_TEAM, viewer.team.id);
  }, [viewer]);
  if (viewer)
    return (
      <ViewerContext value={viewer}>
        <Shell key={viewer.team.id} />
      </ViewerContext>
    );
  if (account.isPending) return null;
  return (
    <Gate title="Merlon">
      <Loaded query={account}>{() => <NoTeam />}</Loaded>
    </Gate>
  );
}

function NoTeam() {
  const create = () =>
    clientFor()
      .createTeam({ body: { name: 'My team' } })
      .then(() => queries.invalidateQueries(), complain);
  return (
    <>
      <Notice>You are in no team. Ask for an invitation, or make one.</Notice>
      <Button onClick={() => void create()}>Make a team</Button>
      <Button variant="default" onClick={() => void logOut().catch(complain)}>
        Log out
      </Button>
    </>
  );
}
