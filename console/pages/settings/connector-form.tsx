import type { Schemas } from '../../../client/index.ts';
import { FormAction } from '../../ui/actions.tsx';
import { type Field, filledIn, type Values } from '../../ui/fields.tsx';
import { wordsOf } from '../../ui/text.tsx';

type Platform = Schemas['NewConnector']['platform'];

interface Needs {
  url: string;
  /** A name that ends in `?` may be left blank. */
  credentials?: string[];
  config?: string[];
  advice?: string;
}

const NEEDS: Record<Platform, Needs> = {
  jira: {
    url: 'https://NAME.atlassian.net',
    credentials: ['email?', 'api_token?', 'token?'],
    config: ['project_key', 'issue_type?'],
    advice: 'Jira Cloud takes an email address and an API token; Data Center, a token.',
  },
  github: {
    url: 'https://api.github.com',
    credentials: ['token'],
    config: ['repository'],
    advice: 'Write the repository as owner/name.',
  },
  slack: { url: "The incoming webhook's URL" },
  teams: { url: "The workflow's URL" },
  pagerduty: { url: 'https://events.pagerduty.com', credentials: ['routing_key'] },
  splunk: { url: 'https://HOST:8088', credentials: ['token'], config: ['index?'] },
  webhook: {
    url: "The receiver's URL",
    credentials: ['secret'],
    advice: 'The secret is whsec_ and 24 to 64 bytes in base64.',
  },
  http: {
    url: "The API's base URL",
    credentials: ['token?', 'username?', 'password?', 'api_key?'],
    config: ['api_key_header?', 'test_path?'],
    advice: 'Give a token, a user name and password, a key, or nothing.',
  },
};

export const isPlatform = (name: string): name is Platform => Object.hasOwn(NEEDS, name);

const nameOf = (need: string) => need.replace('?', '');
const taken = (values: Values, needs: string[]) =>
  filledIn(Object.fromEntries(needs.map(nameOf).map((name) => [name, String(values[name] ?? '')])));

function fieldsFor(needs: string[], kind: Field['kind']): Record<string, Field> {
  const entries = needs.map((need) => {
    const name = nameOf(need);
    return [
      name,
      {
        label: wordsOf(name),
        isRequired: name === need,
        kind: ['email', 'username'].includes(name) ? 'text' : kind,
      },
    ] as const;
  });
  return Object.fromEntries(entries);
}

/** Secrets are never returned, so a connector is set up whole each time. */
export function ConnectorForm({ platform, of }: { platform: Platform; of: Schemas['Connector'] }) {
  const { url, credentials = [], config = [], advice } = NEEDS[platform];
  const settings = [...config, 'ca_certificate?'];
  const kept = Object.entries(of.config).filter(
    (entry): entry is [string, string] => typeof entry[1] === 'string',
  );
  const initial: Values = { ...Object.fromEntries(kept), name: of.name };
  return (
    <FormAction
      label={of.is_configured ? 'Set up again' : 'Set up'}
      title={of.name}
      verb="Save"
      look="row"
      need="admin"
      initial={initial}
      fields={{
        name: { label: 'Name', isRequired: true },
        api_url: { label: 'URL', placeholder: url, isRequired: true },
        ...fieldsFor(credentials, 'password'),
        ...fieldsFor(config, 'text'),
        ca_certificate: { label: "Its authority's certificate, if that is private", kind: 'code' },
      }}
      submit={(api, values) => {
        const others = Object.entries(of.config).filter(
          ([name]) => !settings.map(nameOf).includes(name),
        );
        const body = {
          name: String(values.name),
          api_url: String(values.api_url),
          credentials: taken(values, credentials),
          config: { ...Object.fromEntries(others), ...taken(values, settings) },
        };
        return of.is_configured
          ? api.updateConnector({ path: { id: of.id }, body })
          : api.createConnector({ body: { ...body, platform } });
      }}
    >
      {advice}
    </FormAction>
  );
}
