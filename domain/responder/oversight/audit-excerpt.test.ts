import assert from 'node:assert/strict';
import { text } from 'node:stream/consumers';
import { AuditExcerpt } from './audit-excerpt.ts';

describe("a period's audit entries", () => {
  it('are one unbroken run, which knows the entry before it', async () => {
    const lines = ['01', '03', '02', '04', '05', '04'].map((day, index) => {
      const entry = {
        sequence: index + 1,
        details: { title: 'a\u2028b' },
        created_at: `2026-03-${day}`,
        previous_hash: `h${index}`,
        hash: `h${index + 1}`,
      };
      return `${JSON.stringify(entry)}\n`;
    });
    const excerpt = new AuditExcerpt([lines.join('')], {
      since: '2026-03-03',
      until: '2026-03-05',
    });
    assert.equal(await text(excerpt.lines()), lines.slice(1, 4).join(''));
    assert.deepEqual(excerpt.about, {
      follows: { sequence: 1, hash: 'h1' },
      entries: 3,
      head: 'h4',
    });
  });
});
