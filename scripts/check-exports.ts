// Part of the package check: what a program that depends on Merlon can import.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { projectPath, run, toolPath } from './project.ts';

// Were the types missing or `any`, the expected errors would not come, which fails too.
const CONSUMER = `
import { connect, type Schemas } from 'merlon/client';
import guardian from 'merlon/specs/guardian.json' with { type: 'json' };
import type { paths } from 'merlon/types';

const merlon = connect({ url: 'https://localhost:8443' });
const { body } = await merlon.listAssets({ query: { severity: 'high' } });
export const assets: Schemas['Asset'][] = body.results;
export const path: keyof paths & keyof typeof guardian.paths = '/api/v1/guardian/assets/';
// @ts-expect-error
await merlon.listAssets({ query: { severity: 'dire' } });
// @ts-expect-error
export const count: string = body.count;
// @ts-expect-error
export const wrongPath: keyof paths = '/nowhere';
`;

/** `folder` has Merlon installed in it. */
export function assertExports(folder: string): void {
  assertSpecs(folder);
  writeFileSync(join(folder, 'consumer.mts'), CONSUMER);
  const options = '--noEmit --strict --skipLibCheck --module nodenext --resolveJsonModule';
  run(toolPath('tsc'), [...options.split(' '), 'consumer.mts'], { cwd: folder });
}

function assertSpecs(folder: string): void {
  const { resolve } = createRequire(join(folder, 'package.json'));
  const assertSame = (specifier: string, ...source: string[]) => {
    const original = readFileSync(projectPath('generated', ...source));
    assert.ok(readFileSync(resolve(specifier)).equals(original), `${specifier} is not the spec`);
  };
  assertSame('merlon/openapi.json', 'openapi.json');
  for (const name of readdirSync(projectPath('generated', 'bundles'))) {
    assertSame(`merlon/specs/${name}`, 'bundles', name);
  }
}
