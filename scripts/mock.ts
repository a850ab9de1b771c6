// `npm run mock` serves the specs' examples through Prism. Further arguments go to Prism.
import { spawn } from 'node:child_process';
import { projectPath, toolPath } from './project.ts';

const args = ['mock', '--multiprocess=false', projectPath('generated', 'openapi.json')];
const prism = spawn(toolPath('prism'), [...args, ...process.argv.slice(2)], { stdio: 'inherit' });
for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => prism.kill(signal));
prism.on('exit', (code) => process.exit(code ?? 0));
