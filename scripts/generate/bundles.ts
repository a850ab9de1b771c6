import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { VERSION } from '../../platform/package.ts';
import { projectPath, run, toolPath } from '../project.ts';
import type { Document } from './document.ts';

export function redocly(args: string[]): string {
  const quiet = { REDOCLY_TELEMETRY: 'off', REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true' };
  return run(toolPath('redocly'), args, { env: { ...process.env, ...quiet } });
}

export function specFiles(): string[] {
  return readdirSync(projectPath('specs'))
    .sort()
    .map((service) => projectPath('specs', service, 'openapi.yaml'))
    .filter((file) => existsSync(file));
}

export function lintSpecs(files: string[]): void {
  redocly(['lint', '--config', projectPath('redocly.yaml'), '--format', 'stylish', ...files]);
}

/** One self-contained document for each service. */
export function bundleSpecs(): Map<string, Document> {
  return new Map(specFiles().map((file) => [basename(dirname(file)), bundleOf(file)]));
}

export function bundleOf(file: string): Document {
  const bundle = JSON.parse(redocly(['bundle', '--ext', 'json', file])) as Document;
  return { ...bundle, info: { ...bundle.info, version: VERSION } };
}

export function mergeBundles(bundles: Map<string, Document>): Document {
  const merged: Document = {
    openapi: '3.0.3',
    info: {
      title: 'Merlon',
      version: VERSION,
      description: 'A self-hosted security operations platform.',
    },
    servers: [{ url: '/' }],
    tags: [],
    paths: {},
    components: {},
  };
  for (const bundle of bundles.values()) {
    merged.tags.push(...bundle.tags);
    addEntries(merged.paths, bundle.paths);
    for (const [kind, components] of Object.entries(bundle.components)) {
      addEntries((merged.components[kind] ??= {}), components);
    }
  }
  return merged;
}

function addEntries<T>(target: Record<string, T>, source: Record<string, T>): void {
  for (const [name, value] of Object.entries(source)) {
    if (name in target && !isDeepStrictEqual(target[name], value)) {
      throw new Error(`Two services define "${name}" differently. Rename one of them.`);
    }
    target[name] = value;
  }
}
