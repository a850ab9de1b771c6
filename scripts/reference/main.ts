// `npm run docs [-- [--output FOLDER] [SERVICE...]]` builds the API reference as static files.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { redocly } from '../generate/bundles.ts';
import type { Document } from '../generate/document.ts';
import { projectPath } from '../project.ts';
import { indexPage } from './index-page.ts';

const BUNDLES = projectPath('generated', 'bundles');
const TEMPLATE = projectPath('scripts', 'reference', 'service.hbs');

const OPTIONS = JSON.stringify({ showExtensions: ['x-role', 'x-scope'] });

// Even inlined, Redoc fetches its logo, so the name stands in for it.
const REDOC_LOGO = /https:\/\/cdn\.redoc\.ly\/redoc\/[\w-]+\.svg/g;
const REDOC_NAME = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" width="56" height="16"><text y="12" font-size="12" font-family="sans-serif" fill="#2467f2">Redocly</text></svg>',
)}`;

function buildService(service: string, folder: string): Document {
  const [spec, page] = [join(BUNDLES, `${service}.json`), join(folder, `${service}.html`)];
  const options = ['--inlineBundle', '--template', TEMPLATE, '--openapi', OPTIONS];
  redocly(['build-docs', spec, ...options, '--output', page]);
  writeFileSync(page, readFileSync(page, 'utf8').replace(REDOC_LOGO, REDOC_NAME));
  copyFileSync(spec, join(folder, `${service}.json`));
  return JSON.parse(readFileSync(spec, 'utf8')) as Document;
}

const { values, positionals } = parseArgs({
  options: { output: { type: 'string', default: projectPath('api-reference') } },
  allowPositionals: true,
});
const folder = resolve(values.output);
const all = readdirSync(BUNDLES).map((name) => basename(name, '.json'));
const services = positionals.length > 0 ? positionals : all.sort();
const unknown = services.find((service) => !all.includes(service));
if (unknown) {
  console.error(`There is no service ${unknown}. Choose from ${all.join(', ')}.`);
  process.exit(1);
}

mkdirSync(folder, { recursive: true });
const documents = new Map(services.map((service) => [service, buildService(service, folder)]));
copyFileSync(projectPath('generated', 'openapi.json'), join(folder, 'openapi.json'));
writeFileSync(join(folder, 'index.html'), indexPage(documents));
console.log(`Open ${join(folder, 'index.html')}`);
