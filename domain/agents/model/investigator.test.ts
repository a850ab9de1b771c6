import assert from 'node:assert/strict';
import { parseSettings } from '../../../platform/settings.ts';
import { faultIn } from './answers.ts';
import { Investigator } from './investigator.ts';
import { ToolCalls } from './tool-calls.ts';

const RESTRICTED = { outside: 'Under TLP:RED, nothing leaves the machine.' };

describe('a model on another machine', () => {
  it('is not set up by a key alone', async () =>
    assert.equal(
      await new Investigator(parseSettings({ OPENAI_API_KEY: 'sk-a' })).health(),
      'not_configured',
    ));

  it('is not asked about what must not leave', async () => {
    const investigator = new Investigator(parseSettings({ OPENAI_MODEL: 'a', OFFLINE: 'true' }));
    const { status, reason } = await investigator.explain({ bans: RESTRICTED });
    assert.deepEqual(
      [status, reason],
      ['skipped', `The model was not asked. ${RESTRICTED.outside}`],
    );
  });

  it('learns nothing of a related indicator that must not leave', async () => {
    const ioc = { type: 'ipv4', value: '192.0.2.1' };
    const file = {
      known: new Map([[ioc.value, ioc]]),
      subjectOf: async () => ({ bans: RESTRICTED }),
    };
    const call = { name: 'threat_intel_query_tool', arguments: '{"indicator": "192.0.2.1"}' };
    assert.deepEqual(await new ToolCalls(file, false).answer(call), {
      error: 'That indicator is restricted.',
    });
  });
});

describe("a model's answer", () => {
  for (const [verdict, answer, isShown] of [
    ['unknown', 'No source lists it [E1], which does not mean that it is safe.', true],
    ['unknown', 'It is not known whether it is safe.', true],
    ['malicious', 'The verdict is malicious [E1]; its suspicious age agrees [E2].', true],
    ['benign', 'It is safe to allow [E1].', true],
    ['malicious', '**Verdict:** suspicious', false],
    ['suspicious', 'The verdict should be benign.', false],
    ['unknown', 'This file is completely harmless.', false],
    ['malicious', 'See E3.', false],
    ['malicious', 'Evidence 42 agrees.', false],
    ['unknown', 'Do not assume it is safe.', true],
    ['malicious', 'The file is not malicious.', false],
    ['malicious', 'This is a false positive [E1].', false],
    ['malicious', '<tool_call>{}</tool_call>', false],
  ]) {
    it(`is ${isShown ? 'shown' : 'left out'} beside ${verdict}: ${answer}`, () =>
      assert.equal(faultIn(answer, verdict, ['E1', 'E2']) === undefined, isShown));
  }
});
