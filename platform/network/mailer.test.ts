import assert from 'node:assert/strict';
import { parseSettings } from '../settings.ts';
import { Mailer } from './mailer.ts';

describe('the mailer', () => {
  it('is off without a server, and under OFFLINE for any but this machine', () => {
    const isOn = (SMTP_URL, OFFLINE) => new Mailer(parseSettings({ SMTP_URL, OFFLINE })).isOn;
    assert.deepEqual(
      [
        isOn('', 'false'),
        isOn('smtp://mail.example', 'true'),
        isOn('smtp://mail.example', 'false'),
        isOn('smtp://[::1]:25', 'true'),
      ],
      [false, false, true, true],
    );
  });
});
