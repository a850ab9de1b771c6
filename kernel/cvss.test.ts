import assert from 'node:assert/strict';
import { scoreOfVector } from './cvss.ts';

const V2 = 'AV:N/AC:L/Au:N/C:P/I:P/A:P';
const V3 = 'AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H';
const V4 = 'AV:N/AC:L/AT:N/PR:N/UI:N/VC:H/VI:H/VA:H/SC:N/SI:N/SA:N';

describe('the score of a CVSS vector', () => {
  it('follows the formula of each version', () => {
    const vectors = [V2, `CVSS:3.0/${V3}`, `CVSS:3.1/${V3}`, `CVSS:4.0/${V4}`];
    assert.deepEqual(vectors.map(scoreOfVector), [7.5, 9.8, 9.8, 9.3]);
  });

  it('is zero without any impact', () => {
    const vectors = [
      V2.replaceAll(':P', ':N'),
      V3.replaceAll(':H', ':N'),
      V4.replaceAll(':H', ':N'),
    ];
    assert.deepEqual(vectors.map(scoreOfVector), [0, 0, 0]);
  });

  it('reads vectors as scanners write them', () => {
    const vectors = [`(${V2})`, `CVSS2#${V2}`, ` ${V3.toLowerCase()} `, V4];
    assert.deepEqual(vectors.map(scoreOfVector), [7.5, 7.5, 9.8, 9.3]);
  });

  it('leaves threat and environment out', () => {
    const vectors = [`${V2}/E:POC/TD:N`, `${V3}/E:U/MAV:P`, `CVSS:4.0/${V4}/E:U/MVC:N/U:Red`];
    assert.deepEqual(vectors.map(scoreOfVector), [7.5, 9.8, 9.3]);
  });

  it('is unknown when a metric is missing, repeated, foreign or has no such value', () => {
    const malformed = [
      ...['', 'high', V3.slice(0, -4), `${V3}/AV:L`, `${V3}/ZZ:N`, `${V3}/E:Q`],
      ...[V3.replace('AV:N', 'AV:X'), `CVSS:3.1/${V2}`, `CVSS:4.0/${V3}`, `CVSS:5.0/${V4}`],
    ];
    for (const vector of malformed) assert.equal(scoreOfVector(vector), undefined, vector);
  });
});
