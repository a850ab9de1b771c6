import { randomUUID } from 'node:crypto';
import { now } from '../../platform/clock.ts';
import type { Notice } from './connector.ts';

/** A service that only receives can be proved in no other way than by sending it something. */
export function testNotice(): Notice {
  return {
    id: randomUUID(),
    event: 'integration.test',
    time: now(),
    title: 'A test from Merlon',
    text: 'This integration works.',
    data: {},
  };
}
