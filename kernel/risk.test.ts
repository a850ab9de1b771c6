import assert from 'node:assert/strict';
import { assessRisk, priorityOfRisk } from './risk.ts';

const NOTHING_KNOWN = {
  identifier: 'nessus:57608',
  cvss_vector: null,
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

  it('adds more for exposure where a serious CVE needs no foothold', () => {
    const gainOf = (factors) => scoreOf({ ...factors, is_exposed: 1 }) - scoreOf(factors);
    const cve = { identifier: 'CVE-2024-6387', severity: 3 };
    assert.deepEqual(
      [
        cve,
        { ...cve, cvss_vector: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:H/I:H/A:H/MAV:L' },
        { ...cve, cvss_vector: 'AV:L/AC:L/Au:N/C:C/I:C/A:C' },
        { ...cve, severity: 2 },
        { ...cve, severity: 2, kev: 'listed' },
        { severity: 4 },
      ].map(gainOf),
      [25, 25, 10, 10, 25, 10],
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
