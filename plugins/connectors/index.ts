import type { Connector } from './connector.ts';
import { github } from './github.ts';
import { jira } from './jira.ts';
import { slack } from './slack.ts';
import { splunk } from './splunk.ts';
import { webhook } from './webhook.ts';

export const connectors: Connector[] = [jira, github, slack, splunk, webhook];
