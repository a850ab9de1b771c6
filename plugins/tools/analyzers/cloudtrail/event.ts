import { type Fields, isFields } from '../../../../kernel/json.ts';
import { parseFields, textAt } from '../logs/json-fields.ts';

export interface TrailEvent {
  /** Such as `iam:CreateUser`. */
  call: string;
  outcome: 'succeeded' | 'denied' | 'failed';
  /** The ARN of the caller, or of its role, since the names of sessions keep changing. */
  actor: string;
  request: unknown;
  record: Fields;
}

const DENIAL = /AccessDenied|Unauthorized|NotAuthorized|Forbidden|AuthorizationError/i;
// Lambda puts the version of its API after the name of a call.
const API_VERSION = /20\d\d_?\d\d_?\d\d(?:v\d)?$/;

export function trailEventIn(fields: Fields): TrailEvent | undefined {
  const record = unwrapped(fields);
  const [source, name] = [textAt(record, 'eventSource'), textAt(record, 'eventName')];
  if (!record || !source || !name) return undefined;
  return {
    call: `${source.split('.', 1)[0] ?? ''}:${name.replace(API_VERSION, '')}`,
    outcome: outcomeOf(record),
    actor: actorOf(record),
    request: record.requestParameters,
    record,
  };
}

/** From the output of lookup-events, or from EventBridge. */
function unwrapped(fields: Fields): Fields | undefined {
  const inner = fields.CloudTrailEvent ?? fields.detail;
  if (typeof inner === 'string') return parseFields(inner.trim());
  return isFields(inner) ? inner : fields;
}

function outcomeOf(record: Fields): TrailEvent['outcome'] {
  const code = textAt(record, 'errorCode');
  if (DENIAL.test(code)) return 'denied';
  const isFailedLogin = textAt(record, 'responseElements', 'ConsoleLogin') === 'Failure';
  return code || isFailedLogin ? 'failed' : 'succeeded';
}

function actorOf({ userIdentity: identity }: Fields): string {
  return (
    textAt(identity, 'sessionContext', 'sessionIssuer', 'arn') ||
    ['arn', 'userName', 'invokedBy', 'accountId', 'principalId']
      .map((name) => textAt(identity, name))
      .find(Boolean) ||
    'unknown identity'
  );
}

/** Only named fields are shown, since requests and responses can hold secrets. */
export function described({ call, record }: TrailEvent): string {
  const parts = Object.entries({
    at: textAt(record, 'eventTime'),
    by: textAt(record, 'userIdentity', 'arn'),
    from: textAt(record, 'sourceIPAddress'),
    in: textAt(record, 'awsRegion'),
    with: textAt(record, 'errorCode'),
    'as event': textAt(record, 'eventID'),
  }).filter(([, value]) => value);
  return `${[call, ...parts.flat()].join(' ')}.`;
}
