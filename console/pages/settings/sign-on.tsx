// Where a single sign-on returns to someone who is logged in.
import { Navigate, useNavigate, useSearchParams } from 'react-router';
import { Form } from '../../ui/actions.tsx';
import { filledIn } from '../../ui/fields.tsx';
import { Page, Panel } from '../../ui/layout.tsx';
import { CURRENT_PASSWORD, LINKING } from './proof.ts';

export default function SignOn() {
  const [[search], navigate] = [useSearchParams(), useNavigate()];
  const ticket = search.get('ticket');
  if (!ticket || !sessionStorage.getItem(LINKING))
    return <Navigate to="/settings/account" replace />;
  return (
    <Page title="Link an identity">
      <Panel isPadded>
        <Form
          verb="Link"
          initial={{ current_password: '' }}
          fields={{ current_password: CURRENT_PASSWORD }}
          submit={async (api, values) => {
            await api.linkSingleSignOn({ body: { ...filledIn(values), ticket } });
            sessionStorage.removeItem(LINKING);
            await navigate('/settings/account', { replace: true });
          }}
        >
          The identity that you have just signed on with will log in to your account.
        </Form>
      </Panel>
    </Page>
  );
}
