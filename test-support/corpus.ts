// Real reports and feeds, which their licences keep out of this repository.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectPath } from '../scripts/project.ts';

export const CORPUS = process.env.CORPUS_DIR ?? projectPath('..', 'shared', 'corpus');
export const hasCorpus = existsSync(join(CORPUS, 'manifest.json'));

export const realFile = (path) => readFileSync(join(CORPUS, path));
