import { freePort } from '../../scripts/free-port.ts';
import { projectPath, toolPath } from '../../scripts/project.ts';
import { launch } from '../../scripts/server-process.ts';
import { atEnd, scratchFolder } from '../../test-support/cleanup.ts';
import { SPEC_FILE } from './spec.ts';

async function start(command) {
  const port = await freePort();
  const prism = launch([...command, '--port', String(port)], scratchFolder(), {});
  atEnd(() => prism.stop());
  await prism.printed(/Prism is listening/);
  return { connection: { url: `http://127.0.0.1:${port}` }, stop: prism.stop };
}

export function startProxy(upstream) {
  return start([
    toolPath('prism'),
    'proxy',
    '--errors',
    '--multiprocess=false',
    SPEC_FILE,
    upstream,
  ]);
}

export function startMock() {
  return start([process.execPath, projectPath('dist', 'scripts', 'mock.js')]);
}
