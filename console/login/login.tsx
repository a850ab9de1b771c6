import { Anchor, Button, Divider, Group } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { detailsOf } from '../api/errors.ts';
import { anonymous, keepLogin } from '../api/session.ts';
import { Gate } from '../shell/gate.tsx';
import { type Field, Inputs } from '../ui/fields.tsx';
import { Notice, Problem } from '../ui/states.tsx';

type Stage = 'login' | 'code' | 'register' | 'forgot';

const email: Field = {
  label: 'Email address',
  kind: 'email',
  isRequired: true,
  autoComplete: 'username',
};
const password: Field = {
  label: 'Password',
  kind: 'password',
  isRequired: true,
  autoComplete: 'current-password',
};

const NOT_LINKED =
  'That identity is linked to no account. If you have one, log in with its password and link it under Settings. If not, ask for an invitation.';

const STAGES: Record<Stage, { title: string; verb: string; fields: Record<string, Field> }> = {
  login: { title: 'Log in', verb: 'Log in', fields: { email, password } },
  code: {
    title: 'Second factor',
    verb: 'Log in',
    fields: {
      code: {
        label: 'Code',
        hint: 'From your authenticator, or a recovery code.',
        isRequired: true,
        autoComplete: 'one-time-code',
      },
    },
  },
  register: {
    title: 'Create an account',
    verb: 'Create my account',
    fields: {
      email,
      password: { ...password, hint: '12 characters or more.', autoComplete: 'new-password' },
    },
  },
  forgot: { title: 'Reset your password', verb: 'Send a link', fields: { email } },
};

export default function Login({ problem }: { problem?: Error }) {
  const [{ pathname, search }, navigate] = [useLocation(), useNavigate()];
  // A single sign-on that needs more comes back here.
  const returned = new URLSearchParams(pathname === '/sign-on' ? search : '');
  const [challenge, setChallenge] = useState(returned.get('challenge'));
  const [stage, setStage] = useState<Stage>(challenge ? 'code' : 'login');
  const [values, setValues] = useState({ email: '', password: '', code: '' });
  const methods = useQuery({
    queryKey: ['login methods'],
    queryFn: async () => (await anonymous.getLoginMethods()).body,
  }).data;

  async function send(): Promise<string | undefined> {
    const { email, password, code } = values;
    if (stage === 'forgot')
      return (await anonymous.forgotPassword({ body: { email } })).body.message;
    if (stage === 'register') await anonymous.register({ body: { email, password } });
    try {
      const { body } = await (stage === 'code'
        ? anonymous.finishLogin({ body: { challenge: challenge ?? '', code: code.trim() } })
        : anonymous.login({ body: { username: email, password } }));
      if (pathname === '/sign-on') await navigate('/', { replace: true });
      await keepLogin(body.access_token);
    } catch (error) {
      if (!detailsOf(error).challenge) throw error;
      setChallenge(detailsOf(error).challenge ?? null);
      setStage('code');
    }
    return undefined;
  }

  const {
    mutate,
    isPending,
    isIdle,
    error,
    data: message,
    reset,
  } = useMutation({ mutationFn: send });
  const link = (to: Stage, label: string) => (
    <Anchor
      component="button"
      type="button"
      onClick={() => {
        reset();
        setStage(to);
      }}
    >
      {label}
    </Anchor>
  );
  const { title, verb, fields } = STAGES[stage];
  const cannotMail = stage === 'forgot' && methods?.mail === false;
  return (
    <Gate title={title}>
      <Problem error={isIdle ? (problem ?? (returned.has('ticket') && NOT_LINKED)) : error} />
      {message && <Notice tone="blue">{message}</Notice>}
      {cannotMail ? (
        <p>
          This Merlon sends no mail. Ask its operator to run{' '}
          <code>merlon admin reset-password</code>.
        </p>
      ) : (
        <form
          key={stage}
          className="column"
          ref={focusFirst}
          onSubmit={(event) => {
            event.preventDefault();
            mutate();
          }}
        >
          <Inputs fields={fields} values={values} onChange={setValues} />
          <Button type="submit" size="sm" loading={isPending}>
            {verb}
          </Button>
        </form>
      )}
      {stage === 'login' && methods?.single_sign_on && (
        <>
          <Divider label="or" />
          <Button component="a" href="/auth/sso/login?console=true" variant="default" size="sm">
            Log in with single sign-on
          </Button>
        </>
      )}
      <Group justify="space-between">
        {stage === 'login'
          ? link('forgot', 'Forgot your password?')
          : link('login', 'Back to the login')}
        {stage === 'login' && methods?.registration && link('register', 'Create an account')}
      </Group>
    </Gate>
  );
}

function focusFirst(form: HTMLFormElement | null): void {
  form?.querySelector('input')?.focus();
}
