// `npm run generate` lints the specs and rewrites generated/. With --check it only compares,
// and with --tools it rewrites only what comes from the tools' catalog.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import openapiTypes, { astToString, type OpenAPI3 } from 'openapi-typescript';
import { projectPath } from '../project.ts';
import { bundleOf, bundleSpecs, lintSpecs, mergeBundles, specFiles } from './bundles.ts';
import { clientSource, exchangesSource } from './client.ts';
import { cloudChecksPage } from './cloud-checks.ts';
import { type Document, listOperations } from './document.ts';
import { mcpToolsSource } from './mcp-tools.ts';
import { operationsSource } from './operations.ts';
import { actionsPage, playbookSources } from './playbooks.ts';
import { catalogPage, toolSources } from './tools.ts';
import { validatorsSource } from './validators.ts';

const OUTPUT = projectPath('generated');
const INTERNAL_SPEC = projectPath('specs', 'internal.yaml');
const BANNER = '// Generated from specs/ by `npm run generate`. Do not edit.\n';

async function generate(): Promise<Map<string, string>> {
  lintSpecs([...specFiles(), INTERNAL_SPEC]);
  const bundles = bundleSpecs();
  const document = mergeBundles(bundles);
  const operations = listOperations(bundles);
  const json = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;
  return new Map([
    ...[...bundles].map(([service, bundle]) => [`bundles/${service}.json`, json(bundle)] as const),
    ['openapi.json', json(document)],
    ['types.ts', BANNER + (await typesSource(document))],
    ['operations.ts', BANNER + operationsSource(operations)],
    ['validators.ts', BANNER + validatorsSource(operations)],
    ['exchanges.ts', BANNER + exchangesSource(operations)],
    ['mcp-tools.ts', BANNER + mcpToolsSource(operations)],
    ['client.ts', BANNER + clientSource(operations)],
    [join('..', 'docs', 'cloud-checks.md'), cloudChecksPage()],
    [join('..', 'docs', 'playbook-actions.md'), actionsPage(operations)],
    ...(await playbookSources(operations)).map(
      ([name, source]) => [name, BANNER + source] as const,
    ),
    ...(await generateForTools()),
    ...(await generateInternal()),
  ]);
}

async function typesSource(document: Document): Promise<string> {
  const copy = structuredClone(document) as unknown as OpenAPI3;
  return astToString(await openapiTypes(copy, { defaultNonNullable: false }));
}

/** The routes between Merlon's own processes, which are in no published document. */
async function generateInternal(): Promise<Map<string, string>> {
  const document = bundleOf(INTERNAL_SPEC);
  const operations = listOperations(new Map([['internal', document]]));
  return new Map([
    ['internal/types.ts', BANNER + (await typesSource(document))],
    ['internal/operations.ts', BANNER + operationsSource(operations)],
    ['internal/validators.ts', BANNER + validatorsSource(operations)],
  ]);
}

async function generateForTools(): Promise<Map<string, string>> {
  const sources = (await toolSources()).map(([name, source]) => [name, BANNER + source] as const);
  return new Map([...sources, [join('..', 'docs', 'tool-catalog.md'), catalogPage()]]);
}

function staleFiles(wanted: Map<string, string>): string[] {
  const present = readdirSync(OUTPUT, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(OUTPUT, join(entry.parentPath, entry.name)));
  return [...new Set([...present, ...wanted.keys()])].filter((name) => {
    const path = join(OUTPUT, name);
    return !existsSync(path) || readFileSync(path, 'utf8') !== wanted.get(name);
  });
}

function write(files: Map<string, string>): void {
  for (const [name, content] of files) {
    mkdirSync(dirname(join(OUTPUT, name)), { recursive: true });
    writeFileSync(join(OUTPUT, name), content);
  }
}

const isToolsOnly = process.argv.includes('--tools');
const files = await (isToolsOnly ? generateForTools() : generate());
if (process.argv.includes('--check')) {
  const stale = staleFiles(files);
  if (stale.length > 0) {
    console.error(`generated/ is stale (${stale.join(', ')}). Run \`npm run generate\`.`);
    process.exitCode = 1;
  }
} else {
  if (!isToolsOnly) rmSync(OUTPUT, { recursive: true, force: true });
  write(files);
  console.log(`Wrote ${files.size} files to generated/.`);
}
