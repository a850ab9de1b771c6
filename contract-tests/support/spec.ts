import { readFileSync } from 'node:fs';
import { listOperations } from '../../scripts/generate/document.ts';
import { projectPath } from '../../scripts/project.ts';

export const SPEC_FILE = projectPath('generated', 'openapi.json');

export function loadSpec() {
  return JSON.parse(readFileSync(SPEC_FILE, 'utf8'));
}

export const specOperations = listOperations(new Map([['all', loadSpec()]]));
