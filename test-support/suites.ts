import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

/** A suite that is skipped, saying why, when something that it needs is missing. */
export function describeWith(isPresent, need, title, body) {
  if (isPresent) describe(title, body);
  else describe.skip(`${title} (needs ${need})`, body);
}

/** Reads until `isDone` accepts the value, and returns it. */
export async function eventually(read, isDone = Boolean) {
  const deadline = Date.now() + 60_000;
  // Asking takes the processor from what is waited for, so a long wait asks less often.
  for (let pause = 15; ; pause = Math.min(pause * 1.3, 120)) {
    const value = await read();
    if (isDone(value)) return value;
    assert.ok(Date.now() < deadline, `Still waiting, with ${JSON.stringify(value)}`);
    await sleep(pause);
  }
}

/** Checks the named fields, and no others. */
export function assertFields(actual, expected) {
  const picked = Object.fromEntries(Object.keys(expected).map((key) => [key, actual?.[key]]));
  assert.deepEqual(picked, expected);
}
