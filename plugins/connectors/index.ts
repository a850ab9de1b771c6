import type { Connector } from './connector.ts';
import { github } from './github.ts';
import { http } from './http.ts';
import { jira } from './jira.ts';
import { pagerduty } from './pagerduty.ts';
import { slack } from './slack.ts';
import { splunk } from './splunk.ts';
import { teams } from './teams.ts';
import { webhook } from './webhook.ts';

export const connectors: Connector[] = [
  jira,
  github,
  slack,
  splunk,
  webhook,
  teams,
  pagerduty,
  http,
];
