import assert from 'node:assert/strict';
import { assessRisk, priorityOfRisk } from './risk.ts';

const NOTHING_KNOWN = {
  cvss_score: null,
  record_score: null,
  kev: null,
  epss: null,
  has_exploit: 0,
  asset_criticality: 1,
  is_exposed: 0,
};
const scoreOf = (factors) => assessRisk({ ...NOTHING_KNOWN, ...factors }).score;

describe('risk', () => {
  it('gives the priority that goes with the severity when nothing else is known, whatever the score', () => {
    for (const cvss_score of [null, 0, 5, 10]) {
      const priorities = [0, 1, 2, 3, 4].map((severity) =>
        priorityOfRisk(scoreOf({ severity, cvss_score })),
      );
      assert.deepEqual(priorities, ['low', 'low', 'medium', 'high', 'immediate']);
    }
  });

  it('counts only the strongest sign of exploitation', () => {
    const signs = [
      { epss: 0.009 },
      { epss: 0.01 },
      { epss: 0.01, has_exploit: 1 },
      { epss: 0.1, has_exploit: 1 },
      { epss: 0.9, kev: 'listed' },
      { kev: 'ransomware' },
    ];
    assert.deepEqual(
      signs.map((sign) => scoreOf({ severity: 2, cvss_score: 5, ...sign }) - 25),
      [0, 4, 8, 12, 30, 35],
    );
  });

  it('stays within 100, above 0 for any flaw, and at 0 for a mere observation', () => {
    const worst = { asset_criticality: 3, is_exposed: 1 };
    assert.deepEqual(
      [
        scoreOf({ severity: 4, cvss_score: 10, kev: 'ransomware', ...worst }),
        scoreOf({ severity: 1, asset_criticality: 0 }),
        scoreOf({ severity: 0, ...worst }),
      ],
      [100, 1, 0],
    );
  });
});
