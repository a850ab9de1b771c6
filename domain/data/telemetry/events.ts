// Judges one event of a batch.
import { hash } from 'node:crypto';
import { type EventRow, timeKey } from '../../../db/data/telemetry.ts';
import { isFields } from '../../../kernel/json.ts';
import { parseTime } from '../../../kernel/times.ts';
import { DAY } from '../../../platform/clock.ts';

export interface CheckedEvent extends Pick<EventRow, 'id' | 'type' | 'sensor_id' | 'data'> {
  fields: object;
}

const TYPES = ['network_connection', 'file_operation', 'process_execution', 'dns_query'] as const;
const LONGEST_SENSOR_ID = 200;
const LONGEST_DATA = 65_536;
const DEEPEST = 32;

/** The event, or what is wrong with it. Its id comes from its content, so twice is once. */
export function checkEvent(event: unknown, nowMs: number): CheckedEvent | string {
  if (!isFields(event)) return 'It is not an object.';
  const { sensor_id, timestamp, data: fields } = event;
  const type = TYPES.find((each) => each === event.type);
  if (!type) return `type must be one of ${TYPES.join(', ')}.`;
  if (
    typeof sensor_id !== 'string' ||
    !/\S/.test(sensor_id) ||
    sensor_id.length > LONGEST_SENSOR_ID
  )
    return `sensor_id must be a text of 1 to ${LONGEST_SENSOR_ID} characters.`;
  const time = typeof timestamp === 'string' && timestamp.length < 50 && parseTime(timestamp);
  if (!time) return 'timestamp must be a time in ISO 8601.';
  const milliseconds = Date.parse(time);
  if (milliseconds > nowMs + DAY)
    return "timestamp is more than a day ahead. Check the sensor's clock.";
  if (!isFields(fields)) return 'data must be an object.';
  if (isTooDeep(fields, DEEPEST)) return `data may be nested ${DEEPEST} deep.`;
  const data = JSON.stringify(fields);
  if (data.length > LONGEST_DATA) return 'data may have 65,536 characters.';
  const digest = hash('sha256', `${type}\n${timestamp}\n${data}\n${sensor_id}`);
  return { id: timeKey(milliseconds) + digest.slice(0, 20), type, sensor_id, data, fields };
}

function isTooDeep(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((each) => isTooDeep(each, levels - 1));
}
