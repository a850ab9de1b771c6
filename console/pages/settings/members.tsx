import type { Schemas } from '../../../client/index.ts';
import { useApi } from '../../api/hooks.ts';
import { useMay, useViewer } from '../../api/viewer.ts';
import { Action, Confirm, FormAction, RowActions, shownOnce } from '../../ui/actions.tsx';
import { oneOf } from '../../ui/fields.tsx';
import { Panel } from '../../ui/layout.tsx';
import { type Column, List } from '../../ui/table.tsx';
import { Tag } from '../../ui/tag.tsx';
import { Time, wordsOf } from '../../ui/text.tsx';
import { Settings } from './frame.tsx';

const ROLES = ['viewer', 'member', 'admin', 'owner'] as const;
const ROLE = { label: 'Role', options: ROLES };
const BY_ADMIN = { look: 'row', need: 'admin' } as const;

const INVITATIONS: Column<Schemas['PendingInvitation']>[] = [
  { title: 'Address', kind: 'main', cell: ({ email }) => email },
  { title: 'Role', cell: ({ role }) => wordsOf(role) },
  { title: 'Expires', kind: 'number minor', cell: ({ expires_at }) => <Time at={expires_at} /> },
  {
    title: ' Actions',
    kind: 'number',
    cell: ({ team_id, email }) => (
      <Action
        {...BY_ADMIN}
        label="Withdraw"
        run={(api) => api.withdrawInvitation({ path: { team_id, email } })}
      />
    ),
  },
];

export default function Members() {
  const { team } = useViewer();
  const path = { team_id: team.id };
  const invitations = useApi('listInvitations', { path }, { isEnabled: useMay('admin') });
  return (
    <Settings
      actions={
        <>
          <NewTeam />
          <Invite path={path} />
        </>
      }
    >
      <Panel title={team.name} actions={<TeamActions team={team} />}>
        <List
          query={useApi('listMembers', { path })}
          columns={memberColumns(team.id)}
          empty={['No members']}
        />
      </Panel>
      {invitations.isEnabled && invitations.data?.length !== 0 && (
        <Panel title="Invitations">
          <List query={invitations} columns={INVITATIONS} empty={['None']} />
        </Panel>
      )}
    </Settings>
  );
}

function memberColumns(team_id: string): Column<Schemas['Member']>[] {
  return [
    {
      title: 'Member',
      kind: 'main',
      cell: ({ email, is_active }) => (
        <>
          {email} {!is_active && <Tag value="deactivated" />}
        </>
      ),
    },
    { title: 'Role', cell: ({ role }) => wordsOf(role) },
    {
      title: 'Second factor',
      kind: 'minor',
      cell: ({ has_second_factor }) =>
        has_second_factor ? <Tag value="ok" label="On" /> : <Tag value="off" />,
    },
    { title: 'Joined', kind: 'number minor', cell: ({ joined_at }) => <Time at={joined_at} /> },
    {
      title: ' Actions',
      cell: ({ user_id, email, role }) => (
        <RowActions>
          <FormAction
            {...BY_ADMIN}
            label="Change role"
            title={email}
            initial={{ role }}
            fields={{ role: ROLE }}
            submit={(api, body) => api.changeMemberRole({ path: { team_id, user_id }, body })}
          />
          <Confirm
            {...BY_ADMIN}
            label="Remove"
            title={`Remove ${email}?`}
            run={(api) => api.removeMember({ path: { team_id, user_id } })}
          >
            Their keys for this team stop working.
          </Confirm>
        </RowActions>
      ),
    },
  ];
}

function Invite({ path }: { path: { team_id: string } }) {
  return (
    <FormAction
      label="Invite"
      look="primary"
      need="admin"
      initial={{ email: '', role: oneOf(ROLES, 'member') }}
      fields={{ email: { label: 'Email address', kind: 'email', isRequired: true }, role: ROLE }}
      submit={async (api, body) => {
        const { link, mail_queued } = (await api.inviteMember({ path, body })).body;
        return shownOnce(
          'the link',
          link,
          mail_queued
            ? 'This link is being mailed to them.'
            : 'Merlon sends no mail, so give them this link yourself.',
        );
      }}
    />
  );
}

function NewTeam() {
  const { switchTeam } = useViewer();
  return (
    <FormAction
      label="New team"
      verb="Create"
      need="viewer"
      initial={{ name: '' }}
      fields={{ name: { label: 'Name', isRequired: true } }}
      submit={async (api, body) => switchTeam((await api.createTeam({ body })).body.id)}
    />
  );
}

function TeamActions({ team: { id, name, requires_second_factor } }: { team: Schemas['Team'] }) {
  const [path, { dropTeam }] = [{ team_id: id }, useViewer()];
  return (
    <>
      <FormAction
        {...BY_ADMIN}
        label="Edit the team"
        verb="Save"
        initial={{ name, requires_second_factor }}
        fields={{
          name: { label: 'Name', isRequired: true },
          requires_second_factor: { label: 'Require a second factor' },
        }}
        submit={(api, body) => api.updateTeam({ path, body })}
      />
      <Confirm
        label="Leave"
        look="row"
        need="viewer"
        title={`Leave ${name}?`}
        run={(api) => api.leaveTeam({ path }).then(dropTeam)}
      >
        You would need an invitation to come back.
      </Confirm>
      <FormAction
        label="Delete the team"
        look="row"
        need="owner"
        isDangerous
        initial={{ name: '' }}
        fields={{ name: { label: "The team's name", isRequired: true } }}
        submit={(api, query) => api.deleteTeam({ path, query }).then(dropTeam)}
      >
        All of its data is deleted, for good.
      </FormAction>
    </>
  );
}
