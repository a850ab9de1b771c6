import { Button } from '@mantine/core';
import type { Schemas } from '../../../client/index.ts';
import { useApi } from '../../api/hooks.ts';
import { useViewer } from '../../api/viewer.ts';
import { Action, FormAction } from '../../ui/actions.tsx';
import { filledIn } from '../../ui/fields.tsx';
import { Facts, Panel } from '../../ui/layout.tsx';
import { type Column, List } from '../../ui/table.tsx';
import { Tag } from '../../ui/tag.tsx';
import { Time, Titled, wordsOf } from '../../ui/text.tsx';
import { Settings } from './frame.tsx';
import { CURRENT_PASSWORD, LINKING } from './proof.ts';
import { SecondFactor } from './second-factor.tsx';

const OWN = { look: 'row', need: 'viewer' } as const;

const LOGINS: Column<Schemas['Login']>[] = [
  {
    title: 'From',
    kind: 'main',
    cell: ({ address, user_agent }) => <Titled note={user_agent}>{address ?? 'Unknown'}</Titled>,
  },
  { title: 'Method', kind: 'minor', cell: ({ method }) => wordsOf(method) },
  { title: 'Began', kind: 'number minor', cell: ({ created_at }) => <Time at={created_at} /> },
  {
    title: ' Actions',
    kind: 'number',
    cell: ({ id, is_current }) =>
      is_current ? (
        <Tag value="this_one" />
      ) : (
        <Action {...OWN} label="End" run={(api) => api.endLogin({ path: { id } })} />
      ),
  },
];

const IDENTITIES: Column<Schemas['LinkedIdentity']>[] = [
  {
    title: 'Identity',
    kind: 'main',
    cell: ({ issuer, subject }) => <Titled note={subject}>{issuer}</Titled>,
  },
  { title: 'Linked', kind: 'number', cell: ({ created_at }) => <Time at={created_at} /> },
];

export default function Account() {
  const { user } = useViewer();
  const methods = useApi('getLoginMethods').data;
  const changePassword = (
    <FormAction
      {...OWN}
      label="Change password"
      initial={{ current_password: '', password: '' }}
      fields={{
        current_password: CURRENT_PASSWORD,
        password: {
          label: 'New password',
          kind: 'password',
          isRequired: true,
          hint: '12 characters or more. Your other logins end.',
        },
      }}
      submit={(api, values) =>
        api.updateMe({ body: filledIn(values) }).then(() => 'Your password has changed.')
      }
    />
  );
  return (
    <Settings>
      <div className="halves">
        <Panel title="Account" isPadded actions={changePassword}>
          <Facts of={{ Address: user.email }} />
        </Panel>
        <SecondFactor />
      </div>
      {methods?.single_sign_on && <Identities />}
      <Panel title="Logins">
        <List query={useApi('listLogins')} columns={LOGINS} empty={['None']} />
      </Panel>
    </Settings>
  );
}

function Identities() {
  const links = useApi('listSingleSignOnLinks');
  const actions = (
    <>
      {links.data?.[0] && (
        <FormAction
          {...OWN}
          label="Unlink"
          isDangerous
          initial={{ current_password: '' }}
          fields={{ current_password: CURRENT_PASSWORD }}
          submit={(api, values) => api.unlinkSingleSignOn({ body: filledIn(values) })}
        />
      )}
      <Button
        component="a"
        href="/auth/sso/login?console=true&link=true"
        variant="default"
        size="compact-xs"
        onClick={() => sessionStorage.setItem(LINKING, 'true')}
      >
        Link an identity
      </Button>
    </>
  );
  return (
    <Panel title="Single sign-on" actions={actions}>
      <List query={links} columns={IDENTITIES} empty={['No identity is linked']} />
    </Panel>
  );
}
