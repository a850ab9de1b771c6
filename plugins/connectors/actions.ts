// What a playbook's step can ask of each connector.
import type { ActionParameters } from '../../generated/playbook-types.ts';
import { derivedId } from '../../platform/ids.ts';
import { type Connection, OutsideError } from '../outside.ts';
import type { Connector, Notice, Tracker } from './connector.ts';
import { github } from './github.ts';
import { request } from './http.ts';
import { jira } from './jira.ts';
import { settle, trigger } from './pagerduty.ts';
import { slack } from './slack.ts';
import { splunk } from './splunk.ts';
import { teams } from './teams.ts';
import { webhook } from './webhook.ts';

export interface Effect {
  /** The same on every try, as is `time`. */
  key: string;
  time: string;
  /** When the first try began that may have got through. */
  doubtSince: string | null;
  /** A person has asked for another try since. */
  isInsisted: boolean;
}

export type ConnectorAction<Parameters> = (
  connection: Connection,
  parameters: Parameters,
  effect: Effect,
) => Promise<object>;

type Id = Exclude<
  Extract<keyof ActionParameters, `${string}.${string}`>,
  'agents.analyze' | 'mail.send'
>;

export const connectorActions: { [Each in Id]: ConnectorAction<ActionParameters[Each]> } = {
  'slack.send_message': noticeTo(slack),
  'teams.send_message': noticeTo(teams),
  'splunk.send_event': noticeTo(splunk),
  'webhook.send': noticeTo(webhook),

  'jira.create_issue': issueIn(jira),
  'jira.set_status': statusIn(jira),
  'github.create_issue': issueIn(github),
  'github.set_status': statusIn(github),

  async 'pagerduty.trigger'(connection, { dedup_key: given, ...incident }, { key }) {
    await trigger(connection, { ...incident, dedupKey: given ?? key });
    return { dedup_key: given ?? key };
  },
  'pagerduty.acknowledge': (connection, { dedup_key }) =>
    settle(connection, 'acknowledge', dedup_key).then(() => ({})),
  'pagerduty.resolve': (connection, { dedup_key }) =>
    settle(connection, 'resolve', dedup_key).then(() => ({})),

  'http.request': (connection, call, { key }) => request(connection, call, key),
};

function noticeTo(
  connector: Connector,
): ConnectorAction<Pick<Notice, 'title' | 'text'> & { type?: string; data?: Notice['data'] }> {
  return async (
    connection,
    { type = 'responder.playbook', title, text, data = {} },
    { key, time },
  ) => {
    if (!connector.notify) throw new Error(`${connector.platform} takes no notices.`);
    await connector.notify(connection, { id: key, event: type, time, title, text, data });
    return {};
  };
}

/** Trackers have no idempotency key, so an issue that may exist is looked for by its marker. */
function issueIn(connector: Connector): ConnectorAction<ActionParameters['jira.create_issue']> {
  return async (connection, issue, { key, doubtSince, isInsisted }) => {
    const [tracker, id] = [trackerOf(connector), derivedId(key)];
    const found = doubtSince ? await tracker.find(connection, id, doubtSince) : undefined;
    if (found) return found;
    if (!doubtSince || isInsisted)
      return tracker.create(connection, { ...issue, id, deadline: null });
    throw new OutsideError(
      'An earlier try may have made the issue, but the search does not show it. If it is not there, resume the run.',
      { isPassing: true },
    );
  };
}

function statusIn(connector: Connector): ConnectorAction<ActionParameters['jira.set_status']> {
  return async (connection, { key, status }) => ({
    status: await trackerOf(connector).setStatus(connection, key, status),
  });
}

function trackerOf({ tracker, platform }: Connector): Tracker {
  if (!tracker) throw new Error(`${platform} is no tracker.`);
  return tracker;
}
