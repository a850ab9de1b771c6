import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { Refusal } from '../../platform/errors.ts';
import { projectPath } from '../../scripts/project.ts';
import { parseReport } from '../../test-support/parsing.ts';
import { describeWith } from '../../test-support/suites.ts';
import { reportParsers } from './index.ts';

const CORPUS = process.env.CORPUS_DIR ?? projectPath('..', 'shared', 'corpus');
const MANIFEST = join(CORPUS, 'manifest.json');
const ODD_VALUES = ['null', '[]', '{}', '7', '""', '[null]', 'true'];
const RUNS = { seed: 20260302, numRuns: 40 };

/** The smallest real report of each format that has findings. */
const samples = (existsSync(MANIFEST) ? JSON.parse(readFileSync(MANIFEST, 'utf8')) : [])
  .filter(({ kind, expect }) => kind === 'scan' && expect.records > 0)
  .map(({ format, path }) => ({
    format,
    text: readFileSync(join(CORPUS, path), 'utf8').replace(/^\ufeff/, ''),
  }))
  .sort((a, b) => a.text.length - b.text.length)
  .filter(({ format }, index, all) => all.findIndex((each) => each.format === format) === index);

/** Nothing if the file is refused. Any other error is a crash. */
function attempt(parser, text) {
  return parseReport(parser, text).catch((error) =>
    assert.ok(error instanceof Refusal, error.stack),
  );
}

describeWith(samples.length > 0, 'a corpus of real files in CORPUS_DIR', 'a damaged report', () => {
  for (const { format, text } of samples) {
    const parser = reportParsers.find((each) => each.format === format);
    const place = fc.noBias(fc.integer({ min: 1, max: text.trimEnd().length - 1 }));

    it(`of ${format} is read or refused, and never crashes its parser`, async () => {
      const property = fc.asyncProperty(
        place,
        fc.nat(40),
        fc.string(),
        fc.constantFrom(...ODD_VALUES),
        async (at, length, noise, value) => {
          await attempt(parser, text.slice(0, at) + noise + text.slice(at + length));
          await attempt(
            parser,
            text.slice(0, at) + text.slice(at).replace(/":\s*"(?:[^"\\]|\\.)*"/, `": ${value}`),
          );
        },
      );
      await fc.assert(property, RUNS);
    });

    // Only a document has an end. A file of lines that is cut between two is whole.
    if (format.endsWith('-csv') || format === 'nuclei-json') continue;
    it(`of ${format} is refused wherever it is cut off`, async () => {
      const isRefused = async (at) => (await attempt(parser, text.slice(0, at))) === undefined;
      await fc.assert(fc.asyncProperty(place, isRefused), RUNS);
    });
  }
});
