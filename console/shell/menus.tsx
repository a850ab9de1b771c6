import { ActionIcon, Button, Menu, useMantineColorScheme } from '@mantine/core';
import { Check, ChevronDown, UserRound } from 'lucide-react';
import { Link, useNavigate } from 'react-router';
import { logOut } from '../api/session.ts';
import { useViewer } from '../api/viewer.ts';
import { complain } from '../ui/actions.tsx';

const SCHEMES = [
  ['light', 'Light'],
  ['dark', 'Dark'],
  ['auto', 'As the system'],
] as const;

const mark = (isOn: boolean) => isOn && <Check size={14} aria-label="chosen" />;

export function TeamMenu() {
  const { team, teams, switchTeam } = useViewer();
  const navigate = useNavigate();
  const choose = (id: string) => {
    void navigate('/');
    switchTeam(id);
  };
  return (
    <Menu position="bottom-end" width={260}>
      <Menu.Target>
        <Button
          variant="default"
          fw={500}
          maw="min(240px, 34vw)"
          style={{ flexShrink: 0 }}
          aria-label={`Team: ${team.name}`}
          rightSection={<ChevronDown size={13} />}
        >
          <span style={{ overflow: 'hidden', textOverflow: 'ellipsis', lineHeight: 2 }}>
            {team.name}
          </span>
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {teams.map(({ id, name }) => (
          <Menu.Item
            key={id}
            className="prose"
            rightSection={mark(id === team.id)}
            onClick={() => choose(id)}
          >
            {name}
          </Menu.Item>
        ))}
        <Menu.Divider />
        <Menu.Item component={Link} to="/settings">
          Manage teams
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}

export function UserMenu() {
  const { user } = useViewer();
  // Without `keepTransitions`, Mantine adds a style element that the page's policy may refuse.
  const { colorScheme, setColorScheme } = useMantineColorScheme({ keepTransitions: true });
  return (
    <Menu position="bottom-end" width={240}>
      <Menu.Target>
        <ActionIcon variant="default" size={30} aria-label="Your account">
          <UserRound size={15} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item component={Link} to="/settings/account" className="prose">
          {user.email}
        </Menu.Item>
        <Menu.Divider />
        {SCHEMES.map(([scheme, label]) => (
          <Menu.Item
            key={scheme}
            rightSection={mark(scheme === colorScheme)}
            onClick={() => setColorScheme(scheme)}
          >
            {label}
          </Menu.Item>
        ))}
        <Menu.Divider />
        <Menu.Item onClick={() => void logOut().catch(complain)}>Log out</Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
