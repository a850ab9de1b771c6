// Each story is told from outside, on real files and moto, in the API and in the console.
import { hasMoto } from '../../test-support/aws/moto.ts';
import { hasCorpus } from '../../test-support/corpus.ts';
import { describeWith } from '../../test-support/suites.ts';
import { describeInBrowser } from '../support/browser.ts';
import { newCloudTeam, startCloudServer } from '../support/cloud.ts';

export function describeStory(title, body) {
  describeWith(hasCorpus, 'CORPUS_DIR', 'a story', () =>
    describeWith(hasMoto, 'moto', 'with AWS', () => describeInBrowser(title, body)),
  );
}

let shared;

export function newStage() {
  return newCloudTeam(
    (shared ??= startCloudServer({ OUTBOUND_ALLOW: '127.0.0.1' }, { isShared: true })),
  );
}
