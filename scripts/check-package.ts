// `npm run test:package` installs Merlon in other folders, from its tarball and from the last
// commit, and has each installation do the main job. With `-- tarball` or `-- git`, only that one.
// `-- files` takes a tenth of the time: it packs Merlon's own files, and links the dependencies.
import assert from 'node:assert/strict';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as clientModule from '../client/index.ts';
import { assertExports } from './check-exports.ts';
import { freePort } from './free-port.ts';
import { projectPath, run } from './project.ts';
import { launch } from './server-process.ts';

interface Lockfile {
  packages: Record<string, { version: string; dev?: boolean }>;
}

// Where no prebuilt SQLite can be fetched, each install compiles it; unoptimised, that is quick.
const env = {
  ...process.env,
  CFLAGS: '-O0 -Wno-misleading-indentation',
  CXXFLAGS: '-O0',
  JOBS: 'max',
};

function pack(folder: string): string {
  const preload = JSON.stringify(projectPath('scripts', 'quick-pack.cjs'));
  const NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ''} --require ${preload}`;
  const args = ['pack', '--silent', '--pack-destination', folder];
  return join(folder, run('npm', args, { env: { ...process.env, NODE_OPTIONS } }).trim());
}

function install(source: string, folder: string): string {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', source], {
    cwd: folder,
    env,
  });
  const installed = join(folder, 'node_modules', 'merlon');
  assertTestedDependencies(installed);
  return installed;
}

function unpackOwnFiles(folder: string): string {
  run(process.execPath, [projectPath('scripts', 'build.js')]);
  // npm bundles only the dependencies that it finds, and the copy has none.
  const [copy, installed] = [join(folder, 'copy'), join(folder, 'node_modules', 'merlon')];
  const filter = (path: string) =>
    !['node_modules', '.git', 'merlon-data'].includes(basename(path));
  cpSync(projectPath(), copy, { recursive: true, filter });
  const tarball = run('npm', ['pack', '--silent', '--ignore-scripts'], { cwd: copy }).trim();
  mkdirSync(installed, { recursive: true });
  run('tar', ['-xf', join(copy, tarball), '--strip-components=1'], { cwd: installed });
  symlinkSync(projectPath('node_modules'), join(installed, 'node_modules'));
  return installed;
}

function assertTestedDependencies(installed: string): void {
  const read = (path: string): unknown => JSON.parse(readFileSync(path, 'utf8'));
  const { packages } = read(projectPath('package-lock.json')) as Lockfile;
  for (const [path, { version, dev }] of Object.entries(packages)) {
    const manifest = join(installed, path, 'package.json');
    if (dev) assert.ok(!existsSync(manifest), `${path} is only for development`);
    else assert.equal((read(manifest) as { version: string }).version, version, path);
  }
}

async function doMainJob(folder: string, installed: string, command: string[]): Promise<void> {
  const ports = { PORT: String(await freePort()), LOCAL_PORT: String(await freePort()) };
  const server = launch([...command, 'serve'], folder, ports);
  try {
    const [, password = ''] = await server.printed(/Password +(\S+)/);
    const entry = createRequire(join(folder, 'package.json')).resolve('merlon/client');
    const { connect } = (await import(pathToFileURL(entry).href)) as typeof clientModule;
    const url = `http://127.0.0.1:${ports.LOCAL_PORT}`;
    const login = await connect({ url }).login({
      body: { username: 'admin@example.com', password },
    });
    const client = connect({ url, token: login.body.access_token });
    const upload = (name: string) => ({
      query: { wait: true },
      body: readFileSync(join(installed, 'examples', name)),
    });

    await client.importReport(upload('trivy-report.json'));
    await client.importReport(upload('office.nessus'));
    assert.equal((await client.listVulnerabilities()).body.count, 6);
    await client.importFeed(upload('indicators.txt'));
    const lookup = await client.lookUpIndicators({ body: { indicators: ['198.51.100.77'] } });
    assert.equal(lookup.body.results[0]?.match, 'network');
    const body = {
      parameters: { text: 'abc', rules: 'rule always { condition: true }' },
      async_mode: false,
    };
    const scan = await client.executeTool({ path: { tool_id: 'yara_scanner' }, body });
    assert.equal(scan.body.error, null);
    const [, file = ''] = /src="\/console\/([^"]+)/.exec((await client.getConsole()).body) ?? [];
    await client.getConsoleFile({ path: { file } });
    await client.getOpenApi();
    await client.getDocsFile({ path: { file: 'swagger-ui.css' } });
  } finally {
    await server.stop();
  }
}

const SOURCES: Record<string, (folder: string) => string> = {
  tarball: (folder) => install(pack(dirname(folder)), folder),
  git(folder) {
    const commit = run('git', ['rev-parse', 'HEAD']).trim();
    return install(`git+${pathToFileURL(projectPath()).href}#${commit}`, folder);
  },
  files: unpackOwnFiles,
};

const scratch = mkdtempSync(join(tmpdir(), 'merlon-package-'));
try {
  for (const name of process.argv[2] ? [process.argv[2]] : ['tarball', 'git']) {
    const folder = join(scratch, name);
    const installed = SOURCES[name]?.(folder);
    if (!installed) throw new Error(`The sources are: ${Object.keys(SOURCES).join(', ')}.`);
    assertExports(folder);
    const command =
      name === 'files'
        ? [process.execPath, join(installed, 'dist', 'cli', 'main.js')]
        : [join(folder, 'node_modules', '.bin', 'merlon')];
    await doMainJob(folder, installed, command);
    console.log(`Installed from ${name}: merlon serve does the main job.`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
