// The pages behind mailed links. They are fixed text: a link's values reach only their script.
import { Refusal } from '../../platform/errors.ts';
import type { Settings } from '../../platform/settings.ts';
import type { Handlers } from '../handler.ts';

// As the console's login looks.
const STYLE = `:root { color-scheme: light dark; font: 14px/1.5 Inter, system-ui, sans-serif;
  background: light-dark(#f7f8fa, #111216); color: light-dark(#1b1d23, #e6e7eb) }
main { max-width: 20rem; margin: 16vh auto; padding: 20px; border-radius: 8px; overflow-wrap: anywhere;
  border: 1px solid light-dark(#e3e5ea, #292b33); background: light-dark(#fff, #16181d) }
h1 { margin: 0; font-size: 20px; font-weight: 600 } a { color: light-dark(#3651c9, #97aaff) }
summary { cursor: pointer } details { margin-top: 1.5rem }
label, input, button { display: block; width: 100%; box-sizing: border-box; font: inherit }
label, button { margin-top: 1rem }
input, button { padding: 6px 10px; border: 1px solid light-dark(#ced4da, #4a4e59); border-radius: 6px }
button { border: 0; background: #4263eb; color: #fff; font-weight: 600; cursor: pointer }`;

// Nothing is sent until a button is pressed, since mail filters open links too.
const SCRIPT = `const link = new URLSearchParams(location.hash.slice(1));
const [token, email] = [link.get('token') ?? '', link.get('email') ?? ''];
const outcome = document.querySelector('[role=status]');

async function post(path, body, headers = { 'Content-Type': 'application/json' }) {
  const sent = body instanceof URLSearchParams ? body : JSON.stringify(body);
  const response = await fetch('../' + path, { method: 'POST', headers, body: sent });
  const reply = await response.json();
  if (response.ok) return reply;
  const needsCode = reply.error.details?.code === 'SECOND_FACTOR_REQUIRED';
  throw new Error(needsCode ? 'Enter the code of your second factor too.' : reply.error.message);
}

const actions = {
  async reset({ password }) {
    await post('auth/reset-password', { token, password });
    return 'Your password has changed. You can log in with it now.';
  },
  async verify() {
    return (await post('auth/verify', { token })).email + ' is verified.';
  },
  async register({ password }) {
    await post('auth/register', { email, password, invitation: token });
    return 'You have joined the team. You can log in as ' + email + ' now.';
  },
  async accept(fields) {
    const login = await post('auth/jwt/login', new URLSearchParams({ ...fields, username: email }), {});
    const headers = { 'Content-Type': 'application/json', Authorization: 'Bearer ' + login.access_token };
    await post('api/v1/identity/invitations/accept', { token }, headers).finally(() => post('auth/logout', {}, headers));
    return 'You have joined the team.';
  },
};

for (const each of document.querySelectorAll('[data-email]')) each.textContent = email;
for (const each of document.querySelectorAll('section a')) each.search = new URLSearchParams({ invitation: token, console: true });
for (const form of document.forms) {
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    try {
      outcome.textContent = await actions[form.name](Object.fromEntries(new FormData(form)));
      document.querySelector('section').remove();
    } catch (error) {
      outcome.textContent = error.message;
    }
  });
}
`;

const NEW_PASSWORD = `<label>New password, of 12 characters or more
  <input name="password" type="password" autocomplete="new-password" minlength="12" required /></label>`;

const INVITATION = `<p>This invitation is for <strong data-email></strong>.</p>
<form name="register" method="post">${NEW_PASSWORD}<button>Create my account</button></form>
<details><summary>I have an account already</summary>
<form name="accept" method="post">
  <label>Your password <input name="password" type="password" autocomplete="current-password" required /></label>
  <label>Code, if you have a second factor <input name="code" autocomplete="one-time-code" /></label>
  <button>Join</button>
</form></details>`;

const SIGN_ON = '<p><a href="../auth/sso/login">Join with single sign-on</a></p>';

export function accountPageHandlers({ OIDC_ISSUER }: Settings) {
  const pages = new Map([
    [
      'reset-password',
      html(
        'Reset your password',
        `<form name="reset" method="post">${NEW_PASSWORD}<button>Save</button></form>`,
      ),
    ],
    [
      'verify',
      html(
        'Verify your address',
        '<form name="verify" method="post"><button>Verify</button></form>',
      ),
    ],
    ['invitation', html('Join a team', INVITATION + (OIDC_ISSUER ? SIGN_ON : ''))],
  ]);
  return {
    getAccountPage({ path }) {
      if (path.page === 'page.js') return { status: 200, type: 'text/javascript', body: SCRIPT };
      const body = pages.get(path.page);
      if (!body) throw new Refusal('NotFound', 'There is no such page.');
      return { status: 200, type: 'text/html', body };
    },
  } satisfies Partial<Handlers>;
}

function html(title: string, content: string): string {
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>${title} - Merlon</title>
    <link rel="icon" href="data:," />
    <style>${STYLE}</style>
    <script type="module" src="page.js"></script>
  </head>
  <body><main><h1>${title}</h1><section>${content}</section><p role="status"></p><a href="../">Go to Merlon</a></main></body>
</html>
`;
}
